//! Where the bytes come from. A source knows nothing of what they mean.

mod advance;
mod cartridge;
mod console;
pub mod embedded;
pub mod external;
mod library;
pub mod movie;
pub mod states;
pub mod tape;
mod unpack;
mod wram;

use std::time::Duration;

pub use advance::AdvanceRam;
pub use cartridge::Cartridge;
pub use console::{Console, Ram};
pub use library::LibraryError;
use tokio::sync::mpsc;
pub use wram::{Offset, Wram};

/// The length of a frame: 70,224 of a Game Boy's cycles, at 4,194,304 Hz. An Advance's is the same.
pub const FRAME: Duration = Duration::from_nanos(16_742_706);

/// What a live source reports.
#[derive(Debug)]
pub enum Event {
    /// An emulator is there, with no game running yet.
    Connected(external::Emulator),
    /// A game is running.
    Loaded(Cartridge),
    /// A state has been loaded, or the console reset. Not every source can tell.
    Jumped,
    /// The game's random numbers have been replaced, for a retry.
    Reseeded,
    /// RAM as it was at the end of the frame with this number.
    Frame(u64, Ram),
    /// RAM that may be torn: part from one moment, and part from another.
    Glimpse(Ram),
    /// Something to tell the user.
    Notice(String),
    /// A trouble that lasts, or with `None` the end of it.
    Alert(Option<String>),
    /// The emulator has gone.
    Disconnected(external::Emulator),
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
