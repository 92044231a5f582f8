//! Names the model's answers, as a [`Prediction`].

mod caveats;
mod combatant;
mod outlook;
mod reasons;

pub use combatant::opponent;

use self::outlook::Outlook;
use super::ai::{self, Blow};
use super::battle::{Battle, Position};
use super::data::{Move, Tables};
use super::edition::Edition;
use crate::prediction::{Action, ActionKind, Knockout, Prediction};
use crate::slots::PartySlot;

/// Predicts the replacement of whoever has fainted, or else of each Pokémon that the AI has out.
///
/// One that has fainted is taken as it stands. For one that hasn't, no `last_move` means that the
/// player has yet to choose.
pub fn predict(edition: Edition, battle: &Battle, last_move: Option<Move>) -> Prediction {
    let Edition { game, basis, tables } = edition;
    let named = |position| combatant::at(tables, battle, position);
    let enemy = named(Position::EnemyLeft).expect("a battle has an enemy");
    let mut prediction = Prediction {
        enemy_partner: named(Position::EnemyRight),
        player: named(Position::PlayerLeft),
        player_partner: named(Position::PlayerRight),
        weather: battle.weather.map(Into::into),
        ..Prediction::new(game, basis, opponent(tables, battle), enemy)
    };

    let is_anyone_down = battle.ai_positions().any(|position| battle.is_down(position));
    let mut rests_on_damage = false;
    for position in battle.ai_positions().filter(|&at| battle.bench(at).next().is_some()) {
        let outlook = match (battle.is_down(position), is_anyone_down) {
            (true, _) => Outlook::of_fainted(tables, battle, position, last_move),
            (false, true) => continue,
            (false, false) => {
                standing(tables, battle, position, last_move, &mut prediction.knockouts)
            }
        };
        rests_on_damage |= outlook.rests_on_damage();
        prediction.replacement.extend(outlook.replacements(tables));
        prediction.candidates.extend(outlook.candidates(tables));
    }
    prediction.caveats = match prediction.replacement[..] {
        [] => vec![caveats::NO_ONE_LEFT],
        _ => caveats::of(tables, battle, rests_on_damage && !is_anyone_down),
    };
    prediction.caveats.push(caveats::NO_MOVE_CHOICE);
    prediction
}

/// Whether any Pokémon's stats bear on the prediction.
pub fn uses_stats(tables: &Tables, battle: &Battle, last_move: Option<Move>) -> bool {
    battle.ai_positions().any(|position| {
        (last_move.is_some() || !battle.is_down(position))
            && Outlook::of_fainted(tables, battle, position, last_move).rests_on_damage()
    })
}

/// Names a replacement, as the outcome of a turn.
pub fn name_pick(tables: &Tables, battle: &Battle, position: Position, slot: PartySlot) -> Action {
    let member = battle.party(position)[slot.index()];
    let name = member.map_or("an empty slot", |member| &tables.species(member.species).name);
    Action { kind: ActionKind::Switch { slot: slot.number() }, name: name.to_owned() }
}

/// Adds a row for each blow that matters, and gives the outlook whichever of the player's moves lands.
fn standing(
    tables: &Tables,
    battle: &Battle,
    position: Position,
    last_move: Option<Move>,
    rows: &mut Vec<Knockout>,
) -> Outlook {
    let after = |blow| Outlook::after(tables, battle, position, blow);
    if position.is_players() && last_move.is_none() {
        return after(Blow::Other);
    }
    let mut by_attack = Outlook::default();
    for blow in ai::blows(tables, battle, position) {
        let (outlook, is_attack) = (after(blow), matches!(blow, Blow::Attack(..)));
        if is_attack || outlook.rests_on_damage() {
            let (slot, name) = name_blow(tables, battle, blow);
            add_row(rows, Knockout { slot, name, replacement: outlook.replacements(tables) });
        }
        if is_attack {
            by_attack.merge(outlook);
        }
    }
    match last_move {
        None if !by_attack.is_empty() => by_attack,
        Some(id) if !position.is_players() => after(Blow::Attack(user_of(battle, id), None, id)),
        _ => {
            let fallen = ai::after_ko(tables, battle, position);
            Outlook::of_fainted(tables, &fallen, position, last_move)
        }
    }
}

/// In doubles, one row has both positions' answers to the same blow.
fn add_row(rows: &mut Vec<Knockout>, new: Knockout) {
    let place = |row: &Knockout| row.replacement.first().map(|one| one.position);
    let is_the_others = |row: &&mut Knockout| {
        (row.slot, &row.name) == (new.slot, &new.name) && place(row) != place(&new)
    };
    match rows.iter_mut().find(is_the_others) {
        Some(row) => row.replacement.extend(new.replacement),
        None => rows.push(new),
    }
}

/// Which of the player's Pokémon lands a KO that is said to be by this move.
fn user_of(battle: &Battle, id: Move) -> Position {
    let knows = |&at: &Position| battle.present(at).is_some_and(|it| it.moves.contains(&Some(id)));
    Position::PLAYERS.into_iter().find(knows).unwrap_or(Position::PlayerLeft)
}

fn name_blow(tables: &Tables, battle: &Battle, blow: Blow) -> (Option<u8>, String) {
    match blow {
        Blow::Attack(user, slot, id) => {
            let user = battle[user].filter(|_| battle.is_double());
            let whose = user.map(|user| format!("{}'s ", tables.species(user.species).name));
            (slot.map(|slot| slot.number()), whose.unwrap_or_default() + &tables.move_data(id).name)
        }
        Blow::OwnMove(id) => (None, format!("Its own {}", tables.move_data(id).name)),
        Blow::Other => (None, "End of turn".into()),
    }
}
