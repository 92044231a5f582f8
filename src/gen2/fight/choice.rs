//! What the game asks of the player, and the answers that it takes.

use super::pack::Remedy;
use super::progress::Pause;
use super::{Ending, Escape, Fight};
use crate::gen2::battle::{Conditions, Opponent};
use crate::gen2::data::{Item, Move, Tables};
use crate::slots::{MoveSlot, PartySlot};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// A new turn. In the middle of Rollout or its like, the only answer is to continue.
    Turn,
    /// Who replaces a fainted Pokémon.
    Replacement,
    /// Who takes over after Baton Pass.
    BatonPass,
    /// Whether to switch for free, in the Shift style. The enemy's next Pokémon is already out.
    Shift,
    /// Which move, if any, to forget for a new one.
    Learn {
        /// Who has gained a level.
        member: PartySlot,
        /// The new move.
        id: Move,
    },
    /// Nothing: the fight is over.
    Over(Ending),
}

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Fight, with this move.
    Move(MoveSlot),
    /// Fight with no say in the move (Struggle, Encore, Bide, Rollout...), or decline an offer.
    Continue,
    /// Use an item from the Pack.
    Item(Item, Target),
    /// Send out this Pokémon.
    Switch(PartySlot),
    /// Try to run.
    Run,
    /// Forget this move for the new one.
    Forget(MoveSlot),
}

/// What an item is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The Pokémon on the field.
    Active,
    /// A member of the party.
    Member(PartySlot),
    /// A move of a member of the party, for an Ether or its like.
    Move(PartySlot, MoveSlot),
}

/// pokecrystal `IsHMMove`.
pub const HM_MOVES: [Move; 7] = [
    Move::Cut,
    Move::Fly,
    Move::Surf,
    Move::Strength,
    Move::Flash,
    Move::Whirlpool,
    Move::Waterfall,
];

impl Fight {
    /// What the game is waiting for.
    pub fn question(&self) -> Question {
        match self.progress.pause {
            None | Some(Pause::Volley(_)) => Question::Turn,
            Some(Pause::Replacement { .. }) => Question::Replacement,
            Some(Pause::BatonPass) => Question::BatonPass,
            Some(Pause::Shift) => Question::Shift,
            Some(Pause::Lesson { member, id }) => Question::Learn { member, id },
            Some(Pause::Over(ending)) => Question::Over(ending),
        }
    }

    /// The choices that the game allows, but for medicine for the bench, other than Revives.
    pub fn choices<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = Choice> + 'a {
        let active = self.battle.player.party.active;
        let items = self.pack.iter().flat_map(move |(item, _)| {
            let revives = matches!(Remedy::of(item), Some(Remedy::Revive { .. }));
            let fainted = PartySlot::all().filter(move |_| revives).map(Target::Member);
            let moves = MoveSlot::all().map(move |slot| Target::Move(active, slot));
            let targets = [Target::Active].into_iter().chain(fainted).chain(moves);
            targets.map(move |target| Choice::Item(item, target))
        });
        (MoveSlot::all().map(Choice::Move).chain([Choice::Continue]).chain(items))
            .chain(PartySlot::all().map(Choice::Switch))
            .chain([Choice::Run])
            .chain(MoveSlot::all().map(Choice::Forget))
            .filter(move |&choice| self.allows(tables, choice))
    }

    /// Whether the game would take this choice, and not ask again.
    pub fn allows(&self, tables: &Tables, choice: Choice) -> bool {
        let party = &self.battle.player.party;
        let on_bench = |slot| party.bench().any(|(fit, _)| fit == slot);
        match (self.progress.pause, choice) {
            (None, _) if self.battle.player.is(Conditions::SKIPS_THE_MENU) => {
                choice == Choice::Continue
            }
            (None, Choice::Move(slot)) => !self.move_is_forced() && self.can_select(slot),
            (None, Choice::Continue) => self.move_is_forced(),
            (None, Choice::Item(item, target)) => self.can_use(tables, item, target),
            (None, Choice::Switch(slot)) => !self.player_is_trapped() && on_bench(slot),
            (None | Some(Pause::Replacement { may_run: true }), Choice::Run) => {
                self.can_try_to_run()
            }
            (
                Some(Pause::Replacement { .. } | Pause::BatonPass | Pause::Shift),
                Choice::Switch(slot),
            ) => on_bench(slot),
            (Some(Pause::Shift | Pause::Lesson { .. }), Choice::Continue) => true,
            (Some(Pause::Lesson { member, .. }), Choice::Forget(slot)) => (party.get(member))
                .and_then(|pupil| pupil.moves.get(slot))
                .is_some_and(|id| !HM_MOVES.contains(&id)),
            _ => false,
        }
    }

    fn move_is_forced(&self) -> bool {
        self.battle.player.is(Conditions::ENCORED | Conditions::BIDING) || self.must_struggle()
    }

    /// pokecrystal `CheckPlayerHasUsableMoves`. Game bug: under Disable, PP Ups count as PP.
    fn must_struggle(&self) -> bool {
        let player = &self.battle.player;
        MoveSlot::all().all(|slot| match (player.disabled_slot, player.pp[slot.index()]) {
            (None, pp) => pp.left() == 0,
            (Some(disabled), pp) => disabled == slot || pp.0 == 0,
        })
    }

    fn can_select(&self, slot: MoveSlot) -> bool {
        let player = &self.battle.player;
        player.moves.get(slot).is_some()
            && player.pp_left(slot) > 0
            && player.disabled_slot != Some(slot)
    }

    fn player_is_trapped(&self) -> bool {
        self.battle.player.counts.wrapped > 0 || self.battle.enemy.is(Conditions::TRAPPING)
    }

    /// The refusals of pokecrystal's `TryToRunAwayFromBattle` that cost no turn.
    fn can_try_to_run(&self) -> bool {
        self.battle.opponent == Opponent::Wild
            && match self.setting.escape {
                Escape::Usual => !self.player_is_trapped(),
                Escape::Barred => false,
                Escape::Certain => true,
            }
    }
}
