//! The two consoles, and the RAM of either.

use super::{AdvanceRam, Wram};

/// What a game runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Console {
    /// A Game Boy or a Game Boy Color.
    #[default]
    GameBoy,
    /// A Game Boy Advance.
    Advance,
}

/// A copy of the RAM that battles are read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are those of `Console`")]
pub enum Ram {
    GameBoy(Box<Wram>),
    Advance(Box<AdvanceRam>),
}

impl Console {
    /// The width and height of its picture.
    pub fn screen(self) -> (u32, u32) {
        match self {
            Self::GameBoy => (160, 144),
            Self::Advance => (240, 160),
        }
    }

    /// The address and length of each part of its [`Ram`]. None is over 4 KiB.
    pub fn windows(self) -> &'static [(u32, usize)] {
        match self {
            Self::GameBoy => &[(0xc000, 0x1000), (0xd000, 0x1000)],
            Self::Advance => &AdvanceRam::WINDOWS,
        }
    }
}

impl Ram {
    /// All zeros.
    pub fn blank(console: Console) -> Self {
        match console {
            Console::GameBoy => Self::GameBoy(Wram::blank()),
            Console::Advance => Self::Advance(AdvanceRam::blank()),
        }
    }

    /// Its [windows](Console::windows), one after another.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::GameBoy(wram) => &mut wram.0,
            Self::Advance(ram) => &mut ram.0,
        }
    }
}

impl From<Box<Wram>> for Ram {
    fn from(wram: Box<Wram>) -> Self {
        Self::GameBoy(wram)
    }
}

impl From<Box<AdvanceRam>> for Ram {
    fn from(ram: Box<AdvanceRam>) -> Self {
        Self::Advance(ram)
    }
}
