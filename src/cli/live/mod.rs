//! The live commands: `demo`, `watch` and `play`, and `replay`, which shares their panel.

mod adviser;
mod export;
mod interactive;
mod keys;
mod picture;
mod printed;
mod recorder;
pub mod replay;
mod terminal;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tokio::sync::watch;

use self::interactive::Driver;
use self::picture::Picture;
use self::recorder::Recorded;
use super::args::{Demo, Play, Watch};
use super::{inputs, say, script};
use crate::gen2::identify::Hints;
use crate::gen2::sample::Machinery;
use crate::output::panel::{Keymap, Mode, PanelState};
use crate::session::Session;
use crate::source::embedded::{self, Emulator, Setup};
use crate::source::tape::Tape;
use crate::source::{self, Console, Pace, external};

pub fn demo(args: &Demo, keys: Keymap) -> Result<()> {
    let (sender, events) = source::channel();
    let live = &mut Recorded::unrecorded(Session::new(Hints::default()));
    until_interrupted(async {
        if wants_panel(args.json) {
            let (pace, follower) = watch::channel(Pace::Normal);
            // Holding a sender keeps the panel open after the tape ends.
            tokio::spawn(Tape::demo().play(sender.clone(), Some(follower)));
            interactive::run(
                live,
                events,
                PanelState::new(Mode::Demo, keys),
                Driver::Tape(pace),
                None,
            )
            .await
        } else {
            tokio::spawn(Tape::demo().play(sender, None));
            printed::run(live, events, args.json).await
        }
    })
}

pub fn watch(args: &Watch, keys: Keymap) -> Result<()> {
    let (sender, events) = source::channel();
    let machinery = Machinery { core: args.core.clone(), program: None };
    let session = Session::new(args.hack.hints(args.rom.as_deref())?).measuring_on(machinery);
    let links = args.links.resolve()?;
    let script = script::leave_for(&links);
    let live = &mut Recorded::new(session, &args.recording)?;
    let shown = until_interrupted(async {
        tokio::spawn(external::follow_any(links, sender));
        if wants_panel(args.json) {
            let mut state = PanelState::new(Mode::Watch { script }, keys);
            state.pinned = args.reveal;
            return interactive::run(live, events, state, Driver::None, None).await;
        }
        let hint = script.map(|script| format!(" The script for mGBA and BizHawk is {script:?}."));
        say(format_args!("Looking for an emulator.{}", hint.unwrap_or_default()));
        printed::run(live, events, args.json).await
    });
    mention_recording(live);
    shown
}

pub fn play(args: Play, keys: Keymap) -> Result<()> {
    let (hints, cartridge) = (args.hack.hints(None)?, inputs::cartridge(&args.rom)?);
    let setup = Setup {
        core: args.core.map_or_else(embedded::find_core, Ok)?,
        save: args.save.unwrap_or_else(|| args.rom.with_extension("sav")),
        scratch: (cartridge.console == Console::GameBoy)
            .then(|| hints.likely_map(&cartridge))
            .flatten()
            .map(|map| map.cartridge_scratch.clone())
            .unwrap_or_default(),
        cartridge,
        frames: args.frames,
    };
    let machinery = Machinery { core: Some(setup.core.clone()), program: None };
    let session = Session::new(hints).measuring_on(machinery);
    let ((sender, events), screen) = (source::channel(), setup.cartridge.console.screen());
    let (picture, viewer) =
        wants_panel(args.json).then(|| Picture::new(args.graphics, screen)).unzip();
    let emulator = Emulator::start(setup, sender, viewer)
        .with_context(|| format!("can't play {:?}", args.rom))?;
    // Only now, so that a game that won't start leaves no empty recording.
    let shown = Recorded::new(session, &args.recording).and_then(|mut live| {
        let live = &mut live;
        let shown = until_interrupted(async {
            if picture.is_none() {
                return printed::run(live, events, args.json).await;
            }
            let (state, driver) =
                (PanelState::new(Mode::Play { slot: 1 }, keys), Driver::Emulator(&emulator));
            interactive::run(live, events, state, driver, picture).await
        });
        mention_recording(live);
        shown
    });
    emulator.stop().and(shown)
}

fn mention_recording(live: &Recorded) {
    if let Some(path) = live.path() {
        say(format_args!("Recorded to {path:?}."));
    }
}

fn wants_panel(json: bool) -> bool {
    !json && io::stdout().is_terminal() && io::stdin().is_terminal()
}

/// Runs `work` to its end, or drops it on a signal, which restores the terminal.
fn until_interrupted(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        tokio::select! {
            // The handlers must be in place before the terminal is taken over.
            biased;
            signalled = interruption() => Ok(signalled?),
            done = work => done,
        }
    });
    // A write to a pipe that no one reads would otherwise be waited for.
    runtime.shutdown_background();
    result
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
