//! What the engine keeps about a side, beyond what the AI reads.

use crate::gen2::battle::{Conditions, Field, Side};
use crate::gen2::data::Move;
use crate::slots::MoveSlot;

/// One side's counters. Each counts only while its condition holds, and is otherwise 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hidden {
    /// It drops before each move, and confusion ends at 0.
    pub confusion: u8,
    /// Likewise for Disable.
    pub disable: u8,
    /// Turns left of Encore.
    pub encore: u8,
    /// Turns left of Safeguard.
    pub safeguard: u8,
    /// Turns left of Light Screen.
    pub light_screen: u8,
    /// Turns left of Reflect.
    pub reflect: u8,
    /// The Substitute's HP.
    pub substitute: u8,
    /// Damage taken during Bide.
    pub bide: u16,
    /// The attack that this side has foreseen.
    pub future_sight: Option<FutureSight>,
    /// The move that it is in the middle of.
    pub current: Option<Move>,
    /// The move whose row the game has at hand. It differs after a Future Sight has hit.
    pub loaded: Option<Move>,
    /// Whether Metronome or its like called the current move.
    pub called: bool,
    /// Whether a Beat Up left its loop open. Moves then cost no PP, and a volley has 256 hits.
    pub looping: bool,
    /// The slot that loses PP, if no other is chosen.
    pub slot: MoveSlot,
}

/// A Future Sight on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FutureSight {
    /// It hits at the end of this many turns, counting this one.
    pub turns: u8,
    /// Its highest roll.
    pub damage: u16,
}

impl Hidden {
    /// How long screens, Safeguard and weather last.
    pub const FIELD_TURNS: u8 = 5;

    /// As if each condition had just begun, with a middling length where that is random.
    pub(super) fn fresh(side: &Side) -> Self {
        Self {
            confusion: if side.is(Conditions::CONFUSED) { 3 } else { 0 },
            disable: 5,
            encore: 4,
            safeguard: Self::FIELD_TURNS,
            light_screen: Self::FIELD_TURNS,
            reflect: Self::FIELD_TURNS,
            substitute: (side.hp.max / 4) as u8,
            bide: 0,
            future_sight: None,
            current: side.last_move,
            loaded: side.last_move,
            called: false,
            looping: false,
            slot: side.last_move.and_then(|id| side.moves.find(id)).unwrap_or(MoveSlot::FIRST),
        }
    }

    pub(super) fn load(&mut self, id: Move) {
        (self.current, self.loaded) = (Some(id), Some(id));
    }

    pub(super) fn turns_of(&mut self, screen: Field) -> &mut u8 {
        match screen {
            Field::SAFEGUARD => &mut self.safeguard,
            Field::LIGHT_SCREEN => &mut self.light_screen,
            _ => &mut self.reflect,
        }
    }

    /// Clears the counters, its own and the side's, that nothing will read before it sets them.
    pub(super) fn tidy(&mut self, side: &mut Side) {
        use Conditions as C;
        let keep_if = |count: &mut u8, live: bool| *count *= u8::from(live);
        let conditions = side.conditions;
        let has = |any| conditions.intersects(any);
        keep_if(&mut side.counts.rollout, has(C::ROLLING | C::RAMPAGING | C::BIDING));
        keep_if(&mut side.counts.toxic, has(C::TOXIC));
        keep_if(&mut side.counts.perish, has(C::PERISHING));
        keep_if(&mut self.disable, side.disabled_slot.is_some());
        keep_if(&mut self.encore, has(C::ENCORED));
        keep_if(&mut self.substitute, has(C::SUBSTITUTE));
        keep_if(&mut self.safeguard, side.field.contains(Field::SAFEGUARD));
        keep_if(&mut self.light_screen, side.field.contains(Field::LIGHT_SCREEN));
        keep_if(&mut self.reflect, side.field.contains(Field::REFLECT));
        self.bide *= u16::from(has(C::BIDING));
        if !has(C::LOCKED_IN) {
            (self.current, self.loaded, self.called) = (None, None, false);
        }
    }
}
