//! The families into which the AI sorts moves.

use crate::gen9::battle::{Fighter, Terrain, Weather};
use crate::gen9::data::{Ability, Aim, Category, Flags, Item, Move, MoveData, Stages, Status};

pub const SCREEN_BREAKERS: &[Move] = &[Move::BrickBreak, Move::PsychicFangs, Move::RagingBull];
pub const SPINS: &[Move] = &[Move::RapidSpin, Move::MortalSpin];
pub const SUCKER_PUNCHES: &[Move] = &[Move::SuckerPunch, Move::Thunderclap];
pub const DELAYED: &[Move] = &[Move::FutureSight, Move::DoomDesire];
pub const COUNTERS: &[Move] =
    &[Move::Counter, Move::MirrorCoat, Move::MetalBurst, Move::Comeuppance, Move::Bide];
pub const TRAPS: &[Move] = &[Move::MeanLook, Move::Block, Move::SpiderWeb];
pub const SLEEP_MOVES: &[Move] = &[Move::SleepTalk, Move::Snore];
pub const HAZARDS: &[Move] = &[Move::Spikes, Move::StealthRock, Move::StickyWeb, Move::ToxicSpikes];
pub const SCREENS: &[Move] = &[Move::Reflect, Move::LightScreen, Move::AuroraVeil];

/// What the source has a rule for, and this model doesn't. No trainer knows any of them.
#[rustfmt::skip]
pub const UNMODELLED: &[Move] = {
    use Move::*;
    &[
        Acupressure, AfterYou, AromaticMist, Assist, Bestow, Bide, Camouflage, Captivate, Charge,
        Conversion, Copycat, CraftyShield, DarkVoid, DefenseCurl, Defog, Disable, Doodle, Electrify,
        Embargo, Entrainment, FairyLock, Fissure, FlowerShield, Foresight, ForestsCurse, GastroAcid,
        GearUp, Gravity, GuardSplit, GuardSwap, Guillotine, HealBlock, HealingWish, HeartSwap,
        HornDrill, Imprison, Ingrain, Instruct, IonDeluge, JungleHealing, KingsShield, LaserFocus,
        LifeDew, LockOn, LuckyChant, LunarBlessing, LunarDance, MagicCoat, MagicRoom, MagneticFlux,
        MatBlock, MeFirst, Memento, Mimic, MindReader, MiracleEye, MirrorMove, Mist, MudSport,
        Nightmare, OdorSleuth, Powder, PowerShift, PowerSplit, PowerSwap, PowerTrick, PsychUp,
        PsychoShift, Purify, Quash, QuickGuard, Recycle, Refresh, RevivalBlessing, RolePlay,
        Rototiller, SheerCold, SimpleBeam, Sketch, SkyDrop, Snatch, Soak, SpeedSwap, SpicyExtract,
        Spite, Stockpile, StuffCheeks, Swallow, TakeHeart, Telekinesis, TidyUp, TopsyTurvy,
        ToxicThread, TrickOrTreat, UpperHand, VenomDrench, WaterSport, WideGuard, Wish, WonderRoom,
        WorrySeed,
    ]
};

pub fn knows_any(who: Fighter, family: &[Move]) -> bool {
    family.iter().any(|&id| who.knows(id))
}

pub fn has_category(who: Fighter, category: Category) -> bool {
    who.moves.iter().any(|data| data.category == category)
}

/// Whether it is compared by its damage.
pub fn has_power(data: &MoveData) -> bool {
    data.is_attack() || data.id == Move::NaturePower
}

/// `GetBattlerMoveTargetType`.
pub fn aim(user: Fighter, data: &MoveData) -> Aim {
    let widens = match data.id {
        Move::ExpandingForce => user.stands_on(Terrain::Psychic),
        Move::TeraStarstorm => user.species.family == "Terapagos" && user.tera_type.is_some(),
        _ => false,
    };
    if widens { Aim::Foes } else { data.aim }
}

/// Whether, in doubles, it hits both foes and no partner.
pub fn is_safe_spread(user: Fighter, data: &MoveData) -> bool {
    let aim = aim(user, data);
    user.battle().doubles && (aim == Aim::Foes || aim == Aim::Others && user.ally().is_none())
}

/// `AI_IsTwoTurnMove`. Fly and its kin don't count.
pub fn needs_a_turn(user: Fighter, data: &MoveData) -> bool {
    use Move::*;
    let is_spared = match data.id {
        Fly | Dig | Dive | Bounce | PhantomForce | ShadowForce | SkyDrop => true,
        SolarBeam | SolarBlade => user.weather().is_some_and(Weather::is_sunny),
        ElectroShot => user.weather().is_some_and(Weather::is_rainy),
        _ => false,
    };
    data.has(Flags::CHARGES) && !is_spared && user.item() != Item::PowerHerb
}

/// `MoveEffectIsGuaranteed`. The Let's Go moves have effects of their own, which the AI never sees.
pub fn is_guaranteed(user: Fighter, data: &MoveData) -> bool {
    let factor = if user.ability() == Ability::SereneGrace { 2 } else { 1 };
    let is_lets_go = matches!(data.id, Move::BuzzyBuzz | Move::SizzlySlide | Move::ZippyZap);
    !is_lets_go && data.secondary.is_none_or(|chance| u16::from(chance) * factor >= 100)
}

/// The changes to its own stages that the AI sees in an attack. It sees none in Scale Shot.
pub fn own_stages(data: &MoveData) -> Stages {
    use crate::gen9::data::Stage::{Defense, SpAttack};
    match data.id {
        Move::ScaleShot => Stages::default(),
        Move::MeteorBeam | Move::ElectroShot => Stages::from_iter([(SpAttack, 1)]),
        Move::SkullBash => Stages::from_iter([(Defense, 1)]),
        _ => data.user_stages,
    }
}

/// The status that a status move is for.
pub fn inflicts(data: &MoveData) -> Option<Status> {
    if data.id == Move::Yawn {
        Some(Status::Sleep)
    } else {
        data.status.filter(|_| !data.is_attack())
    }
}

pub fn is_protect(data: &MoveData) -> bool {
    data.has(Flags::PROTECTS) && data.id != Move::Endure
}

/// `EFFECT_HIT_ESCAPE`.
pub fn is_pivot(data: &MoveData) -> bool {
    data.is_attack() && data.has(Flags::USER_LEAVES)
}

pub fn is_palafin_zero(who: Fighter) -> bool {
    who.species.name == "Palafin"
}

pub fn lays_a_hazard(id: Move) -> bool {
    HAZARDS.contains(&id) || matches!(id, Move::StoneAxe | Move::CeaselessEdge)
}
