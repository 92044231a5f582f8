//! A program that was started by a double click loses its window, and its last words, as it ends.

use std::io::{self, IsTerminal};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Waits for Enter, if the window would otherwise close.
pub fn keep_open() {
    if io::stdin().is_terminal() && io::stderr().is_terminal() && was_double_clicked() == Some(true)
    {
        super::say("press Enter to close this window.");
        io::stdin().read_line(&mut String::new()).ok();
    }
}

/// Only Windows closes the window at once, and there the desktop is `explorer.exe`.
fn was_double_clicked() -> Option<bool> {
    let mut system = System::new().ok()?;
    let mut look_up = |pid| {
        let only = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only, false, ProcessRefreshKind::nothing());
        system.process(pid).map(|process| (process.name().to_owned(), process.parent()))
    };
    let (_, parent) = look_up(sysinfo::get_current_pid().ok()?)?;
    Some(look_up(parent?)?.0.eq_ignore_ascii_case("explorer.exe"))
}
