//! The live commands: `demo`, `watch` and `play`.

mod interactive;
mod keys;
mod picture;
mod printed;
mod terminal;

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use tokio::sync::watch;

use self::interactive::Driver;
use self::picture::Picture;
use super::args::{Demo, Play, Watch};
use super::say;
use crate::files;
use crate::output::panel::Mode;
use crate::session::Session;
use crate::source::embedded::{self, Emulator, Setup};
use crate::source::tape::Tape;
use crate::source::{self, Pace, desktop};

pub fn demo(args: &Demo) -> Result<()> {
    let (sender, events) = source::channel();
    let session = Session::new(None);
    until_interrupted(async {
        if wants_panel(args.json) {
            let (pace, follower) = watch::channel(Pace::Normal);
            // Holding a sender keeps the panel open after the tape ends.
            tokio::spawn(Tape::demo().play(sender.clone(), Some(follower)));
            interactive::run(session, events, Mode::Demo, Driver::Tape(pace), None).await
        } else {
            tokio::spawn(Tape::demo().play(sender, None));
            printed::run(session, events, args.json).await
        }
    })
}

pub fn watch(args: &Watch) -> Result<()> {
    let (sender, events) = source::channel();
    let session = Session::new(args.live.game);
    let script = leave_script(args.link.port);
    until_interrupted(async {
        tokio::spawn(desktop::follow(args.link.port, sender));
        if wants_panel(args.live.json) {
            return interactive::run(session, events, Mode::Watch { script }, Driver::None, None)
                .await;
        }
        match script {
            Some(script) => {
                say(format_args!("Looking for mGBA. In Tools > Scripting, load {script:?}."))
            }
            None => {
                say("Looking for mGBA. `mindreader script` hands out the script that it needs.")
            }
        }
        printed::run(session, events, args.live.json).await
    })
}

pub fn play(args: Play) -> Result<()> {
    let setup = Setup {
        core: args.core.map_or_else(embedded::find_core, Ok)?,
        save: args.save.unwrap_or_else(|| args.rom.with_extension("sav")),
        rom: args.rom,
        frames: args.frames,
    };
    let (sender, events) = source::channel();
    let session = Session::new(args.live.game);
    let (picture, viewer) =
        wants_panel(args.live.json).then(|| Picture::new(args.graphics)).unzip();
    let emulator = Emulator::start(setup, sender, viewer)?;
    let shown = until_interrupted(async {
        if picture.is_none() {
            return printed::run(session, events, args.live.json).await;
        }
        let (mode, driver) = (Mode::Play { slot: 1 }, Driver::Emulator(&emulator));
        interactive::run(session, events, mode, driver, picture).await
    });
    emulator.stop().and(shown)
}

fn wants_panel(json: bool) -> bool {
    !json && io::stdout().is_terminal() && io::stdin().is_terminal()
}

/// Puts the Lua script in the user's data folder, so that there is a file to point them to.
fn leave_script(port: u16) -> Option<PathBuf> {
    let folder = dirs::data_dir()?.join("mindreader");
    let name =
        if port == desktop::DEFAULT_PORT { "mgba.lua".into() } else { format!("mgba-{port}.lua") };
    let (path, script) = (folder.join(name), desktop::script(port));
    if !fs::read_to_string(&path).is_ok_and(|old| old == script) {
        fs::create_dir_all(&folder).and_then(|()| files::replace(&path, script.as_bytes())).ok()?;
    }
    Some(path)
}

/// Runs `work` to its end, or drops it on a signal, which restores the terminal.
fn until_interrupted(work: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        tokio::select! {
            // The handlers must be in place before the terminal is taken over.
            biased;
            signalled = interruption() => Ok(signalled?),
            done = work => done,
        }
    })
}

#[cfg(unix)]
async fn interruption() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind as Kind, signal};
    let kinds = [Kind::interrupt(), Kind::terminate(), Kind::hangup(), Kind::quit()];
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    let any = |context: &mut std::task::Context| {
        let mut polls = signals.iter_mut().map(|signal| signal.poll_recv(context));
        polls.find(std::task::Poll::is_ready).unwrap_or(std::task::Poll::Pending)
    };
    std::future::poll_fn(any).await;
    Ok(())
}

#[cfg(windows)]
async fn interruption() -> io::Result<()> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = close.recv() => Ok(()),
    }
}
