//! Collects a session's entries, and marks where play went unseen between two turns.

use super::Entry;

/// The entries not yet taken.
#[derive(Debug, Default)]
pub struct Journal {
    entries: Vec<Entry>,
    run: Run,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Run {
    /// There has been no turn since the start or the last gap, so there is nothing to break.
    #[default]
    NotBegun,
    Unbroken,
    Broken,
}

impl Journal {
    /// Adds an entry.
    pub fn push(&mut self, entry: Entry) {
        match entry {
            Entry::Turn { .. } => {
                self.entries.extend((self.run == Run::Broken).then_some(Entry::Gap));
                self.run = Run::Unbroken;
            }
            Entry::Gap => self.run = Run::NotBegun,
            _ => {}
        }
        self.entries.push(entry);
    }

    /// Notes that turns may have gone unseen. That is a gap only if another turn follows.
    pub fn lose_sight(&mut self) {
        if self.run == Run::Unbroken {
            self.run = Run::Broken;
        }
    }

    /// Hands over the entries.
    pub fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }
}
