//! Fights from a speedrun, each with a plan. The benchmarks use them too.

use mindreader::game::{Family, Gen2Game};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::Fight;
use mindreader::gen2::{roster, scenario};
use mindreader::scenario::Scenario;

pub const ROUTES: [(&str, &str); 6] = [
    ("falkner", "Leer, then Rage; Potion below 10 HP"),
    (
        "bugsy",
        "Metapod: Rage; Kakuna: Rage; Scyther: Water Gun; Antidote if poisoned; Potion below 15",
    ),
    ("whitney", "Guard Spec., X Speed, X Attack twice, then Strength; heal to 54 first"),
    ("morty", "X Special, then Bite; Awakening if asleep; heal below 25 HP"),
    (
        "lance",
        "X Special, X Speed, Strength on Gyarados; Surf on Charizard and Aerodactyl; Ice Punch; heal below 50",
    ),
    (
        "red",
        "Guard Spec., X Accuracy, X Special to +2, then Thunder; Espeon: Crunch; Full Restore below 30%",
    ),
];

pub fn text(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/routes");
    std::fs::read_to_string(format!("{folder}/{name}.toml")).unwrap()
}

pub fn read(text: &str) -> (Gen2Game, &'static Tables, Fight) {
    let scenario = Scenario::parse(text.as_bytes()).unwrap();
    let Family::Gen2(game) = scenario.game(None).unwrap().family() else { panic!("not Gen 2") };
    let tables = Tables::of(game.into());
    (game, tables, scenario::read(tables, &scenario, None).unwrap().fight)
}

/// Each Pokémon of each leader, rival, Elite Four member and Red, against a runner of its level
/// who is hurt, and has four moves, five items and two others in the party.
pub fn bosses(game: Gen2Game) -> Vec<(String, Fight)> {
    let tables = Tables::of(game.into());
    let titles = ["Leader", "Rival", "Elite Four", "Champion", "Pokémon Trainer Red"];
    let mut fights = Vec::new();
    for boss in roster::all(tables) {
        let is_one = titles.iter().any(|title| boss.title.starts_with(title));
        for (slot, member) in boss.party().iter().filter(|_| is_one) {
            let text = format!(
                "game = '{game}'\nenemy = {{ trainer = '{}', active = {} }}\n[player]\n\
                 species = 'Feraligatr'\nlevel = {}\nmoves = ['Strength', 'Surf', 'Bite', 'Leer']\n\
                 bag = ['X Attack', 'X Speed', 'Guard Spec.', 'Dire Hit', 'Hyper Potion']\nhp = {}\n\
                 party = [{{ species = 'Pidgey', level = 9 }}, {{ species = 'Abra', level = 9 }}]",
                boss.title,
                slot.number(),
                member.level,
                2 * member.level,
            );
            fights.push((format!("{}, slot {}", boss.title, slot.number()), read(&text).2));
        }
    }
    fights
}
