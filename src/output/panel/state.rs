//! What the user has done to the panel, and what it was started for.

use std::path::PathBuf;

use crate::session::Update;
use crate::source::Pace;

/// Which command the panel belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Beside another emulator.
    Watch {
        /// Where the Lua script has been put, if it could be.
        script: Option<PathBuf>,
    },
    /// Beside the embedded game.
    Play {
        /// The save-state slot in use.
        slot: u8,
    },
    /// Playing the bundled fight.
    Demo,
}

/// See the [module](self).
#[derive(Clone, Debug)]
pub struct PanelState {
    /// Which command it belongs to.
    pub mode: Mode,
    /// How fast the game runs, where mindreader decides that.
    pub pace: Pace,
    /// Whether to use colour. Nothing depends on it to be understood.
    pub colour: bool,
    /// Whether the help is showing.
    pub help: bool,
    /// Whether the move that the enemy has already rolled is showing.
    pub revealed: bool,
    /// A passing message.
    pub notice: Option<String>,
    pub(super) selected: usize,
    pub(super) scroll: usize,
}

impl PanelState {
    /// The state on opening.
    pub fn new(mode: Mode, colour: bool) -> Self {
        let (help, revealed) = (false, false);
        Self {
            mode,
            pace: Pace::Normal,
            colour,
            help,
            revealed,
            notice: None,
            selected: 0,
            scroll: 0,
        }
    }

    /// Keeps up with the session. Each turn starts on the likeliest action, with the spoiler hidden.
    pub fn follow(&mut self, update: Update) {
        match update {
            Update::Decision(_) => (self.selected, self.scroll, self.revealed) = (0, 0, false),
            Update::Notice(notice) => self.notice = Some(notice),
            _ => {}
        }
    }

    /// Moves the selection by `step` among `count` actions, wrapping round.
    pub fn select(&mut self, step: isize, count: usize) {
        self.selected = (self.selected + count).saturating_add_signed(step) % count.max(1);
        self.scroll = 0;
    }

    /// Scrolls the reasons, or the help, by some lines.
    pub fn scroll(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }

    /// Shows or hides the help.
    pub fn toggle_help(&mut self) {
        (self.help, self.scroll) = (!self.help, 0);
    }
}
