//! Stats, their stages, and how they come about.

use std::ops::{Index, IndexMut};

use crate::gen3::data::{Species, Tables};

/// A stat, numbered as in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Stat {
    Hp,
    Attack,
    Defense,
    Speed,
    SpAttack,
    SpDefense,
}

/// A value for each [`Stat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats(pub [u16; 6]);

impl Index<Stat> for Stats {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut u16 {
        &mut self.0[stat as usize]
    }
}

/// From -6 to 6 for each [`Stat`], then accuracy and evasion. HP's is unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stages(pub [i8; 8]);

impl Stages {
    /// Moves a stage, as far as it will go.
    pub fn shift(&mut self, stat: Stat, by: i8) {
        let stage = &mut self.0[stat as usize];
        *stage = (*stage + by).clamp(-6, 6);
    }

    /// `APPLY_STAT_MOD`.
    pub fn apply(self, stat: Stat, value: u16) -> u32 {
        let stage = self.0[stat as usize];
        let (value, steps) = (u32::from(value), 2 + u32::from(stage.unsigned_abs()));
        if stage < 0 { value * 2 / steps } else { value * steps / 2 }
    }
}

/// What sets a Pokémon apart from others of its species and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Potential {
    /// Its IVs.
    pub ivs: [u8; 6],
    /// Its EVs.
    pub evs: [u8; 6],
    /// Five times the stat that it raises, plus the one that it lowers, counting from Attack.
    pub nature: u8,
}

impl Potential {
    /// A trainer's Pokémon, which has one IV in every stat and no EVs.
    pub fn untrained(iv: u8, nature: u8) -> Self {
        Self { ivs: [iv; 6], evs: [0; 6], nature }
    }

    /// `CalculateMonStats`.
    pub fn stats(self, tables: &Tables, species: Species, level: u8) -> Stats {
        let (base, level) = (tables.species(species).base_stats(), u32::from(level));
        let [raised, lowered] = [self.nature / 5, self.nature % 5].map(|it| usize::from(it) + 1);
        Stats(std::array::from_fn(|stat| {
            let [base, iv, ev] = [base, self.ivs, self.evs].map(|each| u32::from(each[stat]));
            let core = (2 * base + iv + ev / 4) * level / 100;
            let percent = 100 + 10 * u32::from(stat == raised) - 10 * u32::from(stat == lowered);
            match stat {
                0 if species == Species::SHEDINJA => 1,
                0 => (core + level + 10) as u16,
                _ => ((core + 5) * percent / 100) as u16,
            }
        }))
    }
}
