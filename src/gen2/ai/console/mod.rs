//! The game's random numbers as a console makes them. `docs/console-odds.md` explains it all.
//!
//! Each draw is the last one less the hardware's divider, which counts time. So any two draws are
//! as good as independent, but together they give the divider away, and with it a third that
//! follows soon. That skews the loops that [`Redraw`] until they like the result, and any
//! [streak](streak_skew) of rolls. Times are in machine cycles, of which there are 2²⁰ a second.

mod generator;
mod psywave;
mod redraw;
mod redraw_table;
mod streak;

pub(super) use psywave::psywave_skew;
pub use redraw::Redraw;
pub(super) use redraw::Refusal;
pub(super) use streak::{Draw, streak_skew};

/// The time between two counts of the divider.
const TICK: u32 = 64;
/// The time that the screen takes over one line.
const LINE: u32 = 114;
/// What is left of a line after the LCD interrupt, which the games never turn off.
const FREE_IN_A_LINE: u32 = LINE - 27;
/// The time that the screen takes over one frame.
const FRAME: u32 = 154 * LINE;
/// The usual time of the VBlank interrupt in a battle, most of which goes on the music.
const VBLANK: u32 = 2400;
/// What is left of a frame after both kinds of interrupt.
pub(super) const FREE_IN_A_FRAME: u32 = (FRAME - VBLANK) * FREE_IN_A_LINE / LINE;
