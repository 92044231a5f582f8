//! Times Utopia's predictions for seeded battles between full teams, from the scenario's text.

#[path = "../tests/it/utopia/random.rs"]
mod random;
mod timing;

use std::hint::black_box;

use mindreader::scenario::Scenario;
use mindreader::utopia;

const BATTLES: u64 = 1000;

fn main() {
    timing::heading();
    for (name, doubles) in [("Utopia, singles", false), ("Utopia, doubles", true)] {
        let texts: Vec<_> = (0..BATTLES).map(|seed| random::scenario(seed, doubles)).collect();
        timing::measure(name, &texts, |text| {
            let typed = Scenario::parse(text.as_bytes()).expect("sound JSON");
            black_box(utopia::predict(&typed).expect("a prediction"));
        });
    }
}
