//! Settles what the words left unsaid, and puts the steps in order of precedence.

use super::step::{ALWAYS_AFTER, Count};
use super::{PlanError, Reader, Result};
use crate::gen2::advice::plan::{Condition, Deed, Guard, Plan, Span, Step};
use crate::gen2::fight::Members;

/// A step as it was written.
#[derive(Clone, Copy)]
pub struct Draft {
    /// Its first word.
    pub at: usize,
    pub deed: Deed,
    pub times: Option<u8>,
    pub until: Option<Condition>,
    pub is_endless: bool,
    pub is_first: bool,
    pub against: Option<Members>,
    pub guard: Guard,
}

impl Draft {
    pub fn new(at: usize, against: Option<Members>) -> Self {
        let (deed, guard) = (Deed::Attack, Guard::None);
        Self {
            at,
            deed,
            times: None,
            until: None,
            is_endless: false,
            is_first: false,
            against,
            guard,
        }
    }

    /// With `unsaid` for its span, if it gave none.
    fn step(&self, unsaid: Span) -> Step {
        let said = self.times.map(Span::Times).or(self.until.map(Span::Until));
        let span = said.unwrap_or(if self.is_endless { Span::Always } else { unsaid });
        Step { deed: self.deed, span, against: self.against, guard: self.guard }
    }

    fn is_rule(&self) -> bool {
        self.step(Span::Always).is_rule()
    }

    /// Whether it repeats at least so many steps.
    fn goes_back(&self, steps: usize) -> bool {
        matches!(self.deed, Deed::Repeat(own) if usize::from(own) >= steps)
    }
}

impl Reader<'_> {
    /// "repeat" after some steps, or "alternate" before them.
    pub(super) fn repetition(&mut self) -> Result<bool> {
        let at = self.words.at;
        if self.words.phrase(&["alternate", "alternate between"]) {
            let first = self.drafts.len();
            self.step()?;
            while self.words.phrase(&["and", "with"]) || self.words.sign("/") {
                self.step()?;
            }
            self.go_back_to(first, at)?;
        } else if self.words.phrase(&["repeat the last"]) {
            let steps = self.words.number().map_or(1, usize::from);
            let first = self.drafts.len().checked_sub(steps);
            let first = first.ok_or(self.words.error_at(at, "there aren't so many steps"))?;
            self.go_back_to(first, at)?;
        } else if self.words.phrase(&["repeat", "again", "loop", "so on"]) {
            let after = self.words.at;
            if !self.is_at_a_break()
                && !self.words.phrase(ALWAYS_AFTER)
                && self.times(Count::Trailing)?.is_none()
            {
                self.words.at = at;
                return Ok(false);
            }
            self.words.at = after;
            let first = if self.sentence < self.drafts.len() { self.sentence } else { 0 };
            if !self.repeat_group(first)? {
                self.go_back_to(first, after)?;
            }
        }
        Ok(self.words.at > at)
    }

    /// Reads how often the steps from `first` are to be taken, and says whether that was there.
    pub(super) fn repeat_group(&mut self, first: usize) -> Result<bool> {
        let at = self.words.at;
        let is_endless =
            self.words.phrase(&["repeat", "repeated"]) | self.words.phrase(ALWAYS_AFTER);
        match self.times(Count::Trailing)? {
            Some(times) => self.unroll(first, times),
            None if is_endless => self.go_back_to(first, at)?,
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Writes out the steps from `first` so many times in all.
    fn unroll(&mut self, first: usize, times: u8) {
        let mut steps = Vec::new();
        for draft in self.drafts[first..].iter_mut().filter(|draft| !draft.is_rule()) {
            if draft.until.is_none() {
                draft.times.get_or_insert(1);
            }
            steps.push(*draft);
        }
        self.drafts.extend(steps.repeat(usize::from(times) - 1));
    }

    fn go_back_to(&mut self, first: usize, at: usize) -> Result<()> {
        let steps: Vec<_> = self.drafts[first..].iter().filter(|draft| !draft.is_rule()).collect();
        let last = steps.last().ok_or(self.words.error_at(at, "there is nothing to repeat"))?;
        let deed = Deed::Repeat(u8::try_from(steps.len()).map_err(|_| self.too_long(at))?);
        self.drafts.push(Draft { deed, is_endless: true, ..Draft::new(at, last.against) });
        Ok(())
    }

    pub(super) fn too_long(&self, at: usize) -> PlanError {
        self.words.error_at(at, format!("a plan has at most {} steps", Plan::MOST_STEPS))
    }

    /// Rules come first, then the sequence, and then what fills all the turns that are left.
    pub(super) fn finish(mut self) -> Result<Plan> {
        if self.group.is_some() {
            return Err(self.words.error("expected a closing bracket"));
        } else if self.drafts.is_empty() {
            return Err(self.words.error("expected a move or an item"));
        }
        self.check_the_pack()?;
        if !self.drafts.iter().any(|draft| matches!(draft.deed, Deed::Repeat(_))) {
            self.drafts.sort_by_key(|draft| !draft.is_first);
        }
        let (rules, sequence): (Vec<_>, Vec<_>) =
            self.drafts.iter().partition(|draft| draft.is_rule());
        let rule = |draft: &&Draft| draft.step(draft.deed.span_as_a_rule());
        let mut steps: Vec<_> = rules.iter().map(rule).collect();
        steps.extend(self.sequence(&sequence));
        if steps.len() > Plan::MOST_STEPS {
            return Err(self.too_long(self.words.at));
        }
        Ok(Plan { steps, start_hp: self.start_hp, supplies: self.supplies })
    }

    /// A step is taken once, but the last move of the plan, or of a part, goes on.
    fn sequence(&self, drafts: &[&Draft]) -> Vec<Step> {
        let is_move = |deed| matches!(deed, Deed::Move(_) | Deed::Attack | Deed::Run);
        let (mut steps, mut fillers, mut last_resorts) = (Vec::new(), Vec::new(), Vec::new());
        for (index, draft) in drafts.iter().enumerate() {
            let later = &drafts[index + 1..];

            let mut peers = later.iter().filter(|other| other.against == draft.against).peekable();
            let is_last = peers.peek().is_none();
            let is_last_move = is_move(draft.deed)
                && !peers.any(|other| is_move(other.deed))
                && !later.iter().zip(1..).any(|(other, steps)| other.goes_back(steps));
            let is_general = draft.against.is_none();
            let goes_on = is_last && is_last_move && (is_general || self.does_damage(draft.deed));
            let step = draft.step(if goes_on { Span::Always } else { Span::Times(1) });
            let endless = Step { span: Span::Always, ..step };
            if !(goes_on && is_general && step == endless) {
                steps.push(step);
            }
            if is_last_move && steps.last() != Some(&endless) {
                if is_general { &mut fillers } else { &mut last_resorts }.push(endless);
            }
        }
        steps.extend(if fillers.is_empty() { last_resorts } else { fillers });
        steps
    }

    fn does_damage(&self, deed: Deed) -> bool {
        match deed {
            Deed::Move(id) => self.tables.move_data(id).power > 0,
            _ => deed == Deed::Attack,
        }
    }

    /// A sequence that can't be carried out is a mistake, and not something to play around.
    fn check_the_pack(&self) -> Result<()> {
        let mut left = self.fight.pack;
        for draft in self.drafts.iter().filter(|draft| !draft.is_rule()) {
            if let Deed::Item(item, _) = draft.deed
                && !self.supplies.contains(&item)
            {
                let (name, count) = (&self.tables.item(item).name, self.fight.pack.count(item));
                let cause = format!("this takes more {name} than the {count} in the Pack");
                let rest = left.count(item).checked_sub(draft.times.unwrap_or(1));
                left.set(item, rest.ok_or(self.words.error_at(draft.at, cause))?);
            }
        }
        Ok(())
    }
}
