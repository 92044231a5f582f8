//! Tables are never freed, and a recording repeats a modified ROM's at every reconnection.

use std::sync::{Mutex, PoisonError};

/// Keeps one copy of each, for the life of the program.
pub struct Shelf<T: 'static>(Mutex<Vec<&'static T>>);

impl<T> Shelf<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn find_or_keep(
        &self,
        is_it: impl Fn(&T) -> bool,
        make: impl FnOnce() -> Option<T>,
    ) -> Option<&'static T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = kept.iter().find(|one| is_it(one)) {
            return Some(found);
        }
        kept.push(Box::leak(Box::new(make()?)));
        kept.last().copied()
    }
}
