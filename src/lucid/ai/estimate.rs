//! The damage that the AI sees in one move: `AI_CalcDamage`.

use std::borrow::Cow;

use super::moves::{self, COUNTERS, DELAYED, SUCKER_PUNCHES};
use crate::dice::Dice;
use crate::gen9::battle::{Battle, Conditions, Fighter, Team, Terrain};
use crate::gen9::damage::{Block, Damage, Landing};
use crate::gen9::data::{Ability, Effectiveness, Flags, Item, Move, MoveData, Type};
use crate::gen9::readings::Readings;
use crate::lucid::questions;

/// The 8th of the 16 rolls, which is 92%.
const ROLL: usize = 7;

/// How many hits a move that does nothing needs.
pub const NEVER: u32 = u32::MAX;

/// One move on one target.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub damage: u32,
    /// With a critical hit, if it is a move whose luck the AI counts on.
    pub critical: u32,
    pub effectiveness: Effectiveness,
    pub block: Option<Block>,
    /// Whether Sturdy, a Focus Sash or Disguise makes one hit into two.
    pub is_endured: bool,
    pub is_stopped_by_terrain: bool,
    /// Why the AI pretends that it does nothing, if it does.
    pub doubt: Option<&'static str>,
}

/// Where a Pokémon is when it is weighed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Field,
    /// A replacement's weighing, in which neither side's moves need a history.
    Bench,
}

/// The battle in which the AI reckons damage: its own Pokémon have Terastallized if they can, and
/// those on the bench have yet to use their seeds.
pub fn imagined(battle: &Battle) -> Battle {
    use Item::{ElectricSeed, GrassySeed, MistySeed, PsychicSeed};
    let mut imagined = battle.clone();
    for (slot, pokemon) in imagined.enemy.party.iter_mut().enumerate() {
        pokemon.terastallized = pokemon.tera_type.is_some();
        let holds_a_seed =
            matches!(pokemon.item, ElectricSeed | GrassySeed | MistySeed | PsychicSeed);
        if holds_a_seed && !battle.enemy.active.contains(&slot) {
            pokemon.item = Item::Other;
        }
    }
    imagined
}

impl Seen {
    /// What is left when the damage is never worked out.
    pub const NOTHING: Self = Self {
        damage: 0,
        critical: 0,
        effectiveness: Effectiveness::Immune,
        block: None,
        is_endured: false,
        is_stopped_by_terrain: false,
        doubt: None,
    };

    /// Both Pokémon must be of the [`imagined`] battle.
    pub fn of(user: Fighter, data: &MoveData, target: Fighter, at: Place) -> Self {
        let is_stopped_by_terrain = target.stands_on(Terrain::Psychic)
            && user.priority(data) > 0
            && data.aim.is_at_a_foe()
            && user.team() != target.team();
        let reckoned = as_reckoned(data, is_stopped_by_terrain);
        let land = |critical| user.damage_if(&reckoned, target, Landing { critical, hits: None });
        let stage = critical_stage(user, data);
        let landed = land(stage >= 3);

        let hits = hits(user, data, target);
        let is_usable = !is_unusable(user, data, target, &landed)
            && (at == Place::Bench || user.has_the_history_for(data));
        let counts_on_luck = is_usable && data.has(Flags::HIGH_CRITICAL) && stage < 3;
        let floats =
            matches!(landed.block, Some(Block::Ability(Ability::Levitate) | Block::Item(_)));
        Self {
            damage: if is_usable { total(user, data, target, &landed, hits) } else { 0 },
            critical: if counts_on_luck { total(user, data, target, &land(true), 1) } else { 0 },
            effectiveness: match landed.effectiveness {
                _ if !moves::has_power(data) && data.id != Move::ThunderWave => {
                    Effectiveness::Neutral
                }
                _ if floats => Effectiveness::Immune,
                by_type => by_type,
            },
            block: landed.block,
            is_endured: hits == 1 && endures(user, data, target),
            is_stopped_by_terrain,
            doubt: None,
        }
    }

    /// The same, after Sucker Punch's roll and the reading of Psychic Terrain.
    pub fn settled(
        self,
        user: Fighter,
        data: &MoveData,
        dice: &mut Dice,
        readings: &mut Readings,
    ) -> Self {
        let has_tried_it = || {
            let just_did = user.last_move().is_some_and(|last| SUCKER_PUNCHES.contains(&last));
            user.team() == Team::Enemy && (just_did || user.is(Conditions::USED_SUCKER_PUNCH))
        };
        // `RandomSuckerPunch`
        if SUCKER_PUNCHES.contains(&data.id) && has_tried_it() && dice.hits(1, 2) {
            Self { doubt: Some("it has tried this before, so it sees no damage"), ..Self::NOTHING }
        } else if readings.pick(questions::PSYCHIC_TERRAIN, [false, self.is_stopped_by_terrain]) {
            Self { damage: 0, critical: 0, ..self }
        } else {
            self
        }
    }

    /// `GetNoOfHitsToKOBattler`. Game bug: it can undercount where the damage divides the HP.
    pub fn hits_to_ko(self, target: Fighter) -> u32 {
        let hp = u32::from(target.hp);
        match self.damage {
            0 => NEVER,
            damage if damage >= hp => 1 + u32::from(self.is_endured),
            damage => hp / (damage + u32::from(hp.is_multiple_of(damage))) + 1,
        }
    }
}

/// The move, less what the AI's reckoning leaves out.
fn as_reckoned(data: &MoveData, is_stopped_by_terrain: bool) -> Cow<'_, MoveData> {
    let mut data = Cow::Borrowed(data);
    if is_stopped_by_terrain {
        data.to_mut().priority = -7;
    }
    if COUNTERS.contains(&data.id) || data.has(Flags::ONE_HIT_KO) {
        let plain = data.to_mut();
        (plain.id, plain.power) = (Move::Other, 1);
        plain.flags.remove(Flags::ONE_HIT_KO);
    } else if matches!(data.id, Move::MeteorBeam | Move::ElectroShot | Move::SpectralThief) {
        // It doesn't see the boost that comes before the hit.
        data.to_mut().id = Move::Other;
    }
    data
}

/// `CalcDynamicMoveDamage`: the first hit's damage stands for every hit.
fn total(user: Fighter, data: &MoveData, target: Fighter, landed: &Damage, hits: u32) -> u32 {
    if landed.is_given {
        return landed.total(ROLL);
    }
    let Some(first) = landed.hits.first().map(|rolls| u32::from(rolls[ROLL])) else { return 0 };
    let is_paired = user.ability() == Ability::ParentalBond;
    let strikes = 1 + u32::from(is_paired);
    match data.id {
        Move::TripleAxel | Move::TripleKick | Move::BeatUp => landed.total(ROLL),
        Move::Psywave => u32::from(user.level) * strikes,
        Move::SeismicToss | Move::NightShade | Move::DragonRage | Move::SonicBoom => {
            first * strikes
        }
        Move::SuperFang | Move::NaturesMadness | Move::Ruination if is_paired => {
            (u32::from(target.hp) * 3 / 4).max(2)
        }
        _ => first * hits,
    }
}

fn hits(user: Fighter, data: &MoveData, target: Fighter) -> u32 {
    let takes_a_dart = |other| user.damage(data, other).block.is_none();
    match data.hits {
        _ if data.id == Move::DragonDarts && target.ally().is_some_and(takes_a_dart) => 1,
        _ if data.id == Move::WaterShuriken && user.species.name == "Greninja-Ash" => 3,
        [fewest, most] if fewest == most => most.into(),
        _ => user.usual_hits(data).into(),
    }
}

/// `CalcCritChanceStage`. From 3 up a critical hit is certain.
fn critical_stage(user: Fighter, data: &MoveData) -> u8 {
    let by_item = match (user.item(), user.species.family) {
        (Item::ScopeLens | Item::RazorClaw, _) => 1,
        (Item::Leek, family) if family.contains("fetch") => 2,
        (Item::LuckyPunch, "Chansey") => 2,
        _ => 0,
    };
    by_item
        + u8::from(data.has(Flags::HIGH_CRITICAL))
        + u8::from(user.ability() == Ability::SuperLuck)
        + 2 * u8::from(user.is(Conditions::FOCUS_ENERGY))
}

/// `IsDamageMoveUnusable`, beyond what stops the move itself.
fn is_unusable(user: Fighter, data: &MoveData, target: Fighter, landed: &Damage) -> bool {
    let draws_it = |other: Fighter| {
        matches!(
            (other.ability_against(user), landed.kind),
            (Ability::LightningRod, Type::Electric) | (Ability::StormDrain, Type::Water)
        )
    };
    let lacks_the_type =
        matches!(data.id, Move::BurnUp | Move::DoubleShock) && !user.has_type(data.kind);
    DELAYED.contains(&data.id)
        || moves::needs_a_turn(user, data)
        || lacks_the_type
        || target.ally().is_some_and(draws_it)
}

/// `CanEndureHit`. Game bug: Disguise too counts only at full HP.
fn endures(user: Fighter, data: &MoveData, target: Fighter) -> bool {
    let is_disguised = target.species.name == "Mimikyu" && !target.is(Conditions::BUSTED);
    let breaks = user.ability().breaks_molds() || data.has(Flags::IGNORES_ABILITY);
    let by_ability = !breaks && (target.ability == Ability::Sturdy || is_disguised);
    target.has_full_hp() && (target.item == Item::FocusSash || by_ability)
}
