//! A Pokémon in a battle.

use crate::gen9::data::{
    Ability, Gender, Item, Move, MoveData, Species, Stage, Stages, Stat, Stats, Status, Type, Types,
};

/// A Pokémon's own state. [`Fighter`](super::Fighter) adds what its surroundings make of it.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Pokemon {
    pub species: Species,
    pub level: u8,
    pub stats: Stats,
    pub hp: u16,
    /// Its types, apart from Terastallizing.
    pub types: Types,
    pub ability: Ability,
    pub ability_is_assumed: bool,
    pub item: Item,
    pub moves: Vec<MoveData>,
    /// Whether each move is out of PP, or disabled.
    pub spent: [bool; 4],
    /// The index of the move that Disable holds. That move is also `spent`.
    pub disabled: Option<usize>,
    /// `None` if it wasn't given.
    pub gender: Option<Gender>,
    pub friendship: u8,
    pub tera_type: Option<Type>,
    pub terastallized: bool,
    pub status: Option<Status>,
    pub stages: Stages,
    pub conditions: Conditions,
    pub history: History,
    /// Figures that stand in for the calculation of its attacks. The first that fits counts.
    pub given_damage: Vec<GivenDamage>,
    /// The names of a hack's own ability or item, which [`Ability`] and [`Item`] lack.
    pub unmodelled: Vec<String>,
}

impl Pokemon {
    /// Whether the scenario says what this move of its own does, on any target.
    pub fn has_given_damage(&self, name: &str) -> bool {
        self.given_damage.iter().any(|given| given.name == name)
    }

    /// The most HP that it can have.
    pub fn max_hp(&self) -> u16 {
        self.stats[Stat::Hp]
    }

    /// Whether it is unhurt.
    pub fn has_full_hp(&self) -> bool {
        self.hp == self.max_hp()
    }

    /// Its HP in percent. Comparing it with a whole number or a half is exact.
    pub fn hp_percent(&self) -> f64 {
        f64::from(self.hp) * 100.0 / f64::from(self.max_hp())
    }

    /// Whether it has this move.
    pub fn knows(&self, id: Move) -> bool {
        self.moves.iter().any(|data| data.id == id)
    }

    /// Whether it has any of these conditions.
    pub fn is(&self, conditions: Conditions) -> bool {
        self.conditions.intersects(conditions)
    }

    /// Whether it is poisoned, badly or not.
    pub fn is_poisoned(&self) -> bool {
        matches!(self.status, Some(Status::Poison | Status::Toxic))
    }

    /// Whether an ability that needs setting off is in force. Slow Start is on the first turn.
    pub fn ability_is_active(&self) -> bool {
        let starts_on = self.ability == Ability::SlowStart && self.history.first_turn;
        self.history.ability_active.unwrap_or(starts_on)
    }

    /// Its Tera type, if it has Terastallized.
    pub fn tera(&self) -> Option<Type> {
        self.tera_type.filter(|_| self.terastallized)
    }

    /// The move that it used last, since it came in.
    pub fn last_move(&self) -> Option<Move> {
        self.history.last_move.as_ref().map(|data| data.id)
    }
}

bitflags::bitflags! {
    /// Passing conditions. A scenario gives them by these names.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Conditions: u32 {
        /// It is confused.
        const CONFUSED = 1;
        /// It is in love.
        const INFATUATED = 1 << 1;
        /// Leech Seed drains it.
        const SEEDED = 1 << 2;
        /// It has a Substitute.
        const SUBSTITUTE = 1 << 3;
        /// It must repeat its last move.
        const ENCORE = 1 << 4;
        /// It can't use status moves.
        const TAUNT = 1 << 5;
        /// It can't repeat its last move.
        const TORMENT = 1 << 6;
        /// Yawn will put it to sleep.
        const DROWSY = 1 << 7;
        /// Mean Look or the like keeps it in.
        const TRAPPED = 1 << 8;
        /// Wrap or the like holds it.
        const BOUND = 1 << 9;
        /// Wrap or the like held it, and no longer does.
        const FREED = 1 << 10;
        /// It is pumped.
        const FOCUS_ENERGY = 1 << 11;
        /// It floats.
        const MAGNET_RISE = 1 << 12;
        /// Smack Down holds it to the ground.
        const GROUNDED = 1 << 13;
        /// Foresight has exposed it.
        const IDENTIFIED = 1 << 14;
        /// Its next Electric attack is doubled.
        const CHARGED = 1 << 15;
        /// Its partner helps it.
        const HELPING_HAND = 1 << 16;
        /// It has sealed the moves that it knows.
        const IMPRISON = 1 << 17;
        /// A Future Sight is on its way to it.
        const FUTURE_SIGHT = 1 << 18;
        /// It is in the middle of a move, or must recharge.
        const LOCKED = 1 << 19;
        /// A Ghost's Curse hurts it.
        const CURSED = 1 << 20;
        /// It can't heal.
        const HEAL_BLOCK = 1 << 21;
        /// Aqua Ring heals it.
        const AQUA_RING = 1 << 22;
        /// It has taken root.
        const INGRAIN = 1 << 23;
        /// Its Disguise or Ice Face is broken.
        const BUSTED = 1 << 24;
        /// Salt Cure hurts it.
        const SALT_CURED = 1 << 25;
        /// It has used a set-up move.
        const SET_UP = 1 << 26;
        /// It has used Sucker Punch.
        const USED_SUCKER_PUNCH = 1 << 27;
        /// It has used each of its other moves, as Last Resort needs.
        const USED_EVERY_MOVE = 1 << 28;
        /// It has eaten a Berry, as Belch needs.
        const ATE_BERRY = 1 << 29;
        /// It wakes up this turn.
        const WAKING = 1 << 30;
    }
}

/// What has happened to a Pokémon since it came in.
#[derive(Clone, Debug)]
pub struct History {
    /// Whether it has yet to take a turn.
    pub first_turn: bool,
    /// The move that it used last.
    pub last_move: Option<MoveData>,
    /// Whether that move failed.
    pub last_move_failed: bool,
    /// How many times running it has used that move.
    pub repeats: u8,
    /// The HP that it lost last turn.
    pub damage_taken: u16,
    /// How often it has been hit, for Rage Fist.
    pub times_hit: u8,
    /// How much it has stockpiled.
    pub stockpile: u8,
    /// Its Perish Song count.
    pub perish_count: Option<u8>,
    /// Whether Flash Fire, Unburden, Slow Start, Stakeout or Analytic is in force, if that was said.
    pub ability_active: Option<bool>,
    /// The stat that Protosynthesis or Quark Drive already boosts.
    pub boosted_stat: Option<Stage>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            first_turn: true,
            last_move: None,
            last_move_failed: false,
            repeats: 0,
            damage_taken: 0,
            times_hit: 0,
            stockpile: 0,
            perish_count: None,
            ability_active: None,
            boosted_stat: None,
        }
    }
}

/// The damage of a whole move, given outright.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenDamage {
    /// The move's name, as its [`MoveData`] has it.
    pub name: String,
    /// The index in the other party of the target that it holds for, or `None` for any.
    pub target: Option<usize>,
    /// The lowest and the highest roll.
    pub amount: [u16; 2],
    /// The same for a critical hit.
    pub critical: [u16; 2],
}
