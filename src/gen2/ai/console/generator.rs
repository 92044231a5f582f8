//! pokecrystal `Random`, with the clock and the interrupts that drive it.

use std::ops::Range;

use fastrand::Rng;

use super::{FREE_IN_A_FRAME, FREE_IN_A_LINE, LINE, TICK, VBLANK};

/// The music makes the VBlank interrupt vary.
const VBLANKS: Range<u32> = VBLANK - 600..VBLANK + 600;
/// The time between `Random`'s two readings of the divider.
const BETWEEN_READINGS: u32 = 11;

#[derive(Clone, Copy)]
pub struct Generator {
    /// `hRandomAdd`, which only lends its carry to the other.
    add: u8,
    /// `hRandomSub`, which is the result.
    pub sub: u8,
    /// The time, which the divider counts.
    pub clock: u32,
    /// The free time that has passed since each interrupt.
    in_line: u32,
    in_frame: u32,
    vblank: u32,
}

impl Generator {
    /// One of which nothing is known.
    pub fn unknown(rng: &mut Rng) -> Self {
        Self {
            add: rng.u8(..),
            sub: rng.u8(..),
            clock: rng.u32(..256 * TICK),
            in_line: rng.u32(..FREE_IN_A_LINE),
            in_frame: rng.u32(..FREE_IN_A_FRAME),
            vblank: rng.u32(VBLANKS),
        }
    }

    /// Draws until a byte is kept. `retry` gives the time that a turn of the loop takes if it isn't.
    pub fn redraw(mut self, retry: impl Fn(u8) -> Option<u8>) -> u8 {
        loop {
            self.stir(|generator| generator.run(BETWEEN_READINGS));
            let Some(turn) = retry(self.sub) else { return self.sub };
            self.run(u32::from(turn) - BETWEEN_READINGS);
        }
    }

    /// Every loop calls `Random` with the carry flag clear.
    fn stir(&mut self, between_readings: fn(&mut Self)) {
        let carry;
        (self.add, carry) = self.add.overflowing_add(self.divider());
        between_readings(self);
        self.sub = self.sub.wrapping_sub(self.divider()).wrapping_sub(carry.into());
    }

    fn divider(&self) -> u8 {
        (self.clock / TICK) as u8
    }

    /// Runs the game's own code for a while, and the interrupts that fall in it.
    fn run(&mut self, time: u32) {
        (self.in_line, self.in_frame) = (self.in_line + time, self.in_frame + time);
        self.clock += time + self.in_line / FREE_IN_A_LINE * (LINE - FREE_IN_A_LINE);
        self.in_line %= FREE_IN_A_LINE;
        if self.in_frame >= FREE_IN_A_FRAME {
            self.in_frame -= FREE_IN_A_FRAME;
            // pokecrystal `VBlank_Normal` draws a byte of its own.
            self.stir(|generator| generator.clock += BETWEEN_READINGS);
            self.clock += self.vblank;
        }
    }
}
