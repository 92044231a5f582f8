//! Times Utopia's predictions for seeded battles between full teams, from the scenario's text.

#[path = "timing/quantile.rs"]
mod quantile;
#[path = "../tests/it/utopia/random.rs"]
mod random;

use std::hint::black_box;
use std::time::Instant;

use mindreader::scenario::Scenario;
use mindreader::utopia;

use self::quantile::quantile;

const BATTLES: u64 = 1000;
const PASSES: usize = 5;

fn main() {
    println!("{:<28}{:>10}{:>10}{:>10}", "ms", "median", "99%", "worst");
    let first = milliseconds(include_str!("../scenarios/utopia-doubles.toml"));
    println!("{:<28}{first:>10.2}", "first doubles, with tables");
    for (name, doubles) in [("singles", false), ("doubles", true)] {
        let typical = |seed| {
            let text = random::scenario(seed, doubles);
            quantile(&mut [(); PASSES].map(|()| milliseconds(&text)), 0.5)
        };
        let mut times: Vec<_> = (0..BATTLES).map(typical).collect();
        let [median, rare, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&mut times, share));
        println!("{name:<28}{median:>10.2}{rare:>10.2}{worst:>10.2}");
    }
}

fn milliseconds(text: &str) -> f64 {
    let start = Instant::now();
    let scenario = Scenario::parse(text.as_bytes()).expect("sound syntax");
    black_box(utopia::predict(&scenario).expect("a sound battle"));
    start.elapsed().as_secs_f64() * 1e3
}
