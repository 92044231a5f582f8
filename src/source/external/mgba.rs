//! Desktop mGBA, through the Lua script's socket.
//!
//! The script listens and mindreader connects, because a connection attempt from Lua would stall
//! the game. mindreader never sends.

use std::net::Ipv4Addr;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc::Sender;

use super::packets::Decoder;
use super::{Emulator, Ended};
use crate::source::Event;

/// The port that the script listens on, unless another is asked for.
pub const DEFAULT_PORT: u16 = 26251;
const RETRY: Duration = Duration::from_millis(250);

/// The script for mGBA and BizHawk. In mGBA, it listens on `port`.
pub fn script(port: u16) -> String {
    include_str!("../../../lua/mindreader.lua")
        .replace(&format!("PORT = {DEFAULT_PORT}"), &format!("PORT = {port}"))
}

pub async fn follow(port: u16, events: &Sender<Event>) -> Ended {
    let mut warning = Some(format!("What answers on port {port} is not this version's script."));
    let mut bytes = vec![0; 1 << 16];
    loop {
        if let Ok(mut stream) = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await {
            events.send(Event::Connected(Emulator::Mgba)).await?;
            let mut decoder = Decoder::new(Emulator::Mgba);
            while let Ok(count @ 1..) = stream.read(&mut bytes).await {
                let Ok(decoded) = decoder.feed(&bytes[..count]) else {
                    if let Some(warning) = warning.take() {
                        events.send(Event::Notice(warning)).await?;
                    }
                    break;
                };
                for event in decoded {
                    events.send(event).await?;
                }
            }
            events.send(Event::Disconnected(Emulator::Mgba)).await?;
        }
        tokio::time::sleep(RETRY).await;
    }
}
