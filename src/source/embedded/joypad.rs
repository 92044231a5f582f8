//! The console's buttons, and how long a key holds one down.

use bitflags::bitflags;

bitflags! {
    /// A set of buttons, numbered as in libretro.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Buttons: u16 {
        /// B.
        const B = 1 << 0;
        /// Select.
        const SELECT = 1 << 2;
        /// Start.
        const START = 1 << 3;
        /// Up.
        const UP = 1 << 4;
        /// Down.
        const DOWN = 1 << 5;
        /// Left.
        const LEFT = 1 << 6;
        /// Right.
        const RIGHT = 1 << 7;
        /// A.
        const A = 1 << 8;
        /// An Advance's L.
        const L = 1 << 10;
        /// An Advance's R.
        const R = 1 << 11;
    }
}

const DIRECTIONS: Buttons =
    Buttons::UP.union(Buttons::DOWN).union(Buttons::LEFT).union(Buttons::RIGHT);

/// What a key did to a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Pressed, on a terminal that will report the release.
    Press,
    /// Released.
    Release,
    /// Pressed, on a terminal that reports no releases.
    Tap,
}

/// Turns keystrokes into the buttons held on each frame.
#[derive(Debug)]
pub(super) struct Joypad {
    held: Buttons,
    /// Buttons that stay down for some more frames, whatever their keys do.
    lingering: Vec<(Buttons, u8)>,
}

impl Joypad {
    /// Long enough for the game, which doesn't read the buttons on every frame.
    const SHORTEST: u8 = 4;
    /// Long enough to bridge key repeats, and too short for a menu to repeat the move.
    const TAPPED_DIRECTION: u8 = 8;

    pub fn new() -> Self {
        Self { held: Buttons::empty(), lingering: Vec::new() }
    }

    pub fn stroke(&mut self, button: Buttons, stroke: Stroke) {
        self.held.set(button, stroke == Stroke::Press);
        if stroke == Stroke::Release {
            return;
        }
        let steers = DIRECTIONS.contains(button);
        let replaced = if steers { DIRECTIONS } else { button };
        self.lingering.retain(|&(other, _)| !replaced.contains(other));
        let long = steers && stroke == Stroke::Tap;
        self.lingering.push((button, if long { Self::TAPPED_DIRECTION } else { Self::SHORTEST }));
    }

    pub fn next_frame(&mut self) -> Buttons {
        let buttons = self.lingering.iter().fold(self.held, |all, &(button, _)| all | button);
        self.lingering.retain_mut(|(_, frames)| {
            *frames -= 1;
            *frames > 0
        });
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_held(strokes: &[Stroke], button: Buttons) -> usize {
        let mut joypad = Joypad::new();
        strokes.iter().for_each(|&stroke| joypad.stroke(button, stroke));
        (0..100).filter(|_| joypad.next_frame() == button).count()
    }

    #[test]
    fn a_press_lasts_until_its_release_but_is_never_too_short_to_see() {
        assert_eq!(frames_held(&[Stroke::Press], Buttons::A), 100);
        assert_eq!(frames_held(&[Stroke::Press, Stroke::Release], Buttons::A), 4);
    }

    #[test]
    fn a_tap_lets_go_by_itself() {
        assert_eq!(frames_held(&[Stroke::Tap], Buttons::A), 4);
        assert_eq!(frames_held(&[Stroke::Tap, Stroke::Tap], Buttons::UP), 8);
    }
}
