//! Pokémon Lucid's AI.
//!
//! Most cases are a row of a table: moves, a change to a plain battle, and what must come of it.

mod attacks;
mod doubles;
mod effects;
mod failures;
mod fights;
mod sight;
mod switching;

use mindreader::lucid;
use mindreader::prediction::{ActionKind, Caveat, Figure, Prediction};
use mindreader::scenario::Scenario;
use serde_json::{Value, json};

use crate::gen9::merge;

/// Both have 100 HP. The AI is faster, and the player needs ten hits.
const PLAIN: &str = "
    game = 'lucid'
    [player]
    species = 'Mew'
    level = 50
    ability = 'Run Away'
    stats = { hp = 100, speed = 50 }
    moves = ['Tackle']
    damage.Tackle = 11
    [enemy]
    species = 'Mew'
    level = 50
    ability = 'Run Away'
    stats = { hp = 100, speed = 100 }";

/// What a change may say in short.
const SHORTHAND: [(&str, &str); 10] = [
    ("SLOWER", "player.stats.speed = 120"),
    ("LATER", "enemy.first_turn = false"),
    ("DOOMED", "player.damage.Tackle = 100"),
    ("TWO_HITS", "player.damage.Tackle = 60"),
    ("THREE_HITS", "player.damage.Tackle = 40"),
    ("BENCH", "enemy.party = [{species = 'Abra', level = 1, moves = ['Splash']}]"),
    ("LONG", "enemy.party = [ABRA, ABRA, ABRA]; player.party = [ABRA, ABRA, ABRA]"),
    ("ABRA", "{species = 'Abra', level = 1, moves = ['Splash']}"),
    ("COUPLE", "enemy.species = 'Abra'; enemy.gender = 'F'; player.species = 'Abra'"),
    ("ALSO ", "player.moves = ['Tackle', "),
];

/// Lays statements of TOML, with semicolons between them, over a scenario.
fn amend(scenario: &mut Value, changes: &str) {
    let changes = SHORTHAND.iter().fold(changes.to_owned(), |text, (a, b)| text.replace(a, b));
    for change in changes.split(';') {
        merge(scenario, &toml::from_str(change).unwrap());
    }
}

/// The keys of moves such as "Overheat 130, Toxic", where a number is the damage.
fn moveset(moves: &str) -> Value {
    let mut keys = json!({"moves": [], "damage": {}});
    for entry in moves.split(", ") {
        let given =
            entry.rsplit_once(' ').and_then(|(name, n)| Some((name, n.parse::<u16>().ok()?)));
        if let Some((name, damage)) = given {
            keys["damage"][name] = json!(damage);
        }
        keys["moves"].as_array_mut().unwrap().push(json!(given.map_or(entry, |(name, _)| name)));
    }
    keys
}

fn plain(moves: &str) -> Value {
    let mut scenario: Value = toml::from_str(PLAIN).unwrap();
    let keys = moveset(moves).as_object().unwrap().clone();
    scenario["enemy"].as_object_mut().unwrap().extend(keys);
    scenario
}

fn run(scenario: &Value) -> Prediction {
    let typed = Scenario::parse(scenario.to_string().as_bytes()).unwrap();
    lucid::predict(&typed).unwrap_or_else(|error| panic!("{error} in {scenario}"))
}

fn predict(moves: &str, changes: &str) -> Prediction {
    let mut scenario = plain(moves);
    amend(&mut scenario, changes);
    run(&scenario)
}

/// Such as "75", or "50..75" where it is open.
fn percent(figure: Figure) -> String {
    let [low, high] = figure.bounds().map(|odds| (odds * 1e4).round() / 100.0);
    if matches!(figure, Figure::Open { .. }) { format!("{low}..{high}") } else { low.to_string() }
}

/// Each action's odds, such as "75 25".
fn odds(prediction: &Prediction) -> String {
    let is_open = prediction.choices().iter().any(|it| matches!(it.figure, Figure::Open { .. }));
    let names_why = prediction.caveats.iter().any(|caveat| matches!(caveat, Caveat::Open(_)));
    assert!(!is_open || names_why, "a range must name its question");
    prediction.choices().iter().map(|it| percent(it.figure)).collect::<Vec<_>>().join(" ")
}

/// Each move's score, such as "107..109 107".
fn scores(prediction: &Prediction) -> String {
    let is_a_move = |kind| matches!(kind, ActionKind::Move { .. });
    let moves = prediction.choices().iter().filter(|choice| is_a_move(choice.action.kind));
    let scores = moves.map(|choice| match choice.score.unwrap() {
        [low, high] if low == high => low.to_string(),
        [low, high] => format!("{low}..{high}"),
    });
    scores.collect::<Vec<_>>().join(" ")
}

/// Checks rows of moves, changes and what `figures` must give, and reports all that are wrong.
#[track_caller]
fn check(figures: impl Fn(&str, &str) -> String, rows: &[(&str, &str, &str)]) {
    let wrong = rows.iter().filter_map(|&(moves, changes, expected)| {
        let found = figures(moves, changes);
        (found != expected).then(|| format!("{moves} | {changes}: {found}, not {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn check_scores(rows: &[(&str, &str, &str)]) {
    check(|moves, changes| scores(&predict(moves, changes)), rows);
}

#[track_caller]
fn check_odds(rows: &[(&str, &str, &str)]) {
    check(|moves, changes| odds(&predict(moves, changes)), rows);
}

/// Checks the first move's score, with a Pound beside it that needs five hits and scores 101.
#[track_caller]
fn check_first(rows: &[(&str, &str, &str)]) {
    let first = |moves: &str, changes: &str| {
        scores(&predict(&format!("{moves}, Pound 21"), changes)).split(' ').next().unwrap().into()
    };
    check(first, rows);
}

/// The score of a move that would fail: the book gives two sizes for the penalty.
const FAILS: &str = "80..90";
