//! When a trainer switches by choice.
//!
//! Game bug: every type check here means to use the type of some other move, but gets the type
//! of the move that the enemy has just chosen. See [`Scene::outlook`].

use super::plan::Plan;
use super::scene::{EVEN, Scene};
use super::{Action, Change};
use crate::dice::Chance::{self, High, Low};
use crate::dice::Dice;
use crate::gen2::battle::{Conditions, Hp, Pokemon};
use crate::gen2::data::{Effectiveness, Species, SwitchHabit, Type, Types};
use crate::slots::PartySlot;

/// How much the enemy wants to switch: the high nibble of `wEnemySwitchMonParam`.
#[derive(Clone, Copy)]
enum Urge {
    Mild,
    Strong,
    Desperate,
}

struct Wish {
    to: PartySlot,
    urge: Urge,
    why: &'static str,
}

/// The switch in pokecrystal's `AI_SwitchOrTryItem`.
pub fn try_to_switch(scene: &Scene, plan: Plan, dice: &mut Dice) -> Option<Change> {
    if scene.enemy_is_trapped() {
        return None;
    }
    let wish = wish(scene, scene.data(plan.loaded?).kind)?;
    if !dice.rolls(chance(scene.class()?.switches, wish.urge)?) {
        return None;
    }
    // `AI_TrySwitch` wants two standing, and Spikes can leave the active one fighting at 0 HP.
    let standing = scene.enemy.party.iter().filter(|(_, member)| !member.hp.is_zero());
    Some(if standing.count() < 2 {
        (plan.action, "it wants to switch, but counts only one Pokémon standing")
    } else {
        (Action::Switch(wish.to), wish.why)
    })
}

/// pokecrystal `SwitchOften`, `SwitchSometimes` and `SwitchRarely`.
fn chance(habit: SwitchHabit, urge: Urge) -> Option<Chance> {
    let by_urge = match habit {
        SwitchHabit::Never => return None,
        SwitchHabit::Rarely => [Low(20), Low(30), High(56)],
        SwitchHabit::Sometimes => [Low(50), Low(128), High(206)],
        SwitchHabit::Often => [Low(128), Low(200), High(246)],
    };
    Some(by_urge[urge as usize])
}

/// pokecrystal `CheckAbleToSwitch`.
fn wish(scene: &Scene, chosen: Type) -> Option<Wish> {
    let enemy = scene.enemy;
    let (first_in_line, _) = enemy.party.bench().next()?;

    if enemy.is(Conditions::PERISHING) && enemy.counts.perish == 1 {
        let to = first_fit(scene, chosen).unwrap_or(first_in_line);
        return Some(Wish { to, urge: Urge::Desperate, why: "its perish count is 1" });
    }
    let outlook = scene.outlook(Some(chosen));
    if outlook > EVEN {
        return None;
    }
    let losing = outlook < EVEN;

    let was_attacked = scene.player.counter_move.is_some_and(|id| scene.is_attack(id));
    let mut immune = (enemy.party.bench())
        .filter(|(_, member)| {
            scene.matchup(chosen, types(scene, member.species)) == Effectiveness::Immune
        })
        .peekable();
    if was_attacked && immune.peek().is_some() {
        let (to, _) = immune.find(|(_, member)| has_an_attack(scene, member))?;
        let urge = match (scene.matchup(chosen, scene.player.types), losing) {
            (Effectiveness::Super, true) => Urge::Strong,
            (Effectiveness::Super, false) | (Effectiveness::Neutral, true) => Urge::Mild,
            _ => return None,
        };
        let why = "you attacked, and it takes its own chosen move's type for yours: \
                   this one is immune to that (game bug)";
        return Some(Wish { to, urge, why });
    }

    let why =
        "it takes its own chosen move's type for yours, and thinks itself outmatched (game bug)";
    losing.then(|| Some(Wish { to: first_fit(scene, chosen)?, urge: Urge::Mild, why }))?
}

/// The first on the bench that seems healthy, safe, and super effective against the player.
fn first_fit(scene: &Scene, chosen: Type) -> Option<PartySlot> {
    if scene.matchup(chosen, scene.player.types) != Effectiveness::Super {
        return None;
    }
    let fit = |&(slot, member): &(PartySlot, &Pokemon)| {
        seems_healthy(member.hp) && seems_safe(scene, slot, chosen) && has_an_attack(scene, member)
    };
    scene.enemy.party.bench().find(fit).map(|(slot, _)| slot)
}

/// pokecrystal `FindEnemyMonsWithAtLeastQuarterMaxHP`. Game bug: it shifts the low byte the wrong
/// way, so below 256 max HP it only asks whether HP is not a multiple of 4.
fn seems_healthy(hp: Hp) -> bool {
    let [high, low] = hp.current.to_be_bytes();
    let garbled_high = (high << 2) | ((low & 1) << 1) | ((low >> 1) & 1);
    u16::from_be_bytes([garbled_high, low >> 2]) > hp.max
}

/// pokecrystal `FindEnemyMonsThatResistPlayer`. Game bug: Gold and Silver start one byte early,
/// so each member is judged as the one before it, and the first by the party's size.
fn seems_safe(scene: &Scene, slot: PartySlot, chosen: Type) -> bool {
    let party = &scene.enemy.party;
    let size_as_species = Species::new(party.iter().count() as u8).filter(|_| !scene.is_crystal());
    (size_as_species.into_iter())
        .chain(party.iter().map(|(_, member)| member.species))
        .nth(slot.index())
        .is_some_and(|species| scene.matchup(chosen, types(scene, species)) != Effectiveness::Super)
}

fn has_an_attack(scene: &Scene, member: &Pokemon) -> bool {
    member.moves.iter().any(|id| scene.is_attack(id))
}

fn types(scene: &Scene, species: Species) -> Types {
    scene.tables.species(species).types()
}
