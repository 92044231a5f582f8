//! Desktop mGBA, through the Lua script in `lua/`.
//!
//! The script listens and mindreader connects, because a connection attempt from Lua would stall
//! the game. mindreader never sends. After each frame, the script sends one packet:
//!
//! | Bytes | Field |
//! |---|---|
//! | 4 | `MRD1` |
//! | 4 | The ROM's CRC-32, big-endian |
//! | 4 | The frame's number, big-endian |
//! | 1 | 1 if WRAM follows; 0 if the game is not a Game Boy's; 2 if it has been closed |
//! | 8192 | WRAM banks 0 and 1 |

use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::mpsc::Sender;
use tokio::sync::mpsc::error::SendError;

use super::{Event, Wram};
use crate::game::RomHash;

/// The port that the script listens on, unless another is asked for.
pub const DEFAULT_PORT: u16 = 26251;

const MAGIC: [u8; 4] = *b"MRD1";
const RETRY: Duration = Duration::from_millis(250);

/// The script, set to listen on `port`.
pub fn script(port: u16) -> String {
    include_str!("../../lua/mgba.lua")
        .replace(&format!("PORT = {DEFAULT_PORT}"), &format!("PORT = {port}"))
}

/// Follows mGBA on this machine through any number of restarts, until `events` closes.
pub async fn follow(port: u16, events: Sender<Event>) -> Result<(), SendError<Event>> {
    let mut warned = false;
    loop {
        if let Ok(stream) = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await {
            events.send(Event::Connected).await?;
            let ending = relay(BufReader::with_capacity(8 * Wram::SIZE, stream), &events).await?;
            events.send(Event::Disconnected).await?;
            if ending.kind() == io::ErrorKind::InvalidData && !warned {
                warned = true;
                let notice = format!("What answers on port {port} is not this version's script.");
                events.send(Event::Notice(notice)).await?;
            }
        }
        tokio::time::sleep(RETRY).await;
    }
}

/// Passes packets on until the connection fails, and gives the cause.
async fn relay(
    mut stream: BufReader<TcpStream>,
    events: &Sender<Event>,
) -> Result<io::Error, SendError<Event>> {
    let mut expected = None;
    loop {
        match read_packet(&mut stream).await {
            Err(ending) => return Ok(ending),
            Ok(Packet::Closed) => {
                expected = None;
                events.send(Event::Connected).await?;
            }
            Ok(Packet::Frame { rom, number, wram }) => {
                // mGBA has no callback for a state load, but the frame number jumps.
                if expected.replace((rom, number.wrapping_add(1))) != Some((rom, number)) {
                    events.send(Event::Started(rom)).await?;
                }
                if let Some(wram) = wram {
                    events.send(Event::Frame(wram)).await?;
                }
            }
        }
    }
}

enum Packet {
    Frame { rom: RomHash, number: u32, wram: Option<Box<Wram>> },
    Closed,
}

async fn read_packet(stream: &mut BufReader<TcpStream>) -> io::Result<Packet> {
    if stream.read_u32().await?.to_be_bytes() != MAGIC {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let (rom, number) = (RomHash(stream.read_u32().await?), stream.read_u32().await?);
    match stream.read_u8().await? {
        0 => Ok(Packet::Frame { rom, number, wram: None }),
        1 => {
            let mut wram = Box::new(Wram([0; Wram::SIZE]));
            stream.read_exact(&mut wram.0).await?;
            Ok(Packet::Frame { rom, number, wram: Some(wram) })
        }
        2 => Ok(Packet::Closed),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}
