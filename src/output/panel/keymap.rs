//! Which key does what. The help, the footer and the keyboard all go by this.

use crossterm::event::KeyCode;
use strum::{EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

/// Something that has a key. The config file knows each by its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "docs/panel.md describes them")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    L,
    R,
    Start,
    Select,
    SaveState,
    LoadState,
    Retry,
    Pause,
    FastForward,
    Next,
    Previous,
    Reveal,
    Pin,
    Details,
    Export,
    Help,
    Quit,
}

impl Control {
    fn usual_key(self) -> KeyCode {
        KeyCode::Char(match self {
            Self::Up => return KeyCode::Up,
            Self::Down => return KeyCode::Down,
            Self::Left => return KeyCode::Left,
            Self::Right => return KeyCode::Right,
            Self::Start => return KeyCode::Enter,
            Self::Select => return KeyCode::Backspace,
            Self::FastForward => return KeyCode::Tab,
            Self::A => 'x',
            Self::B => 'z',
            Self::L => 'c',
            Self::R => 'v',
            Self::SaveState => 's',
            Self::LoadState => 'l',
            Self::Retry => 't',
            Self::Pause => ' ',
            Self::Next => 'j',
            Self::Previous => 'k',
            Self::Reveal => 'r',
            Self::Pin => 'p',
            Self::Details => 'd',
            Self::Export => 'e',
            Self::Help => '?',
            Self::Quit => 'q',
        })
    }
}

/// The keys that are no character: each one's name in the config file, and on screen.
pub const NAMED_KEYS: [(&str, &str, KeyCode); 8] = [
    ("Up", "↑", KeyCode::Up),
    ("Down", "↓", KeyCode::Down),
    ("Left", "←", KeyCode::Left),
    ("Right", "→", KeyCode::Right),
    ("Enter", "Enter", KeyCode::Enter),
    ("Backspace", "Bksp", KeyCode::Backspace),
    ("Tab", "Tab", KeyCode::Tab),
    ("Space", "Space", KeyCode::Char(' ')),
];

/// A key for each [`Control`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap([KeyCode; Control::COUNT]);

impl Default for Keymap {
    fn default() -> Self {
        let mut keys = Self([KeyCode::Null; Control::COUNT]);
        Control::iter().for_each(|control| keys.bind(control, control.usual_key()));
        keys
    }
}

impl Keymap {
    /// Gives a control another key.
    pub fn bind(&mut self, control: Control, key: KeyCode) {
        self.0[control as usize] = in_lower_case(key);
    }

    /// What a key does, with or without Shift or Caps Lock.
    pub fn control(&self, key: KeyCode) -> Option<Control> {
        Control::iter().find(|&control| self.0[control as usize] == in_lower_case(key))
    }

    /// Another control that has this one's key.
    pub fn rival(&self, control: Control) -> Option<Control> {
        let key = self.0[control as usize];
        Control::iter().find(|&other| other != control && self.0[other as usize] == key)
    }

    /// The keys of some controls, as they are shown.
    pub fn label(&self, controls: &[Control]) -> String {
        let one = |&control: &Control| {
            let key = self.0[control as usize];
            let named = NAMED_KEYS.iter().find(|(.., code)| *code == key);
            named.map_or_else(|| key.to_string(), |(_, shown, _)| (*shown).to_owned())
        };
        controls.iter().map(one).collect::<Vec<_>>().join(" ")
    }
}

fn in_lower_case(key: KeyCode) -> KeyCode {
    key.as_char().map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()))
}
