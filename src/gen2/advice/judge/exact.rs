//! Follows every line of a fight, a turn at a time.

use std::ops::ControlFlow;

use super::tally::Tally;
use crate::gen2::advice::playout::{Verdict, each_end_of_turn};
use crate::gen2::advice::states::{Blur, Edges, States, merged};
use crate::gen2::advice::{Place, Plan};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Events, Fight, Question};

/// How many outcomes are worth looking at: about as long as sampling would take.
pub const EFFORT: usize = 500_000;
const MOST_STATES: usize = 30_000;
/// A line this unlikely isn't followed.
const NEGLIGIBLE: f64 = 1e-13;
/// The most that may be left unsettled in a figure that is called exact.
const TOLERANCE: f64 = 1e-6;

type State = (Fight, Place, Option<Verdict>);

/// The exact tally, unless that takes more than is left of the `effort`.
pub fn tally(tables: &Tables, fight: &Fight, plan: &Plan, effort: &mut usize) -> Option<Tally> {
    let mut lines =
        Lines { tables, plan, blur: Blur::new(tables, fight), states: States::new(), effort };
    let (mut tally, mut known) = (Tally::default(), Vec::<Option<Edges>>::new());
    let mut going = vec![(lines.states.number(&(*fight, Place::new(fight), None)), 1.0)];
    for turn in 1..=lines.blur.horizon {
        let mut next = Vec::new();
        for (state, odds) in going.drain(..) {
            known.resize(lines.states.count(), None);
            let edges = match &mut known[state as usize] {
                Some(edges) => edges,
                unknown => unknown.insert(lines.edges(state)?),
            };
            next.resize(lines.states.count(), 0.0);
            edges.iter().for_each(|&(to, share)| next[to as usize] += odds * share);
        }
        for (state, odds) in (0..).zip(next).filter(|&(_, odds)| odds > 0.0) {
            match lines.states.get(state) {
                (end, place, Some(verdict)) => {
                    tally.add(&fight.pack, (end, place, *verdict), turn, odds)
                }
                _ if odds < NEGLIGIBLE => tally.unsettled += odds,
                _ => going.push((state, odds)),
            }
        }
    }
    tally.unsettled += going.iter().map(|(_, odds)| odds).sum::<f64>();
    (tally.unsettled < TOLERANCE).then_some(tally)
}

struct Lines<'a> {
    tables: &'a Tables,
    plan: &'a Plan,
    blur: Blur,
    states: States<State>,
    effort: &'a mut usize,
}

impl Lines<'_> {
    /// Where the plan's next turn leads.
    fn edges(&mut self, state: u32) -> Option<Edges> {
        let (fight, mut place, _) = *self.states.get(state);
        let choice = self.plan.choose(self.tables, Question::Turn, &fight, &mut place)?;
        let mut edges = Vec::new();
        let mut add = |next: &Fight, place: &Place, events: Events, odds| {
            let mut state = (*next, *place, Verdict::of(next, events.player_fainted));
            self.blur.apply(&mut state.0);
            edges.push((self.states.number(&state), odds));
            *self.effort = self.effort.saturating_sub(1);
            let is_too_much = *self.effort == 0 || self.states.count() > MOST_STATES;
            if is_too_much { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let flow =
            each_end_of_turn(self.tables, self.plan, &fight, place, choice, &mut add).ok()?;
        flow.is_continue().then(|| merged(&mut edges))
    }
}
