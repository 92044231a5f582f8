//! Reads a [`Battle`].

use bitflags::bitflags;

use super::{RamMap, ReadError, party};
use crate::gen3::battle::{Battle, Battler, Format, Position, Rules, Stages, Stats, Weather};
use crate::gen3::bytes::{half, word};
use crate::gen3::data::{Ability, Item, Move, Species, Type, Version};
use crate::scenario::Ailment;
use crate::slots::PartySlot;
use crate::source::AdvanceRam;

const BATTLER_SIZE: usize = 88;
const SECRET_BASE_TRAINER: u16 = 0x400;

bitflags! {
    /// `gBattleTypeFlags`, as Emerald has them.
    #[derive(Clone, Copy)]
    struct Kind: u32 {
        const DOUBLE = 1;
        const LINK = 1 << 1 | 1 << 25;
        const TRAINER = 1 << 3;
        const E_READER = 1 << 11;
        const TWO_TRAINERS = 1 << 15;
        const ARENA = 1 << 18;
        /// The Battle Tower, and Emerald's other six facilities.
        const FRONTIER = 1 << 8 | 0x3f << 16;
        const PARTNER = 1 << 22;
        /// Or the Trainer Tower, in FireRed and LeafGreen.
        const TRAINER_HILL = 1 << 26;
    }
}

impl RamMap {
    /// Reads the battle as it stands.
    pub fn battle(&self, ram: &AdvanceRam) -> Result<Battle, ReadError> {
        let kind = self.kind(ram)?;
        let format = match kind {
            _ if kind.contains(Kind::PARTNER) => Format::Partnered,
            _ if kind.contains(Kind::TWO_TRAINERS) => Format::TwoTrainers,
            _ if kind.contains(Kind::DOUBLE) => Format::Double,
            _ if kind.contains(Kind::ARENA) => Format::Arena,
            _ => Format::Single,
        };
        let is_ordinary = !kind.intersects(Kind::FRONTIER | Kind::TRAINER_HILL | Kind::E_READER);
        let [first, second] = self.trainers.map(|at| at.map(|at| ram.half(at)));
        let second = second.filter(|_| kind.contains(Kind::TWO_TRAINERS));
        let (owner, screens) = (ram.word(self.player_id(ram)), ram.half(self.sides));

        let mut battle = Battle {
            trainers: [first, second].map(|number| number.filter(|_| is_ordinary)),
            format,
            rules: Rules { experience: is_ordinary, soul_dew: !kind.intersects(Kind::FRONTIER) },
            field: [None; 4],
            player_party: party::read(ram, self.player_party, owner)?,
            enemy_party: party::read(ram, self.enemy_party, owner)?,
            weather: weather(ram.half(self.weather)),
            reflect: screens & 1 != 0,
            light_screen: screens & 2 != 0,
            badges: self.badges_that_count(ram, kind, first),
        };
        for position in Position::ALL.into_iter().take(if battle.is_double() { 4 } else { 2 }) {
            battle[position] = self.battler(ram, position)?;
        }
        Ok(battle)
    }

    /// `gCurrentMove`. At a menu it is whichever move the AI last thought about.
    pub fn last_move(&self, ram: &AdvanceRam) -> Option<Move> {
        Move::new(ram.half(self.last_move))
    }

    fn kind(&self, ram: &AdvanceRam) -> Result<Kind, ReadError> {
        const TRAINER_TOWER: u32 = 1 << 19;
        let bits = ram.word(self.kind);
        let common = Kind::from_bits_truncate(bits & 0xfff);
        let kind = match self.version {
            Version::Emerald => Kind::from_bits_truncate(bits),
            Version::FireRedLeafGreen if bits & TRAINER_TOWER != 0 => common | Kind::TRAINER_HILL,
            Version::FireRedLeafGreen | Version::RubySapphire => common,
        };
        match kind {
            _ if !self.is_in_battle(ram) => Err(ReadError::NoBattle),
            _ if kind.intersects(Kind::LINK) => Err(ReadError::Link),
            _ if !kind.contains(Kind::TRAINER) => Err(ReadError::Wild),
            _ => Ok(kind),
        }
    }

    /// `ShouldGetStatBadgeBoost`.
    fn badges_that_count(&self, ram: &AdvanceRam, kind: Kind, trainer: Option<u16>) -> u8 {
        let is_level_ground =
            kind.intersects(Kind::FRONTIER) || trainer == Some(SECRET_BASE_TRAINER);
        let are_off = kind.contains(Kind::E_READER)
            || is_level_ground && self.version != Version::FireRedLeafGreen;
        let (address, first_bit) = self.badges(ram);
        if are_off { 0 } else { (ram.half(address) >> first_bit) as u8 }
    }

    /// `struct BattlePokemon`, and what the game keeps beside it. Only a right may have been empty all along.
    fn battler(&self, ram: &AdvanceRam, position: Position) -> Result<Option<Battler>, ReadError> {
        use ReadError::Invalid;
        let index = position as u32;
        let bytes: &[u8; BATTLER_SIZE] = &ram.bytes(self.battlers + index * BATTLER_SIZE as u32);
        let absent = ram.byte(self.absent) >> index & 1 != 0;
        let slot = PartySlot::from_index(ram.byte(self.slots + 2 * index));
        let Some((species, slot)) = Species::new(half(bytes, 0)).zip(slot) else {
            return if absent && index >= 2 { Ok(None) } else { Err(Invalid("species")) };
        };
        let [first, second] =
            [0x21, 0x22].map(|at| Type::from_repr(bytes[at]).ok_or(Invalid("type")));
        let conditions = ram.word(self.conditions + 4 * index);
        let faced = if position.is_players() { 0 } else { ram.byte(self.faced + index / 2) };
        Ok(Some(Battler {
            slot,
            species,
            level: bytes[0x2a],
            hp: half(bytes, 0x28),
            stats: Stats([0x2c, 2, 4, 6, 8, 10].map(|at| half(bytes, at))),
            stages: Stages(std::array::from_fn(|stat| {
                bytes[0x18 + stat].min(12).cast_signed() - 6
            })),
            types: [first?, second?],
            ability: Ability::new(bytes[0x20].into()),
            item: Item::new(half(bytes, 0x2e)),
            status: status(word(bytes, 0x4c)),
            moves: party::moves(&bytes[0x0c..])?,
            spent: std::array::from_fn(|slot| bytes[0x24 + slot] == 0),
            identified: word(bytes, 0x50) >> 29 & 1 != 0,
            mud_sport: conditions >> 16 & 1 != 0,
            water_sport: conditions >> 17 & 1 != 0,
            absent,
            faced: std::array::from_fn(|slot| faced >> slot & 1 != 0),
        }))
    }
}

/// The address and length of each battler's nickname and trainer's name.
pub fn names(address: u32) -> impl Iterator<Item = (u32, usize)> {
    (address..).step_by(BATTLER_SIZE).take(4).map(|battler| (battler + 0x30, 0x14))
}

fn first_set<T, const N: usize>(bits: u32, masks: [(u32, T); N]) -> Option<T> {
    masks.into_iter().find(|(mask, _)| bits & mask != 0).map(|(_, value)| value)
}

fn weather(bits: u16) -> Option<Weather> {
    use Weather::*;
    first_set(bits.into(), [(0x07, Rain), (0x18, Sandstorm), (0x60, Sun), (0x80, Hail)])
}

fn status(bits: u32) -> Option<Ailment> {
    use Ailment::*;
    first_set(
        bits,
        [(7, Sleep), (8, Poison), (16, Burn), (32, Freeze), (64, Paralysis), (128, Toxic)],
    )
}
