//! Ways to show a review of recorded turns.

pub mod csv;
pub mod html;
pub mod json;
pub mod text;
mod wording;
