//! Everything that decides how a fight goes on.

use std::hash::{Hash, Hasher};

use super::progress::{Pause, Progress, Stage};
use super::{Hidden, Members, Pack, Training};
use crate::gen2::battle::{Battle, Conditions, Counts, Opponent, Status, Who};
use crate::gen2::data::{Item, Move, Tables};
use crate::slots::{MoveSlot, PartySlot};

/// A fight, at a question to the player. At the start of a turn, the enemy has yet to choose.
///
/// Call [`Self::tidy`] after changing its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// All that the AI and the damage formula read.
    pub battle: Battle,
    /// The rest of the player's side.
    pub player: Hidden,
    /// The rest of the enemy's side.
    pub enemy: Hidden,
    /// Turns left of the weather.
    pub weather_turns: u8,
    /// The player's items.
    pub pack: Pack,
    /// For each slot of the player's party.
    pub training: [Training; 6],
    /// Who has faced the enemy's Pokémon.
    pub participants: Members,
    /// Those of them who will share its experience.
    pub earners: Members,
    /// Tries at running since the player last chose to fight.
    pub escape_attempts: u8,
    /// The last pick in the party menu, which a game bug takes for the Pokémon on the field.
    pub party_cursor: Option<PartySlot>,
    /// What doesn't change.
    pub setting: Setting,
    pub(super) progress: Progress,
}

const _: () = assert!(size_of::<Fight>() <= 960, "a fight should stay cheap to copy");

/// The circumstances of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    /// Whether the battle style is Shift, not Set.
    pub shift: bool,
    /// For Morning Sun and its like.
    pub time: TimeOfDay,
    /// What the kind of battle says about leaving it.
    pub escape: Escape,
}

/// The time of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum TimeOfDay {
    Morning,
    #[default]
    Day,
    Night,
}

/// Whether a wild battle can be left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Escape {
    /// By the usual rules.
    #[default]
    Usual,
    /// Only with a Poké Doll, as with the red Gyarados.
    Barred,
    /// Running always works, as in the Bug-Catching Contest.
    Certain,
}

impl Fight {
    /// A battle at the start of a turn, with the obvious values for the rest: an unknown Pack, the
    /// Set style, daytime, [`Training::inferred`], and conditions that have just begun.
    pub fn new(tables: &Tables, battle: Battle) -> Self {
        let party = battle.player.party;
        let infer = |member| Training::inferred(tables, &member);
        let mut fight = Self::bare(battle);
        fight.training = party.members.map(|member| member.map(infer).unwrap_or_default());
        fight.tidy();
        fight
    }

    /// The same, untidied and with no training.
    pub(in crate::gen2) fn bare(battle: Battle) -> Self {
        let active = Members::only(battle.player.party.active);
        Self {
            battle,
            player: Hidden::fresh(&battle.player),
            enemy: Hidden::fresh(&battle.enemy),
            weather_turns: Hidden::FIELD_TURNS,
            pack: Pack::UNKNOWN,
            training: Default::default(),
            participants: active,
            earners: active,
            escape_attempts: 0,
            party_cursor: None,
            setting: Setting::default(),
            progress: Progress::default(),
        }
    }

    /// Brings the parties up to date with the field, and clears what can no longer matter, so that
    /// fights with the same future are equal.
    pub fn tidy(&mut self) {
        for who in Who::BOTH {
            self.update_party(who);
        }
        match self.progress.pause {
            // The enemy may have yet to move.
            Some(Pause::BatonPass) => return,
            pause @ Some(Pause::Over(_)) => {
                self.progress = Progress { pause, ..Progress::default() }
            }
            _ => {}
        }
        let enemy = &self.battle.enemy;
        let picks_anew =
            self.progress.stage == Stage::Menu && self.battle.opponent != Opponent::Wild;
        if !enemy.is(Conditions::LOCKED_IN) && (picks_anew || !enemy.is(Conditions::ENCORED)) {
            self.enemy.slot = MoveSlot::FIRST;
        }
        // Game bug: a Berserk Gene confuses for whatever count is left over.
        for who in Who::BOTH {
            let stale = !self.battle.side(who).is(Conditions::CONFUSED);
            if stale && self.hidden_mut(who).confusion != 0 && !self.has_a_berserk_gene() {
                self.hidden_mut(who).confusion = 0;
            }
        }
        self.player.tidy(&mut self.battle.player);
        self.enemy.tidy(&mut self.battle.enemy);
        self.weather_turns *= u8::from(self.battle.weather.is_some());
    }

    fn has_a_berserk_gene(&self) -> bool {
        let mut members = Who::BOTH.into_iter().flat_map(|who| self.battle.side(who).party.iter());
        members.any(|(_, member)| member.item == Some(Item::BERSERK_GENE))
    }

    pub(super) fn hidden_mut(&mut self, who: Who) -> &mut Hidden {
        match who {
            Who::Player => &mut self.player,
            Who::Enemy => &mut self.enemy,
        }
    }

    /// pokecrystal `UpdateBattleMonInParty` and `UpdateEnemyMonInParty`.
    pub(super) fn update_party(&mut self, who: Who) {
        let side = self.battle.side_mut(who);
        let Some(entry) = &mut side.party.members[side.party.active.index()] else { return };
        let active = &side.active;
        (entry.hp, entry.status, entry.item) = (active.hp, active.status, active.item);
        if who == Who::Enemy && entry.hp.is_zero() {
            entry.status = Status::Healthy;
        }
    }
}

/// Only what tends to tell two states of one fight apart: hashing it all would be slow.
impl Hash for Fight {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let id = |id: Option<Move>| id.map_or(0, |id| id as u8);
        for (side, hidden) in
            [(&self.battle.player, &self.player), (&self.battle.enemy, &self.enemy)]
        {
            let Counts { turns, rollout, wrapped, rage, .. } = side.counts;
            let [a, b, c, d] = side.pp.map(|pp| pp.0);
            let moves = [a, b, c, d, id(side.last_move), id(hidden.current), turns, rollout];
            let [a, b, c, d, e, f, g] = side.stages.each().map(i8::cast_unsigned);
            let stages = [a, b, c, d, e, f, g, side.party.active.number()];
            let health = side.conditions.bits() | u64::from(side.hp.current) << 48;
            let each_hp = side.party.iter().map(|(_, member)| u64::from(member.hp.current));
            let party = each_hp.fold(0_u64, |all, hp| all.rotate_left(10) ^ hp);
            [health, u64::from_le_bytes(moves), u64::from_le_bytes(stages), party].hash(state);
            side.status.hash(state);
            state.write_u32(u32::from_le_bytes([
                hidden.confusion,
                hidden.substitute,
                wrapped,
                rage,
            ]));
        }
        (self.pack, self.progress.damage).hash(state);
    }
}
