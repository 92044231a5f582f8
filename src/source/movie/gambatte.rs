//! The foreign-function edge: the speedrunners' Gambatte, opened at run time.
//!
//! The declarations follow gambatte-core's `cinterface.cpp`.

#![expect(unsafe_code, reason = "this is the one place that calls Gambatte")]

use std::ffi::{c_int, c_uint, c_void};
use std::path::Path;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::{Breakpoint, MachineError, Model, SAMPLES_PER_FRAME};
use crate::source::Wram;
use crate::source::library::api;

type Handle = *mut c_void;

api! {
    "gambatte_":
    create() -> Handle;
    destroy(Handle);
    loadbiosbuf(Handle, *const u8, c_uint) -> c_int;
    loadbuf(Handle, *const u8, c_uint, c_uint) -> c_int;
    setinputgetter(Handle, unsafe extern "C" fn(*const AtomicU8) -> c_uint, *const AtomicU8);
    setspeedupflags(Handle, c_uint);
    settimemode(Handle, bool);
    settime(Handle, u64);
    setrtcdivisoroffset(Handle, c_int);
    setcartbuspulluptime(Handle, c_uint);
    getsavedatalength(Handle) -> c_int;
    loadsavedata(Handle, *const u8);
    loadstate(Handle, *const u8, c_uint) -> bool;
    reset(Handle, c_uint);
    runfor(Handle, *mut u32, c_int, *mut u32, *mut c_uint) -> c_int;
    setinterruptaddresses(Handle, *const c_int, c_int);
    gethitinterruptaddress(Handle) -> c_int;
    getmemoryarea(Handle, c_int, *mut *const u8, *mut c_int) -> c_int;
}

const CGB_MODE: c_uint = 1;
const GBA_FLAG: c_uint = 2;
const READONLY_SAV: c_uint = 16;
const NO_SOUND: c_uint = 1;
const NO_VIDEO: c_uint = 4;
const WRAM_AREA: c_int = 2;
/// The core works in this buffer even with sound off, and may overrun a request by 2,064 samples.
const SOUND_BUFFER: usize = 2 * SAMPLES_PER_FRAME as usize;

/// A console with a game in it, and neither sound nor picture.
pub struct Core {
    api: Api,
    handle: Handle,
    wram: *const Wram,
    /// The core keeps pointers to these two.
    buttons: Arc<AtomicU8>,
    breakpoints: Vec<c_int>,
    sound: Vec<u32>,
}

/// How a call to [`Core::run`] ended.
pub struct Ran {
    pub samples: u32,
    pub finished_picture: bool,
    /// The instruction there has yet to run.
    pub hit: Option<Breakpoint>,
}

unsafe extern "C" fn held_buttons(buttons: *const AtomicU8) -> c_uint {
    // SAFETY: this is the pointer that `Core::power_on` gave, and the `Core` is running.
    unsafe { &*buttons }.load(Ordering::Relaxed).into()
}

impl Core {
    pub fn power_on(
        library: &Path,
        model: Model,
        rom: &[u8],
        boot_rom: &[u8],
    ) -> Result<Self, MachineError> {
        let (mode, boot_size) = match model {
            Model::GameBoy => (0, 0x100),
            Model::Color => (CGB_MODE, 0x900),
            Model::Advance => (CGB_MODE | GBA_FLAG, 0x900),
        };
        // SAFETY: the user has named this library as Gambatte.
        let api = unsafe { Api::open(library) }?;
        // SAFETY: it takes nothing.
        let handle = unsafe { (api.create)() };
        let (buttons, breakpoints, sound) = (Arc::default(), Vec::new(), vec![0; SOUND_BUFFER]);
        let mut core = Self { api, handle, wram: ptr::null(), buttons, breakpoints, sound };

        let (api, mut wram, mut wram_size) = (&core.api, ptr::null(), 0);
        // SAFETY: the core copies both ROMs, whose lengths are given. `buttons` outlives it.
        unsafe {
            if boot_rom.len() != boot_size
                || (api.loadbiosbuf)(handle, boot_rom.as_ptr(), boot_size as c_uint) != 0
            {
                return Err(MachineError::Refused("boot ROM"));
            }
            if (api.loadbuf)(handle, rom.as_ptr(), rom.len() as c_uint, mode | READONLY_SAV) != 0
                || (api.getmemoryarea)(handle, WRAM_AREA, &raw mut wram, &raw mut wram_size) == 0
                || wram_size < Wram::SIZE as c_int
            {
                return Err(MachineError::Refused("ROM"));
            }
            (api.setinputgetter)(handle, held_buttons, Arc::as_ptr(&core.buttons));
            (api.setspeedupflags)(handle, NO_SOUND | NO_VIDEO);
            (api.settimemode)(handle, true);
        }
        core.wram = wram.cast();
        Ok(core)
    }

    pub fn set_clock(&mut self, samples: u64) {
        // SAFETY: the handle is live.
        unsafe { (self.api.settime)(self.handle, samples) }
    }

    pub fn set_clock_offset(&mut self, cycles: i32) {
        // SAFETY: the handle is live.
        unsafe { (self.api.setrtcdivisoroffset)(self.handle, cycles) }
    }

    pub fn set_bus_pull_up(&mut self, cycles: u32) {
        // SAFETY: the handle is live.
        unsafe { (self.api.setcartbuspulluptime)(self.handle, cycles) }
    }

    /// Loads cartridge RAM. The clock's footer may be absent, and the clock must be set afterwards.
    pub fn load_battery_save(&mut self, save: &[u8]) -> Result<(), MachineError> {
        const RAM_UNIT: usize = 0x200;
        // SAFETY: the handle is live.
        let size = unsafe { (self.api.getsavedatalength)(self.handle) }.max(0) as usize;
        let ram_size = size / RAM_UNIT * RAM_UNIT;
        if save.len() / RAM_UNIT != size / RAM_UNIT {
            return Err(MachineError::Refused(
                "movie's battery save, which is not this ROM's size",
            ));
        }
        let mut data = save[..if save.len() == size { size } else { ram_size }].to_vec();
        data.resize(size, 0);
        // The core adds the real time since the footer's date, unless that is in the future.
        data[ram_size..].iter_mut().take(size_of::<u64>()).for_each(|byte| *byte = u8::MAX);
        // SAFETY: `data` has the length that the core reads.
        unsafe { (self.api.loadsavedata)(self.handle, data.as_ptr()) };
        Ok(())
    }

    pub fn load_state(&mut self, state: &[u8]) -> Result<(), MachineError> {
        // SAFETY: the length is given.
        let loaded =
            unsafe { (self.api.loadstate)(self.handle, state.as_ptr(), state.len() as c_uint) };
        loaded.then_some(()).ok_or(MachineError::Refused("state that the movie starts from"))
    }

    pub fn reset(&mut self, stall: u32) {
        // SAFETY: the handle is live.
        unsafe { (self.api.reset)(self.handle, stall) }
    }

    pub fn hold(&mut self, buttons: u8) {
        self.buttons.store(buttons, Ordering::Relaxed);
    }

    /// Runs for about this many samples, or to the end of a picture, or to a breakpoint.
    pub fn run(&mut self, samples: u32, breakpoints: &[Breakpoint]) -> Ran {
        let code = |at: &Breakpoint| c_int::from(at.bank) << 16 | c_int::from(at.address);
        self.breakpoints.clear();
        self.breakpoints.extend(breakpoints.iter().map(code));
        let mut samples = samples.min(SAMPLES_PER_FRAME.into());
        let (api, handle, sound) = (&self.api, self.handle, self.sound.as_mut_ptr());
        // SAFETY: the list is read only during the run, the sound buffer has room for any run, and
        // the core takes a null video buffer.
        let (picture, hit) = unsafe {
            let count = self.breakpoints.len() as c_int;
            (api.setinterruptaddresses)(handle, self.breakpoints.as_ptr(), count);
            let picture = (api.runfor)(handle, ptr::null_mut(), 0, sound, &raw mut samples);
            (picture, (api.gethitinterruptaddress)(handle))
        };
        let hit = breakpoints.iter().copied().find(|at| code(at) == hit);
        Ran { samples, finished_picture: picture >= 0, hit }
    }

    /// Banks 0 and 1, whichever bank is mapped.
    pub fn wram(&self) -> &Wram {
        // SAFETY: the area is large enough, stays put while the game is loaded, and changes only in
        // calls that borrow `self` mutably. `Wram` is a transparent array of bytes.
        unsafe { &*self.wram }
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        // SAFETY: the handle is live, and is not used again.
        unsafe { (self.api.destroy)(self.handle) }
    }
}
