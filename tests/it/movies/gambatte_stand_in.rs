//! A library with Gambatte's interface and timing, whose "ROM" is a script of instructions.
//!
//! Each entry is a time, a bank and address, and WRAM from then on. The end of WRAM shows the time,
//! the buttons held and the first byte of the battery save.

#![expect(unsafe_code, reason = "this stands in for C")]
#![expect(clippy::undocumented_unsafe_blocks, reason = "callers keep to Gambatte's interface")]

use std::collections::VecDeque;
use std::ffi::c_void;
use std::slice;

const WRAM: usize = 0x2000;
const FRAME: u32 = 35_112;
/// Pictures are out of step with power-on, as they are once a game has turned the screen off.
const FIRST_PICTURE: u32 = 10_000;
/// The length of every instruction. It doesn't divide a frame, so that runs overrun.
const INSTRUCTION: u32 = 5;

type Getter = extern "C" fn(*const c_void) -> u32;

#[derive(Default)]
struct Console {
    script: VecDeque<(u32, i32, Vec<u8>)>,
    wram: Vec<u8>,
    time: u32,
    pictures: u32,
    save: u8,
    input: Option<(Getter, *const c_void)>,
    breakpoints: Vec<i32>,
    hit: i32,
}

macro_rules! export {
    ($(fn $name:ident($($argument:tt)*) $(-> $result:ty)? $body:block)*) => {
        $(#[unsafe(no_mangle)] extern "C" fn $name($($argument)*) $(-> $result)? $body)*
    };
}

export! {
    fn gambatte_create() -> Box<Console> {
        Box::new(Console { wram: vec![0; WRAM], ..Console::default() })
    }
    fn gambatte_destroy(_: Box<Console>) {}
    fn gambatte_loadbiosbuf() -> i32 { 0 }
    fn gambatte_setspeedupflags() {}
    fn gambatte_settimemode() {}
    fn gambatte_settime() {}
    fn gambatte_setrtcdivisoroffset() {}
    fn gambatte_setcartbuspulluptime() {}
    fn gambatte_reset() {}
    fn gambatte_loadstate() -> bool { false }
    fn gambatte_getsavedatalength() -> i32 { 0x8000 + 22 }
    fn gambatte_loadsavedata(console: &mut Console, save: &u8) { console.save = *save }
    fn gambatte_gethitinterruptaddress(console: &Console) -> i32 { console.hit }

    fn gambatte_loadbuf(console: &mut Console, rom: *const u8, size: u32) -> i32 {
        for entry in unsafe { slice::from_raw_parts(rom, size as usize) }.chunks(8 + WRAM) {
            let word = |at: usize| u32::from_le_bytes(entry[at..][..4].try_into().unwrap());
            console.script.push_back((word(0), word(4) as i32, entry[8..].to_vec()));
        }
        0
    }

    fn gambatte_setinputgetter(console: &mut Console, getter: Getter, context: *const c_void) {
        console.input = Some((getter, context));
    }

    fn gambatte_setinterruptaddresses(console: &mut Console, list: *const i32, count: i32) {
        console.breakpoints = unsafe { slice::from_raw_parts(list, count as usize) }.to_vec();
    }

    fn gambatte_getmemoryarea(console: &Console, _: i32, at: &mut *const u8, size: &mut i32) -> i32 {
        (*at, *size) = (console.wram.as_ptr(), WRAM as i32);
        1
    }

    fn gambatte_runfor(console: &mut Console, _: usize, _: i32, _: usize, samples: &mut u32) -> i32 {
        let start = console.time;
        let picture = console.run_until(start + *samples);
        *samples = console.time - start;
        let buttons = console.input.map_or(0, |(getter, context)| getter(context)) as u8;
        console.wram[WRAM - 6..][..4].copy_from_slice(&console.time.to_le_bytes());
        console.wram[WRAM - 2..].copy_from_slice(&[buttons, console.save]);
        if picture { 0 } else { -1 }
    }
}

impl Console {
    /// Whether it stopped at the end of a picture.
    fn run_until(&mut self, end: u32) -> bool {
        self.hit = -1;
        while self.time < end {
            if let Some((_, place, wram)) = self.script.front().filter(|next| next.0 <= self.time) {
                self.wram.copy_from_slice(wram);
                if self.breakpoints.contains(place) {
                    self.hit = *place;
                    return false;
                }
                self.script.pop_front();
            }
            self.time += INSTRUCTION;
            if self.time >= FIRST_PICTURE + self.pictures * FRAME {
                self.pictures += 1;
                return true;
            }
        }
        false
    }
}
