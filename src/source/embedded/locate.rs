//! Finds mGBA's libretro core where packages and RetroArch put it.

use std::env::consts::{ARCH, DLL_SUFFIX};
use std::path::PathBuf;

/// No core was found. The message says how to get one on this system.
#[derive(Debug, thiserror::Error)]
#[error(
    "mGBA's libretro core, {file}, was not found. To get it:\n{HOW_TO_GET_IT}\n\
     If it is somewhere else, name it with --core FILE or MINDREADER_CORE.",
    file = file_name()
)]
pub struct NoCore;

const HOW_TO_GET_IT: &str = if cfg!(target_os = "linux") {
    "  Debian, Ubuntu:  sudo apt install libretro-mgba\n  \
     Fedora:          sudo dnf install libretro-mgba\n  \
     Arch:            sudo pacman -S libretro-mgba\n  \
     RetroArch:       Online Updater > Core Downloader > Nintendo - Game Boy Advance (mGBA)"
} else {
    "  In RetroArch (retroarch.com): Online Updater > Core Downloader > \
     Nintendo - Game Boy Advance (mGBA).\n  \
     Or take it from buildbot.libretro.com/nightly, and put it beside this program."
};

fn file_name() -> String {
    format!("mgba_libretro{DLL_SUFFIX}")
}

/// The first core found.
pub fn find_core() -> Result<PathBuf, NoCore> {
    folders().map(|folder| folder.join(file_name())).find(|file| file.is_file()).ok_or(NoCore)
}

fn folders() -> impl Iterator<Item = PathBuf> {
    let beside_us = std::env::current_exe().ok().and_then(|exe| Some(exe.parent()?.to_owned()));
    let users = [
        // Linux; then macOS and Windows.
        (dirs::config_dir(), "retroarch/cores"),
        (dirs::config_dir(), "RetroArch/cores"),
        (dirs::home_dir(), ".var/app/org.libretro.RetroArch/config/retroarch/cores"),
        (dirs::home_dir(), "snap/retroarch/current/.config/retroarch/cores"),
        (dirs::data_dir(), "Steam/steamapps/common/RetroArch/cores"),
    ];
    let systems = if cfg!(windows) {
        vec![
            r"C:\RetroArch-Win64\cores".into(),
            r"C:\Program Files\RetroArch\cores".into(),
            r"C:\Program Files (x86)\Steam\steamapps\common\RetroArch\cores".into(),
        ]
    } else {
        vec![
            format!("/usr/lib/{ARCH}-linux-gnu/libretro"),
            "/usr/lib64/libretro".into(),
            "/usr/lib/libretro".into(),
            "/usr/local/lib/libretro".into(),
            "/Applications/RetroArch.app/Contents/Resources/cores".into(),
        ]
    };
    (beside_us.into_iter())
        .chain(users.into_iter().filter_map(|(base, rest)| Some(base?.join(rest))))
        .chain(systems.into_iter().map(PathBuf::from))
}
