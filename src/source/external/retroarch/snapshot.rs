//! Puts RAM together from replies that may be lost, doubled or late.
//!
//! One datagram asks for each window in two parts, so that no reply is too large for macOS. Replies
//! carry no id, so each request splits the windows at a different place, which marks its replies.

use super::protocol;
use crate::source::{Console, Ram};

/// The most places that there are to split at. They repeat only after a second or more.
const MARKS: usize = 512;
/// A request this many behind the latest is too old to be of use.
const IN_FLIGHT: usize = 8;

#[derive(Default)]
pub struct Snapshots {
    console: Console,
    asked: usize,
    /// The requests that could still be answered, oldest first.
    open: Vec<Partial>,
}

struct Partial {
    number: usize,
    bytes: Vec<u8>,
}

/// The address and length of each part of the request with this number, and its place in the whole.
fn parts(console: Console, number: usize) -> impl Iterator<Item = ((usize, usize), usize)> {
    let halves = console.windows().iter().flat_map(move |&(address, length)| {
        let marks = MARKS.min(length / 2);
        let split = (length - marks) / 2 + number % marks;
        [(address as usize, split), (address as usize + split, length - split)]
    });
    halves.scan(0, |before, part| Some((part, std::mem::replace(before, *before + part.1))))
}

impl Snapshots {
    pub fn request(&mut self) -> String {
        self.asked += 1;
        self.open.drain(..(self.open.len() + 1).saturating_sub(IN_FLIGHT));
        self.open.push(Partial { number: self.asked, bytes: Vec::with_capacity(self.size()) });
        let read = |((address, length), _)| protocol::read(address, length);
        parts(self.console, self.asked).map(read).collect()
    }

    /// Forgets what was asked, as another game is running.
    pub fn restart(&mut self, console: Console) {
        self.console = console;
        self.open.clear();
    }

    /// Takes a reply, and gives the snapshot if that completes it. Snapshots only go forward in time.
    pub fn take(&mut self, address: usize, bytes: &[u8]) -> Option<Ram> {
        let (index, start) = self.open.iter().enumerate().find_map(|(index, partial)| {
            let mut parts = parts(self.console, partial.number);
            parts.find(|&(part, _)| part == (address, bytes.len())).map(|(_, start)| (index, start))
        })?;
        let size = self.size();
        let so_far = &mut self.open[index].bytes;
        if start == so_far.len() {
            so_far.extend(bytes);
        } else if so_far.get(start..start + bytes.len()) != Some(bytes) {
            // A part was lost, or a doubled request has been answered again on a later frame.
            self.open.remove(index);
            return None;
        }
        let whole = so_far.get(..size)?;
        let mut ram = Ram::blank(self.console);
        ram.bytes_mut().copy_from_slice(whole);
        self.open.drain(..=index);
        Some(ram)
    }

    fn size(&self) -> usize {
        self.console.windows().iter().map(|(_, length)| length).sum()
    }
}
