//! Puts a fight into RAM: the reverse of `RamMap::fight`.

use mindreader::gen2::battle::{Opponent, Pokemon, Side, Stats, Status};
use mindreader::gen2::data::{Item, Move, Tables, Version};
use mindreader::gen2::fight::{Escape, Fight, Hidden, Training};
use mindreader::slots::PartySlot;

use crate::support::memory::Memory;

const END: u8 = 0xff;
const HERE: u8 = 1;

/// The names that differ between the sides.
struct Names {
    side: &'static str,
    active: &'static str,
    party: &'static str,
    /// The slot on the field, the disabled move, the current move and its slot, and the last moves.
    singles: [&'static str; 6],
}

const PLAYER: Names = Names {
    side: "wPlayer",
    active: "wBattleMon",
    party: "wParty",
    singles: [
        "wCurBattleMon",
        "wDisabledMove",
        "wCurPlayerMove",
        "wCurMoveNum",
        "wLastPlayerMove",
        "wLastPlayerCounterMove",
    ],
};
const ENEMY: Names = Names {
    side: "wEnemy",
    active: "wEnemyMon",
    party: "wOTParty",
    singles: [
        "wCurOTMon",
        "wEnemyDisabledMove",
        "wCurEnemyMove",
        "wCurEnemyMoveNum",
        "wLastEnemyMove",
        "wLastEnemyCounterMove",
    ],
};

fn id(id: Option<Move>) -> u8 {
    id.map_or(0, |id| id as u8)
}

fn item(item: Option<Item>) -> u8 {
    item.map_or(0, Item::number)
}

fn words<const N: usize>(words: [u16; N]) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

pub fn write(memory: &mut Memory, fight: &Fight) {
    let battle = &fight.battle;
    write_side(memory, &PLAYER, &battle.player, &fight.player);
    write_side(memory, &ENEMY, &battle.enemy, &fight.enemy);
    write_opponent(memory, fight);
    for (slot, _) in battle.player.party.iter() {
        write_training(memory, slot.index(), fight.training[slot.index()]);
    }
    memory.set("wPlayerID", &[0, 0]);
    memory.set("wPlayerUsedMoves", &battle.shown_moves.0.map(id));
    memory.set("wBattleWeather", &[battle.weather.map_or(0, |weather| weather as u8 + 1)]);
    memory.set("wWeatherCount", &[fight.weather_turns]);
    memory.set("wCriticalHit", &[battle.critical_flag.into()]);
    memory.set("wJohtoBadges", &battle.badges.bits().to_le_bytes());
    memory.set("wBattleParticipantsIncludingFainted", &[fight.participants.0]);
    memory.set("wBattleParticipantsNotFainted", &[fight.earners.0]);
    memory.set("wNumFleeAttempts", &[fight.escape_attempts]);
    memory.set("wPartyMenuCursor", &[fight.party_cursor.map_or(0, PartySlot::number)]);
    memory.set("wTimeOfDay", &[fight.setting.time as u8]);
    // No animations, and fast text.
    memory.set("wOptions", &[0x81 | u8::from(!fight.setting.shift) << 6]);
    let pack: Vec<_> = fight.pack.iter().flat_map(|(item, count)| [item.number(), count]).collect();
    assert!(pack.len() <= 40, "the Pack has room for 20 kinds of item");
    memory.set("wNumItems", &[&[pack.len() as u8 / 2], &pack[..], &[END]].concat());
}

fn write_opponent(memory: &mut Memory, fight: &Fight) {
    let (opponent, enemy) = (fight.battle.opponent, &fight.battle.enemy);
    let (class, number, bag) = match opponent {
        Opponent::Trainer(trainer) => (trainer.class.number(), trainer.number, trainer.bag),
        Opponent::BattleTower => (1, 1, [None; 6]),
        Opponent::Wild => (0, 0, [None; 6]),
    };
    memory.set("wBattleMode", &[if opponent == Opponent::Wild { 1 } else { 2 }]);
    let kind = match fight.setting.escape {
        Escape::Usual => 0,
        Escape::Barred => 9,
        Escape::Certain => 6,
    };
    memory.set("wBattleType", &[kind]);
    if memory.version == Version::Crystal {
        memory.set("wInBattleTowerBattle", &[(opponent == Opponent::BattleTower).into()]);
        memory.set("wCurLandmark", &[HERE]);
    }
    memory.set("wTrainerClass", &[class]);
    memory.set("wOtherTrainerClass", &[class]);
    memory.set("wOtherTrainerID", &[number]);
    memory.set("wEnemyTrainerItem1", &bag.map(item));
    memory.set("wTempEnemyMonSpecies", &[enemy.species.number()]);
    memory.set("wEnemyBackupDVs", &enemy.own_dvs.0);
    memory.set("wCurPartyLevel", &[enemy.level]);

    let base = Tables::of(memory.version).species(enemy.species);
    let yields = [base.hp, base.attack, base.defense, base.speed, base.sp_attack, 0, base.base_exp];
    memory.set("wEnemyMonBaseStats", &yields);
    if let (Opponent::Wild, Some(own)) = (opponent, enemy.party.members[0]) {
        memory.set("wWildMonMoves", [own.moves.0.map(id), own.pp.map(|pp| pp.0)].as_flattened());
    }
}

fn write_training(memory: &mut Memory, index: usize, training: Training) {
    let Training { experience, stat_exp: effort, traded, pokerus, at_home } = training;
    let is_crystal = memory.version == Version::Crystal;
    let mut field = |name, bytes: &[u8]| memory.set_member("wParty", index, name, bytes);
    let effort = words([effort.hp, effort.attack, effort.defense, effort.speed, effort.special]);
    field("ID", &[&[0, traded.into()], &experience.to_be_bytes()[1..], &effort].concat());
    field("PokerusStatus", &[pokerus.into()]);
    if is_crystal {
        field("CaughtLocation", &[if at_home { HERE } else { 0x7f }]);
    }
}

fn write_side(memory: &mut Memory, names: &Names, side: &Side, hidden: &Hidden) {
    let mut mon = |name: &str, bytes: &[u8]| memory.set(&format!("{}{name}", names.active), bytes);
    write_pokemon(&side.active, &mut mon);
    mon("Species", &[side.form.number()]);
    mon("Type1", &side.types.map(|kind| kind as u8));

    let species: Vec<_> = side.party.iter().map(|(_, member)| member.species.number()).collect();
    memory.set(
        &format!("{}Count", names.party),
        &[&[species.len() as u8], &species[..], &[END]].concat(),
    );
    for (slot, member) in side.party.iter() {
        write_pokemon(member, |name, bytes| {
            memory.set_member(names.party, slot.index(), name, bytes)
        });
    }

    let [active, slot] = [side.party.active.index(), hidden.slot.index()].map(|index| index as u8);
    let singles = [
        active,
        id(side.disabled_move),
        id(hidden.current),
        slot,
        id(side.last_move),
        id(side.counter_move),
    ];
    for (name, byte) in names.singles.into_iter().zip(singles) {
        memory.set(name, &[byte]);
    }
    let row = hidden.loaded.map_or([0; 7], |id| {
        let data = Tables::of(memory.version).move_data(id);
        let (effect, kind) = (data.effect as u8, data.kind as u8);
        [id as u8, effect, data.power, kind, data.accuracy, data.pp, data.effect_chance]
    });

    let mut own = |name: &str, bytes: &[u8]| memory.set(&format!("{}{name}", names.side), bytes);
    own("Stats", &words(Stats::each(side.unboosted)));
    own("StatLevels", &side.stages.each().map(|stage| (stage + 7).cast_unsigned()));
    own(
        "SubStatus1",
        &(side.conditions.bits() | u64::from(hidden.looping) << 18).to_le_bytes()[..5],
    );
    own("TurnsTaken", &[side.counts.turns]);
    own("RolloutCount", &[side.counts.rollout]);
    own("ToxicCount", &[side.counts.toxic]);
    own("PerishCount", &[side.counts.perish]);
    own("FuryCutterCount", &[side.counts.fury_cutter]);
    own("ProtectCount", &[side.counts.protect]);
    own("RageCounter", &[side.counts.rage]);
    own("WrapCount", &[side.counts.wrapped]);
    own("Minimized", &[side.minimized.into()]);
    own("Screens", &[side.field.bits()]);
    own(
        "DisableCount",
        &[side.disabled_slot.map_or(0, |slot| slot.number() << 4 | hidden.disable)],
    );
    own("ConfuseCount", &[hidden.confusion]);
    own("EncoreCount", &[hidden.encore]);
    own("SafeguardCount", &[hidden.safeguard, hidden.light_screen, hidden.reflect]);
    own("SubstituteHP", &[hidden.substitute]);
    own("DamageTaken", &words([hidden.bide]));
    own("FutureSightCount", &[hidden.future_sight.map_or(0, |coming| coming.turns + 1)]);
    own("FutureSightDamage", &words([hidden.future_sight.map_or(0, |coming| coming.damage)]));
    own("MoveStruct", &row);
    own("Charging", &[hidden.called.into()]);
}

fn write_pokemon(pokemon: &Pokemon, mut field: impl FnMut(&str, &[u8])) {
    let status = match pokemon.status {
        Status::Healthy => 0,
        Status::Asleep(turns) => turns,
        Status::Poisoned => 0x08,
        Status::Burned => 0x10,
        Status::Frozen => 0x20,
        Status::Paralyzed => 0x40,
    };
    field("Species", &[pokemon.species.number()]);
    field("Item", &[item(pokemon.item)]);
    field("Moves", &pokemon.moves.0.map(id));
    field("DVs", &pokemon.dvs.0);
    field("PP", &pokemon.pp.map(|pp| pp.0));
    field("Happiness", &[pokemon.happiness]);
    field("Level", &[pokemon.level]);
    field("Status", &[status]);
    field("HP", &words([pokemon.hp.current, pokemon.hp.max]));
    field("Attack", &words(pokemon.stats.each()));
}
