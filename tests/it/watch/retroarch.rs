//! RetroArch's UDP commands, from a stand-in on a network that can be as bad as wanted.

use std::fmt::Write;
use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fastrand::Rng;
use mindreader::gen2::data::Version;
use mindreader::source::tape::Tape;
use mindreader::source::{AdvanceRam, Ram};
use serde_json::Value;

use super::{OVERWORLD, Watch, demo_events, gen3_events};
use crate::support::memory::Memory;
use crate::support::states::whitney;
use crate::support::{Sandbox, advance};

const RETAIL: &str = "PLAYING game_boy_advance,Crystal (USA, Europe),crc32=ee6f5188";

#[derive(Clone)]
struct Game {
    status: &'static str,
    title: [u8; 16],
    /// What each request for RAM finds, in turn. The last stays.
    frames: Vec<Ram>,
    /// The share of datagrams, each way, that are dropped, doubled or late.
    mishaps: f64,
}

impl Game {
    fn showing(frames: Vec<impl Into<Ram>>) -> Self {
        let frames = frames.into_iter().map(Into::into).collect();
        Self { status: RETAIL, title: *b"PM_CRYSTAL\0BYTE\xc0", frames, mishaps: 0.0 }
    }

    /// The demo, with its clock running, at one request to so many frames. Waits at the menu are cut.
    fn demo(stride: usize) -> Self {
        let mut tape = Tape::demo();
        tape.steps.iter_mut().for_each(|step| step.frames = step.frames.min(40));
        let frames = tape.frames().enumerate().step_by(stride).map(|(number, mut wram)| {
            let time = [0, 0, number / 3600, number / 60 % 60, number % 60].map(|part| part as u8);
            Memory { version: Version::Crystal, wram: &mut wram }.set("wGameTimeHours", &time);
            wram
        });
        Self::showing(frames.collect::<Vec<_>>())
    }

    fn answer(&self, command: &str, ram: &Ram) -> String {
        let words: Vec<_> = command.split(' ').collect();
        let ["READ_CORE_MEMORY", address, length] = words[..] else {
            assert_eq!(command, "GET_STATUS", "nothing else may be sent");
            return format!("GET_STATUS {}\n", self.status);
        };
        let header = [&self.title[..], &[0; 10], &[0x12, 0x9f]].concat();
        let advance_header = [&self.title[..], &[0, 0, 0x96]].concat();
        let bytes = match (usize::from_str_radix(address, 16).unwrap(), ram) {
            (0x134, _) => &header[..],
            (0x0800_00a0, Ram::Advance(_)) => &advance_header[..],
            (start, Ram::Advance(ram)) => &ram.0[AdvanceRam::index(start as u32).unwrap()..],
            (start @ ..0xd000, Ram::GameBoy(wram)) => &wram.0[start - 0xc000..0x1000],
            (start @ ..0xe000, Ram::GameBoy(wram)) => &wram.0[start - 0xc000..],
            _ => return format!("READ_CORE_MEMORY {address} -1 no descriptor for address\n"),
        };
        let mut reply = format!("READ_CORE_MEMORY {address}");
        bytes
            .iter()
            .take(length.parse().unwrap())
            .for_each(|byte| write!(reply, " {byte:02X}").unwrap());
        reply + "\n"
    }
}

/// Passes datagrams on, late or twice or not at all.
struct Network<T> {
    rng: Rng,
    mishaps: f64,
    late: Vec<T>,
}

impl<T: Clone> Network<T> {
    fn carry(&mut self, datagram: T) -> Vec<T> {
        let mut delivered: Vec<_> = self.late.extract_if(.., |_| self.rng.u8(..8) == 0).collect();
        match (self.rng.f64() < self.mishaps).then(|| self.rng.u8(..3)) {
            None => delivered.push(datagram),
            Some(0) => {}
            Some(1) => self.late.push(datagram),
            Some(_) => {
                self.late.push(datagram.clone());
                delivered.push(datagram);
            }
        }
        delivered
    }
}

struct RetroArch {
    address: String,
    stop: Arc<AtomicBool>,
    finished: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl RetroArch {
    fn start(game: Game) -> Self {
        Self::start_at("127.0.0.1:0", game)
    }

    fn start_at(address: &str, game: Game) -> Self {
        let socket = UdpSocket::bind(address).unwrap();
        socket.set_read_timeout(Some(Duration::from_millis(20))).unwrap();
        let address = socket.local_addr().unwrap().to_string();
        let [stop, finished] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
        let (stopped, done) = (stop.clone(), finished.clone());
        let thread = thread::spawn(move || {
            let network =
                |seed| Network { rng: Rng::with_seed(seed), mishaps: game.mishaps, late: vec![] };
            let (mut inward, mut outward, mut frame) = (network(1), network(2), 0);
            let mut datagram = [0; 2047];
            while !stopped.load(Ordering::SeqCst) {
                let Ok((length, peer)) = socket.recv_from(&mut datagram) else { continue };
                let request = String::from_utf8(datagram[..length].to_vec()).unwrap();
                frame += usize::from(request.contains(" c000 ") || request.contains(" 2022b00 "));
                done.store(frame > game.frames.len() + 10, Ordering::SeqCst);
                let ram = &game.frames[frame.saturating_sub(1).min(game.frames.len() - 1)];
                for command in inward.carry(request).iter().flat_map(|request| request.lines()) {
                    for reply in outward.carry(game.answer(command, ram)) {
                        socket.send_to(reply.as_bytes(), peer).unwrap();
                    }
                }
            }
        });
        Self { address, stop, finished, thread: Some(thread) }
    }

    fn watch(&self) -> Watch {
        Watch::start(&["--retroarch", &self.address])
    }

    fn events_to_the_end(&self) -> Vec<Value> {
        let watch = self.watch();
        crate::support::eventually(
            || self.finished.load(Ordering::SeqCst),
            || watch.printed("err"),
        );
        watch.events()
    }
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::SeqCst);
        self.thread.take().unwrap().join().unwrap();
    }
}

/// Checks that what was printed is part of the demo, in order, with a gap wherever something is left out.
fn assert_never_wrong(events: &[Value]) {
    let demo = demo_events("retail");
    let (mut next, mut may_skip) = (0, true);
    for event in events {
        if event["event"] == "gap" {
            may_skip = true;
            continue;
        }
        let skipped =
            demo[next..].iter().position(|real| real == event).unwrap_or_else(|| panic!("{event}"));
        assert!(
            skipped == 0 || (may_skip && event["event"] == "decision"),
            "no gap before {event}"
        );
        (next, may_skip) = (next + skipped + 1, false);
    }
}

#[test]
fn a_fight_is_followed_turn_by_turn() {
    assert_eq!(RetroArch::start(Game::demo(4)).events_to_the_end(), demo_events("retail"));
}

#[test]
fn a_bad_network_causes_nothing_wrong() {
    let events = RetroArch::start(Game { mishaps: 0.2, ..Game::demo(2) }).events_to_the_end();
    assert_never_wrong(&events);
    assert!(events.iter().filter(|event| event["event"] == "decision").count() >= 5, "{events:?}");
}

#[test]
fn turns_missed_under_fast_forward_are_a_gap() {
    let events = RetroArch::start(Game::demo(17)).events_to_the_end();
    assert_never_wrong(&events);
    assert!(events.iter().any(|event| event["event"] == "gap"));
    assert!(events.iter().all(|event| event["event"] != "outcome"));
}

#[test]
fn a_battle_seen_only_once_may_be_torn_and_gets_no_odds() {
    let torn = whitney(&[("wEnemyMonLevel", &[99])]);
    let frames = vec![Box::new(OVERWORLD), torn, whitney(&[])];
    let events = RetroArch::start(Game::showing(frames)).events_to_the_end();
    assert_eq!(events, demo_events("retail")[..1]);
}

#[test]
fn it_recovers_when_retroarch_is_killed_and_comes_back_with_another_rom() {
    let game = Game::showing(vec![whitney(&[])]);
    let first = RetroArch::start(game.clone());
    let (watch, address) = (first.watch(), first.address.clone());
    watch.wait_for("\"decision\"", 1, || ());
    drop(first);
    watch.wait_for("link to RetroArch is lost", 1, || ());

    let hack = Game { status: "PLAYING game_boy,Legacy,crc32=1234", ..game.clone() };
    let second = RetroArch::start_at(&address, hack);
    watch.wait_for("name its file with --rom", 1, || ());
    drop(second);
    assert_eq!(watch.events().len(), 1);
    let _third = RetroArch::start_at(&address, game);
    watch.wait_for("\"decision\"", 2, || ());
}

#[test]
fn a_foreign_release_is_refused_by_name_in_watch_and_doctor() {
    let title = *b"PM_CRYSTAL\0BYTD\xc0";
    let game =
        Game { status: "PAUSED game_boy,Kristall", title, ..Game::showing(vec![whitney(&[])]) };
    let retroarch = RetroArch::start(game);
    retroarch.watch().wait_for("the German release of Crystal", 1, || ());
    let doctor = Sandbox::new().run(["doctor", "--retroarch", &retroarch.address]);
    assert!(doctor.out.contains("--  RetroArch: this is the German release"), "{}", doctor.out);
}

#[test]
fn a_gen_3_fight_is_followed_and_a_bad_network_invents_no_outcome() {
    let status = "PLAYING game_boy_advance,FireRed,crc32=dd88761c";
    let game =
        Game { status, title: *b"POKEMON FIREBPRE", ..Game::showing(advance::tape("firered").1) };
    let (real, events) =
        (gen3_events("retail"), RetroArch::start(game.clone()).events_to_the_end());
    assert!(events.iter().any(|event| event["event"] == "outcome"));
    let of_a_bad_network = RetroArch::start(Game { mishaps: 0.01, ..game }).events_to_the_end();
    for event in events.iter().chain(&of_a_bad_network).filter(|event| event["event"] == "outcome")
    {
        assert!(real.contains(event), "{event}");
    }
}
