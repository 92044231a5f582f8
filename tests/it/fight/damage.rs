//! The least and the most that each unusual attack does on the real game, against the shown range.

use fastrand::Rng;
use mindreader::game::Gen2Game;
use mindreader::gen2::battle::{Conditions, Field, Moves, Pp, Stages, Status, Weather, Who};
use mindreader::gen2::damage::{self, Hit};
use mindreader::gen2::data::{Item, Move, Species, Tables};
use mindreader::gen2::fight::{Choice, Fight};
use mindreader::slots::MoveSlot;
use serde::{Deserialize, Serialize};

use super::kept::{self, blank};
use super::random;
use crate::autoplay::stage::Stage;

const FILE: &str = "tests/data/real-damage.jsonl.gz";

/// Surf, Ember and Strength are plain, but meet weather, screens, badges and items.
#[rustfmt::skip]
const ATTACKS: &[Move] = {
    use Move::*;
    &[
        Surf, Ember, Strength, Struggle, Explosion, Solarbeam, DragonRage, NightShade, Psywave,
        SuperFang, Flail, HornDrill, FutureSight, Return, Frustration, HiddenPower, Magnitude, Present,
        Rollout, FuryCutter, Rage, TripleKick, BeatUp, Twineedle, DoubleKick, Gust, Twister,
        Earthquake, Stomp, Pursuit,
    ]
};

#[derive(Serialize, Deserialize)]
struct Case {
    game: Gen2Game,
    by_enemy: bool,
    id: Move,
    start: String,
    /// The least and the most, and the same of any critical hits.
    plain: [u16; 2],
    critical: Option<[u16; 2]>,
}

#[test]
fn the_kept_ranges_are_those_shown() {
    judge(&kept::load(FILE));
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn new_ranges_are_those_shown() {
    let (mut cases, rng) = (Vec::new(), &mut Rng::with_seed(1));
    for game in [Gen2Game::Crystal, Gen2Game::Gold] {
        let mut stage = Stage::watching_damage(game);
        for (&id, who) in ATTACKS.iter().flat_map(|id| {
            [Who::Player, Who::Enemy].repeat(2).into_iter().map(move |who| (id, who))
        }) {
            let fight =
                std::iter::repeat_with(|| scene(rng, stage.tables(), id, who)).flatten().next();
            cases.push(measure(&mut stage, game, &fight.unwrap(), id, who));
        }
    }
    kept::keep(FILE, &cases);
    judge(&cases);
}

fn judge(cases: &[Case]) {
    assert_eq!(cases.len(), 8 * ATTACKS.len());
    for (number, case) in (1..).zip(cases) {
        let tables = Tables::of(case.game.into());
        let shown = damage::summarise(
            tables,
            &kept::decode(tables.version, &case.start, &blank(tables.version)).0.battle,
        );
        let attack = &if case.by_enemy { shown.enemy } else { shown.player }[0];
        assert_eq!(
            [[attack.min, attack.max], [attack.crit_min, attack.crit_max]],
            [case.plain, case.critical.unwrap_or(case.plain)],
            "case {number}: {:?} in {}",
            case.id,
            case.game,
        );
    }
}

/// A sure hit on a sleeping target, with all that bears on damage drawn at random.
fn scene(rng: &mut Rng, tables: &Tables, id: Move, who: Who) -> Option<Fight> {
    let mut fight = random::fight(rng, tables, None);
    let battle = &mut fight.battle;
    battle.weather = rng.choice([None, Some(Weather::Rain), Some(Weather::Sun)]).unwrap();
    let kind = tables.move_data(id).kind;
    let booster = random::all_items().find(|&item| tables.item(item).boosts == Some(kind));
    for (side, id) in [(who, id), (who.other(), Move::Splash)] {
        let badges = battle.badges_of(side);
        let side = battle.side_mut(side);
        (side.active.moves, side.active.pp) =
            (Moves([Some(id), None, None, None]), [9, 0, 0, 0].map(Pp));
        (side.active.item, side.active.status) = (None, Status::Healthy);
        side.stages = Stages::new(std::array::from_fn(|_| rng.i8(-2..=2)));
        side.active.stats = side.unboosted.in_battle(side.stages, badges, Status::Healthy);
        side.field = rng.choice([Field::empty(), Field::REFLECT | Field::LIGHT_SCREEN]).unwrap();
    }

    let user = battle.side_mut(who);
    user.conditions = Conditions::X_ACCURACY;
    user.conditions.set(Conditions::CURLED, rng.bool());
    user.conditions.set(Conditions::CHARGING, id == Move::Solarbeam);
    user.conditions.set(Conditions::ROLLING, id == Move::Rollout && rng.bool());
    [user.counts.rollout, user.counts.fury_cutter, user.counts.rage] =
        [rng.u8(1..5), rng.u8(..6), rng.u8(..6)];
    user.active.item = booster.filter(|_| rng.bool());
    user.active.hp.current = rng.u16(1..=user.hp.max);
    let doubler = match id {
        Move::Strength => Some((Species::MAROWAK, Item::THICK_CLUB)),
        Move::Surf => Some((Species::PIKACHU, Item::LIGHT_BALL)),
        _ => None,
    };
    if let Some((species, item)) = doubler.filter(|_| rng.bool()) {
        (user.active.species, user.active.item) = (species, Some(item));
        user.party.members[0] = Some(user.active);
    }

    let target = battle.side_mut(who.other());
    (target.active.status, target.minimized) = (Status::Asleep(7), rng.u8(..4) > 0);
    match id {
        Move::Gust | Move::Twister => target.conditions.set(Conditions::AIRBORNE, rng.u8(..4) > 0),
        Move::Earthquake | Move::Magnitude => {
            target.conditions.set(Conditions::UNDERGROUND, rng.u8(..4) > 0)
        }
        Move::Ember if rng.bool() => {
            (target.active.species, target.active.item) =
                (Species::DITTO, Some(Item::METAL_POWDER));
            target.party.members[0] = Some(target.active);
        }
        _ => {}
    }

    let lands = Hit::new(tables, battle, who, id).rolls().range()[0] > 0;
    let stays = mindreader::gen2::ai::odds(tables, battle).ok()?.only().is_some_and(|action| {
        use mindreader::gen2::ai::Action::{Locked, Move};
        matches!(action, Move(_) | Locked)
    });
    fight.training.iter_mut().for_each(|training| training.traded = false);
    [
        fight.player.reflect,
        fight.player.light_screen,
        fight.enemy.reflect,
        fight.enemy.light_screen,
    ] = [5; 4];
    let hidden = if who == Who::Player { &mut fight.player } else { &mut fight.enemy };
    (hidden.current, hidden.loaded, fight.weather_turns) = (Some(id), Some(id), 5);
    fight.tidy();
    (lands && stays).then_some(fight)
}

fn measure(stage: &mut Stage, game: Gen2Game, fight: &Fight, id: Move, who: Who) -> Case {
    // A critical hit, the lowest and highest rolls, Present's best, and Psywave's least and most.
    let psywave = damage::psywave_limit(fight.battle.side(who).level);
    let extremes = [0, 179, 255, 190, 1, psywave];
    let mut rng = Rng::with_seed(id as u64);
    stage.luck = Box::new(move |bytes| bytes.fill_with(|| rng.choice(extremes).unwrap()));

    let has_more_draws =
        matches!(id, Move::Magnitude | Move::Present | Move::TripleKick | Move::BeatUp);
    let tables = stage.tables();
    for _ in 0..if has_more_draws { 600 } else { 120 } {
        stage.load(fight);
        for _ in 0..if id == Move::FutureSight { 3 } else { 1 } {
            stage.turn(&mut |_, now| {
                let first = Choice::Move(MoveSlot::FIRST);
                if now.allows(tables, first) { first } else { Choice::Continue }
            });
        }
    }
    let hits = std::mem::take(&mut stage.hits);
    let range = |critical| {
        let damages = hits.iter().filter(|hit| hit.1 == critical).map(|hit| hit.0);
        Some([damages.clone().min()?, damages.max()?])
    };
    let start = kept::encode(stage.version, fight, &blank(stage.version));
    Case {
        game,
        by_enemy: who == Who::Enemy,
        id,
        start,
        plain: range(false).unwrap(),
        critical: range(true),
    }
}
