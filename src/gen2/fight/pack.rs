//! The items that can be used in battle, other than Balls, and what each does.

use super::{Fight, Target};
use crate::gen2::battle::{Conditions, Opponent, Pokemon, Pp, Stat, Status};
use crate::gen2::data::{Item, Tables};
use crate::slots::{MoveSlot, PartySlot};

/// What an item does. pokecrystal `ItemEffects`.
#[derive(Clone, Copy)]
pub enum Remedy {
    Heal(u16),
    /// Cures this kind of status.
    Cure(Status),
    /// Cures any status, and confusion.
    CureAll,
    FullRestore,
    Revive {
        fully: bool,
    },
    Ether(u8),
    Elixer(u8),
    Unconfuse,
    Boost(Stat),
    Grant(Conditions),
    Escape,
}

const REMEDIES: [(Item, Remedy); 45] = {
    use Remedy::*;
    [
        (Item::X_ATTACK, Boost(Stat::Attack)),
        (Item::X_DEFEND, Boost(Stat::Defense)),
        (Item::X_SPEED, Boost(Stat::Speed)),
        (Item::X_SPECIAL, Boost(Stat::SpAttack)),
        (Item::X_ACCURACY, Grant(Conditions::X_ACCURACY)),
        (Item::GUARD_SPEC, Grant(Conditions::MIST)),
        (Item::DIRE_HIT, Grant(Conditions::FOCUSED)),
        (Item::BERRY, Heal(10)),
        (Item::POTION, Heal(20)),
        (Item::BERRY_JUICE, Heal(20)),
        (Item::RAGECANDYBAR, Heal(20)),
        (Item::GOLD_BERRY, Heal(30)),
        (Item::SUPER_POTION, Heal(50)),
        (Item::FRESH_WATER, Heal(50)),
        (Item::ENERGYPOWDER, Heal(50)),
        (Item::SODA_POP, Heal(60)),
        (Item::LEMONADE, Heal(80)),
        (Item::MOOMOO_MILK, Heal(100)),
        (Item::HYPER_POTION, Heal(200)),
        (Item::ENERGY_ROOT, Heal(200)),
        (Item::MAX_POTION, Heal(999)),
        (Item::FULL_RESTORE, FullRestore),
        (Item::ANTIDOTE, Cure(Status::Poisoned)),
        (Item::PSNCUREBERRY, Cure(Status::Poisoned)),
        (Item::BURN_HEAL, Cure(Status::Burned)),
        (Item::ICE_BERRY, Cure(Status::Burned)),
        (Item::ICE_HEAL, Cure(Status::Frozen)),
        (Item::BURNT_BERRY, Cure(Status::Frozen)),
        (Item::AWAKENING, Cure(Status::Asleep(0))),
        (Item::MINT_BERRY, Cure(Status::Asleep(0))),
        (Item::PARLYZ_HEAL, Cure(Status::Paralyzed)),
        (Item::PRZCUREBERRY, Cure(Status::Paralyzed)),
        (Item::FULL_HEAL, CureAll),
        (Item::HEAL_POWDER, CureAll),
        (Item::MIRACLEBERRY, CureAll),
        (Item::BITTER_BERRY, Unconfuse),
        (Item::REVIVE, Revive { fully: false }),
        (Item::MAX_REVIVE, Revive { fully: true }),
        (Item::REVIVAL_HERB, Revive { fully: true }),
        (Item::MYSTERYBERRY, Ether(5)),
        (Item::ETHER, Ether(10)),
        (Item::MAX_ETHER, Ether(Pp::MOST)),
        (Item::ELIXER, Elixer(10)),
        (Item::MAX_ELIXER, Elixer(Pp::MOST)),
        (Item::POKE_DOLL, Escape),
    ]
};

fn place_of(item: Item) -> Option<usize> {
    REMEDIES.iter().position(|&(known, _)| known == item)
}

impl Remedy {
    pub fn of(item: Item) -> Option<Self> {
        Some(REMEDIES[place_of(item)?].1)
    }

    pub fn heals(self) -> bool {
        matches!(self, Self::Heal(_) | Self::FullRestore)
    }

    /// Whether it ends a status or confusion.
    pub fn cures(self) -> bool {
        matches!(self, Self::Cure(_) | Self::CureAll | Self::FullRestore | Self::Unconfuse)
    }

    pub fn restores_pp(self) -> bool {
        matches!(self, Self::Ether(_) | Self::Elixer(_))
    }
}

/// How many the player has of each item that can be used in battle. Collect one from items and
/// their counts: any others are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    counts: [u8; REMEDIES.len()],
    is_known: bool,
}

impl Pack {
    /// One that nothing has told of. It offers no items, but a plan may take any for granted.
    pub const UNKNOWN: Self = Self { counts: [0; REMEDIES.len()], is_known: false };

    /// Whether it was read or typed, even if it holds nothing.
    pub fn is_known(&self) -> bool {
        self.is_known
    }

    /// Whether this is an item that a Pack keeps.
    pub fn takes(item: Item) -> bool {
        place_of(item).is_some()
    }

    /// How many there are of an item.
    pub fn count(&self, item: Item) -> u8 {
        place_of(item).map_or(0, |place| self.counts[place])
    }

    /// Sets how many there are of an item.
    pub fn set(&mut self, item: Item, count: u8) {
        if let Some(place) = place_of(item) {
            self.counts[place] = count;
        }
    }

    /// What it holds: boosts, then heals from the weakest, then cures and the rest.
    pub fn iter(&self) -> impl Iterator<Item = (Item, u8)> {
        REMEDIES
            .iter()
            .zip(self.counts)
            .filter(|&(_, count)| count > 0)
            .map(|(row, count)| (row.0, count))
    }

    /// Whether it holds such a remedy.
    pub(in crate::gen2) fn has(&self, wanted: fn(Remedy) -> bool) -> bool {
        self.iter().any(|(item, _)| Remedy::of(item).is_some_and(wanted))
    }
}

impl FromIterator<(Item, u8)> for Pack {
    fn from_iter<I: IntoIterator<Item = (Item, u8)>>(items: I) -> Self {
        let mut pack = Self { is_known: true, ..Self::UNKNOWN };
        for (item, count) in items {
            pack.set(item, pack.count(item).saturating_add(count));
        }
        pack
    }
}

/// The PP that a move lacks. pokecrystal `GetMaxPPOfMove`.
pub(super) fn missing_pp(tables: &Tables, pokemon: &Pokemon, slot: MoveSlot) -> u8 {
    let pp = pokemon.pp[slot.index()];
    let base = pokemon.moves.get(slot).map_or(0, |id| tables.move_data(id).pp);
    Pp::full(base, pp.ups()).left().saturating_sub(pp.left())
}

impl Fight {
    pub(super) fn patient(&self, target: Target) -> PartySlot {
        match target {
            Target::Active => self.battle.player.party.active,
            Target::Member(slot) | Target::Move(slot, _) => slot,
        }
    }

    /// Whether the item is there, and the game wouldn't say that it has no effect.
    pub(super) fn can_use(&self, tables: &Tables, item: Item, target: Target) -> bool {
        let (player, slot) = (&self.battle.player, self.patient(target));
        let (Some(remedy), Some(patient)) = (Remedy::of(item), player.party.get(slot)) else {
            return false;
        };
        if self.pack.count(item) == 0 || self.battle.opponent == Opponent::BattleTower {
            return false;
        }
        let confused = slot == player.party.active && player.is(Conditions::CONFUSED);
        let (hurt, ails) = (!patient.hp.is_full(), patient.status.is_ailing() || confused);
        let lacks_pp = |slot| missing_pp(tables, patient, slot) > 0;
        match (remedy, target) {
            (Remedy::Ether(_), Target::Move(_, slot)) => lacks_pp(slot),
            (Remedy::Ether(_), _) | (_, Target::Move(..)) => false,
            (Remedy::Elixer(_), _) => MoveSlot::all().any(lacks_pp),
            (Remedy::Revive { .. }, _) => patient.hp.is_zero() && slot != player.party.active,
            (Remedy::Unconfuse, Target::Active) => confused,
            (Remedy::Boost(_), Target::Active) => true,
            (Remedy::Grant(condition), Target::Active) => !player.is(condition),
            (Remedy::Escape, Target::Active) => self.battle.opponent == Opponent::Wild,
            _ if patient.hp.is_zero() => false,
            (Remedy::Heal(_), _) => hurt,
            (Remedy::Cure(Status::Asleep(_)), _) => patient.status.is_asleep(),
            (Remedy::Cure(status), _) => patient.status == status,
            (Remedy::CureAll, _) => ails,
            (Remedy::FullRestore, _) => hurt || ails,
            _ => false,
        }
    }
}
