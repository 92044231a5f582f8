//! The tracker on tapes of real, button-mashing play, against the referee's notes.

use mindreader::game::RomHash;
use mindreader::source::tape::Tape;

use crate::support::follower::Follower;
use crate::support::project_file;

fn follow(name: &str) {
    let file =
        |extension| std::fs::read(project_file(&format!("tests/data/{name}.{extension}"))).unwrap();
    let tape = Tape::from_bytes(&file("tape")).unwrap();
    let truth = String::from_utf8(file("txt")).unwrap();

    let game = RomHash(tape.rom).game().unwrap();
    let mut followers = [1, 2, 6, 12].map(|every| Follower::new(game, every));
    for wram in tape.frames() {
        followers.iter_mut().for_each(|follower| drop(follower.observe(&wram)));
    }
    for follower in followers {
        let seen: Vec<_> = follower.turns.iter().map(|action| format!("{action:?}")).collect();
        assert_eq!(
            seen,
            truth.lines().collect::<Vec<_>>(),
            "looking every {} frames",
            follower.every
        );
    }
}

#[test]
fn each_crystal_turn_gets_one_decision_and_the_right_outcome() {
    follow("crystal-play");
}

#[test]
fn each_gold_turn_gets_one_decision_and_the_right_outcome() {
    follow("gold-play");
}
