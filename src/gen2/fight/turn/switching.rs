//! Pokémon leaving and entering the field.

use super::Turn;
use super::moves::Used;
use crate::gen2::ai;
use crate::gen2::battle::Who::{self, Enemy, Player};
use crate::gen2::battle::{Conditions, Counts, Field, Moves, Stages};
use crate::gen2::data::{Effect, Type};
use crate::gen2::fight::progress::{Marks, Pause, Stage};
use crate::gen2::fight::{Cause, Dice, Ending, Escape, Members};
use crate::slots::{MoveSlot, PartySlot};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `BattleMonEntrance`, up to the old Pokémon's leaving.
    pub(super) fn begin_player_switch(&mut self, slot: PartySlot) {
        self.go_to(Stage::PlayerSwitch(slot));
        self.withdraw(Player);
    }

    /// Game bug: a Pokémon that Pursuit fells keeps its status.
    pub(super) fn finish_player_switch(&mut self, slot: PartySlot) {
        if self[Player].hp.is_zero() {
            self.fight.earners.remove(self[Player].party.active);
        }
        self.send_out_player(slot);
    }

    /// pokecrystal `AI_Switch`, up to the old Pokémon's leaving.
    pub(super) fn begin_enemy_switch(&mut self, slot: PartySlot) {
        self.go_to(Stage::EnemySwitch(slot));
        self.marks(Enemy).insert(Marks::DIVERTED);
        self.progress().enemy_led = true;
        self.withdraw(Enemy);
    }

    /// Game bugs: Spikes spare the newcomer, and a KO by Pursuit gives no experience.
    pub(super) fn finish_enemy_switch(&mut self, slot: PartySlot) {
        self.finish_disobeying();
        self.bring_in(Enemy, slot);
        self.reset_earners();
    }

    /// pokecrystal `PursuitSwitch`.
    fn withdraw(&mut self, who: Who) {
        self.marks(who).insert(Marks::SWITCHING);
        self.lift(who, Conditions::RAGING);
        let chosen = self.hidden(!who).current;
        if chosen.is_some_and(|id| self.tables.move_data(id).effect == Effect::Pursuit) {
            self.take_turn(!who);
            self.marks(!who).insert(Marks::SPENT);
        }
    }

    /// Sends out a Pokémon that the player picks from the party menu.
    pub(super) fn send_out_player(&mut self, slot: PartySlot) {
        self.fight.party_cursor = Some(slot);
        self.bring_in(Player, slot);
        self.spikes(Player);
    }

    /// pokecrystal `FindMonInOTPartyToSwitchIntoBattle`.
    pub(super) fn next_enemy(&mut self) -> Option<PartySlot> {
        Some(self.dice.draw(&ai::replacement(self.tables, &self.fight.battle)?.odds.console))
    }

    /// The end of pokecrystal's `EnemyPartyMonEntrance`.
    pub(super) fn settle_enemy_in(&mut self) {
        self.reset_earners();
        self.spikes(Enemy);
    }

    /// pokecrystal `ResetBattleParticipants`.
    pub(super) fn reset_earners(&mut self) {
        let active = Members::only(self[Player].party.active);
        (self.fight.earners, self.fight.participants) = (active, active);
    }

    /// A Pokémon enters, and inherits nothing.
    pub(super) fn bring_in(&mut self, who: Who, slot: PartySlot) {
        self.swap(who, slot);
        self.clear_conditions(who);
        self[who].stages = Stages::default();
    }

    /// pokecrystal `NewBattleMonStatus`, `NewEnemyMonStatus` and `BreakAttraction`.
    pub(super) fn clear_conditions(&mut self, who: Who) {
        self.break_ties(who);
        self.lift(!who, Conditions::TRAPPING);
        self.hidden(who).looping = false;
        self.marks(who).remove(Marks::PROTECTED | Marks::ENDURING | Marks::FLINCHED);
        let side = &mut self[who];
        (side.conditions, side.minimized) = (Conditions::empty(), false);
        side.counts = Counts::default();
        if who == Player {
            self.fight.battle.shown_moves = Moves([None; 4]);
        }
    }

    /// What even Baton Pass doesn't pass on.
    fn break_ties(&mut self, who: Who) {
        self.end_disable(who);
        self[who].last_move = None;
        for either in Who::BOTH {
            self.lift(either, Conditions::IN_LOVE);
            (self[either].counter_move, self[either].counts.wrapped) = (None, 0);
        }
    }

    /// pokecrystal `InitBattleMon` and `LoadEnemyMon`.
    /// Game bug: outside the Battle Tower, an enemy comes in free of its burn's or paralysis's drop.
    fn swap(&mut self, who: Who, slot: PartySlot) {
        self.fight.update_party(who);
        let Some(&newcomer) = self[who].party.get(slot) else { return };
        let types = self.tables.species(newcomer.species).types();
        let side = &mut self[who];
        (side.party.active, side.active, side.types) = (slot, newcomer, types);
        (side.form, side.own_dvs, side.unboosted) =
            (newcomer.species, newcomer.dvs, newcomer.stats);
        if who == Player || self.in_tower() {
            let stats = newcomer.stats.with_status(newcomer.status);
            self[who].active.stats = stats.with_badges(self.fight.battle.badges_of(who));
        }
        if who == Player {
            self.fight.player.slot = MoveSlot::FIRST;
            self.fight.earners.insert(slot);
            self.fight.participants.insert(slot);
        }
    }

    /// pokecrystal `SpikesDamage`.
    fn spikes(&mut self, who: Who) {
        if self[who].field.contains(Field::SPIKES) && !self[who].types.contains(&Type::Flying) {
            self.hurt_by_share(who, 8, Cause::Spikes);
        }
    }

    /// pokecrystal `BattleCommand_BatonPass`.
    pub(super) fn baton_pass(&mut self, user: Who) {
        if user == Player && !self[Player].party.is_down_to_one() {
            self.pause(Pause::BatonPass);
        } else if user == Enemy
            && let Some(slot) = self.next_enemy()
        {
            // Game bug: a slower Pursuit is doubled against the newcomer.
            self.marks(Enemy).insert(Marks::SWITCHING);
            self.take_baton(Enemy, slot);
            self.reset_earners();
        }
    }

    pub(super) fn pass_baton_to(&mut self, slot: PartySlot) {
        self.fight.party_cursor = Some(slot);
        self.take_baton(Player, slot);
    }

    /// Game bug: the newcomer's stats get its stages, but no badge boost, burn or paralysis.
    fn take_baton(&mut self, who: Who, slot: PartySlot) {
        self.swap(who, slot);
        self[who].active.stats = self[who].unboosted.with_stages(self[who].stages);
        self.spikes(who);
        self.break_ties(who);
        self.lift(who, Conditions::TRANSFORMED | Conditions::ENCORED);
        if !self[who].status.is_asleep() {
            self.lift(who, Conditions::NIGHTMARE);
        }
    }

    /// pokecrystal `BattleCommand_ForceSwitch`.
    pub(super) fn force_out(&mut self, used: &Used) {
        let (user, party) = (used.user, self[!used.user].party);
        if !self.connects(used) || self.fight.setting.escape == Escape::Barred {
            return;
        }
        if self.is_wild() {
            if self.outranks(user) {
                self.flee(user);
            }
        } else if self.goes_second(user)
            && let Some((slot, _)) = self.dice.pick(party.bench())
        {
            self.bring_in(!user, slot);
            self.spikes(!user);
            if user == Player {
                self.reset_earners();
            }
        }
    }

    /// pokecrystal `BattleCommand_Teleport`.
    /// Game bug: a wild Pokémon's Teleport rolls, but works either way.
    pub(super) fn teleport(&mut self, user: Who) {
        if self.is_wild()
            && self.fight.setting.escape != Escape::Barred
            && !self[!user].is(Conditions::TRAPPING)
            && (user == Enemy || self.outranks(user))
        {
            self.flee(user);
        }
    }

    /// The roll on the two levels that lets Roar, Whirlwind or Teleport end a wild battle.
    fn outranks(&mut self, user: Who) -> bool {
        let [mine, theirs] = [user, !user].map(|who| u16::from(self[who].level));
        mine >= theirs || !self.dice.chance(theirs / 4, mine + theirs + 1)
    }

    fn flee(&mut self, who: Who) {
        self.end(if who == Player { Ending::PlayerFled } else { Ending::EnemyFled });
    }
}
