//! The parts of `libretro.h` that are used.

use std::ffi::{c_char, c_uint, c_void};

use crate::source::library::api;

api! {
    "retro_":
    get_system_info(*mut SystemInfo);
    set_environment(unsafe extern "C" fn(c_uint, *mut c_void) -> bool);
    set_video_refresh(unsafe extern "C" fn(*const c_void, c_uint, c_uint, usize));
    set_audio_sample_batch(extern "C" fn(*const i16, usize) -> usize);
    set_input_poll(extern "C" fn());
    set_input_state(extern "C" fn(c_uint, c_uint, c_uint, c_uint) -> i16);
    init();
    deinit();
    load_game(*const GameInfo) -> bool;
    unload_game();
    run();
    reset();
    serialize_size() -> usize;
    serialize(*mut u8, usize) -> bool;
    unserialize(*const u8, usize) -> bool;
    get_memory_data(c_uint) -> *mut u8;
    get_memory_size(c_uint) -> usize;
}

pub const SET_PIXEL_FORMAT: c_uint = 10;
pub const GET_VARIABLE: c_uint = 15;
pub const SET_MEMORY_MAPS: c_uint = 36 | 0x10000;
pub const PIXELS_XRGB8888: c_uint = 1;
pub const MEMORY_SAVE_RAM: c_uint = 0;
pub const MEMORY_RTC: c_uint = 1;

#[repr(C)]
pub struct SystemInfo {
    pub name: *const c_char,
    pub version: *const c_char,
    pub extensions: *const c_char,
    pub need_fullpath: bool,
    pub block_extract: bool,
}

#[repr(C)]
pub struct GameInfo {
    pub path: *const c_char,
    pub data: *const u8,
    pub size: usize,
    pub meta: *const c_char,
}

#[repr(C)]
pub struct Variable {
    pub key: *const c_char,
    pub value: *const c_char,
}

#[repr(C)]
pub struct MemoryMap {
    pub descriptors: *const MemoryDescriptor,
    pub count: c_uint,
}

#[repr(C)]
pub struct MemoryDescriptor {
    pub flags: u64,
    pub ptr: *const u8,
    pub offset: usize,
    pub start: usize,
    pub select: usize,
    pub disconnect: usize,
    pub len: usize,
    pub addrspace: *const c_char,
}
