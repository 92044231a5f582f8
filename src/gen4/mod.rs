//! Diamond, Pearl, Platinum, HeartGold and SoulSilver: which item a trainer uses.
