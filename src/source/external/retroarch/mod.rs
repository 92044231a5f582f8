//! RetroArch, over its UDP commands. Only `GET_STATUS` and `READ_CORE_MEMORY` are ever sent.

mod protocol;
mod snapshot;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::net::UdpSocket;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep, timeout_at};

use self::protocol::{Reply, Status};
use self::snapshot::Snapshots;
use super::{Emulator, Ended, POLL};
use crate::game::RomHash;
use crate::source::{Cartridge, Event};

/// RetroArch's `network_cmd_port`.
pub const DEFAULT_PORT: u16 = 55355;
/// RetroArch answers once a frame, so an answer that takes longer than this has been lost.
const RESEND: Duration = Duration::from_millis(20);
const STATUS_INTERVAL: Duration = Duration::from_millis(250);
/// With no status for this long, RetroArch has gone. When it is back, its game may be another.
const SILENCE: Duration = Duration::from_secs(2);
/// Where the bus has a Game Boy Advance's title.
const ADVANCE_TITLE: usize = 0x0800_0000 + Cartridge::ADVANCE_TITLE;

pub async fn follow(address: SocketAddr, events: &Sender<Event>) -> Ended {
    let socket = loop {
        match open(address).await {
            Ok(socket) => break socket,
            Err(error) => {
                events.send(Event::Notice(format!("Can't reach {address}: {error}."))).await?
            }
        }
        sleep(10 * SILENCE).await;
    };
    let mut client = Client::default();
    let mut datagram = vec![0; 1 << 16];
    loop {
        let (request, next_due) = client.poll(Instant::now());
        if !request.is_empty() {
            socket.send(request.as_bytes()).await.ok();
        }
        // An error only echoes a datagram that found no listener.
        if let Ok(Ok(length)) = timeout_at(next_due, socket.recv(&mut datagram)).await
            && let Some(reply) = Reply::parse(&datagram[..length])
        {
            client.take(reply);
        }
        for event in client.outbox.drain(..) {
            events.send(event).await?;
        }
    }
}

async fn open(address: SocketAddr) -> std::io::Result<UdpSocket> {
    let own = match address {
        _ if address.ip().is_loopback() => address.ip(),
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = UdpSocket::bind((own, 0)).await?;
    socket.connect(address).await?;
    Ok(socket)
}

#[derive(Default)]
struct Client {
    /// The last status, and when it came.
    status: Option<(Status, Instant)>,
    /// Whether the session has been told what the ROM is.
    identified: bool,
    /// Whether it is known not to be an Advance's, which has its BIOS where a Game Boy has its header.
    is_game_boy: bool,
    warned_of_no_memory: bool,
    status_due: Option<Instant>,
    snapshot_asked: Option<Instant>,
    snapshot_came: bool,
    snapshots: Snapshots,
    outbox: Vec<Event>,
}

impl Client {
    /// The commands that are due, and when to ask again.
    fn poll(&mut self, now: Instant) -> (String, Instant) {
        if self.status.take_if(|(_, heard)| now - *heard > SILENCE).is_some() {
            self.identified = false;
            self.outbox.push(Event::Disconnected(Emulator::RetroArch));
        }
        let mut request = String::new();
        if self.status_due.is_none_or(|due| due <= now) {
            self.status_due = Some(now + STATUS_INTERVAL);
            request += protocol::GET_STATUS;
            if !self.identified && matches!(self.status, Some((Status::Playing { .. }, _))) {
                request += &protocol::read(ADVANCE_TITLE, Cartridge::HEADER_LENGTH);
                request += &protocol::read(Cartridge::TITLE, Cartridge::HEADER_LENGTH);
            }
        }
        let status_due = self.status_due.unwrap_or(now);
        if !self.identified {
            return (request, status_due);
        }
        if self.snapshot_due().is_none_or(|due| due <= now) {
            (self.snapshot_asked, self.snapshot_came) = (Some(now), false);
            request += &self.snapshots.request();
        }
        (request, self.snapshot_due().map_or(status_due, |due| due.min(status_due)))
    }

    fn snapshot_due(&self) -> Option<Instant> {
        Some(self.snapshot_asked? + if self.snapshot_came { POLL } else { RESEND })
    }

    fn take(&mut self, reply: Reply) {
        match reply {
            Reply::Status(status) => self.take_status(status),
            Reply::Memory { address: ADVANCE_TITLE, bytes } => {
                match bytes.as_deref().and_then(Cartridge::from_advance_header) {
                    Some(header) => self.identify(header),
                    None => self.is_game_boy = true,
                }
            }
            Reply::Memory { address: Cartridge::TITLE, .. } if !self.is_game_boy => {}
            Reply::Memory { address: Cartridge::TITLE, bytes } => {
                let header = bytes.as_deref().and_then(<[u8]>::first_chunk);
                self.identify(header.map(Cartridge::from_header).unwrap_or_default());
            }
            Reply::Memory { .. } if !self.identified => {}
            Reply::Memory { address, bytes: Some(bytes) } => {
                if let Some(ram) = self.snapshots.take(address, &bytes) {
                    self.snapshot_came = true;
                    self.outbox.push(Event::Glimpse(ram));
                }
            }
            Reply::Memory { bytes: None, .. } => {
                if !std::mem::replace(&mut self.warned_of_no_memory, true) {
                    let notice =
                        "RetroArch's core doesn't show the console's RAM. Use its mGBA core.";
                    self.outbox.push(Event::Notice(notice.into()));
                }
            }
        }
    }

    fn take_status(&mut self, status: Status) {
        if self.status.replace((status, Instant::now())).is_some_and(|(old, _)| old == status) {
            return;
        }
        (self.identified, self.warned_of_no_memory, self.status_due) = (false, false, None);
        self.is_game_boy = false;
        self.outbox.push(Event::Connected(Emulator::RetroArch));
        // The header is only needed to say what an unknown ROM is.
        if matches!(status, Status::Playing { hash, .. } if hash.and_then(RomHash::game).is_some())
        {
            self.identify(Cartridge::default());
        }
    }

    fn identify(&mut self, header: Cartridge) {
        if let (Some((Status::Playing { hash, .. }, _)), false) = (self.status, self.identified) {
            self.identified = true;
            self.snapshots.restart(header.console);
            self.outbox.push(Event::Loaded(Cartridge { hash, ..header }));
        }
    }
}
