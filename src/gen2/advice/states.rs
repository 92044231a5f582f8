//! Numbers the states of a fight, so that those with the same future are worked out once.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::gen2::battle::{Pokemon, Pp, Who};
use crate::gen2::data::{Effect, Tables};
use crate::gen2::fight::{Fight, Remedy};

/// The states that can follow one, by number, with their odds.
pub type Edges = Box<[(u32, f64)]>;

/// Each state once, numbered from 0.
pub struct States<T> {
    all: Vec<Rc<T>>,
    numbers: FxHashMap<Rc<T>, u32>,
}

impl<T: Copy + Eq + Hash> States<T> {
    pub fn new() -> Self {
        Self { all: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn number(&mut self, state: &T) -> u32 {
        self.numbers.get(state).copied().unwrap_or_else(|| {
            let (state, number) = (Rc::new(*state), self.all.len() as u32);
            self.all.push(state.clone());
            self.numbers.insert(state, number);
            number
        })
    }

    pub fn get(&self, number: u32) -> &T {
        &self.all[number as usize]
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}

/// Sums the odds of each state.
pub fn merged(edges: &mut [(u32, f64)]) -> Edges {
    edges.sort_by_key(|&(state, _)| state);
    let runs = edges.chunk_by(|one, other| one.0 == other.0);
    runs.map(|run| (run[0].0, run.iter().map(|&(_, odds)| odds).sum())).collect()
}

/// Forgets what can't matter within [`Self::horizon`] turns of a fight's start.
///
/// PP would keep every turn's states apart from the last's. So a move with plenty is held at its
/// starting PP, and nothing is claimed about any turn in which it could have run out.
pub struct Blur {
    start: Fight,
    holds_pp: bool,
    /// How many turns can be played before what was forgotten could matter.
    pub horizon: u16,
}

impl Blur {
    const PLENTY: u8 = 15;
    const FURTHEST: u16 = 100;

    pub fn new(tables: &Tables, start: &Fight) -> Self {
        use Effect::{Metronome, Mimic, Sketch, Spite, Transform};
        let sides = [&start.battle.player, &start.battle.enemy];
        let everyone = || {
            sides
                .into_iter()
                .flat_map(|side| side.party.iter().map(|(_, one)| one).chain([&side.active]))
        };
        let meddles = |id| {
            matches!(tables.move_data(id).effect, Spite | Metronome | Mimic | Sketch | Transform)
        };

        let holds_pp = !everyone().any(|one| one.moves.iter().any(meddles))
            && !start.pack.has(Remedy::restores_pp);
        let held = everyone()
            .flat_map(|one| one.pp.map(Pp::left))
            .filter(|&left| holds_pp && left >= Self::PLENTY);
        let horizon = held.min().map_or(Self::FURTHEST, |least| u16::from(least) - 1);
        Self { start: *start, holds_pp, horizon }
    }

    pub fn apply(&self, fight: &mut Fight) {
        for who in Who::BOTH {
            let (side, start) = (fight.battle.side_mut(who), &self.start.battle.side(who).party);
            // The AI only asks whether a Pokémon has moved at all.
            side.counts.turns = side.counts.turns.min(1);
            self.hold_pp(&mut side.active, start.get(side.party.active));
            for (member, start) in side.party.members.iter_mut().zip(&start.members) {
                let Some(member) = member else { break };
                self.hold_pp(member, start.as_ref());
                if who == Who::Enemy && member.hp.is_zero() {
                    (member.pp, member.item) = ([Pp(0); 4], None);
                }
            }
        }
    }

    fn hold_pp(&self, now: &mut Pokemon, start: Option<&Pokemon>) {
        let Some(start) = start.filter(|_| self.holds_pp) else { return };
        for index in 0..now.pp.len() {
            let (is_same, at_first) = (now.moves.0[index] == start.moves.0[index], start.pp[index]);
            let used = at_first.left().checked_sub(now.pp[index].left());
            if is_same && at_first.left() >= Self::PLENTY && used == Some(1) {
                now.pp[index] = at_first;
            }
        }
    }
}
