//! The two gambles that the AI has routines for.

use crate::dice::Chance;

/// pokecrystal `AI_50_50`, on the side that the rules nearly always take.
pub const HALF: Chance = Chance::High(128);
/// pokecrystal `AI_80_20`, which is 206 in 256.
pub const USUALLY: Chance = Chance::High(206);
