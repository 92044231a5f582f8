//! The equally likely amounts that one hit can do.

/// What one hit can do, once everything but its last random draw is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolls {
    /// Always this.
    Fixed(u16),
    /// 217 to 255 parts in 255 of `top`, and then perhaps doubled.
    /// pokecrystal `BattleCommand_DamageVariation`.
    Varied {
        /// The highest roll, before any doubling.
        top: u16,
        /// Whether it catches the target in the air, underground, small or leaving.
        doubled: bool,
    },
    /// Anything from 1 to this, as with Psywave.
    UpTo(u8),
}

impl Rolls {
    const LOWEST_PART: u32 = 217;

    /// How many equally likely rolls there are.
    pub fn count(self) -> u8 {
        match self {
            Self::Fixed(_) | Self::Varied { top: ..2, .. } => 1,
            Self::Varied { .. } => (256 - Self::LOWEST_PART) as u8,
            Self::UpTo(most) => most.max(1),
        }
    }

    /// The damage on one of them, from 0 for the lowest.
    pub fn get(self, index: u8) -> u16 {
        match self {
            Self::Fixed(damage) => damage,
            Self::UpTo(_) => u16::from(index) + 1,
            Self::Varied { top, doubled } => {
                let part = Self::LOWEST_PART + u32::from(index);
                let damage = if top < 2 { top } else { (u32::from(top) * part / 255) as u16 };
                damage.saturating_mul(1 + u16::from(doubled))
            }
        }
    }

    /// The least and the most.
    pub fn range(self) -> [u16; 2] {
        [self.get(0), self.get(self.count() - 1)]
    }

    /// Each distinct amount, from the lowest, with how many of the rolls give it.
    pub fn distinct(self) -> impl Iterator<Item = (u16, u8)> {
        let mut all = (0..self.count()).map(move |index| self.get(index)).peekable();
        std::iter::from_fn(move || {
            let damage = all.next()?;
            Some((damage, 1 + std::iter::from_fn(|| all.next_if_eq(&damage)).count() as u8))
        })
    }
}
