//! Puts WRAM together from replies that may be lost, doubled or late.
//!
//! One datagram asks for each bank in two parts, so that no reply is too large for macOS. Replies
//! carry no id, so each request splits the banks at a different place, which marks its four replies.

use super::protocol;
use crate::source::Wram;

const BANK: usize = Wram::SIZE / 2;
/// How many places there are to split at. They repeat only after several seconds.
const MARKS: usize = 512;
const FIRST_SPLIT: usize = BANK / 2 - MARKS / 2;
/// A request this many behind the latest is too old to be of use.
const IN_FLIGHT: usize = 8;

#[derive(Default)]
pub struct Snapshots {
    asked: usize,
    /// The requests that could still be answered, oldest first.
    open: Vec<Partial>,
}

struct Partial {
    split: usize,
    bytes: Vec<u8>,
}

fn parts(split: usize) -> impl Iterator<Item = (usize, usize)> {
    let banks = [0, BANK].map(|offset| usize::from(Wram::START) + offset);
    banks.into_iter().flat_map(move |bank| [(bank, split), (bank + split, BANK - split)])
}

impl Snapshots {
    pub fn request(&mut self) -> String {
        self.asked += 1;
        let split = FIRST_SPLIT + self.asked % MARKS;
        self.open.drain(..(self.open.len() + 1).saturating_sub(IN_FLIGHT));
        self.open.push(Partial { split, bytes: Vec::with_capacity(Wram::SIZE) });
        parts(split).map(|(address, length)| protocol::read(address, length)).collect()
    }

    pub fn forget(&mut self) {
        self.open.clear();
    }

    /// Takes a reply, and gives the snapshot if that completes it. Snapshots only go forward in time.
    pub fn take(&mut self, address: usize, bytes: &[u8]) -> Option<Box<Wram>> {
        let asked_for =
            |partial: &Partial| parts(partial.split).any(|part| part == (address, bytes.len()));
        let index = self.open.iter().position(asked_for)?;
        let so_far = &mut self.open[index].bytes;
        let start = address - usize::from(Wram::START);
        if start == so_far.len() {
            so_far.extend(bytes);
        } else if so_far.get(start..start + bytes.len()) != Some(bytes) {
            // A part was lost, or a doubled request has been answered again on a later frame.
            self.open.remove(index);
            return None;
        }
        let whole = Box::new(Wram(*so_far.first_chunk()?));
        self.open.drain(..=index);
        Some(whole)
    }
}
