//! What each move does.

use std::borrow::Cow;
use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Move, Stages, Status, Type, cell, optional, rows};

/// Which stats a move uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Category {
    Physical,
    Special,
    Status,
}

/// Whom a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Aim {
    /// One Pokémon of the user's choice.
    One,
    /// A foe that the user doesn't choose.
    RandomFoe,
    /// Both foes.
    Foes,
    /// Both foes, and the partner.
    Others,
    /// The user, and for a few moves its partner too.
    User,
    /// The partner.
    Ally,
    /// The user or its partner.
    UserOrAlly,
    /// The user's side of the field, or its party.
    OwnSide,
    /// The other side of the field.
    FoeSide,
    /// The whole field.
    Field,
}

impl Aim {
    /// Whether the move hits several Pokémon in doubles.
    pub fn is_spread(self) -> bool {
        matches!(self, Self::Foes | Self::Others)
    }

    /// Whether the move acts on a foe.
    pub fn is_at_a_foe(self) -> bool {
        matches!(self, Self::One | Self::RandomFoe) || self.is_spread()
    }
}

bitflags::bitflags! {
    /// A move's traits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        /// It makes contact.
        const CONTACT = 1;
        /// Iron Fist boosts it.
        const PUNCH = 1 << 1;
        /// Strong Jaw boosts it.
        const BITE = 1 << 2;
        /// Bulletproof stops it.
        const BULLET = 1 << 3;
        /// Soundproof stops it.
        const SOUND = 1 << 4;
        /// Mega Launcher boosts it.
        const PULSE = 1 << 5;
        /// Sharpness boosts it.
        const SLICING = 1 << 6;
        /// Wind Rider stops it.
        const WIND = 1 << 7;
        /// Grass types are immune to it.
        const POWDER = 1 << 8;
        /// It restores HP, by draining or otherwise.
        const HEALS = 1 << 9;
        /// It takes a turn to charge.
        const CHARGES = 1 << 10;
        /// It takes a turn to recharge.
        const RECHARGES = 1 << 11;
        /// Magic Bounce sends it back.
        const BOUNCES = 1 << 12;
        /// It passes a Substitute.
        const PASSES_SUBSTITUTE = 1 << 13;
        /// Parental Bond doesn't repeat it.
        const NEVER_TWICE = 1 << 14;
        /// The user takes a share of the damage.
        const RECOIL = 1 << 15;
        /// The user is hurt if it misses.
        const CRASH = 1 << 16;
        /// The user regains a share of the damage.
        const DRAIN = 1 << 17;
        /// It is always a critical hit.
        const ALWAYS_CRITICAL = 1 << 18;
        /// It has a high critical-hit ratio.
        const HIGH_CRITICAL = 1 << 19;
        /// The user switches out.
        const USER_LEAVES = 1 << 20;
        /// The target is forced out.
        const TARGET_LEAVES = 1 << 21;
        /// The user faints.
        const USER_FAINTS = 1 << 22;
        /// It is a one-hit KO.
        const ONE_HIT_KO = 1 << 23;
        /// It can make the target flinch.
        const FLINCHES = 1 << 24;
        /// It can confuse the target.
        const CONFUSES = 1 << 25;
        /// It traps and hurts the target for some turns.
        const BINDS = 1 << 26;
        /// The user is locked into it for some turns.
        const RAMPAGES = 1 << 27;
        /// It is Protect, Endure or one of their kin.
        const PROTECTS = 1 << 28;
        /// It acts as if the user had Mold Breaker.
        const IGNORES_ABILITY = 1 << 29;
        /// It ignores the target's defensive stages.
        const IGNORES_STAGES = 1 << 30;
        /// Sheer Force boosts it.
        const SHEER_FORCE = 1 << 31;
    }
}

/// A move, as Gen 9 or a hack has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveData {
    /// Which move it is.
    pub id: Move,
    /// Its name.
    pub name: Cow<'static, str>,
    /// Its type, before anything changes it.
    pub kind: Type,
    /// Its category.
    pub category: Category,
    /// Its power, or 0 if it has none that is fixed.
    pub power: u16,
    /// Its accuracy in percent, unless it can't miss.
    pub accuracy: Option<u8>,
    /// Its priority, before anything changes it.
    pub priority: i8,
    /// Whom it is for.
    pub aim: Aim,
    /// The fewest and the most times that it hits.
    pub hits: [u8; 2],
    /// The chance in percent that an attack has its status, stages, flinch or confusion, if those
    /// are a secondary effect. Otherwise they are certain.
    pub secondary: Option<u8>,
    /// The status that it inflicts, if it is always the same.
    pub status: Option<Status>,
    /// How it changes the user's stages, if that is always the same.
    pub user_stages: Stages,
    /// How it changes the target's.
    pub target_stages: Stages,
    /// Its traits.
    pub flags: Flags,
}

impl MoveData {
    /// Whether it is not a status move.
    pub fn is_attack(&self) -> bool {
        self.category != Category::Status
    }

    /// Whether it has any of these traits.
    pub fn has(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }
}

pub(super) static MOVES: LazyLock<Vec<MoveData>> = LazyLock::new(|| {
    let table = rows(include_str!("../../../data/gen9/moves.csv"));
    table.zip(Move::VARIANTS).map(|(row, &id)| parse(id, row)).collect()
});

fn parse(id: Move, row: [&'static str; 13]) -> MoveData {
    let [name, kind, category, power, accuracy, priority, aim, hits, effects @ ..] = row;
    let [secondary, status, user_stages, target_stages, flags] = effects;
    let stages = |text: &str| {
        let changes = text.split(' ').filter_map(|change| change.split_once(':'));
        changes.map(|(stage, by)| (cell(stage), cell(by))).collect()
    };
    let (fewest, most) = hits.split_once(' ').unwrap_or((hits, hits));
    MoveData {
        id,
        name: name.into(),
        kind: cell(kind),
        category: cell(category),
        power: cell(power),
        accuracy: optional(accuracy),
        priority: cell(priority),
        aim: cell(aim),
        hits: [fewest, most].map(|hits| optional(hits).unwrap_or(1)),
        secondary: optional(secondary),
        status: optional(status),
        user_stages: stages(user_stages),
        target_stages: stages(target_stages),
        flags: bitflags::parser::from_str(flags).expect("a built-in table has known flags"),
    }
}

impl Move {
    /// The move as Gen 9 has it. [`Self::Other`] starts as Tackle.
    pub fn standard(self) -> &'static MoveData {
        MOVES.get(self as usize).unwrap_or(&MOVES[Self::Tackle as usize])
    }
}
