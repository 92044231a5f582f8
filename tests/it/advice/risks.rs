//! This turn's rows.

use fastrand::Rng;
use mindreader::game::Gen2Game;
use mindreader::gen2::advice;
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::Question;
use serde_json::json;

use super::{assert_agrees, routes};
use crate::scenarios::answers;
use crate::support::Sandbox;

#[test]
fn a_heal_is_safe_where_only_a_hit_would_save_an_attack() {
    let scenario = "game = 'crystal'\n[player]\nspecies = 'Jolteon'\nlevel = 30\nhp = 20\n\
        moves = ['Sonicboom', 'Growl']\nbag = ['Potion', 'Antidote']\n\
        party = [{ species = 'Gastly', level = 5 }]\n\
        [enemy]\nclass = 'Youngster'\nparty = [{ species = 'Machop', level = 20, hp = 20, moves = ['Seismic Toss'] }]";
    let rows = answers(scenario, &["--advice"]).remove(0)["risks"].take();
    let row = |index: usize| {
        let row = &rows[index];
        json!([row["kind"], row["name"], row["player_faints"], row["enemy_faints"]])
    };
    let hits = 229.0 / 256.0;
    assert_eq!(row(0), json!(["move", "Sonicboom", 1.0 - hits, hits]));
    assert_eq!(row(1), json!(["move", "Growl", 1.0, 0.0]));
    assert_eq!(row(2), json!(["item", "Potion", 0.0, 0.0]));
    assert_eq!(row(3), json!(["switch", "Gastly", 0.0, 0.0]));
    assert_eq!(rows.as_array().unwrap().len(), 4, "the Antidote would have no effect");
}

#[test]
fn what_happens_after_a_baton_pass_is_part_of_the_turn() {
    let (_, tables, fight) = routes::read(
        "game = 'gold'\n[player]\nspecies = 'Jolteon'\nlevel = 30\nmoves = ['Baton Pass']\n\
         party = [{ species = 'Pidgey', level = 2 }]\n\
         [enemy]\nspecies = 'Machop'\nlevel = 20\nmoves = ['Seismic Toss']",
    );
    let pass = advice::risks(tables, &fight).remove(0);
    assert_eq!((pass.target.as_deref(), pass.player_faints), (Some("Pidgey"), 1.0));
}

#[test]
fn the_rows_against_metronome_agree_with_sampled_turns() {
    const TURNS: u64 = 20_000;
    let (_, tables, fight) = routes::read(&routes::text("whitney").replace("hp = 40", "hp = 12"));
    let rng = &mut Rng::with_seed(1);
    for (choice, risk) in fight.choices(tables).zip(advice::risks(tables, &fight)).step_by(3) {
        let mut counts = [0; 3];
        for _ in 0..TURNS {
            let events = { fight }.play(tables, choice, rng).unwrap();
            counts[0] += u32::from(events.player_fainted.is_some());
            counts[1] += u32::from(events.enemy_fainted.is_some());
            counts[2] += u32::from(events.player_status.is_some());
        }
        for (count, odds) in
            counts.into_iter().zip([risk.player_faints, risk.enemy_faints, risk.player_status])
        {
            assert!(odds > 0.0);
            assert_agrees(f64::from(count) / TURNS as f64, TURNS, odds, &risk.action.name);
        }
    }
}

#[test]
fn every_choice_has_its_figures_against_every_boss() {
    for game in [Gen2Game::Gold, Gen2Game::Crystal] {
        let (tables, fights) = (Tables::of(game.into()), routes::bosses(game));
        assert!(fights.len() > 150, "{}", fights.len());
        for (title, fight) in fights {
            assert_eq!(fight.question(), Question::Turn);
            let risks = advice::risks(tables, &fight);
            assert_eq!(risks.len(), 11, "{title}");
            let mut figures = risks
                .iter()
                .flat_map(|row| [row.player_faints, row.enemy_faints, row.player_status]);
            assert!(figures.all(|odds| (0.0..=1.0).contains(&odds)), "{title}");
        }
    }
}

#[test]
fn the_rows_and_a_plan_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("file", routes::text("falkner").replace("level = 9", "level = 9\nhp = 5"));
    let plan = "heal to 25 first; Rage; Potion below 10 HP";
    let run = sandbox.run([
        "predict",
        "file",
        "--advice",
        "--plan",
        plan,
        "--playouts",
        "2000",
        "--win",
        "50",
    ]);
    insta::assert_snapshot!(run.out[run.out.find("    Your choice").unwrap()..]);
}

#[test]
fn advice_for_another_game_is_never_ignored() {
    let sandbox = Sandbox::new();
    sandbox.write("file", include_str!("../../../scenarios/lucid-whitney.toml"));
    let [advice, best] = ["--advice", "--best"].map(|flag| sandbox.run(["predict", "file", flag]));
    assert!(
        advice.status == 0 && advice.out.contains("--advice adds nothing here"),
        "{}",
        advice.out
    );
    assert!(best.status == 2 && best.err.contains("--best is for Gold"), "{}", best.err);
}
