//! Shares trials among processes, since a libretro core is one to a process.
//!
//! A worker is this program again. It reads bincode from its standard input, a core's path and a
//! rig and then requests, and answers each request. It ends when that input does.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bench::Bench;
use super::{Picks, Rig};
use crate::source::Wram;
use crate::source::embedded::{NoCore, find_core};

/// The hidden subcommand that runs [`serve`].
pub const WORKER_COMMAND: &str = "sample-worker";

/// RAM, and how many trials to run from it.
type Request = (Vec<u8>, u64);
type Answer = Result<Picks, String>;

/// Why there is no measurement.
#[derive(Debug, thiserror::Error)]
pub enum SampleError {
    /// There is no emulator to run the ROM on.
    #[error(transparent)]
    NoCore(#[from] NoCore),
    /// A worker could not be started, or has died.
    #[error("a process that measures the odds has failed: {0}")]
    Worker(io::Error),
    /// A worker could not run the game.
    #[error("{0}")]
    Game(String),
}

/// What the trials run on.
#[derive(Clone, Debug, Default)]
pub struct Machinery {
    /// mGBA's libretro core, unless it is to be looked for.
    pub core: Option<PathBuf>,
    /// The `mindreader` program, unless it is the one that is running.
    pub program: Option<PathBuf>,
}

/// Worker processes, each with the same ROM running.
#[derive(Debug)]
pub struct Sampler(Vec<Worker>);

impl Sampler {
    /// How many workers keep this computer busy.
    pub fn cpus() -> NonZero<usize> {
        std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
    }

    /// Starts the workers. A ROM or a core that won't run shows in the first measurement.
    pub fn start(
        machinery: &Machinery,
        rig: &Rig,
        workers: NonZero<usize>,
    ) -> Result<Self, SampleError> {
        let core = machinery.core.clone().map_or_else(find_core, Ok)?;
        let start = |_| {
            let program = machinery.program.clone().map_or_else(std::env::current_exe, Ok)?;
            let mut worker = Worker::spawn(program)?;
            send(&mut worker.requests, &(core.as_os_str(), rig)).map(|()| worker)
        };
        (0..workers.get())
            .map(start)
            .collect::<Result<_, _>>()
            .map(Self)
            .map_err(SampleError::Worker)
    }

    /// How many workers there are.
    pub fn workers(&self) -> u64 {
        self.0.len() as u64
    }

    /// Has the game pick a move `trials` times, each from this RAM.
    pub fn measure(&mut self, wram: &Wram, trials: u64) -> Result<Picks, SampleError> {
        let workers = self.workers();
        for (index, worker) in (0..).zip(&mut self.0) {
            let own = trials / workers + u64::from(index < trials % workers);
            send(&mut worker.requests, &(&wram.0[..], own)).map_err(SampleError::Worker)?;
        }
        // Every answer is read before any is judged, so that none is left for the next request.
        let answers: Vec<io::Result<Answer>> =
            self.0.iter_mut().map(|worker| receive(&mut worker.answers)).collect();
        let mut picks = Picks::default();
        for answer in answers {
            picks += answer.map_err(SampleError::Worker)?.map_err(SampleError::Game)?;
        }
        Ok(picks)
    }
}

#[derive(Debug)]
struct Worker {
    process: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Worker {
    fn spawn(program: PathBuf) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.arg(WORKER_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.stderr(Stdio::null()).spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (requests, answers) = pipes.expect("both were asked for");
        Ok(Self { process, requests, answers: BufReader::new(answers) })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// Is a worker, until there are no more requests.
pub fn serve() -> io::Result<()> {
    let (requests, answers) = (&mut io::stdin().lock(), &mut io::stdout().lock());
    let (core, rig): (std::ffi::OsString, Rig) = receive(requests)?;
    let mut kept = None;
    while let Ok((bytes, trials)) = receive::<Request>(requests) {
        let wram = Wram(bytes.try_into().map_err(|_| io::Error::other("that is not WRAM"))?);
        // A game that has failed is not kept, so the next request starts it afresh.
        let bench = kept.take().map_or_else(|| Bench::new(core.as_ref(), rig.clone()), Ok);
        let picks = bench
            .and_then(|mut bench| bench.measure(&wram, trials).inspect(|_| kept = Some(bench)));
        send(answers, &picks.map_err(|error| format!("{error:#}")))?;
    }
    Ok(())
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut pipe = BufWriter::new(pipe);
    bincode::serde::encode_into_std_write(message, &mut pipe, standard())
        .map_err(io::Error::other)?;
    pipe.flush()
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    const LIMIT: usize = 1 << 26;
    bincode::serde::decode_from_std_read(pipe, standard().with_limit::<LIMIT>())
        .map_err(|_| io::Error::other("it stopped in the middle of a message"))
}
