//! The emulator thread's loop.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::mpsc::Sender;

use super::battery::Battery;
use super::joypad::Joypad;
use super::state::reseed;
use super::{Command, Core, CoreError, Setup, Viewer};
use crate::files;
use crate::source::{Event, FRAME, Pace};

const PICTURE_INTERVAL: Duration = Duration::from_millis(30);
/// Two looks fit in the half second for which the game shows that it has saved.
const FRAMES_BETWEEN_BATTERY_CHECKS: u64 = 10;

pub(super) struct Runner {
    setup: Setup,
    core: Core,
    fight_start: Option<Vec<u8>>,
    battery: Battery,
    /// Whether the user has been told that the save is not being written.
    save_is_failing: bool,
    joypad: Joypad,
    pace: Pace,
    frame: u64,
    events: Sender<Event>,
    viewer: Option<Viewer>,
    last_picture: Instant,
}

impl Runner {
    pub fn new(setup: Setup, events: Sender<Event>, viewer: Option<Viewer>) -> Result<Self> {
        let rom = setup.cartridge.rom.as_deref().unwrap_or_default();
        let mut core = Core::open(&setup.core, rom).map_err(|error| match error {
            CoreError::NotARom | CoreError::CutShort(_) => anyhow!(error),
            _ => anyhow!(error).context(format!("{:?}", setup.core)),
        })?;
        Ok(Self {
            battery: Battery::attach(setup.save.clone(), &mut core)?,
            save_is_failing: false,
            pace: if setup.frames.is_some() { Pace::Fast } else { Pace::Normal },
            setup,
            core,
            fight_start: None,
            joypad: Joypad::new(),
            frame: 0,
            events,
            viewer,
            last_picture: Instant::now(),
        })
    }

    /// Runs until either channel closes or the frames run out, then writes the save.
    pub fn run(mut self, commands: &Receiver<Command>) -> Result<()> {
        self.report(Event::Loaded(self.setup.cartridge.clone()));
        let mut due = Instant::now();
        while !self.events.is_closed() && Some(self.frame) != self.setup.frames {
            let wait = match self.pace {
                Pace::Paused => Duration::MAX,
                Pace::Normal => due.saturating_duration_since(Instant::now()),
                Pace::Fast => Duration::ZERO,
            };
            match commands.recv_timeout(wait) {
                Ok(command) => {
                    if let Err(error) = self.obey(command) {
                        self.report(Event::Notice(format!("{error:#}")));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    // Keeps the beat, but makes up no lost time and owes none after fast-forward.
                    let now = Instant::now();
                    due = (due + FRAME).clamp(now, now + FRAME);
                    self.run_frame();
                }
            }
        }
        self.battery.write(&mut self.core)
    }

    fn run_frame(&mut self) {
        self.core.run_frame(self.joypad.next_frame());
        self.frame += 1;
        let ram = self.core.ram();
        self.report(Event::Frame(self.frame, ram));
        if let Some(viewer) = &mut self.viewer
            && self.last_picture.elapsed() >= PICTURE_INTERVAL
        {
            self.last_picture = Instant::now();
            viewer(self.core.picture());
        }
        if self.frame.is_multiple_of(FRAMES_BETWEEN_BATTERY_CHECKS)
            && self.battery.has_settled(&mut self.core)
        {
            self.write_save();
        }
    }

    /// A write that fails is tried again and again, but only a change of fortune is reported.
    fn write_save(&mut self) {
        let failure = self.battery.write(&mut self.core).err();
        if std::mem::replace(&mut self.save_is_failing, failure.is_some()) == failure.is_some() {
            return;
        }
        let alert = failure.map(|error| format!("Not saved, but still trying: {error:#}."));
        self.report(Event::Alert(alert));
        if !self.save_is_failing {
            self.report(Event::Notice("The save is written.".into()));
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Button(button, stroke) => self.joypad.stroke(button, stroke),
            Command::Pace(pace) => {
                self.pace = pace;
                self.write_save();
            }
            Command::Save(slot) => {
                let (path, state) = (self.state_path(slot), self.core.save_state());
                files::replace(&path, &state.context("mGBA could not save a state")?)
                    .with_context(|| format!("can't write {path:?}"))?;
                self.report(Event::Notice(format!("Saved state {slot}.")));
            }
            Command::Load(slot) => {
                let path = self.state_path(slot);
                ensure!(path.exists(), "There is no state in slot {slot}.");
                let state = files::read(&path, files::SAVE_LIMIT)
                    .with_context(|| format!("can't read {path:?}"))?;
                ensure!(
                    self.core.load_state(&state, &self.setup.scratch),
                    "{path:?} is not a state of this game."
                );
                self.restart(format!("Loaded state {slot}."));
            }
            Command::MarkFight => self.fight_start = self.core.save_state(),
            Command::ForgetFight => self.fight_start = None,
            Command::Retry(seeds) => {
                let state = self.fight_start.as_mut().context(
                    "There is nothing to retry yet. Start a fight, or load a state from before its menu.",
                )?;
                reseed(state, seeds);
                ensure!(
                    self.core.load_state(state, &self.setup.scratch),
                    "mGBA refused the state."
                );
                self.report(Event::Reseeded);
                self.restart("Retrying, with fresh random numbers.".into());
            }
            Command::Reset => {
                self.core.reset();
                self.restart("Reset.".into());
            }
        }
        Ok(())
    }

    /// Runs a frame even when paused, so that the picture and the odds are the new ones.
    fn restart(&mut self, notice: String) {
        self.report(Event::Jumped);
        self.run_frame();
        self.report(Event::Notice(notice));
    }

    /// Not desktop mGBA's `.ss1`, so that its states are never overwritten.
    fn state_path(&self, slot: u8) -> PathBuf {
        self.setup.save.with_extension(format!("play{slot}"))
    }

    fn report(&self, event: Event) {
        self.events.blocking_send(event).ok();
    }
}
