//! Exports a pointer to its WRAM as GSE does, and fills that WRAM from standard input.

#![expect(unsafe_code, reason = "exporting a symbol is unsafe")]

use std::io::Read;
use std::sync::atomic::{AtomicPtr, Ordering};

#[unsafe(no_mangle)]
#[used]
static GSE_GB_WRAM_PTR: AtomicPtr<u8> = AtomicPtr::new(std::ptr::null_mut());

fn main() {
    #[cfg(target_os = "linux")]
    let_anyone_read();
    let mut wram = vec![0; 0x8000];
    while std::io::stdin().read_exact(&mut wram[..0x2000]).is_ok() {
        GSE_GB_WRAM_PTR.store(wram.as_mut_ptr(), Ordering::SeqCst);
    }
}

/// Ubuntu lets only a process's ancestors read it, unless it says otherwise.
#[cfg(target_os = "linux")]
fn let_anyone_read() {
    const PR_SET_PTRACER: i32 = 0x5961_6d61;
    unsafe extern "C" {
        fn prctl(option: i32, ...) -> i32;
    }
    // SAFETY: this option takes one integer, and all ones means any process.
    unsafe { prctl(PR_SET_PTRACER, usize::MAX) };
}
