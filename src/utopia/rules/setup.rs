//! Setup AI.

use crate::gen9::data::{Ability, Effectiveness, Flags, Move, MoveData, Type};
use crate::utopia::judge::Judge;
use crate::utopia::questions::SETUP_FOILS;

/// The guide has no list, so it is any status move that raises the user's stats.
pub fn is_setup(j: &Judge) -> bool {
    use Move::*;
    match j.data.id {
        BellyDrum | Stockpile | StuffCheeks | TakeHeart | TidyUp | Acupressure => true,
        Curse => !j.user.has_type(Type::Ghost),
        _ => !j.data.is_attack() && j.data.user_stages.raised() > 0,
    }
}

/// Setup AI 1.
pub fn setup(j: &mut Judge) {
    let opens = j.is_round_one() && j.is_faster();
    j.add_if(opens, 10, "it is round 1, and it is faster");
    let was_hit_hard = 2 * j.user.history.damage_taken > j.user.max_hp();
    j.add_if(was_hit_hard, -30, "it lost over half its HP last turn");

    let hp = j.user.hp_percent();
    j.add_if(hp <= 50.0, if j.is_doubles() { -10 } else { -2 }, "it has half its HP or less");
    j.add_if(hp <= 40.0, -3, "it has 40% HP or less");
    if hp <= 10.0 {
        j.rule_out("it never sets up with 10% HP or less");
    } else if j.foe.ability() == Ability::Unaware {
        j.rule_out("it never sets up against Unaware");
    } else if j.foe.moves.iter().any(undoes_setup) && j.readings.pick(SETUP_FOILS, [false, true]) {
        j.rule_out("it never sets up against a move that undoes it");
    }
}

fn undoes_setup(data: &MoveData) -> bool {
    use Move::*;
    matches!(data.id, Haze | ClearSmog | FreezyFrost | HeartSwap | SpectralThief | TopsyTurvy)
        || data.has(Flags::TARGET_LEAVES)
}

/// Setup AI 2: Ancient Power, Silver Wind and Ominous Wind.
pub fn ancient_power(j: &mut Judge) {
    j.add(20, "it may raise every stat");
    j.add_if(j.effectiveness() == Effectiveness::Resisted, -23, "but you resist it");
    j.add_if(j.effectiveness() == Effectiveness::Neutral, -13, "but it is only neutral");
}
