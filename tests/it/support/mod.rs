//! What the tests share.

pub mod advance;
pub mod cartridge;
pub mod corpus;
pub mod follower;
pub mod memory;
pub mod packing;
pub mod states;
#[cfg(unix)]
pub mod terminal;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mindreader");

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Waits for something that another process does. The deadline is only there to end a failure.
pub fn eventually(mut done: impl FnMut() -> bool, complaint: impl Fn() -> String) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !done() {
        assert!(Instant::now() < deadline, "{}", complaint());
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A folder to run the binary in, which is also its home.
pub struct Sandbox(tempfile::TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn command<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.path("")).env("XDG_DATA_HOME", self.path("data"));
        command.env("HOME", self.path("")).env("XDG_CONFIG_HOME", self.path("config"));
        command
    }

    pub fn run<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Finished {
        let output = self.command(args).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { status: output.status.code().unwrap(), out, err }
    }
}

impl Finished {
    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs a page's first TOML block, and compares the output with its first block of text.
pub fn check_example(manual: &str) {
    let block = |tag| manual.split(tag).nth(1).unwrap().split("```").next().unwrap().trim_start();
    let sandbox = Sandbox::new();
    sandbox.write("example.toml", block("```toml"));
    let run = sandbox.run(["predict", "example.toml"]);
    assert_eq!((run.status, run.out.trim_end()), (0, block("```text").trim_end()), "{}", run.err);
}
