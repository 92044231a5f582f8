//! The battle of a judged turn, in whichever generation: all that a review needs to name things.

use crate::edition::Edition;
use crate::gen2::ai::Action;
use crate::gen2::battle::Opponent;
use crate::gen2::data::ClassId;
use crate::gen3::battle::Position;
use crate::prediction::{self, ActionKind, Prediction};
use crate::{gen2, gen3};

/// A battle as its turn opened, and the rules that it is judged by.
#[derive(Clone, Debug)]
pub enum Scene {
    /// In Gen 2, the enemy's action is judged.
    Gen2(gen2::edition::Edition, gen2::battle::Battle),
    /// In Gen 3, only a replacement is.
    Gen3 {
        /// The rules.
        edition: gen3::edition::Edition,
        /// The battle.
        battle: gen3::battle::Battle,
        /// The last move, if someone had already fainted.
        last_move: Option<gen3::data::Move>,
        /// Who was replaced, if anyone was.
        position: Position,
        /// Whether it is the battle's first turn.
        is_first: bool,
    },
}

/// Tells one game's opponents apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Who {
    Trainer(ClassId, u8),
    Wild(gen2::data::Species),
    BattleTower,
    Numbered([Option<u16>; 2]),
}

impl Scene {
    /// The rules that it is judged by.
    pub fn edition(&self) -> Edition {
        match *self {
            Self::Gen2(edition, _) => Edition::Gen2(edition),
            Self::Gen3 { edition, .. } => Edition::Gen3(edition),
        }
    }

    /// What today's model predicts for it.
    pub fn predict(&self) -> Option<Prediction> {
        match self {
            Self::Gen2(edition, battle) => gen2::describe::predict(*edition, battle).ok(),
            Self::Gen3 { edition, battle, last_move, .. } => {
                Some(gen3::describe::predict(*edition, battle, *last_move))
            }
        }
    }

    /// Names one of the enemy's choices.
    pub fn name(&self, action: Action) -> prediction::Action {
        match (self, action) {
            (Self::Gen2(edition, battle), _) => {
                gen2::describe::name_action(edition.tables, battle, action)
            }
            (Self::Gen3 { edition, battle, position, .. }, Action::Switch(slot)) => {
                gen3::describe::name_pick(edition.tables, battle, *position, slot)
            }
            (Self::Gen3 { .. }, _) => {
                prediction::Action { kind: ActionKind::Fight, name: "Fight".into() }
            }
        }
    }

    pub(super) fn who(&self) -> Who {
        match self {
            Self::Gen2(_, battle) => match battle.opponent {
                Opponent::Trainer(trainer) => Who::Trainer(trainer.class, trainer.number),
                Opponent::Wild => Who::Wild(battle.enemy.species),
                Opponent::BattleTower => Who::BattleTower,
            },
            Self::Gen3 { battle, .. } => Who::Numbered(battle.trainers),
        }
    }

    pub(super) fn is_wild(&self) -> bool {
        matches!(self.who(), Who::Wild(_))
    }

    pub(super) fn opponent(&self) -> String {
        match self {
            Self::Gen2(edition, battle) => gen2::describe::opponent(edition.tables, battle),
            Self::Gen3 { edition, battle, .. } => gen3::describe::opponent(edition.tables, battle),
        }
    }

    /// The slot and the species of the Pokémon that chose, or was replaced.
    pub(super) fn enemy(&self) -> (u8, &'static str) {
        match self {
            Self::Gen2(edition, gen2::battle::Battle { enemy, .. }) => {
                (enemy.party.active.number(), &edition.tables.species(enemy.species).name)
            }
            Self::Gen3 { edition, battle, position, .. } => battle[*position]
                .map_or((0, ""), |it| (it.slot.number(), &edition.tables.species(it.species).name)),
        }
    }

    /// The move that an action uses. Mimic and Transform change what a slot holds.
    pub(super) fn move_used(&self, action: Action) -> Option<gen2::data::Move> {
        match (self, action) {
            (Self::Gen2(_, battle), Action::Move(slot)) => battle.enemy.moves.get(slot),
            (Self::Gen2(_, battle), Action::Locked) => battle.enemy.last_move,
            _ => None,
        }
    }

    /// Gen 2 has no turn counter: each Pokémon counts its own moves.
    pub(super) fn is_first_turn(&self) -> bool {
        match self {
            Self::Gen2(_, gen2::battle::Battle { player, enemy, .. }) => {
                player.counts.turns == 0
                    && enemy.counts.turns == 0
                    && enemy.hp.is_full()
                    && enemy.party.bench().all(|(_, member)| member.hp.is_full())
            }
            Self::Gen3 { is_first, .. } => *is_first,
        }
    }
}
