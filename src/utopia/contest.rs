//! From the scores of each move and target to the least and most that a choice can be picked.

use smallvec::SmallVec;

use super::questions::TIES;
use crate::gen9::readings::{Bounds, Question, Readings};
use crate::gen9::scoring::{chance_to_win, range};
use crate::odds::Odds;
use crate::prediction::Target;

/// One move at one target.
pub struct Entry {
    pub slot: usize,
    pub target: Option<Target>,
    pub odds: Odds<i16>,
    /// See [`Score::slack`](super::judge::Score::slack).
    pub slack: Option<(Question, [i16; 2])>,
}

impl Entry {
    fn slack(&self) -> [i16; 2] {
        self.slack.map_or([0; 2], |(_, slack)| slack)
    }

    /// The least and the most that it can score.
    pub fn range(&self) -> [i16; 2] {
        let ([low, high], [less, more]) = (range(&self.odds), self.slack());
        [low + less, high + more]
    }

    /// Whether the rules can't tell them apart, so that whatever the slack is, it treats both alike.
    fn is_twin_of(&self, other: &Self) -> bool {
        self.slot == other.slot && self.odds == other.odds && self.slack == other.slack
    }
}

/// The entries that can win, each with its index among them all.
pub struct Contest<'a>(SmallVec<[(usize, &'a Entry); 12]>);

impl<'a> Contest<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let to_beat = entries.iter().map(|entry| entry.range()[0]).max().unwrap_or(0);
        Self(entries.iter().enumerate().filter(|(_, entry)| entry.range()[1] >= to_beat).collect())
    }

    /// The chance that the winner is one of the entries whose index `is_chosen`.
    pub fn bounds(&self, is_chosen: impl Fn(usize) -> bool, readings: &mut Readings) -> Bounds {
        let chosen = || self.0.iter().enumerate().filter(|(_, (index, _))| is_chosen(*index));
        match chosen().count() {
            0 => return [0.0; 2],
            all if all == self.0.len() => return [1.0; 2],
            _ => {}
        }
        // They fare worst at the bottom of their slack with their rivals at the top, and best the
        // other way round.
        let chances = [0, 1].map(|end| {
            let shift = |&(_, entry): &(_, &Entry)| {
                let is_with_them = chosen().any(|(_, (_, own))| own.is_twin_of(entry));
                entry.slack()[if is_with_them { end } else { 1 - end }]
            };
            let shifts: SmallVec<[i16; 12]> = self.0.iter().map(shift).collect();
            [Self::by_pairs, Self::by_target_first]
                .map(|draw| chosen().map(|(at, _)| draw(self, at, &shifts)).sum::<f64>())
        });
        let differ = |one: f64, other: f64| (one - other).abs() > 1e-12;
        let [worst, best] = chances;
        if chances.iter().any(|&[pairs, target_first]| differ(pairs, target_first)) {
            readings.leave_open(TIES);
        }
        if differ(worst[0], best[0]) {
            let questions = self.0.iter().filter_map(|(_, entry)| entry.slack);
            questions.for_each(|(question, _)| readings.leave_open(question));
        }
        [worst[0].min(worst[1]), best[0].max(best[1])]
    }

    /// Each tied move and target is as likely as any other.
    fn by_pairs(&self, at: usize, shifts: &[i16]) -> f64 {
        chance_to_win(&self.0[at].1.odds, self.rivals(at, shifts, |_| true))
    }

    /// Each target gets its best move, and then each tied target is as likely as any other.
    fn by_target_first(&self, at: usize, shifts: &[i16]) -> f64 {
        let own = self.0[at].1;
        let targets = [None, Some(Target::Ally), Some(Target::Player(1)), Some(Target::Player(2))];
        let best_at = |target| {
            let mut rivals =
                self.rivals(at, shifts, move |entry| entry.target == target).peekable();
            rivals.peek()?;
            Some(rivals.fold(Odds::certain(i16::MIN), |best, (odds, lead)| {
                best.and(odds, |best, score| best.max(score + lead))
            }))
        };
        let others = targets.into_iter().filter(|&target| target != own.target);
        let others: SmallVec<[Odds<i16>; 3]> = others.filter_map(best_at).collect();
        if others.is_empty() {
            return self.by_pairs(at, shifts);
        }
        let chance_at = |score| {
            let score = Odds::certain(score);
            chance_to_win(&score, self.rivals(at, shifts, |entry| entry.target == own.target))
                * chance_to_win(&score, others.iter().map(|best| (best, 0)))
        };
        own.odds.iter().map(|(score, odds)| odds * chance_at(score)).sum()
    }

    /// The other entries that `counts`, each with its lead in slack over the one `at`.
    fn rivals(
        &self,
        at: usize,
        shifts: &[i16],
        counts: impl Fn(&Entry) -> bool + Clone,
    ) -> impl Iterator<Item = (&Odds<i16>, i16)> + Clone {
        let others = self.0.iter().zip(shifts).enumerate();
        others
            .filter(move |&(other, (&(_, entry), _))| other != at && counts(entry))
            .map(move |(_, ((_, entry), shift))| (&entry.odds, shift - shifts[at]))
    }
}
