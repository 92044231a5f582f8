//! Times Utopia's predictions for seeded battles between full teams, from the scenario's text.

#[path = "../tests/it/utopia/random.rs"]
mod random;

use std::hint::black_box;
use std::time::Instant;

use mindreader::scenario::Scenario;
use mindreader::utopia;

const BATTLES: u64 = 1000;
const PASSES: usize = 5;

fn main() {
    println!("{:<28}{:>10}{:>10}{:>10}", "ms", "median", "99%", "worst");
    let first = milliseconds(include_str!("../scenarios/utopia-doubles.toml"));
    println!("{:<28}{first:>10.2}", "first doubles, with tables");
    for (name, doubles) in [("singles", false), ("doubles", true)] {
        let typical = |seed| {
            let text = random::scenario(seed, doubles);
            sorted((0..PASSES).map(|_| milliseconds(&text)))[PASSES / 2]
        };
        let times = sorted((0..BATTLES).map(typical));
        let [median, rare, worst] = [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
        println!("{name:<28}{median:>10.2}{rare:>10.2}{worst:>10.2}");
    }
}

fn milliseconds(text: &str) -> f64 {
    let start = Instant::now();
    let scenario = Scenario::parse(text.as_bytes()).expect("sound syntax");
    black_box(utopia::predict(&scenario).expect("a sound battle"));
    start.elapsed().as_secs_f64() * 1e3
}

fn sorted(times: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut times = Vec::from_iter(times);
    times.sort_by(f64::total_cmp);
    times
}
