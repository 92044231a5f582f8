//! Closed pipes, full disks, signals, tiny terminals, second copies and awkward paths.

use std::ffi::OsString;
use std::fs::{File, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output, Stdio};

use mindreader::gen2::data::Version;

use super::checks::assert_plain_lines;
use super::files::blank_crystal;
use crate::support::cartridge::{Advance, assemble};
use crate::support::states::whitney;
use crate::support::terminal::Terminal;
use crate::support::{BINARY, Sandbox, eventually, project_file};

const PLAY: &str = "play game.gbc --game crystal";

/// Each way of printing, but for `watch`, which shares that of `demo` and `play`.
const PRINTERS: [&str; 17] = [
    "--help",
    "completions bash",
    "demo",
    "demo --json",
    "doctor --bizhawk .",
    "play game.gbc --game crystal --frames 60 --no-record",
    "predict wram",
    "predict wram --scenario",
    "predict wram --vary hp --csv",
    "replay run.mrec",
    "report run.mrec",
    "report run.mrec --csv",
    "report run.mrec --html",
    "script",
    "trainers",
    "verify run.mrec",
    "verify run.mrec --json",
];

fn furnished() -> Sandbox {
    let (sandbox, wram) = (Sandbox::new(), whitney(&[]));
    sandbox.write("game.gbc", assemble(Version::Crystal, &[&wram], Advance::OnA));
    sandbox.write("wram", wram.0);
    std::fs::copy(project_file("tests/data/version-1.mrec"), sandbox.path("run.mrec")).unwrap();
    sandbox
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn status_and_errors(output: Output) -> (Option<i32>, String) {
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let sandbox = furnished();
    for line in PRINTERS {
        let mut command = sandbox.command(line.split(' '));
        let (status, errors) = status_and_errors(command.stdout(closed_pipe()).output().unwrap());
        // Success would be a verdict.
        let expected = Some(if line.starts_with("verify") { 2 } else { 0 });
        assert!(status == expected && !errors.contains("pipe"), "{line}: {status:?} {errors}");
        let both = command.stdout(closed_pipe()).stderr(closed_pipe());
        assert_eq!(both.status().unwrap().code(), expected, "{line}");
    }
}

#[test]
fn output_to_a_full_disk_is_an_error() {
    let sandbox = furnished();
    for line in PRINTERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = sandbox.command(line.split(' ')).stdout(full).output().unwrap();
        let (status, errors) = status_and_errors(output);
        assert!(status == Some(2) && errors.contains("No space left"), "{line}: {errors}");
    }
}

fn names_in(sandbox: &Sandbox, folder: &str) -> Vec<OsString> {
    sandbox.path(folder).read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

/// A limit on the size of files stands in for a full disk: they can be made, but not written.
fn on_a_full_disk(sandbox: &Sandbox, line: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f 0; exec '{BINARY}' {line}")]);
    shell.envs(sandbox.command([]).get_envs().filter_map(|(name, it)| Some((name, it?))));
    status_and_errors(shell.current_dir(sandbox.path("")).output().unwrap())
}

#[test]
fn a_file_that_cannot_be_written_is_named_and_not_left_half_made() {
    let sandbox = furnished();
    sandbox.write("game.sav", [7; 0x8000]);
    sandbox.write("game.sav.lock", "");
    sandbox.write("blank.gbc", blank_crystal());
    std::fs::create_dir_all(sandbox.path("data/mindreader/recordings")).unwrap();
    let before = names_in(&sandbox, "");
    for (line, cause) in [
        ("script link.lua".to_owned(), "can't write \"link.lua\""),
        ("man .".to_owned(), "can't write \"./mindreader-"),
        ("tables blank.gbc . --assume-retail-ai".to_owned(), ".csv\": File too large"),
        (format!("{PLAY} --frames 60 --no-record"), "can't write the save"),
        (format!("{PLAY} --frames 60 --record new.mrec"), "File too large"),
        (format!("{PLAY} --frames 60"), "Recording has stopped"),
    ] {
        let (status, errors) = on_a_full_disk(&sandbox, &line);
        assert!(status == Some(2) && errors.contains(cause), "{line}: {errors}");
        assert_eq!(names_in(&sandbox, ""), before, "{line}");
    }
    assert!(sandbox.read("game.sav") == [7; 0x8000]);
    assert!(names_in(&sandbox, "data/mindreader/recordings").is_empty());
}

#[test]
fn a_save_that_keeps_failing_is_reported_as_that_begins_and_at_the_end() {
    let (_, errors) = on_a_full_disk(&furnished(), &format!("{PLAY} --frames 200 --no-record"));
    assert_eq!(errors.matches("can't write the save").count(), 2, "{errors}");
}

#[test]
fn writing_a_file_leaves_its_neighbours_and_its_permissions_alone() {
    let sandbox = Sandbox::new();
    let permissions = |name| sandbox.path(name).metadata().unwrap().permissions();
    sandbox.write("link.lua.tmp", "precious");
    assert_eq!(sandbox.run(["script", "link.lua"]).status, 0);
    assert_eq!(sandbox.read("link.lua.tmp"), b"precious");
    assert_eq!(permissions("link.lua"), permissions("link.lua.tmp"));

    std::fs::set_permissions(sandbox.path("link.lua"), Permissions::from_mode(0o640)).unwrap();
    assert_eq!(sandbox.run(["script", "link.lua"]).status, 0);
    assert_eq!(permissions("link.lua").mode() & 0o777, 0o640);
}

#[test]
fn two_copies_share_a_data_folder_but_never_a_save() {
    let sandbox = furnished();
    let play = |more: &str| sandbox.command(format!("{PLAY} {more}").split(' '));
    let first = Terminal::run(&sandbox, &Vec::from_iter(PLAY.split(' ')), (160, 50));
    first.wait_for("Leader Whitney");
    let (status, errors) = status_and_errors(play("--frames 60").output().unwrap());
    assert!(status == Some(2) && errors.contains("another `mindreader play`"), "{errors}");
    assert!(play("--frames 60 --save other.sav").output().unwrap().status.success());

    first.signal("TERM");
    first.assert_exits_and_restores();
    assert_eq!(sandbox.read("game.sav").len(), sandbox.read("other.sav").len());
    assert_eq!(names_in(&sandbox, "data/mindreader/recordings").len(), 2);
    assert_eq!(sandbox.run(["report"]).status, 0);
}

#[test]
fn each_page_survives_a_tiny_terminal_and_sigterm_restores_it() {
    let (sandbox, silent) = (furnished(), TcpListener::bind("127.0.0.1:0").unwrap());
    let watch = format!("watch --mgba {}", silent.local_addr().unwrap().port());
    let play = format!("{PLAY} --graphics blocks");
    for line in ["demo", "replay run.mrec", &watch, &play] {
        for size in [(10, 3), (2, 2)] {
            let args: Vec<_> = line.split(' ').collect();
            let mut terminal = Terminal::run(&sandbox, &args, size);
            eventually(
                || terminal.text().contains("To"),
                || format!("{line}: {}", terminal.text()),
            );
            if size == (10, 3) {
                terminal.signal("TERM");
            } else {
                terminal.press("d?d?\x1b[6~\x1b[5~q");
            }
            terminal.assert_exits_and_restores();
        }
    }
}

#[test]
fn paths_may_have_spaces_and_accents() {
    let sandbox = furnished();
    std::fs::create_dir(sandbox.path("Mes Pokémon")).unwrap();
    let [rom, dump, recording, script, pages] =
        ["cristal é.gbc", "état 1", "partie à 日本.mrec", "lien ü.lua", "les pages"]
            .map(|name| format!("Mes Pokémon/{name}"));
    sandbox.write(&rom, sandbox.read("game.gbc"));
    sandbox.write(&dump, sandbox.read("wram"));
    for args in [
        &["play", &rom, "--game", "crystal", "--frames", "60", "--record", &recording][..],
        &["report", "Mes Pokémon"],
        &["replay", &recording],
        &["predict", &dump],
        &["script", &script],
        &["man", &pages],
    ] {
        let run = sandbox.run(args.iter().copied());
        assert_eq!(run.status, 0, "{args:?}: {}", run.err);
    }
    assert!(sandbox.path("Mes Pokémon/cristal é.sav").exists());
}

/// A shell's `*` hands over whatever names a folder has.
#[test]
fn no_argument_can_steer_the_terminal() {
    let (sandbox, name) = (furnished(), "a\x1b]0;b\x07\u{9b}2J\rc");
    for line in [
        "doctor --bizhawk NAME --core ./NAME NAME",
        "play NAME",
        "play game.gbc --core ./NAME",
        "predict wram --NAME",
        "predict wram --plan NAME",
        "predict wram --symbols NAME",
        "predict wram --trainer NAME",
        "predict wram --vary NAME",
        "replay run.mrec NAME",
        "report NAME",
        "tables NAME NAME",
        "trainers NAME",
        "verify NAME",
    ] {
        let run = sandbox.run(line.replace("NAME", name).split(' '));
        assert_plain_lines((run.out + &run.err).as_bytes());
    }
}
