//! The foreign-function edge: mGBA's libretro core, opened at run time.
//!
//! The `mgba` crate is built without the Game Boy core, and linking libmgba would make
//! `cargo build` need a system library. The declarations follow `libretro.h`.

#![expect(unsafe_code, reason = "this is the one place that calls C")]

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::marker::PhantomData;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

use image::{Rgb, RgbImage};
use libloading::Library;

use super::joypad::Buttons;
use crate::source::{AdvanceRam, Cartridge, Console, Ram, Wram};

/// Why the core could not run a game.
#[derive(Debug, thiserror::Error)]
pub enum CoreError {
    /// The file is not a library, or lacks a function.
    #[error("it can't be loaded as a libretro core")]
    Library(#[from] libloading::Error),
    /// The library is another emulator's.
    #[error("it is the libretro core of {0}, not of mGBA")]
    OtherEmulator(String),
    /// The core refused the ROM.
    #[error("mGBA does not take this file for a Game Boy ROM, or an Advance's")]
    NotGameBoy,
    /// The ROM is shorter than its header says. mGBA would crash on it.
    #[error("the ROM is cut short: its header says that it has {0} bytes")]
    CutShort(usize),
}

/// A running game. libretro cores keep global state, so a second one waits until the first is dropped.
pub struct Core {
    api: Api,
    memory: Memory,
    _library: Library,
    _only_one: MutexGuard<'static, ()>,
    /// The callbacks find their state in thread-locals.
    _stays_on_its_thread: PhantomData<*const ()>,
}

/// Where the core keeps the console's RAM.
#[derive(Clone, Copy)]
enum Memory {
    GameBoy(*mut Wram),
    Advance { ewram: *mut u8, iwram: *mut u8 },
}

macro_rules! api {
    ($($name:ident: $type:ty,)*) => {
        struct Api { $($name: $type,)* }

        impl Api {
            /// # Safety
            /// `library` must be a libretro core, and must outlive the result.
            unsafe fn load(library: &Library) -> Result<Self, libloading::Error> {
                // SAFETY: the types are those of `libretro.h`.
                Ok(unsafe { Self { $($name: *library.get(concat!("retro_", stringify!($name)))?,)* } })
            }
        }
    };
}

api! {
    get_system_info: unsafe extern "C" fn(*mut SystemInfo),
    set_environment: unsafe extern "C" fn(unsafe extern "C" fn(c_uint, *mut c_void) -> bool),
    set_video_refresh: unsafe extern "C" fn(unsafe extern "C" fn(*const c_void, c_uint, c_uint, usize)),
    set_audio_sample_batch: unsafe extern "C" fn(extern "C" fn(*const i16, usize) -> usize),
    set_input_poll: unsafe extern "C" fn(extern "C" fn()),
    set_input_state: unsafe extern "C" fn(extern "C" fn(c_uint, c_uint, c_uint, c_uint) -> i16),
    init: unsafe extern "C" fn(),
    deinit: unsafe extern "C" fn(),
    load_game: unsafe extern "C" fn(*const GameInfo) -> bool,
    unload_game: unsafe extern "C" fn(),
    run: unsafe extern "C" fn(),
    reset: unsafe extern "C" fn(),
    serialize_size: unsafe extern "C" fn() -> usize,
    serialize: unsafe extern "C" fn(*mut u8, usize) -> bool,
    unserialize: unsafe extern "C" fn(*const u8, usize) -> bool,
    get_memory_data: unsafe extern "C" fn(c_uint) -> *mut u8,
    get_memory_size: unsafe extern "C" fn(c_uint) -> usize,
}

#[repr(C)]
struct SystemInfo {
    name: *const c_char,
    version: *const c_char,
    extensions: *const c_char,
    need_fullpath: bool,
    block_extract: bool,
}

#[repr(C)]
struct GameInfo {
    path: *const c_char,
    data: *const u8,
    size: usize,
    meta: *const c_char,
}

#[repr(C)]
struct Variable {
    key: *const c_char,
    value: *const c_char,
}

#[repr(C)]
struct MemoryMap {
    descriptors: *const MemoryDescriptor,
    count: c_uint,
}

#[repr(C)]
struct MemoryDescriptor {
    flags: u64,
    ptr: *const u8,
    offset: usize,
    start: usize,
    select: usize,
    disconnect: usize,
    len: usize,
    addrspace: *const c_char,
}

const SIZE_IN_HEADER: usize = 0x148;
const SET_PIXEL_FORMAT: c_uint = 10;
const GET_VARIABLE: c_uint = 15;
const SET_MEMORY_MAPS: c_uint = 36 | 0x10000;
const PIXELS_XRGB8888: c_uint = 1;
const MEMORY_SAVE_RAM: c_uint = 0;
const MEMORY_RTC: c_uint = 1;

static ONLY_ONE: Mutex<()> = Mutex::new(());

thread_local! {
    static BUTTONS: Cell<Buttons> = const { Cell::new(Buttons::empty()) };
    static MEMORY: Cell<Option<Memory>> = const { Cell::new(None) };
    static UNSEEN: Cell<bool> = const { Cell::new(false) };
    static BYTES_PER_PIXEL: Cell<usize> = const { Cell::new(2) };
    static SCREEN: RefCell<Screen> = RefCell::default();
}

/// The last frame, as the core drew it.
#[derive(Default)]
struct Screen {
    bytes: Vec<u8>,
    width: u32,
    height: u32,
    pitch: usize,
}

impl Core {
    /// Opens the core at `library`, and starts `rom` on a Game Boy Color or Advance.
    pub fn open(library: &Path, rom: &[u8]) -> Result<Self, CoreError> {
        UNSEEN.set(false);
        Self::start(library, rom)
    }

    /// The same, but with no picture. That is faster, and the game can't tell.
    pub fn open_unseen(library: &Path, rom: &[u8]) -> Result<Self, CoreError> {
        UNSEEN.set(true);
        Self::start(library, rom)
    }

    fn start(library: &Path, rom: &[u8]) -> Result<Self, CoreError> {
        let promised =
            rom.get(SIZE_IN_HEADER).filter(|&&code| code <= 8).map(|code| 0x8000 << code);
        let is_game_boys = Cartridge::in_header(rom).console == Console::GameBoy;
        if let Some(size) = promised.filter(|&size| is_game_boys && rom.len() < size) {
            return Err(CoreError::CutShort(size));
        }
        let only_one = ONLY_ONE.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the user vouches for the library by installing or naming it. The calls are in
        // the order that libretro requires, and mGBA copies the ROM.
        unsafe {
            let library = Library::new(library)?;
            let api = Api::load(&library)?;
            let mut info: SystemInfo = std::mem::zeroed();
            (api.get_system_info)(&raw mut info);
            let name = CStr::from_ptr(info.name).to_string_lossy();
            if name != "mGBA" {
                return Err(CoreError::OtherEmulator(name.into_owned()));
            }
            MEMORY.set(None);
            (api.set_environment)(environment);
            (api.set_video_refresh)(video);
            (api.set_audio_sample_batch)(discard_audio);
            (api.set_input_poll)(poll_input);
            (api.set_input_state)(input);
            (api.init)();
            let (path, meta) = (ptr::null(), ptr::null());
            if !(api.load_game)(&GameInfo { path, data: rom.as_ptr(), size: rom.len(), meta }) {
                return Err(CoreError::NotGameBoy);
            }
            let Some(memory) = MEMORY.get() else {
                (api.unload_game)();
                (api.deinit)();
                return Err(CoreError::NotGameBoy);
            };
            Ok(Self {
                api,
                memory,
                _library: library,
                _only_one: only_one,
                _stays_on_its_thread: PhantomData,
            })
        }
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
        // SAFETY: mGBA keeps the clock's bytes straight after the RAM's, in one 128 KiB block.
        unsafe {
            let size = (self.api.get_memory_size)(MEMORY_SAVE_RAM) + self.clock_size();
            slice::from_raw_parts_mut(
                (self.api.get_memory_data)(MEMORY_SAVE_RAM),
                size.min(0x20000),
            )
        }
    }

    /// How many of the bytes of [`Self::battery`] are the clock's.
    pub fn clock_size(&self) -> usize {
        // SAFETY: a game is loaded.
        unsafe { (self.api.get_memory_size)(MEMORY_RTC) }
    }

    /// The size of mGBA's struct for the console. What follows it in a state is a copy of the battery save.
    pub(super) fn state_size(&self) -> usize {
        match self.memory {
            Memory::GameBoy(_) => 0x11800,
            Memory::Advance { .. } => 0x61000,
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
        let size = BYTES_PER_PIXEL.get();
        SCREEN.with_borrow(|screen| {
            RgbImage::from_fn(screen.width, screen.height, |x, y| {
                colour(&screen.bytes[y as usize * screen.pitch + x as usize * size..][..size])
            })
        })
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

/// A little-endian pixel, in XRGB8888 or RGB565.
fn colour(pixel: &[u8]) -> Rgb<u8> {
    if let [blue, green, red, _] = *pixel {
        return Rgb([red, green, blue]);
    }
    let packed = u16::from_le_bytes([pixel[0], pixel[1]]);
    // The Game Boy has five bits of green, so the sixth is dropped.
    Rgb([11, 6, 0].map(|shift| ((packed >> shift & 31) * 255 / 31) as u8))
}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    // SAFETY: each command's `data` points at the type that `libretro.h` gives for it.
    unsafe {
        match command {
            SET_PIXEL_FORMAT => {
                BYTES_PER_PIXEL.set(if *data.cast::<c_uint>() == PIXELS_XRGB8888 { 4 } else { 2 });
            }
            GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                variable.value = match CStr::from_ptr(variable.key).to_bytes() {
                    b"mgba_gb_model" => c"Game Boy Color".as_ptr(),
                    b"mgba_sgb_borders" => c"OFF".as_ptr(),
                    b"mgba_idle_optimization" if UNSEEN.get() => c"Detect and Remove".as_ptr(),
                    b"mgba_frameskip" if UNSEEN.get() => c"1000000".as_ptr(),
                    _ => return false,
                };
            }
            // Version 0.10.1 gives out its RAM in no other way.
            SET_MEMORY_MAPS => {
                let map = &*data.cast::<MemoryMap>();
                let descriptors = slice::from_raw_parts(map.descriptors, map.count as usize);
                let find = |(start, length)| {
                    let found = descriptors.iter().find(|d| d.start == start && d.len >= length)?;
                    (!found.ptr.is_null()).then(|| found.ptr.add(found.offset).cast_mut())
                };
                let game_boy = find((Wram::START.into(), 0)).map(|it| Memory::GameBoy(it.cast()));
                let advance = find(AdvanceRam::EWRAM).zip(find(AdvanceRam::IWRAM));
                MEMORY.set(
                    game_boy.or(advance.map(|(ewram, iwram)| Memory::Advance { ewram, iwram })),
                );
            }
            _ => return false,
        }
    }
    true
}

unsafe extern "C" fn video(data: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    if data.is_null() || UNSEEN.get() {
        return;
    }
    // SAFETY: mGBA's buffer has `height` whole rows of `pitch` bytes.
    let bytes = unsafe { slice::from_raw_parts(data.cast::<u8>(), pitch * height as usize) };
    SCREEN.with_borrow_mut(|screen| {
        bytes.clone_into(&mut screen.bytes);
        (screen.width, screen.height, screen.pitch) = (width, height, pitch);
    });
}

extern "C" fn discard_audio(_: *const i16, frames: usize) -> usize {
    frames
}

extern "C" fn poll_input() {}

extern "C" fn input(_port: c_uint, _device: c_uint, _index: c_uint, button: c_uint) -> i16 {
    (BUTTONS.get().bits().checked_shr(button).unwrap_or(0) & 1).cast_signed()
}
