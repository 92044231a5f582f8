//! The games' fixed-point multipliers, in 4096ths.

/// A multiplier. Several are chained into one before any is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifier(pub u32);

pub const QUARTER: Modifier = Modifier(1024);
pub const HALF: Modifier = Modifier(2048);
pub const THREE_QUARTERS: Modifier = Modifier(3072);
pub const SAME: Modifier = Modifier(4096);
pub const FIFTH_MORE: Modifier = Modifier(4915);
pub const QUARTER_MORE: Modifier = Modifier(5120);
pub const THREE_TENTHS_MORE: Modifier = Modifier(5325);
pub const THIRD_MORE: Modifier = Modifier(5461);
pub const HALF_MORE: Modifier = Modifier(6144);
pub const DOUBLE: Modifier = Modifier(8192);

impl Modifier {
    /// All of them as one. Each step rounds, so the order matters.
    pub fn chain(modifiers: impl IntoIterator<Item = Self>) -> Self {
        modifiers.into_iter().fold(SAME, |all, next| Self((all.0 * next.0 + 2048) >> 12))
    }

    /// Itself if `applies`, and otherwise no change.
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { SAME }
    }

    /// Multiplies in 32 bits, as the games do. A half rounds down.
    pub fn apply(self, value: u32) -> u32 {
        if self == SAME { value } else { value.wrapping_mul(self.0).wrapping_add(2047) >> 12 }
    }
}
