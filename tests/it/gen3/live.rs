//! Real play, from tapes: through a session, into a recording, and back out.

use mindreader::game::{Game, RomHash};
use mindreader::gen3::data::Version;
use mindreader::gen3::ram::RamMap;
use mindreader::gen3::release::Release;
use mindreader::hints::Hints;
use mindreader::recording::{Entry, Writer};
use mindreader::session::Session;
use mindreader::source::{AdvanceRam, Cartridge, Event};
use mindreader::view::Update;
use serde_json::json;

use crate::support::{Finished, Sandbox, advance};

/// A session on a retail ROM, with all that it has shown and recorded.
pub struct Recorder {
    session: Session,
    updates: Vec<Update>,
    entries: Vec<Entry>,
}

impl Recorder {
    pub fn new(rom: u32) -> Self {
        let mut recorder = Self {
            session: Session::new(Hints::default()),
            updates: Vec::new(),
            entries: Vec::new(),
        };
        recorder.take(Event::Loaded(Cartridge {
            hash: Some(RomHash(rom)),
            ..Cartridge::for_advance()
        }));
        recorder
    }

    pub fn take(&mut self, event: Event) {
        self.updates.extend(self.session.take(event));
        self.entries.extend(self.session.take_entries());
    }

    /// Runs a command on the recording.
    pub fn run<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Finished {
        let sandbox = Sandbox::new();
        let mut writer = Writer::create(&sandbox.path("run.mrec")).unwrap();
        self.entries.iter().for_each(|entry| writer.append(entry).unwrap());
        sandbox.run(args.into_iter().chain(["run.mrec"]))
    }
}

/// A tape, as a live session takes it, with any changes to each step's RAM.
pub fn record(game: &str, mut change: impl FnMut(&mut AdvanceRam)) -> Recorder {
    let (rom, steps) = advance::tape(game);
    let mut recorder = Recorder::new(rom);
    for (frame, mut ram) in (0..).zip(steps.into_iter().chain([AdvanceRam::blank()])) {
        change(&mut ram);
        recorder.take(Event::Frame(frame, ram.into()));
    }
    recorder
}

#[test]
fn replay_shows_what_the_session_did() {
    for game in ["firered", "ruby", "emerald"] {
        let recorder = record(game, |_| ());
        let shown = recorder.updates.iter().filter_map(|update| match update {
            Update::Decision(turn) => Some(json!(turn.prediction.replacement)),
            Update::Outcome(outcome) => Some(json!(outcome.action)),
            _ => None,
        });
        let replayed = recorder.run(["replay", "--json"]).json_lines().into_iter();
        let replayed =
            replayed.map(|event| event.get("action").unwrap_or(&event["replacement"]).clone());
        assert_eq!(replayed.collect::<Vec<_>>(), shown.collect::<Vec<_>>(), "{game}");
    }
}

#[test]
fn real_fights_are_verified_and_reported() {
    for game in ["firered", "ruby", "emerald"] {
        let recorder = record(game, |_| ());
        let (verified, reported) = (recorder.run(["verify"]), recorder.run(["report"]));
        assert_eq!((verified.status, reported.status), (0, 0), "{}", verified.out);
        insta::assert_snapshot!(game, verified.out + "\n" + &reported.out);
    }
}

#[test]
fn each_outcome_is_the_pokemon_that_is_out_next() {
    let events = record("firered", |_| ()).run(["replay", "--json"]).json_lines();
    let pairs: Vec<_> = events.windows(2).filter(|pair| pair[0]["event"] == "outcome").collect();
    assert!(
        pairs.len() >= 3
            && pairs.iter().all(|pair| pair[0]["action"]["name"] == pair[1]["enemy"]["name"])
    );
}

#[test]
fn a_replacement_that_the_game_cannot_make_fails_verification() {
    let mut recorder = record("firered", |_| ());
    let first = recorder.entries.iter_mut().find(|entry| matches!(entry, Entry::Replaced { .. }));
    let Some(Entry::Replaced { slot, .. }) = first else { panic!("there is no replacement") };
    *slot = *slot % 5 + 1;
    let run = recorder.run(["verify", "--json"]);
    assert_eq!((run.status, &run.json_lines()[0]["impossible"]), (1, &json!(1)));
}

#[test]
fn a_ko_that_goes_unseen_is_a_gap_and_no_guess() {
    let (map, mut last) = (RamMap::of(Version::FireRedLeafGreen), AdvanceRam::blank());
    let only_menus = |ram: &mut AdvanceRam| match map.signals(ram) {
        Some(signals) if !signals.at_menu => ram.clone_from(&last),
        _ => (*last).clone_from(ram),
    };
    let verdict = record("firered", only_menus).run(["verify", "--json"]).json_lines().remove(0);
    assert!(verdict["gaps"].as_u64() >= Some(3) && verdict["trainer_turns"] == 0, "{verdict}");
}

#[test]
fn a_recording_keeps_no_names() {
    let release = Release::claimed(Game::FireRed, &[]).unwrap();
    let nicknames = [
        ("gPlayerParty", 0x08),
        ("gPlayerParty", 100 + 0x14),
        ("gBattleMons", 0x30),
        ("gBattleMons", 0x3c),
    ];
    let rename = |ram: &mut AdvanceRam| {
        for (name, offset) in nicknames {
            ram.0[AdvanceRam::index(release.symbol(name).address + offset).unwrap()] = 0xcc;
        }
    };
    assert!(record("firered", rename).entries == record("firered", |_| ()).entries);
}
