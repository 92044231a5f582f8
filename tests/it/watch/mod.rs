//! `mindreader watch`, against a stand-in for each emulator.

#[cfg(target_os = "linux")]
mod gse;
mod retroarch;
#[cfg(target_os = "linux")]
mod script;

use mindreader::source::Wram;
use serde_json::{Value, json};

use crate::support::{Running, Sandbox, eventually};

const OVERWORLD: Wram = Wram([0; Wram::SIZE]);

/// `watch --json`, printing to files.
struct Watch {
    _process: Running,
    sandbox: Sandbox,
}

impl Watch {
    fn start(args: &[&str]) -> Self {
        let sandbox = Sandbox::new();
        let file = |name| std::fs::File::create(sandbox.path(name)).unwrap();
        let mut command = sandbox.command(["watch", "--json"].iter().chain(args).copied());
        Self {
            _process: Running(command.stdout(file("out")).stderr(file("err")).spawn().unwrap()),
            sandbox,
        }
    }

    fn printed(&self, stream: &str) -> String {
        String::from_utf8_lossy(&self.sandbox.read(stream)).into_owned()
    }

    fn events(&self) -> Vec<Value> {
        let out = self.printed("out");
        let whole_lines = out.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole_lines.map(|line| without_frame(serde_json::from_str(line).unwrap())).collect()
    }

    /// Keeps doing `meanwhile` until `text` has been printed so many times.
    fn wait_for(&self, text: &str, times: usize, mut meanwhile: impl FnMut()) {
        let both = || self.printed("err") + &self.printed("out");
        let done = || {
            meanwhile();
            both().matches(text).count() >= times
        };
        eventually(done, || format!("no {text:?} in {}", both()));
    }
}

/// The events of the demo's fight, with this `basis`.
fn demo_events(basis: &str) -> Vec<Value> {
    with_basis(Sandbox::new().run(["demo", "--json"]).json_lines(), basis)
}

/// The same for the fight on FireRed's tape.
fn gen3_events(basis: &str) -> Vec<Value> {
    with_basis(
        crate::gen3::live::record("firered", |_| ()).run(["replay", "--json"]).json_lines(),
        basis,
    )
}

fn with_basis(mut events: Vec<Value>, basis: &str) -> Vec<Value> {
    events
        .iter_mut()
        .filter_map(|event| event.get_mut("basis"))
        .for_each(|own| *own = json!(basis));
    events.into_iter().map(without_frame).collect()
}

/// Each source counts frames from its own start, if at all.
fn without_frame(mut event: Value) -> Value {
    event.as_object_mut().unwrap().remove("frame");
    event
}

#[test]
fn a_game_that_is_only_typed_is_refused_at_once() {
    let run = Sandbox::new().run(["watch", "--bizhawk", ".", "--game", "platinum"]);
    assert!(run.status == 2 && run.err.contains("type a scenario"), "{}", run.err);
}
