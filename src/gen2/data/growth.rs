//! How a species levels up, and what it learns on the way.

use serde::{Deserialize, Serialize};
use strum::FromRepr;

use super::Move;

/// A row of pokecrystal's `GrowthRates`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr, Serialize, Deserialize)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Growth {
    #[default]
    MediumFast,
    SlightlyFast,
    SlightlySlow,
    MediumSlow,
    Fast,
    Slow,
}

impl Growth {
    /// The experience that a level takes. pokecrystal `CalcExpAtLevel`.
    /// Game bug: at level 1, Medium Slow's goes below zero and wraps.
    pub fn experience_at(self, level: u8) -> u32 {
        let [above, below, square, linear, less] = match self {
            Self::MediumFast => [1, 1, 0, 0, 0],
            Self::SlightlyFast => [3, 4, 10, 0, 30],
            Self::SlightlySlow => [3, 4, 20, 0, 70],
            Self::MediumSlow => [6, 5, -15, 100, 140],
            Self::Fast => [4, 5, 0, 0, 0],
            Self::Slow => [5, 4, 0, 0, 0],
        };
        let n = i32::from(level);
        (n * n * n * above / below + square * n * n + linear * n - less).cast_unsigned() & 0xff_ffff
    }
}

/// The moves that a species learns by level, from pokecrystal's `EvosAttacksPointers`.
///
/// It stays text, as `LEVEL:MOVE` numbers, because few commands ever look at one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Learnset(String);

impl Learnset {
    pub(super) fn new(pairs: impl Iterator<Item = [u8; 2]>) -> Self {
        Self(pairs.map(|[level, id]| format!("{level}:{id}")).collect::<Vec<_>>().join(" "))
    }

    /// Each level with its move, in the game's order.
    pub fn iter(&self) -> impl Iterator<Item = (u8, Move)> {
        self.0.split(' ').filter_map(|pair| {
            let (level, id) = pair.split_once(':')?;
            Some((level.parse().ok()?, Move::from_repr(id.parse().ok()?)?))
        })
    }

    /// What a wild Pokémon knows at a level, or a trainer's that is given no moves.
    /// pokecrystal `FillMoves`.
    pub fn known_at(&self, level: u8) -> [Option<Move>; 4] {
        let mut known = [None; 4];
        for (_, id) in self.iter().take_while(|&(learnt_at, _)| learnt_at <= level) {
            if !known.contains(&Some(id)) {
                let free = known.iter().position(Option::is_none).unwrap_or_else(|| {
                    known.rotate_left(1);
                    known.len() - 1
                });
                known[free] = Some(id);
            }
        }
        known
    }
}
