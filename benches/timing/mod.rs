//! Times many cases, and prints the spread over them.
//!
//! Each case is timed once a pass, so the branch predictor never gets to learn one.

mod quantile;

use std::hint::black_box;
use std::time::Instant;

use self::quantile::quantile;

const PASSES: usize = 21;

pub fn heading() {
    println!("{:<28}{:>10}{:>10}{:>10}", "µs", "median", "99%", "worst");
}

pub fn measure<Case: Clone>(name: &str, cases: &[Case], work: impl Fn(&Case)) {
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..PASSES {
        for (case, times) in cases.iter().zip(&mut times) {
            // Every source hands over a fresh copy, which is therefore in the cache.
            let case = black_box(case.clone());
            let start = Instant::now();
            work(&case);
            times.push(start.elapsed());
        }
    }
    let mut typical: Vec<_> = times.iter_mut().map(|times| quantile(times, 0.5)).collect();
    let [median, rare, worst] =
        [0.5, 0.99, 1.0].map(|q| quantile(&mut typical, q).as_secs_f64() * 1e6);
    println!("{name:<28}{median:>10.2}{rare:>10.2}{worst:>10.2}");
}
