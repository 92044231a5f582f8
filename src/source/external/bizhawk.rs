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

use super::packets::{Decoder, Garbled};
use super::{Emulator, Ended, POLL};
use crate::source::{Cartridge, Event};

const LOOK_AROUND: Duration = Duration::from_millis(250);

type Sent = Result<(), SendError<Event>>;

pub async fn follow(folder: &Path, events: &Sender<Event>) -> Ended {
    // What is there already is history, or was left by a BizHawk that has died.
    let mut tail = files(folder).pop().and_then(Tail::open);
    while tail.as_mut().and_then(Tail::next_events).is_some() {
        tokio::task::yield_now().await;
    }
    let mut follower = Follower { folder, events, tail, announced: None };
    let mut last_look = Instant::now();
    loop {
        follower.relay().await?;
        if last_look.elapsed() >= LOOK_AROUND {
            last_look = Instant::now();
            follower.move_on().await?;
        }
        sleep(if follower.announced.is_some() { POLL } else { LOOK_AROUND }).await;
    }
}

struct Follower<'a> {
    folder: &'a Path,
    events: &'a Sender<Event>,
    tail: Option<Tail>,
    /// Each file repeats the ROM, which is announced only if it changes.
    announced: Option<Cartridge>,
}

impl Follower<'_> {
    /// Passes on all that is new.
    async fn relay(&mut self) -> Sent {
        let (Some(tail), events) = (&mut self.tail, self.events) else { return Ok(()) };
        while let Some(decoded) = tail.next_events() {
            let Ok(decoded) = decoded else {
                if !std::mem::replace(&mut tail.is_reported, true) {
                    let notice = format!("{:?} is not from this version's script.", tail.path);
                    events.send(Event::Notice(notice)).await?;
                }
                continue;
            };
            let Some(cartridge) = &tail.cartridge else { continue };
            if self.announced.as_ref().map(|known| known.hash) != Some(cartridge.hash) {
                self.announced = Some(cartridge.clone());
                events.send(Event::Connected(Emulator::BizHawk)).await?;
                events.send(Event::Loaded(cartridge.clone())).await?;
            }
            for event in decoded {
                // The script has stopped. On Windows, it can't remove a file that is being read.
                if matches!(event, Event::Connected(_)) {
                    fs::remove_file(&tail.path).ok();
                    self.announced = None;
                    return events.send(Event::Disconnected(Emulator::BizHawk)).await;
                }
                events.send(event).await?;
            }
        }
        Ok(())
    }

    /// Leaves the file that is being read, if there is a later one or it has gone.
    async fn move_on(&mut self) -> Sent {
        let (present, current) = (files(self.folder), self.tail.as_ref().map(|tail| &tail.path));
        let next = present.iter().find(|&path| Some(path) > current);
        if next.is_none() && current.is_none_or(|path| present.contains(path)) {
            return Ok(());
        }
        // Its last packets may have come since it was read.
        self.relay().await?;
        for old in present.iter().take_while(|&old| Some(old) < next) {
            fs::remove_file(old).ok();
        }
        self.tail = next.cloned().and_then(Tail::open);
        if self.tail.is_none() && self.announced.take().is_some() {
            self.events.send(Event::Disconnected(Emulator::BizHawk)).await?;
        }
        Ok(())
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
    /// Whether the user has been told that it is garbled.
    is_reported: bool,
}

impl Tail {
    fn open(path: PathBuf) -> Option<Self> {
        let (file, decoder) = (File::open(&path).ok()?, Decoder::new(Emulator::BizHawk));
        Some(Self {
            path,
            file,
            decoder,
            cartridge: None,
            bytes: vec![0; 1 << 16],
            is_reported: false,
        })
    }

    /// `None` at the end of what has been written. The ROM is kept, not passed on.
    fn next_events(&mut self) -> Option<Result<Vec<Event>, Garbled>> {
        let count = self.file.read(&mut self.bytes).ok().filter(|&count| count > 0)?;
        let mut decoded = self.decoder.feed(&self.bytes[..count]);
        if let Ok(events) = &mut decoded
            && let Some(Event::Loaded(cartridge)) =
                events.extract_if(.., |event| matches!(event, Event::Loaded(_))).last()
        {
            self.cartridge = Some(cartridge);
        }
        Some(decoded)
    }
}
