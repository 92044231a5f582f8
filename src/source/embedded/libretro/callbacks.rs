//! What the core calls. It passes no context, so their state is in thread-locals.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_uint, c_void};
use std::slice;

use super::api::{
    GET_VARIABLE, MemoryDescriptor, MemoryMap, PIXELS_XRGB8888, SET_MEMORY_MAPS, SET_PIXEL_FORMAT,
    Variable,
};
use super::screen::{PixelFormat, Screen};
use crate::source::embedded::Buttons;
use crate::source::{AdvanceRam, Wram};

thread_local! {
    pub static BUTTONS: Cell<Buttons> = const { Cell::new(Buttons::empty()) };
    pub static MEMORY: Cell<Option<Memory>> = const { Cell::new(None) };
    /// `None` if no one looks at the game.
    pub static SCREEN: RefCell<Option<Screen>> = const { RefCell::new(None) };
}

/// Where the core keeps the console's RAM.
#[derive(Clone, Copy)]
pub enum Memory {
    GameBoy(*mut Wram),
    Advance { ewram: *mut u8, iwram: *mut u8 },
}

pub unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    // SAFETY: each command's `data` points at the type that `libretro.h` gives for it.
    unsafe {
        match command {
            SET_PIXEL_FORMAT => set_pixel_format(*data.cast()),
            GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                let Some(value) = setting(CStr::from_ptr(variable.key)) else { return false };
                variable.value = value.as_ptr();
            }
            // Version 0.10.1 gives out its RAM in no other way.
            SET_MEMORY_MAPS => {
                let map = &*data.cast::<MemoryMap>();
                MEMORY.set(find_memory(slice::from_raw_parts(map.descriptors, map.count as usize)));
            }
            _ => return false,
        }
    }
    true
}

fn set_pixel_format(code: c_uint) {
    let format = if code == PIXELS_XRGB8888 { PixelFormat::Xrgb8888 } else { PixelFormat::Rgb565 };
    SCREEN.with_borrow_mut(|screen| {
        if let Some(screen) = screen {
            screen.format = format;
        }
    });
}

fn setting(key: &CStr) -> Option<&'static CStr> {
    let is_unseen = SCREEN.with_borrow(Option::is_none);
    match key.to_bytes() {
        b"mgba_gb_model" => Some(c"Game Boy Color"),
        b"mgba_sgb_borders" => Some(c"OFF"),
        b"mgba_idle_optimization" if is_unseen => Some(c"Detect and Remove"),
        b"mgba_frameskip" if is_unseen => Some(c"1000000"),
        _ => None,
    }
}

fn find_memory(areas: &[MemoryDescriptor]) -> Option<Memory> {
    let find = |(start, length)| {
        let area = areas.iter().find(|area| area.start == start && area.len >= length)?;
        (!area.ptr.is_null()).then(|| area.ptr.wrapping_add(area.offset).cast_mut())
    };
    if let Some(wram) = find((Wram::START.into(), 0)) {
        return Some(Memory::GameBoy(wram.cast()));
    }
    Some(Memory::Advance { ewram: find(AdvanceRam::EWRAM)?, iwram: find(AdvanceRam::IWRAM)? })
}

pub unsafe extern "C" fn video(data: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    SCREEN.with_borrow_mut(|screen| {
        let Some(screen) = screen.as_mut().filter(|_| !data.is_null()) else { return };
        // SAFETY: mGBA's buffer has `height` whole rows of `pitch` bytes.
        let bytes = unsafe { slice::from_raw_parts(data.cast::<u8>(), pitch * height as usize) };
        bytes.clone_into(&mut screen.bytes);
        (screen.width, screen.height, screen.pitch) = (width, height, pitch);
    });
}

pub extern "C" fn discard_audio(_: *const i16, frames: usize) -> usize {
    frames
}

pub extern "C" fn poll_input() {}

pub extern "C" fn input(_port: c_uint, _device: c_uint, _index: c_uint, button: c_uint) -> i16 {
    (BUTTONS.get().bits().checked_shr(button).unwrap_or(0) & 1).cast_signed()
}
