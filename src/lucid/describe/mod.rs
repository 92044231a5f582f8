//! Names the model's answers, as a [`Prediction`].

mod actions;
mod bench;

use super::ai::{Mind, NEVER, UNMODELLED, lays_a_hazard};
use super::memory::Memory;
use crate::game::Game;
use crate::gen9;
use crate::gen9::battle::{Battle, Team, Weather};
use crate::gen9::data::{Ability, Move};
use crate::prediction::{Caveat, Prediction};

pub fn predict(battle: &Battle, memory: &Memory) -> Prediction {
    let mind = Mind::new(battle, memory);
    let mut prediction = gen9::describe::battle(Game::Lucid, battle);
    let mut open = bench::describe(&mind, &mut prediction);
    prediction.caveats.extend(unknowns(battle));

    if !mind.awaits_a_replacement() && battle.fighters(Team::Enemy).next().is_some() {
        let (choices, questions) = actions::describe(&mind);
        prediction.actions = Some(choices);
        prediction.caveats.extend(limits(battle));
        open.retain(|question| !questions.contains(question));
        open.splice(..0, questions);
    }
    prediction.caveats.extend(open.into_iter().map(|question| Caveat::Open(question.into())));
    prediction
}

/// What both the moves and the replacement had to do without.
fn unknowns(battle: &Battle) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    for who in gen9::gaps::weighed(battle) {
        let name = &who.species.name;
        if matches!(who.ability, Ability::LeafRush | Ability::MysticCharm) {
            let text = format!("{name}'s {}: what it does is not published", who.ability.name());
            caveats.push(Caveat::Unmodelled(text.into()));
        }
        if who.moves.iter().any(|data| data.id == Move::BeatUp && !who.has_given_damage(&data.name))
        {
            let text = format!(
                "{name}'s Beat Up: the AI counts a hit for every member, even a fainted one, at a \
                 power that is not published. It is taken to see the real damage, unless you give one"
            );
            caveats.push(Caveat::Unmodelled(text.into()));
        }
        if who.moves.is_empty() {
            let text = format!("{name} was given no moves, so the AI sees no danger in it");
            caveats.push(Caveat::Condition(text.into()));
        }
    }
    caveats.extend(lost_weather(battle));
    caveats
}

/// A note if it is clear, though a Pokémon that has been out would have set a lasting weather.
fn lost_weather(battle: &Battle) -> Option<Caveat> {
    let (_, setter) = battle.enemy.party.iter().enumerate().find(|&(slot, one)| {
        let is_out = battle.enemy.active.contains(&slot);
        let has_been_out = one.hp == 0 || if is_out { !one.history.first_turn } else { slot == 0 };
        has_been_out && Weather::of_ability(one.ability).is_some_and(|weather| !weather.is_primal())
    })?;
    let (name, ability) = (&setter.species.name, setter.ability.name());
    let text = format!("there is taken to be no weather, though that of {name}'s {ability} lasts");
    battle.field.weather.is_none().then(|| Caveat::Condition(text.into()))
}

/// What the odds of the moves leave out, or had to do without.
fn limits(battle: &Battle) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    let mut enemies = battle.fighters(Team::Enemy);
    for who in enemies.clone() {
        let name = &who.species.name;
        for data in who.moves.iter().filter(|data| UNMODELLED.contains(&data.id)) {
            let text = format!("{name}'s {}: the AI's own rule for it is left out", data.name);
            caveats.push(Caveat::Unmodelled(text.into()));
        }
    }
    if battle.player.party.len() == battle.player.active.len()
        && battle.enemy.bench().count() >= 3
        && enemies.any(|enemy| enemy.moves.iter().any(|data| lays_a_hazard(data.id)))
    {
        let text = "you were given no bench, and it lays hazards only if you have three there";
        caveats.push(Caveat::Condition(text.into()));
    }
    caveats
}

/// Such as "2 hits".
fn hits(count: u32) -> String {
    match count {
        NEVER => "no damage".into(),
        1 => "1 hit".into(),
        _ => format!("{count} hits"),
    }
}
