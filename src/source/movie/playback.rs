//! Feeds a movie to the core, and stops at breakpoints without moving any frame's end.

use std::slice;

use super::gambatte::Core;
use super::{ADVANCE_STALL, Machine, MachineError, Movie, Pacing, SAMPLES_PER_FRAME, Start, Step};
use crate::source::Wram;

/// Where the boot ROM hands over. Until then it hides part of the cartridge.
const CARTRIDGE_ENTRY: Breakpoint = Breakpoint { bank: 0, address: 0x100 };

/// An instruction in the cartridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    /// The bank that holds it.
    pub bank: u8,
    /// Its address while that bank is mapped.
    pub address: u16,
}

/// Why playback has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This instruction is about to run.
    Breakpoint(Breakpoint),
    /// The movie has switched the console off and on.
    Reset,
    /// A frame is over.
    FrameEnded,
}

/// A movie that is being played.
pub struct Playback<'a> {
    movie: &'a Movie,
    core: Core,
    steps: slice::Iter<'a, Step>,
    frame: u64,
    /// The samples left in the frame that is under way, if one is.
    samples_left: Option<u32>,
    overrun: u32,
    booting: bool,
    at_breakpoint: bool,
}

impl<'a> Playback<'a> {
    /// Checks that the machine is the movie's, and brings it to the movie's first frame.
    pub fn start(movie: &'a Movie, machine: Machine) -> Result<Self, MachineError> {
        let setup = &movie.setup;
        movie.rom.map_or(Ok(()), |hash| hash.check_rom(machine.rom))?;
        let boot_rom = setup.boot_rom.prepare(machine.boot_rom)?;
        let mut core = Core::power_on(machine.core, setup.model, machine.rom, &boot_rom)?;
        // BizHawk's order, which matters: the time is divided by the second's length as it is then.
        core.set_clock(setup.clock);
        core.set_clock_offset(setup.clock_offset);
        if let Some(cycles) = setup.bus_pull_up {
            core.set_bus_pull_up(cycles);
        }
        match &movie.start {
            Start::PowerOn => {}
            Start::BatterySave(save) => {
                core.load_battery_save(save)?;
                core.set_clock(setup.clock);
            }
            Start::State(state) => core.load_state(state)?,
        }
        if setup.omits_stall {
            wait_out_stall(&mut core, setup.pacing);
        }
        Ok(Self {
            movie,
            core,
            steps: movie.steps.iter(),
            frame: 0,
            samples_left: None,
            overrun: 0,
            booting: !matches!(movie.start, Start::State(_)),
            at_breakpoint: false,
        })
    }

    /// How many frames are over, which is also the number of the one under way.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// RAM as it is now.
    pub fn wram(&self) -> &Wram {
        self.core.wram()
    }

    /// Plays to the next stop, or gives `None` at the movie's end.
    /// Each breakpoint slows every instruction a little.
    pub fn advance(&mut self, breakpoints: &[Breakpoint]) -> Option<Stop> {
        let samples = match self.samples_left.take() {
            Some(left) => left,
            None => match *self.steps.next()? {
                Step::Reset => {
                    self.core.reset(self.movie.setup.reset_stall);
                    self.booting = true;
                    return Some(Stop::Reset);
                }
                Step::Frame { buttons, samples } => {
                    self.core.hold(buttons);
                    u32::from(samples).saturating_sub(self.overrun)
                }
            },
        };
        Some(self.play_frame(samples, breakpoints))
    }

    fn play_frame(&mut self, mut left: u32, breakpoints: &[Breakpoint]) -> Stop {
        let pacing = self.movie.setup.pacing;
        loop {
            let ran = if self.at_breakpoint {
                // The core would stop here again, so this one instruction runs unwatched.
                self.core.run(1, &[])
            } else {
                self.core.run(left, if self.booting { &[CARTRIDGE_ENTRY] } else { breakpoints })
            };
            let overrun = ran.samples.saturating_sub(left);
            left = left.saturating_sub(ran.samples);
            self.at_breakpoint = ran.hit.is_some();
            match ran.hit {
                Some(_) if self.booting => self.booting = false,
                Some(breakpoint) => {
                    self.samples_left = Some(left);
                    return Stop::Breakpoint(breakpoint);
                }
                None if left == 0 || (ran.finished_picture && pacing == Pacing::Video) => {
                    self.overrun = if pacing == Pacing::Equal { overrun } else { 0 };
                    self.frame += 1;
                    return Stop::FrameEnded;
                }
                None => {}
            }
        }
    }
}

fn wait_out_stall(core: &mut Core, pacing: Pacing) {
    let frame = u32::from(SAMPLES_PER_FRAME);
    if pacing == Pacing::Video {
        for _ in 0..ADVANCE_STALL.div_ceil(frame) {
            core.run(frame, &[]);
        }
    } else {
        // These frames never fall into step with the picture, so they must start on time.
        let mut left = ADVANCE_STALL;
        while left > 0 {
            left = left.saturating_sub(core.run(left, &[]).samples);
        }
    }
}
