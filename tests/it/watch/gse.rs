//! GSE's exported RAM, from a process that exports the same symbol.

use std::io::Write;
use std::process::{Command, Stdio};

use mindreader::source::Wram;

use super::{OVERWORLD, Running, Watch};
use crate::corpus::assert_matches;
use crate::support::states::whitney;
use crate::support::{Sandbox, corpus, project_file};

fn start_gse(sandbox: &Sandbox, linker_flag: &str) -> (Running, Watch) {
    let mut rustc = Command::new("rustc");
    rustc
        .arg(project_file("tests/it/watch/gse_stand_in.rs"))
        .args(["--edition=2024", "-Awarnings"]);
    rustc.arg(format!("-Clink-arg={linker_flag}")).arg("-o").arg(sandbox.path("GSE"));
    assert!(rustc.status().unwrap().success());
    let gse = Running(Command::new(sandbox.path("GSE")).stdin(Stdio::piped()).spawn().unwrap());
    let watch = Watch::start(&["--gse", &gse.0.id().to_string()]);
    (gse, watch)
}

fn show(gse: &mut Running, wram: &Wram) {
    gse.0.stdin.as_mut().unwrap().write_all(&wram.0).unwrap();
}

const EXPORT: &str = "-Wl,--export-dynamic-symbol=GSE_GB_WRAM_PTR";

#[test]
fn the_game_is_worked_out_from_ram_and_followed_when_it_changes() {
    let sandbox = Sandbox::new();
    let (mut gse, watch) = start_gse(&sandbox, EXPORT);
    watch.wait_for("GSE is there", 1, || ());
    show(&mut gse, &OVERWORLD);
    watch.wait_for("not the Japanese, Korean or European", 1, || ());

    let states = [&corpus::CRYSTAL[9], &corpus::GOLD[9]];
    for (count, state) in (1..).zip(states) {
        show(&mut gse, &state.wram);
        watch.wait_for("\"basis\":\"assumed\"", count, || ());
    }
    drop(gse);
    watch.wait_for("link to GSE is lost", 1, || ());
    assert_eq!(watch.events().len(), 2);
    states.iter().zip(watch.events()).for_each(|(state, event)| assert_matches(state, &event));
}

#[test]
fn one_impossible_outcome_raises_a_standing_alert() {
    const ENCORE: u8 = 2;
    let sandbox = Sandbox::new();
    let (mut gse, watch) = start_gse(&sandbox, EXPORT);
    for (turn, rolled) in [(0, ENCORE), (1, 0), (2, 0)] {
        show(&mut gse, &whitney(&[("wEnemyTurnsTaken", &[turn]), ("wCurEnemyMoveNum", &[rolled])]));
        watch.wait_for("\"decision\"", usize::from(turn) + 1, || ());
    }
    let events = watch.events();
    assert_eq!(events[1]["probability"], 0.0);
    assert_eq!([0, 2, 4].map(|index| events[index]["contradicted"].clone()), [false, true, true]);
    watch.wait_for("Don't trust these odds", 2, || ());

    // It is killed outright, and the recording that it keeps by default names the turn.
    let Watch { sandbox, _process: process } = watch;
    drop(process);
    let recording =
        std::fs::read_dir(sandbox.path("data/mindreader/recordings")).unwrap().next().unwrap();
    let run = sandbox.run(["verify", recording.unwrap().path().to_str().unwrap()]);
    assert_eq!(run.status, 1);
    assert!(run.out.contains("  Leader Whitney, turn 1, Clefairy: Encore ("), "{}", run.out);
}

#[test]
fn a_version_without_the_export_is_named_as_the_cause() {
    let sandbox = Sandbox::new();
    let (_gse, watch) = start_gse(&sandbox, "-Wl,--no-export-dynamic");
    watch.wait_for("version 0.5 or later", 1, || ());
}
