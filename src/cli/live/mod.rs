//! The live commands: `demo`, `watch` and `play`, and `replay`, which shares their panel.

mod adviser;
mod export;
mod interactive;
mod keys;
mod picture;
mod printed;
mod recorder;
pub mod replay;
mod retry;
mod signals;
mod terminal;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tokio::sync::watch;

use self::interactive::Driver;
use self::picture::Picture;
use self::printed::Form;
use self::recorder::Recorded;
use self::signals::until_interrupted;
use super::args::{Demo, Play, Recording, Watch};
use super::{inputs, say, script};
use crate::game::{Family, Game};
use crate::gen2::sample::Machinery;
use crate::hints::Hints;
use crate::output::panel::{Keymap, Mode, PanelState};
use crate::session::Session;
use crate::source::embedded::{self, Emulator, Setup};
use crate::source::tape::Tape;
use crate::source::{self, Console, Pace, external};

pub fn demo(args: &Demo, keys: Keymap) -> Result<()> {
    let ((sender, events), form) = (source::channel(), Form::of(args.json));
    let live = &mut Recorded::unrecorded(Session::new(Hints::default()));
    until_interrupted(async {
        if !wants_panel(form) {
            tokio::spawn(Tape::demo().play(sender, None));
            return printed::run(live, events, form).await;
        }
        let (pace, follower) = watch::channel(Pace::Normal);
        // Holding a sender keeps the panel open after the tape ends.
        tokio::spawn(Tape::demo().play(sender.clone(), Some(follower)));
        let state = PanelState::new(Mode::Demo, keys);
        interactive::run(live, events, state, Driver::Tape(pace), None).await
    })
}

pub fn watch(args: &Watch, keys: Keymap) -> Result<()> {
    let is_live = |game: &Game| matches!(game.family(), Family::Gen2(_) | Family::Gen3);
    if let Some(game) = args.hack.game.filter(|game| !is_live(game)) {
        anyhow::bail!("{game} can't be read from an emulator: type a scenario for `predict`");
    }
    let ((sender, events), form) = (source::channel(), Form::of(args.json));
    let machinery = Machinery { core: args.core.clone(), program: None };
    let session = Session::new(args.hack.hints(args.rom.as_deref())?).measuring_on(machinery);
    let links = args.links.resolve()?;
    let script = script::leave_for(&links);
    recording(session, &args.recording, async |live| {
        tokio::spawn(external::follow_any(links, sender));
        if wants_panel(form) {
            let mut state = PanelState::new(Mode::Watch { script }, keys);
            state.pinned = args.reveal;
            return interactive::run(live, events, state, Driver::None, None).await;
        }
        let hint = script.map(|script| format!(" The script for mGBA and BizHawk is {script:?}."));
        say(format_args!("Looking for an emulator.{}", hint.unwrap_or_default()));
        printed::run(live, events, form).await
    })
}

pub fn play(args: &Play, keys: Keymap) -> Result<()> {
    let ((sender, events), form) = (source::channel(), Form::of(args.json));
    let hints = args.hack.hints(None)?;
    let setup = emulator_setup(args, &hints)?;
    let machinery = Machinery { core: Some(setup.core.clone()), program: None };
    let session = Session::new(hints).measuring_on(machinery);
    let screen = setup.cartridge.console.screen();
    let (picture, viewer) = wants_panel(form).then(|| Picture::new(args.graphics, screen)).unzip();
    let emulator = Emulator::start(setup, sender, viewer)
        .with_context(|| format!("can't play {:?}", args.rom))?;
    // Only now, so that a game that won't start leaves no empty recording.
    let shown = recording(session, &args.recording, async |live| {
        if picture.is_none() {
            return printed::run(live, events, form).await;
        }
        let state = PanelState::new(Mode::Play { slot: 1 }, keys);
        interactive::run(live, events, state, Driver::Emulator(&emulator), picture).await
    });
    emulator.stop().and(shown)
}

fn emulator_setup(args: &Play, hints: &Hints) -> Result<Setup> {
    let cartridge = inputs::cartridge(&args.rom)?;
    let map = match cartridge.console {
        Console::GameBoy => hints.likely_map(&cartridge),
        Console::Advance => None,
    };
    Ok(Setup {
        core: args.core.clone().map_or_else(embedded::find_core, Ok)?,
        save: args.save.clone().unwrap_or_else(|| args.rom.with_extension("sav")),
        scratch: map.map(|map| map.cartridge_scratch.clone()).unwrap_or_default(),
        cartridge,
        frames: args.frames,
    })
}

/// Runs a live loop on a session that is recorded as `args` say, and then says where to.
fn recording(
    session: Session,
    args: &Recording,
    run: impl AsyncFnOnce(&mut Recorded) -> Result<()>,
) -> Result<()> {
    let mut live = Recorded::new(session, args)?;
    let result = until_interrupted(run(&mut live));
    if let Some(path) = live.path() {
        say(format_args!("Recorded to {path:?}."));
    }
    result
}

fn wants_panel(form: Form) -> bool {
    form == Form::Text && io::stdout().is_terminal() && io::stdin().is_terminal()
}
