//! Certain bounds on the chance to win, from a graph of the fight that grows where it matters.
//!
//! A choice not yet looked into may be worth anything from 0 to 1. Each pass looks into those that
//! an optimist would come to make, as in Hansen and Zilberstein's LAO*.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::gen2::advice::attacks;
use crate::gen2::advice::states::{Blur, Edges, States, merged};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Choice, Ending, Fight, Question};

/// The most that a search keeps, in bytes.
pub const MEMORY_CAP: usize = 64 << 20;
/// With its share of the tables.
const NODE_SIZE: usize = size_of::<Fight>() + 256;
/// Adding up this many edges takes as long as listing one outcome.
const EDGES_PER_OUTCOME: usize = 150;
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
    /// The turns of the wins that make up `low`, each times its odds.
    pub turns: f64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0, turns: 0.0 };

    fn known(odds: f64) -> Self {
        Self { low: odds, high: odds, turns: 0.0 }
    }

    /// The better of two choices. Between equals, it is the quicker.
    fn or(self, other: Self) -> Self {
        let is_better = other.low > self.low + ROUNDING
            || other.low >= self.low - ROUNDING && other.turns < self.turns;
        Self { high: self.high.max(other.high), ..if is_better { other } else { self } }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "all but two states are fights")]
enum State {
    Lost,
    Won,
    Open(Fight),
}

struct Branch {
    choice: Choice,
    edges: Option<Edges>,
}

/// A state that has been looked into.
struct Node {
    state: u32,
    takes_a_turn: bool,
    branches: Vec<Branch>,
}

impl Node {
    fn value_of(&self, branch: &Branch, values: &[Bounds]) -> Bounds {
        let Some(edges) = &branch.edges else { return Bounds::UNKNOWN };
        let mut sum = Bounds::known(0.0);
        for &(state, odds) in edges {
            let Bounds { low, high, turns } = values[state as usize];
            (sum.low, sum.high, sum.turns) =
                (sum.low + odds * low, sum.high + odds * high, sum.turns + odds * turns);
        }
        sum.turns += if self.takes_a_turn { sum.low } else { 0.0 };
        sum
    }
}

pub struct Proof<'a> {
    tables: &'a Tables,
    blur: Blur,
    states: States<State>,
    /// The first is the start, with the branches of the rows.
    nodes: Vec<Node>,
    node_of: Vec<Option<u32>>,
    values: Vec<Bounds>,
    edges: usize,
    /// Bytes, other than those of the states.
    kept: usize,
    effort: usize,
    is_over: bool,
}

impl<'a> Proof<'a> {
    const LOST: u32 = 0;
    const WON: u32 = 1;

    pub fn new(tables: &'a Tables, fight: &Fight, rows: &[Choice]) -> Self {
        let mut states = States::new();
        let [_, _, state] =
            [State::Lost, State::Won, State::Open(*fight)].map(|state| states.number(&state));
        let branches = rows.iter().map(|&choice| Branch { choice, edges: None }).collect();
        Self {
            tables,
            blur: Blur::new(tables, fight),
            states,
            nodes: vec![Node { state, takes_a_turn: fight.question() == Question::Turn, branches }],
            node_of: vec![None, None, Some(0)],
            values: vec![Bounds::known(0.0), Bounds::known(1.0), Bounds::UNKNOWN],
            edges: 0,
            kept: 0,
            effort: 0,
            is_over: false,
        }
    }

    /// Looks at about so many more outcomes, and gives each row's bounds.
    pub fn deepen(&mut self, effort: usize, cancel: &AtomicBool) -> Vec<Bounds> {
        self.effort = effort;
        while !self.is_over && self.effort > 0 && !cancel.load(Ordering::Relaxed) {
            let tips = self.tips(cancel);
            self.is_over = tips.is_empty();
            let _ = tips
                .into_iter()
                .try_for_each(|(node, branch)| self.look_into(node, branch, cancel));
            self.evaluate(cancel);
        }
        let start = &self.nodes[0];
        let exact = |odds: f64| if odds > 1.0 - ROUNDING { 1.0 } else { odds };
        (start.branches.iter().map(|branch| start.value_of(branch, &self.values)))
            .map(|Bounds { low, high, turns }| Bounds { low: exact(low), high: exact(high), turns })
            .collect()
    }

    /// The branches to look into next, nearest first.
    fn tips(&mut self, cancel: &AtomicBool) -> Vec<(usize, usize)> {
        let (mut tips, mut seen) = (Vec::new(), vec![false; self.states.count()]);
        let mut queue: VecDeque<_> =
            (0..self.nodes[0].branches.len()).map(|row| (0, row)).collect();
        while let Some((node, branch)) =
            queue.pop_front().filter(|_| !cancel.load(Ordering::Relaxed))
        {
            let Some(edges) = &self.nodes[node].branches[branch].edges else {
                tips.push((node, branch));
                continue;
            };
            let is_open = |&state: &u32| {
                let Bounds { low, high, .. } = self.values[state as usize];
                !std::mem::replace(&mut seen[state as usize], true) && high - low > ROUNDING
            };
            let open: Vec<_> = edges.iter().map(|&(state, _)| state).filter(is_open).collect();
            for state in open {
                let node = self.node(state);
                queue.extend(self.promising(node).into_iter().map(|branch| (node, branch)));
            }
        }
        tips
    }

    /// The branch that an optimist takes. Once those looked into have all fallen short, it is any
    /// of the others.
    fn promising(&self, node: usize) -> Vec<usize> {
        let node = &self.nodes[node];
        let (known, new): (Vec<_>, Vec<_>) =
            (0..node.branches.len()).partition(|&index| node.branches[index].edges.is_some());
        let hope = |index: usize| {
            let value = node.value_of(&node.branches[index], &self.values);
            (index, value.high + 1e-9 * value.low)
        };
        match known.into_iter().rev().map(hope).max_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((_, hope)) if hope < 1.0 - ROUNDING && !new.is_empty() => new,
            Some((best, _)) => vec![best],
            None => new.into_iter().take(1).collect(),
        }
    }

    /// The state's node, made if need be with the strongest attack as its first branch.
    fn node(&mut self, state: u32) -> usize {
        self.node_of.resize(self.states.count(), None);
        if let (None, State::Open(fight)) = (self.node_of[state as usize], self.states.get(state)) {
            let strongest = attacks::strongest(self.tables, fight).map(Choice::Move);
            let mut branches: Vec<_> =
                fight.choices(self.tables).map(|choice| Branch { choice, edges: None }).collect();
            branches.sort_by_key(|branch| Some(branch.choice) != strongest);
            self.kept += size_of::<Branch>() * branches.capacity();
            self.effort = self.effort.saturating_sub(1);
            self.node_of[state as usize] = Some(self.nodes.len() as u32);
            self.nodes.push(Node {
                state,
                takes_a_turn: fight.question() == Question::Turn,
                branches,
            });
        }
        self.node_of[state as usize].map_or(0, |node| node as usize)
    }

    fn look_into(&mut self, node: usize, branch: usize, cancel: &AtomicBool) -> ControlFlow<()> {
        let State::Open(fight) = *self.states.get(self.nodes[node].state) else {
            return ControlFlow::Break(());
        };
        let mut edges = Vec::new();
        let choice = self.nodes[node].branches[branch].choice;
        let flow = fight.try_each_outcome(self.tables, choice, |next, odds| {
            edges.push((self.number(next.fight), odds));
            self.effort = self.effort.saturating_sub(1);
            // The rest of the cap is for the engine's own lists, and for the branches of new nodes.
            let size = self.states.count() * NODE_SIZE + self.kept + size_of_val(&*edges);
            self.is_over = size > MEMORY_CAP / 2;
            let must_stop = self.is_over || self.effort == 0 || cancel.load(Ordering::Relaxed);
            if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // Where the engine has no answer, the branch stays unknown and nothing more is tried.
        self.is_over |= flow.is_err();
        flow.unwrap_or(ControlFlow::Break(()))?;
        let edges = merged(&mut edges);
        self.edges += edges.len();
        self.kept += size_of_val(&*edges);
        self.nodes[node].branches[branch].edges = Some(edges);
        ControlFlow::Continue(())
    }

    fn number(&mut self, mut fight: Fight) -> u32 {
        match fight.question() {
            Question::Over(Ending::Won) => Self::WON,
            Question::Over(_) => Self::LOST,
            _ => {
                self.blur.apply(&mut fight);
                self.states.number(&State::Open(fight))
            }
        }
    }

    /// Works back from the horizon, beyond which nothing is known.
    fn evaluate(&mut self, cancel: &AtomicBool) {
        self.values.truncate(2);
        self.values.resize(self.states.count(), Bounds::UNKNOWN);
        let mut next = self.values.clone();
        for _ in 1..self.blur.horizon {
            for node in &self.nodes {
                let each = node.branches.iter().map(|branch| node.value_of(branch, &self.values));
                next[node.state as usize] = each.reduce(Bounds::or).unwrap_or(Bounds::UNKNOWN);
            }
            self.effort = self
                .effort
                .saturating_sub(1 + (self.edges + 8 * self.nodes.len()) / EDGES_PER_OUTCOME);
            std::mem::swap(&mut self.values, &mut next);
            if self.values == next || cancel.load(Ordering::Relaxed) {
                break;
            }
        }
    }
}
