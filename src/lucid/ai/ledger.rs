//! The scores and causes behind a turn's odds, kept as they are worked out.

use super::judge::Note;
use crate::gen9::naming::Deed;

/// A position of the enemy's, and something that it can do.
pub type Key = (usize, Deed);

#[derive(Debug, Default)]
pub struct Ledger {
    entries: Vec<(Key, Entry)>,
}

#[derive(Debug, Default)]
pub struct Entry {
    /// The least and the most, on any reading.
    pub score: Option<[i16; 2]>,
    pub causes: Vec<Cause>,
}

#[derive(Debug)]
pub struct Cause {
    pub note: Note,
    /// The position of the foe, for a move that is scored against each but aims at neither.
    pub against: Option<usize>,
    pub odds: f64,
}

impl Ledger {
    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.entries.iter().find(|(own, _)| *own == key).map(|(_, entry)| entry)
    }

    pub fn entry(&mut self, key: Key) -> &mut Entry {
        let index = self.entries.iter().position(|(own, _)| *own == key).unwrap_or_else(|| {
            self.entries.push((key, Entry::default()));
            self.entries.len() - 1
        });
        &mut self.entries[index].1
    }
}

impl Entry {
    pub fn widen(&mut self, score: i16) {
        let [low, high] = self.score.unwrap_or([score; 2]);
        self.score = Some([low.min(score), high.max(score)]);
    }

    pub fn record(&mut self, note: Note, against: Option<usize>, odds: f64) {
        match self.causes.iter_mut().find(|cause| (cause.note, cause.against) == (note, against)) {
            Some(cause) => cause.odds += odds,
            None => self.causes.push(Cause { note, against, odds }),
        }
    }
}
