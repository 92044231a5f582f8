//! Times `watch` from a menu's first frame to the panel's badge, on each link, and then its CPU
//! while the menu waits. It needs Linux, for GSE's stand-in.

mod emulators;
#[path = "../timing/quantile.rs"]
mod quantile;

use std::io::Read;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use mindreader::gen2::edition::Edition;
use mindreader::source::tape::Tape;
use mindreader::source::{FRAME, Wram};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use sysinfo::{Pid, ProcessesToUpdate, System};

use self::emulators::Emulator;
use self::quantile::quantile;

const MENUS: usize = 60;
/// How many frames are shown before each menu opens, and after.
const LEAD: usize = 17;
const TAIL: usize = 12;
/// The search for best play is over by then.
const SETTLING: Duration = Duration::from_secs(5);
const IDLE: Duration = Duration::from_secs(10);

fn main() -> Result<()> {
    let frames: Vec<_> = Tape::demo().frames().collect();
    let is_menu = |at: usize| Edition::guess(&frames[at]).is_some();
    let openings = (LEAD..frames.len() - TAIL).filter(|&at| is_menu(at) && !is_menu(at - 1));
    let clips: Vec<_> = openings.map(|at| &frames[at - LEAD..at + TAIL]).collect();

    println!("{:<12}{:>12}{:>12}{:>12}", "", "median, ms", "worst", "idle, %");
    for (name, start) in emulators::ALL {
        let folder = tempfile::tempdir()?;
        let emulator = start(folder.path())?;
        let watch = Watch::start(folder.path(), &emulator.flags)?;
        let mut run = Run { emulator, watch, next_frame: Instant::now() };
        run.hold(&clips[0][0], Duration::from_secs(1))?;
        let delays = clips.iter().cycle().take(MENUS).map(|clip| run.time_menu(clip));
        let mut delays = delays.collect::<Result<Vec<_>>>()?;
        let [median, worst] = [0.5, 1.0].map(|q| quantile(&mut delays, q).as_secs_f64() * 1e3);
        let idle = 100.0 * run.idle_share(&clips[0][LEAD])?;
        println!("{name:<12}{median:>12.1}{worst:>12.1}{idle:>12.1}");
        run.watch.process.kill()?;
    }
    Ok(())
}

struct Run {
    emulator: Emulator,
    watch: Watch,
    next_frame: Instant,
}

impl Run {
    /// Shows a frame when it is due, and says when that was.
    fn show(&mut self, wram: &Wram) -> Result<Instant> {
        self.next_frame += FRAME;
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        let shown = Instant::now();
        (self.emulator.show)(wram).map(|()| shown)
    }

    fn hold(&mut self, wram: &Wram, time: Duration) -> Result<()> {
        (0..time.div_duration_f64(FRAME) as u32).try_for_each(|_| self.show(wram).map(drop))
    }

    fn time_menu(&mut self, clip: &[Box<Wram>]) -> Result<Duration> {
        let shown = clip.iter().map(|wram| self.show(wram)).collect::<Result<Vec<_>>>()?;
        let mut delays =
            self.watch.badges.try_iter().map(|at| at.checked_duration_since(shown[LEAD]));
        delays.find_map(|delay| delay).context("the panel missed a menu")
    }

    fn idle_share(&mut self, menu: &Wram) -> Result<f64> {
        self.hold(menu, SETTLING)?;
        let before = self.watch.cpu_time()?;
        self.hold(menu, IDLE)?;
        Ok((self.watch.cpu_time()? - before).div_duration_f64(IDLE))
    }
}

/// The real binary, in a pseudo-terminal.
struct Watch {
    process: Box<dyn Child + Send + Sync>,
    /// When "YOUR MOVE" was written, each time.
    badges: Receiver<Instant>,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Watch {
    fn start(folder: &Path, flags: &[String]) -> Result<Self> {
        let pty =
            native_pty_system().openpty(PtySize { rows: 30, cols: 100, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mindreader"));
        command.args(["watch", "--game", "crystal", "--record", "run.mrec"]);
        command.args(flags);
        command.cwd(folder);
        command.env("XDG_CONFIG_HOME", folder);
        command.env("XDG_DATA_HOME", folder);
        let process = pty.slave.spawn_command(command)?;

        let (mut screen, (sender, badges)) = (pty.master.try_clone_reader()?, channel());
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                if bytes[..count].array_windows().any(|word| word == b"MOVE") {
                    sender.send(Instant::now()).ok();
                }
            }
        });
        Ok(Self { process, badges, _terminal: pty.master })
    }

    fn cpu_time(&self) -> Result<Duration> {
        let pid = Pid::from_u32(self.process.process_id().context("watch has no id")?);
        let mut system = System::new()?;
        system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
        let process = system.process(pid).context("watch has ended")?;
        Ok(Duration::from_millis(process.accumulated_cpu_time()))
    }
}
