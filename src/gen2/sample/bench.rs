//! Runs trials on the embedded core, in this process.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Picks, Rig, driver};
use crate::source::Wram;
use crate::source::embedded::{Buttons, Core};

/// The game's `Init` is over well before this: it has set up HRAM and turned the interrupts on.
const FRAMES_TO_BOOT: usize = 60;
/// The retail AI takes a few frames at most.
const FRAMES_TO_GIVE_UP: usize = 600;
const TRIALS_WHILE_MUTE: u64 = 500;
const NO_SLOT: u8 = 0xff;

/// A game that has been stopped in its opening screens, and now only runs the [`driver`].
pub struct Bench {
    core: Core,
    rig: Rig,
}

impl Bench {
    pub fn new(library: &Path, rig: Rig) -> Result<Self> {
        let mut core =
            Core::open_unseen(library, &rig.rom).with_context(|| format!("{library:?}"))?;
        (0..FRAMES_TO_BOOT).for_each(|_| core.run_frame(Buttons::empty()));
        ensure!(core.jump_to(driver::entry(&rig)), "mGBA refused its own state");
        // On its way in, the driver parks without running this.
        driver::start_trial(&rig, core.wram());
        let mut bench = Self { core, rig };
        bench.run_until_parked()?;
        Ok(bench)
    }

    /// Has the game pick a move `trials` times, each from this RAM.
    pub fn measure(&mut self, battle: &Wram, trials: u64) -> Result<Picks> {
        let mut picks = Picks::default();
        for trial in 0..trials {
            ensure!(
                trial % TRIALS_WHILE_MUTE != 0 || self.core.mute(),
                "mGBA refused its own state"
            );
            picks.0[self.trial(battle)?] += 1;
        }
        Ok(picks)
    }

    fn trial(&mut self, battle: &Wram) -> Result<usize> {
        let (rig, wram) = (&self.rig, self.core.wram());
        for outside_stack in [0..rig.stack.start, rig.stack.end..Wram::SIZE] {
            wram.0[outside_stack.clone()].copy_from_slice(&battle.0[outside_stack]);
        }
        wram.0[rig.chosen_slot] = NO_SLOT;
        driver::start_trial(rig, wram);
        self.run_until_parked()?;

        let slot = usize::from(self.core.wram().0[self.rig.chosen_slot]);
        let picked = battle.0[self.rig.enemy_moves..].iter().take(4).nth(slot);
        ensure!(
            picked.is_some_and(|&id| id != 0),
            "this ROM's AI picked none of the enemy's moves"
        );
        Ok(slot)
    }

    fn run_until_parked(&mut self) -> Result<()> {
        for _ in 0..FRAMES_TO_GIVE_UP {
            self.core.run_frame(Buttons::empty());
            if driver::is_parked(&self.rig, self.core.wram()) {
                return Ok(());
            }
        }
        bail!("this ROM's AI hangs or crashes in this battle")
    }
}
