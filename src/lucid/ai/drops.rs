//! Whether a status move would lower the player's stats.

use super::judge::{Check, Judge, not_if};
use crate::gen9::data::{Ability, Item, Move, Stage, Type};

/// The part of `AI_CheckBadMove` for these moves.
pub fn check(j: &mut Judge) -> Check {
    let ability = j.foe.ability_against(j.me);
    not_if(matches!(ability, Ability::Defiant | Ability::Competitive), "you would gain by it")?;
    let is_veiled = ability == Ability::FlowerVeil && j.foe.has_type(Type::Grass);
    not_if(is_veiled, "your ability stops it")?;
    j.data.target_stages.iter().try_for_each(|(stat, _)| match stat {
        Stage::SpDefense => can_lower_sp_defense(j),
        Stage::Speed if j.foe.ability() == Ability::SpeedBoost => Err("you have Speed Boost"),
        // Game bug: evasion moves run on into Tickle's test.
        Stage::Evasion => can_lower(j, Stage::Attack).and(can_lower(j, Stage::Defense)),
        _ => can_lower(j, stat),
    })
}

fn keeps_its_stats(ability: Ability) -> bool {
    use Ability::{ClearBody, Contrary, FullMetalBody, WhiteSmoke};
    matches!(ability, Contrary | ClearBody | WhiteSmoke | FullMetalBody)
}

/// `ShouldLowerStat`.
pub fn can_lower(j: &Judge, stat: Stage) -> Check {
    let ability = j.foe.ability();
    let guards_this = matches!(
        (ability, stat),
        (Ability::HyperCutter, Stage::Attack)
            | (Ability::BigPecks, Stage::Defense)
            | (Ability::KeenEye | Ability::MindsEye | Ability::Illuminate, Stage::Accuracy)
    );
    let is_safe = keeps_its_stats(ability) || guards_this || j.foe.item() == Item::ClearAmulet;
    not_if(is_safe || j.foe.stages()[stat] == -6, "your stat would not fall")?;
    let is_idle = j.is_faster() && !j.has_a_bench() && !j.me.knows(Move::ElectroBall);
    not_if(stat == Stage::Speed && is_idle, "it is faster, and the last of its party")
}

/// `ShouldLowerSpecialDefense`.
pub fn can_lower_sp_defense(j: &Judge) -> Check {
    not_if(keeps_its_stats(j.foe.ability()), "your stat would not fall")?;
    not_if(j.foe.stages()[Stage::SpDefense] <= -2, "your Sp. Def is low enough")
}
