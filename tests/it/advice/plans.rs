//! What plans do, and their figures.

use fastrand::Rng;
use mindreader::gen2::advice::{self, Place, Plan, Questions};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Choice, Ending, Fight, Question};
use mindreader::prediction::PlanReport;
use serde_json::json;

use super::{assert_agrees, routes};
use crate::scenarios::{MILTANK, answers};
use crate::support::Sandbox;
use crate::support::states::whitney;

/// Sonicboom does 20 on 229 of 256, and Seismic Toss always does 20. The player is faster.
pub fn duel(player: &str, enemy_hp: u16) -> String {
    format!(
        "game = 'crystal'\n[player]\nspecies = 'Jolteon'\nlevel = 30\nmoves = ['Sonicboom', 'Growl']\n{player}\n\
         [enemy]\nclass = 'Youngster'\n\
         party = [{{ species = 'Machop', level = 20, hp = {enemy_hp}, moves = ['Seismic Toss'] }}]"
    )
}

pub const HIT: f64 = 229.0 / 256.0;
pub const MISS: f64 = 1.0 - HIT;

fn judge(scenario: &str, plan: &str, asked: Questions) -> PlanReport {
    let (_, tables, fight) = routes::read(scenario);
    advice::judge(tables, &fight, &Plan::read(tables, &fight, plan).unwrap(), asked).unwrap()
}

fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} against {wanted}");
}

#[test]
fn a_plan_of_one_move_has_the_odds_of_its_formula() {
    // Three tries, of which two must hit.
    let plan = answers(duel("hp = 60", 40), &["--plan", "sonic boom"]).remove(0)["plan"].take();
    let (quick, slow) = (HIT * HIT, 2.0 * HIT * HIT * MISS);
    assert_close(plan["win"].as_f64().unwrap(), quick + slow);
    assert_close(plan["turns"]["odds"][1][1].as_f64().unwrap(), slow / (quick + slow));
    assert_close(plan["losses"][0]["probability"].as_f64().unwrap(), 1.0 - quick - slow);
    assert_eq!(
        json!([
            plan["exact"],
            plan["turns"]["median"],
            plan["hp_left"]["low"],
            plan["hp_left"]["high"]
        ]),
        json!([true, 2, 20, 40])
    );
    assert_eq!(
        json!([plan["losses"][0]["enemy"], plan["losses"][0]["cause"]]),
        json!(["Machop", "Seismic Toss"])
    );
}

#[test]
fn pp_runs_out_and_an_unknown_pack_is_supplied() {
    let report = judge(&duel("hp = 60\npp = [2, 40]", 40), "Sonicboom", Questions::default());
    assert_close(report.win, HIT * HIT);
    assert_close(report.improvised, 1.0 - HIT * HIT);

    let report = judge(&duel("hp = 20", 20), "Super Potion, Sonicboom", Questions::default());
    assert_close(report.win, 1.0 - MISS.powi(3));
    assert!(report.items[0].assumed && report.items[0].mean == 1.0);
}

#[test]
fn a_known_pack_is_never_supplied() {
    const BICYCLE: u8 = 7;
    let sandbox = Sandbox::new();
    let gets_a_potion = |file| {
        let run = sandbox.run(["predict", file, "--plan", "Potion, attack", "--playouts", "1"]);
        let is_given = run.out.contains("the Pack is not known");
        assert!(is_given || run.err.contains("the Pack has no Potion"), "{}", run.err);
        is_given
    };
    for (bag, is_known) in [("", false), ("bag = {}", true), ("bag = ['Repel']", true)] {
        sandbox.write("typed", duel(bag, 20));
        assert_eq!(gets_a_potion("typed"), !is_known, "{bag}");
    }
    for (pack, is_known) in
        [(&[0, 0][..], false), (&[0, 0xff], true), (&[1, BICYCLE, 1, 0xff], true)]
    {
        sandbox.write("dump", whitney(&[("wNumItems", pack)]).0);
        sandbox.write("written", sandbox.run(["predict", "dump", "--scenario"]).out);
        assert_eq!(["dump", "written"].map(gets_a_potion), [!is_known; 2], "{pack:?}");
    }
}

#[test]
fn nothing_is_called_exact_that_rests_on_more_pp_than_there_is() {
    // It takes 20 hits, and Sonicboom has 20 PP.
    let scenario = "game = 'gold'\n[player]\nspecies = 'Jolteon'\nlevel = 30\nmoves = ['Sonicboom', 'Growl']\n\
        [enemy]\nclass = 'Youngster'\n[[enemy.party]]\nspecies = 'Blissey'\nlevel = 90\nhp = 400\nmoves = ['Splash']";
    let report = judge(scenario, "Sonicboom", Questions::default());
    assert_agrees(report.win, report.playouts.max(1), HIT.powi(20), "twenty hits");
}

#[test]
fn exact_figures_agree_with_sampled_ones() {
    let (scenario, plan) =
        (routes::text("falkner").replace("level = 9", "level = 12"), "Scratch; Potion below 8");
    let exact = judge(&scenario, plan, Questions::default());
    let sampled = judge(&scenario, plan, Questions { playouts: Some(20_000), wanted: None });
    assert!(exact.exact && !sampled.exact && (0.05..0.95).contains(&exact.win), "{exact:?}");
    assert_agrees(sampled.win, 20_000, exact.win, "wins");
    assert_agrees(sampled.losses[0].probability, 20_000, exact.losses[0].probability, "losses");
    assert_agrees(sampled.items[0].mean, 20_000, exact.items[0].mean, "Potions");
    assert!((sampled.turns.unwrap().mean - exact.turns.unwrap().mean).abs() < 0.05);
}

#[test]
fn a_big_fight_is_sampled_to_three_tenths_of_a_point_and_repeats() {
    let plan = || answers(routes::text("lance"), &["--plan", "Strength"]).remove(0)["plan"].take();
    let report = plan();
    let [low, high] = [0, 1].map(|end| report["interval"][end].as_f64().unwrap());
    assert!(report["exact"] == false && high - low <= 0.006 && low < high, "{report}");
    assert_eq!(report, plan());
}

#[test]
fn the_lowest_starting_hp_is_the_first_that_gives_enough_tries() {
    let lowest = |percent| {
        let plan =
            answers(duel("", 40), &["--plan", "Sonicboom", "--win", percent]).remove(0)["plan"]
                .take();
        json!([plan["starting_hp"]["hp"], plan["starting_hp"]["perhaps"]])
    };
    assert_eq!(lowest("50"), json!([21, null]));
    assert_eq!(lowest("95%"), json!([41, null]));
    assert_eq!(lowest("99.99"), json!([null, null]));
}

/// The choices of one playout, with whom they faced.
fn choices(tables: &Tables, mut fight: Fight, plan: &str) -> Vec<(u8, Choice)> {
    let (plan, rng) = (Plan::read(tables, &fight, plan).unwrap(), &mut Rng::with_seed(0));
    let (mut place, mut made) = (Place::new(&fight), Vec::new());
    while let Some(choice) = plan.choose(tables, fight.question(), &fight, &mut place) {
        made.push((fight.battle.enemy.party.active.number(), choice));
        fight.play(tables, choice, rng).unwrap();
    }
    assert_eq!(fight.question(), Question::Over(Ending::Won));
    made
}

#[test]
fn parts_repeats_and_rules_are_followed_in_order() {
    let (_, tables, fight) = routes::read(
        "game = 'gold'\n[player]\nspecies = 'Machamp'\nlevel = 100\nhp = 100\n\
         moves = ['Seismic Toss', 'Leer', 'Growl', 'Dragon Rage']\nbag = { Potion = 9, 'X Speed' = 1 }\n\
         party = [{ species = 'Alakazam', level = 100, moves = ['Seismic Toss'] }]\n[enemy]\nclass = 'Youngster'\n\
         party = [{ species = 'Magikarp', level = 14 }, { species = 'Magikarp', level = 14 }]",
    );
    let follow = |plan| {
        let letter = |(enemy, choice)| match choice {
            Choice::Move(slot) => format!("{}{enemy}", ['T', 'L', 'G', 'D'][slot.index()]),
            Choice::Item(item, _) => tables.item(item).name.clone(),
            _ => "switch".into(),
        };
        choices(tables, fight, plan).into_iter().map(letter).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(follow("Leer twice, Seismic Toss"), "L1 L1 T1 T2");
    assert_eq!(follow("Magikarp: Leer, Seismic Toss"), "L1 T1 L2 T2");
    assert_eq!(follow("X Speed; Seismic Toss; 2: Growl to -2"), "X Speed T1 G2 G2 T2");
    assert_eq!(follow("Growl, Dragon Rage, repeat"), "G1 D1 G2 D2");
    assert_eq!(follow("Leer, Seismic Toss; Potion below 140"), "Potion Potion L1 T1 T2");
    assert_eq!(follow("Dragon Rage until it faints, Leer, Seismic Toss"), "D1 L2 T2");
    assert_eq!(follow("Dragon Rage; 2: switch to Alakazam"), "D1 switch T2");
}

#[test]
fn a_sweep_gets_a_column_for_the_plan() {
    let sandbox = Sandbox::new();
    sandbox.write("file", duel("", 20));
    let run = sandbox.run(["predict", "file", "--plan", "Sonicboom", "--vary", "player.hp=1..40"]);
    let rows: Vec<_> = run
        .out
        .lines()
        .skip(2)
        .take(3)
        .map(|row| row.rsplit("  ").next().unwrap().trim())
        .collect();
    assert_eq!(rows, ["plan wins", "89.5%", "98.9%"], "{}{}", run.out, run.err);
}

#[test]
fn a_plan_that_cannot_be_played_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("gen2", MILTANK);
    sandbox.write("over", format!("{MILTANK}hp = 0"));
    for (file, flags, cause) in [
        ("gen2", &["--plan", "Scrach"][..], "word 1 (\"Scrach\")"),
        ("gen2", &["--win", "90"], "--plan"),
        ("gen2", &["--plan", "Rage", "--win", "100"], "below 100"),
        ("over", &["--plan", "Rage"], "both Pokémon standing"),
    ] {
        let run = sandbox.run(["predict", file].iter().chain(flags).copied());
        assert!(run.status == 2 && run.err.contains(cause), "{flags:?}: {}", run.err);
    }
}
