//! The addresses of one version's battle.

use std::sync::OnceLock;

use super::{battle, party};
use crate::gen3::data::Version;
use crate::gen3::release::{Release, Symbol};
use crate::source::AdvanceRam;

/// Where one version keeps its battle. Every revision of a version has it in the same place.
#[derive(Debug)]
pub struct RamMap {
    /// The edition of the rules.
    pub version: Version,
    /// The address of the state of the random numbers.
    pub seed: u32,
    pub(super) kind: u32,
    pub(super) slots: u32,
    pub(super) battlers: u32,
    pub(super) last_move: u32,
    pub(super) absent: u32,
    pub(super) sides: u32,
    pub(super) conditions: u32,
    pub(super) weather: u32,
    pub(super) faced: u32,
    pub(super) player_party: u32,
    pub(super) enemy_party: u32,
    pub(super) trainers: [Option<u32>; 2],
    pub(super) in_battle: u32,
    pub(super) turn: u32,
    pub(super) phase: u32,
    pub(super) outcome: u32,
    pub(super) busy: u32,
    pub(super) orders: u32,
    pub(super) answers: u32,
    save_blocks: [SaveBlock; 2],
    /// The fixed places that a battle is read from.
    fields: Vec<Symbol>,
}

#[derive(Clone, Copy, Debug)]
enum SaveBlock {
    At(u32),
    Behind(u32),
}

impl SaveBlock {
    fn field(self, ram: &AdvanceRam, offset: u32) -> u32 {
        match self {
            Self::At(address) => address + offset,
            Self::Behind(pointer) => ram.word(pointer).wrapping_add(offset),
        }
    }
}

impl RamMap {
    /// The map of a version.
    pub fn of(version: Version) -> &'static Self {
        static MAPS: [OnceLock<RamMap>; 3] = [const { OnceLock::new() }; 3];
        let release = Release::ALL.into_iter().find(|release| release.version == version);
        MAPS[version as usize].get_or_init(|| Self::new(release.expect("every version has one")))
    }

    fn new(release: Release) -> Self {
        let mut fields = Vec::new();
        let mut optional = |name: &str| release.find(name).inspect(|&field| fields.push(field));
        let trainers = ["gTrainerBattleOpponent_A", "gTrainerBattleOpponent_B"]
            .map(|name| Some(optional(name)?.address));
        let save_blocks =
            ["gSaveBlock1", "gSaveBlock2"].map(|name| match optional(&format!("{name}Ptr")) {
                Some(pointer) => SaveBlock::Behind(pointer.address),
                None => SaveBlock::At(release.symbol(name).address),
            });
        let mut field = |name| fields.push_mut(release.symbol(name)).address;
        let signal = |name| release.symbol(name).address;
        Self {
            version: release.version,
            seed: signal("gRngValue"),
            kind: field("gBattleTypeFlags"),
            slots: field("gBattlerPartyIndexes"),
            battlers: field("gBattleMons"),
            last_move: field("gCurrentMove"),
            absent: field("gAbsentBattlerFlags"),
            sides: field("gSideStatuses"),
            conditions: field("gStatuses3"),
            weather: field("gBattleWeather"),
            faced: field("gSentPokesToOpponent"),
            player_party: field("gPlayerParty"),
            enemy_party: field("gEnemyParty"),
            trainers,
            in_battle: field("gMain.inBattle"),
            turn: field("gBattleResults.battleTurnCounter"),
            phase: signal("gBattleMainFunc"),
            outcome: signal("gBattleOutcome"),
            busy: signal("gBattleControllerExecFlags"),
            orders: signal("gBattleBufferA"),
            answers: signal("gBattleBufferB"),
            save_blocks,
            fields,
        }
    }

    /// The address of the two bytes of flags that hold the badges, and the first badge's bit.
    pub(super) fn badges(&self, ram: &AdvanceRam) -> (u32, u32) {
        let (flags, first_badge) = match self.version {
            Version::RubySapphire => (0x1220, 0x807),
            Version::FireRedLeafGreen => (0xee0, 0x820),
            Version::Emerald => (0x1270, 0x867),
        };
        (self.save_blocks[0].field(ram, flags + first_badge / 8), first_badge % 8)
    }

    /// The address of the player's trainer ID.
    pub(super) fn player_id(&self, ram: &AdvanceRam) -> u32 {
        self.save_blocks[1].field(ram, 0xa)
    }

    /// A copy that has only what a battle is read from, for a recording. It has no one's name.
    pub fn battle_fields(&self, ram: &AdvanceRam) -> Box<AdvanceRam> {
        let in_the_save = [(self.badges(ram).0, 2), (self.player_id(ram), 4)];
        let fixed = self.fields.iter().map(|field| (field.address, field.size));
        let mut copy = AdvanceRam::blank();
        for (address, size) in fixed.chain(in_the_save) {
            let Some(start) = AdvanceRam::index(address) else { continue };
            let range = start..AdvanceRam::SIZE.min(start + size as usize);
            copy.0[range.clone()].copy_from_slice(&ram.0[range]);
        }
        let members = [self.player_party, self.enemy_party].into_iter().flat_map(party::names);
        for (address, size) in members.chain(battle::names(self.battlers)) {
            AdvanceRam::index(address)
                .into_iter()
                .for_each(|start| copy.0[start..][..size].fill(0));
        }
        copy
    }
}
