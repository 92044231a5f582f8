//! What the user has done to the panel, and what it was started for.

use std::path::PathBuf;

use super::Keymap;
use crate::prediction::{Risk, Thresholds};
use crate::source::Pace;
use crate::view::{Update, View};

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
    /// Stepping through a recording.
    Replay,
}

/// All that the panel draws from.
#[derive(Clone, Debug)]
pub struct PanelState {
    /// Which command it belongs to.
    pub mode: Mode,
    /// How fast the game runs, where mindreader decides that.
    pub pace: Pace,
    /// Whether to use colour. Nothing depends on it to be understood.
    pub colour: bool,
    /// Which key does what.
    pub keys: Keymap,
    /// What fills it.
    pub page: Page,
    /// What has been worked out for the latest turn, since its odds were shown.
    pub advice: Advice,
    /// Whether the move that the enemy has already rolled is showing.
    pub revealed: bool,
    /// Whether it stays showing from turn to turn, and through rewinds.
    pub pinned: bool,
    /// Why recording has stopped, if it has.
    pub recording_stopped: Option<String>,
    /// A trouble of the source's, for as long as it lasts.
    pub alert: Option<String>,
    /// A passing message.
    pub notice: Option<String>,
    pub(super) selected: usize,
    pub(super) scroll: usize,
}

/// What fills the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The odds.
    Odds,
    /// All of the turn's choices, damage and thresholds.
    Details,
    /// The keys.
    Help,
}

/// What takes longer than the odds, and so follows them.
#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// The HP values at which the odds change.
    pub thresholds: Option<Thresholds>,
    /// What each of the player's choices risks, and then its chance to win.
    pub risks: Vec<Risk>,
}

/// Something that the user does to the panel itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Turns to a page, or back from it to the odds.
    Turn(Page),
    /// Shows or hides the rolled move, for this turn.
    Reveal,
    /// The same, for good.
    Pin,
    /// Moves the selection, wrapping round.
    Select(isize),
    /// Scrolls the reasons, or the help, by some lines.
    Scroll(isize),
}

impl PanelState {
    /// The state on opening. It has colour unless `NO_COLOR` is set.
    pub fn new(mode: Mode, keys: Keymap) -> Self {
        Self {
            mode,
            pace: Pace::Normal,
            colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            keys,
            page: Page::Odds,
            advice: Advice::default(),
            revealed: false,
            pinned: false,
            recording_stopped: None,
            alert: None,
            notice: None,
            selected: 0,
            scroll: 0,
        }
    }

    /// Each turn starts on the likeliest action, with the spoiler hidden.
    pub fn begin_turn(&mut self) {
        (self.selected, self.scroll, self.revealed) = (0, 0, false);
        self.advice = Advice::default();
    }

    /// Keeps up with a session.
    pub fn follow(&mut self, update: Update) {
        match update {
            Update::Decision(_) => self.begin_turn(),
            Update::Notice(notice) => self.notice = Some(notice),
            Update::Alert(alert) => self.alert = alert,
            Update::RecordingStopped(cause) => self.recording_stopped = Some(cause),
            _ => {}
        }
    }

    /// Acts on a gesture, while `view` is showing.
    pub fn obey(&mut self, gesture: Gesture, view: &View) {
        match gesture {
            Gesture::Turn(page) => {
                (self.page, self.scroll) = (if self.page == page { Page::Odds } else { page }, 0);
            }
            Gesture::Reveal => self.revealed ^= true,
            Gesture::Pin => self.pinned ^= true,
            Gesture::Select(step) => {
                let count =
                    view.turns.back().map_or(1, |turn| turn.prediction.choices().len().max(1));
                self.selected = (self.selected + count).saturating_add_signed(step) % count;
                self.scroll = 0;
            }
            Gesture::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
        }
    }
}
