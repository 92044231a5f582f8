//! Times Gen 3 predictions, over the corpus and over real play, and prints the spread over cases.

#[path = "../tests/it/support/advance.rs"]
#[expect(dead_code, reason = "the rest is for the tests")]
mod advance;
#[path = "../tests/it/support/corpus.rs"]
#[expect(dead_code, reason = "the rest is for Gen 2")]
mod corpus;
mod timing;

use std::hint::black_box;

use mindreader::game::{Basis, RomHash};
use mindreader::gen3::ai::Vacancy;
use mindreader::gen3::battle::Position;
use mindreader::gen3::edition::Edition;
use mindreader::gen3::release::Release;
use mindreader::gen3::{self, describe, scenario};
use mindreader::scenario::Scenario;
use serde_json::Value;

fn main() {
    let lines = String::from_utf8(corpus::unpack("gen3-switch-in.jsonl.xz")).expect("text");
    let texts: Vec<_> = (lines.lines())
        .map(|line| serde_json::from_str::<Value>(line).expect("JSON")["scenario"].to_string())
        .collect();
    let parse = |text: &String| Scenario::parse(text.as_bytes()).expect("a scenario");
    let cases: Vec<_> = (texts.iter().map(parse))
        .map(|typed| {
            let edition =
                Edition::retail(typed.game(None).expect("a game"), Basis::Retail).expect("Gen 3");
            let read = typed.read(|top| scenario::read(edition.tables, top)).expect("a battle");
            (
                edition,
                Vacancy {
                    battle: read.battle,
                    position: Position::EnemyLeft,
                    last_move: read.last_move,
                },
            )
        })
        .collect();

    timing::heading();
    timing::measure("Battle to replacement", &cases, |(edition, vacancy)| {
        black_box(vacancy.odds(edition.tables));
    });
    timing::measure("Battle to explained answer", &cases, |(edition, vacancy)| {
        black_box(describe::predict(*edition, &vacancy.battle, vacancy.last_move));
    });
    timing::measure("Scenario's text to the same", &texts, |text| {
        let typed = parse(text);
        black_box(gen3::predict(typed.game(None).expect("a game"), &typed).expect("an answer"));
    });
    for (game, name) in
        [("firered", "RAM to every KO, single"), ("ruby", "RAM to every KO, double")]
    {
        let (rom, mut menus) = advance::tape(game);
        let game = Release::hashed(RomHash(rom)).expect("retail").game;
        let edition = Edition::retail(game, Basis::Retail).expect("Gen 3");
        menus.retain(|ram| {
            edition.map().signals(ram).is_some_and(|it| it.at_menu)
                && gen3::read(edition, ram).is_ok()
        });
        timing::measure(name, &menus, |ram| {
            black_box(gen3::predict_ram(edition, ram).expect("a battle"));
        });
    }
}
