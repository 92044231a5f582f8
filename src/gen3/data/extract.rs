//! Reads the tables out of a ROM.

use super::rows::AbilityData;
use super::{
    Ability, Curve, Effect, HoldEffect, Item, ItemData, Matchup, Move, MoveData, Species,
    SpeciesData, Tables, TrainerMon, Type, Version, text,
};
use crate::csv_rows::to_csv;
use crate::gen3::bytes::half;
use crate::gen3::release::{Release, rom_from};

/// A table holds something that the game's own can't.
#[derive(Clone, Debug, thiserror::Error)]
#[error("this ROM's {0} can't be read: it has been moved, or its format changed")]
pub struct ExtractError(&'static str);

/// More rows than there are pairs of types.
const MATCHUP_LIMIT: usize = 400;
/// More moves than any species learns.
const LEARNSET_LIMIT: usize = 64;
/// In FireRed and LeafGreen, these classes go by the name that the player gave the rival.
const RIVAL_CLASSES: [u8; 3] = [81, 89, 90];

/// Reads a ROM whose tables are where this release has them.
pub fn read_tables(release: Release, rom: &[u8]) -> Result<Tables, ExtractError> {
    let rom = Rom { release, bytes: rom };
    let species = rom.species().ok_or(ExtractError("table of species"))?;
    let csv = [
        to_csv(&rom.moves().ok_or(ExtractError("table of moves"))?),
        to_csv(&species),
        to_csv(&rom.items().ok_or(ExtractError("table of items"))?),
        to_csv(&rom.matchups().ok_or(ExtractError("type chart"))?),
        to_csv(&rom.abilities().ok_or(ExtractError("list of abilities"))?),
        to_csv(&rom.trainers(&species).ok_or(ExtractError("table of trainers"))?),
    ];
    Tables::from_csv(release.version, csv.map(Into::into)).ok_or(ExtractError("data"))
}

struct Rom<'a> {
    release: Release,
    bytes: &'a [u8],
}

impl Rom<'_> {
    fn table<const SIZE: usize>(&self, name: &str) -> Option<&[[u8; SIZE]]> {
        Some(self.release.symbol(name).in_rom(self.bytes)?.as_chunks().0)
    }

    /// The rows from number 1 on. Number 0 is always a blank.
    fn rows<const SIZE: usize>(&self, name: &str) -> Option<impl Iterator<Item = &[u8; SIZE]>> {
        Some(self.table(name)?.iter().skip(1))
    }

    fn follow(&self, pointer: &[u8]) -> Option<&[u8]> {
        rom_from(self.bytes, u32::from_le_bytes(*pointer.first_chunk()?))
    }

    fn moves(&self) -> Option<Vec<MoveData>> {
        const BOTH_FOES: u8 = 8;
        let read = |(name, row): (&[u8; 13], &[u8; 12])| {
            Some(MoveData {
                name: text::decode(name),
                effect: Effect(row[0]),
                power: row[1],
                kind: Type::from_repr(row[2])?,
                effect_chance: row[5],
                hits_both: row[6] == BOTH_FOES,
            })
        };
        self.rows("gMoveNames")?.zip(self.rows("gBattleMoves")?).map(read).collect()
    }

    fn species(&self) -> Option<Vec<SpeciesData>> {
        let read = |((name, row), learnset): ((&[u8; 11], &[u8; 28]), &[u8; 4])| {
            let [hp, attack, defense, speed, sp_attack, sp_defense, type1, type2, ..] = *row;
            Some(SpeciesData {
                name: text::decode(name),
                type1: Type::from_repr(type1)?,
                type2: Type::from_repr(type2)?,
                hp,
                attack,
                defense,
                speed,
                sp_attack,
                sp_defense,
                ability1: Ability::new(row[22].into()),
                ability2: Ability::new(row[23].into()),
                curve: Curve::from_repr(row[19])?,
                experience_yield: row[9],
                effort_yield: half(row, 10),
                learnset: learnset_text(self.follow(learnset).unwrap_or_default()),
            })
        };
        let rows = self.rows("gSpeciesNames")?.zip(self.rows("gSpeciesInfo")?);
        rows.zip(self.rows("gLevelUpLearnsets")?).map(read).collect()
    }

    fn items(&self) -> Option<Vec<ItemData>> {
        let read = |row: &[u8; 44]| ItemData {
            name: text::decode(&row[..14]),
            effect: HoldEffect(row[18]),
            strength: row[19],
        };
        Some(self.rows("gItems")?.map(read).collect())
    }

    fn abilities(&self) -> Option<Vec<AbilityData>> {
        let read = |name: &[u8; 13]| AbilityData { name: text::decode(name) };
        Some(self.rows("gAbilityNames")?.map(read).collect())
    }

    fn matchups(&self) -> Option<Vec<Matchup>> {
        let table = rom_from(self.bytes, self.release.symbol("gTypeEffectiveness").address)?;
        let (mut rows, mut lifted_by_foresight) = (Vec::new(), false);
        for &[attacker, defender, tenths] in table.as_chunks().0.iter().take(MATCHUP_LIMIT) {
            match attacker {
                0xff => return Some(rows),
                0xfe => lifted_by_foresight = true,
                _ => {
                    let (attacker, defender) =
                        Type::from_repr(attacker).zip(Type::from_repr(defender))?;
                    rows.push(Matchup { attacker, defender, tenths, lifted_by_foresight });
                }
            }
        }
        None
    }

    /// Battles are read from RAM, so a trainer who makes no sense is only left without a name.
    fn trainers(&self, species: &[SpeciesData]) -> Option<Vec<TrainerMon>> {
        let parties = (1..).zip(self.rows("gTrainers")?);
        Some(
            parties
                .filter_map(|(number, row)| self.party(number, row, species))
                .flatten()
                .collect(),
        )
    }

    /// `CreateNPCTrainerParty`.
    fn party(&self, number: u16, row: &[u8; 40], all: &[SpeciesData]) -> Option<Vec<TrainerMon>> {
        let (has_moves, has_item, female) = (row[0] & 1 != 0, row[0] & 2 != 0, row[2] >= 0x80);
        let (class, name, double, count) = (row[1], &row[4..16], row[24] == 1, row[32]);
        // FireRed and LeafGreen keep nameless leftovers of Ruby and Sapphire's trainers.
        text::letters(name).next().filter(|_| count <= 6)?;
        let is_rival =
            self.release.version == Version::FireRedLeafGreen && RIVAL_CLASSES.contains(&class);
        let class = text::decode(self.table::<13>("gTrainerClassNames")?.get(usize::from(class))?);
        let species_names = self.table::<11>("gSpeciesNames")?;

        let mut name_hash = 0;
        let read = |mon: &[u8]| {
            let (level, species) = (mon[2], Species::new(half(mon, 4))?);
            let letters =
                text::letters(name).chain(text::letters(&species_names[species.index() + 1]));
            name_hash += letters.map(u32::from).sum::<u32>();
            let low_byte = match (double, female) {
                (true, _) => 0x80,
                (false, true) => 0x78,
                (false, false) => 0x88,
            };
            let [move1, move2, move3, move4] = if has_moves {
                let first = if has_item { 8 } else { 6 };
                std::array::from_fn(|slot| Move::new(half(mon, first + 2 * slot)))
            } else {
                all[species.index()].natural_moves(level)
            };
            Some(TrainerMon {
                number,
                class: class.clone(),
                trainer: if is_rival { String::new() } else { text::decode(name) },
                double,
                species,
                level,
                iv: (u32::from(half(mon, 0)) * 31 / 255) as u8,
                nature: (((name_hash << 8) + low_byte) % 25) as u8,
                item: Item::new(half(mon, 6)).filter(|_| has_item),
                move1,
                move2,
                move3,
                move4,
            })
        };
        let party = self.follow(&row[36..])?.chunks_exact(if has_moves { 16 } else { 8 });
        party.take(count.into()).map(read).collect()
    }
}

/// Each entry has a level in its top 7 bits, and a move in the rest.
fn learnset_text(bytes: &[u8]) -> String {
    let entries = bytes.as_chunks().0.iter().map(|&entry| u16::from_le_bytes(entry));
    let entries = entries.take(LEARNSET_LIMIT).take_while(|&entry| entry != u16::MAX);
    let words: Vec<_> = entries.map(|entry| format!("{}:{}", entry >> 9, entry & 0x1ff)).collect();
    words.join(" ")
}
