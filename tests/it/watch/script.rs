//! The real Lua script, under a real interpreter and stand-ins for mGBA's and BizHawk's APIs.

use std::io::Write;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use mindreader::source::tape::Tape;
use mindreader::source::{AdvanceRam, Wram};

use super::{OVERWORLD, Running, Watch, demo_events, gen3_events};
use crate::support::states::whitney;
use crate::support::{Sandbox, advance, project_file};

const HOSTS: [&str; 3] = ["mgba-8k", "mgba-32k", "bizhawk"];
const FOLLOWING: &str = "assuming retail Crystal";
const DECISION: &str = "\"decision\"";

struct Emulator {
    lua: Running,
    frame: u32,
}

impl Emulator {
    /// Shows RAM for two frames, as BizHawk's script looks at every other one.
    fn show(&mut self, wram: &Wram) {
        self.show_bytes(&wram.0);
    }

    fn show_bytes(&mut self, ram: &[u8]) {
        for _ in 0..2 {
            self.frame += 1;
            let frame = [&self.frame.to_be_bytes()[..], ram].concat();
            self.lua.0.stdin.as_mut().unwrap().write_all(&frame).unwrap();
        }
    }
}

/// The script, in a folder and on a port of its own.
struct Script {
    sandbox: Sandbox,
    port: String,
}

impl Script {
    fn new() -> Self {
        let port =
            TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
        let sandbox = Sandbox::new();
        assert_eq!(sandbox.run(["script", "link.lua", "--port", &port]).status, 0);
        sandbox.write("rom", vec![0; 0x8000]);
        Self { sandbox, port }
    }

    fn run_in(&self, host: &str) -> Emulator {
        let mut lua = Command::new("lua5.4");
        lua.arg(project_file("tests/it/watch/emulator_stand_in.lua"))
            .args(["link.lua", "rom"])
            .args(host.split(' '));
        lua.current_dir(self.sandbox.path("")).stdin(Stdio::piped());
        Emulator { lua: Running(lua.spawn().expect("lua5.4 is installed")), frame: 0 }
    }

    /// Looks for both emulators.
    fn watch(&self, more: &[&str]) -> Watch {
        let folder = self.sandbox.path("");
        Watch::start(
            &[&["--mgba", &self.port, "--bizhawk", folder.to_str().unwrap()], more].concat(),
        )
    }
}

#[test]
fn a_fight_at_unthrottled_speed_misses_no_turn() {
    let demo = demo_events("assumed");
    for host in HOSTS {
        let script = Script::new();
        let (watch, mut emulator) = (script.watch(&["--game", "crystal"]), script.run_in(host));
        watch.wait_for(FOLLOWING, 1, || emulator.show(&OVERWORLD));
        Tape::demo().frames().step_by(2).for_each(|wram| emulator.show(&wram));
        watch.wait_for("\"event\"", demo.len(), || emulator.show(&OVERWORLD));
        assert_eq!(watch.events(), demo, "{host}");
    }
}

#[test]
fn a_gen_3_fight_is_followed_on_an_advance() {
    let (expected, outside) = (gen3_events("assumed"), advance::dump(&AdvanceRam::blank()));
    for host in ["mgba-32k advance", "bizhawk advance"] {
        let script = Script::new();
        script
            .sandbox
            .write("rom", advance::cartridge(b"MINDREADER\0\0TEST", &AdvanceRam::blank()));
        let (watch, mut emulator) = (script.watch(&["--game", "firered"]), script.run_in(host));
        watch.wait_for("assuming retail FireRed", 1, || emulator.show_bytes(&outside));
        advance::tape("firered").1.iter().for_each(|ram| emulator.show_bytes(&advance::dump(ram)));
        watch.wait_for("\"event\"", expected.len(), || emulator.show_bytes(&outside));
        assert_eq!(watch.events(), expected, "{host}");
    }
}

#[test]
fn either_side_may_start_first_or_restart_and_the_emulator_may_change() {
    let (script, menu) = (Script::new(), whitney(&[]));
    for (first, second) in [("mgba-32k", "bizhawk"), ("bizhawk", "mgba-32k")] {
        let mut emulator = script.run_in(first);
        (0..50).for_each(|_| emulator.show(&menu));
        script.watch(&["--game", "crystal"]).wait_for(DECISION, 1, || emulator.show(&menu));
        (0..50).for_each(|_| emulator.show(&menu));
        let watch = script.watch(&["--game", "crystal"]);
        watch.wait_for(DECISION, 1, || emulator.show(&menu));

        drop(emulator.lua.0.stdin.take());
        watch.wait_for("is lost", 1, || ());
        let mut emulator = script.run_in(second);
        watch.wait_for(DECISION, 2, || emulator.show(&menu));
        assert_eq!(watch.events().len(), 2);
        drop(emulator.lua.0.stdin.take());
        watch.wait_for("is lost", 2, || ());
    }
}

#[test]
fn a_script_that_bizhawk_restarts_at_once_is_followed() {
    let script = Script::new();
    let (watch, mut emulator) =
        (script.watch(&["--game", "crystal"]), script.run_in("bizhawk restart"));
    watch.wait_for(DECISION, 1, || emulator.show(&whitney(&[])));
}

#[test]
fn what_a_dead_bizhawk_left_is_not_shown() {
    let script = Script::new();
    let mut dead = script.run_in("bizhawk");
    (0..200).for_each(|_| dead.show(&whitney(&[])));
    drop(dead);
    let (watch, mut alive) = (script.watch(&["--game", "crystal"]), script.run_in("mgba-8k"));
    watch.wait_for(FOLLOWING, 1, || alive.show(&OVERWORLD));
    assert!(watch.events().is_empty() && !watch.printed("err").contains("BizHawk is there"));
}

#[test]
fn a_state_loaded_at_the_menu_is_noticed_and_invents_no_outcome() {
    for host in HOSTS {
        let script = Script::new();
        let (watch, mut emulator) = (script.watch(&["--game", "crystal"]), script.run_in(host));
        watch.wait_for(DECISION, 1, || emulator.show(&whitney(&[])));
        emulator.frame += 5000;
        watch.wait_for("already rolled", 1, || {
            emulator.show(&whitney(&[("wEnemyTurnsTaken", &[3])]))
        });
        let reloads: Vec<_> =
            watch.events().iter().map(|event| event["reloaded"].clone()).collect();
        assert_eq!(reloads, [false, true]);
    }
}

#[test]
fn an_unknown_rom_gets_no_odds() {
    let script = Script::new();
    let (watch, mut emulator) = (script.watch(&[]), script.run_in("mgba-8k"));
    watch.wait_for("this ROM is not a Gold", 1, || emulator.show(&whitney(&[])));
    drop(emulator);
    watch.wait_for("is lost", 1, || ());
    assert!(watch.events().is_empty());
}

#[test]
fn another_program_on_the_port_is_reported() {
    let script = Script::new();
    let stranger = TcpListener::bind(format!("127.0.0.1:{}", script.port)).unwrap();
    let watch = script.watch(&[]);
    stranger.accept().unwrap().0.write_all(b"SSH-2.0-something\r\n").unwrap();
    watch.wait_for("not this version's script", 1, || ());
}

#[test]
fn a_file_from_another_versions_script_is_reported() {
    let sandbox = Sandbox::new();
    let mut file = std::fs::File::create(sandbox.path("bizhawk-1-1.frames")).unwrap();
    let watch = Watch::start(&["--bizhawk", sandbox.path("").to_str().unwrap()]);
    watch.wait_for("not from this version's script", 1, || file.write_all(b"MRD9F").unwrap());
}

#[test]
fn the_script_never_overwrites_another_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game.gbc", "precious");
    assert_eq!(sandbox.run(["script", "game.gbc"]).status, 2);
    assert_eq!(sandbox.read("game.gbc"), b"precious");
}
