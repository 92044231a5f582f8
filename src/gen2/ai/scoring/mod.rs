//! A trainer's choice of move. Every move starts at 20, each layer of the trainer's class
//! nudges the scores, and the lowest wins.

mod basic;
mod judge;
mod layers;
mod pace;
mod rolls;
mod smart;
mod tally;

use std::cell::Cell;

use self::judge::{Candidate, Judge, Notes};
use self::rolls::{Fall, Rolls};
use self::tally::{Changes, Tally};
use super::scene::Scene;
use super::{Action, Explanation, Reason, Unpredictable};
use crate::dice::every_outcome;
use crate::gen2::damage::psywave_limit;
use crate::gen2::data::{Effect, Layers};
use crate::odds::{Forecast, Odds};
use crate::slots::MoveSlot;

/// pokecrystal `AIChooseMove`, for an enemy with at least one move.
pub fn choose_move(
    scene: &Scene,
    class: Layers,
    explanation: Option<&mut Explanation>,
) -> Result<Forecast<MoveSlot>, Unpredictable> {
    check_that_the_game_survives(scene, class)?;
    let mut scoring = Scoring {
        scene,
        tally: Tally::new(),
        rolls: Rolls::new(),
        clock: 0,
        junk_type: Cell::new(false),
        explanation,
    };

    scoring.each_move("Unusable", true, layers::unusable);
    scoring.each_move("Basic", class.contains(Layers::BASIC), basic::basic);
    scoring.each_move("Setup", class.contains(Layers::SETUP), layers::setup);
    scoring.each_move("Types", class.contains(Layers::TYPES), layers::types);
    scoring.each_move("Offensive", class.contains(Layers::OFFENSIVE), layers::offensive);
    scoring.each_move("Smart", class.contains(Layers::SMART), smart::smart);
    scoring.all_moves("Opportunist", class.contains(Layers::OPPORTUNIST), layers::opportunist);
    scoring.all_moves("Aggressive", class.contains(Layers::AGGRESSIVE), layers::aggressive);
    scoring.all_moves("Cautious", class.contains(Layers::CAUTIOUS), layers::cautious);
    scoring.each_move("Status", class.contains(Layers::STATUS), layers::status);
    scoring.each_move("Risky", class.contains(Layers::RISKY), layers::risky);

    if let Some(explanation) = scoring.explanation {
        explanation.scores = Some(scoring.tally.ranges());
    }
    let count = scene.enemy.moves.iter().count();
    let textbook = scoring.tally.ties(count);
    Ok(tally::winners(&scoring.rolls.skewed_ties(count).unwrap_or(textbook), &textbook))
}

fn check_that_the_game_survives(scene: &Scene, class: Layers) -> Result<(), Unpredictable> {
    let enemy = scene.enemy;
    if enemy.disabled_move.is_some_and(|id| enemy.moves.find(id).is_none()) {
        Err(Unpredictable::UnknownDisabledMove)
    } else if psywave_limit(enemy.level) == 0
        && class.intersects(Layers::AGGRESSIVE | Layers::RISKY)
        && scene.enemy_knows(Effect::Psywave)
    {
        Err(Unpredictable::PsywaveHangs)
    } else {
        Ok(())
    }
}

struct Scoring<'a> {
    scene: &'a Scene<'a>,
    tally: Tally,
    rolls: Rolls,
    /// How long the game has taken so far, by the slowest way through each rule.
    clock: u32,
    /// See [`Judge::load_junk_type`].
    junk_type: Cell<bool>,
    explanation: Option<&'a mut Explanation>,
}

impl Scoring<'_> {
    /// Applies a layer that judges each move by itself, with rolls of its own.
    fn each_move(&mut self, layer: &'static str, in_use: bool, rule: impl Fn(&mut Judge)) {
        self.clock += pace::LAYER;
        for this in Candidate::all(self.scene).filter(|_| in_use) {
            self.clock += pace::look_up(this.id);
            self.apply(layer, this, &rule);
        }
    }

    /// Applies a layer in which one roll can bear on several moves.
    fn all_moves(&mut self, layer: &'static str, in_use: bool, rule: impl Fn(&mut Judge)) {
        self.clock += pace::LAYER;
        if let Some(first) = Candidate::all(self.scene).next().filter(|_| in_use) {
            self.apply(layer, first, &rule);
        }
    }

    /// Runs a rule for every fall of its dice. The odds and the explanation come from the same runs.
    fn apply(&mut self, layer: &'static str, this: Candidate, rule: &impl Fn(&mut Judge)) {
        let (mut outcomes, number, start) = (Odds::new(), self.rolls.next_rule(), self.clock);
        every_outcome(|dice| {
            let mut notes = Notes::starting_at(start);
            rule(&mut Judge::new(self.scene, this, dice, &mut notes, &self.junk_type));
            let mut changes = Changes::NONE;
            for nudge in &notes.nudges {
                changes = changes.plus(Changes::one(nudge.slot, nudge.change));
                if let Some(explanation) = &mut self.explanation {
                    explanation.note(Reason {
                        action: Action::Move(nudge.slot),
                        layer: Some(layer),
                        change: Some(nudge.change),
                        odds: dice.odds(),
                        why: nudge.why,
                    });
                }
            }
            outcomes.add(changes, dice.odds());
            let Notes { clock, draws, skew, .. } = notes;
            self.clock = self.clock.max(clock);
            self.rolls.add(number, Fall { changes, draws, odds: dice.odds(), skew });
        });
        self.tally.add(this.slot, &outcomes);
    }
}
