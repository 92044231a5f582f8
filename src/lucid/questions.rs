//! What the hack's book and source leave open. The source is of v1.2.8, and the book is later.
//!
//! Where they differ, the source's answer is given first, and is the one that reasons describe.

use crate::gen9::readings::Question;

pub const PENALTY: Question =
    "does a move that would fail lose 20 points or 10? The book has both.";
pub const RECHARGE: Question =
    "is having to recharge a drawback? The source says so, and the book says not.";
pub const PSYCHIC_TERRAIN: Question = "does it know what Psychic Terrain stops? In the source it \
    sees the damage, and avoids priority if it is itself grounded. In the book it sees what fails.";
pub const SET_UP: Question = "does it set up here? The source and the book give different terms.";
pub const TRICK_ROOM: Question = "what is Trick Room worth? The source gives +3 to the slower side, \
    and the book +10 whenever it is down.";
pub const RECOVERY: Question =
    "when you do little damage, does it heal from 30% of its HP (the source) or 40% (the book)?";
pub const COUNTER: Question = "what is Counter or Mirror Coat worth? The source gives +2 if you have \
    no move of the other kind, and the book +3 if you have one of its kind.";
pub const ATTRACT: Question =
    "after its first turn, does Attract get +2 always (the source) or half the time (the book)?";
pub const GENDER: Question = "are the two of opposite genders? Give each a gender.";
pub const TRAPPED: Question =
    "does it notice that you are already trapped? The book says so, and the source never does.";
pub const MEAN_LOOK: Question = "is a trap worth +3 (the source) or +2 (the book)?";
pub const SALT_CURE: Question = "is Salt Cure worth +2 (the source) or +3 (the book)?";
pub const ENCORE: Question = "is your last move worth an Encore? The list is not published.";
pub const ROUND: Question =
    "does Round get its +3 when a KO is in sight? The source says so, and the book says not.";
pub const PARTNER: Question = "does the second Pokémon see its partner's choice, or the one of the \
    turn before? That order is not published.";
pub const TWO_TRIGGERS: Question =
    "with two reasons to switch, is it one coin flip or two? That code is not published.";
pub const REFERENCE_FOE: Question =
    "which of your two Pokémon is a replacement weighed against? That code is not published.";
