//! A RAM map: every field that is read, looked up once by name.

use std::ops::Range;
use std::sync::LazyLock;

use super::fight::FightMap;
use super::signals::TurnMap;
use super::stack::StackMap;
use crate::game::Gen2Game;
use crate::gen2::data::Version;
use crate::gen2::symbols::{Symbol, SymbolError, Symbols};
use crate::source::{Offset, Wram};

/// Where one game keeps its battle.
#[derive(Debug)]
pub struct RamMap {
    pub(super) version: Version,
    pub(super) battle_mode: Offset,
    pub(super) battle_type: Offset,
    pub(super) link_mode: Offset,
    pub(super) in_battle_tower: Option<Offset>,
    pub(super) weather: Offset,
    pub(super) critical_hit: Offset,
    pub(super) trainer_class: Offset,
    pub(super) trainer_number: Offset,
    pub(super) trainer_items: Offset,
    pub(super) shown_moves: Offset,
    pub(super) enemy_species: Offset,
    pub(super) enemy_backup_dvs: Offset,
    pub(super) badges: Offset,
    pub(super) pack: Offset,
    pub(super) player: SideMap,
    pub(super) enemy: SideMap,
    pub(super) fight: FightMap,
    pub(super) turn: TurnMap,
    pub(super) stack: StackMap,
    pub(super) play_time: Offset,
    /// The addresses, in HRAM, of the random generator's state.
    pub seeds: [u16; 2],
    /// The parts of the cartridge's RAM that the game works in, and that hold nothing saved.
    pub cartridge_scratch: Vec<Range<usize>>,
}

#[derive(Debug)]
pub(super) struct SideMap {
    pub owner: &'static str,
    pub active: PokemonMap,
    pub form: Offset,
    pub types: Offset,
    pub unboosted: Offset,
    pub stages: Offset,
    pub conditions: Offset,
    pub turns: Offset,
    pub rollout: Offset,
    pub confusion: Offset,
    pub toxic: Offset,
    pub perish: Offset,
    pub fury_cutter: Offset,
    pub protect: Offset,
    pub rage: Offset,
    pub wrapped: Offset,
    pub minimized: Offset,
    pub disable_count: Offset,
    pub disabled_move: Offset,
    pub last_move: Offset,
    pub counter_move: Offset,
    pub field: Offset,
    pub party_count: Offset,
    pub active_slot: Offset,
    /// Each member's species, and the rest of it.
    pub members: [(Offset, PokemonMap); 6],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PokemonMap {
    pub item: Offset,
    pub moves: Offset,
    pub dvs: Offset,
    pub pp: Offset,
    pub level: Offset,
    pub status: Offset,
    pub hp: Offset,
    pub stats: Offset,
    pub happiness: Offset,
}

impl RamMap {
    /// The retail game's map.
    pub fn of(version: Version) -> &'static Self {
        fn built_in(game: Gen2Game) -> RamMap {
            RamMap::new(game.into(), &Symbols::of(game)).expect("the built-in maps are complete")
        }
        static GOLD_SILVER: LazyLock<RamMap> = LazyLock::new(|| built_in(Gen2Game::Gold));
        static CRYSTAL: LazyLock<RamMap> = LazyLock::new(|| built_in(Gen2Game::Crystal));
        match version {
            Version::GoldSilver => &GOLD_SILVER,
            Version::Crystal => &CRYSTAL,
        }
    }

    /// The map of a ROM with these symbols.
    pub fn new(version: Version, symbols: &Symbols) -> Result<Self, SymbolError> {
        let at = |name| offset(symbols, name);
        Ok(Self {
            version,
            battle_mode: at("wBattleMode")?,
            battle_type: at("wBattleType")?,
            link_mode: at("wLinkMode")?,
            in_battle_tower: match version {
                Version::GoldSilver => None,
                Version::Crystal => Some(at("wInBattleTowerBattle")?),
            },
            weather: at("wBattleWeather")?,
            critical_hit: at("wCriticalHit")?,
            trainer_class: at("wTrainerClass")?,
            trainer_number: at("wOtherTrainerID")?,
            trainer_items: at("wEnemyTrainerItem1")?,
            shown_moves: at("wPlayerUsedMoves")?,
            enemy_species: at("wTempEnemyMonSpecies")?,
            enemy_backup_dvs: at("wEnemyBackupDVs")?,
            badges: at("wJohtoBadges")?,
            pack: at("wNumItems")?,
            player: SideMap::new(symbols, &PLAYER)?,
            enemy: SideMap::new(symbols, &ENEMY)?,
            fight: FightMap::new(version, symbols)?,
            turn: TurnMap::new(symbols)?,
            stack: StackMap::new(symbols)?,
            cartridge_scratch: cartridge_scratch(symbols),
            play_time: at("wGameTimeHours")?,
            seeds: [symbols.get("hRandomAdd")?.address, symbols.get("hRandomSub")?.address],
        })
    }
}

/// The parts of pokecrystal's names that differ between the sides.
struct SideNames {
    owner: &'static str,
    side: &'static str,
    active: &'static str,
    party: &'static str,
    active_slot: &'static str,
    disabled_move: &'static str,
}

const PLAYER: SideNames = SideNames {
    owner: "the player",
    side: "Player",
    active: "wBattleMon",
    party: "wParty",
    active_slot: "wCurBattleMon",
    disabled_move: "wDisabledMove",
};

const ENEMY: SideNames = SideNames {
    owner: "the enemy",
    side: "Enemy",
    active: "wEnemyMon",
    party: "wOTParty",
    active_slot: "wCurOTMon",
    disabled_move: "wEnemyDisabledMove",
};

impl SideMap {
    fn new(symbols: &Symbols, names: &SideNames) -> Result<Self, SymbolError> {
        let SideNames { owner, side, active, party, active_slot, disabled_move } = *names;
        let at = |name: &str| offset(symbols, name);
        let own = |field: &str| at(&format!("w{side}{field}"));

        let (layout, origin) = (PokemonMap::new(symbols, "wPartyMon1")?, at("wPartyMon1Species")?);
        let stride = at("wPartyMon2Species")?.since(origin);
        let first = at(&format!("{party}Mon1Species"))?;
        let members = [0, 1, 2, 3, 4, 5].map(|index| {
            let species = first.plus(stride.wrapping_mul(index));
            (species, layout.moved(|field| species.plus(field.since(origin))))
        });

        Ok(Self {
            owner,
            active: PokemonMap::new(symbols, active)?,
            form: at(&format!("{active}Species"))?,
            types: at(&format!("{active}Type1"))?,
            unboosted: own("Stats")?,
            stages: own("StatLevels")?,
            conditions: own("SubStatus1")?,
            turns: own("TurnsTaken")?,
            rollout: own("RolloutCount")?,
            confusion: own("ConfuseCount")?,
            toxic: own("ToxicCount")?,
            perish: own("PerishCount")?,
            fury_cutter: own("FuryCutterCount")?,
            protect: own("ProtectCount")?,
            rage: own("RageCounter")?,
            wrapped: own("WrapCount")?,
            minimized: own("Minimized")?,
            disable_count: own("DisableCount")?,
            disabled_move: at(disabled_move)?,
            last_move: at(&format!("wLast{side}Move"))?,
            counter_move: at(&format!("wLast{side}CounterMove"))?,
            field: own("Screens")?,
            party_count: at(&format!("{party}Count"))?,
            active_slot: at(active_slot)?,
            members,
        })
    }
}

impl PokemonMap {
    fn new(symbols: &Symbols, prefix: &str) -> Result<Self, SymbolError> {
        let at = |field: &str| offset(symbols, &format!("{prefix}{field}"));
        Ok(Self {
            item: at("Item")?,
            moves: at("Moves")?,
            dvs: at("DVs")?,
            pp: at("PP")?,
            level: at("Level")?,
            status: at("Status")?,
            hp: at("HP")?,
            stats: at("Attack")?,
            happiness: at("Happiness")?,
        })
    }

    fn moved(self, to: impl Fn(Offset) -> Offset) -> Self {
        let Self { item, moves, dvs, pp, level, status, hp, stats, happiness } = self;
        let [item, moves, dvs, pp, level, status, hp, stats, happiness] =
            [item, moves, dvs, pp, level, status, hp, stats, happiness].map(to);
        Self { item, moves, dvs, pp, level, status, hp, stats, happiness }
    }
}

/// Only Gold and Silver keep their stack of open menus there.
fn cartridge_scratch(symbols: &Symbols) -> Vec<Range<usize>> {
    let at = |name| symbols.get(name).ok().map(Symbol::save_offset);
    let pictures = at("sScratch").zip(at("sPartyMail")).map(|(start, end)| start..end);
    let menus =
        at("sWindowStackBottom").zip(at("sWindowStackTop")).map(|(start, last)| start..last + 1);
    pictures.into_iter().chain(menus).collect()
}

pub(super) fn offset(symbols: &Symbols, name: &str) -> Result<Offset, SymbolError> {
    let symbol = symbols.get(name)?;
    Wram::offset(symbol.bank, symbol.address).ok_or_else(|| SymbolError::OutOfReach(name.into()))
}
