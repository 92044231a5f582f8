//! The guide's rules for scoring a move. Each is named as the guide numbers it.

mod attacks;
mod doubles;
mod failing;
mod general;
mod setup;
mod status;

pub use self::doubles::{is_for_a_partner, swagger_at_the_partner};
pub use self::general::is_desperate;
use super::judge::Judge;
use super::questions::UNLISTED;
use crate::gen9::data::{Flags, Move};

/// How far the vanilla AI's own scoring is taken to move a status move that has no rule.
const VANILLA: i16 = 10;

/// Applies every rule.
pub fn score(j: &mut Judge) {
    if let Some(why) = failing::cause(j) {
        j.rule_out(why);
    }
    if j.data.is_attack() && j.data.id != Move::FutureSight {
        general::any_attack(j);
    }
    general::destiny_bond_or_grudge(j);
    match own_rule(j) {
        Some(rule) => rule(j),
        None if j.data.is_attack() => {}
        None => {
            j.score.slack = Some((UNLISTED, [-VANILLA, VANILLA]));
            j.explain(None, 1.0, "no published rule, so up to 10 either way");
        }
    }
}

fn own_rule(j: &Judge) -> Option<fn(&mut Judge)> {
    use Move::*;
    let is_doubles = j.is_doubles();
    Some(match j.data.id {
        Earthquake | Magnitude if is_doubles => doubles::earthquake,
        WillOWisp if is_doubles => doubles::will_o_wisp,
        Tailwind | TrickRoom if is_doubles => doubles::speed_control,
        FakeOut if is_doubles => doubles::fake_out,
        HelpingHand => doubles::helping_hand,
        FollowMe => doubles::follow_me,

        Pursuit => attacks::pursuit,
        FutureSight => attacks::future_sight,
        IcyWind | Electroweb | MudShot | LowSweep => attacks::speed_drop,
        FakeOut => attacks::fake_out,
        TerrainPulse => attacks::terrain_pulse,
        FishiousRend | BoltBeak => attacks::first_strike,
        SuckerPunch => attacks::sucker_punch,
        _ if j.data.has(Flags::BINDS) => attacks::binding,

        Imprison => status::imprison,
        Trick | Switcheroo => status::trick,
        Recover | SlackOff | HealOrder | SoftBoiled | Roost | StrengthSap => status::recovery,
        MorningSun | Synthesis | Moonlight => status::recovery,
        WillOWisp => status::will_o_wisp,
        DestinyBond => status::destiny_bond,
        Spore | SleepPowder | LovelyKiss | Hypnosis | Sing | GrassWhistle | DarkVoid | Yawn => {
            status::sleep
        }
        Reflect | LightScreen => status::screen,
        StealthRock | Spikes | ToxicSpikes | StickyWeb => status::hazard,
        Tailwind | TrickRoom => status::speed_control,
        Protect | KingsShield => status::protect,
        Substitute => status::substitute,
        Encore => status::encore,
        id if status::NUISANCES.contains(&id) => status::nuisance,

        AncientPower | SilverWind | OminousWind => setup::ancient_power,
        _ if setup::is_setup(j) => setup::setup,
        _ => return None,
    })
}
