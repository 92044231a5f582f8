//! Telling the formats apart.

use super::{Cause, State, bess, bizhawk, dump, gambatte, mgba, retroarch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Dump,
    Mgba,
    Gambatte,
    Bess,
    RetroArch,
    BizHawk,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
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

    pub fn parse(self, bytes: &[u8]) -> Result<State, Cause> {
        match self {
            Self::Dump => dump::parse(bytes),
            Self::Mgba => mgba::parse(bytes),
            Self::Gambatte => gambatte::parse(bytes).map(State::GameBoy),
            Self::Bess => bess::parse(bytes).map(State::GameBoy),
            Self::RetroArch => retroarch::parse(bytes),
            Self::BizHawk => bizhawk::parse(bytes),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Dump => "RAM dump",
            Self::Mgba => "mGBA state",
            Self::Gambatte => "Gambatte state",
            Self::Bess => "BESS state",
            Self::RetroArch => "RetroArch state",
            Self::BizHawk => "BizHawk state",
        }
    }
}

/// Refuses a container found where a core's own state belongs, so that unpacking never recurses.
pub fn refuse_container(bytes: &[u8]) -> Result<(), Cause> {
    match Format::of(bytes) {
        Some(Format::RetroArch) => Err(Cause::Nested("a RetroArch state")),
        Some(Format::BizHawk) => Err(Cause::Nested("a zip")),
        _ if bytes.starts_with(mgba::PNG) => Err(Cause::Nested("a PNG")),
        _ if bytes.starts_with(super::unpack::ZSTD) => Err(Cause::Nested("a zstd stream")),
        _ => Ok(()),
    }
}
