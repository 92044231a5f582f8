//! Save states that leave the battery save alone.
//!
//! A state is mGBA's own, then an empty list of mGBA's extras, then the cartridge's RAM. Given that
//! RAM as an extra, mGBA would write the older save in it over the real one.

use std::ops::Range;

use super::{Core, Seeds};
use crate::source::AdvanceRam;
use crate::source::states::mgba::IWRAM_AT;

const NO_EXTRAS: [u8; 16] = [0; 16];
/// Offsets in `struct GBSerializedState`.
const PROGRAM_COUNTER: usize = 0x2a;
const NEXT_SOUND_SAMPLE: usize = 0xb0;
const DIVIDER: usize = 0x160;
const HRAM: usize = 0x380;

impl Core {
    /// The state of the console and the cartridge.
    pub fn save_state(&mut self) -> Option<Vec<u8>> {
        Some([&self.serialize()?[..], &NO_EXTRAS, self.battery()].concat())
    }

    /// Loads a state, and says whether it could. Of the cartridge's RAM, only `scratch` is restored.
    pub fn load_state(&mut self, state: &[u8], scratch: &[Range<usize>]) -> bool {
        let Some((console, rest)) = state.split_at_checked(self.state_size()) else { return false };
        let Some(saved) = rest.strip_prefix(&NO_EXTRAS) else { return false };
        if saved.len() != self.battery().len() || !self.unserialize(console) {
            return false;
        }
        for range in scratch.iter().filter(|range| saved.get((*range).clone()).is_some()) {
            self.battery()[range.clone()].copy_from_slice(&saved[range.clone()]);
        }
        true
    }

    /// Has the CPU carry on from another address, and says whether it could.
    pub fn jump_to(&mut self, address: u16) -> bool {
        self.edit(PROGRAM_COUNTER, &address.to_le_bytes())
    }

    /// Puts off mixing sound, which is half of mGBA's work, for the game's next two minutes.
    /// The game can't tell. Says whether it could.
    pub fn mute(&mut self) -> bool {
        self.edit(NEXT_SOUND_SAMPLE, &(1_u32 << 30).to_le_bytes())
    }

    fn edit(&mut self, offset: usize, bytes: &[u8]) -> bool {
        let Some(mut state) = self.serialize() else { return false };
        state[offset..][..bytes.len()].copy_from_slice(bytes);
        self.unserialize(&state)
    }
}

/// Gives a state new random seeds, and on a Game Boy a new divider to stir them with.
pub(super) fn reseed(state: &mut [u8], seeds: Seeds) {
    match seeds {
        Seeds::Hram(addresses) => {
            for address in addresses {
                state[HRAM + usize::from(address % 0x80)] = fastrand::u8(..);
            }
            // The low four bits are a prescaler, with which the timer's next event is in step.
            state[DIVIDER] ^= fastrand::u8(..) & 0xf0;
            state[DIVIDER + 1] ^= fastrand::u8(..) & 0x0f;
        }
        Seeds::Iwram(address) => {
            let (_, length) = AdvanceRam::IWRAM;
            fastrand::fill(&mut state[IWRAM_AT + address as usize % length..][..size_of::<u32>()]);
        }
    }
}
