//! `mindreader play`, on the real mGBA core.

use mindreader::gen2::data::Version;
use mindreader::source::embedded::find_core;

use crate::corpus::assert_matches;
use crate::support::cartridge::{Advance, SAVE_SIZE, SAVED_COUNT, SCRATCH_COUNT, assemble};
use crate::support::states::whitney;
use crate::support::{Sandbox, corpus};

fn sandbox_with_cartridge(advance: Advance) -> Sandbox {
    let states = [whitney(&[]), whitney(&[("wEnemyMonLevel", &[77])])];
    let sandbox = Sandbox::new();
    sandbox.write("game.gbc", assemble(Version::Crystal, &[&states[0], &states[1]], advance));
    sandbox
}

fn play_for_a_while(sandbox: &Sandbox) -> crate::support::Finished {
    sandbox.run(["play", "game.gbc", "--game", "crystal", "--json", "--frames", "60"])
}

#[test]
fn corpus_states_in_the_cores_ram_get_the_games_answers() {
    for (name, states) in [("crystal", &corpus::CRYSTAL), ("gold", &corpus::GOLD)] {
        let states: Vec<_> = states.iter().step_by(37).take(100).collect();
        let dumps: Vec<_> = states.iter().map(|state| &*state.wram).collect();
        let sandbox = Sandbox::new();
        sandbox.write("game.gbc", assemble(states[0].game.into(), &dumps, Advance::ByItself));

        let run = sandbox.run(["play", "game.gbc", "--game", name, "--json", "--frames", "1200"]);
        let decisions = run.json_lines();
        assert!(run.status == 0 && decisions.len() >= states.len(), "{}", run.err);
        assert!(run.err.contains("ROM unchecked: assuming"), "{}", run.err);
        for (state, decision) in states.iter().cycle().zip(&decisions) {
            assert_eq!(decision["event"], "decision");
            assert_matches(state, decision);
        }
    }
}

#[test]
fn it_records_by_default_and_never_over_a_file() {
    let sandbox = sandbox_with_cartridge(Advance::ByItself);
    let play = ["play", "game.gbc", "--game", "crystal", "--json", "--frames", "60"];
    assert_eq!(sandbox.run(play.into_iter().chain(["--no-record"])).status, 0);
    assert!(sandbox.run(["report"]).err.contains("there are no recordings"));

    let decisions = sandbox.run(play).json_lines().len();
    assert_eq!(sandbox.run(["report", "--json"]).json_lines()[0]["trainer_turns"], decisions);

    sandbox.write("taken", "precious");
    let run = sandbox.run(play.into_iter().chain(["--record", "taken"]));
    assert!(run.status == 2 && run.err.contains("can't record to \"taken\""), "{}", run.err);
    assert_eq!(sandbox.read("taken"), b"precious");
}

#[test]
fn a_data_folder_that_cannot_be_written_stops_only_the_recording() {
    let sandbox = sandbox_with_cartridge(Advance::ByItself);
    sandbox.write("data", "a file in the folder's place");
    let run = play_for_a_while(&sandbox);
    assert!(run.status == 0 && run.json_lines().len() > 2);
    assert!(run.err.contains("Recording has stopped: can't create"), "{}", run.err);
}

#[test]
fn an_unknown_rom_runs_but_gets_no_odds() {
    let run = sandbox_with_cartridge(Advance::ByItself).run(["play", "game.gbc", "--frames", "60"]);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert!(run.err.contains("No odds: this ROM is not"), "{}", run.err);
}

#[test]
fn the_battery_save_is_loaded_and_written_back_whole() {
    let sandbox = sandbox_with_cartridge(Advance::OnA);
    let mut save: Vec<u8> = (0..SAVE_SIZE).map(|index| (index % 251) as u8).collect();
    sandbox.write("game.sav", &save);
    assert_eq!(play_for_a_while(&sandbox).status, 0);
    assert_eq!(play_for_a_while(&sandbox).status, 0);
    save[SAVED_COUNT] += 2;
    save[SCRATCH_COUNT] += 2;
    assert!(sandbox.read("game.sav")[..SAVE_SIZE] == save);
}

#[test]
fn a_save_of_the_wrong_size_is_left_alone() {
    let sandbox = sandbox_with_cartridge(Advance::OnA);
    sandbox.write("game.sav", "another game's");
    let run = play_for_a_while(&sandbox);
    assert!(run.status == 2 && run.err.contains("has 14 bytes"), "{}", run.err);
    assert_eq!(sandbox.read("game.sav"), b"another game's");
}

#[test]
fn a_bad_rom_or_core_is_named_and_leaves_no_recording() {
    let sandbox = sandbox_with_cartridge(Advance::OnA);
    sandbox.write("notes.txt", "not a game");
    sandbox.write("empty.gbc", []);
    sandbox.write("half.gbc", &sandbox.read("game.gbc")[..40_000]);
    for (args, cause) in [
        (&["missing.gbc"][..], "can't read the ROM \"missing.gbc\""),
        (&["notes.txt"], "\"notes.txt\": mGBA does not take this file"),
        (&["half.gbc"], "the ROM is cut short"),
        (&["empty.gbc"], "\"empty.gbc\": mGBA does not take this file"),
        (&["game.gbc", "--core", "./notes.txt"], "can't be loaded as a libretro core"),
    ] {
        let run = sandbox.run(["play", "--record", "run.mrec"].iter().chain(args).copied());
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
        assert!(!sandbox.path("run.mrec").exists(), "{args:?}");
    }
}

#[test]
fn a_core_in_the_current_folder_needs_only_its_name() {
    let sandbox = sandbox_with_cartridge(Advance::OnA);
    std::fs::copy(find_core().unwrap(), sandbox.path("my.core")).unwrap();
    let run = sandbox.run(["play", "game.gbc", "--frames", "1", "--core", "my.core"]);
    assert_eq!(run.status, 0, "{}", run.err);
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::support::eventually;
    use crate::support::terminal::Terminal;

    const PLAY: [&str; 6] = ["play", "game.gbc", "--game", "crystal", "--graphics", "blocks"];

    fn start(sandbox: &Sandbox) -> Terminal {
        sandbox.write("game.sav", [0; SAVE_SIZE]);
        let terminal = Terminal::run(sandbox, &PLAY, (120, 30));
        terminal.wait_for("Clefairy Lv18");
        terminal
    }

    fn wait_for_save(sandbox: &Sandbox, states_shown: u8) {
        let saved = || sandbox.read("game.sav")[SAVED_COUNT];
        eventually(|| saved() == states_shown, || format!("the save says {}", saved()));
    }

    #[test]
    fn a_state_brings_back_the_battle_but_not_an_older_save() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let mut terminal = start(&sandbox);
        terminal.press("3l");
        terminal.wait_for("There is no state in slot 3");
        terminal.press("s");
        terminal.wait_for("Saved state 3");
        terminal.press("x");
        terminal.wait_for("Clefairy Lv77");
        terminal.press("l");
        terminal.wait_for("Clefairy Lv18");
        terminal.press("x");
        terminal.wait_for("Clefairy Lv77");
        terminal.press("q");
        terminal.assert_exits_and_restores();
        let save = sandbox.read("game.sav");
        assert_eq!((save[SAVED_COUNT], save[SCRATCH_COUNT]), (3, 2));
    }

    #[test]
    fn retry_says_so_when_the_start_of_the_fight_was_never_seen() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let mut terminal = start(&sandbox);
        terminal.press("t");
        terminal.wait_for("There is nothing to retry yet");
    }

    #[test]
    fn retry_goes_back_to_this_fights_start_and_never_to_anothers() {
        let before_the_menu = whitney(&[("wWindowStackSize", &[0]), ("wBattlePlayerAction", &[1])]);
        let falkner = whitney(&[("wTrainerClass", &[1])]);
        let states = [&*before_the_menu, &whitney(&[]), &falkner];
        let sandbox = Sandbox::new();
        sandbox.write("game.gbc", assemble(Version::Crystal, &states, Advance::OnA));
        let mut terminal = Terminal::run(&sandbox, &PLAY, (120, 30));
        terminal.wait_for("A battle is under way");
        for (key, sight) in [
            ("x", "Leader Whitney"),
            ("t", "Retrying"),
            ("", "A battle is under way"),
            ("x", "Leader Whitney"),
            ("x", "Leader Falkner"),
            ("t", "There is nothing to retry yet"),
        ] {
            terminal.press(key);
            terminal.wait_for(sight);
        }
    }

    #[test]
    fn retry_says_so_when_the_game_is_unknown() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let args = ["play", "game.gbc", "--graphics", "blocks"];
        let mut terminal = Terminal::run(&sandbox, &args, (120, 30));
        terminal.wait_for("UNKNOWN ROM");
        terminal.press("t");
        terminal.wait_for("can't be retried");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn choosing_a_slot_names_the_keys_of_the_config_file() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        std::fs::create_dir_all(sandbox.path("config/mindreader")).unwrap();
        sandbox.write("config/mindreader/config.toml", "keys = { save_state = 'w' }");
        let mut terminal = start(&sandbox);
        terminal.press("2");
        terminal.wait_for("Slot 2: w saves, l loads.");
    }

    #[test]
    fn a_save_that_fails_raises_an_alert_until_it_can_be_written() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let mut terminal = start(&sandbox);
        wait_for_save(&sandbox, 1);
        std::fs::remove_file(sandbox.path("game.sav")).unwrap();
        std::fs::create_dir(sandbox.path("game.sav")).unwrap();
        terminal.press("x");
        terminal.wait_for("Not saved");
        std::fs::remove_dir(sandbox.path("game.sav")).unwrap();
        terminal.wait_for("The save is written");
        assert!(!terminal.text().contains("Not saved"));
        wait_for_save(&sandbox, 2);
    }

    #[test]
    fn the_save_outlives_kill_9() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let mut terminal = start(&sandbox);
        terminal.press("x");
        wait_for_save(&sandbox, 2);
        terminal.signal("KILL");
        let save = sandbox.read("game.sav");
        assert!(save.len() >= SAVE_SIZE && save[SAVED_COUNT] == 2);
    }

    #[test]
    fn a_second_copy_may_not_share_the_save() {
        let sandbox = sandbox_with_cartridge(Advance::OnA);
        let _first = start(&sandbox);
        let second = play_for_a_while(&sandbox);
        assert!(
            second.status == 2 && second.err.contains("another `mindreader play`"),
            "{}",
            second.err
        );
    }
}
