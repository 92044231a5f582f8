//! A stretch of play, kept as the changes to RAM. The demo is one.

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::Sender;
use tokio::sync::mpsc::error::SendError;
use tokio::sync::watch;

use super::{Cartridge, Event, FRAME, Pace, Wram};
use crate::game::RomHash;

/// See the [module](self). RAM starts as all zeros.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tape {
    /// The CRC-32 of the ROM that was played.
    pub rom: u32,
    /// What happened, in order.
    pub steps: Vec<Step>,
}

/// One change to RAM, and the time until the next.
#[derive(Debug, Serialize, Deserialize)]
pub struct Step {
    /// Indices into [`Wram`], and their new values.
    pub changes: Vec<(u16, u8)>,
    /// For how many frames RAM then stays so.
    pub frames: u32,
}

impl Tape {
    /// The bundled fight.
    pub fn demo() -> Self {
        Self::from_bytes(include_bytes!("../../data/demo.tape")).expect("the demo is well formed")
    }

    /// Reads one of the project's own tapes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, bincode::error::DecodeError> {
        Ok(bincode::serde::decode_from_slice(bytes, bincode::config::standard())?.0)
    }

    /// The tape as a file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, bincode::error::EncodeError> {
        bincode::serde::encode_to_vec(self, bincode::config::standard())
    }

    /// Every frame of the tape.
    pub fn frames(&self) -> impl Iterator<Item = Box<Wram>> {
        let mut wram = Wram::blank();
        self.steps.iter().flat_map(move |step| {
            for &(index, value) in &step.changes {
                wram.0[usize::from(index) % Wram::SIZE] = value;
            }
            std::iter::repeat_n(wram.clone(), step.frames as usize)
        })
    }

    /// Plays the tape as a live source, at the given pace or with no waiting at all.
    pub async fn play(
        self,
        events: Sender<Event>,
        mut pace: Option<watch::Receiver<Pace>>,
    ) -> Result<(), SendError<Event>> {
        const FAST_FORWARD: usize = 8;
        let mut clock = tokio::time::interval(FRAME);
        clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
        events.send(Event::Loaded(Cartridge::hashed(RomHash(self.rom)))).await?;
        for (number, wram) in self.frames().enumerate() {
            if let Some(pace) = &mut pace {
                let pace = pace.wait_for(|&pace| pace != Pace::Paused).await.map(|pace| *pace);
                if !matches!(pace, Ok(Pace::Fast)) || number % FAST_FORWARD == 0 {
                    clock.tick().await;
                }
            }
            events.send(Event::Frame(number as u64, wram.into())).await?;
        }
        events.send(Event::Notice("That was the demo. Next, try `mindreader watch`.".into())).await
    }
}
