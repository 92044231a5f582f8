//! Recordings, and `report`, `verify` and `replay` on them.

use mindreader::game::{Basis, Gen2Game, RomHash};
use mindreader::gen2::data::{Tables, Version};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::ram::RamMap;
use mindreader::hints::Hints;
use mindreader::recording::{Act, Entry, Reader, Scribe, Writer};
use mindreader::review::Judge;
use mindreader::session::Session;
use mindreader::source::tape::Tape;
use mindreader::source::{Cartridge, Event};
use mindreader::view::Update;
use serde_json::{Value, json};

use crate::support::states::whitney;
use crate::support::{Sandbox, corpus, project_file};

const CRYSTAL: RomHash = RomHash(0xee6f_5188);

/// What a live session records of these events, and the outcomes that it shows.
fn record(rom: RomHash, events: impl IntoIterator<Item = Event>) -> (Vec<Entry>, Vec<Value>) {
    let mut session = Session::new(Hints::default());
    let (mut entries, mut outcomes) = (Vec::new(), Vec::new());
    for event in [Event::Loaded(Cartridge::hashed(rom))].into_iter().chain(events) {
        for update in session.take(event) {
            if let Update::Outcome(outcome) = update {
                outcomes.push(json!(outcome));
            }
        }
        entries.extend(session.take_entries());
    }
    (entries, outcomes)
}

fn played(tape: &Tape) -> impl Iterator<Item = Event> {
    (0..).zip(tape.frames()).map(|(number, wram)| Event::Frame(number, wram.into()))
}

fn demo_entries() -> Vec<Entry> {
    record(CRYSTAL, played(&Tape::demo())).0
}

fn to_bytes(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes).unwrap();
    entries.iter().for_each(|entry| writer.append(entry).unwrap());
    bytes
}

fn sandbox_with(entries: &[Entry]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("run.mrec", to_bytes(entries));
    sandbox
}

fn report(entries: &[Entry]) -> Value {
    sandbox_with(entries).run(["report", "--json", "run.mrec"]).json_lines().remove(0)
}

/// Real Crystal play, recorded by `watch` in format version 1. It must open, unchanged, for ever.
fn version_1() -> String {
    project_file("tests/data/version-1.mrec").to_str().unwrap().to_owned()
}

/// The demo's fight and then real FireRed play, in format version 2. It too must open for ever.
#[test]
fn a_recording_of_version_2_still_opens() {
    let (sandbox, path) = (Sandbox::new(), project_file("tests/data/version-2.mrec"));
    let report = &sandbox.run(["report", "--json", path.to_str().unwrap()]).json_lines()[0];
    let counts = ["trainer_turns", "impossible", "not_judged"].map(|count| &report[count]);
    assert_eq!(counts, [12, 0, 0]);
    assert_eq!(
        report["turns"][11]["action"],
        json!({"kind": "switch", "slot": 6, "name": "Ledyba"})
    );
    let first = &sandbox.run(["replay", "--json", path.to_str().unwrap()]).json_lines()[0];
    assert_eq!(first["damage"]["player"][0]["name"], "Headbutt");
}

#[test]
fn a_recording_of_version_1_replays_without_the_damage_that_it_cannot_tell() {
    let first = &Sandbox::new().run(["replay", "--json", &version_1()]).json_lines()[0];
    assert!(first["actions"].is_array() && first["damage"].is_null(), "{first}");
}

#[test]
fn a_recording_of_version_1_still_opens() {
    let run = Sandbox::new().run(["report", &version_1()]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    insta::assert_snapshot!(run.out);
}

#[test]
fn the_kept_fields_are_all_that_a_battle_is_read_from() {
    for state in corpus::all() {
        let map = RamMap::of(state.game.into());
        assert_eq!(map.battle(&map.battle_fields(&state.wram)), map.battle(&state.wram));
    }
}

#[test]
fn judged_afresh_real_play_has_the_outcomes_and_odds_that_were_shown() {
    for name in ["crystal", "gold"] {
        let bytes = std::fs::read(project_file(&format!("tests/data/{name}-play.tape"))).unwrap();
        let tape = Tape::from_bytes(&bytes).unwrap();
        let (entries, shown) = record(RomHash(tape.rom), played(&tape));
        let report = report(&entries);
        let turns = report["turns"].as_array().unwrap();
        let seen = turns.iter().filter(|turn| !turn["action"].is_null());
        let fields = |turn: &Value| {
            let odds = ["probability", "textbook"].map(|field| turn[field].as_f64().unwrap());
            format!("{} {odds:.12?}", turn["action"])
        };
        assert_eq!(
            seen.map(fields).collect::<Vec<_>>(),
            shown.iter().map(fields).collect::<Vec<_>>()
        );
        assert_eq!(report["wild_turns"], turns.iter().filter(|turn| turn["wild"] == true).count());
        assert!(shown.len() > 100 && report["impossible"] == 0 && report["abandoned"] != 0);
    }
}

#[test]
fn a_win_a_loss_and_a_retry_are_told_apart() {
    let frame = |edits: &[(&str, &[u8])]| Event::Frame(0, whitney(edits).into());
    let fainted: &[(&str, &[u8])] =
        &[("wEnemyTurnsTaken", &[1]), ("wBattleMonHP", &[0, 0]), ("wBattleResult", &[1])];
    let loss = [frame(&[]), frame(fainted), frame(&[("wBattleMode", &[0])])];
    let retry = || [Event::Jumped, frame(&[]), frame(&[("wEnemyTurnsTaken", &[1])])];
    let tape = Tape::demo();
    let report =
        report(&record(CRYSTAL, played(&tape).chain(loss).chain(retry()).chain(retry())).0);

    let fight = &report["fights"][0];
    assert_eq!(json!([fight["attempts"], fight["wins"], fight["losses"]]), json!([4, 1, 1]));
    assert_eq!(fight["killers"], json!({"Clefairy's Doubleslap": 1}));
    assert_eq!(json!([report["repeats"], report["state_loads"]]), json!([2, 2]));
    let evidence: u64 = fight["enemies"]
        .as_array()
        .unwrap()
        .iter()
        .map(|enemy| enemy["turns"].as_u64().unwrap())
        .sum();
    assert_eq!(
        report["trainer_turns"].as_u64().unwrap() - report["abandoned"].as_u64().unwrap() - 2,
        evidence
    );
}

/// Whitney's first menu, or the overworld, with the game's clock at some minutes and a frame.
fn at_minute(minute: u8, battle_mode: u8) -> Event {
    Event::Frame(
        0,
        whitney(&[("wGameTimeHours", &[0, 0, minute, 0, 1]), ("wBattleMode", &[battle_mode])])
            .into(),
    )
}

#[test]
fn play_that_went_unseen_between_turns_is_a_gap_but_a_rewind_is_not() {
    let gaps = |between: Vec<Event>| {
        let fight = [at_minute(5, 2), at_minute(5, 0)];
        report(&record(CRYSTAL, fight.into_iter().chain(between)).0)["gaps"].clone()
    };
    let reconnect = || Event::Loaded(Cartridge::hashed(CRYSTAL));
    assert_eq!(gaps(vec![at_minute(9, 0), at_minute(9, 2)]), 1);
    assert_eq!(gaps(vec![Event::Jumped, at_minute(9, 2)]), 1);
    assert_eq!(gaps(vec![reconnect(), at_minute(9, 2)]), 1);
    assert_eq!(gaps(vec![Event::Jumped, at_minute(2, 2)]), 0);
    assert_eq!(gaps(vec![reconnect(), at_minute(9, 0)]), 0);
}

#[test]
fn a_moment_played_again_is_a_repeat_unless_it_was_reseeded() {
    let again = || [Event::Jumped, at_minute(5, 0), at_minute(5, 2)];
    let events = again().into_iter().chain(again()).chain([Event::Reseeded]).chain(again());
    let report = report(&record(CRYSTAL, events).0);
    let repeats: Vec<_> =
        report["turns"].as_array().unwrap().iter().map(|turn| &turn["repeat"]).collect();
    assert_eq!(repeats, [false, true, false]);
}

#[test]
fn a_reset_after_one_knockout_is_no_win_and_half_a_win_sets_no_record() {
    let fight = |decided: u8| {
        let frames = [
            whitney(&[("wEnemyTurnsTaken", &[3])]),
            whitney(&[
                ("wEnemyMonHP", &[0, 0]),
                ("wWindowStackSize", &[0]),
                ("wBattleEnded", &[decided]),
            ]),
            whitney(&[("wBattleMode", &[0])]),
        ];
        report(&record(CRYSTAL, frames.map(|wram| Event::Frame(0, wram.into()))).0)["fights"][0]
            .clone()
    };
    assert_eq!(fight(0)["wins"], 0);
    assert_eq!(json!([fight(1)["wins"], fight(1)["fewest_turns"]]), json!([1, null]));
}

#[test]
fn verify_passes_a_real_fight() {
    let run = sandbox_with(&demo_entries()).run(["verify", "run.mrec"]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    insta::assert_snapshot!(run.out);
}

#[test]
fn one_outcome_changed_to_an_impossible_move_fails_and_is_named() {
    const MILK_DRINK: u8 = 3;
    let mut entries = demo_entries();
    let mut outcomes = entries.iter_mut().filter_map(|entry| match entry {
        Entry::Outcome { action, .. } => Some(action),
        _ => None,
    });
    *outcomes.nth(2).unwrap() = Act::Move(MILK_DRINK);
    let sandbox = sandbox_with(&entries);
    let run = sandbox.run(["verify", "run.mrec"]);
    assert_eq!(run.status, 1);
    for wanted in
        ["FAILED: 1 impossible", "turn 3, Miltank: Milk Drink (", "Basic: it is at full HP"]
    {
        assert!(run.out.contains(wanted), "no {wanted:?} in {}", run.out);
    }
    assert_eq!(sandbox.run(["verify", "--json", "run.mrec"]).json_lines()[0]["impossible"], 1);
}

#[test]
fn gaps_no_battle_and_damage_get_no_verdict() {
    let whole = to_bytes(&demo_entries());
    let mut damaged = whole.clone();
    *damaged.last_mut().unwrap() ^= 1;
    for (bytes, cause) in [
        (to_bytes(&[demo_entries(), vec![Entry::Gap]].concat()), "has gaps"),
        (to_bytes(&demo_entries()[..2]), "no battle"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (damaged, "damaged at entry"),
        (b"MRDREC\x03\0".to_vec(), "needs a later mindreader"),
        (b"MRDREC\0\0".to_vec(), "not a mindreader recording"),
        (vec![], "not a mindreader recording"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("file", bytes);
        let (text, json) =
            (sandbox.run(["verify", "file"]), sandbox.run(["verify", "--json", "file"]));
        assert!(text.status == 2 && text.err.contains(cause), "wanted {cause:?} in {}", text.err);
        assert!(
            !text.out.contains("VERIFIED")
                && json.status == 2
                && json.json_lines()[0]["verdict"] == "none"
        );
    }
}

#[test]
fn a_glitched_battle_is_not_judged() {
    let tape = Tape::demo();
    let glitch = Event::Frame(0, whitney(&[("wEnemyMonMoves", &[254])]).into());
    let run =
        sandbox_with(&record(CRYSTAL, played(&tape).chain([glitch])).0).run(["verify", "run.mrec"]);
    assert!(
        run.status == 0 && run.out.contains("not judged  the battle is corrupt"),
        "{}",
        run.out
    );
    assert!(run.out.contains("VERIFIED, but for 1 turn not judged"));
}

#[test]
fn a_randomizers_tables_travel_with_its_recording() {
    let csv = Tables::of(Version::Crystal)
        .csv()
        .map(|text| text.replace("Doubleslap,MultiHit,", "Doubleslap,Heal,").into());
    let tables = Box::leak(Box::new(Tables::from_csv(Version::Crystal, csv).unwrap()));
    let (mut scribe, following) =
        Scribe::new(Edition { tables, ..Edition::retail(Gen2Game::Crystal, Basis::Modified) });
    let wram = whitney(&[]);
    let turn = scribe.turn(None, None, &wram, false);
    let outcome = scribe.outcome(Act::Move(3).action().unwrap(), Some(&wram));
    assert_eq!(report(&[following, turn, outcome])["turns"][0]["probability"], 1.0);
}

#[test]
fn cut_anywhere_a_recording_keeps_every_whole_entry() {
    let entries = demo_entries();
    let whole = to_bytes(&entries);
    for length in 8..whole.len() {
        let mut reader = Reader::new(&whole[..length]).unwrap();
        let read: Vec<_> = std::iter::from_fn(|| reader.next_entry().unwrap()).collect();
        assert_eq!(read, entries[..read.len()]);
        assert!(to_bytes(&entries[..=read.len()]).len() > length);
    }
}

#[test]
fn entries_of_noise_never_panic_the_judge() {
    let (mut rng, config) =
        (fastrand::Rng::with_seed(7), bincode::config::standard().with_limit::<4096>());
    let (entries, mut verdicts) = (demo_entries(), 0);
    for _ in 0..500 {
        let mut judge = Judge::default();
        for entry in &entries {
            let mut bytes = bincode::serde::encode_to_vec(entry, config).unwrap();
            rng.choice(&mut bytes)
                .filter(|_| rng.u8(..4) == 0)
                .into_iter()
                .for_each(|byte| *byte ^= 1 << rng.u8(..8));
            let Ok((entry, _)) = bincode::serde::decode_from_slice(&bytes, config) else {
                continue;
            };
            let mut summary = mindreader::review::Summary::default();
            let mut hear = |verdict: mindreader::review::Verdict| {
                summary.add(&verdict);
                verdicts += 1;
                Ok(())
            };
            judge.take(entry, &mut hear).ok();
        }
    }
    assert!(verdicts > 2_000);
}

#[cfg(unix)]
#[test]
fn file_names_stay_text_in_every_form() {
    let (sandbox, name) = (Sandbox::new(), "=cmd|<script>\x1b[2J\x7f\u{9b}2Jé,\".mrec");
    sandbox.write(name, std::fs::read(version_1()).unwrap());
    let [text, json, csv, html] = [&[][..], &["--json"], &["--csv"], &["--html"]]
        .map(|form| sandbox.run(["report", "."].iter().chain(form).copied()));
    let verified = sandbox.run(["verify", "--json", name]);
    for run in [&text, &json, &csv, &html, &verified] {
        assert!(run.out.contains("=cmd|"), "{}", run.err);
        assert!(!run.out.contains(|letter: char| letter.is_control() && letter != '\n'));
    }
    assert_eq!(json.json_lines()[0]["turns"][0]["file"], name);
    assert!(html.out.contains("=cmd|&lt;script&gt;") && !html.out.contains("<script"));

    let rows: Vec<_> =
        csv::Reader::from_reader(csv.out.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), json.json_lines()[0]["turns"].as_array().unwrap().len());
    assert!(rows[0][0].starts_with("'=cmd|<script>"));
}

#[test]
fn a_bad_file_in_a_folder_is_named_and_the_rest_are_reported() {
    let sandbox = sandbox_with(&demo_entries());
    sandbox.write("other.mrec", "not one");
    let run = sandbox.run(["report", "."]);
    assert!(
        run.status == 2 && run.err.contains("other.mrec") && run.out.contains("Leader Whitney")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_counts_once_however_often_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mrec", std::fs::read(version_1()).unwrap());
    let once = sandbox.run(["report", "--json", "a.mrec"]).json_lines();
    assert_eq!(sandbox.run(["report", "--json", "a.mrec", "./a.mrec", "."]).json_lines(), once);
}

#[test]
fn a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file in the folder's place");
    let run = sandbox.run(["report"]);
    assert!(run.status == 2 && run.err.contains("can't read the folder"), "{}", run.err);
}

#[test]
fn replay_shows_what_comes_before_damage_and_then_fails() {
    let sandbox = sandbox_with(&demo_entries());
    let (whole, mut bytes) = (sandbox.run(["replay", "run.mrec"]), sandbox.read("run.mrec"));
    *bytes.last_mut().unwrap() ^= 1;
    sandbox.write("run.mrec", bytes);
    let run = sandbox.run(["replay", "run.mrec"]);
    assert!(run.status == 2 && run.err.contains("damaged at entry"), "{}", run.err);
    assert_eq!(run.out, whole.out);
}

/// The recording comes down a pipe that stays open, so its end is never reached.
#[cfg(target_os = "linux")]
#[test]
fn replay_prints_as_it_reads() {
    use std::io::{Read, Write};
    use std::process::Stdio;

    let sandbox = Sandbox::new();
    let mut command = sandbox.command(["replay", "--json", "/dev/stdin"]);
    let mut replay = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let fights = to_bytes(&vec![demo_entries(); 20].concat());
    replay.stdin.as_mut().unwrap().write_all(&fights).unwrap();
    let mut out = replay.stdout.take().unwrap();
    let reader = std::thread::spawn(move || out.read_exact(&mut [0]));
    crate::support::eventually(|| reader.is_finished(), || "nothing was printed".into());
    assert!(reader.join().unwrap().is_ok() && replay.wait().unwrap().success());
}

#[test]
fn with_no_terminal_replay_prints_what_was_shown() {
    let replayed = sandbox_with(&demo_entries()).run(["replay", "--json", "run.mrec"]);
    assert_eq!(replayed.out, Sandbox::new().run(["demo", "--json"]).out);
}

#[cfg(unix)]
#[test]
fn replay_steps_by_turn_and_by_fight() {
    let sandbox = sandbox_with(&[demo_entries(), demo_entries()].concat());
    let mut terminal =
        crate::support::terminal::Terminal::run(&sandbox, &["replay", "run.mrec"], (80, 24));
    terminal.wait_for("FIGHT 1 OF 2");
    terminal.press("\x1b[C\x1b[C");
    terminal.wait_for("Miltank Lv20");
    terminal.press("]");
    terminal.wait_for("FIGHT 2 OF 2");
    terminal.wait_for("Turn 1:");
    terminal.press("\x1b[D");
    terminal.wait_for("FIGHT 1 OF 2");
    terminal.press("q");
    terminal.assert_exits_and_restores();
}

#[cfg(unix)]
#[test]
fn replay_reaches_fights_that_it_has_not_kept() {
    let sandbox = sandbox_with(&vec![demo_entries(); 250].concat());
    let mut terminal =
        crate::support::terminal::Terminal::run(&sandbox, &["replay", "run.mrec"], (80, 24));
    terminal.wait_for("FIGHT 1 OF 250");
    terminal.press("\x1b[F");
    terminal.wait_for("FIGHT 250 OF 250");
    terminal.wait_for("Miltank Lv20");
    terminal.press(&"[".repeat(105));
    terminal.wait_for("FIGHT 145 OF 250");
    sandbox.write("run.mrec", to_bytes(&demo_entries()));
    terminal.press("\x1b[F");
    terminal.wait_for("has changed since it was opened");
}
