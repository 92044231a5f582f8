//! Names the trainers, and the Pokémon on the field.

use crate::gen3::battle::{Battle, Position, Stat};
use crate::gen3::data::Tables;
use crate::prediction::Combatant;

/// Such as "Leader Roxanne".
pub fn opponent(tables: &Tables, battle: &Battle) -> String {
    let numbers = battle.trainers.into_iter().flatten();
    let titles: Vec<_> = numbers.filter_map(|number| tables.trainer_title(number)).collect();
    if titles.is_empty() { "Trainer".into() } else { titles.join(" and ") }
}

pub fn at(tables: &Tables, battle: &Battle, position: Position) -> Option<Combatant> {
    const STATS: [&str; 7] = ["Atk", "Def", "Spe", "SpA", "SpD", "Acc", "Eva"];
    let pokemon = battle[position].as_ref()?;
    let stages = STATS.into_iter().zip(&pokemon.stages.0[1..]).filter(|&(_, &stage)| stage != 0);
    let flags = [
        (pokemon.identified, "identified"),
        (pokemon.mud_sport, "Mud Sport"),
        (pokemon.water_sport, "Water Sport"),
        (position.is_players() && battle.reflect, "Reflect"),
        (position.is_players() && battle.light_screen, "Light Screen"),
    ];
    Some(Combatant {
        name: tables.species(pokemon.species).name.clone(),
        level: pokemon.level,
        hp: pokemon.hp,
        max_hp: pokemon.stats[Stat::Hp].max(1),
        status: pokemon.status.map(Into::into),
        conditions: (stages.map(|(stat, stage)| format!("{stat} {stage:+}")))
            .chain(flags.into_iter().filter(|&(set, _)| set).map(|(_, name)| name.to_owned()))
            .collect(),
    })
}
