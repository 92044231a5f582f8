//! Follows a running game: finds its menus, and the moments at which the AI picks a replacement.

use super::battle::{Battle, Position};
use super::ram::{RamMap, ReadError, Signals};
use crate::ending::Ending;
use crate::slots::PartySlot;
use crate::source::AdvanceRam;

/// A checksum that is wrong for this many sights is no passing moment.
const TORN_LIMIT: u8 = 30;

/// What a frame has shown.
#[derive(Debug, PartialEq)]
pub enum TurnEvent {
    /// A battle has been joined.
    BattleBegan,
    /// Both sides are choosing their actions.
    Opened,
    /// They have chosen.
    Committed,
    /// The AI has picked a replacement.
    Replaced {
        /// For whom.
        position: Position,
        /// Its pick.
        slot: PartySlot,
        /// RAM as the AI saw it.
        ram: Box<AdvanceRam>,
    },
    /// It has picked one unseen.
    Gap,
    /// The battle is over.
    BattleEnded(Ending),
    /// A state has been loaded, or the console reset.
    Jumped,
}

/// Takes RAM as often as it can be had. It needs no frame in particular.
#[derive(Debug)]
pub struct Tracker {
    map: &'static RamMap,
    fight: Option<Fight>,
    /// Whether the last sight was of the game outside a battle.
    was_outside: bool,
}

#[derive(Debug, Default)]
struct Fight {
    /// The phase in which actions are chosen. Until a menu shows it, RAM may be the last battle's.
    choosing_phase: Option<u32>,
    /// The turn that is open, and what was read in it.
    open: Option<(u8, Result<Battle, ReadError>)>,
    /// Who is in each of the AI's positions.
    seats: [Option<(PartySlot, Fate)>; 4],
    /// Whether it was seen to begin, and no menu has been read since.
    is_fresh: bool,
    /// For how many sights in a row a party member has been caught unpacked.
    torn: u8,
    ending: Option<Ending>,
    player_is_down: bool,
}

#[derive(Debug)]
enum Fate {
    Standing,
    /// It has fainted, and this is the latest sight from before the pick.
    Down(Box<AdvanceRam>),
    /// Its successor has been picked: after a KO, or for a switch that Pursuit may yet cut short.
    Relieved,
}

impl Tracker {
    /// A tracker that has seen nothing.
    pub fn new(map: &'static RamMap) -> Self {
        Self { map, fight: None, was_outside: false }
    }

    /// Notes that a state has been loaded. Runners seldom sit through a loss.
    pub fn jump(&mut self) -> Vec<TurnEvent> {
        self.was_outside = false;
        let ended = self.fight.take().map(|fight| {
            let given_up = if fight.player_is_down { Ending::Lost } else { Ending::Other };
            TurnEvent::BattleEnded(fight.ending.unwrap_or(given_up))
        });
        ended.into_iter().chain([TurnEvent::Jumped]).collect()
    }

    /// Takes the next sight of RAM.
    pub fn observe(&mut self, ram: &AdvanceRam) -> Vec<TurnEvent> {
        let signals = self.map.signals(ram);
        let is_fresh = std::mem::replace(&mut self.was_outside, signals.is_none());
        let Some(signals) = signals else {
            let ended =
                |fight: Fight| TurnEvent::BattleEnded(fight.ending.unwrap_or(Ending::Other));
            return self.fight.take().map(ended).into_iter().collect();
        };
        let mut events = Vec::from_iter(self.fight.is_none().then_some(TurnEvent::BattleBegan));
        let fight = self.fight.get_or_insert_with(|| Fight { is_fresh, ..Fight::default() });
        if signals.at_menu {
            fight.choosing_phase = Some(signals.phase);
        }
        if fight.choosing_phase.is_none() {
            return events;
        }
        fight.ending = signals.ending;
        let read = self.map.battle(ram);
        fight.torn =
            if read == Err(ReadError::Checksum) { fight.torn.saturating_add(1) } else { 0 };
        if (1..TORN_LIMIT).contains(&fight.torn) {
            return events;
        }
        if let Ok(battle) = &read {
            // The first menus can pass between two sights.
            let has_lost_one = battle.enemy_party.iter().flatten().any(|member| member.hp == 0);
            events.extend(
                (std::mem::take(&mut fight.is_fresh) && has_lost_one).then_some(TurnEvent::Gap),
            );
            fight.player_is_down = battle.is_down(Position::PlayerLeft);
            for position in battle.ai_positions() {
                events.extend(fight.follow_seat(self.map, (ram, battle, &signals), position));
            }
        }
        events.extend(fight.follow_turn(&signals, read));
        events
    }
}

impl Fight {
    /// A turn opens with no menu if the player is locked into a move.
    fn follow_turn(
        &mut self,
        signals: &Signals,
        read: Result<Battle, ReadError>,
    ) -> Option<TurnEvent> {
        if self.choosing_phase != Some(signals.phase) {
            return self.open.take().map(|_| TurnEvent::Committed);
        }
        // Other screens, such as the party's, shuffle what is read.
        let now = Some((signals.turn, read));
        let is_news = self.open.is_none() || signals.at_menu && self.open != now;
        if !is_news {
            return None;
        }
        self.open = now;
        Some(TurnEvent::Opened)
    }

    fn follow_seat(
        &mut self,
        map: &RamMap,
        (ram, battle, signals): (&AdvanceRam, &Battle, &Signals),
        position: Position,
    ) -> Option<TurnEvent> {
        let has_fainted =
            |slot: PartySlot| battle.party(position)[slot.index()].is_some_and(|it| it.hp == 0);
        let (slot, picked) = (battle[position]?.slot, signals.picked[position as usize]);
        let fate = match picked {
            Some(_) => Fate::Relieved,
            None if has_fainted(slot) => Fate::Down(Box::new(ram.clone())),
            None => Fate::Standing,
        };
        let (old_slot, old_fate) = self.seats[position as usize].replace((slot, fate))?;
        let successor = if slot == old_slot { picked? } else { slot };
        let earlier = match old_fate {
            _ if !has_fainted(old_slot) => return None,
            Fate::Relieved => return None,
            Fate::Standing => return Some(TurnEvent::Gap),
            Fate::Down(earlier) => earlier,
        };
        // The pick is made a few frames after any level-up, and the player may switch soon after.
        let then = map.battle(&earlier).ok()?;
        let players =
            |battle: &Battle| Position::PLAYERS.map(|at| battle[at].map(|it| (it.slot, it.level)));
        let slots = |battle: &Battle| players(battle).map(|it| it.map(|(slot, _)| slot));
        let ram = match slot == old_slot {
            true if slots(&then) == slots(battle) => Box::new(ram.clone()),
            _ if players(&then) == players(battle) => earlier,
            _ => return Some(TurnEvent::Gap),
        };
        Some(TurnEvent::Replaced { position, slot: successor, ram })
    }
}
