//! Reads one step: a deed, with how long it lasts, when it applies and whom it is for.

use super::arrange::Draft;
use super::condition::Role;
use super::words::Token;
use super::{AGAINST, FILLERS, Reader, Result};
use crate::gen2::advice::plan::{Condition, Deed, Guard};

const ALWAYS_BEFORE: &[&str] =
    &["always", "spam", "keep using", "mash", "otherwise", "else", "or else"];
#[rustfmt::skip]
pub const ALWAYS_AFTER: &[&str] = &[
    "every turn", "each turn", "forever", "always", "repeatedly", "spam", "otherwise", "from then on",
    "to the end", "to win", "until the end", "until done", "until win", "until won", "until you win",
    "until I win", "until it's over", "everything", "everything else", "the rest", "all the way",
    "for the rest", "for the rest of the fight", "on the rest", "on everything", "on everything else",
];

/// Where a count stands, beside its deed.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Leading,
    Trailing,
}

impl Reader<'_> {
    /// A deed, with what is said before and after it.
    pub(super) fn step(&mut self) -> Result<()> {
        let mut draft = Draft::new(self.words.at, self.part);
        while !self.is_at_a_deed() {
            if self.words.phrase(&["first"]) || self.words.phrase(FILLERS) {
                continue;
            }
            if self.words.phrase(ALWAYS_BEFORE) || self.words.phrase(&["repeat"]) {
                draft.is_endless = true;
            } else if let Some(guard) = self.guard(None)? {
                draft.guard = guard;
                self.words.sign(",:");
                self.words.phrase(&["then"]);
            } else if let Some(times) = self.times(Count::Leading)? {
                draft.times = Some(times);
            } else {
                break;
            }
        }
        draft.deed = self.deed()?;
        self.qualify(&mut draft)?;
        if !self.is_at_a_break() {
            let expected =
                ["twice", "once", "times", "until", "below", "above", "when", "against", "then"];
            return Err(self
                .words
                .expected("a comma, a count or a condition", expected.into_iter()));
        }
        self.drafts.push(draft);
        Ok(())
    }

    fn qualify(&mut self, draft: &mut Draft) -> Result<()> {
        loop {
            let at = self.words.at;
            // A bracket straight after a deed is an aside, as in "X Attack (twice)".
            let is_aside = self.words.sign("(");
            let is_new = if self.words.phrase(ALWAYS_AFTER) {
                draft.is_endless = true;
                true
            } else if self.words.phrase(&["first"]) {
                !std::mem::replace(&mut draft.is_first, true)
            } else if matches!(draft.deed, Deed::Heal | Deed::Cure) && self.words.phrase(&["with"])
            {
                draft.deed = self.deed()?;
                true
            } else if let Some(times) = self.times(Count::Trailing)? {
                draft.times.replace(times).is_none()
            } else if let Some(end) = self.end(draft.deed)? {
                draft.until.replace(end).is_none()
            } else if let Some(guard) = self.guard(Some(draft.deed))? {
                std::mem::replace(&mut draft.guard, guard) == Guard::None
            } else if self.words.phrase(AGAINST) {
                draft.against = Some(self.required_enemies()?);
                true
            } else {
                self.words.at = at;
                return Ok(());
            };
            let spans = [draft.times.is_some(), draft.until.is_some(), draft.is_endless];
            if !is_new || spans.into_iter().filter(|&given| given).count() > 1 {
                let cause = "this step already says how long or when. \
                             Join conditions with \"and\" or \"or\"";
                return Err(self.words.error_at(at, cause));
            }
            if is_aside && !self.words.sign(")") {
                return Err(self.words.error("expected a closing bracket"));
            }
        }
    }

    /// "until" and a condition.
    fn end(&mut self, deed: Deed) -> Result<Option<Condition>> {
        let is_bare_stage = matches!(self.words.peek(), Some(Token::Stage(_)));
        if !is_bare_stage && !self.words.phrase(&["until", "till", "til", "to", "up to"]) {
            return Ok(None);
        }
        self.condition(Role::End(deed)).map(Some)
    }

    /// "if" or "unless" and a condition, or just "below 20 HP".
    fn guard(&mut self, deed: Option<Deed>) -> Result<Option<Guard>> {
        const IF: &[&str] =
            &["if", "when", "whenever", "while", "only if", "only when", "as long as"];
        let guard = if self.words.phrase(&["unless", "except when", "except if"]) {
            Guard::Unless
        } else if self.words.phrase(IF) || self.is_at_a_comparison() {
            Guard::Whenever
        } else {
            return Ok(None);
        };
        Ok(Some(guard(self.condition(Role::Guard(deed))?)))
    }

    /// Such as "twice", "x2", "3 times" or, before a deed, "two".
    pub(super) fn times(&mut self, count: Count) -> Result<Option<u8>> {
        const MOST: u16 = 99;
        const NUMBERS: [&str; 10] =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let at = self.words.at;
        let is_limit = self.words.phrase(&["at most", "up to"]);
        let in_a_word = self.words.name(["once", "twice", "thrice"].into_iter().zip(1..));
        let times = in_a_word.or_else(|| {
            let _ = self.words.sign("×*") || self.words.phrase(&["x", "for"]);
            let times =
                self.words.number().or_else(|| self.words.name(NUMBERS.into_iter().zip(1..)))?;
            // In "Guard Spec. 2 X Attacks", the number goes with what follows it.
            let leads = self.is_at_a_deed();
            let has_unit = !leads
                && (self.words.sign("×*")
                    || self.words.phrase(&["x", "times", "time", "turns", "turn"]));
            self.words.phrase(&["of"]);
            // "Up to 50" is about HP.
            (has_unit || !is_limit && (count == Count::Leading || !leads)).then_some(times)
        });
        let Some(times) = times else {
            self.words.at = at;
            return Ok(None);
        };
        if !(1..=MOST).contains(&times) {
            return Err(self.words.error_at(at, format!("a count is from 1 to {MOST}")));
        }
        Ok(Some(times as u8))
    }

    /// Whether a step can end here.
    pub(super) fn is_at_a_break(&mut self) -> bool {
        let joiners =
            ["then", "and", "but", "or", "followed by", "otherwise", "else", "after that"];
        self.words.peek().is_none()
            || self.words.follows_a_stop()
            || self.is_at(|next| next.words.sign(",;.!|()>+&/-") || next.words.phrase(&joiners))
    }
}
