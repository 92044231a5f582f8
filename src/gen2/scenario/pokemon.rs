//! One typed Pokémon.

use super::vocabulary::Vocabulary;
use crate::gen2::battle::{Dvs, Gender, Pokemon, Pp, StatExp, Stats, Status};
use crate::gen2::data::{SpeciesData, Tables};
use crate::scenario::{Ailment, Field, Result, Table};

/// For a Pokémon that is no trainer's. They make it whichever gender its species mostly is.
pub const AVERAGE_DVS: Dvs = Dvs([0x88; 2]);
/// The count of a sleeper that will lose one more turn.
const USUAL_SLEEP: u8 = 2;

/// What was typed of a Pokémon that the Pokémon itself doesn't show.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// Its stat experience, unless its stats were typed with no way to work them out again.
    pub training: Option<StatExp>,
    pub badly_poisoned: bool,
    pub has_sleep_count: bool,
    /// All six.
    pub has_stats: bool,
    /// All four.
    pub has_dvs: bool,
    pub has_stat_exp: bool,
    pub has_gender: bool,
    pub has_happiness: bool,
}

/// Reads a Pokémon, or the ways in which it differs from a `known` one.
pub fn read(
    words: Vocabulary,
    table: &mut Table,
    known: Option<Pokemon>,
    usual_dvs: Dvs,
) -> Result<(Pokemon, Origin)> {
    let Vocabulary(tables) = words;
    let [species, level, dvs, gender, training, stats, happiness] =
        ["species", "level", "dvs", "gender", "stat_exp", "stats", "happiness"]
            .map(|key| table.get(key));
    let own_species = words.species(species)?.or(known.map(|known| known.species));
    let own_species = own_species.ok_or_else(|| species.missing())?;
    let own_level = level.number(1..=100)?.or(known.map(|known| known.level));
    let own_level = own_level.ok_or_else(|| level.missing())?;
    let own_dvs = read_dvs(dvs, known.map_or(usual_dvs, |known| known.dvs))?;
    let own_dvs = with_gender(gender, tables.species(own_species), own_dvs, dvs.is_given())?;
    let own_training = read_training(training)?;

    let fresh = Pokemon::new(tables, own_species, own_level, own_dvs, own_training);
    let mut pokemon = starting_point(known, fresh, training.is_given());
    read_stats(stats, &mut pokemon)?;
    pokemon.hp.current = table.get("hp").number(0..=pokemon.hp.max)?.unwrap_or(pokemon.hp.current);
    pokemon.happiness = happiness.number(0..=u8::MAX)?.unwrap_or(pokemon.happiness);
    let item = table.get("item");
    if item.is_given() {
        pokemon.item = words.item(item)?;
    }
    let moves = table.get("moves");
    if moves.is_given() {
        pokemon.moves = words.moves(moves)?;
        pokemon.pp = pokemon.moves.full_pp(tables);
        if pokemon.moves.iter().next().is_none() {
            return Err(moves.error("a Pokémon knows at least one move"));
        }
    }
    read_pp(tables, table, &mut pokemon)?;
    let badly_poisoned = read_status(table, &mut pokemon)?;

    let count = |field: Field| field.entries().map_or(usize::MAX, |keys| keys.len());
    let has_dvs = count(dvs) >= Dvs::NAMES.len();
    let can_be_worked_out = !stats.is_given() || has_dvs && training.is_given();
    let origin = Origin {
        training: can_be_worked_out.then_some(own_training),
        badly_poisoned,
        has_sleep_count: table.get("sleep_count").is_given(),
        has_stats: count(stats) > Stats::NAMES.len(),
        has_dvs,
        has_stat_exp: training.is_given(),
        has_gender: gender.is_given(),
        has_happiness: happiness.is_given(),
    };
    Ok((pokemon, origin))
}

/// What a Pokémon is until its other keys are read: the `known` one, with the stats of `fresh` if
/// what they rest on has changed.
pub fn starting_point(known: Option<Pokemon>, fresh: Pokemon, retrained: bool) -> Pokemon {
    let Pokemon { species, level, dvs, stats, hp, .. } = fresh;
    match known {
        Some(known) if known.species != species => fresh,
        Some(known) if (known.level, known.dvs) == (level, dvs) && !retrained => known,
        Some(known) => Pokemon { level, dvs, stats, hp: known.hp.with_max(hp.max), ..known },
        None => fresh,
    }
}

/// A table by stat, or a list in the game's order.
pub fn read_dvs(field: Field, usual: Dvs) -> Result<Dvs> {
    let mut each = usual.each();
    let mut set = |index: usize, field: Field| -> Result<()> {
        each[index] = field.number(0..=15)?.unwrap_or(each[index]);
        Ok(())
    };
    if field.is_table() || !field.is_given() {
        let hp = field.table(|table| {
            (0..).zip(Dvs::NAMES).try_for_each(|(index, key)| set(index, table.get(key)))?;
            Ok(table.get("hp"))
        })?;
        let derived = Dvs::new(each).hp();
        if hp.number(0..=15)?.is_some_and(|typed: u8| typed != derived) {
            return Err(hp.error(format_args!("the other four DVs make this one {derived}")));
        }
    } else {
        let list = field.list(Dvs::NAMES.len())?;
        if list.len() < Dvs::NAMES.len() {
            return Err(field.error("expected four: Attack, Defense, Speed and Special"));
        }
        (0..).zip(list).try_for_each(|(index, field)| set(index, field))?;
    }
    Ok(Dvs::new(each))
}

/// The gender follows from the DVs, so DVs that weren't typed are moved as little as gives it.
fn with_gender(field: Field, species: &SpeciesData, dvs: Dvs, fixed: bool) -> Result<Dvs> {
    let genders = [
        ("male", Gender::Male),
        ("female", Gender::Female),
        ("m", Gender::Male),
        ("f", Gender::Female),
    ];
    let Some(wanted) = field.named_or_none("gender", genders)? else { return Ok(dvs) };
    let [attack, defense, speed, special] = dvs.each();
    (0..=15)
        .filter(|&other| !fixed || other == attack)
        .map(|other| (attack.abs_diff(other), Dvs::new([other, defense, speed, special])))
        .filter(|(_, dvs)| dvs.gender(species) == Some(wanted))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, dvs)| dvs)
        .ok_or_else(|| {
            let with = if fixed { " with these DVs" } else { "" };
            field.error(format_args!("{}{with} can't be that", species.name))
        })
}

/// A table by stat, or one number for all.
fn read_training(field: Field) -> Result<StatExp> {
    let amount = |field: Field| Ok(field.number(0..=u16::MAX)?.unwrap_or(0));
    let each = |fields: [Field; 5]| {
        let [hp, attack, defense, speed, special] = fields.map(amount);
        Ok(StatExp {
            hp: hp?,
            attack: attack?,
            defense: defense?,
            speed: speed?,
            special: special?,
        })
    };
    if field.is_table() {
        field.table(|table| {
            each(["hp", "attack", "defense", "speed", "special"].map(|key| table.get(key)))
        })
    } else {
        each([field; 5])
    }
}

fn read_stats(field: Field, pokemon: &mut Pokemon) -> Result<()> {
    field.table(|table| {
        let max = table.get("hp").number(1..=Stats::MAX)?.unwrap_or(pokemon.hp.max);
        pokemon.hp = pokemon.hp.with_max(max);
        pokemon.stats = read_five(table, pokemon.stats)?;
        Ok(())
    })
}

/// The stats other than HP. Any that is left out keeps its `usual` value.
pub fn read_five(table: &mut Table, usual: Stats) -> Result<Stats> {
    let mut each = usual.each();
    for (stat, key) in each.iter_mut().zip(Stats::NAMES) {
        *stat = table.get(key).number(1..=Stats::MAX)?.unwrap_or(*stat);
    }
    Ok(Stats::new(each))
}

fn read_pp(tables: &Tables, table: &mut Table, pokemon: &mut Pokemon) -> Result<()> {
    let count = pokemon.moves.iter().count();
    let (ups, left) = (table.get("pp_ups").list(count)?, table.get("pp").list(count)?);
    for ((pp, id), field) in pokemon.pp.iter_mut().zip(pokemon.moves.iter()).zip(ups) {
        *pp = Pp::full(tables.move_data(id).pp, field.required(|ups| ups.number(0..=3))?);
    }
    for (pp, field) in pokemon.pp.iter_mut().zip(left) {
        *pp = Pp::new(field.required(|left| left.number(0..=Pp::MOST))?, pp.ups());
    }
    Ok(())
}

/// Says whether its poison is the worsening kind.
fn read_status(table: &mut Table, pokemon: &mut Pokemon) -> Result<bool> {
    let (status, count) = (table.get("status"), table.get("sleep_count"));
    let ailment = status.ailment()?;
    pokemon.status = match (ailment, count.number(1..=7)?) {
        (None, None) if !status.is_given() => pokemon.status,
        (None, None) => Status::Healthy,
        (Some(Ailment::Sleep), count) => Status::Asleep(count.unwrap_or(USUAL_SLEEP)),
        (_, Some(_)) => return Err(count.error("it needs status = \"sleep\"")),
        (Some(Ailment::Poison | Ailment::Toxic), _) => Status::Poisoned,
        (Some(Ailment::Burn), _) => Status::Burned,
        (Some(Ailment::Freeze), _) => Status::Frozen,
        (Some(Ailment::Paralysis), _) => Status::Paralyzed,
    };
    Ok(ailment == Some(Ailment::Toxic))
}
