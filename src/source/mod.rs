//! Where the bytes come from. A source knows nothing of what they mean.

pub mod desktop;
pub mod embedded;
pub mod states;
pub mod tape;
mod wram;

use std::time::Duration;

use tokio::sync::mpsc;
pub use wram::{Offset, Wram};

use crate::game::RomHash;

/// The length of a Game Boy frame: 70,224 cycles at 4,194,304 Hz.
pub const FRAME: Duration = Duration::from_nanos(16_742_706);

/// What a live source reports.
#[derive(Debug)]
pub enum Event {
    /// An emulator is there, with no game running yet.
    Connected,
    /// An unbroken run of frames of this ROM begins: on loading it, and after any state load,
    /// reset or gap.
    Started(RomHash),
    /// RAM at the end of a frame.
    Frame(Box<Wram>),
    /// Something to tell the user.
    Notice(String),
    /// The emulator has gone.
    Disconnected,
}

/// How fast a source that mindreader drives should run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Not at all.
    Paused,
    /// As a console does.
    Normal,
    /// Fast-forward.
    Fast,
}

/// A channel for a source's events. A source waits when it is full, and stops when it closes.
pub fn channel() -> (mpsc::Sender<Event>, mpsc::Receiver<Event>) {
    mpsc::channel(64)
}
