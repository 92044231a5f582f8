//! `mindreader predict`, on good files and bad.

use std::process::Stdio;

use mindreader::gen2::data::Move;
use serde_json::json;

use crate::support::states::whitney;
use crate::support::{Sandbox, corpus};

/// Each file must get no output, exit status 2, and a message with its cause.
pub fn assert_refused(cases: impl IntoIterator<Item = (Vec<u8>, &'static str)>) {
    let sandbox = Sandbox::new();
    for (bytes, cause) in cases {
        sandbox.write("file", bytes);
        let run = sandbox.run(["predict", "file"]);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{cause}");
        assert!(run.err.contains(cause), "wanted {cause:?} in {:?}", run.err);
    }
}

#[test]
fn text_gives_the_odds_and_the_reasons() {
    let sandbox = Sandbox::new();
    sandbox.write("wram", whitney(&[]).0);
    let run = sandbox.run(["predict", "wram"]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_dump_of_all_eight_banks_reads_like_one_of_two() {
    let sandbox = Sandbox::new();
    sandbox.write("two", whitney(&[]).0);
    sandbox.write("eight", [&whitney(&[]).0[..], &[0xa5; 0x6000]].concat());
    let lines = sandbox.run(["predict", "--json", "two", "eight"]).json_lines();
    assert_eq!(lines[0]["opponent"], "Leader Whitney");
    assert_eq!(lines[0], lines[1]);
}

#[test]
fn a_file_that_fails_keeps_its_place_among_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("good", whitney(&[]).0);
    sandbox.write("empty", []);
    let run = sandbox.run(["predict", "--json", "good", "empty", "good"]);
    let lines = run.json_lines();
    assert_eq!((run.status, lines.len()), (2, 3));
    assert_eq!(lines[1], json!({"error": "\"empty\": the file is empty"}));
    assert_eq!(lines[2]["game"], "crystal");
}

#[test]
fn the_named_game_is_reported_unless_the_ram_says_otherwise() {
    let sandbox = Sandbox::new();
    sandbox.write("wram", corpus::GOLD[0].wram.0);
    let silver = sandbox.run(["predict", "--json", "--game", "Silver", "wram"]);
    assert_eq!(silver.json_lines()[0]["game"], "silver");
    let crystal = sandbox.run(["predict", "--game", "crystal", "wram"]);
    assert_eq!(crystal.status, 2);
    assert!(crystal.err.contains("from Gold, not Crystal"), "{}", crystal.err);
    let ruby = sandbox.run(["predict", "--game", "ruby", "wram"]);
    assert!(ruby.status == 2 && ruby.err.contains("--game says Ruby"), "{}", ruby.err);
}

#[test]
fn an_unknown_rom_gets_no_odds() {
    let sandbox = Sandbox::new();
    sandbox.write("wram", whitney(&[]).0);
    sandbox.write("hack.gbc", vec![0; 1 << 21]);
    let run = sandbox.run(["predict", "--rom", "hack.gbc", "wram"]);
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("is not a Gold, Silver or Crystal"), "{}", run.err);
}

#[test]
fn each_refusal_names_its_cause() {
    let edited = |edits| whitney(edits).0.to_vec();
    let cases = [
        (vec![], "the file is empty"),
        (vec![0; 8191], "it has 8191 bytes"),
        (vec![0; 9 << 20], "larger than the limit"),
        (vec![0; 8192], "holds no battle"),
        (vec![0xff; 32768], "holds no battle"),
        (edited(&[("wBattleMode", &[0])]), "holds no battle"),
        (edited(&[("wWindowStackSize", &[0]), ("wBattlePlayerAction", &[1])]), "taken mid-turn"),
        (edited(&[("wLinkMode", &[3])]), "link battle"),
        (edited(&[("wBattleType", &[3])]), "catching tutorial"),
        (edited(&[("wTrainerClass", &[68])]), "68 is not a valid trainer class"),
        (edited(&[("wEnemyMonMoves", &[252])]), "252 is not a valid move for the enemy"),
        (edited(&[("wBattleMonType1", &[12])]), "12 is not a valid type for the player"),
        (edited(&[("wOTPartyCount", &[7])]), "7 is not a valid party size"),
        (edited(&[("wCurOTMon", &[2])]), "2 is not a valid party slot"),
        (edited(&[("wEnemyMonMoves", &[0; 4])]), "has no moves"),
        (edited(&[("wEnemyDisabledMove", &[Move::Surf as u8])]), "disabled move is not one of"),
        (edited(&[("wEnemySubStatus1", &[0, 0, 0, 0, 0x10])]), "under Encore, but"),
        (
            edited(&[("wEnemyMonMoves", &[Move::Psywave as u8]), ("wEnemyMonLevel", &[1])]),
            "Psywave",
        ),
    ];
    assert_refused(cases);
    for path in ["missing", "."] {
        assert_eq!(Sandbox::new().run(["predict", path]).status, 2);
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let run = Sandbox::new().run(["predict", "\x1b[2Jgone"]);
    assert!(run.err.contains("gone") && !run.err.contains('\x1b'), "{:?}", run.err);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("wram", whitney(&[]).0);
    let mut command = sandbox.command(["predict", "--json"].into_iter().chain(["wram"; 2000]));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
