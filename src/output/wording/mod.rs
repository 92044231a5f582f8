//! Wording that the panel and the plain text share.

mod advice;
mod damage;
mod figures;
mod prediction;
mod session;

pub use advice::{risk, win};
pub use damage::{band_hp, band_odds, damage_ranges, faster, knockout};
pub use figures::{BY_THE_TEXTBOOK, figure, figure_bar, percent, range, textbook, trials, verdict};
pub use prediction::{
    action, basis, by_odds, by_position, candidate, caveat, choice, name_and_level, reason_cause,
    reason_figures, replacement, scoring, whose,
};
pub use session::{ALREADY_ROLLED, CONTRADICTED, GAP, how_to_connect, recording_stopped, status};
