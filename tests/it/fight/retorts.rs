//! The shown ranges of Counter, Mirror Coat and Bide, against what they really do.

use fastrand::Rng;
use mindreader::game::Gen2Game;
use mindreader::gen2::damage;
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Choice, Fight, Question};
use mindreader::prediction::Attack;
use mindreader::slots::MoveSlot;

use crate::advice::routes;
use crate::autoplay::stage::Stage;

const FIRST: Choice = Choice::Move(MoveSlot::FIRST);
const SUBSTITUTE: &str = "conditions = ['Substitute']\nsubstitute_hp = 1";

/// The enemy's retort, the player's one move, more about the enemy, and whether any hit is given back.
#[rustfmt::skip]
const CASES: [(&str, &str, &str, bool); 20] = [
    ("Counter", "Strength", "", true),
    ("Counter", "Surf", "", false),
    ("Counter", "Hidden Power", "", true),
    ("Counter", "Seismic Toss", "", true),
    ("Counter", "Double Kick", "", true),
    ("Counter", "Hi Jump Kick", "", true),
    ("Counter", "Strength", "hp = 2", false),
    ("Counter", "Strength", "hp = 31", true),
    ("Counter", "False Swipe", "hp = 5", true),
    ("Counter", "Strength", "hp = 5\nitem = 'Focus Band'", true),
    ("Counter", "Strength", SUBSTITUTE, false),
    ("Counter", "Double Kick", SUBSTITUTE, true),
    ("Counter", "Guillotine", "", false),
    ("Mirror Coat", "Surf", "", true),
    ("Mirror Coat", "Strength", "", false),
    ("Mirror Coat", "Hidden Power", "", false),
    ("Mirror Coat", "Future Sight", "", false),
    ("Mirror Coat", "Beat Up", "", true),
    ("Bide", "Surf", "", true),
    ("Bide", "Strength", "hp = 31", true),
];

/// The player is the faster, and outlasts any retort. A Bide is about to end.
fn scene(retort: &str, blow: &str, more: &str) -> (&'static Tables, Fight, Attack) {
    let read = |state: &str| {
        routes::read(&format!(
            "game = 'crystal'\n[player]\nspecies = 'Chansey'\nlevel = 100\nmoves = ['{blow}']\n\
             party = [{{ species = 'Golem', level = 50 }}]\n[enemy]\nclass = 'Youngster'\n\
             species = 'Wobbuffet'\nlevel = 70\nmoves = ['{retort}']\n{more}\n{state}"
        ))
    };
    let (_, tables, before) = read("");
    let fight = if retort == "Bide" {
        read("conditions = ['biding']\nlast_move = 'Bide'").2
    } else {
        before
    };
    (tables, fight, damage::summarise(tables, &before.battle).enemy.remove(0))
}

/// `play` gives the fights that can follow the player's move.
fn check(mut play: impl FnMut(&Tables, &Fight) -> Vec<Fight>) {
    for case @ (retort, blow, more, is_answered) in CASES {
        let (tables, start, shown) = scene(retort, blow, more);
        let hp = |fight: &Fight| fight.battle.player.hp.current;
        let mut losses: Vec<_> =
            play(tables, &start).iter().map(|next| hp(&start) - hp(next)).collect();
        if blow == "Hi Jump Kick" {
            // A miss costs the crash, and twice that again. No hit does so little.
            let least_hit = damage::summarise(tables, &start.battle).player[0].min;
            losses
                .iter_mut()
                .filter(|loss| **loss < 2 * least_hit)
                .for_each(|loss| *loss -= *loss / 3);
        }
        losses.retain(|&loss| loss > 0);
        let real =
            [losses.iter().min(), losses.iter().max()].map(|loss| loss.copied().unwrap_or(0));
        assert_eq!([shown.min, shown.crit_max], real, "{case:?}");
        assert_eq!(shown.max > 0, is_answered, "{case:?}");
    }
}

fn every_outcome(tables: &Tables, start: &Fight) -> Vec<Fight> {
    start.outcomes(tables, FIRST).unwrap().into_iter().map(|(next, _)| next.fight).collect()
}

#[test]
fn the_ranges_are_those_of_the_engine() {
    check(every_outcome);
}

#[test]
fn a_missed_one_hit_knockout_is_warned_of() {
    let (tables, start, shown) = scene("Counter", "Horn Drill", "");
    assert_eq!(shown.note.as_deref(), Some("no hit to give back; a KO if Horn Drill misses"));
    assert!(
        every_outcome(tables, &start).iter().any(|next| next.question() == Question::Replacement)
    );
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn the_ranges_are_those_of_the_real_games() {
    for game in [Gen2Game::Crystal, Gen2Game::Gold] {
        let (mut stage, mut rng) = (Stage::new(game), Rng::with_seed(1));
        // A critical hit, the lowest and the highest roll, and any other byte.
        stage.luck = Box::new(move |bytes| {
            bytes.fill_with(|| [0, 179, 255, rng.u8(..)][rng.usize(..4)]);
        });
        check(|_, start| {
            let turn = |_| {
                stage.load(start);
                stage.turn(&mut |_, _| FIRST).fight
            };
            (0..400).map(turn).collect()
        });
    }
}
