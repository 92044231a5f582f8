//! What each key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::output::panel::{Gesture, Page};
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
pub fn button(key: KeyEvent) -> Option<Buttons> {
    Some(match key.code {
        KeyCode::Up => Buttons::UP,
        KeyCode::Down => Buttons::DOWN,
        KeyCode::Left => Buttons::LEFT,
        KeyCode::Right => Buttons::RIGHT,
        KeyCode::Char('x' | 'X') => Buttons::A,
        KeyCode::Char('z' | 'Z') => Buttons::B,
        KeyCode::Enter => Buttons::START,
        KeyCode::Backspace => Buttons::SELECT,
        _ => return None,
    })
}

pub fn intent(key: KeyEvent) -> Option<Intent> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let code = key.code.as_char().map_or(key.code, |c| KeyCode::Char(c.to_ascii_lowercase()));
    let intent = match code {
        KeyCode::Char('c') if control => Intent::Quit,
        KeyCode::Char('r') if control => Intent::Reset,
        _ if control => return None,
        KeyCode::Char('q') => Intent::Quit,
        KeyCode::Char('?') => Intent::Panel(Gesture::Turn(Page::Help)),
        KeyCode::Char('d') => Intent::Panel(Gesture::Turn(Page::Details)),
        KeyCode::Char('e') => Intent::Export,
        KeyCode::Esc => Intent::Panel(Gesture::Turn(Page::Odds)),
        KeyCode::Char('r') => Intent::Panel(Gesture::Reveal),
        KeyCode::Char('p') => Intent::Panel(Gesture::Pin),
        KeyCode::Up | KeyCode::Char('k') => Intent::Panel(Gesture::Select(-1)),
        KeyCode::Down | KeyCode::Char('j') => Intent::Panel(Gesture::Select(1)),
        KeyCode::PageUp => Intent::Panel(Gesture::Scroll(-2)),
        KeyCode::PageDown => Intent::Panel(Gesture::Scroll(2)),
        KeyCode::Char(' ') => Intent::Toggle(Pace::Paused),
        KeyCode::Tab => Intent::Toggle(Pace::Fast),
        KeyCode::Char(digit @ '1'..='9') => Intent::Slot(digit as u8 - b'0'),
        KeyCode::Char('s') => Intent::SaveState,
        KeyCode::Char('t') => Intent::Retry,
        KeyCode::Char('l') => Intent::LoadState,
        _ => return None,
    };
    let repeats = matches!(intent, Intent::Panel(Gesture::Select(_) | Gesture::Scroll(_)));
    match key.kind {
        KeyEventKind::Press => Some(intent),
        KeyEventKind::Repeat => repeats.then_some(intent),
        KeyEventKind::Release => None,
    }
}
