//! Reads sides and Pokémon, and refuses values that the game has no meaning for.

use super::ReadError;
use super::map::{PokemonMap, SideMap};
use crate::gen2::battle::{
    Conditions, Counts, Dvs, Field, Hp, Moves, Party, Pokemon, Pp, Side, Stages, Stats, Status,
    Weather,
};
use crate::gen2::data::{Item, Move, Species, Type};
use crate::slots::{MoveSlot, PartySlot};
use crate::source::{Offset, Wram};

pub(super) fn conditions(wram: &Wram, side: &SideMap) -> Conditions {
    let [first, second, third, fourth, fifth] = wram.bytes(side.conditions);
    Conditions::from_bits_truncate(u64::from_le_bytes([
        first, second, third, fourth, fifth, 0, 0, 0,
    ]))
}

/// Reads the fields of one owner, whom its errors name.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub wram: &'a Wram,
    pub owner: &'static str,
}

impl Reader<'_> {
    fn corrupt(self, what: &'static str, value: impl Into<u16>) -> ReadError {
        ReadError::Corrupt { owner: self.owner, what, value: value.into() }
    }

    pub fn checked<T>(
        self,
        what: &'static str,
        at: Offset,
        meaning: impl FnOnce(u8) -> Option<T>,
    ) -> Result<T, ReadError> {
        let byte = self.wram.byte(at);
        meaning(byte).ok_or_else(|| self.corrupt(what, byte))
    }

    pub fn side(
        self,
        map: &SideMap,
        active: Pokemon,
        own_dvs: Dvs,
        party: Party,
    ) -> Result<Side, ReadError> {
        let wram = self.wram;
        let kind = |at| self.checked("type", at, Type::from_repr);
        let conditions = conditions(wram, map);
        let form = Species::new(wram.byte(map.form))
            .filter(|_| conditions.contains(Conditions::TRANSFORMED));
        Ok(Side {
            active,
            form: form.unwrap_or(active.species),
            types: [kind(map.types)?, kind(map.types.plus(1))?],
            own_dvs,
            unboosted: self.stats(map.unboosted),
            stages: self.stages(map.stages)?,
            conditions,
            counts: Counts {
                turns: wram.byte(map.turns),
                rollout: wram.byte(map.rollout),
                toxic: wram.byte(map.toxic),
                perish: wram.byte(map.perish),
                fury_cutter: wram.byte(map.fury_cutter),
                protect: wram.byte(map.protect),
                rage: wram.byte(map.rage),
                wrapped: wram.byte(map.wrapped),
            },
            minimized: wram.flag(map.minimized),
            disabled_move: self.optional_move(map.disabled_move)?,
            // The high nibble is the slot, from 1, and the low one the turns left.
            disabled_slot: MoveSlot::from_index(
                (wram.byte(map.disable_count) >> 4).wrapping_sub(1),
            ),
            last_move: self.optional_move(map.last_move)?,
            counter_move: self.optional_move(map.counter_move)?,
            field: Field::from_bits_truncate(wram.byte(map.field)),
            party,
        })
    }

    pub fn members(self, map: &SideMap) -> Result<[Option<Pokemon>; 6], ReadError> {
        let present = |count| map.members.get(..usize::from(count)).filter(|_| count > 0);
        let mut members = [None; 6];
        let places = self.checked("party size", map.party_count, present)?;
        for (member, (species, rest)) in members.iter_mut().zip(places) {
            *member = Some(self.pokemon(rest, self.checked("species", *species, Species::new)?)?);
        }
        Ok(members)
    }

    /// The party, and its entry for the Pokémon on the field.
    pub fn party(self, map: &SideMap) -> Result<(Party, Pokemon), ReadError> {
        let members = self.members(map)?;
        self.checked("party slot", map.active_slot, |index| {
            let active = PartySlot::from_index(index)?;
            Some((Party { members, active }, members[active.index()]?))
        })
    }

    pub fn pokemon(self, map: &PokemonMap, species: Species) -> Result<Pokemon, ReadError> {
        Ok(Pokemon {
            species,
            level: self.checked("level", map.level, |level| (level > 0).then_some(level))?,
            hp: self.hp(map.hp)?,
            status: self.status(map.status)?,
            item: Item::new(self.wram.byte(map.item)),
            moves: self.moves(map.moves)?,
            pp: self.wram.bytes(map.pp).map(Pp),
            dvs: Dvs(self.wram.bytes(map.dvs)),
            stats: self.stats(map.stats),
            happiness: self.wram.byte(map.happiness),
        })
    }

    fn hp(self, at: Offset) -> Result<Hp, ReadError> {
        match self.wram.words(at) {
            [_, max @ (0 | 1000..)] => Err(self.corrupt("maximum HP", max)),
            [current @ (1000..), _] => Err(self.corrupt("HP", current)),
            [current, max] => Ok(Hp { current, max }),
        }
    }

    fn status(self, at: Offset) -> Result<Status, ReadError> {
        self.checked("status", at, |byte| match byte {
            0 => Some(Status::Healthy),
            1..=7 => Some(Status::Asleep(byte)),
            0x08 => Some(Status::Poisoned),
            0x10 => Some(Status::Burned),
            0x20 => Some(Status::Frozen),
            0x40 => Some(Status::Paralyzed),
            _ => None,
        })
    }

    fn optional_move(self, at: Offset) -> Result<Option<Move>, ReadError> {
        self.checked(
            "move",
            at,
            |id| if id == 0 { Some(None) } else { Move::from_repr(id).map(Some) },
        )
    }

    pub fn moves(self, at: Offset) -> Result<Moves, ReadError> {
        let slot = |index| self.optional_move(at.plus(index));
        Ok(Moves([slot(0)?, slot(1)?, slot(2)?, slot(3)?]))
    }

    fn stats(self, at: Offset) -> Stats {
        Stats::new(self.wram.words(at))
    }

    /// The game stores stages from 1 to 13.
    fn stages(self, at: Offset) -> Result<Stages, ReadError> {
        let levels: [u8; 7] = self.wram.bytes(at);
        if let Some(&level) = levels.iter().find(|level| !(1..=13).contains(*level)) {
            return Err(self.corrupt("stat stage", level));
        }
        Ok(Stages::new(levels.map(|level| level.cast_signed() - 7)))
    }

    pub fn weather(self, at: Offset) -> Result<Option<Weather>, ReadError> {
        self.checked("weather", at, |byte| match byte {
            0 => Some(None),
            1 => Some(Some(Weather::Rain)),
            2 => Some(Some(Weather::Sun)),
            3 => Some(Some(Weather::Sandstorm)),
            _ => None,
        })
    }
}
