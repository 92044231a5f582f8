//! Who comes in after a KO, over every reading.

use super::hits;
use crate::dice::every_outcome;
use crate::gen9::battle::{Fighter, Team};
use crate::gen9::naming::{self, number};
use crate::gen9::readings::{Question, Readings, every_reading};
use crate::lucid::ai::{self, Matchup, Mind};
use crate::lucid::questions;
use crate::odds::Odds;
use crate::prediction::{Candidate, Figure, Prediction, Replacement};

/// Fills in the replacement and the candidates, and gives the questions that bear on them.
pub fn describe(mind: &Mind, prediction: &mut Prediction) -> Vec<Question> {
    let side = &mind.battle.enemy;
    let options: Vec<_> =
        (0..side.active.len()).flat_map(|at| side.bench().map(move |slot| (at, slot))).collect();
    let survey = every_reading(|readings| {
        let odds = replacements(mind, readings, &mut prediction.candidates);
        options.iter().map(|&(position, slot)| [odds[position].of(slot); 2]).collect()
    });
    prediction.candidates.sort_by_key(|candidate| (candidate.position, candidate.slot));

    let replacement = |((position, slot), [low, high]): ((usize, usize), [f64; 2])| {
        (high > 0.0).then(|| Replacement {
            slot: number(slot),
            name: side.party[slot].species.name.to_string(),
            position: mind.battle.doubles.then_some(number(position)),
            figure: Figure::between(low, high),
            why: "the first with the highest score".into(),
        })
    };
    prediction.replacement =
        options.into_iter().zip(survey.bounds).filter_map(replacement).collect();
    survey.open
}

/// The odds of each slot for each position, on one reading.
fn replacements(
    mind: &Mind,
    readings: &mut Readings,
    candidates: &mut Vec<Candidate>,
) -> [Odds<usize>; 2] {
    let mut odds = [Odds::new(), Odds::new()];
    let awaits_one = mind.awaits_a_replacement();
    let places = mind.battle.positions(Team::Enemy).filter(|place| !awaits_one || place.hp == 0);
    every_outcome(|dice| {
        let (mut sent, mut taken) = ([None; 2], None);
        for place in places.clone() {
            let mut foes: Vec<_> = place.foes().collect();
            foes.sort_by_key(|foe| foe.position() != place.position());
            let foe = foes[readings.pick(questions::REFERENCE_FOE, [0, foes.len() - 1])];

            let mut bench = mind.weigh_bench([place.position(), foe.position()], dice, readings);
            bench.retain(|one| Some(one.slot) != taken);
            bench.iter().for_each(|&one| list(candidates, place, foe, one));
            sent[place.position()] = ai::best(&bench, |one| Some(one.after_a_ko()));
            taken = sent[0].filter(|_| place.hp == 0);
        }
        for (odds, slot) in odds.iter_mut().zip(sent) {
            slot.into_iter().for_each(|slot| odds.add(slot, dice.odds()));
        }
    });
    odds
}

/// Lists a candidate, or widens its score if it is there already.
fn list(candidates: &mut Vec<Candidate>, place: Fighter, foe: Fighter, matchup: Matchup) {
    let (doubles, score) = (place.battle().doubles, matchup.after_a_ko());
    let pace = if matchup.is_faster { "faster" } else { "slower" };
    let (own, yours) = (hits(matchup.hits_to_win), hits(matchup.hits_to_lose));
    let new = Candidate {
        slot: number(matchup.slot),
        name: place.side().party[matchup.slot].species.name.to_string(),
        position: naming::position(place),
        against: doubles.then(|| foe.species.name.to_string()),
        score: [score; 2],
        why: format!("{pace}; its best move: {own}; yours: {yours}").into(),
    };
    let is_it = |old: &&mut Candidate| {
        (old.slot, old.position, &old.against) == (new.slot, new.position, &new.against)
    };
    match candidates.iter_mut().find(is_it) {
        Some(old) => old.score = [old.score[0].min(score), old.score[1].max(score)],
        None => candidates.push(new),
    }
}
