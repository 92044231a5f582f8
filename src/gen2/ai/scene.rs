//! A battle with the game's tables at hand, and the questions that many rules ask of it.

use crate::gen2::battle::{Battle, Conditions, Side};
use crate::gen2::data::{
    ClassData, Effect, Effectiveness, Move, MoveData, Tables, Type, Types, Version,
};

/// The middle of the scale of [`Scene::outlook`]. pokecrystal `BASE_AI_SWITCH_SCORE`.
pub const EVEN: i8 = 10;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub tables: &'a Tables,
    pub battle: &'a Battle,
    pub player: &'a Side,
    pub enemy: &'a Side,
}

impl<'a> Scene<'a> {
    pub fn new(tables: &'a Tables, battle: &'a Battle) -> Self {
        Self { tables, battle, player: &battle.player, enemy: &battle.enemy }
    }

    pub fn is_crystal(&self) -> bool {
        self.tables.version == Version::Crystal
    }

    pub fn data(&self, id: Move) -> &'a MoveData {
        self.tables.move_data(id)
    }

    /// Whose AI is in charge. A wild Pokémon has none.
    pub fn class(&self) -> Option<&'a ClassData> {
        self.battle.opponent.class(self.tables)
    }

    /// pokecrystal `AICompareSpeed`. A tie counts as slower.
    pub fn enemy_is_faster(&self) -> bool {
        self.enemy.stats.speed > self.player.stats.speed
    }

    /// Whether the enemy can neither switch nor flee.
    pub fn enemy_is_trapped(&self) -> bool {
        self.player.is(Conditions::TRAPPING) || self.enemy.counts.wrapped > 0
    }

    /// pokecrystal `AIHasMoveEffect`.
    pub fn enemy_knows(&self, effect: Effect) -> bool {
        self.enemy.moves.iter().any(|id| self.data(id).effect == effect)
    }

    pub fn is_attack(&self, id: Move) -> bool {
        self.data(id).power > 0
    }

    /// pokecrystal `CheckTypeMatchup`, on the enemy's turn.
    /// Game bug: Foresight on the player counts, whoever the target is.
    pub fn matchup(&self, attack: Type, target: Types) -> Effectiveness {
        self.tables.chart.effectiveness(attack, target, self.player.is(Conditions::IDENTIFIED))
    }

    /// How well placed the enemy believes it is, from 6 to 13 about [`EVEN`].
    /// pokecrystal `CheckPlayerMoveTypeMatchups`.
    ///
    /// Game bug: it means to compare each side's move types with the other side, but
    /// `CheckTypeMatchup` ignores them and uses the type of the enemy move that is `loaded`.
    /// `None` stands for a junk type, which is neutral against everything.
    pub fn outlook(&self, loaded: Option<Type>) -> i8 {
        use Effectiveness::{Immune, Neutral, Resisted, Super};
        let against = |side: &Side| loaded.map_or(Neutral, |kind| self.matchup(kind, side.types));
        let mut shown = self.battle.shown_moves.iter().peekable();

        let defence = if shown.peek().is_none() {
            let distinct_types = if self.player.types[0] == self.player.types[1] { 1 } else { 2 };
            if against(self.enemy) == Super { -distinct_types } else { 0 }
        } else if shown.any(|id| self.is_attack(id)) {
            match against(self.enemy) {
                Super => -1,
                Neutral => 0,
                Resisted => 1,
                Immune => 2,
            }
        } else {
            2
        };
        let offence = if self.enemy.moves.iter().any(|id| self.is_attack(id)) {
            match against(self.player) {
                Super => 1,
                Neutral => 0,
                Resisted => -1,
                Immune => -2,
            }
        } else {
            -2
        };
        EVEN + defence + offence
    }
}
