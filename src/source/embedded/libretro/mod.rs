//! The foreign-function edge: mGBA's libretro core, opened at run time.
//!
//! The `mgba` crate is built without the Game Boy core, and linking libmgba would make
//! `cargo build` need a system library. The declarations follow `libretro.h`.

#![expect(unsafe_code, reason = "this is the one module that calls mGBA")]

mod api;
mod callbacks;
mod screen;

use std::ffi::CStr;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

use image::RgbImage;

use self::api::{Api, GameInfo, MEMORY_RTC, MEMORY_SAVE_RAM, SystemInfo};
use self::callbacks::{BUTTONS, MEMORY, Memory, SCREEN};
use self::screen::Screen;
use super::joypad::Buttons;
use crate::source::states::mgba::{ADVANCE_SIZE, GAME_BOY_SIZE};
use crate::source::{AdvanceRam, Cartridge, Console, LibraryError, Ram, Wram};

/// The block in which mGBA keeps a cartridge's RAM.
const BATTERY_LIMIT: usize = 128 << 10;

static ONLY_ONE: Mutex<()> = Mutex::new(());

/// Why the core could not run a game.
#[derive(Debug, thiserror::Error)]
pub enum CoreError {
    /// The file is not a library, or lacks a function.
    #[error("it can't be loaded as a libretro core")]
    Library(#[from] LibraryError),
    /// The library is another emulator's.
    #[error("it is the libretro core of {0}, not of mGBA")]
    OtherEmulator(String),
    /// The core refused the ROM.
    #[error("mGBA does not take this file for a Game Boy ROM, or an Advance's")]
    NotARom,
    /// The ROM is shorter than its header says. mGBA would crash on it.
    #[error("the ROM is cut short: its header says that it has {0} bytes")]
    CutShort(usize),
}

/// A running game. libretro cores keep global state, so a second one waits until the first is dropped.
pub struct Core {
    api: Api,
    memory: Memory,
    _only_one: MutexGuard<'static, ()>,
    /// The callbacks find their state in thread-locals.
    _stays_on_its_thread: PhantomData<*const ()>,
}

impl Core {
    /// Opens the core at `library`, and starts `rom` on a Game Boy Color or Advance.
    pub fn open(library: &Path, rom: &[u8]) -> Result<Self, CoreError> {
        Self::start(library, rom, Some(Screen::default()))
    }

    /// The same, but with no picture. That is faster, and the game can't tell.
    pub fn open_unseen(library: &Path, rom: &[u8]) -> Result<Self, CoreError> {
        Self::start(library, rom, None)
    }

    fn start(library: &Path, rom: &[u8], screen: Option<Screen>) -> Result<Self, CoreError> {
        check_length(rom)?;
        let only_one = ONLY_ONE.lock().unwrap_or_else(PoisonError::into_inner);
        let api = open_mgba(library)?;
        SCREEN.set(screen);
        MEMORY.set(None);
        let game =
            GameInfo { path: ptr::null(), data: rom.as_ptr(), size: rom.len(), meta: ptr::null() };
        // SAFETY: the calls are in the order that libretro requires, and mGBA copies the ROM.
        let memory = unsafe {
            (api.set_environment)(callbacks::environment);
            (api.set_video_refresh)(callbacks::video);
            (api.set_audio_sample_batch)(callbacks::discard_audio);
            (api.set_input_poll)(callbacks::poll_input);
            (api.set_input_state)(callbacks::input);
            (api.init)();
            if !(api.load_game)(&raw const game) {
                return Err(CoreError::NotARom);
            }
            let Some(memory) = MEMORY.get() else {
                (api.unload_game)();
                (api.deinit)();
                return Err(CoreError::NotARom);
            };
            memory
        };
        Ok(Self { api, memory, _only_one: only_one, _stays_on_its_thread: PhantomData })
    }

    /// Runs one frame with these buttons held.
    pub fn run_frame(&mut self, buttons: Buttons) {
        BUTTONS.set(buttons);
        // SAFETY: a game is loaded.
        unsafe { (self.api.run)() }
    }

    /// Resets the console.
    pub fn reset(&mut self) {
        // SAFETY: a game is loaded.
        unsafe { (self.api.reset)() }
        self.memory = MEMORY.get().unwrap_or(self.memory);
    }

    /// A copy of the RAM that battles are read from.
    pub fn ram(&mut self) -> Ram {
        match self.advance_ram().and_then(|[ewram, iwram]| AdvanceRam::of(ewram, iwram)) {
            Some(ram) => ram.into(),
            None => Box::new(self.wram().clone()).into(),
        }
    }

    /// EWRAM and IWRAM, if the console is an Advance.
    pub fn advance_ram(&mut self) -> Option<[&mut [u8]; 2]> {
        let Memory::Advance { ewram, iwram } = self.memory else { return None };
        let both = [(ewram, AdvanceRam::EWRAM.1), (iwram, AdvanceRam::IWRAM.1)];
        // SAFETY: the core gave these lengths for them, and it can't run while this borrow lasts.
        Some(both.map(|(start, length)| unsafe { slice::from_raw_parts_mut(start, length) }))
    }

    /// WRAM banks 0 and 1, whichever bank is mapped.
    ///
    /// # Panics
    /// If the console is an Advance.
    pub fn wram(&mut self) -> &mut Wram {
        let Memory::GameBoy(wram) = self.memory else { panic!("only a Game Boy has banks") };
        // SAFETY: mGBA keeps all eight banks in one block, which moves only on a reset. `Wram` is
        // a transparent array of bytes, and the core can't run while this borrow lasts.
        unsafe { &mut *wram }
    }

    /// The cartridge's RAM and then its clock, as in a `.sav` file. Fill it before the first frame.
    pub fn battery(&mut self) -> &mut [u8] {
        // SAFETY: mGBA keeps the clock's bytes straight after the RAM's, in one block.
        unsafe {
            let start = (self.api.get_memory_data)(MEMORY_SAVE_RAM);
            let size = (self.api.get_memory_size)(MEMORY_SAVE_RAM) + self.clock_size();
            slice::from_raw_parts_mut(start, size.min(BATTERY_LIMIT))
        }
    }

    /// How many of the bytes of [`Self::battery`] are the clock's.
    pub(super) fn clock_size(&self) -> usize {
        // SAFETY: a game is loaded.
        unsafe { (self.api.get_memory_size)(MEMORY_RTC) }
    }

    /// The size of mGBA's struct for the console. What follows it in a state is a copy of the battery save.
    pub(super) fn state_size(&self) -> usize {
        match self.memory {
            Memory::GameBoy(_) => GAME_BOY_SIZE,
            Memory::Advance { .. } => ADVANCE_SIZE,
        }
    }

    /// The console's state, without the cartridge's RAM.
    pub(super) fn serialize(&mut self) -> Option<Vec<u8>> {
        // SAFETY: the buffer has the size that the core asks for.
        unsafe {
            let mut state = vec![0; (self.api.serialize_size)()];
            let saved = (self.api.serialize)(state.as_mut_ptr(), state.len());
            state.truncate(self.state_size());
            saved.then_some(state)
        }
    }

    /// Says whether mGBA took the state.
    pub(super) fn unserialize(&mut self, state: &[u8]) -> bool {
        // SAFETY: the pointer and length are those of a slice that has all of the struct.
        state.len() == self.state_size()
            && unsafe { (self.api.unserialize)(state.as_ptr(), state.len()) }
    }

    /// The last frame's picture.
    pub fn picture(&self) -> RgbImage {
        SCREEN.with_borrow(|screen| screen.as_ref().map(Screen::picture)).unwrap_or_default()
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        // SAFETY: a game is loaded, and nothing uses the core after this.
        unsafe {
            (self.api.unload_game)();
            (self.api.deinit)();
        }
    }
}

fn open_mgba(library: &Path) -> Result<Api, CoreError> {
    // SAFETY: the user vouches for the library by installing or naming it. Any core fills in the
    // struct, with a name that lasts as long as the library is open.
    unsafe {
        let api = Api::open(library)?;
        let mut info: SystemInfo = std::mem::zeroed();
        (api.get_system_info)(&raw mut info);
        let name = CStr::from_ptr(info.name).to_string_lossy().into_owned();
        if name == "mGBA" { Ok(api) } else { Err(CoreError::OtherEmulator(name)) }
    }
}

fn check_length(rom: &[u8]) -> Result<(), CoreError> {
    const SIZE_IN_HEADER: usize = 0x148;
    let promised = rom.get(SIZE_IN_HEADER).filter(|&&code| code <= 8).map(|code| 0x8000 << code);
    match (Cartridge::in_header(rom).console, promised) {
        (Console::GameBoy, Some(size)) if rom.len() < size => Err(CoreError::CutShort(size)),
        _ => Ok(()),
    }
}
