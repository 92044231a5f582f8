//! Puts the model's answers into words.

mod combatant;

use self::combatant::combatant;
use super::ai::{self, Action, Explanation, Unpredictable};
use super::battle::{Battle, Conditions, Opponent, Side, Weather};
use super::damage;
use super::data::{Move, Tables};
use super::edition::Edition;
use super::roster;
use super::sample::Picks;
use crate::game::Basis;
use crate::odds::Forecast;
use crate::prediction::{
    self, ActionKind, Caveat, Choice, Figure, Prediction, Reason, Replacement,
};
use crate::slots::{MoveSlot, PartySlot};

/// Predicts a battle, with every action named and explained.
pub fn predict(edition: Edition, battle: &Battle) -> Result<Prediction, Unpredictable> {
    if edition.basis.is_measured() {
        return Err(Unpredictable::OwnAi);
    }
    let (forecast, explanation) = ai::explain(edition.tables, battle)?;
    named(edition, battle, &forecast, &explanation)
}

/// The same for a battle that was typed, where an enemy with no HP asks only who comes in next.
pub fn typed(edition: Edition, battle: &Battle) -> Result<Prediction, Unpredictable> {
    let prediction = predict(edition, battle)?;
    let has_fainted = battle.enemy.hp.is_zero();
    Ok(if has_fainted {
        Prediction { actions: None, damage: None, ..prediction }
    } else {
        prediction
    })
}

/// The same, with what was measured: beside the model's odds, or in place of them on a ROM with its own AI.
pub fn with_picks(
    edition: Edition,
    battle: &Battle,
    picks: Picks,
) -> Result<Prediction, Unpredictable> {
    let mut prediction = if edition.basis.is_measured() {
        let forecast = Forecast::agreed(picks.odds(edition, battle, Some(battle))?);
        let mut own = named(edition, battle, &forecast, &Explanation::default())?;
        // It rests on the retail code, as the reasons do.
        own.damage = None;
        own.caveats.extend((picks.trials() > 0).then_some(Caveat::Condition(NEVER_SEEN.into())));
        own
    } else {
        predict(edition, battle)?
    };
    if edition.basis == Basis::MovesMeasured {
        prediction.replacement.clear();
        prediction.caveats.push(Caveat::Unmodelled(OWN_SECOND_THOUGHTS.into()));
    }
    for choice in prediction.actions.iter_mut().flatten() {
        if let ActionKind::Move { slot } = choice.action.kind {
            let slot = MoveSlot::from_index(slot - 1);
            choice.measured = slot.and_then(|slot| picks.measured(edition, battle, slot));
        }
    }
    Ok(prediction)
}

const NEVER_SEEN: &str = "a move that no trial picked is rare, but may not be impossible.";
const OWN_SECOND_THOUGHTS: &str = "this ROM's switches, items, flight and replacements. \
    The odds are those of each move, if it uses one.";

fn named(
    edition: Edition,
    battle: &Battle,
    forecast: &Forecast<Action>,
    explanation: &Explanation,
) -> Result<Prediction, Unpredictable> {
    let Edition { game, basis, tables, .. } = edition;
    let moves = battle.enemy.moves.slots().map(|(slot, _)| Action::Move(slot));
    // Where there is a choice, a move at 0% is worth showing for its reasons.
    let has_a_choice = ai::forced_action(tables, battle)?.is_none();
    let mut actions: Vec<Action> = moves.filter(|_| has_a_choice).collect();
    for (possible, _) in forecast.iter() {
        if !actions.contains(&possible) {
            actions.push(possible);
        }
    }
    let choice = |action| Choice {
        score: match action {
            Action::Move(slot) => explanation.scores.map(|all| all[slot.index()].map(i16::from)),
            _ => None,
        },
        reasons: reasons(explanation, action),
        ..Choice::new(name_action(tables, battle, action), Figure::Known(forecast.of(action)))
    };

    Ok(Prediction {
        actions: Some(actions.into_iter().map(choice).collect()),
        replacement: replacements(tables, battle),
        damage: Some(damage::summarise(tables, battle)),
        player: Some(combatant(tables, &battle.player)),
        weather: battle.weather.map(Weather::name),
        ..Prediction::new(
            game.into(),
            basis,
            opponent(tables, battle),
            combatant(tables, &battle.enemy),
        )
    })
}

/// Names an action of the enemy in `battle`.
pub fn name_action(tables: &Tables, battle: &Battle, action: Action) -> prediction::Action {
    let enemy = &battle.enemy;
    let move_name = |id: Option<Move>| id.map(|id| tables.move_data(id).name.as_str());
    let (kind, name) = match action {
        Action::Move(slot) => {
            let name = move_name(enemy.moves.get(slot)).unwrap_or("(empty slot)");
            (ActionKind::Move { slot: slot.number() }, name)
        }
        Action::Switch(slot) => {
            (ActionKind::Switch { slot: slot.number() }, member_name(tables, enemy, slot))
        }
        Action::Item(item) => (ActionKind::Item { id: item.number() }, &*tables.item(item).name),
        Action::Flee => (ActionKind::Flee, "Flee"),
        Action::Struggle => (ActionKind::Struggle, "Struggle"),
        Action::Locked if enemy.is(Conditions::RECHARGING) => (ActionKind::Locked, "Recharge"),
        Action::Locked => (ActionKind::Locked, move_name(enemy.last_move).unwrap_or("Its move")),
    };
    prediction::Action { kind, name: name.to_owned() }
}

fn member_name<'a>(tables: &'a Tables, side: &Side, slot: PartySlot) -> &'a str {
    side.party.get(slot).map_or("(empty slot)", |member| &tables.species(member.species).name)
}

fn reasons(explanation: &Explanation, action: Action) -> Vec<Reason> {
    (explanation.reasons.iter())
        .filter(|reason| reason.action == action)
        .map(|&ai::Reason { layer, change, odds, why, .. }| Reason {
            layer,
            change: change.map(i16::from),
            odds,
            why: why.into(),
        })
        .collect()
}

fn replacements(tables: &Tables, battle: &Battle) -> Vec<Replacement> {
    let Some(ai::Replacement { odds, why }) = ai::replacement(tables, battle) else {
        return Vec::new();
    };
    let named = |(slot, likelihood)| Replacement {
        slot: PartySlot::number(slot),
        name: member_name(tables, &battle.enemy, slot).to_owned(),
        position: None,
        figure: Figure::Known(likelihood),
        why: why.into(),
    };
    odds.iter().map(named).collect()
}

/// Names who the player is fighting.
pub fn opponent(tables: &Tables, battle: &Battle) -> String {
    match battle.opponent {
        Opponent::Wild => format!("Wild {}", tables.species(battle.enemy.species).name),
        Opponent::BattleTower => "Battle Tower".to_owned(),
        Opponent::Trainer(trainer) => roster::name(tables, trainer.class, trainer.number),
    }
}
