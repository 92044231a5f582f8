//! A battle as the AI sees it: a plain value, with no trace of where it was read from.
//!
//! It has no room for the move that the enemy has already chosen, so no prediction can use that.

mod badges;
mod conditions;
mod pokemon;
mod side;
mod stats;

pub use badges::Badges;
pub use conditions::{Conditions, Field, Status, Weather};
pub use pokemon::{Dvs, Gender, Hp, Moves, Pokemon, Pp};
pub use side::{Counts, Party, Side};
pub use stats::{Stages, Stat, StatExp, Stats};

use std::ops::Not;

use super::data::{ClassData, ClassId, Item, Tables};

/// Everything that decides what the enemy does, and how hard each side hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Battle {
    /// Who the player is fighting.
    pub opponent: Opponent,
    /// The player's side.
    pub player: Side,
    /// The enemy's side.
    pub enemy: Side,
    /// The distinct moves that the player's Pokémon has used since it came in.
    pub shown_moves: Moves,
    /// The weather, if any.
    pub weather: Option<Weather>,
    /// Game bug: the AI's damage estimate reads the critical-hit flag without clearing it,
    /// and a healing Present can leave it set.
    pub critical_flag: bool,
    /// The player's badges. None count in the Battle Tower.
    pub badges: Badges,
}

const _: () = assert!(size_of::<Battle>() <= 704, "a battle should stay cheap to copy");

impl Battle {
    /// One of the sides.
    pub fn side(&self, who: Who) -> &Side {
        match who {
            Who::Player => &self.player,
            Who::Enemy => &self.enemy,
        }
    }

    /// One of the sides, to change.
    pub fn side_mut(&mut self, who: Who) -> &mut Side {
        match who {
            Who::Player => &mut self.player,
            Who::Enemy => &mut self.enemy,
        }
    }

    /// The badges that help a side.
    pub fn badges_of(&self, who: Who) -> Badges {
        if who == Who::Player { self.badges } else { Badges::empty() }
    }
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Who {
    Player,
    Enemy,
}

impl Who {
    /// The player, and then the enemy.
    pub const BOTH: [Self; 2] = [Self::Player, Self::Enemy];

    /// Its foe.
    pub fn other(self) -> Self {
        if self == Self::Player { Self::Enemy } else { Self::Player }
    }
}

/// So that a rule can call the user's foe `!user`.
impl Not for Who {
    type Output = Self;

    fn not(self) -> Self {
        self.other()
    }
}

/// Who the player is fighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// A wild Pokémon.
    Wild,
    /// A trainer out in the world.
    Trainer(Trainer),
    /// A trainer in Crystal's Battle Tower: Falkner's AI, and no items.
    BattleTower,
}

impl Opponent {
    /// The class whose AI is in charge. A wild Pokémon has none.
    pub fn class(self, tables: &Tables) -> Option<&ClassData> {
        match self {
            Self::Wild => None,
            Self::Trainer(trainer) => Some(tables.class(trainer.class)),
            Self::BattleTower => Some(tables.class(ClassId::FALKNER)),
        }
    }
}

/// A trainer out in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trainer {
    /// The class, which decides the AI.
    pub class: ClassId,
    /// Which of the class's trainers this is, from 1.
    pub number: u8,
    /// The two items still unused, then the bytes after them, which a game bug takes for items.
    pub bag: Bag,
}

/// See [`Trainer::bag`].
pub type Bag = [Option<Item>; 6];

impl Trainer {
    /// One who has yet to use an item. The byte after the two is the rate of prize money.
    pub fn new(tables: &Tables, class: ClassId, number: u8) -> Self {
        let data = tables.class(class);
        Self {
            class,
            number,
            bag: [data.item1, data.item2, Item::new(data.reward), None, None, None],
        }
    }

    /// The items that the trainer really has left.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.bag.into_iter().take(2).flatten()
    }
}
