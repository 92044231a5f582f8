//! Describes a Pokémon on the field.

use crate::gen2::battle::{Conditions, Field, Side, Status};
use crate::gen2::data::Tables;
use crate::prediction::Combatant;
use crate::scenario::Ailment;

pub fn combatant(tables: &Tables, side: &Side) -> Combatant {
    Combatant {
        name: tables.species(side.species).name.clone(),
        level: side.level,
        hp: side.hp.current,
        max_hp: side.hp.max,
        status: match side.status {
            Status::Healthy => None,
            Status::Asleep(_) => Some(Ailment::Sleep.into()),
            Status::Poisoned if side.is(Conditions::TOXIC) => Some(Ailment::Toxic.into()),
            Status::Poisoned => Some(Ailment::Poison.into()),
            Status::Burned => Some(Ailment::Burn.into()),
            Status::Frozen => Some(Ailment::Freeze.into()),
            Status::Paralyzed => Some(Ailment::Paralysis.into()),
        },
        conditions: conditions(side),
    }
}

fn conditions(side: &Side) -> Vec<String> {
    const STATS: [&str; 7] = ["Atk", "Def", "Spe", "SpA", "SpD", "Acc", "Eva"];
    let flags = [
        (side.is(Conditions::CONFUSED), "confused"),
        (side.is(Conditions::IN_LOVE), "in love"),
        (side.is(Conditions::ENCORED), "encored"),
        (side.is(Conditions::SEEDED), "seeded"),
        (side.is(Conditions::CURSED), "cursed"),
        (side.is(Conditions::NIGHTMARE), "Nightmare"),
        (side.is(Conditions::SUBSTITUTE), "Substitute"),
        (side.is(Conditions::TRAPPING), "trapping"),
        (side.is(Conditions::TRANSFORMED), "transformed"),
        (side.is(Conditions::MIST), "Mist"),
        (side.counts.wrapped > 0, "bound"),
        (side.field.contains(Field::REFLECT), "Reflect"),
        (side.field.contains(Field::LIGHT_SCREEN), "Light Screen"),
        (side.field.contains(Field::SAFEGUARD), "Safeguard"),
        (side.field.contains(Field::SPIKES), "Spikes"),
    ];
    let stages = STATS.into_iter().zip(side.stages.each()).filter(|&(_, stage)| stage != 0);
    (stages.map(|(stat, stage)| format!("{stat} {stage:+}")))
        .chain(side.is(Conditions::PERISHING).then(|| format!("perish {}", side.counts.perish)))
        .chain(flags.into_iter().filter(|&(set, _)| set).map(|(_, name)| name.to_owned()))
        .collect()
}
