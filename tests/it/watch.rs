//! `mindreader watch`, fed by its real Lua script under a stand-in for mGBA's API.

use std::io::Write;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use mindreader::source::Wram;
use mindreader::source::tape::Tape;
use serde_json::Value;

use crate::support::states::whitney;
use crate::support::{Sandbox, eventually, project_file};

const CRYSTAL: u32 = 0xee6f_5188;
const OVERWORLD: Wram = Wram([0; Wram::SIZE]);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Emulator {
    lua: Running,
    rom: u32,
    frame: u32,
}

impl Emulator {
    fn show(&mut self, wram: &Wram) {
        self.frame += 1;
        let packet = [&self.rom.to_be_bytes()[..], &self.frame.to_be_bytes(), &wram.0].concat();
        self.lua.0.stdin.as_mut().unwrap().write_all(&packet).unwrap();
    }
}

/// One port, and the files that `watch` prints to.
struct Link {
    sandbox: Sandbox,
    port: String,
}

impl Link {
    fn new() -> Self {
        let port =
            TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
        let sandbox = Sandbox::new();
        assert_eq!(sandbox.run(["script", "link.lua", "--port", &port]).status, 0);
        Self { sandbox, port }
    }

    fn emulator(&self, rom: u32, wram_size: u32) -> Emulator {
        let mut lua = Command::new("lua5.4");
        lua.arg(project_file("tests/it/mgba_stand_in.lua")).arg(self.sandbox.path("link.lua"));
        let lua = lua
            .arg(wram_size.to_string())
            .stdin(Stdio::piped())
            .spawn()
            .expect("lua5.4 is installed");
        Emulator { lua: Running(lua), rom, frame: 0 }
    }

    fn watch(&self) -> Running {
        let file = |name| std::fs::File::create(self.sandbox.path(name)).unwrap();
        let mut command = self.sandbox.command(["watch", "--json", "--port", &self.port]);
        Running(command.stdout(file("out")).stderr(file("err")).spawn().unwrap())
    }

    fn printed(&self, stream: &str) -> String {
        String::from_utf8_lossy(&self.sandbox.read(stream)).into_owned()
    }

    fn events(&self) -> Vec<Value> {
        self.printed("out").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Keeps showing one frame until `text` has been printed so many times.
    fn show_until(
        &self,
        emulator: &mut Emulator,
        wram: &Wram,
        stream: &str,
        text: &str,
        times: usize,
    ) {
        let done = || {
            emulator.show(wram);
            self.printed(stream).matches(text).count() >= times
        };
        eventually(done, || {
            format!("no {text:?} in {}{}", self.printed("err"), self.printed("out"))
        });
    }
}

#[test]
fn a_fight_through_the_script_is_the_same_as_the_demo_in_both_wram_layouts() {
    let demo = Sandbox::new().run(["demo", "--json"]).json_lines();
    for wram_size in [0x2000, 0x8000] {
        let link = Link::new();
        let (_watch, mut emulator) = (link.watch(), link.emulator(CRYSTAL, wram_size));
        link.show_until(&mut emulator, &OVERWORLD, "err", "Following Crystal", 1);
        // Once each is enough, and stays within what the script will hold for a slow reader.
        let mut frames: Vec<_> = Tape::demo().frames().collect();
        frames.dedup();
        frames.iter().for_each(|wram| emulator.show(wram));
        link.show_until(&mut emulator, &OVERWORLD, "out", "\n", demo.len());
        assert_eq!(link.events(), demo);
    }
}

#[test]
fn either_side_may_start_first_or_restart() {
    let (link, menu) = (Link::new(), whitney(&[]));
    let mut emulator = link.emulator(CRYSTAL, 0x8000);
    (0..50).for_each(|_| emulator.show(&menu));

    let watch = link.watch();
    link.show_until(&mut emulator, &menu, "out", "\n", 1);
    drop(watch);
    (0..50).for_each(|_| emulator.show(&menu));
    let _watch = link.watch();
    link.show_until(&mut emulator, &menu, "out", "\n", 1);

    drop(emulator);
    eventually(|| link.printed("err").contains("link to mGBA is lost"), || link.printed("err"));
    link.show_until(&mut link.emulator(CRYSTAL, 0x8000), &menu, "out", "\n", 2);
    assert!(link.events().iter().all(|event| event["event"] == "decision"));
}

#[test]
fn a_state_load_starts_afresh_and_invents_no_outcome() {
    let link = Link::new();
    let (_watch, mut emulator) = (link.watch(), link.emulator(CRYSTAL, 0x8000));
    link.show_until(&mut emulator, &whitney(&[]), "out", "\n", 1);
    emulator.frame += 5000;
    link.show_until(&mut emulator, &whitney(&[("wEnemyTurnsTaken", &[3])]), "out", "\n", 2);
    let kinds: Vec<_> = link.events().iter().map(|event| event["event"].clone()).collect();
    assert_eq!(kinds, ["decision", "decision"]);
}

#[test]
fn an_unknown_rom_gets_no_odds() {
    let link = Link::new();
    let (_watch, mut emulator) = (link.watch(), link.emulator(0x1234_5678, 0x8000));
    link.show_until(&mut emulator, &whitney(&[]), "err", "(CRC-32 12345678) is not", 1);
    emulator.rom = CRYSTAL;
    link.show_until(&mut emulator, &OVERWORLD, "err", "Following Crystal", 1);
    assert_eq!(link.printed("out"), "");
}

#[test]
fn another_program_on_the_port_is_reported() {
    let link = Link::new();
    let stranger = TcpListener::bind(format!("127.0.0.1:{}", link.port)).unwrap();
    let _watch = link.watch();
    stranger.accept().unwrap().0.write_all(b"SSH-2.0-something\r\n").unwrap();
    eventually(
        || link.printed("err").contains("not this version's script"),
        || link.printed("err"),
    );
}

#[test]
fn the_script_never_overwrites_another_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game.gbc", "precious");
    assert_eq!(sandbox.run(["script", "game.gbc"]).status, 2);
    assert_eq!(sandbox.read("game.gbc"), b"precious");
}
