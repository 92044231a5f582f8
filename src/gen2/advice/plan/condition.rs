//! What a plan can ask about the battle.

use crate::gen2::advice::attacks;
use crate::gen2::battle::{Battle, Conditions, Status, Who};
use crate::gen2::data::Tables;

/// A few tests, of which all must pass, or any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    pub tests: [Option<Test>; 4],
    pub any: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub who: Who,
    pub fact: Fact,
    /// Whether it passes when the fact is so, or when it isn't.
    pub is: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Below(Amount),
    Above(Amount),
    Status(Status),
    Ailing,
    Has(Conditions),
    /// The stage at this index of `Stages::each` has gone so far, up or down.
    Stage(usize, i8),
    Faster,
    InRange {
        critical: bool,
    },
    OutOfPp,
    Fainted,
}

/// So much HP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Points(u16),
    Percent(u16),
}

impl Amount {
    /// In hundredths of a point.
    pub fn of(self, max: u16) -> u32 {
        match self {
            Self::Points(points) => u32::from(points) * 100,
            Self::Percent(percent) => u32::from(percent) * u32::from(max),
        }
    }
}

/// The facts that take no number, by their names. The first of each is the one that is written.
pub const FACTS: [(&[&str], Fact, bool); 26] = [
    (
        &["asleep", "sleeping", "sleeps", "slept", "put to sleep", "sleep", "slp"],
        Fact::Status(Status::Asleep(0)),
        true,
    ),
    (&["awake", "wakes", "awakes"], Fact::Status(Status::Asleep(0)), false),
    (&["poisoned", "poison", "psn"], Fact::Status(Status::Poisoned), true),
    (&["burned", "burnt", "burn", "brn"], Fact::Status(Status::Burned), true),
    (&["frozen", "freeze", "frz"], Fact::Status(Status::Frozen), true),
    (&["paralyzed", "paralysis", "para", "par"], Fact::Status(Status::Paralyzed), true),
    (&["statused", "status", "ailing"], Fact::Ailing, true),
    (&["healthy"], Fact::Ailing, false),
    (&["confused", "confusion"], Fact::Has(Conditions::CONFUSED), true),
    (&["in love", "attracted", "infatuated"], Fact::Has(Conditions::IN_LOVE), true),
    (&["seeded"], Fact::Has(Conditions::SEEDED), true),
    (&["cursed"], Fact::Has(Conditions::CURSED), true),
    (&["rolling", "in Rollout"], Fact::Has(Conditions::ROLLING), true),
    (&["flying", "airborne", "in the air"], Fact::Has(Conditions::AIRBORNE), true),
    (&["underground", "digging"], Fact::Has(Conditions::UNDERGROUND), true),
    (&["charging"], Fact::Has(Conditions::CHARGING), true),
    (&["recharging"], Fact::Has(Conditions::RECHARGING), true),
    (&["behind a Substitute", "Substitute"], Fact::Has(Conditions::SUBSTITUTE), true),
    (&["faster", "outspeed", "outspeeds"], Fact::Faster, true),
    (&["slower", "outsped"], Fact::Faster, false),
    (
        &["in range", "in KO range", "in kill range", "in danger"],
        Fact::InRange { critical: false },
        true,
    ),
    (&["in crit range", "in critical range"], Fact::InRange { critical: true }, true),
    (&["out of PP"], Fact::OutOfPp, true),
    (
        &["fainted", "faints", "faint", "dead", "dies", "die", "KO", "KOd", "KOed"],
        Fact::Fainted,
        true,
    ),
    (
        &["at full HP", "at full health", "at full", "full HP", "full health", "full"],
        Fact::Below(Amount::Percent(100)),
        false,
    ),
    (&["hurt", "damaged"], Fact::Below(Amount::Percent(100)), true),
];

/// In the order of `Stages::each`.
pub const STATS: [&[&str]; 7] = [
    &["Attack", "Atk"],
    &["Defense", "Def"],
    &["Speed", "Spe", "Spd"],
    &["Sp. Atk", "Special", "SpA"],
    &["Sp. Def"],
    &["accuracy", "Acc"],
    &["evasion", "Eva"],
];

impl Condition {
    pub fn of(who: Who, fact: Fact, is: bool) -> Self {
        Self { tests: [Some(Test { who, fact, is }), None, None, None], any: false }
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().flatten()
    }

    pub fn holds(&self, tables: &Tables, battle: &Battle) -> bool {
        let passes = |test: &Test| test.fact.is_so(tables, battle, test.who) == test.is;
        if self.any { self.tests().any(passes) } else { self.tests().all(passes) }
    }

    /// The player is never asked while that is so, so a plan has to notice it afterwards.
    pub fn awaits_a_knockout(&self) -> bool {
        self.tests().any(|&test| test == Test { who: Who::Enemy, fact: Fact::Fainted, is: true })
    }
}

impl Fact {
    fn is_so(self, tables: &Tables, battle: &Battle, who: Who) -> bool {
        let side = battle.side(who);
        let hp = u32::from(side.hp.current) * 100;
        match self {
            Self::Below(amount) => hp < amount.of(side.hp.max),
            Self::Above(amount) => hp > amount.of(side.hp.max),
            Self::Status(Status::Asleep(_)) => side.status.is_asleep(),
            Self::Status(status) => side.status == status,
            Self::Ailing => side.status.is_ailing(),
            Self::Has(conditions) => side.is(conditions),
            Self::Stage(stat, stage @ ..0) => side.stages.each()[stat] <= stage,
            Self::Stage(stat, stage) => side.stages.each()[stat] >= stage,
            Self::Faster => side.stats.speed > battle.side(who.other()).stats.speed,
            Self::InRange { critical } => attacks::is_in_range(tables, battle, who, critical),
            Self::OutOfPp => side.moves.slots().any(|(slot, _)| side.pp[slot.index()].left() == 0),
            Self::Fainted => side.hp.is_zero(),
        }
    }
}
