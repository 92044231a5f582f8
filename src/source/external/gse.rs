//! GSE, by reading the RAM pointers that its program exports.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use object::read::macho::{FatArch, MachOFatFile32};
use object::{Architecture, ExportTarget, NameOrOrdinal, Object, ObjectSegment};
use read_process_memory::{CopyAddress, ProcessHandle};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tokio::sync::mpsc::Sender;
use tokio::time::sleep;

use super::{Emulator, Ended};
use crate::source::{Cartridge, Event, Wram};

/// With the timer's rounding, this is still less than a frame.
const POLL: Duration = Duration::from_millis(14);
/// Listing every process is slow, so it is done seldom.
const SEARCH_INTERVAL: Duration = Duration::from_secs(2);
/// GSE exports a length too, but a Game Boy's WRAM is never shorter than what is read.
const POINTER: &[u8] = b"GSE_GB_WRAM_PTR";

/// What lets one program read another's memory on this system.
const PERMISSION: &str = if cfg!(target_os = "linux") {
    "allow it with `sudo setcap cap_sys_ptrace=ep` and the path of mindreader"
} else if cfg!(target_os = "macos") {
    "run mindreader with sudo"
} else {
    "run both programs as the same user, and neither as administrator"
};

pub async fn follow(pid: Option<u32>, events: &Sender<Event>) -> Ended {
    let mut reported = None;
    loop {
        if let Some((pid, program)) = find(pid) {
            match Process::open(pid, program) {
                Ok(process) => process.relay(events).await?,
                Err(problem) if reported.replace(pid) != Some(pid) => {
                    events.send(Event::Notice(format!("GSE is running, but {problem:#}."))).await?;
                }
                Err(_) => {}
            }
        }
        sleep(SEARCH_INTERVAL).await;
    }
}

/// GSE's process id, and its program if that may be known.
fn find(wanted: Option<u32>) -> Option<(u32, Option<PathBuf>)> {
    let mut system = System::new().ok()?;
    let bare = ProcessRefreshKind::nothing().without_tasks();
    let pid = wanted.map(Pid::from_u32).or_else(|| {
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
        let is_gse = |name: &OsStr| Path::new(name).file_stem().is_some_and(|stem| stem == "GSE");
        system
            .processes()
            .values()
            .find(|process| is_gse(process.name()))
            .map(|process| process.pid())
    })?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        true,
        bare.with_exe(UpdateKind::Always),
    );
    let process =
        system.process(pid).filter(|process| process.status() != sysinfo::ProcessStatus::Zombie)?;
    Some((pid.as_u32(), process.exe().map(Path::to_owned)))
}

struct Process {
    handle: ProcessHandle,
    /// Where the pointer to WRAM is.
    pointer: usize,
}

impl Process {
    fn open(pid: u32, program: Option<PathBuf>) -> Result<Self> {
        let denied = || format!("its memory can't be read: {PERMISSION}");
        let program = program.with_context(denied)?;
        let distance = export_distance(&std::fs::read(&program).with_context(denied)?)
            .context("it doesn't export its RAM: version 0.5 or later does")?;
        let base = (proc_maps::get_process_maps(pid as _).with_context(denied)?.iter())
            .filter(|range| range.filename() == Some(&program))
            .map(proc_maps::MapRange::start)
            .min()
            .with_context(denied)?;
        let handle = (pid as read_process_memory::Pid).try_into().with_context(denied)?;
        let process = Self { handle, pointer: base + distance };
        process.wram_address().with_context(denied)?;
        Ok(process)
    }

    /// It is 0 with no Game Boy game, and moves when one is loaded.
    fn wram_address(&self) -> std::io::Result<usize> {
        let mut bytes = [0; size_of::<usize>()];
        self.handle.copy_address(self.pointer, &mut bytes)?;
        Ok(usize::from_ne_bytes(bytes))
    }

    /// Passes on its RAM until the process ends. GSE shows nothing of the ROM.
    async fn relay(
        &self,
        events: &Sender<Event>,
    ) -> Result<(), tokio::sync::mpsc::error::SendError<Event>> {
        let mut last_address = None;
        while let Ok(address) = self.wram_address() {
            if last_address.replace(address) != Some(address) {
                events.send(Event::Connected(Emulator::Gse)).await?;
                if address != 0 {
                    events.send(Event::Loaded(Cartridge::default())).await?;
                }
            }
            // A turn opens once two glimpses agree, so the second doesn't wait for the next poll.
            for _ in 0..2 {
                let mut wram = Wram::blank();
                if address != 0 && self.handle.copy_address(address, &mut wram.0).is_ok() {
                    events.send(Event::Glimpse(wram.into())).await?;
                }
            }
            sleep(POLL).await;
        }
        events.send(Event::Disconnected(Emulator::Gse)).await
    }
}

/// How far the exported pointer is from the start of the loaded program.
fn export_distance(program: &[u8]) -> Option<usize> {
    // macOS's program holds one for each kind of processor.
    let own =
        if cfg!(target_arch = "aarch64") { Architecture::Aarch64 } else { Architecture::X86_64 };
    let slice = MachOFatFile32::parse(program).ok().and_then(|fat| {
        fat.arches().iter().find(|arch| arch.architecture() == own)?.data(program).ok()
    });
    let file = object::File::parse(slice.unwrap_or(program)).ok()?;

    let start = match file.relative_address_base() {
        0 => file
            .segments()
            .filter(|part| part.file_range().1 > 0)
            .map(|part| part.address())
            .min()?,
        image_base => image_base,
    };
    file.exports().ok()?.flatten().find_map(|export| match (export.name(), export.target()) {
        // Mach-O puts an underscore before each name.
        (NameOrOrdinal::Name(name), ExportTarget::Address { address })
            if name.strip_prefix(b"_").unwrap_or(name) == POINTER =>
        {
            address.checked_sub(start)?.try_into().ok()
        }
        _ => None,
    })
}
