//! Gen 9's damage, roll for roll. `docs/hacks.md` says what it covers.
//!
//! A `blow` between two `actor`s settles what the move is, with `kind`, and `immunity` whether it
//! lands. Each hit then takes its `power`, its two `stats` and the `formula`, and may change things
//! for the next (`between_hits`).

mod actor;
mod base_power;
mod between_hits;
mod blow;
mod formula;
mod immunity;
mod kind;
mod power;
mod stats;

use smallvec::{SmallVec, smallvec};

use self::blow::Blow;
pub use self::immunity::Block;
use super::battle::Fighter;
use super::data::{Ability, Category, Effectiveness, Flags, Item, MoveData, Type};

/// The 16 equally likely amounts of one hit, lowest first.
pub type Rolls = [u16; 16];

/// How a move is imagined to land.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    /// Whether it is a critical hit, if the target can take one.
    pub critical: bool,
    /// How often a move of several hits lands. By default it is [`Fighter::usual_hits`].
    pub hits: Option<u8>,
}

/// What a move does to one target. It is not capped at the target's HP.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// Each hit. There are none if it does nothing, and one if the figure was given outright.
    pub hits: SmallVec<[Rolls; 1]>,
    /// The move's type, after whatever changes it.
    pub kind: Type,
    /// Its category, likewise.
    pub category: Category,
    /// How its type does against the target's, whatever else stops it.
    pub effectiveness: Effectiveness,
    /// What stops it, if anything does.
    pub block: Option<Block>,
    /// Whether the scenario gave the figure.
    pub is_given: bool,
}

impl Damage {
    /// All the hits together, each on the same roll, from 0 to 15.
    pub fn total(&self, roll: usize) -> u32 {
        self.hits.iter().map(|rolls| u32::from(rolls[roll])).sum()
    }

    /// The least that it does.
    pub fn min(&self) -> u32 {
        self.total(0)
    }

    /// The most.
    pub fn max(&self) -> u32 {
        self.total(15)
    }
}

impl<'a> Fighter<'a> {
    /// What its move does to `target`, with no luck beyond the roll.
    pub fn damage(self, data: &MoveData, target: Fighter<'a>) -> Damage {
        self.damage_if(data, target, Landing::default())
    }

    /// What its move does to `target` if it lands so.
    pub fn damage_if(self, data: &MoveData, target: Fighter<'a>, landing: Landing) -> Damage {
        let blow = Blow::new(self.facing(target), data, target.facing(self), landing);
        let mut damage = Damage {
            hits: SmallVec::new(),
            kind: blow.kind,
            category: blow.category,
            effectiveness: Effectiveness::of(blow.multiplier),
            block: None,
            is_given: false,
        };
        if let Some(range) = given(self, data, target, landing.critical) {
            return Damage { hits: smallvec![spread_evenly(range)], is_given: true, ..damage };
        }
        damage.block = blow.block();
        if damage.block.is_none() && blow.data.is_attack() {
            let hits = landing.hits.filter(|_| data.hits[1] > 1);
            damage.hits = blow.land(hits.unwrap_or_else(|| self.usual_hits(data)));
        }
        damage
    }

    /// The fewest and the most times that its move hits, if none misses.
    pub fn hit_range(self, data: &MoveData) -> [u8; 2] {
        let [fewest, most] = data.hits;
        match (self.ability(), self.item()) {
            (Ability::SkillLink, _) => [most, most],
            (_, Item::LoadedDice) if most >= 5 => [4, most],
            _ => [fewest, most],
        }
    }

    /// How often its move is taken to hit: 3 for a move of 2 to 5, or 4 with Loaded Dice.
    pub fn usual_hits(self, data: &MoveData) -> u8 {
        match self.hit_range(data) {
            [2, 5] => 3,
            [fewest, _] => fewest,
        }
    }

    /// Whether its move is a critical hit on `target` without any luck.
    pub fn always_crits(self, data: &MoveData, target: Fighter) -> bool {
        data.has(Flags::ALWAYS_CRITICAL)
            || self.ability() == Ability::Merciless && target.is_poisoned()
    }
}

fn given(user: Fighter, data: &MoveData, target: Fighter, critical: bool) -> Option<[u16; 2]> {
    let figures = user.given_damage.iter().filter(|_| user.team() != target.team());
    let mut figures = figures.filter(|given| given.name == data.name);
    let given = figures.find(|given| given.target.is_none_or(|slot| slot == target.slot()))?;
    Some(if critical { given.critical } else { given.amount })
}

fn spread_evenly([low, high]: [u16; 2]) -> Rolls {
    std::array::from_fn(|roll| low + (usize::from(high - low) * roll / 15) as u16)
}
