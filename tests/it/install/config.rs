//! The config file, and a start by double click.

use crate::support::Sandbox;
use crate::support::cartridge::{Advance, assemble};
use crate::support::states::whitney;

fn configured(config: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("config/mindreader")).unwrap();
    sandbox.write("config/mindreader/config.toml", config);
    sandbox
}

#[test]
fn the_config_file_gives_the_rom_folder_and_the_source() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent.local_addr().unwrap().port();
    let sandbox = configured(&format!("roms = '~/my roms'\nsource = 'mgba'\naddress = {port}"));
    std::fs::create_dir(sandbox.path("my roms")).unwrap();
    let rom = assemble(mindreader::gen2::data::Version::Crystal, &[&whitney(&[])], Advance::OnA);
    sandbox.write("my roms/pokémon.gbc", rom);
    let play = sandbox.run(["play", "pokémon", "--frames", "5", "--no-record"]);
    assert_eq!(play.status, 0, "{}", play.err);

    let doctor = sandbox.run(["doctor"]).out;
    assert!(doctor.contains("pokémon.gbc") && doctor.contains("mGBA: found"), "{doctor}");
    assert!(!doctor.contains("BizHawk:"), "{doctor}");
    assert!(sandbox.run(["doctor", "--bizhawk"]).out.contains("BizHawk:"));
}

#[test]
fn a_fault_in_the_config_file_is_named_with_its_line() {
    for (config, cause) in [
        ("\nrom = 'here'", r#"config.toml": line 2: unknown key "rom": did you mean "roms"?"#),
        ("source = 'retroarc'", r#"did you mean "RetroArch"?"#),
        ("address = 5", "source is missing"),
        ("[keys]\ndown = 's'", "line 2: down: save_state has this key"),
        ("[keys]\nquit = 'escape'", r#"unknown key "escape""#),
    ] {
        let run = configured(config).run(["trainers", "red"]);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

mod in_a_terminal {
    use super::*;
    use crate::support::BINARY;
    use crate::support::terminal::Terminal;

    #[test]
    fn a_key_from_the_config_file_is_shown_and_obeyed() {
        let sandbox = configured("[keys]\nquit = 'W'\nhelp = 'space'\npause = 'q'");
        let mut terminal = Terminal::run(&sandbox, &["demo"], (80, 24));
        terminal.wait_for("Space help  w quit");
        terminal.press("q");
        terminal.wait_for("paused");
        terminal.press("w");
        terminal.assert_exits_and_restores();
    }

    /// A shell under the name of Windows' desktop stands in for it.
    #[test]
    fn an_error_stays_on_screen_after_a_double_click_and_not_otherwise() {
        let sandbox = Sandbox::new();
        let script = format!("'{BINARY}' predict absent; echo ended $?; read line");
        for (parent, waits) in [("explorer.exe", true), ("shell", false)] {
            std::os::unix::fs::symlink("/bin/sh", sandbox.path(parent)).unwrap();
            let mut terminal =
                Terminal::run_program(&sandbox, &sandbox.path(parent), &["-c", &script], (80, 24));
            if waits {
                terminal.wait_for("press Enter to close");
                assert!(terminal.text().contains("absent") && !terminal.text().contains("ended"));
                terminal.press("\r");
            }
            terminal.wait_for("ended 2");
        }
    }
}
