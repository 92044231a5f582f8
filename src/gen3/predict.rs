//! From a scenario, or a copy of RAM, to a prediction.

use super::ai::{self, Vacancy};
use super::battle::{Battle, Battler, Position};
use super::data::{Move, Tables, Version};
use super::edition::Edition;
use super::ram::ReadError;
use super::{describe, scenario};
use crate::game::{Basis, Game};
use crate::prediction::{Caveat, Prediction, TrainerListing};
use crate::scenario::{Error, Result, Scenario};
use crate::source::AdvanceRam;

const GUESSED_STATS: &str = "Stats that were left out are those of IVs of 15, no EVs and a neutral nature, \
    and the damage estimate uses them.";
const KEPT_ITEM: &str = "This counts the fainted Pokémon's item and ability, as typed. In play the game \
    has cleared both by now, which changes the answer: leave them out, or give it some HP.";
const LEVEL_UP_DUE: &str =
    "The KO's experience may be yet to come, and a level-up from it changes the answer.";

/// Predicts a typed battle of a retail game.
pub fn predict(game: Game, typed: &Scenario) -> Result<Prediction> {
    let edition = Edition::retail(game, Basis::Retail);
    predict_on(
        edition.ok_or_else(|| Error::new(format_args!("{game} is not a Gen 3 game")))?,
        typed,
    )
}

/// Predicts a typed battle by any ROM's tables.
pub fn predict_on(edition: Edition, typed: &Scenario) -> Result<Prediction> {
    let tables = edition.tables;
    let scenario::Typed { battle: as_typed, last_move, guessed_stats, assumptions } =
        typed.read(|top| scenario::read(tables, top))?;

    let in_play = for_the_fainted(&as_typed, |battle, at| ai::after_fainting(tables, battle, at));
    let mut battle = in_play;
    for (now, typed) in battle.field.iter_mut().flatten().zip(as_typed.field.iter().flatten()) {
        *now = Battler { item: typed.item, ability: typed.ability, ..*now };
    }
    let mut prediction = describe::predict(edition, &battle, last_move);

    let is_guess = guessed_stats && describe::uses_stats(tables, &battle, last_move);
    let differs = !agree(tables, [&battle, &in_play], last_move);
    let fixed = [(is_guess, GUESSED_STATS), (differs, KEPT_ITEM)].into_iter().filter(|(it, _)| *it);
    let texts = fixed.map(|(_, text)| text.into()).chain(assumptions.into_iter().map(Into::into));
    prediction.caveats.extend(texts.map(Caveat::Condition));
    Ok(prediction)
}

/// The battle in RAM. If one of the AI's Pokémon has fainted, it is as the choice of a replacement
/// will find it, and there may be a last move.
pub fn read(
    edition: Edition,
    ram: &AdvanceRam,
) -> std::result::Result<(Battle, Option<Move>), ReadError> {
    let (tables, seen) = (edition.tables, edition.map().battle(ram)?);
    let last_move = down(&seen).next().and(edition.map().last_move(ram));
    Ok((for_the_fainted(&seen, |battle, at| ai::after_fainting(tables, battle, at)), last_move))
}

/// Predicts the battle in RAM, at whatever point it has reached.
pub fn predict_ram(
    edition: Edition,
    ram: &AdvanceRam,
) -> std::result::Result<Prediction, ReadError> {
    let (tables, map, (battle, last_move)) = (edition.tables, edition.map(), read(edition, ram)?);
    let mut prediction = describe::predict(edition, &battle, last_move);
    let Some(position) = down(&battle).next() else { return Ok(prediction) };

    let seen = map.battle(ram)?;
    let picked = map.signals(ram).and_then(|signals| signals.picked[position as usize]);
    // The game takes the ability away once it has given the experience.
    let is_pending = seen[position].is_some_and(|fainted| fainted.ability.is_some());
    let levelled = for_the_fainted(&seen, |battle, at| ai::after_ko(tables, battle, at));
    if let Some(slot) = picked {
        let name = describe::name_pick(tables, &battle, position, slot).name;
        prediction.caveats.push(Caveat::Condition(format!("It has already picked {name}.").into()));
    } else if is_pending && !agree(tables, [&battle, &levelled], last_move) {
        prediction.caveats.push(Caveat::Condition(LEVEL_UP_DUE.into()));
    }
    Ok(prediction)
}

/// The trainers whom a game's scenarios can name.
pub fn trainers(game: Game) -> Vec<TrainerListing> {
    Version::of(game).map(Tables::of).map(scenario::listings).unwrap_or_default()
}

fn down(battle: &Battle) -> impl Iterator<Item = Position> {
    battle.ai_positions().filter(|&position| battle.is_down(position))
}

fn for_the_fainted(battle: &Battle, step: impl Fn(&Battle, Position) -> Battle) -> Battle {
    down(battle).fold(*battle, |battle, position| step(&battle, position))
}

/// Whether two readings of a battle give the same replacements.
fn agree(tables: &Tables, [one, other]: [&Battle; 2], last_move: Option<Move>) -> bool {
    down(one).all(|position| {
        let odds = |battle: &Battle| Vacancy { battle: *battle, position, last_move }.odds(tables);
        odds(one) == odds(other)
    })
}
