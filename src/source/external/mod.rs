//! Emulators that run by themselves. mindreader only ever reads from them.

mod bizhawk;
mod gse;
mod mgba;
mod packets;
mod retroarch;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use mgba::{DEFAULT_PORT as MGBA_PORT, script};
pub use retroarch::DEFAULT_PORT as RETROARCH_PORT;
use strum::{Display, EnumIter};
use tokio::sync::mpsc::error::SendError;
use tokio::sync::mpsc::{self, Sender};
use tokio::task::JoinSet;

use super::{Cartridge, Console, Event, Ram};

/// How often BizHawk's file and RetroArch are asked: a little more than once a frame.
const POLL: Duration = Duration::from_millis(12);
/// How long an emulator's game must stand still before another's is followed.
const PATIENCE: Duration = Duration::from_secs(1);

/// An emulator that mindreader can follow.
#[derive(Clone, Copy, Debug, Display, EnumIter, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Emulator {
    #[strum(to_string = "mGBA")]
    Mgba,
    BizHawk,
    RetroArch,
    #[strum(to_string = "GSE")]
    Gse,
}

/// Where to look for an emulator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The port of the script in mGBA, on this computer.
    Mgba(u16),
    /// The folder of the script in BizHawk.
    BizHawk(PathBuf),
    /// RetroArch's command port.
    RetroArch(SocketAddr),
    /// GSE's process, or whichever has its name.
    Gse(Option<u32>),
}

/// A source ends only when no one is listening.
type Ended = Result<std::convert::Infallible, SendError<Event>>;

impl Link {
    /// The emulator that it leads to.
    pub fn emulator(&self) -> Emulator {
        match self {
            Self::Mgba(_) => Emulator::Mgba,
            Self::BizHawk(_) => Emulator::BizHawk,
            Self::RetroArch(_) => Emulator::RetroArch,
            Self::Gse(_) => Emulator::Gse,
        }
    }

    /// Follows this one emulator, through any number of restarts, until `events` closes.
    pub async fn follow(self, events: Sender<Event>) {
        let Err(SendError(_)) = match self {
            Self::Mgba(port) => mgba::follow(port, &events).await,
            Self::BizHawk(folder) => bizhawk::follow(&folder, &events).await,
            Self::RetroArch(address) => retroarch::follow(address, &events).await,
            Self::Gse(pid) => gse::follow(pid, &events).await,
        };
    }
}

/// Follows whichever of the emulators is running a game, until `events` closes.
pub async fn follow_any(links: Vec<Link>, events: Sender<Event>) -> Result<(), SendError<Event>> {
    let mut tasks = JoinSet::new();
    let (mut seats, mut inboxes): (Vec<_>, Vec<_>) = (links.into_iter())
        .map(|link| {
            let (sender, inbox) = super::channel();
            let seat = Seat::new(link.emulator());
            tasks.spawn(link.follow(sender));
            (seat, inbox)
        })
        .unzip();

    let mut chosen: Option<usize> = None;
    while let Some((index, event)) = next_from(&mut inboxes).await {
        let moved = seats[index].note(&event);
        let is_better = |other: usize| {
            let other = &seats[other];
            !other.connected || (moved && other.last_moved.is_none_or(|at| at.elapsed() > PATIENCE))
        };
        if chosen == Some(index) || matches!(event, Event::Notice(_)) {
            events.send(event).await?;
        } else if seats[index].connected && chosen.is_none_or(is_better) {
            chosen = Some(index);
            events.send(Event::Connected(seats[index].emulator)).await?;
            if let Some(cartridge) = seats[index].cartridge.clone() {
                events.send(Event::Loaded(cartridge)).await?;
            }
            if matches!(event, Event::Frame(..) | Event::Glimpse(_)) {
                events.send(event).await?;
            }
        }
    }
    Ok(())
}

async fn next_from(inboxes: &mut [mpsc::Receiver<Event>]) -> Option<(usize, Event)> {
    let waits = inboxes.iter_mut().map(|inbox| Box::pin(inbox.recv()));
    let (event, index, _) = futures_util::future::select_all(waits).await;
    Some((index, event?))
}

/// What is known of one emulator, followed or not.
struct Seat {
    emulator: Emulator,
    connected: bool,
    cartridge: Option<Cartridge>,
    ram: Ram,
    last_moved: Option<Instant>,
}

impl Seat {
    fn new(emulator: Emulator) -> Self {
        let ram = Ram::blank(Console::GameBoy);
        Self { emulator, connected: false, cartridge: None, ram, last_moved: None }
    }

    /// Says whether the event shows a game that is running.
    fn note(&mut self, event: &Event) -> bool {
        match event {
            Event::Connected(_) => (self.connected, self.cartridge) = (true, None),
            Event::Disconnected(_) => (self.connected, self.cartridge) = (false, None),
            Event::Loaded(cartridge) => self.cartridge = Some(cartridge.clone()),
            Event::Frame(_, ram) | Event::Glimpse(ram) if *ram != self.ram => {
                self.ram.clone_from(ram);
                self.last_moved = Some(Instant::now());
                return true;
            }
            _ => {}
        }
        false
    }
}
