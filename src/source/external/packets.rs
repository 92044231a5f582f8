//! What the Lua script sends. Numbers are big-endian, and each packet starts with `MRD1` and a letter.
//!
//! | Letter | Meaning | Then |
//! |---|---|---|
//! | `R` | A game is running | A `u32` length, and the ROM; empty for another console |
//! | `F` | A frame has ended | Its `u32` number, a `u8` count, and that many changed pages of WRAM, each a `u8` index and 256 bytes |
//! | `A` | The same, on a Game Boy Advance | The same, with the pages of its windows on RAM |
//! | `C` | The game has been closed | |

use super::Emulator;
use crate::files::ROM_LIMIT;
use crate::source::{Cartridge, Console, Event, Ram};

const MAGIC: &[u8; 4] = b"MRD1";
const PAGE: usize = 256;
/// The script looks at every frame in mGBA, and every other one in BizHawk.
const LONGEST_STRIDE: u32 = 2;

/// The bytes are not this version's packets.
#[derive(Debug, PartialEq, Eq)]
pub struct Garbled;

/// Turns a stream of packets, in pieces of any size, into events.
pub struct Decoder {
    emulator: Emulator,
    /// The start of a packet whose end has yet to come.
    pending: Vec<u8>,
    /// By console.
    rams: [Ram; 2],
    last_frame: Option<u32>,
}

enum Packet<'a> {
    Rom(&'a [u8]),
    Frame(Console, u32, &'a [[u8; 1 + PAGE]]),
    Closed,
}

impl Decoder {
    pub fn new(emulator: Emulator) -> Self {
        Self {
            emulator,
            pending: Vec::new(),
            rams: [Console::GameBoy, Console::Advance].map(Ram::blank),
            last_frame: None,
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Event>, Garbled> {
        let mut pending = std::mem::take(&mut self.pending);
        pending.extend(bytes);
        let (mut events, mut rest) = (Vec::new(), pending.as_slice());
        while let Some((packet, after)) = split(rest).transpose()? {
            self.apply(packet, &mut events)?;
            rest = after;
        }
        pending.drain(..pending.len() - rest.len());
        self.pending = pending;
        Ok(events)
    }

    fn apply(&mut self, packet: Packet, events: &mut Vec<Event>) -> Result<(), Garbled> {
        match packet {
            Packet::Rom(rom) => {
                self.last_frame = None;
                events.push(Event::Loaded(Cartridge::of(rom.to_vec())));
            }
            Packet::Closed => events.push(Event::Connected(self.emulator)),
            Packet::Frame(console, number, pages) => {
                let ram = &mut self.rams[console as usize];
                for [index, page @ ..] in pages {
                    let (old_pages, _) = ram.bytes_mut().as_chunks_mut();
                    *old_pages.get_mut(usize::from(*index)).ok_or(Garbled)? = *page;
                }
                // mGBA has no callback for a state load, but the frame number jumps.
                let stride = self.last_frame.replace(number).map(|last| number.wrapping_sub(last));
                if stride.is_some_and(|stride| stride > LONGEST_STRIDE) {
                    events.push(Event::Jumped);
                }
                events.push(Event::Frame(number.into(), ram.clone()));
            }
        }
        Ok(())
    }
}

/// The first packet and what follows it, or `None` if it is not all there yet.
fn split(bytes: &[u8]) -> Option<Result<(Packet<'_>, &[u8]), Garbled>> {
    let ([magic @ .., letter], body) = bytes.split_first_chunk::<5>()?;
    let number =
        || body.split_first_chunk().map(|(number, rest)| (u32::from_be_bytes(*number), rest));
    Some(Ok(match letter {
        _ if magic != MAGIC => return Some(Err(Garbled)),
        b'R' if u64::from(number()?.0) <= ROM_LIMIT => {
            let (length, rest) = number()?;
            let (rom, rest) = rest.split_at_checked(length as usize)?;
            (Packet::Rom(rom), rest)
        }
        b'F' | b'A' => {
            let console = if *letter == b'A' { Console::Advance } else { Console::GameBoy };
            let (frame, rest) = number()?;
            let (&count, rest) = rest.split_first()?;
            let (pages, rest) = rest.split_at_checked(usize::from(count) * (1 + PAGE))?;
            (Packet::Frame(console, frame, pages.as_chunks().0), rest)
        }
        b'C' => (Packet::Closed, body),
        _ => return Some(Err(Garbled)),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stream() -> Vec<u8> {
        let frame = |number: u8, page: u8| {
            [&b"MRD1F\0\0\0"[..], &[number, 1, page], &[number; PAGE]].concat()
        };
        [b"MRD1R\0\0\0\x03rom".to_vec(), frame(7, 0), frame(8, 31), frame(2, 0), b"MRD1C".to_vec()]
            .concat()
    }

    fn summary(event: &Event) -> String {
        match event {
            Event::Frame(_, Ram::GameBoy(wram)) => format!("{} {}", wram.0[0], wram.0[0x1fff]),
            other => format!("{other:?}").chars().take(6).collect(),
        }
    }

    #[test]
    fn pieces_of_any_size_give_the_same_events() {
        for size in 1..300 {
            let mut decoder = Decoder::new(Emulator::Mgba);
            let events: Vec<_> =
                stream().chunks(size).flat_map(|piece| decoder.feed(piece).unwrap()).collect();
            let seen: Vec<_> = events.iter().map(summary).collect();
            assert_eq!(seen, ["Loaded", "7 0", "7 8", "Jumped", "2 8", "Connec"]);
        }
    }

    #[test]
    fn damage_is_refused_or_harmless() {
        let mut rng = fastrand::Rng::with_seed(1);
        let refused = (0..5_000).filter(|_| {
            let mut bytes = stream();
            (0..8).for_each(|_| *rng.choice(&mut bytes).unwrap() = rng.u8(..));
            Decoder::new(Emulator::Mgba).feed(&bytes).is_err()
        });
        assert!((500..4_500).contains(&refused.count()));
    }
}
