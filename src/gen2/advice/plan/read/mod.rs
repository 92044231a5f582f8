//! Reads a plan as a runner would write it.

mod arrange;
mod condition;
mod deed;
mod party;
mod step;
mod words;

use self::arrange::Draft;
use self::words::Words;
use super::{Amount, Plan};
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
            self.repeat_group(first)?;
        } else {
            let is_read = self.skip_a_joint()
                || self.start()?
                || self.heading()?
                || self.repetition()?
                || self.skip_a_filler();
            if !is_read {
                self.step()?;
            }
        }
        Ok(true)
    }

    /// Whether `read` finds something next. It takes nothing.
    fn is_at(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let at = self.words.at;
        let is_found = read(self);
        self.words.at = at;
        is_found
    }

    fn begin_part(&mut self, part: Option<Members>) {
        (self.part, self.sentence) = (part, self.drafts.len());
    }

    /// What comes between steps, such as a comma or the number of an item in a list.
    fn skip_a_joint(&mut self) -> bool {
        let is_numbered = |words: &mut Words| words.number().filter(|_| words.sign(".)"));
        self.words.sign(",>+&/-•")
            || self.words.phrase(&["then"])
            || self.words.attempt(is_numbered).is_some()
    }

    fn skip_a_filler(&mut self) -> bool {
        !self.is_at_a_deed() && self.words.phrase(FILLERS)
    }

    /// Such as "Miltank:" or "against Miltank,". "The rest" ends a part.
    fn heading(&mut self) -> Result<bool> {
        let start = self.words.at;
        let is_announced = self.words.phrase(AGAINST);
        let is_the_rest =
            self.words.phrase(&["the rest", "others", "the others", "everything else"])
                || self
                    .words
                    .attempt(|words| (words.phrase(&["rest"]) && words.sign(":")).then_some(()))
                    .is_some();
        let part = if is_the_rest {
            None
        } else if is_announced {
            Some(self.required_enemies()?)
        } else {
            self.enemies()?
        };
        if part.is_none() && !is_the_rest {
            self.words.at = start;
            return Ok(false);
        }
        self.words.sign(":=");
        self.words.sign(";");
        self.begin_part(part);
        Ok(true)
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
}
