//! Smart rules for moves that afflict or trap the player.

use super::{
    IT_IS_HALF_GONE, IT_IS_NEARLY_GONE, Judge, YOU_ARE_HALF_GONE, YOU_ARE_NEARLY_GONE,
    YOU_HAVE_NOT_MOVED,
};
use crate::dice::Chance::{High, Low};
use crate::gen2::ai::chances::{HALF, USUALLY};
use crate::gen2::ai::scene::EVEN;
use crate::gen2::battle::Conditions;
use crate::gen2::data::{Effect, Type};

/// What the AI thinks is worth keeping the player in for.
const WORTH_TRAPPING: Conditions = Conditions::IN_LOVE
    .union(Conditions::ROLLING)
    .union(Conditions::IDENTIFIED)
    .union(Conditions::NIGHTMARE);
const YOU_ARE_STUCK: &str = "you have a condition that switching would end";
const YOU_ARE_CURSED: &str = "you are already cursed";

/// `AI_Smart_Sleep`.
pub fn sleep(j: &mut Judge) {
    if j.enemy_knows(Effect::DreamEater) || j.enemy_knows(Effect::Nightmare) {
        j.may_encourage(HALF, 2, "it knows Dream Eater or Nightmare");
    }
}

/// `AI_Smart_Toxic` and `AI_Smart_LeechSeed`.
pub fn slow_drain(j: &mut Judge) {
    if !j.player.hp.above_half() {
        j.discourage(1, YOU_ARE_HALF_GONE);
    }
}

/// `AI_Smart_TrapTarget`: Wrap and its like.
pub fn trap_target(j: &mut Judge) {
    let why = if j.player.counts.wrapped > 0 {
        return j.may_discourage(HALF, 1, "you are already bound");
    } else if j.player.is(WORTH_TRAPPING | Conditions::TOXIC) {
        YOU_ARE_STUCK
    } else if j.player.on_first_turn() {
        YOU_HAVE_NOT_MOVED
    } else {
        return j.may_discourage(HALF, 1, "it has no reason to keep you in");
    };
    if j.enemy.hp.above_quarter() {
        j.may_encourage(HALF, 2, why);
    }
}

/// `AI_Smart_Confuse`.
pub fn confuse(j: &mut Judge) {
    if !j.player.hp.above_half() {
        j.may_discourage(High(231), 1, YOU_ARE_HALF_GONE);
    }
    if !j.player.hp.above_quarter() {
        j.discourage(1, YOU_ARE_NEARLY_GONE);
    }
}

/// `AI_Smart_Paralyze`.
pub fn paralyze(j: &mut Judge) {
    if !j.player.hp.above_quarter() {
        j.may_discourage(HALF, 1, YOU_ARE_NEARLY_GONE);
    } else if !j.enemy_is_faster() && j.enemy.hp.above_quarter() {
        j.may_encourage(USUALLY, 2, "it is not faster, and wants to slow you");
    }
}

/// `AI_Smart_MeanLook`, and Spider Web.
pub fn mean_look(j: &mut Judge) {
    if !j.enemy.hp.above_half() {
        j.discourage(1, IT_IS_HALF_GONE);
    } else if j.player.party.is_down_to_one() {
        j.dismiss("you have no one to switch to");
    } else if j.enemy.is(Conditions::TOXIC) {
        j.may_encourage(USUALLY, 3, "it is badly poisoned, and thinks that you are (game bug)");
    } else if j.player.is(WORTH_TRAPPING) {
        j.may_encourage(USUALLY, 3, YOU_ARE_STUCK);
    } else if j.outlook() <= EVEN {
        j.discourage(1, "it does not think that it has the upper hand");
    }
}

/// `AI_Smart_Nightmare`. It relies on the Basic layer to check for sleep.
pub fn nightmare(j: &mut Judge) {
    j.may_encourage(HALF, 1, "it always likes this move");
}

/// `AI_Smart_Curse`.
pub fn curse(j: &mut Judge) {
    match (j.enemy.types.contains(&Type::Ghost), j.is_crystal()) {
        (false, _) => boosting_curse(j),
        (true, false) => ghost_curse_in_gold(j),
        (true, true) => ghost_curse_in_crystal(j),
    }
}

fn boosting_curse(j: &mut Judge) {
    let attack = j.enemy.stages.attack;
    if !j.enemy.hp.above_half() {
        j.discourage(1, IT_IS_HALF_GONE);
    } else if attack >= 4 {
        j.discourage(1, "its Attack is already +4 or more");
    } else if attack < 2 && j.player.types[0] == Type::Ghost {
        j.discourage(2, "your first type is Ghost");
    } else if attack < 2 && !j.player.types.iter().any(|kind| kind.is_special()) {
        j.may_encourage(USUALLY, 2, "your types are physical ones");
    }
}

fn ghost_curse_in_gold(j: &mut Judge) {
    if !j.enemy.hp.above_quarter() {
        j.dismiss(IT_IS_NEARLY_GONE);
    } else if !j.enemy.hp.above_half() {
        j.discourage(1, IT_IS_HALF_GONE);
    } else if j.player.is(Conditions::CURSED) {
        j.dismiss(YOU_ARE_CURSED);
    } else if j.player.on_first_turn() {
        j.may_encourage(HALF, 2, YOU_HAVE_NOT_MOVED);
    }
}

fn ghost_curse_in_crystal(j: &mut Judge) {
    let (its_last, your_last) = (j.enemy.party.is_down_to_one(), j.player.party.is_down_to_one());
    if j.player.is(Conditions::CURSED) {
        j.dismiss(YOU_ARE_CURSED);
    } else if its_last && !your_last {
        j.discourage(4, "this is its last Pokémon, and you have others");
    } else if your_last && !its_last {
        j.may_encourage(HALF, 2, "this is your last Pokémon, and it has others");
    } else if !j.enemy.hp.above_quarter() {
        j.discourage(4, IT_IS_NEARLY_GONE);
    } else if !j.enemy.hp.above_half() {
        j.discourage(2, IT_IS_HALF_GONE);
    } else if j.enemy.hp.is_full() && j.player.on_first_turn() {
        j.may_encourage(HALF, 2, "it is at full HP, and you have yet to use a move");
    }
}

/// `AI_Smart_PerishSong`.
pub fn perish_song(j: &mut Judge) {
    if j.enemy.party.is_down_to_one() {
        j.discourage(5, "this is its last Pokémon");
    } else if j.player.is(Conditions::TRAPPING) {
        j.may_encourage(HALF, 1, "it is trapped, and thinks that you are (game bug)");
    } else if j.outlook() >= EVEN {
        j.may_discourage(HALF, 1, "it does not think itself outmatched");
    }
}

/// `AI_Smart_Swagger` and `AI_Smart_Attract`.
pub fn opener(j: &mut Judge) {
    if j.player.on_first_turn() {
        j.may_encourage(Low(200), 1, YOU_HAVE_NOT_MOVED);
    } else {
        j.may_discourage(USUALLY, 1, "you have already used a move");
    }
}
