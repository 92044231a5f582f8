//! Reads a plan as a runner would write it.

mod arrange;
mod condition;
mod deed;
mod party;
mod words;

use self::arrange::Draft;
use self::words::{Token, Words};
use super::{Amount, Condition, Deed, Guard, Plan};
use crate::gen2::data::{Item, Move, Tables};
use crate::gen2::fight::{Fight, Members};

/// What is wrong with a plan, and at which word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the plan, at {place}: {cause}")]
pub struct PlanError {
    place: String,
    cause: String,
}

type Result<T> = std::result::Result<T, PlanError>;

#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "and", "use", "using", "next", "finally", "after that", "afterwards", "followed by", "just", "a",
    "an", "the", "set up", "setup", "open with", "start with", "lead with", "finish with", "sweep with",
    "with", "go", "only", "but", "now", "also",
];
const AGAINST: &[&str] = &["against", "versus", "vs.", "on", "for", "before", "facing"];
const ALWAYS_BEFORE: &[&str] = &["always", "spam", "keep using", "mash", "otherwise", "else", "or"];
#[rustfmt::skip]
const ALWAYS_AFTER: &[&str] = &[
    "every turn", "each turn", "forever", "always", "repeatedly", "spam", "otherwise", "from then on",
    "to the end", "to win", "until the end", "until done", "until win", "until won", "until you win",
    "until I win", "until it's over", "everything", "everything else", "the rest", "all the way",
    "for the rest", "for the rest of the fight", "on the rest", "on everything", "on everything else",
];

impl Plan {
    /// Reads a plan for this fight.
    pub fn read(tables: &Tables, fight: &Fight, text: &str) -> Result<Self> {
        let mut reader = Reader {
            words: Words::new(text),
            tables,
            fight,
            drafts: Vec::new(),
            part: None,
            sentence: 0,
            group: None,
            start_hp: None,
            supplies: Vec::new(),
            lessons: Vec::new(),
        };
        while reader.clause()? {}
        reader.finish()
    }
}

struct Reader<'a> {
    words: Words<'a>,
    tables: &'a Tables,
    fight: &'a Fight,
    drafts: Vec<Draft>,
    /// The enemy's Pokémon whose part is being read.
    part: Option<Members>,
    /// The first draft of this sentence.
    sentence: usize,
    /// The first draft inside an open bracket.
    group: Option<usize>,
    start_hp: Option<u16>,
    supplies: Vec<Item>,
    /// Moves that the plan has said to learn.
    lessons: Vec<Move>,
}

impl Reader<'_> {
    /// Reads a mark, a heading or a step, and says whether there may be more.
    fn clause(&mut self) -> Result<bool> {
        if self.words.peek().is_none() {
            return Ok(false);
        } else if self.drafts.len() > Plan::MOST_STEPS {
            return Err(self.too_long(self.words.at));
        }
        let start = self.words.at;
        if self.words.sign(";.!|") {
            self.begin_part(None);
        } else if self.words.sign("(") {
            self.group = Some(self.drafts.len());
        } else if self.words.sign(")") {
            let first =
                self.group.take().ok_or(self.words.error_at(start, "no bracket is open"))?;
            self.repeat_group(first, false)?;
        } else if self.words.sign(",>+&/-") || self.words.phrase(&["then"]) || self.start()? {
        } else if let Some(part) = self.heading()? {
            self.begin_part(part);
        } else if !self.repetition()? && !self.skip_a_filler() {
            self.step()?;
        }
        Ok(true)
    }

    fn begin_part(&mut self, part: Option<Members>) {
        (self.part, self.sentence) = (part, self.drafts.len());
    }

    fn skip_a_filler(&mut self) -> bool {
        !self.is_at_a_deed() && self.words.phrase(FILLERS)
    }

    /// Such as "Miltank:" or "against Miltank,". The rest, with no part of their own, are `None`.
    fn heading(&mut self) -> Result<Option<Option<Members>>> {
        let start = self.words.at;
        let is_announced = self.words.phrase(AGAINST);
        let is_the_rest =
            self.words.phrase(&["the rest", "others", "the others", "everything else"])
                || self
                    .words
                    .attempt(|words| (words.phrase(&["rest"]) && words.sign(":")).then_some(()))
                    .is_some();
        let part = if is_the_rest { None } else { self.enemies(is_announced)? };
        if part.is_none() && !is_the_rest {
            self.words.at = start;
            return Ok(None);
        }
        self.words.sign(":=");
        self.words.sign(";");
        Ok(Some(part))
    }

    /// Such as "heal to 54 first" or "start at 54 HP", which happen before the fight.
    fn start(&mut self) -> Result<bool> {
        let (at, hp) = (self.words.at, self.fight.battle.player.hp);
        let before = ["first", "before", "beforehand", "before the fight", "before the battle"];
        let is_early = self.words.phrase(&before);
        let is_exact =
            self.words.phrase(&["start at", "start with", "start on", "enter at", "enter with"]);
        let amount = if is_exact {
            self.amount()
        } else if self.words.phrase(&["heal", "heal up"]) {
            let has_limit = self.words.phrase(&["to", "to at least"]);
            if has_limit { self.amount() } else { Some(Amount::Percent(100)) }
        } else {
            None
        };
        let has_limit = self.words.at > at + 2;
        self.words.phrase(&["or more"]);
        self.words.sign("+");
        let is_early = is_early | self.words.phrase(&before);
        let opens = has_limit && self.part.is_none() && self.drafts.is_empty();
        let Some(amount) = amount.filter(|_| {
            (is_exact || is_early && self.part.is_none() || opens) && self.is_at_a_break()
        }) else {
            self.words.at = at;
            return Ok(false);
        };
        let points = amount.of(hp.max).div_ceil(100);
        if !(1..=hp.max.into()).contains(&points) {
            return Err(self
                .words
                .error_at(at, format!("your Pokémon has from 1 to {} HP", hp.max)));
        }
        self.start_hp = Some(if is_exact { points as u16 } else { hp.current.max(points as u16) });
        Ok(true)
    }

    /// A deed, with what is said before and after it.
    fn step(&mut self) -> Result<()> {
        let mut draft = Draft::new(self.words.at, self.part);
        while !self.is_at_a_deed() {
            if self.words.phrase(&["first"]) || self.words.phrase(FILLERS) {
            } else if self.words.phrase(ALWAYS_BEFORE) || self.words.phrase(&["repeat"]) {
                draft.is_endless = true;
            } else if let Some(guard) = self.guard(None)? {
                draft.guard = guard;
                self.words.sign(",:");
                self.words.phrase(&["then"]);
            } else if let Some(times) = self.times(true)? {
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
            return Err(self.words.unknown("comma, a count or a condition", expected.into_iter()));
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
            } else if let Some(end) = self.end(draft.deed)? {
                draft.until.replace(end).is_none()
            } else if let Some(guard) = self.guard(Some(draft.deed))? {
                std::mem::replace(&mut draft.guard, guard) == Guard::None
            } else if let Some(times) = self.times(false)? {
                draft.times.replace(times).is_none()
            } else if self.words.phrase(AGAINST) {
                draft.against = self.enemies(true)?;
                true
            } else {
                self.words.at = at;
                return Ok(());
            };
            let spans = [draft.times.is_some(), draft.until.is_some(), draft.is_endless];
            if !is_new || spans.into_iter().filter(|&given| given).count() > 1 {
                return Err(self.words.error_at(at, "this step already says how long or when. Join conditions with \"and\" or \"or\""));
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
        self.condition(Some(deed), true).map(Some)
    }

    /// "if" or "unless" and a condition, or just "below 20 HP".
    fn guard(&mut self, deed: Option<Deed>) -> Result<Option<Guard>> {
        Ok(
            if self.words.phrase(&[
                "if",
                "when",
                "whenever",
                "while",
                "only if",
                "only when",
                "as long as",
            ]) {
                Some(Guard::Whenever(self.condition(deed, false)?))
            } else if self.words.phrase(&["unless", "except when", "except if"]) {
                Some(Guard::Unless(self.condition(deed, false)?))
            } else if self.is_at_a_comparison() {
                Some(Guard::Whenever(self.condition(deed, false)?))
            } else {
                None
            },
        )
    }

    /// Such as "twice", "x2", "3 times" or, `before` a deed, "two".
    fn times(&mut self, before: bool) -> Result<Option<u8>> {
        const MOST: u16 = 99;
        const NUMBERS: [&str; 10] =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let at = self.words.at;
        let times =
            self.words.name(["once", "twice", "thrice"].into_iter().zip(1..)).or_else(|| {
                self.words.attempt(|words| {
                    let _ = words.sign("×*") || words.phrase(&["x", "for"]);
                    words.number().or_else(|| words.name(NUMBERS.into_iter().zip(1..)))
                })
            });
        let Some(times) = times else { return Ok(None) };
        if !(before && self.is_at_a_deed()) {
            let _ = self.words.sign("×*")
                || self.words.phrase(&["x", "times", "time", "turns", "turn"]);
            self.words.phrase(&["of"]);
        }
        if !(1..=MOST).contains(&times) {
            return Err(self.words.error_at(at, format!("a count is from 1 to {MOST}")));
        }
        Ok(Some(times as u8))
    }

    /// Whether a step can end here.
    fn is_at_a_break(&mut self) -> bool {
        let at = self.words.at;
        let joiners =
            ["then", "and", "but", "or", "followed by", "otherwise", "else", "after that"];
        let is_break = self.words.peek().is_none()
            || self.words.sign(",;.!|()>+&/-")
            || self.words.phrase(&joiners);
        self.words.at = at;
        is_break
    }
}
