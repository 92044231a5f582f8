//! A move of several hits, and what each changes for the next.

use smallvec::SmallVec;

use super::Rolls;
use super::blow::Blow;
use crate::gen9::battle::{Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Item, Move, Stage, Type};

impl Blow<'_> {
    /// Each hit of a move that lands so many times.
    pub fn land(mut self, hits: u8) -> SmallVec<[Rolls; 1]> {
        let is_paired = self.user.ability == Ability::ParentalBond
            && self.data.hits == [1, 1]
            && !self.data.has(Flags::NEVER_TWICE | Flags::CHARGES | Flags::ONE_HIT_KO)
            && !matches!(self.data.id, Move::FutureSight | Move::DoomDesire)
            && !self.is_spread();
        let (hits, is_paired) = match self.data.id {
            Move::BeatUp => (self.gang().count(), false),
            _ if is_paired => (2, true),
            _ => (hits.into(), false),
        };
        let hit = |index| {
            if index > 0 {
                self.react();
            }
            self.rolls(is_paired && index > 0)
        };
        (0..hits).map_while(hit).collect()
    }

    /// Only what is certain to happen, and bears on damage.
    fn react(&mut self) {
        self.landed += 1;
        if self.data.id == Move::PowerUpPunch {
            self.user.change(Stage::Attack, 1);
        }
        if self.target.item == Item::LuminousMoss && self.kind == Type::Water {
            self.target.change(Stage::SpDefense, 1);
            self.target.item = Item::None;
        }
        match self.target.ability {
            Ability::Stamina => self.target.change(Stage::Defense, 1),
            Ability::WaterCompaction if self.kind == Type::Water => {
                self.target.change(Stage::Defense, 2);
            }
            Ability::WeakArmor if self.is_physical() => {
                self.target.change(Stage::Defense, -1);
                self.target.change(Stage::Speed, 2);
            }
            Ability::Gooey | Ability::TanglingHair if self.makes_contact() => {
                self.user.change(Stage::Speed, -1);
            }
            Ability::SeedSower => self.terrain = Some(Terrain::Grassy),
            Ability::SandSpit if !self.weather.is_some_and(Weather::is_primal) => {
                self.weather = Some(Weather::Sand);
            }
            Ability::Mummy | Ability::LingeringAroma | Ability::WanderingSpirit
                if self.makes_contact() && !self.user.ability.is_lasting() =>
            {
                let lost = std::mem::replace(&mut self.user.ability, self.target.ability);
                self.is_converted = false;
                if self.target.ability == Ability::WanderingSpirit {
                    self.target.ability = lost;
                }
            }
            _ => {}
        }
    }
}
