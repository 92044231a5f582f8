//! Plays random trainer battles on a real Gen 3 ROM.

mod console;
mod fights;

pub use console::Console;
use fastrand::Rng;
pub use fights::Fight;
use mindreader::gen3::ram::RamMap;
use mindreader::source::AdvanceRam;
use mindreader::source::embedded::Buttons;

/// Some fights never end, such as one of two Pokémon that can't hurt each other.
const FRAME_LIMIT: usize = 15_000;

/// Plays a fight to its end, and shows each frame to `see`. Says whether it ended.
pub fn play(
    console: &mut Console,
    fight: &Fight,
    rng: &mut Rng,
    mut see: impl FnMut(&AdvanceRam),
) -> bool {
    const ELSEWHERE: [Buttons; 7] =
        [Buttons::A, Buttons::A, Buttons::A, Buttons::A, Buttons::B, Buttons::DOWN, Buttons::RIGHT];
    let map = RamMap::of(console.release.version);
    fight.begin(console);
    for frame in 0..FRAME_LIMIT {
        let ram = console.ram();
        see(&ram);
        let signals = map.signals(&ram).expect("the battle goes on until it has an ending");
        if signals.ending.is_some() {
            return true;
        }
        if signals.at_menu {
            console.point_at_move(rng.u8(..4));
        }
        // Mashing gets through messages, the offer to switch and the party's screen, one way or another.
        let button = if signals.at_menu { Buttons::A } else { *rng.choice(&ELSEWHERE).unwrap() };
        console.core.run_frame(if frame % 2 == 0 { button } else { Buttons::empty() });
    }
    false
}
