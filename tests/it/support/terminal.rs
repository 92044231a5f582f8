//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{BINARY, Sandbox, eventually};

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    line_settings: String,
}

impl Terminal {
    pub fn run(sandbox: &Sandbox, args: &[&str], (cols, rows): (u16, u16)) -> Self {
        Self::run_program(sandbox, BINARY.as_ref(), args, (cols, rows))
    }

    pub fn run_program(
        sandbox: &Sandbox,
        program: &Path,
        args: &[&str],
        (cols, rows): (u16, u16),
    ) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let line_settings = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(sandbox.path(""));
        command.env_clear();
        command.env("XDG_DATA_HOME", sandbox.path("data"));
        command.env("XDG_CONFIG_HOME", sandbox.path("config"));
        command.env("TERM", "xterm-256color");
        std::env::var_os("MINDREADER_CORE").inspect(|core| command.env("MINDREADER_CORE", core));
        let child = pty.slave.spawn_command(command).unwrap();

        let screen = Arc::new(Mutex::new(vt100::Parser::new(
            rows.try_into().unwrap(),
            cols.try_into().unwrap(),
            0,
        )));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), screen.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, master: pty.master, keyboard, screen, line_settings }
    }

    pub fn text(&self) -> String {
        self.screen.lock().unwrap().screen().contents()
    }

    pub fn wait_for(&self, text: &str) {
        eventually(|| self.text().contains(text), || format!("no {text:?} in\n{}", self.text()));
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for a clean exit that leaves the terminal as it was found.
    pub fn assert_exits_and_restores(mut self) {
        eventually(|| self.child.try_wait().unwrap().is_some(), || "it didn't exit".into());
        assert!(self.child.wait().unwrap().success());
        let restored = || {
            let parser = self.screen.lock().unwrap();
            !parser.screen().alternate_screen() && !parser.screen().hide_cursor()
        };
        eventually(restored, || "the screen was not restored".into());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.line_settings);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
