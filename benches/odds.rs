//! Times the way from RAM to odds for each state of the corpus, and prints the spread over states.

#[path = "../tests/it/support/corpus.rs"]
#[expect(dead_code, reason = "the answers are for the tests")]
mod corpus;
mod timing;

use std::hint::black_box;

use mindreader::gen2::edition::Edition;
use mindreader::gen2::{ai, damage, describe, thresholds};

use self::timing::measure;

fn main() {
    let states: Vec<_> = corpus::all().map(|state| state.wram.clone()).collect();
    timing::heading();
    measure("RAM to odds", &states, |wram| {
        let (edition, battle) = Edition::read(None, wram).expect("a battle");
        let tables = edition.tables;
        black_box((ai::odds(tables, &battle).expect("odds"), ai::replacement(tables, &battle)));
    });
    measure("RAM to explained, named odds", &states, |wram| {
        let (edition, battle) = Edition::read(None, wram).expect("a battle");
        black_box(describe::predict(edition, &battle).expect("odds"));
    });
    measure("Damage and thresholds", &states, |wram| {
        let (Edition { tables, .. }, battle) = Edition::read(None, wram).expect("a battle");
        black_box((damage::summarise(tables, &battle), thresholds::find(tables, &battle).ok()));
    });
}
