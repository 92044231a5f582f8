//! The player's choices, in words.

use super::{action, percent};
use crate::prediction::{Risk, Win};

/// How one of the player's choices is listed.
pub fn risk(risk: &Risk) -> String {
    let action = action(&risk.action);
    let target = risk.target.as_ref().map(|target| format!(": {target}")).unwrap_or_default();
    format!("{action}{target}{}", if risk.sampled { " (sampled)" } else { "" })
}

/// The chance to win with best play: one figure once it is known, and until then its bounds.
pub fn win(win: &Win) -> String {
    let [low, high] = [win.low, win.high].map(percent);
    if win.is_settled() { percent(win.low.midpoint(win.high)) } else { format!("{low} to {high}") }
}
