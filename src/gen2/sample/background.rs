//! Refines a measurement on a thread of its own, while a live menu waits.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::{Machinery, Picks, Rig, SampleError, Sampler};
use crate::source::Wram;

/// Each worker's trials between reports: about a tenth of a second.
const BATCH: u64 = 100;
/// Enough for a 95% interval of half a point either way. Then the CPUs rest.
const ENOUGH: u64 = 40_000;

type Report = Result<Picks, SampleError>;
/// A battle, and where to report on it. The trials stop when no one listens.
type Job = (Box<Wram>, Sender<Report>);

/// A [`Sampler`] that works on one battle at a time, and leaves a CPU for the emulator.
#[derive(Debug)]
pub struct Background {
    jobs: Sender<Job>,
    reports: Option<Receiver<Report>>,
    picks: Picks,
}

impl Background {
    /// Starts the workers, which wait for a battle.
    pub fn start(machinery: &Machinery, rig: &Rig) -> Result<Self, SampleError> {
        let workers = NonZero::new(Sampler::cpus().get() - 1).unwrap_or(NonZero::<usize>::MIN);
        let mut sampler = Sampler::start(machinery, rig, workers)?;
        let (jobs, to_do) = mpsc::channel();
        std::thread::spawn(move || to_do.iter().for_each(|job| work(&mut sampler, job)));
        Ok(Self { jobs, reports: None, picks: Picks::default() })
    }

    /// Forgets the last battle.
    pub fn clear(&mut self) {
        (self.reports, self.picks) = (None, Picks::default());
    }

    /// Turns to a new battle, and waits for its first batch.
    pub fn begin(&mut self, wram: &Wram) -> Result<(), SampleError> {
        self.clear();
        let (sender, reports) = mpsc::channel();
        self.jobs.send((Box::new(wram.clone()), sender)).expect("the thread outlives its handle");
        self.picks = reports.recv().expect("every battle gets a report")?;
        self.reports = Some(reports);
        Ok(())
    }

    /// The counts, as of the last [`refine`](Self::refine).
    pub fn picks(&self) -> Picks {
        self.picks
    }

    /// Whether more trials are to come.
    pub fn is_running(&self) -> bool {
        self.reports.is_some()
    }

    /// Takes in the batches that have finished, and says whether there were any.
    pub fn refine(&mut self) -> Result<bool, SampleError> {
        let before = self.picks;
        while let Some(reports) = &self.reports {
            match reports.try_recv() {
                Ok(report) => self.picks += report.inspect_err(|_| self.reports = None)?,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.stop(),
            }
        }
        Ok(self.picks != before)
    }

    /// Stops the trials, and keeps the counts.
    pub fn stop(&mut self) {
        self.reports = None;
    }
}

fn work(sampler: &mut Sampler, (wram, reports): Job) {
    let batch = BATCH * sampler.workers();
    for _ in 0..ENOUGH.div_ceil(batch) {
        let report = sampler.measure(&wram, batch);
        let failed = report.is_err();
        if reports.send(report).is_err() || failed {
            return;
        }
    }
}
