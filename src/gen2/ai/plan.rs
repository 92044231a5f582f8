//! The move that the enemy settles on, before any thought of switching, items or flight.

use super::console::{Redraw, Refusal};
use super::scene::Scene;
use super::{Action, Explanation, Reason, Unpredictable, scoring};
use crate::gen2::battle::{Conditions, Side};
use crate::gen2::data::Move;
use crate::odds::{Forecast, Odds};
use crate::slots::MoveSlot;

#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub action: Action,
    /// The move that the game then has loaded. Nothing looks at it while the enemy is locked in.
    pub loaded: Option<Move>,
}

impl Plan {
    pub fn using(enemy: &Side, slot: MoveSlot) -> Self {
        Self { action: Action::Move(slot), loaded: enemy.moves.get(slot) }
    }
}

/// pokecrystal `ParseEnemyAction`.
pub fn plans(
    scene: &Scene,
    explanation: Option<&mut Explanation>,
) -> Result<Forecast<Plan>, Unpredictable> {
    let enemy = scene.enemy;
    let using = |slot| Plan::using(enemy, slot);

    let (plans, why) = if let Some((plan, why)) = forced(scene)? {
        (Forecast::agreed(Odds::certain(plan)), why)
    } else if let Some(class) = scene.class() {
        return Ok(scoring::choose_move(scene, class.layers, explanation)?.map(using));
    } else {
        let refusal = |slot| wild_refusal(enemy, slot);
        MoveSlot::all()
            .find(|&slot| refusal(slot).is_none())
            .ok_or(Unpredictable::NoDrawableMove)?;
        let picks: Forecast<_> = Redraw::wild_move(refusal).shares().collect();
        (picks.map(using), "a wild Pokémon picks any usable move at random")
    };

    if let Some(explanation) = explanation {
        for (Plan { action, .. }, odds) in plans.textbook.iter() {
            explanation.note(Reason::plain(action, odds, why));
        }
    }
    Ok(plans)
}

/// The plan and its cause, if the enemy has no choice of move.
pub fn forced(scene: &Scene) -> Result<Option<(Plan, &'static str)>, Unpredictable> {
    let enemy = scene.enemy;
    Ok(if enemy.is(Conditions::LOCKED_IN) {
        Some((Plan { action: Action::Locked, loaded: None }, "its last move is not over yet"))
    } else if scene.class().is_some() && enemy.moves.iter().next().is_none() {
        return Err(Unpredictable::NoMoves);
    } else if enemy.is(Conditions::ENCORED) {
        let slot = enemy.last_move.and_then(|id| enemy.moves.find(id));
        let slot = slot.ok_or(Unpredictable::UnknownEncoredMove)?;
        Some((Plan::using(enemy, slot), "Encore makes it repeat its last move"))
    } else if must_struggle(enemy) {
        let plan = Plan { action: Action::Struggle, loaded: Some(Move::Struggle) };
        Some((plan, "all its moves are disabled or out of PP"))
    } else {
        None
    })
}

fn must_struggle(enemy: &Side) -> bool {
    enemy
        .moves
        .slots()
        .all(|(slot, id)| enemy.disabled_move == Some(id) || enemy.pp[slot.index()].left() == 0)
}

fn wild_refusal(enemy: &Side, slot: MoveSlot) -> Option<Refusal> {
    if enemy.disabled_slot == Some(slot) {
        Some(Refusal::Barred)
    } else if enemy.moves.get(slot).is_none() {
        Some(Refusal::Empty)
    } else {
        (enemy.pp[slot.index()].left() == 0).then_some(Refusal::Spent)
    }
}
