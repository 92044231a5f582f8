//! Plays real games by itself, while a referee notes what the enemy truly chose.
//!
//! The ROM is untouched. Parties and the Pack are written into RAM, to make rare turns common.

pub mod console;
pub mod fights;
pub mod referee;
pub mod stage;

use fastrand::Rng;
use mindreader::source::Wram;
use mindreader::source::embedded::Buttons;

use self::console::Console;
use self::fights::Fight;
use self::referee::{Referee, TrueTurn};

/// Four minutes. Some made-up fights can't be won by either side.
const LONGEST_FIGHT: usize = 14_400;

/// Plays a fight to its end, showing `watch` every frame. Gives the turns that opened a menu.
pub fn play(
    console: &mut Console,
    fight: &Fight,
    mut pilot: impl FnMut(&mut Console) -> Buttons,
    mut watch: impl FnMut(&Wram, &Referee),
) -> Vec<TrueTurn> {
    fight.begin(console);
    let mut referee = Referee::new(console);
    let (mut frames_idle, mut frames_after) = (0, 0);
    for frame in 0.. {
        let giving_up = frame > LONGEST_FIGHT && referee.is_waiting_for_player();
        frames_idle += usize::from(giving_up);
        let buttons = if giving_up { Buttons::empty() } else { pilot(console) };
        console.core.run_frame(buttons);
        fight.each_frame(&mut console.memory());
        referee.observe(&mut console.memory());
        watch(console.core.wram(), &referee);
        frames_after += usize::from(console.memory().get("wBattleMode") == 0);
        if frames_after > 12 || frames_idle > 30 {
            break;
        }
        assert!(frame < 3 * LONGEST_FIGHT, "the game has hung");
    }
    referee.finish()
}

/// Presses buttons at random, for a few frames each.
pub fn masher(mut rng: Rng) -> impl FnMut(&mut Console) -> Buttons {
    let (mut held, mut frames) = (Buttons::empty(), 0);
    move |_| {
        if frames == 0 {
            frames = rng.u8(1..5);
            held = match rng.u8(..100) {
                _ if !held.is_empty() => Buttons::empty(),
                ..50 => Buttons::A,
                50..62 => Buttons::B,
                62..74 => Buttons::UP,
                74..83 => Buttons::DOWN,
                83..93 => Buttons::LEFT,
                93..97 => Buttons::RIGHT,
                _ => Buttons::SELECT,
            };
        }
        frames -= 1;
        held
    }
}
