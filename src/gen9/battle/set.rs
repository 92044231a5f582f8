//! A Pokémon as it is outside a battle.

use strum::VariantArray;

use super::{Conditions, History, Pokemon};
use crate::gen9::data::{
    Ability, Dex, Gender, Item, Move, MoveData, Nature, Species, Stages, Stat, Stats, Status, Type,
};

/// What a team sheet says of a Pokémon.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Set {
    pub species: Species,
    pub level: u8,
    pub nature: Nature,
    pub ivs: Stats,
    pub evs: Stats,
    /// `None` for the species' first, which the prediction then says that it assumed.
    pub ability: Option<Ability>,
    pub item: Item,
    pub moves: Vec<MoveData>,
    pub gender: Option<Gender>,
    pub tera_type: Option<Type>,
    pub friendship: u8,
    /// A status that it enters the battle with.
    pub status: Option<Status>,
    /// Stats from the summary screen. Those that are 0 are worked out.
    pub stats: Stats,
    /// The names of a hack's own ability or item, which [`Ability`] and [`Item`] lack.
    pub unmodelled: Vec<String>,
}

impl Set {
    /// Showdown's defaults: level 100, perfect IVs, no EVs and a neutral nature.
    pub fn new(species: Species) -> Self {
        Self {
            species,
            level: 100,
            nature: Nature::default(),
            ivs: Stats([31; 6]),
            evs: Stats::default(),
            ability: None,
            item: Item::None,
            moves: Vec::new(),
            gender: None,
            tera_type: None,
            friendship: u8::MAX,
            status: None,
            stats: Stats::default(),
            unmodelled: Vec::new(),
        }
    }

    /// The same as another species or form. A Mega has its own ability, and another species loses it.
    pub fn changed_to(self, species: Species) -> Self {
        let ability = if species.is_mega() && species.name != self.species.name {
            Some(species.ability)
        } else {
            self.ability.filter(|_| species.family == self.species.family)
        };
        Self { species, ability, ..self }
    }

    /// Takes the form that its Mega Stone or Orb gives it, with that form's ability, if there is one.
    pub fn mega_evolve(&mut self, dex: &Dex) -> bool {
        let form =
            self.item.form_of(self.species.family).and_then(|form| dex.find_species(form).ok());
        let Some(form) = form.filter(|form| form.is_mega()) else { return false };
        (self.species, self.ability) = (form.clone(), Some(form.ability));
        true
    }

    /// The Pokémon, unhurt and on its first turn.
    pub fn into_pokemon(mut self) -> Pokemon {
        let stats = Stats(std::array::from_fn(|index| self.stat(Stat::VARIANTS[index])));
        for data in self.moves.iter_mut().filter(|data| data.id == Move::HiddenPower) {
            data.kind = hidden_power(self.ivs);
        }
        Pokemon {
            level: self.level,
            stats,
            hp: stats[Stat::Hp],
            types: self.species.types.clone(),
            ability: self.ability.unwrap_or(self.species.ability),
            ability_is_assumed: self.ability.is_none(),
            item: self.item,
            moves: self.moves,
            spent: [false; 4],
            disabled: None,
            gender: self.species.gender.or(self.gender),
            friendship: self.friendship,
            tera_type: self.tera_type,
            terastallized: false,
            status: self.status,
            stages: Stages::default(),
            conditions: Conditions::empty(),
            history: History::default(),
            given_damage: Vec::new(),
            unmodelled: self.unmodelled,
            species: self.species,
        }
    }

    fn stat(&self, stat: Stat) -> u16 {
        let (base, level) = (self.species.base_stats[stat], u32::from(self.level));
        let grown = u32::from(2 * base + self.ivs[stat] + self.evs[stat] / 4) * level / 100;
        let value = match stat {
            _ if self.stats[stat] > 0 => return self.stats[stat],
            Stat::Hp if base == 1 => 1,
            Stat::Hp => grown + level + 10,
            _ => (grown + 5) * self.nature.percent(stat) / 100,
        };
        value as u16
    }
}

fn hidden_power(ivs: Stats) -> Type {
    let order =
        [Stat::Hp, Stat::Attack, Stat::Defense, Stat::Speed, Stat::SpAttack, Stat::SpDefense];
    let bits: u16 = order.iter().enumerate().map(|(bit, &stat)| (ivs[stat] & 1) << bit).sum();
    Type::VARIANTS[usize::from(1 + bits * 15 / 63)]
}
