//! Telling the formats apart.

use strum::Display;

use super::{Cause, State, bess, bizhawk, dump, gambatte, mgba, retroarch};
use crate::source::unpack::ZSTD;

/// A kind of file.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Format {
    #[strum(to_string = "a RAM dump")]
    Dump,
    #[strum(to_string = "an mGBA state")]
    Mgba,
    #[strum(to_string = "a Gambatte state")]
    Gambatte,
    #[strum(to_string = "a BESS state")]
    Bess,
    #[strum(to_string = "a RetroArch state")]
    RetroArch,
    #[strum(to_string = "a BizHawk state")]
    BizHawk,
}

impl Format {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        // A dump has no mark, and a compressed state can have a dump's size, so the dump is last.
        [Self::RetroArch, Self::BizHawk, Self::Mgba, Self::Gambatte, Self::Bess, Self::Dump]
            .into_iter()
            .find(|format| format.recognises(bytes))
    }

    fn recognises(self, bytes: &[u8]) -> bool {
        match self {
            Self::Dump => dump::recognises(bytes),
            Self::Mgba => mgba::recognises(bytes),
            Self::Gambatte => gambatte::recognises(bytes),
            Self::Bess => bess::recognises(bytes),
            Self::RetroArch => retroarch::recognises(bytes),
            Self::BizHawk => bizhawk::recognises(bytes),
        }
    }

    pub(super) fn parse(self, bytes: &[u8]) -> Result<State, Cause> {
        match self {
            Self::Dump => dump::parse(bytes),
            Self::Mgba => mgba::parse(bytes),
            Self::Gambatte => gambatte::parse(bytes).map(State::GameBoy),
            Self::Bess => bess::parse(bytes).map(State::GameBoy),
            Self::RetroArch => retroarch::parse(bytes),
            Self::BizHawk => bizhawk::parse(bytes),
        }
    }
}

/// Refuses a container found where a core's own state belongs, so that unpacking never recurses.
pub fn refuse_container(bytes: &[u8]) -> Result<(), Cause> {
    match Format::of(bytes) {
        Some(Format::RetroArch) => Err(Cause::Nested("a RetroArch state")),
        Some(Format::BizHawk) => Err(Cause::Nested("a zip")),
        _ if bytes.starts_with(mgba::PNG) => Err(Cause::Nested("a PNG")),
        _ if bytes.starts_with(ZSTD) => Err(Cause::Nested("a zstd stream")),
        _ => Ok(()),
    }
}
