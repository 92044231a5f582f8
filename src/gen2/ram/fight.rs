//! Reads the rest of a [`Fight`] from RAM. The move that a trainer has just picked is left unread.

use super::map::{SideMap, offset};
use super::{RamMap, ReadError};
use crate::gen2::battle::{Moves, Opponent, Pp, StatExp, Status, Who};
use crate::gen2::damage::Hit;
use crate::gen2::data::{Item, Move, Tables, Version};
use crate::gen2::fight::{
    Escape, Fight, FutureSight, Hidden, Members, Pack, Setting, TimeOfDay, Training,
};
use crate::gen2::symbols::{SymbolError, Symbols};
use crate::slots::{MoveSlot, PartySlot};
use crate::source::{Offset, Wram};

/// The fields that only the battle engine reads.
#[derive(Debug)]
pub(super) struct FightMap {
    player: HiddenMap,
    enemy: HiddenMap,
    weather_turns: Offset,
    participants: Offset,
    earners: Offset,
    escape_attempts: Offset,
    party_cursor: Offset,
    options: Offset,
    time: Offset,
    wild_moves: Offset,
    /// The name follows.
    player_id: Offset,
    /// In the first member. Its experience and then its stat experience follow.
    owner_id: Offset,
    pokerus: Offset,
    /// Where the first member was caught, and where the player is. Only Crystal has them.
    places: Option<[Offset; 2]>,
}

#[derive(Debug)]
struct HiddenMap {
    encore: Offset,
    /// Light Screen's and Reflect's follow.
    safeguard: Offset,
    substitute: Offset,
    bide: Offset,
    future_turns: Offset,
    future_damage: Offset,
    current: Offset,
    loaded: Offset,
    called: Offset,
    slot: Offset,
}

impl FightMap {
    pub fn new(version: Version, symbols: &Symbols) -> Result<Self, SymbolError> {
        let at = |name: &str| offset(symbols, name);
        let side = |side: &str, slot| {
            let own = |field: &str| at(&format!("w{side}{field}"));
            Ok(HiddenMap {
                encore: own("EncoreCount")?,
                safeguard: own("SafeguardCount")?,
                substitute: own("SubstituteHP")?,
                bide: own("DamageTaken")?,
                future_turns: own("FutureSightCount")?,
                future_damage: own("FutureSightDamage")?,
                current: at(&format!("wCur{side}Move"))?,
                loaded: own("MoveStruct")?,
                called: own("Charging")?,
                slot: at(slot)?,
            })
        };
        Ok(Self {
            player: side("Player", "wCurMoveNum")?,
            enemy: side("Enemy", "wCurEnemyMoveNum")?,
            weather_turns: at("wWeatherCount")?,
            participants: at("wBattleParticipantsIncludingFainted")?,
            earners: at("wBattleParticipantsNotFainted")?,
            escape_attempts: at("wNumFleeAttempts")?,
            party_cursor: at("wPartyMenuCursor")?,
            options: at("wOptions")?,
            time: at("wTimeOfDay")?,
            wild_moves: at("wWildMonMoves")?,
            player_id: at("wPlayerID")?,
            owner_id: at("wPartyMon1ID")?,
            pokerus: at("wPartyMon1PokerusStatus")?,
            places: match version {
                Version::GoldSilver => None,
                Version::Crystal => Some([at("wPartyMon1CaughtLocation")?, at("wCurLandmark")?]),
            },
        })
    }
}

impl RamMap {
    /// The whole fight, as at the start of a turn. It means something only until the player commits.
    pub fn fight(&self, wram: &Wram) -> Result<Fight, ReadError> {
        let map = &self.fight;
        let mut fight = Fight::bare(self.battle(wram)?);
        [fight.player, fight.enemy] = [(&map.player, &self.player), (&map.enemy, &self.enemy)]
            .map(|(own, common)| own.read(wram, common));
        for (slot, _) in fight.battle.player.party.iter() {
            fight.training[slot.index()] = self.training(wram, slot);
        }
        fight.weather_turns = wram.byte(map.weather_turns);
        fight.pack = self.pack(wram);
        fight.participants = Members(wram.byte(map.participants));
        fight.earners = Members(wram.byte(map.earners));
        fight.escape_attempts = wram.byte(map.escape_attempts);
        fight.party_cursor = PartySlot::from_index(wram.byte(map.party_cursor).wrapping_sub(1));
        fight.setting = self.setting(wram);

        let enemy = &mut fight.battle.enemy;
        for member in enemy.party.members.iter_mut().flatten() {
            if member.hp.is_zero() {
                member.status = Status::Healthy;
            } else if fight.battle.opponent == Opponent::Wild && wram.flag(map.wild_moves) {
                member.moves = Moves(wram.bytes(map.wild_moves).map(Move::from_repr));
                member.pp = wram.bytes(map.wild_moves.plus(4)).map(Pp);
            }
        }
        if self.is_cut_down(wram) {
            self.fill_in(&mut fight);
        }
        fight.tidy();
        Ok(fight)
    }

    /// Whether this is a dump with only the battle and the parties kept: a real player has a name.
    fn is_cut_down(&self, wram: &Wram) -> bool {
        !wram.flag(self.fight.player_id.plus(2))
    }

    /// Puts the likeliest values in place of those that such a dump lacks.
    fn fill_in(&self, fight: &mut Fight) {
        let (tables, battle) = (Tables::of(self.version), &fight.battle);
        fight.player.slot = Fight::bare(*battle).player.slot;
        for (who, hidden) in [(Who::Player, &mut fight.player), (Who::Enemy, &mut fight.enemy)] {
            if let Some(FutureSight { damage: damage @ 0, .. }) = &mut hidden.future_sight {
                *damage = Hit::new(tables, battle, who, Move::FutureSight).rolls().range()[1];
            }
        }
    }

    /// The Pack's first pocket, in a battle or out of one.
    pub fn pack(&self, wram: &Wram) -> Pack {
        const POCKET: u8 = 20;
        match wram.bytes(self.pack) {
            // A dump has left it out: in the game, even an empty list has its end mark.
            [0, 0] => Pack::UNKNOWN,
            [kinds, _] => (0..kinds.min(POCKET))
                .map(|index| wram.bytes(self.pack.plus(1 + 2 * u16::from(index))))
                .filter_map(|[item, count]| Some((Item::new(item)?, count)))
                .collect(),
        }
    }

    /// The player's experience and so on, in a battle or out of one.
    pub fn training(&self, wram: &Wram, slot: PartySlot) -> Training {
        let (map, members) = (&self.fight, &self.player.members);
        let own = |field: Offset| field.plus(members[slot.index()].0.since(members[0].0));
        let [high, middle, low] = wram.bytes(own(map.owner_id).plus(2));
        let [hp, attack, defense, speed, special] = wram.words(own(map.owner_id).plus(5));
        Training {
            experience: u32::from_be_bytes([0, high, middle, low]),
            stat_exp: StatExp { hp, attack, defense, speed, special },
            traded: !self.is_cut_down(wram)
                && wram.bytes::<2>(own(map.owner_id)) != wram.bytes(map.player_id),
            pokerus: wram.flag(own(map.pokerus)),
            at_home: !self.is_cut_down(wram)
                && (map.places)
                    .is_some_and(|[caught, here]| wram.byte(own(caught)) & 0x7f == wram.byte(here)),
        }
    }

    /// The battle style and the time of day, and the kind of any battle.
    pub fn setting(&self, wram: &Wram) -> Setting {
        const SET_STYLE: u8 = 1 << 6;
        // pokecrystal's `BATTLETYPE_` constants.
        const CONTEST: u8 = 6;
        const FORCESHINY: u8 = 7;
        const TRAP: u8 = 9;
        const CELEBI: u8 = 11;
        const SUICUNE: u8 = 12;
        Setting {
            shift: wram.byte(self.fight.options) & SET_STYLE == 0,
            time: match wram.byte(self.fight.time) {
                0 => TimeOfDay::Morning,
                1 => TimeOfDay::Day,
                _ => TimeOfDay::Night,
            },

            escape: match wram.byte(self.battle_type) {
                CONTEST => Escape::Certain,
                FORCESHINY | TRAP | CELEBI | SUICUNE => Escape::Barred,
                _ => Escape::Usual,
            },
        }
    }
}

impl HiddenMap {
    /// `common` has the few counters that more than the engine reads.
    fn read(&self, wram: &Wram, common: &SideMap) -> Hidden {
        const IN_LOOP: u8 = 1 << 2;

        let [safeguard, light_screen, reflect] = wram.bytes(self.safeguard);
        let ([bide], [damage]) = (wram.words(self.bide), wram.words(self.future_damage));
        // The game's count is one higher: it hits at 1.
        let turns = wram.byte(self.future_turns).saturating_sub(1);
        Hidden {
            confusion: wram.byte(common.confusion),
            disable: wram.byte(common.disable_count) & 0xf,
            encore: wram.byte(self.encore),
            safeguard,
            light_screen,
            reflect,
            substitute: wram.byte(self.substitute),
            bide,
            future_sight: (turns > 0).then_some(FutureSight { turns, damage }),
            // Tidying drops these, unless they are left from an earlier turn.
            current: Move::from_repr(wram.byte(self.current)),
            loaded: Move::from_repr(wram.byte(self.loaded)),
            called: wram.flag(self.called),
            looping: wram.byte(common.conditions.plus(2)) & IN_LOOP != 0,
            slot: MoveSlot::from_index(wram.byte(self.slot)).unwrap_or(MoveSlot::FIRST),
        }
    }
}
