//! mGBA inside mindreader, on a thread of its own.

mod battery;
mod joypad;
mod libretro;
mod locate;
mod runner;
mod state;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::mpsc as std_mpsc;
use std::thread::{self, JoinHandle};

use anyhow::Result;
use image::RgbImage;
pub use joypad::{Buttons, Stroke};
pub use libretro::{Core, CoreError};
pub use locate::{NoCore, find_core};
use tokio::sync::mpsc::Sender;

use self::runner::Runner;
use super::{Cartridge, Event, Pace};

/// What to run.
#[derive(Debug)]
pub struct Setup {
    /// mGBA's libretro core.
    pub core: PathBuf,
    /// The game.
    pub cartridge: Cartridge,
    /// The parts of the cartridge's RAM that a state restores, as they hold nothing saved.
    pub scratch: Vec<Range<usize>>,
    /// The battery save. Save states go beside it.
    pub save: PathBuf,
    /// Run just this many frames, as fast as possible.
    pub frames: Option<u64>,
}

/// An order for the running game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Works a button.
    Button(Buttons, Stroke),
    /// Changes the speed.
    Pace(Pace),
    /// Saves the state in a numbered slot.
    Save(u8),
    /// Loads the state in a numbered slot.
    Load(u8),
    /// Resets the console.
    Reset,
    /// Notes this moment as the start of a fight.
    MarkFight,
    /// Forgets that moment.
    ForgetFight,
    /// Goes back to that moment, with fresh random numbers.
    Retry(Seeds),
}

/// Where a game keeps the state of its random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeds {
    /// Two bytes of a Game Boy's HRAM.
    Hram([u16; 2]),
    /// A word of an Advance's IWRAM.
    Iwram(u32),
}

/// Takes the game's picture, about 30 times a second. It must not block.
pub type Viewer = Box<dyn FnMut(RgbImage) + Send>;

/// A handle on the running game.
#[derive(Debug)]
pub struct Emulator {
    commands: std_mpsc::Sender<Command>,
    thread: JoinHandle<Result<()>>,
}

impl Emulator {
    /// Starts the game, or says why it can't be.
    pub fn start(setup: Setup, events: Sender<Event>, viewer: Option<Viewer>) -> Result<Self> {
        let (commands, orders) = std_mpsc::channel();
        let (started, has_started) = std_mpsc::channel();
        let thread = thread::spawn(move || {
            let runner = Runner::new(setup, events, viewer)?;
            started.send(())?;
            runner.run(&orders)
        });
        let emulator = Self { commands, thread };
        if has_started.recv().is_err() {
            return Err(emulator.stop().expect_err("only an error stops it before it starts"));
        }
        Ok(emulator)
    }

    /// Passes on an order. One for a game that has stopped is dropped.
    pub fn send(&self, command: Command) {
        self.commands.send(command).ok();
    }

    /// Stops the game and writes its save. Close the event channel first, or this may wait on it.
    pub fn stop(self) -> Result<()> {
        drop(self.commands);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
