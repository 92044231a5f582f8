//! What a plan can ask about the battle.

use crate::gen2::advice::attacks;
use crate::gen2::battle::{Battle, Conditions, Stat, Status, Who};
use crate::gen2::data::Tables;
use crate::gen2::fight::Members;

/// A few tests, of which all must pass, or any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    pub tests: [Option<Test>; 4],
    pub join: Join,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Join {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub who: Who,
    /// Which of the enemy's Pokémon it is about, if it names any.
    pub about: Option<Members>,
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
    /// The stage has gone so far, up or down.
    Stage(Stat, i8),
    Faster,
    InRange {
        critical: bool,
    },
    OutOfPp,
    Fainted,
    /// On the field.
    Out,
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

/// The facts that take no number: their names, of which the first is the one that is written, and
/// whether those mean that the fact is so.
#[rustfmt::skip]
pub const FACTS: [(&[&str], Fact, bool); 27] = {
    use Fact::{Ailing, Below, Fainted, Faster, Has, InRange, Out, OutOfPp};
    const ASLEEP: Fact = Fact::Status(Status::Asleep(0));
    const HURT: Fact = Below(Amount::Percent(100));
    [
        (&["asleep", "sleeping", "sleeps", "slept", "put to sleep", "sleep", "slp"], ASLEEP, true),
        (&["awake", "wakes", "wakes up"], ASLEEP, false),
        (&["poisoned", "poison", "psn"], Fact::Status(Status::Poisoned), true),
        (&["burned", "burnt", "burn", "brn"], Fact::Status(Status::Burned), true),
        (&["frozen", "freeze", "frz"], Fact::Status(Status::Frozen), true),
        (&["paralyzed", "paralysis", "para", "par"], Fact::Status(Status::Paralyzed), true),
        (&["statused", "status", "ailing"], Ailing, true),
        (&["healthy"], Ailing, false),
        (&["confused", "confusion"], Has(Conditions::CONFUSED), true),
        (&["in love", "attracted", "infatuated"], Has(Conditions::IN_LOVE), true),
        (&["seeded"], Has(Conditions::SEEDED), true),
        (&["cursed"], Has(Conditions::CURSED), true),
        (&["rolling", "in Rollout"], Has(Conditions::ROLLING), true),
        (&["flying", "airborne", "in the air"], Has(Conditions::AIRBORNE), true),
        (&["underground", "digging"], Has(Conditions::UNDERGROUND), true),
        (&["charging"], Has(Conditions::CHARGING), true),
        (&["recharging"], Has(Conditions::RECHARGING), true),
        (&["behind a Substitute", "Substitute"], Has(Conditions::SUBSTITUTE), true),
        (&["faster", "outspeed", "outspeeds"], Faster, true),
        (&["slower", "outsped"], Faster, false),
        (&["in range", "in KO range", "in kill range", "in danger"], InRange { critical: false }, true),
        (&["in crit range", "in critical range"], InRange { critical: true }, true),
        (&["out", "comes out", "comes in", "comes", "appears"], Out, true),
        (&["out of PP"], OutOfPp, true),
        (&["fainted", "faints", "faint", "dead", "dies", "die", "KO", "KOd", "KOed"], Fainted, true),
        (&["at full HP", "at full health", "at full", "full HP", "full health", "full"], HURT, false),
        (&["hurt", "damaged"], HURT, true),
    ]
};

/// The names of each of [`Stat::ALL`].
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
    pub fn of(test: Test) -> Self {
        Self { tests: [Some(test), None, None, None], join: Join::And }
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().flatten()
    }

    pub fn holds(&self, tables: &Tables, battle: &Battle) -> bool {
        let passes = |test: &Test| test.is_so(tables, battle) == test.is;
        match self.join {
            Join::And => self.tests().all(passes),
            Join::Or => self.tests().any(passes),
        }
    }

    /// The player is never asked while that is so, so a plan has to notice it afterwards.
    pub fn awaits_a_knockout(&self) -> bool {
        self.tests().any(|&test| test == Test::that(Who::Enemy, Fact::Fainted))
    }
}

impl Test {
    pub fn that(who: Who, fact: Fact) -> Self {
        Self { who, about: None, fact, is: true }
    }

    fn is_so(&self, tables: &Tables, battle: &Battle) -> bool {
        let party = &battle.enemy.party;
        match (self.about, self.fact) {
            (Some(some), Fact::Fainted) => {
                party.iter().all(|(slot, one)| one.hp.is_zero() || !some.contains(slot))
            }
            (Some(some), _) if !some.contains(party.active) => false,
            (_, fact) => fact.is_so(tables, battle, self.who),
        }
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
            Self::Stage(stat, stage @ ..0) => side.stages.get(stat) <= stage,
            Self::Stage(stat, stage) => side.stages.get(stat) >= stage,
            Self::Faster => side.stats.speed > battle.side(who.other()).stats.speed,
            Self::InRange { critical } => attacks::is_in_range(tables, battle, who, critical),
            Self::OutOfPp => side.moves.slots().any(|(slot, _)| side.pp_left(slot) == 0),
            Self::Fainted => side.hp.is_zero(),
            Self::Out => true,
        }
    }
}
