//! The user or the target of a blow.

use crate::gen9::battle::Fighter;
use crate::gen9::data::{Ability, Item, Stage, Stages};

/// One of the two Pokémon, with what a hit can change.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub is: Fighter<'a>,
    pub ability: Ability,
    pub ally_ability: Ability,
    pub item: Item,
    pub stages: Stages,
}

impl<'a> Actor<'a> {
    pub fn new(is: Fighter<'a>, ability: fn(Fighter<'a>) -> Ability) -> Self {
        let ally_ability = is.ally().map_or(Ability::None, ability);
        Self { is, ability: ability(is), ally_ability, item: is.item(), stages: is.stages() }
    }

    pub fn staged(&self, stat: Stage) -> u32 {
        self.is.stat_at(stat, self.stages[stat])
    }

    pub fn speed(&self) -> u32 {
        self.is.speed_at(self.stages[Stage::Speed])
    }

    pub fn is_grounded(&self) -> bool {
        self.is.is_grounded_with(self.ability)
    }

    pub fn is_named(&self, species: &str) -> bool {
        self.is.species.name == species
    }

    pub fn is_a(&self, family: &str) -> bool {
        self.is.species.family == family
    }

    /// Whether it or its partner has this ability.
    pub fn side_has(&self, ability: Ability) -> bool {
        self.ability == ability || self.ally_ability == ability
    }

    pub fn change(&mut self, stage: Stage, by: i8) {
        self.stages.change(stage, by * self.ability.stage_factor());
    }
}
