//! The scoring layers that fit in one function each.

use super::judge::Judge;
use super::pace;
use crate::dice::Chance::{High, Low};
use crate::gen2::ai::chances::HALF;
use crate::gen2::data::{Effect, Effectiveness, Move, Type};

/// pokecrystal `AIChooseMove.CheckPP`: a move that can't be used starts at 80, not 20.
/// The layers still see it, so it can be the strongest move, or the one of another type.
pub fn unusable(j: &mut Judge) {
    if j.enemy.disabled_move.and_then(|id| j.enemy.moves.find(id)) == Some(j.this.slot) {
        j.discourage(60, "this move is disabled");
    } else if j.enemy.pp[j.this.slot.index()].left() == 0 {
        j.discourage(60, "this move is out of PP");
    }
}

/// pokecrystal `AI_Setup`: change stats on the first turn, and not later.
pub fn setup(j: &mut Judge) {
    use Effect::*;
    let between = |first, last| (first..=last).contains(&j.this.effect);
    let (first_turn, now, later) = if between(AttackUp, EvasionUp) || between(AttackUp2, EvasionUp2)
    {
        (j.enemy.on_first_turn(), "it likes a boost on its first turn", "it is past its first turn")
    } else if between(AttackDown, EvasionDown) || between(AttackDown2, EvasionDown2) {
        (j.player.on_first_turn(), "you have yet to use a move", "you have already used a move")
    } else {
        return;
    };
    if first_turn {
        j.may_encourage(HALF, 2, now);
    } else {
        j.may_discourage(High(226), 2, later);
    }
}

/// pokecrystal `AI_Types`: follow the type chart.
pub fn types(j: &mut Judge) {
    let has_other_attack =
        |j: &Judge| j.moves().any(|other| other.power > 0 && other.kind != j.this.kind);
    match j.against_player(j.this.kind) {
        Effectiveness::Immune => j.dismiss("you are immune to this type"),
        Effectiveness::Resisted if has_other_attack(j) => {
            j.discourage(1, "you resist this type, and it has an attack of another");
        }
        Effectiveness::Super if j.this.power > 0 => {
            j.encourage(1, "this is super effective on you")
        }
        _ => {}
    }
}

/// pokecrystal `AI_Offensive`: prefer attacks.
pub fn offensive(j: &mut Judge) {
    if j.this.power == 0 {
        j.discourage(2, "this move's listed power is 0");
    }
}

/// pokecrystal `AI_Opportunist`: don't stall at low HP. One roll serves all the moves.
pub fn opportunist(j: &mut Judge) {
    let why = if !j.enemy.hp.above_quarter() {
        "it won't stall with a quarter of its HP or less"
    } else if !j.enemy.hp.above_half() && j.rolls(HALF) {
        "it dislikes stalling with half its HP or less"
    } else {
        return;
    };
    j.spend(pace::STALL_SEARCH * j.moves().count() as u32);
    for stalling in j.moves().filter(|candidate| stalls(candidate.id)) {
        j.about(stalling).discourage(1, why);
    }
}

/// pokecrystal `StallMoves`.
#[rustfmt::skip]
fn stalls(id: Move) -> bool {
    use Move::*;
    matches!(
        id,
        SwordsDance | TailWhip | Leer | Growl | Disable | Mist | Counter | LeechSeed | Growth
            | StringShot | Meditate | Agility | Rage | Mimic | Screech | Harden | Withdraw
            | DefenseCurl | Barrier | LightScreen | Haze | Reflect | FocusEnergy | Bide | Amnesia
            | Transform | Splash | AcidArmor | Sharpen | Conversion | Substitute | FlameWheel
    )
}

/// pokecrystal `AI_Aggressive`: prefer the strongest attack. A tie goes to the later slot.
pub fn aggressive(j: &mut Judge) {
    use Effect::{DoubleHit, MultiHit, Rampage, Selfdestruct};
    j.look_up(j.enemy.moves.iter());
    let mut attacks = j.moves().filter(|candidate| candidate.power > 0);
    let Some(mut strongest) = attacks.next() else { return };
    let mut most = j.estimate(strongest);
    for attack in attacks {
        let mut damage = j.estimate(attack);
        if damage.matches(&mut most, j.dice) {
            j.discard(strongest, most);
            (strongest, most) = (attack, damage);
        } else {
            j.discard(attack, damage);
        }
    }
    j.discard(strongest, most);
    for attack in j.moves().filter(|other| other.slot != strongest.slot && other.power > 1) {
        // `RecklessMoves` are spared.
        if !matches!(attack.effect, Selfdestruct | Rampage | MultiHit | DoubleHit) {
            j.about(attack).discourage(1, "it rates another attack as its strongest");
        }
    }
}

/// pokecrystal `AI_Cautious`: use lasting effects on the first turn only.
pub fn cautious(j: &mut Judge) {
    if j.enemy.on_first_turn() {
        return;
    }
    for lasting in j.moves() {
        j.spend(pace::RESIDUAL_SEARCH);
        if !lasts(lasting.id) {
            continue;
        }
        // Game bug: a failed roll ends the layer, not just this move's part in it.
        if !j.rolls(Low(230)) {
            return;
        }
        j.about(lasting).discourage(1, "it keeps lasting effects for its first turn");
    }
}

/// pokecrystal `ResidualMoves`.
#[rustfmt::skip]
fn lasts(id: Move) -> bool {
    use Move::*;
    matches!(
        id,
        Mist | LeechSeed | Poisonpowder | StunSpore | ThunderWave | FocusEnergy | Bide | PoisonGas
            | Transform | Conversion | Substitute | Spikes
    )
}

/// pokecrystal `AI_Status`: avoid what the player is immune to.
pub fn status(j: &mut Judge) {
    let poisons = matches!(j.this.effect, Effect::Toxic | Effect::Poison);
    let can_miss_by_type =
        poisons || j.this.power > 0 || matches!(j.this.effect, Effect::Sleep | Effect::Paralyze);
    if poisons && j.player.types.contains(&Type::Poison) {
        j.dismiss("a Poison type can't be poisoned");
    } else if can_miss_by_type && j.against_player(j.this.kind) == Effectiveness::Immune {
        j.dismiss("you are immune to this type");
    }
}

/// pokecrystal `AI_Risky`: go for the KO. Damage that only equals the player's HP doesn't count.
pub fn risky(j: &mut Judge) {
    // `RiskyEffects` are never considered at full HP, and seldom otherwise.
    let drastic = matches!(j.this.effect, Effect::Selfdestruct | Effect::Ohko);
    if j.this.power == 0 || (drastic && (j.enemy.hp.is_full() || !j.rolls(High(56)))) {
        return;
    }
    if j.sees_a_ko() {
        j.encourage(5, "it sees a KO: its top roll does more than your HP");
    }
}
