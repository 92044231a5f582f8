//! A plan at work: a whole turn in every way, or a whole fight by one roll.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::{Place, Plan};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Cause, Choice, Ending, Events, Fight, Question, Unplayable};

/// How a fight turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Won,
    /// With what felled the last Pokémon.
    Lost(Option<Cause>),
    PlayerFled,
    EnemyFled,
    /// It was still going at the limit of turns.
    Endless,
    /// The game itself would hang.
    Stuck,
    /// It came to an [`Unplayable::BeatUpOverruns`].
    Unknown,
}

impl Verdict {
    /// Unless the fight goes on.
    pub fn of(fight: &Fight, last_fall: Option<Cause>) -> Option<Self> {
        let Question::Over(ending) = fight.question() else { return None };
        Some(match ending {
            Ending::Won => Self::Won,
            Ending::Lost => Self::Lost(last_fall),
            Ending::PlayerFled => Self::PlayerFled,
            Ending::EnemyFled => Self::EnemyFled,
        })
    }
}

/// A fight that is played by a plan.
#[derive(Clone, Copy)]
pub struct Playout {
    pub fight: Fight,
    pub place: Place,
    pub turns: u16,
}

impl Playout {
    /// A fight that lasts longer than this counts as not won.
    pub const LONGEST: u16 = 500;

    pub fn new(fight: &Fight) -> Self {
        Self { fight: *fight, place: Place::new(fight), turns: 0 }
    }

    /// Plays on to the end, beginning with `first` if there is one.
    pub fn finish(
        &mut self,
        tables: &Tables,
        plan: &Plan,
        mut first: Option<Choice>,
        rng: &mut Rng,
    ) -> Verdict {
        if let Some(choice) = first {
            plan.credit(tables, &self.fight, choice, &mut self.place);
        }
        loop {
            let question = self.fight.question();
            if question == Question::Turn {
                if self.turns == Self::LONGEST {
                    return Verdict::Endless;
                }
                self.turns += 1;
            }
            let choice = first
                .take()
                .or_else(|| plan.choose(tables, question, &self.fight, &mut self.place));
            let events = match choice.map(|choice| self.fight.play(tables, choice, rng)) {
                Some(Ok(events)) => events,
                Some(Err(Unplayable::BeatUpOverruns)) => return Verdict::Unknown,
                Some(Err(_)) | None => return Verdict::Stuck,
            };
            if let Some(verdict) = Verdict::of(&self.fight, events.player_fainted) {
                return verdict;
            }
        }
    }
}

/// Shows `visit` each way that a turn can end. The plan answers what is asked on the way.
pub fn each_end_of_turn(
    tables: &Tables,
    plan: &Plan,
    fight: &Fight,
    place: Place,
    choice: Choice,
    visit: &mut dyn FnMut(&Fight, &Place, Events, f64) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Unplayable> {
    let mut failure = None;
    let flow = fight.try_each_outcome(tables, choice, |next, odds| {
        let question = next.fight.question();
        if matches!(question, Question::Turn | Question::Over(_)) {
            return visit(&next.fight, &place, next.events, odds);
        }
        let mut place = place;
        let answer = plan.choose(tables, question, &next.fight, &mut place);
        let mut after = |fight: &Fight, place: &Place, later, share: f64| {
            visit(fight, place, both(next.events, later), odds * share)
        };
        each_end_of_turn(
            tables,
            plan,
            &next.fight,
            place,
            answer.unwrap_or(Choice::Continue),
            &mut after,
        )
        .unwrap_or_else(|error| {
            failure = Some(error);
            ControlFlow::Break(())
        })
    })?;
    failure.map_or(Ok(flow), Err)
}

/// One of the ways that [`each_end_of_turn`] shows with no plan.
pub fn roll_turn(
    tables: &Tables,
    fight: &Fight,
    choice: Choice,
    rng: &mut Rng,
) -> Result<Events, Unplayable> {
    let (mut fight, mut place) = (*fight, Place::new(fight));
    let mut events = fight.play(tables, choice, rng)?;
    while !matches!(fight.question(), Question::Turn | Question::Over(_)) {
        let answer = Plan::NONE.choose(tables, fight.question(), &fight, &mut place);
        events = both(events, fight.play(tables, answer.unwrap_or(Choice::Continue), rng)?);
    }
    Ok(events)
}

fn both(earlier: Events, later: Events) -> Events {
    Events {
        player_fainted: later.player_fainted.or(earlier.player_fainted),
        enemy_fainted: later.enemy_fainted.or(earlier.enemy_fainted),
        player_status: later.player_status.or(earlier.player_status),
        player_confused: later.player_confused || earlier.player_confused,
    }
}

/// The dice of the playout with this number.
pub fn dice(number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(number).u64(..))
}
