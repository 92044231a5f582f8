//! BizHawk, through the files of packets that the Lua script writes beside itself.
//!
//! BizHawk's own sockets need command-line flags. A file also holds every frame, however fast the
//! game runs. The files' names sort in the order that they were begun.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::Sender;
use tokio::sync::mpsc::error::SendError;
use tokio::time::sleep;

use super::packets::Decoder;
use super::{Emulator, Ended, POLL};
use crate::source::{Cartridge, Event};

const LOOK_AROUND: Duration = Duration::from_millis(250);

pub async fn follow(folder: &Path, events: &Sender<Event>) -> Ended {
    // What is there already is history, or was left by a BizHawk that has died.
    let mut tail = files(folder).pop().and_then(Tail::open);
    if let Some(tail) = &mut tail {
        while tail.next_events().is_some() {
            tokio::task::yield_now().await;
        }
    }
    let (mut announced, mut last_look) = (None, Instant::now());
    loop {
        if let Some(tail) = &mut tail {
            tail.relay(&mut announced, events).await?;
        }
        if last_look.elapsed() >= LOOK_AROUND {
            last_look = Instant::now();
            let present = files(folder);
            let current = tail.as_ref().map(|tail| tail.path.clone());
            let next = present.iter().find(|&path| Some(path) > current.as_ref());
            if next.is_some() || current.is_some_and(|path| !present.contains(&path)) {
                // Its last packets may have come since it was read.
                if let Some(tail) = &mut tail {
                    tail.relay(&mut announced, events).await?;
                }
                present
                    .iter()
                    .take_while(|&old| Some(old) < next)
                    .for_each(|old| drop(fs::remove_file(old)));
                tail = next.cloned().and_then(Tail::open);
                if tail.is_none() && announced.take().is_some() {
                    events.send(Event::Disconnected(Emulator::BizHawk)).await?;
                }
            }
        }
        sleep(if announced.is_some() { POLL } else { LOOK_AROUND }).await;
    }
}

/// The script's files, oldest first.
fn files(folder: &Path) -> Vec<PathBuf> {
    let is_ours = |name: &str| name.starts_with("bizhawk-") && name.ends_with(".frames");
    let mut files: Vec<_> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
        .map(|entry| entry.path())
        .collect();
    files.sort();
    files
}

/// A file that is being read as it grows.
struct Tail {
    path: PathBuf,
    file: File,
    decoder: Decoder,
    cartridge: Option<Cartridge>,
    bytes: Vec<u8>,
}

impl Tail {
    fn open(path: PathBuf) -> Option<Self> {
        let (file, decoder) = (File::open(&path).ok()?, Decoder::new(Emulator::BizHawk));
        Some(Self { path, file, decoder, cartridge: None, bytes: vec![0; 1 << 16] })
    }

    /// `None` at the end of what has been written. The ROM is kept, not passed on.
    fn next_events(&mut self) -> Option<Vec<Event>> {
        let count = self.file.read(&mut self.bytes).ok().filter(|&count| count > 0)?;
        let mut events = self.decoder.feed(&self.bytes[..count]).ok()?;
        for loaded in events.extract_if(.., |event| matches!(event, Event::Loaded(_))) {
            if let Event::Loaded(cartridge) = loaded {
                self.cartridge = Some(cartridge);
            }
        }
        Some(events)
    }

    /// Passes on all that is new. Each file repeats the ROM, which is `announced` only if it changes.
    async fn relay(
        &mut self,
        announced: &mut Option<Cartridge>,
        events: &Sender<Event>,
    ) -> Result<(), SendError<Event>> {
        while let Some(decoded) = self.next_events() {
            let Some(cartridge) = &self.cartridge else { continue };
            if announced.as_ref().map(|known| known.hash) != Some(cartridge.hash) {
                *announced = Some(cartridge.clone());
                events.send(Event::Connected(Emulator::BizHawk)).await?;
                events.send(Event::Loaded(cartridge.clone())).await?;
            }
            for event in decoded {
                // The script has stopped. On Windows, it can't remove a file that is being read.
                if matches!(event, Event::Connected(_)) {
                    fs::remove_file(&self.path).ok();
                    *announced = None;
                    return events.send(Event::Disconnected(Emulator::BizHawk)).await;
                }
                events.send(event).await?;
            }
        }
        Ok(())
    }
}
