//! Types, and the chart of how they affect each other.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, IntoStaticStr};

use super::rows::MatchupData;

/// A type, numbered as in the game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr, IntoStaticStr, Serialize, Deserialize,
)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Type {
    Normal,
    Fighting,
    Flying,
    Poison,
    Ground,
    Rock,
    Bird,
    Bug,
    Ghost,
    Steel,
    Curse = 19,
    Fire,
    Water,
    Grass,
    Electric,
    Psychic,
    Ice,
    Dragon,
    Dark,
}

impl Type {
    const LIMIT: usize = Self::Dark as usize + 1;

    /// Whether moves of this type use the Special stats.
    pub fn is_special(self) -> bool {
        self as u8 >= Self::Fire as u8
    }
}

/// A Pokémon's two types. A single type is stored twice.
pub type Types = [Type; 2];

/// How well a type does against a Pokémon, as far as the AI tells the cases apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Effectiveness {
    Immune,
    Resisted,
    Neutral,
    Super,
}

#[derive(Clone, Copy, Debug)]
struct Matchup {
    /// The game applies matchups in the order of its table, and rounds after each.
    order: usize,
    tenths: u8,
    lifted_by_foresight: bool,
}

/// pokecrystal `TypeMatchups`.
#[derive(Clone, Debug)]
pub struct TypeChart(Box<[[Option<Matchup>; Type::LIMIT]; Type::LIMIT]>);

impl TypeChart {
    pub(super) fn new(rows: &[MatchupData]) -> Self {
        let mut chart = Box::new([[None; Type::LIMIT]; Type::LIMIT]);
        for (order, row) in rows.iter().enumerate() {
            let &MatchupData { attacker, defender, tenths, lifted_by_foresight } = row;
            chart[attacker as usize][defender as usize] =
                Some(Matchup { order, tenths, lifted_by_foresight });
        }
        Self(chart)
    }

    /// The multipliers that apply, in tenths and in the game's order.
    pub fn multipliers(&self, attack: Type, target: Types, identified: bool) -> [u8; 2] {
        let [first, second] = target.map(|defender| {
            self.0[attack as usize][defender as usize]
                .filter(|matchup| !(identified && matchup.lifted_by_foresight))
                .map_or((usize::MAX, 10), |matchup| (matchup.order, matchup.tenths))
        });
        if target[0] == target[1] {
            [first.1, 10]
        } else {
            [first.min(second).1, first.max(second).1]
        }
    }

    /// pokecrystal `CheckTypeMatchup`.
    pub fn effectiveness(&self, attack: Type, target: Types, identified: bool) -> Effectiveness {
        let [first, second] = self.multipliers(attack, target, identified).map(u16::from);
        match first * second / 10 {
            0 => Effectiveness::Immune,
            1..10 => Effectiveness::Resisted,
            10 => Effectiveness::Neutral,
            11.. => Effectiveness::Super,
        }
    }
}
