//! Who comes in after a KO.

use super::console::{Redraw, Refusal};
use super::scene::Scene;
use crate::gen2::battle::{Battle, Pokemon};
use crate::gen2::data::{Effectiveness, Tables};
use crate::odds::{Forecast, Odds};
use crate::slots::PartySlot;

/// Who comes in next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    /// The odds of each party slot.
    pub odds: Forecast<PartySlot>,
    /// The cause, in words addressed to the player.
    pub why: &'static str,
}

impl Replacement {
    fn certain(slot: PartySlot, why: &'static str) -> Self {
        Self { odds: Forecast::agreed(Odds::certain(slot)), why }
    }
}

/// Who comes in if the enemy's Pokémon faints now, if anyone is left.
/// pokecrystal `FindMonInOTPartyToSwitchIntoBattle`.
pub fn replacement(tables: &Tables, battle: &Battle) -> Option<Replacement> {
    let scene = Scene::new(tables, battle);
    let party = &battle.enemy.party;
    let threatens = |member: &Pokemon| {
        (member.moves.iter()).any(|id| {
            scene.matchup(scene.data(id).kind, scene.player.types) == Effectiveness::Super
        })
    };
    let is_threatened = |member: &Pokemon| {
        let types = tables.species(member.species).types();
        (scene.player.types.iter())
            .any(|&kind| tables.chart.effectiveness(kind, types, false) == Effectiveness::Super)
    };

    let mut first_even = None;
    for (slot, member) in party.bench() {
        match (threatens(member), is_threatened(member)) {
            (true, false) => {
                let why = "first with a move whose type is super effective on you";
                return Some(Replacement::certain(slot, why));
            }
            (true, true) | (false, false) => first_even = first_even.or(Some(slot)),
            (false, true) => {}
        }
    }
    if let Some(slot) = first_even {
        let why = "first that is not at a type disadvantage";
        return Some(Replacement::certain(slot, why));
    }
    let refusal = |slot| match party.get(slot) {
        None => Some(Refusal::Empty),
        Some(_) if slot == party.active => Some(Refusal::Barred),
        Some(member) => member.hp.is_zero().then_some(Refusal::Spent),
    };
    (!party.is_down_to_one()).then(|| {
        let odds = Redraw::replacement(tables.version, refusal).shares().collect();
        Replacement { odds, why: "all that are left are weak to your types" }
    })
}
