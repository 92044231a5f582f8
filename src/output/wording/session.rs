//! What a live session has to say about its emulator, its recording and itself.

use crate::source::external::Emulator;
use crate::view::Status;

/// What a status means, where there is more to say than the odds themselves.
pub fn status(status: &Status) -> Option<String> {
    Some(match status {
        Status::Searching => "Looking for an emulator.".into(),
        Status::Connected(emulator) => format!("{emulator} is there. Waiting for its game to run."),
        Status::Lost(emulator) => format!("The link to {emulator} is lost. It resumes by itself."),
        Status::Unidentified(emulator) => format!(
            "{emulator} doesn't show its ROM, so the game will be known by its first battle menu. \
             Only an English Gold, Silver or Crystal is recognised: not the Japanese, Korean or \
             European releases."
        ),
        Status::Refused(cause) | Status::NoOdds(cause) => format!("No odds: {cause}."),
        Status::NoBattle | Status::Choosing | Status::Playing | Status::Replaying { .. } => {
            return None;
        }
    })
}

/// What the user has to do to be found.
pub fn how_to_connect(emulator: Emulator) -> &'static str {
    match emulator {
        Emulator::Mgba => "Tools > Scripting, then File > Load script",
        Emulator::BizHawk => "Tools > Lua Console, then Script > Open Script",
        Emulator::RetroArch => "Settings > Network > Network Commands: on, then restart it",
        Emulator::Gse => "Just run it (0.5 or later)",
    }
}

/// For a state that was saved at the menu.
pub const ALREADY_ROLLED: &str = "This state has the enemy's move already rolled, so it repeats. \
    Save earlier, while a message waits for a button.";

/// For once the game has done something that the model says it can't.
pub const CONTRADICTED: &str = "The enemy did something impossible, so this ROM's AI is not the one modelled. Don't trust these odds.";

/// For when play went unseen.
pub const GAP: &str = "gap: turns may be missing";

/// For when the recording can't go on.
pub fn recording_stopped(cause: &str) -> String {
    format!("Recording has stopped: {cause}.")
}
