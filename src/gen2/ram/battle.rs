//! Reads a [`Battle`] from RAM.

use super::reader::{Reader, conditions};
use super::{RamMap, ReadError};
use crate::gen2::battle::{
    Badges, Battle, Conditions, Dvs, Opponent, Party, Pokemon, Side, Trainer,
};
use crate::gen2::data::{ClassId, Item, Species};
use crate::slots::PartySlot;
use crate::source::Wram;

pub(super) const WILD_BATTLE: u8 = 1;
pub(super) const TRAINER_BATTLE: u8 = 2;
const TUTORIAL: u8 = 3;

impl RamMap {
    /// The battle as it stands. Between menus, it may be half way through a change.
    pub fn battle(&self, wram: &Wram) -> Result<Battle, ReadError> {
        let opponent = self.opponent(wram)?;
        let player = Reader { wram, owner: self.player.owner };
        let enemy = Reader { wram, owner: self.enemy.owner };
        Ok(Battle {
            opponent,
            player: self.player_side(player)?,
            enemy: self.enemy_side(enemy, opponent)?,
            shown_moves: player.moves(self.shown_moves)?,
            weather: Reader { wram, owner: "the field" }.weather(self.weather)?,
            critical_flag: wram.flag(self.critical_hit),
            badges: if opponent == Opponent::BattleTower {
                Badges::empty()
            } else {
                self.badges(wram)
            },
        })
    }

    /// The player's party and badges, in a battle or out of one.
    pub fn team(&self, wram: &Wram) -> Result<(Party, Badges), ReadError> {
        let members = Reader { wram, owner: self.player.owner }.members(&self.player)?;
        Ok((Party { members, active: PartySlot::FIRST }, self.badges(wram)))
    }

    fn badges(&self, wram: &Wram) -> Badges {
        Badges::from_bits_retain(u16::from_le_bytes(wram.bytes(self.badges)))
    }

    fn opponent(&self, wram: &Wram) -> Result<Opponent, ReadError> {
        let in_tower = self.in_battle_tower.is_some_and(|at| wram.flag(at));
        match wram.byte(self.battle_mode) {
            0 | 3.. => Err(ReadError::NoBattle),
            _ if wram.flag(self.link_mode) => Err(ReadError::LinkBattle),
            _ if wram.byte(self.battle_type) == TUTORIAL => Err(ReadError::Tutorial),
            WILD_BATTLE => Ok(Opponent::Wild),
            TRAINER_BATTLE if in_tower => Ok(Opponent::BattleTower),
            TRAINER_BATTLE => {
                let read = Reader { wram, owner: self.enemy.owner };
                let class = |number| ClassId::new(number, self.version);
                Ok(Opponent::Trainer(Trainer {
                    class: read.checked("trainer class", self.trainer_class, class)?,
                    number: wram.byte(self.trainer_number),
                    bag: wram.bytes(self.trainer_items).map(Item::new),
                }))
            }
        }
    }

    fn player_side(&self, read: Reader) -> Result<Side, ReadError> {
        let (party, Pokemon { species, dvs, .. }) = read.party(&self.player)?;
        read.side(&self.player, read.pokemon(&self.player.active, species)?, dvs, party)
    }

    fn enemy_side(&self, read: Reader, opponent: Opponent) -> Result<Side, ReadError> {
        let species = read.checked("species", self.enemy_species, Species::new)?;
        let active = read.pokemon(&self.enemy.active, species)?;
        let party = if opponent == Opponent::Wild {
            Party::new([active])
        } else {
            read.party(&self.enemy)?.0
        };
        let own_dvs = if conditions(read.wram, &self.enemy).contains(Conditions::TRANSFORMED) {
            Dvs(read.wram.bytes(self.enemy_backup_dvs))
        } else {
            active.dvs
        };
        read.side(&self.enemy, active, own_dvs, party)
    }
}
