//! Gen 2 scenarios, read and written.

use mindreader::game::Basis;
use mindreader::gen2::battle::{Opponent, Pokemon};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::setup::Setup;
use mindreader::gen2::{describe, roster, scenario};
use mindreader::scenario::Scenario;
use serde_json::{Value, json};

use crate::predict::assert_refused;
use crate::support::states::whitney;
use crate::support::{Sandbox, corpus, project_file};

pub const MILTANK: &str = r#"game = "crystal"
badges = ["Zephyr", "Hive"]

[player]
species = "Croconaw"
level = 21
hp = 40
moves = ["Scratch", "Rage", "Water Gun"]
item = "Berry"
stats = { hp = 62, attack = 43, defense = 42, sp_attack = 33, sp_defense = 35, speed = 33 }
stages = { attack = -1 }

[enemy]
trainer = "Whitney"
active = 2
"#;

/// The JSON for a file, which must be accepted.
pub fn answers(file: impl AsRef<[u8]>, flags: &[&str]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("file", file);
    let run = sandbox.run(["predict", "--json", "file"].into_iter().chain(flags.iter().copied()));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.json_lines()
}

pub fn answer(file: impl AsRef<[u8]>) -> Value {
    answers(file, &[]).remove(0)
}

#[test]
fn every_corpus_state_written_and_read_back_gives_the_same_prediction() {
    for state in corpus::all() {
        let edition = Edition::retail(state.game, Basis::Retail);
        let setup = Setup::of_ram(edition, &state.wram).unwrap();
        let text = scenario::export(edition, &setup)
            .unwrap_or_else(|error| panic!("{}: {error}", state.answers.index));
        let parsed = Scenario::parse(text.as_bytes()).unwrap();
        let back = scenario::read(edition.tables, &parsed, None).unwrap();
        let [before, after] = [setup.battle, back.battle].map(|one| describe::typed(edition, &one));
        assert_eq!(before, after, "{} {}:\n{text}", state.game, state.answers.index);
        assert_eq!(back.guesses, [], "{text}");
    }
}

#[test]
fn a_named_trainer_has_the_party_that_the_game_made() {
    let mut checked = 0;
    for state in corpus::all().filter(|state| state.answers.kind == "trainer") {
        let Edition { tables, map, .. } = Edition::retail(state.game, Basis::Retail);
        let battle = map.battle(&state.wram).unwrap();
        let Opponent::Trainer(trainer) = battle.opponent else { panic!() };
        let all = roster::all(tables);
        let entry =
            all.iter().find(|one| (one.class, one.number) == (trainer.class, trainer.number));
        let entry = entry.unwrap();
        assert_eq!(roster::find(tables, &entry.title).unwrap().title, entry.title);
        for ((_, made), (_, real)) in entry.party().iter().zip(battle.enemy.party.iter()) {
            let lasting =
                |one: &Pokemon| (one.species, one.level, one.hp.max, one.stats, one.dvs, one.moves);
            assert_eq!(lasting(made), lasting(real), "{}", entry.title);
            checked += 1;
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn a_wild_pokemon_and_the_players_stats_come_out_as_in_the_game() {
    let (mut stats, mut boosted) = (0, 0);
    for state in corpus::all().filter(|state| state.answers.kind == "wild") {
        let Edition { tables, map, .. } = Edition::retail(state.game, Basis::Retail);
        let battle = map.battle(&state.wram).unwrap();
        let (wild, player) = (battle.enemy, battle.player);
        if wild.form == wild.species && wild.on_first_turn() {
            let made = Pokemon::new(tables, wild.species, wild.level, wild.dvs, Default::default());
            assert_eq!(
                (made.hp.max, made.stats, made.moves),
                (wild.hp.max, wild.unboosted, wild.moves)
            );
            stats += 1;
        }
        if !player.status.is_ailing() && player.form == player.species {
            assert_eq!(
                player.unboosted.in_battle(player.stages, battle.badges, player.status),
                player.stats
            );
            boosted += 1;
        }
    }
    assert!(stats > 30 && boosted > 80, "{stats} {boosted}");
}

#[test]
fn a_scenario_gives_odds_damage_and_its_guesses() {
    let sandbox = Sandbox::new();
    sandbox.write("file", MILTANK);
    insta::assert_snapshot!(sandbox.run(["predict", "file"]).out);
}

#[test]
fn a_state_is_written_as_a_short_scenario() {
    let sandbox = Sandbox::new();
    sandbox.write("wram", whitney(&[]).0);
    let written = sandbox.run(["predict", "--scenario", "wram"]).out;
    insta::assert_snapshot!(written);
    let (typed, read) = (answer(written), answer(whitney(&[]).0));
    assert_eq!((&typed["actions"], &typed["damage"]), (&read["actions"], &read["damage"]));
}

#[test]
fn a_scenario_as_people_type_it_reads_like_a_clean_one() {
    let utf16 = "\u{feff}".encode_utf16().chain(MILTANK.encode_utf16()).flat_map(u16::to_le_bytes);
    let as_json = serde_json::to_string_pretty(&MILTANK.parse::<toml::Table>().unwrap()).unwrap();
    let variants = [
        format!("\u{feff}{}", MILTANK.replace('\n', "\r\n")).into_bytes(),
        MILTANK.to_uppercase().into_bytes(),
        MILTANK.to_lowercase().replace("water gun", " watergun ").into_bytes(),
        MILTANK.replace("sp_attack", "Special-Attack").replace("= 21", "= \"21\"").into_bytes(),
        MILTANK
            .replace("\"Whitney", "\"Leader Whitney")
            .replace("\"Hive", "\"HIVEBADGE")
            .into_bytes(),
        MILTANK.replace("= \"Berry\"", "=\u{a0}“Berry”").into_bytes(),
        utf16.collect(),
        format!("\u{feff}{as_json}").into_bytes(),
    ];
    let clean = answer(MILTANK);
    for variant in variants {
        assert_eq!(answer(variant), clean);
    }
    let knowing = |moves| answer(MILTANK.replace("\"Scratch\", \"Rage\", \"Water Gun\"", moves));
    assert_eq!(
        knowing(r#""Feint Attack", "High Jump Kick", "Vise Grip", "Thunder Punch""#),
        knowing(r#""FAINT ATTACK", "HI JUMP KICK", "VICEGRIP", "THUNDERPUNCH""#),
    );
    for (typed, name) in
        [("mr. mime", "Mr.Mime"), ("Nidoran-F", "Nidoran♀"), ("Farfetch’d", "Farfetch'd")]
    {
        assert_eq!(answer(MILTANK.replace("Croconaw", typed))["player"]["name"], name);
    }
}

#[test]
fn each_fault_gets_its_line_and_the_nearest_spelling() {
    let with = |old, new| MILTANK.replacen(old, new, 1).into_bytes();
    let enemy = |keys| with("trainer = \"Whitney\"\nactive = 2", keys);
    assert_refused([
        (with("item", "itme"), r#"line 9: unknown key "itme": did you mean "item"?"#),
        (with("species", "speces"), r#"line 5: unknown key "speces": did you mean "species"?"#),
        (with("[enemy]", "[enmy]"), r#"line 13: unknown key "enmy": did you mean "enemy"?"#),
        (
            with("Scratch", "Scrach"),
            r#"line 8: moves: this game has no move "Scrach": did you mean "Scratch"?"#,
        ),
        (with("Scratch", "Aqua Tail"), r#"line 8: moves: this game has no move "Aqua Tail""#),
        (
            with("Hive", "Hives"),
            r#"line 2: badges: this game has no badge "Hives": did you mean "Hive"?"#,
        ),
        (
            with("Whitney", "Witney"),
            r#"line 14: trainer: this game has no trainer "Witney": did you mean "Whitney"?"#,
        ),
        (
            with("crystal", "cristal"),
            r#"line 1: game: unknown game "cristal": did you mean "Crystal"?"#,
        ),
        (with("Whitney", "Joey"), r#"could be "Youngster Joey 1" or "Youngster Joey 2""#),
        (with("21", "101"), "line 6: level: expected a whole number from 1 to 100"),
        (with("40", "63"), "line 7: hp: expected a whole number from 0 to 62"),
        (with("-1", "-7"), "line 11: attack: expected a whole number from -6 to 6"),
        (with("active = 2", "active = 3"), "line 15: active: expected a whole number from 1 to 2"),
        (with("\"Rage\"", "\"Rage\", \"Cut\", \"Bite\""), "line 8: moves: it has 5 entries"),
        (with("hp = 40", "hp = 40\nHP = 41"), "line 8: hp is given twice"),
        (with("hp = 40", "ability = \"Torrent\""), "line 7: unknown key \"ability\""),
        (with("hp = 40", "disabled = \"Cut\""), "line 7: disabled: that is not one of its moves"),
        (with("hp = 40", "reflect_turns = 2"), "line 7: reflect_turns: what it counts is not"),
        (with("hp = 40", "dvs = { hp = 1 }"), "line 7: hp: the other four DVs make this one 0"),
        (with("badges", "weather = \"hail\"\nbadges"), "line 2: weather: this game has only"),
        (with("\"Berry\"", "Berry"), "line 9: not valid TOML"),
        (
            enemy("class = \"Leader\"\nspecies = \"Onix\"\nlevel = 5"),
            "several classes have that name",
        ),
        (enemy("party = [{ species = \"Onix\" }, {}]"), "line 13: class is missing"),
        (
            b"{\n\"game\": \"gold\",\n\"player\": 3, \"enemy\": {\"trainer\": \"Red\"}}".to_vec(),
            "line 3: player: expected a table",
        ),
        (vec![b' '; 2 << 20], "larger than the limit"),
    ]);
}

#[test]
fn typed_text_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "file",
        MILTANK.replace("Berry", "\\u001b[2J").replace("hp = 40", "\"\\u009b\" = 1"),
    );
    let run = sandbox.run(["predict", "file"]);
    assert!(run.status == 2 && !run.err.trim_end().contains(char::is_control), "{:?}", run.err);
}

#[test]
fn the_enemy_is_a_rematch_a_typed_party_or_wild() {
    let against = |keys| answer(MILTANK.replace("trainer = \"Whitney\"\nactive = 2", keys));
    let joey = against("trainer = \"Joey\"\nclass = \"youngster\"\nrematch = 1");
    assert_eq!(joey, against("trainer = \"Youngster Joey 2\""));
    assert_eq!(joey["enemy"]["level"], 15);

    let typed = against(
        "class = \"Whitney\"\nactive = 2\n\
         [[enemy.party]]\nspecies = \"Clefairy\"\nlevel = 18\n\
         [[enemy.party]]\nspecies = \"Miltank\"\nlevel = 20\n\
         moves = [\"Rollout\", \"Attract\", \"Stomp\", \"Milk Drink\"]",
    );
    let named = answer(MILTANK);
    assert_eq!((&typed["actions"], &typed["damage"]), (&named["actions"], &named["damage"]));

    let wild = against("species = \"Raikou\"\nlevel = 40");
    assert_eq!(wild["opponent"], "Wild Raikou");
    let flight = wild["actions"].as_array().unwrap().last().unwrap();
    assert_eq!((&flight["kind"], &flight["probability"]), (&json!("flee"), &json!(1.0)));
}

#[test]
fn rematches_are_numbered_in_the_order_that_they_are_fought() {
    let lead =
        |keys| answer(MILTANK.replace("trainer = \"Whitney\"\nactive = 2", keys))["enemy"].clone();
    assert_eq!(lead("trainer = 'Anthony'\nrematch = 0")["level"], 11);
    assert_eq!(lead("trainer = 'Hiker Anthony 2'")["level"], 16);
    assert_eq!(lead("trainer = 'Rival'\nclass = 'RIVAL2'\nrematch = 0")["level"], 41);
    assert_eq!(lead("trainer = 'Whitney'\nrematch = 0\nspecies = 'Miltank'")["level"], 20);
    assert_eq!(lead("trainer = 'Amy and May 1'"), lead("trainer = 'Twins Amy & May 1'"));
    assert_eq!(lead("trainer = 'Swimmer Elaine'"), lead("trainer = 'Swimmer F Elaine'"));
}

#[test]
fn what_follows_from_a_typed_condition_is_filled_in() {
    let with = |keys: &str| answers(format!("{MILTANK}{keys}"), &["--advice"]).remove(0);
    assert_eq!(
        with("rollout = 3"),
        with("rollout = 3\nconditions = ['rolling']\nlast_move = 'Rollout'")
    );
    assert!(with("rollout = 3")["risks"][0]["player_faints"].as_f64().unwrap() > 0.8);
    assert_eq!(
        with("moves = ['Dig', 'Stomp']\nconditions = ['Dig']")["actions"][0]["kind"],
        "locked"
    );
    assert_eq!(with("toxic_turns = 4"), with("toxic_turns = 4\nstatus = 'toxic'"));
    assert!(with("status = 'sleep'")["caveats"].to_string().contains("sleep_count"));
    assert_refused([(
        format!("{MILTANK}conditions = ['Thrash']").into_bytes(),
        "give the last_move",
    )]);
}

#[test]
fn a_bide_under_way_owns_up_to_its_guesses_and_shows_no_range() {
    let biding =
        format!("{MILTANK}moves = ['Bide']\nconditions = ['biding']\nlast_move = 'Bide'\n");
    let with = |keys: &str| answers(format!("{biding}{keys}"), &["--advice"]).remove(0);
    let notes = with("")["caveats"].to_string();
    assert!(notes.contains("turns_left") && notes.contains("bide_damage"), "{notes}");
    for (turns_left, faints) in [(1, 1.0), (2, 0.0)] {
        let told = with(&format!("bide_damage = 30\nturns_left = {turns_left}"));
        let risk = told["risks"][0]["player_faints"].as_f64().unwrap();
        assert!((risk - faints).abs() < 1e-9, "{risk}");
        assert!(!told["caveats"].to_string().contains("Bide"));
        assert_eq!(told["damage"]["enemy"], json!([]));
    }
    assert_refused([
        (format!("{biding}rollout = 2").into_bytes(), "give turns_left"),
        (format!("{MILTANK}turns_left = 2").into_bytes(), "neither biding nor rampaging"),
    ]);
}

#[test]
fn no_game_revives_one_that_has_fainted() {
    let one = "{ species = 'Abra', level = 30, moves = ['Teleport'] }";
    let scenario = |game: &str, hp: u8| {
        let class = if game == "crystal" { "class = 'Lass'" } else { "" };
        format!(
            "game = '{game}'\nplayer = {one}\n[enemy]\n{class}\nparty = [{one}, {one}]\n\
             active = 1\nfainted = [1]\nhp = {hp}"
        )
    };
    for game in ["crystal", "emerald", "platinum", "lucid", "utopia"] {
        assert_refused([(
            scenario(game, 20).into_bytes(),
            "hp: this Pokémon is among the fainted",
        )]);
    }
    // Gen 4 predicts no replacement, and so nothing for one that has fainted.
    for game in ["crystal", "emerald", "lucid", "utopia"] {
        assert_eq!(answer(scenario(game, 0))["enemy"]["hp"], 0, "{game}");
    }
}

#[test]
fn a_party_entry_takes_the_keys_of_the_field_only_if_it_is_out() {
    let scenario = |enemy: &str, first: &str, second: &str| {
        let member = |keys| format!("[[enemy.party]]\nspecies = 'Onix'\nlevel = 9\n{keys}\n");
        let party = format!("class = 'Hiker'\n{enemy}\n{}{}", member(first), member(second));
        MILTANK.replace("trainer = \"Whitney\"\nactive = 2", &party).into_bytes()
    };
    let keys = "stages = { defense = -2 }\nlast_move = 'Tackle'\nstatus = 'toxic'";
    assert_eq!(
        answer(scenario("", keys, "types = ['Rock', 'Ground']")),
        answer(scenario(keys, "", ""))
    );
    assert_refused([
        (scenario("", "", keys), "stages: only the Pokémon that is out"),
        (scenario(keys, keys, ""), "given twice"),
    ]);
}

#[test]
fn an_enemy_with_no_hp_asks_only_who_is_next() {
    let fainted = answer(MILTANK.replace("active = 2", "hp = 0"));
    assert_eq!(
        (&fainted["actions"], &fainted["replacement"][0]["name"]),
        (&Value::Null, &json!("Miltank"))
    );
}

#[test]
fn the_examples_need_no_guesses() {
    let entries = std::fs::read_dir(project_file("scenarios")).unwrap();
    for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let prediction = answer(std::fs::read(&path).unwrap());
        let is_gen2 = ["gold", "silver", "crystal"].iter().any(|game| prediction["game"] == *game);
        assert!(!is_gen2 || prediction["caveats"].is_null(), "{path:?}: {}", prediction["caveats"]);
    }
}

#[test]
fn trainers_are_listed_by_name_or_by_species() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.run(["trainers", "whitney"]).out);
    let titles = |args: &[&str]| -> Vec<Value> {
        let run = sandbox.run(["trainers", "--json"].iter().chain(args).copied());
        run.json_lines().iter().map(|line| line["trainer"].clone()).collect()
    };
    assert_eq!(titles(&["lt.", "surge"]), ["Leader Lt.Surge"]);
    assert_eq!(titles(&["aerodactyl", "--game", "gold"]), ["Champion Lance"]);
    assert_eq!(titles(&[]).len(), 541);
    let unknown = sandbox.run(["trainers", "witney"]);
    assert!(
        unknown.status == 2 && unknown.err.contains("did you mean \"Whitney\""),
        "{}",
        unknown.err
    );
}
