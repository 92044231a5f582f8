//! Reads the tables from a ROM: to follow a randomizer, or to regenerate the files in `data/`.

use super::rows::{MatchupData, TrainerMonData};
use super::{
    ClassData, Effect, Growth, Held, Item, ItemData, ItemHabits, Layers, Learnset, Move, MoveData,
    Species, SpeciesData, SwitchHabit, Tables, Type, Version, text,
};
use crate::csv_rows::to_csv;
use crate::gen2::symbols::{Symbol, SymbolError, Symbols};

/// Why a ROM's tables could not be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ExtractError {
    /// The RAM map doesn't say where a table is.
    #[error(transparent)]
    Symbol(#[from] SymbolError),
    /// A table is cut short, or holds a value that the game doesn't have.
    #[error("the ROM's {0} table is not where or what it should be")]
    Malformed(&'static str),
}

/// Reads every table from where `symbols` says that it is.
pub fn read_tables(
    version: Version,
    rom: &[u8],
    symbols: &Symbols,
) -> Result<Tables, ExtractError> {
    use ExtractError::Malformed;
    let at = |name| symbols.get(name).map(|symbol| from(rom, symbol));
    let class_count = usize::from(version.class_count());
    let classes = classes(
        at("TrainerClassAttributes")?,
        at("TrainerClassNames")?,
        at("TrainerClassDVs")?,
        class_count,
    );
    let learnsets = learnsets(rom, symbols.get("EvosAttacksPointers")?);
    let csv = [
        to_csv(&moves(at("Moves")?, at("MoveNames")?).ok_or(Malformed("move"))?),
        to_csv(
            &species(at("BaseData")?, at("PokemonNames")?, learnsets)
                .ok_or(Malformed("species"))?,
        ),
        to_csv(&items(at("ItemAttributes")?, at("ItemNames")?).ok_or(Malformed("item"))?),
        to_csv(&matchups(at("TypeMatchups")?).ok_or(Malformed("type"))?),
        to_csv(&classes.ok_or(Malformed("trainer class"))?),
        // Only scenarios need more than names from this, so a hack's own layout of it costs no odds.
        to_csv(&trainers(rom, symbols.get("TrainerGroups")?, class_count).unwrap_or_default()),
    ];
    Tables::from_csv(version, csv.map(Into::into)).ok_or(Malformed("name"))
}

/// The ROM from a symbol onwards.
fn from(rom: &[u8], symbol: Symbol) -> &[u8] {
    rom.get(symbol.rom_offset()..).unwrap_or_default()
}

fn name_list(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.split(|&byte| byte == text::END).map(text::decode)
}

/// Pairs `count` rows of `WIDTH` bytes with their names.
fn named_rows<const WIDTH: usize, Row>(
    table: &[u8],
    mut names: impl Iterator<Item = String>,
    count: usize,
    mut row: impl FnMut(String, [u8; WIDTH]) -> Option<Row>,
) -> Option<Vec<Row>> {
    table.as_chunks().0.get(..count)?.iter().map(|&bytes| row(names.next()?, bytes)).collect()
}

fn moves(table: &[u8], names: &[u8]) -> Option<Vec<MoveData>> {
    named_rows(table, name_list(names), Move::COUNT, |name, bytes| {
        let [_animation, effect, power, kind, accuracy, pp, effect_chance] = bytes;
        let (effect, kind) = (Effect::from_repr(effect)?, Type::from_repr(kind)?);
        Some(MoveData { name, effect, power, kind, accuracy, pp, effect_chance })
    })
}

fn species(
    table: &[u8],
    names: &[u8],
    mut learnsets: impl Iterator<Item = Learnset>,
) -> Option<Vec<SpeciesData>> {
    let names = names.chunks(10).map(text::decode);
    named_rows(table, names, Species::COUNT, |name, bytes: [u8; 32]| {
        let [_number, hp, attack, defense, speed, sp_attack, sp_defense, type1, type2, ..] = bytes;
        Some(SpeciesData {
            name,
            type1: Type::from_repr(type1)?,
            type2: Type::from_repr(type2)?,
            hp,
            attack,
            defense,
            speed,
            sp_attack,
            sp_defense,
            gender_ratio: bytes[13],
            base_exp: bytes[10],
            growth: Growth::from_repr(bytes[22])?,
            learnset: learnsets.next()?,
        })
    })
}

/// Each entry is the evolutions, a zero, pairs of a level and a move, and another zero.
fn learnsets(rom: &[u8], pointers: Symbol) -> impl Iterator<Item = Learnset> {
    const LONGEST: usize = 64;
    from(rom, pointers).as_chunks().0.iter().map(move |&pointer| {
        let entry = from(rom, Symbol { address: u16::from_le_bytes(pointer), ..pointers });
        let pairs = entry.split(|&byte| byte == 0).nth(1).unwrap_or_default();
        Learnset::new(pairs.as_chunks().0.iter().copied().take(LONGEST))
    })
}

fn items(table: &[u8], names: &[u8]) -> Option<Vec<ItemData>> {
    use Type::*;
    /// pokecrystal `TypeBoostItems`, whose held effects are numbered from 50.
    const BOOSTED: [Type; 17] = [
        Normal, Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Fire, Water, Grass, Electric,
        Psychic, Ice, Dragon, Dark, Steel,
    ];
    named_rows(table, name_list(names), Item::COUNT, |name, [_, _, effect, strength, _, _, _]| {
        let boosts = BOOSTED.get(usize::from(effect.wrapping_sub(50))).copied();
        Some(ItemData { name, boosts, strength, held: Held::from_repr(effect) })
    })
}

fn matchups(mut table: &[u8]) -> Option<Vec<MatchupData>> {
    let mut rows: Vec<MatchupData> = Vec::new();
    let mut lifted_by_foresight = false;
    loop {
        table = match table {
            [0xff, ..] => return Some(rows),
            [0xfe, rest @ ..] => {
                lifted_by_foresight = true;
                rest
            }
            &[attacker, defender, tenths, ref rest @ ..] => {
                let (attacker, defender) = (Type::from_repr(attacker)?, Type::from_repr(defender)?);
                // The game would apply both, and the chart has room for one.
                if rows.iter().any(|row| (row.attacker, row.defender) == (attacker, defender)) {
                    return None;
                }
                rows.push(MatchupData { attacker, defender, tenths, lifted_by_foresight });
                rest
            }
            _ => return None,
        };
    }
}

fn classes(table: &[u8], names: &[u8], dvs: &[u8], count: usize) -> Option<Vec<ClassData>> {
    let mut dvs = dvs.as_chunks().0.iter().copied().map(u16::from_be_bytes);
    named_rows(table, name_list(names), count, |name, bytes| {
        let [item1, item2, reward, layers_low, layers_high, habits, _] = bytes;
        Some(ClassData {
            name,
            item1: Item::new(item1),
            item2: Item::new(item2),
            reward,
            layers: Layers::from_bits_truncate(u16::from_le_bytes([layers_low, layers_high])),
            switches: match habits.trailing_zeros() {
                0 => SwitchHabit::Often,
                1 => SwitchHabit::Rarely,
                2 => SwitchHabit::Sometimes,
                _ => SwitchHabit::Never,
            },
            item_habits: ItemHabits::from_bits_truncate(habits),
            dvs: dvs.next()?,
        })
    })
}

fn trainers(rom: &[u8], groups: Symbol, class_count: usize) -> Option<Vec<TrainerMonData>> {
    let starts: Vec<usize> = (from(rom, groups).as_chunks().0.get(..class_count)?.iter())
        .map(|&pointer| Symbol { address: u16::from_le_bytes(pointer), ..groups }.rom_offset())
        .collect();
    let mut rows = Vec::new();
    for (class, &start) in (1..).zip(&starts) {
        // A class ends where the next begins. The last ends at the zeros that pad the bank.
        let end = starts.get(usize::from(class)).copied().unwrap_or(rom.len());
        let parties = rom.get(start..end)?.split(|&byte| byte == 0xff);
        let parties = parties.take_while(|party| party.first().is_some_and(|&byte| byte != 0));
        for (number, party) in (1..=u8::MAX).zip(parties) {
            rows.extend(trainer(class, number, party)?);
        }
    }
    Some(rows)
}

/// pokecrystal `ReadTrainerParty`.
fn trainer(class: u8, number: u8, bytes: &[u8]) -> Option<Vec<TrainerMonData>> {
    let name_length = bytes.iter().position(|&byte| byte == text::END)?;
    let (&layout, party) = bytes[name_length + 1..].split_first()?;
    let move_count = if layout & 1 == 0 { 0 } else { 4 };
    let item_count = usize::from(layout & 2 != 0);
    let member = |member: &[u8]| {
        let (item, moves) = member[2..].split_at(item_count);
        let known = |slot: usize| moves.get(slot).copied().and_then(Move::from_repr);
        TrainerMonData {
            class,
            number,
            trainer: text::decode(bytes),
            level: member[0],
            species: member[1],
            item: item.first().copied().and_then(Item::new),
            move1: known(0),
            move2: known(1),
            move3: known(2),
            move4: known(3),
        }
    };
    Some(party.chunks_exact(2 + item_count + move_count).map(member).collect())
}
