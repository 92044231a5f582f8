//! The enemy's AI, as exact odds: a pure function of the game's tables and a battle.
//!
//! A turn has two steps. The enemy settles on a move (`plan`). Then, once the player has
//! committed, a trainer may switch or use an item instead, and a wild Pokémon may flee.

mod action;
mod chances;
mod console;
mod estimate;
mod fleeing;
mod items;
mod plan;
mod replacement;
mod scene;
mod scoring;
mod switching;

pub use action::{Action, Explanation, Reason, ScoreRange, Unpredictable};
pub use console::Redraw;
pub use replacement::{Replacement, replacement};

use self::plan::Plan;
use self::scene::Scene;
use super::battle::{Battle, Conditions, Opponent};
use super::data::{Move, Tables};
use crate::dice::{Dice, every_outcome};
use crate::odds::{Forecast, Likelihood, Odds};
use crate::slots::MoveSlot;

/// What the enemy does this turn on a console, if the player picks a move.
pub fn odds(tables: &Tables, battle: &Battle) -> Result<Odds<Action>, Unpredictable> {
    odds_given(tables, battle, Some(battle))
}

/// The same [`odds`], given what the player really did.
///
/// The move was settled `at_menu`. The enemy weighed a switch, an item or flight `when_due`,
/// which is `None` if it never got the chance.
pub fn odds_given(
    tables: &Tables,
    at_menu: &Battle,
    when_due: Option<&Battle>,
) -> Result<Odds<Action>, Unpredictable> {
    forecast(tables, at_menu, when_due).map(|forecast| forecast.console)
}

/// The same as [`odds_given`], with the textbook's odds beside the console's.
pub fn forecast(
    tables: &Tables,
    at_menu: &Battle,
    when_due: Option<&Battle>,
) -> Result<Forecast<Action>, Unpredictable> {
    let plans = plan::plans(&Scene::new(tables, at_menu), None)?;
    Ok(carry_out(tables, &plans, when_due, None))
}

/// The [`forecast`] if the player picks a move, with the rules that led to it.
pub fn explain(
    tables: &Tables,
    battle: &Battle,
) -> Result<(Forecast<Action>, Explanation), Unpredictable> {
    let mut explanation = Explanation::default();
    let plans = plan::plans(&Scene::new(tables, battle), Some(&mut explanation))?;
    let forecast = carry_out(tables, &plans, Some(battle), Some(&mut explanation));
    Ok((forecast, explanation))
}

/// The same as [`odds_given`], for an enemy whose odds of picking each move are already known.
pub fn odds_after(
    tables: &Tables,
    at_menu: &Battle,
    picks: Odds<MoveSlot>,
    when_due: Option<&Battle>,
) -> Odds<Action> {
    let plans = Forecast::agreed(picks).map(|slot| Plan::using(&at_menu.enemy, slot));
    carry_out(tables, &plans, when_due, None).console
}

/// What the enemy does in place of the move that it has `loaded`, if anything.
pub fn change_of_plan(tables: &Tables, battle: &Battle, loaded: Move) -> Odds<Option<Action>> {
    let (scene, plan) =
        (Scene::new(tables, battle), Plan { action: Action::Locked, loaded: Some(loaded) });
    let mut odds = Odds::new();
    every_outcome(|dice| {
        let change = second_thoughts(&scene, plan, dice).map(|(action, _)| action);
        odds.add(change.filter(|&action| action != plan.action), dice.odds());
    });
    odds
}

/// What the enemy is bound to do if it fights, when it has no choice of move.
pub fn forced_action(tables: &Tables, battle: &Battle) -> Result<Option<Action>, Unpredictable> {
    Ok(plan::forced(&Scene::new(tables, battle))?.map(|(plan, _)| plan.action))
}

/// What comes of the plans. The menu's wait parts these rolls from those that chose the move.
fn carry_out(
    tables: &Tables,
    plans: &Forecast<Plan>,
    when_due: Option<&Battle>,
    mut explanation: Option<&mut Explanation>,
) -> Forecast<Action> {
    let due = when_due.map(|battle| Scene::new(tables, battle));
    let mut forecast = Forecast::agreed(Odds::new());
    for (plan, planned) in plans.iter() {
        every_outcome(|dice| {
            let change = due.as_ref().and_then(|scene| second_thoughts(scene, plan, dice));
            let [probability, textbook] =
                [planned.probability, planned.textbook].map(|odds| odds * dice.odds());
            let action = change.map_or(plan.action, |(action, _)| action);
            forecast.add(action, Likelihood { probability, textbook });
            if let (Some((_, why)), Some(explanation)) = (change, explanation.as_deref_mut()) {
                explanation.note(Reason::plain(action, textbook, why));
                if action != plan.action {
                    explanation.note(Reason::cancellation(plan.action, textbook, action));
                }
            }
        });
    }
    forecast
}

/// An action taken in place of the planned move, and why.
type Change = (Action, &'static str);

/// pokecrystal `TryEnemyFlee` and `AI_SwitchOrTryItem`.
fn second_thoughts(scene: &Scene, plan: Plan, dice: &mut Dice) -> Option<Change> {
    if scene.battle.opponent == Opponent::Wild {
        return fleeing::try_to_flee(scene, dice);
    }
    if scene.enemy.is(Conditions::LOCKED_IN) {
        return None;
    }
    switching::try_to_switch(scene, plan, dice).or_else(|| items::try_an_item(scene, dice))
}
