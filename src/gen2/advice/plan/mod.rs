//! A plan for a fight: a list of steps, of which each turn takes the first that is due.
//! `docs/advice.md` describes the notation.

mod condition;
mod deed;
mod follow;
mod read;
mod write;

pub use condition::{Amount, Condition, Fact, Join, Test};
pub use deed::{Aim, Deed};
pub use follow::Place;
pub use read::PlanError;
pub use write::member;

use crate::gen2::data::Item;
use crate::gen2::fight::Members;

/// What the player does on each turn of a fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// In order of precedence, and no more than [`Self::MOST_STEPS`].
    pub(super) steps: Vec<Step>,
    /// The HP with which the fight is begun, if the plan changes that.
    pub(super) start_hp: Option<u16>,
    /// The items that it takes for granted, as the Pack is not known.
    pub(super) supplies: Vec<Item>,
}

impl Plan {
    pub(super) const MOST_STEPS: usize = 48;

    /// It declines every offer, and sends out the party in order.
    pub(super) const NONE: Self = Self::of(Vec::new());

    pub(super) const fn of(steps: Vec<Step>) -> Self {
        Self { steps, start_hp: None, supplies: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub deed: Deed,
    pub span: Span,
    /// The enemy's Pokémon that it is for, if not for the fight as a whole.
    pub against: Option<Members>,
    pub guard: Guard,
}

impl Step {
    pub fn new(deed: Deed, span: Span) -> Self {
        Self { deed, span, against: None, guard: Guard::None }
    }

    pub fn whenever(deed: Deed, condition: Condition) -> Self {
        Self { guard: Guard::Whenever(condition), ..Self::new(deed, Span::Always) }
    }

    /// A rule waits for its moment. Any other step has a place in the sequence.
    fn is_rule(&self) -> bool {
        matches!(self.guard, Guard::Whenever(_)) || matches!(self.deed, Deed::Learn { .. })
    }
}

/// How long a step lasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Times(u8),
    Until(Condition),
    Always,
}

/// When a step applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guard {
    None,
    /// It comes before the sequence.
    Whenever(Condition),
    /// It keeps its place in the sequence.
    Unless(Condition),
}
