//! Beat Up's bugs.

use mindreader::gen2::advice::{self, Plan, Questions};
use mindreader::gen2::damage;
use mindreader::gen2::fight::{Choice, Unplayable};
use mindreader::slots::MoveSlot;

use crate::advice::routes;
use crate::support::Sandbox;
use crate::support::states::whitney;

/// The burned lead sits the Beat Up out, so a miss leaves the loop open.
const MISSING: &str = "game = 'crystal'\n[player]\nspecies = 'Sneasel'\nlevel = 50\nstatus = 'burn'\n\
    moves = ['Beat Up', 'Scratch']\nstages = { accuracy = -3 }\nparty = [{ species = 'Golem', level = 50 }]\n\
    [enemy]\nspecies = 'Magikarp'\nlevel = 5\nhp = 1\nmoves = ['Splash']";

#[test]
fn one_that_would_read_past_the_party_gets_no_odds() {
    let (_, tables, start) = routes::read(MISSING);
    let beat_up = Choice::Move(MoveSlot::FIRST);
    let outcomes = start.outcomes(tables, beat_up).unwrap();
    let open =
        outcomes.iter().map(|(next, _)| next.fight).find(|next| next.player.looping).unwrap();
    assert_eq!(open.outcomes(tables, beat_up), Err(Unplayable::BeatUpOverruns));
    let rows: Vec<_> =
        advice::risks(tables, &open).into_iter().map(|row| row.action.name).collect();
    assert_eq!(rows, ["Scratch", "Golem", "Run"]);
}

#[test]
fn an_open_loop_in_ram_is_noted() {
    let sandbox = Sandbox::new();
    for (third, is_noted) in [(0, false), (1 << 2, true)] {
        sandbox.write("dump", whitney(&[("wPlayerSubStatus1", &[0, 0, third])]).0);
        let out = sandbox.run(["predict", "dump"]).out;
        assert_eq!(out.contains("a missed Beat Up"), is_noted, "{out}");
    }
}

#[test]
fn a_plan_says_how_often_its_end_is_not_known() {
    let (_, tables, fight) = routes::read(MISSING);
    let plan = Plan::read(tables, &fight, "Beat Up").unwrap();
    let report = advice::judge(tables, &fight, &plan, Questions::default()).unwrap();
    // Half of the first tries hit.
    assert!((report.win - 0.5).abs() < 0.01 && report.interval[1] > 0.98, "{report:?}");
    assert!(report.losses[0].cause.starts_with("not known"), "{report:?}");

    let sandbox = Sandbox::new();
    sandbox.write("typed", MISSING);
    let out = sandbox.run(["predict", "typed", "--plan", "Beat Up"]).out;
    assert!(out.lines().any(|line| line.contains("Wins") && line.contains("% to ")), "{out}");
}

#[test]
fn a_wild_pokemon_strikes_whatever_ails_it() {
    let shown = |status| {
        let (_, tables, fight) = routes::read(&format!(
            "game = 'gold'\n[player]\nspecies = 'Abra'\nlevel = 50\nmoves = ['Teleport']\n\
             [enemy]\nspecies = 'Sneasel'\nlevel = 57\nmoves = ['Beat Up']\n{status}"
        ));
        damage::summarise(tables, &fight.battle).enemy[0].max
    };
    assert!(shown("") > 0);
    assert_eq!(shown("status = 'paralysis'"), shown(""));
}
