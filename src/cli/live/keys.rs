//! What each key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::output::panel::{Control, Gesture, Keymap, Page};
use crate::source::Pace;
use crate::source::embedded::Buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Quit,
    Panel(Gesture),
    /// Changes to this pace, or back to normal from it.
    Toggle(Pace),
    /// Writes the battle as a scenario.
    Export,
    Slot(u8),
    SaveState,
    LoadState,
    Retry,
    Reset,
}

/// The console's button for a key, while a game is being played.
pub fn button(keys: &Keymap, key: KeyEvent) -> Option<Buttons> {
    Some(
        match keys.control(key.code).filter(|_| !key.modifiers.contains(KeyModifiers::CONTROL))? {
            Control::Up => Buttons::UP,
            Control::Down => Buttons::DOWN,
            Control::Left => Buttons::LEFT,
            Control::Right => Buttons::RIGHT,
            Control::A => Buttons::A,
            Control::B => Buttons::B,
            Control::L => Buttons::L,
            Control::R => Buttons::R,
            Control::Start => Buttons::START,
            Control::Select => Buttons::SELECT,
            _ => return None,
        },
    )
}

pub fn intent(keys: &Keymap, key: KeyEvent) -> Option<Intent> {
    let with_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    let intent = match (keys.control(key.code), key.code) {
        (_, KeyCode::Char('c' | 'C')) if with_ctrl => Intent::Quit,
        (_, KeyCode::Char('r' | 'R')) if with_ctrl => Intent::Reset,
        _ if with_ctrl => return None,
        (Some(Control::Quit), _) => Intent::Quit,
        (Some(Control::Help), _) => Intent::Panel(Gesture::Turn(Page::Help)),
        (Some(Control::Details), _) => Intent::Panel(Gesture::Turn(Page::Details)),
        (Some(Control::Export), _) => Intent::Export,
        (Some(Control::Reveal), _) => Intent::Panel(Gesture::Reveal),
        (Some(Control::Pin), _) => Intent::Panel(Gesture::Pin),
        (Some(Control::Pause), _) => Intent::Toggle(Pace::Paused),
        (Some(Control::FastForward), _) => Intent::Toggle(Pace::Fast),
        (Some(Control::SaveState), _) => Intent::SaveState,
        (Some(Control::LoadState), _) => Intent::LoadState,
        (Some(Control::Retry), _) => Intent::Retry,
        (Some(Control::Previous), _) | (_, KeyCode::Up) => Intent::Panel(Gesture::Select(-1)),
        (Some(Control::Next), _) | (_, KeyCode::Down) => Intent::Panel(Gesture::Select(1)),
        (_, KeyCode::Esc) => Intent::Panel(Gesture::Turn(Page::Odds)),
        (_, KeyCode::PageUp) => Intent::Panel(Gesture::Scroll(-2)),
        (_, KeyCode::PageDown) => Intent::Panel(Gesture::Scroll(2)),
        (_, KeyCode::Char(digit @ '1'..='9')) => Intent::Slot(digit as u8 - b'0'),
        _ => return None,
    };
    let repeats = matches!(intent, Intent::Panel(Gesture::Select(_) | Gesture::Scroll(_)));
    match key.kind {
        KeyEventKind::Press => Some(intent),
        KeyEventKind::Repeat => repeats.then_some(intent),
        KeyEventKind::Release => None,
    }
}
