//! Checks that the user's ROM and boot ROM are the movie's.

use std::fmt;

use hex::FromHex;
use sha1::Digest;

use super::{MachineError, Model};

/// A file's SHA-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sha1([u8; 20]);

impl Sha1 {
    pub fn of(bytes: &[u8]) -> Self {
        Self(sha1::Sha1::digest(bytes).into())
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        FromHex::from_hex(text).ok().map(Self)
    }

    pub fn check_rom(self, rom: &[u8]) -> Result<(), MachineError> {
        match Self::of(rom) {
            given if given == self => Ok(()),
            given => {
                Err(MachineError::OtherRom { given: given.to_string(), wanted: self.to_string() })
            }
        }
    }
}

impl fmt::Display for Sha1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Model {
    const ALL: [Self; 3] = [Self::GameBoy, Self::Color, Self::Advance];

    /// The boot ROM of its usual revision.
    pub(super) fn boot_rom(self) -> Sha1 {
        let hex = match self {
            Self::GameBoy => "4ed31ec6b0b175bb109c0eb5fd3d193da823339f",
            Self::Color => "1293d68bf9643bc4f36954c1e80e38f39864528d",
            Self::Advance => "fa5287e24b0fa533b3b5ef2b28a81245346c1a0f",
        };
        Sha1::from_hex(hex).expect("these are 40 hex digits")
    }

    fn boot_rom_name(self) -> &'static str {
        match self {
            Self::GameBoy => "the Game Boy's",
            Self::Color => "the Game Boy Color's",
            Self::Advance => "the Game Boy Advance's boot ROM for Game Boy Color games",
        }
    }
}

/// The boot ROM that a movie ran on.
#[derive(Clone, Copy, Debug)]
pub enum BootRom {
    Exactly(Sha1),
    /// The Color's, which the emulator edited to act as the Advance's. Either of those will do.
    ColorAsAdvance,
}

impl BootRom {
    /// What to load into the core, given the user's file.
    pub fn prepare(self, file: &[u8]) -> Result<Vec<u8>, MachineError> {
        let given = Sha1::of(file);
        let wanted = match self {
            Self::Exactly(wanted) => wanted,
            Self::ColorAsAdvance if given == Model::Color.boot_rom() => {
                return Ok(as_advance(file.to_vec()));
            }
            Self::ColorAsAdvance => Model::Advance.boot_rom(),
        };
        if given == wanted {
            return Ok(file.to_vec());
        }
        let wanted = match Model::ALL.into_iter().find(|known| known.boot_rom() == wanted) {
            Some(model) => format!("{wanted} ({})", model.boot_rom_name()),
            None => wanted.to_string(),
        };
        Err(MachineError::OtherBootRom { given: given.to_string(), wanted })
    }
}

/// Games know an Advance by an `inc b` at the end of its boot. Padding makes room for one.
fn as_advance(mut color: Vec<u8>) -> Vec<u8> {
    const JUMP_OVER_PADDING: usize = 0xf3;
    const LAST_PADDING: usize = 0xf5;
    const BEFORE_HANDOVER: usize = 0xfb;
    const INC_B: u8 = 0x04;
    color[JUMP_OVER_PADDING] -= 1;
    color.remove(LAST_PADDING);
    color.insert(BEFORE_HANDOVER, INC_B);
    color
}
