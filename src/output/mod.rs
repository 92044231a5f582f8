//! Ways to show a prediction. None of them knows which game it came from.

pub mod json;
pub mod panel;
pub mod review;
pub mod sweep;
pub mod text;
pub mod wording;
