//! Every game's scenarios. Each change that is accepted is kept, so they drift far from the examples.

use fastrand::Rng;
use mindreader::game::{Basis, Family, Game};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::setup::Setup;
use mindreader::scenario::Scenario;
use mindreader::{gen2, gen3, gen4, lucid, utopia};
use serde_json::{Value, json};

use super::checks::{accepted, assert_sound, draw, use_battle};
use super::fuzz;
use super::mutate::{self, names, number, oddity, pick, quoted_in, read};
use crate::support::{corpus, project_file};

fn predict(rng: &mut Rng, text: &str) -> Option<()> {
    let scenario = accepted(Scenario::parse(text.as_bytes()))?;
    let game = accepted(scenario.game(None))?;
    let prediction = accepted(match game.family() {
        Family::Gen2(game) => {
            let edition = Edition::retail(game, Basis::Retail);
            let setup = accepted(gen2::scenario::read(edition.tables, &scenario, None))?;
            return use_battle(rng, edition, &setup);
        }
        Family::Gen3 => gen3::predict(game, &scenario),
        Family::Gen4 => gen4::predict(game, &scenario),
        Family::Lucid => lucid::predict(&scenario),
        Family::Utopia => utopia::predict(&scenario),
    })?;
    assert_sound(&prediction);
    if game.family() == Family::Gen3 {
        draw(rng, prediction);
    }
    Some(())
}

/// The TOML in a page of the manual.
fn examples_in(page: &str) -> Vec<String> {
    let text = read(&format!("docs/{page}.md"));
    text.split("```").filter_map(|part| part.strip_prefix("toml")).map(str::to_owned).collect()
}

/// The TOML files in `scenarios/` whose names have this in them.
fn files_with(part: &str) -> Vec<String> {
    let entries = std::fs::read_dir(project_file("scenarios")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name.ends_with(".toml") && name.contains(part));
    names.sort();
    names.iter().map(|name| read(&format!("scenarios/{name}"))).collect()
}

struct Vocabulary {
    /// The keys and values that the manual gives.
    words: Vec<String>,
    /// The names for each key that has this in it.
    names: Vec<(&'static str, Vec<String>)>,
}

impl Vocabulary {
    fn new(pages: &[&str], folder: &str) -> Self {
        let mut words: Vec<_> = pages.iter().flat_map(|page| quoted_in(page)).collect();
        words.retain(|word| word.len() < 20);
        words.iter_mut().for_each(|word| *word = word.trim_matches(['"', '[', ']']).to_owned());
        let tables = [
            ("move", "moves"),
            ("disabled", "moves"),
            ("species", "species"),
            ("item", "items"),
            ("bag", "items"),
            ("abilit", "abilities"),
        ];
        let names = (tables.into_iter().map(|(key, table)| (key, format!("{folder}/{table}"))))
            .filter(|(_, table)| project_file(&format!("data/{table}.csv")).exists())
            .map(|(key, table)| (key, names(&table)));
        Self { words, names: names.collect() }
    }

    fn value(&self, rng: &mut Rng, key: &str) -> Value {
        let own = self.names.iter().find(|(part, _)| key.contains(part));
        match (rng.u8(..12), own) {
            (0..8, Some((_, names))) => json!(pick(rng, names)),
            (0..4, _) => json!(number(rng)),
            (4..7, _) => json!(pick(rng, &self.words)),
            (7, _) => json!(rng.bool()),
            (8, _) => json!(oddity(rng)),
            (9, _) => (0..rng.u8(..7)).map(|_| self.value(rng, key)).collect(),
            _ => {
                let inner = pick(rng, &["attack", "defense", "speed", "hp", "accuracy", "species"]);
                json!({*inner: self.value(rng, inner)})
            }
        }
    }

    /// Changes something at or below `node`, which is the value of `key`.
    fn change(&self, rng: &mut Rng, key: &str, node: &mut Value) {
        match (rng.u8(..10), node) {
            (0..6, Value::Object(table)) if !table.is_empty() => {
                let at = rng.usize(..table.len());
                let (key, child) = table.iter_mut().nth(at).unwrap();
                self.change(rng, key, child);
            }
            (6, Value::Object(table)) if !table.is_empty() => {
                let old = table.keys().nth(rng.usize(..table.len())).unwrap().clone();
                let value = table.remove(&old).unwrap();
                table.extend(rng.bool().then(|| (old + oddity(rng), value)));
            }
            (_, Value::Object(table)) => {
                let key = pick(rng, &self.words);
                table.insert(key.clone(), self.value(rng, key));
            }
            (0..7, Value::Array(items)) if !items.is_empty() => {
                let item = rng.choice(items).unwrap();
                self.change(rng, key, item);
            }
            (7, Value::Array(items)) => drop(items.pop()),
            (8, Value::Array(items)) => items.extend(items.first().cloned()),
            (0..9, Value::String(paste)) if paste.contains('\n') => {
                let (_, names) = pick(rng, &self.names);
                *paste = mutate::words(rng, paste, names);
            }
            (0, Value::String(name)) => name.push_str(oddity(rng)),
            (0..8, node @ Value::Number(_)) => *node = json!(number(rng)),
            (_, node) => *node = self.value(rng, key),
        }
    }
}

fn drift(usual_trials: u64, examples: &[String], vocabulary: &Vocabulary) {
    fuzz(usual_trials, |rng, fuzzer| {
        let example = pick(rng, examples);
        let garbled = mutate::words(rng, example, &vocabulary.words);
        fuzzer.feed(&garbled, || predict(rng, &garbled));

        let mut tree: Value = toml::from_str(example).unwrap();
        for _ in 0..100 {
            let mut changed = tree.clone();
            vocabulary.change(rng, "", &mut changed);
            let text = changed.to_string();
            if changed != tree && fuzzer.feed(format_args!("{text}"), || predict(rng, &text)) {
                tree = changed;
            }
        }
    });
}

#[test]
fn gen_2() {
    let exports = corpus::all().step_by(97).filter_map(|state| {
        let edition = Edition::retail(state.game, Basis::Retail);
        gen2::scenario::export(edition, &Setup::of_ram(edition, &state.wram).ok()?).ok()
    });
    let mut examples = ["falkner", "red", "croconaw"].map(files_with).concat();
    examples.extend(examples_in("scenarios").into_iter().chain(exports.take(20)));
    drift(6, &examples, &Vocabulary::new(&["scenarios"], "crystal"));
}

#[test]
fn gen_3() {
    let typed = "game = 'emerald'
        player = { species = 'Swampert', level = 40, moves = ['Surf'], stages = { attack = 1 } }
        [enemy]
        last_move = 'Tackle'
        party = [
            { species = 'Zigzagoon', level = 9, hp = 0, item = 'Oran Berry', moves = ['Tackle'] },
            { species = 'Oddish', level = 9, moves = ['Absorb', 'Acid'], stats = { attack = 9 } },
            { species = 'Geodude', level = 9, moves = ['Magnitude'] },
        ]";
    let examples = [examples_in("gen3"), vec![typed.to_owned()]].concat();
    drift(10, &examples, &Vocabulary::new(&["gen3", "scenarios"], "gen3/emerald"));
}

#[test]
fn gen_4() {
    drift(10, &examples_in("gen4"), &Vocabulary::new(&["gen4", "scenarios"], "gen4"));
}

#[test]
fn the_hacks() {
    let mut examples =
        ["lucid", "utopia"].map(|it| [files_with(it), examples_in(it)].concat()).concat();
    let overrides = examples_in("hacks").into_iter().find(|it| it.contains("[overrides]")).unwrap();
    examples.extend(examples.clone().into_iter().map(|example| example + &overrides));
    drift(6, &examples, &Vocabulary::new(&["hacks", "lucid", "utopia"], "gen9"));
}

#[test]
fn a_name_of_the_users_own_cannot_steer_the_terminal() {
    let odd = |name: &str| format!("{name}\x1b\u{9b}\r\x07");
    let paste = format!("{} (Flygon) @ {}\n- {}", odd("Nick"), odd("Rock"), odd("Fall"));
    let own = json!({
        "species": odd("Beast"), "level": 50, "ability": odd("Power"), "moves": [odd("Fall")],
    });
    let scenario = json!({
        "game": Game::Utopia,
        "overrides": {
            "abilities": [odd("Power")],
            "items": [odd("Rock")],
            "moves": {odd("Fall"): {"type": "Rock", "category": "special", "power": 70}},
            "species": {odd("Beast"): {"types": ["Bug"], "base_stats": {
                "hp": 9, "attack": 9, "defense": 9, "sp_attack": 9, "sp_defense": 9, "speed": 9,
            }}},
        },
        "player": {"team": paste},
        "enemy": {"name": odd("Boss"), "party": [own]},
    });
    let scenario = Scenario::parse(scenario.to_string().as_bytes()).unwrap();
    let prediction = utopia::predict(&scenario).unwrap();
    assert_eq!([&prediction.opponent, &prediction.enemy.name], ["Boss", "Beast"]);
    assert_sound(&prediction);
}

#[test]
fn deep_nesting_is_refused() {
    for (start, opener) in
        [("a = ", "["), ("a = ", "{a="), ("", "a."), ("{\"a\":", "["), ("", "{a:")]
    {
        assert!(Scenario::parse((start.to_owned() + &opener.repeat(200_000)).as_bytes()).is_err());
    }
}

#[test]
fn a_turn_with_too_many_outcomes_is_sampled_and_says_so() {
    let side = |first: &str| {
        let bench =
            ["Mew", "Abra", "Onix", "Muk", "Jynx"].map(|it| json!({"species": it, "level": 90}));
        (json!({"species": first, "level": 100, "moves": ["Beat Up"]}), bench.to_vec())
    };
    let ((mut player, own_bench), (enemy, bench)) = (side("Chansey"), side("Snorlax"));
    player["party"] = json!(own_bench);
    let party = [vec![enemy], bench].concat();
    let typed = json!({"game": "crystal", "player": player, "enemy": {"class": "Youngster", "party": party}});
    let (_, tables, fight) = crate::advice::routes::read(&typed.to_string());
    let risks = gen2::advice::risks(tables, &fight);
    let rows: Vec<_> = risks.iter().map(mindreader::output::wording::risk).collect();
    assert!(rows[0] == "Beat Up (sampled)" && !risks[1].sampled, "{rows:?}");
}
