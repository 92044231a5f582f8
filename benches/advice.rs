//! Times this turn's risks, plans and the search for best play.

#[path = "timing/quantile.rs"]
mod quantile;
#[path = "../tests/it/advice/routes.rs"]
mod routes;

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mindreader::game::Gen2Game;
use mindreader::gen2::advice::{self, Place, Plan, Questions};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Fight, Question};

use self::quantile::quantile;

fn main() {
    let (tables, bosses) =
        (Tables::of(Gen2Game::Crystal.into()), routes::bosses(Gen2Game::Crystal));
    println!(
        "{:<40}{:>9}{:>9}{:>9}",
        format!("ms, over {} bosses' Pokémon", bosses.len()),
        "median",
        "90%",
        "worst"
    );
    spread("11 rows of risks", &bosses, |fight| quickest(|| advice::risks(tables, fight)));
    spread("first chances to win", &bosses, |fight| quickest(|| first_answer(tables, fight)));

    let titles = [
        "turns/s",
        "plan s",
        "± points",
        "first ms",
        "search s",
        "cancel ms",
        "plan wins",
        "best wins",
    ];
    println!("\n{:<9}{}", "", titles.map(|title| format!("{title:>11}")).concat());
    let mut peak = 0;
    for (name, plan) in routes::ROUTES {
        let (_, tables, fight) = routes::read(&routes::text(name));
        let plan = Plan::read(tables, &fight, plan).expect("a plan");
        let (report, judging) =
            timed(|| advice::judge(tables, &fight, &plan, Questions::default()));
        let report = report.expect("a fight");
        let mut best = 0.0;
        let (_, searching) = timed(|| {
            advice::search(tables, &fight, &AtomicBool::new(false), |rows| {
                best = rows
                    .iter()
                    .filter_map(|row| row.win)
                    .map(|win| win.reached())
                    .fold(0.0, f64::max);
            })
        });
        peak = peak_megabytes().unwrap_or(peak);
        println!(
            "{name:<9}{:>11.0}{judging:>11.2}{:>11.2}{:>11.1}{searching:>11.2}{:>11.1}{:>11.3}{best:>11.3}",
            turns_a_second(tables, &plan.prepare(&fight), &plan),
            (report.interval[1] - report.interval[0]) * 50.0,
            quickest(|| first_answer(tables, &fight)) * 1e3,
            slowest_cancel(tables, &fight) * 1e3,
            report.win,
        );
    }
    println!(
        "\nPeak memory of the process: {peak} MB. A search's cap: {} MB.",
        advice::MEMORY_CAP >> 20
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

/// The quickest pass counts, so that a busy machine matters less.
fn quickest<T>(work: impl Fn() -> T) -> f64 {
    (0..3).map(|_| timed(&work).1).fold(f64::INFINITY, f64::min)
}

fn spread(name: &str, fights: &[(String, Fight)], seconds: impl Fn(&Fight) -> f64) {
    let mut times: Vec<_> =
        fights.iter().map(|(title, fight)| (seconds(fight) * 1e3, title)).collect();
    let [median, slow, worst] = [0.5, 0.9, 1.0].map(|share| quantile(&mut times, share));
    println!("{name:<40}{:>9.2}{:>9.2}{:>9.2}  {}", median.0, slow.0, worst.0, worst.1);
}

fn first_answer(tables: &Tables, fight: &Fight) {
    let cancel = AtomicBool::new(false);
    advice::search(tables, fight, &cancel, |rows| {
        cancel.store(rows[0].win.is_some(), Ordering::Relaxed)
    });
}

/// On one core, with the plan's own work.
fn turns_a_second(tables: &Tables, start: &Fight, plan: &Plan) -> f64 {
    const TURNS: u32 = 2_000;
    let pass = |seed| {
        let (mut fight, mut place, rng) = (*start, Place::new(start), &mut Rng::with_seed(seed));
        let mut turns = 0;
        while turns < TURNS {
            let question = fight.question();
            turns += u32::from(question == Question::Turn);
            match plan.choose(tables, question, &fight, &mut place) {
                Some(choice) => _ = black_box(fight.play(tables, choice, rng)),
                None => (fight, place) = (*start, Place::new(start)),
            }
        }
    };
    let mut times: Vec<_> = (0..51).map(|seed| timed(|| pass(seed)).1).collect();
    f64::from(TURNS) / quantile(&mut times, 0.5)
}

fn slowest_cancel(tables: &Tables, fight: &Fight) -> f64 {
    let after = |delay| {
        let cancel = AtomicBool::new(false);
        thread::scope(|scope| {
            let search = scope.spawn(|| advice::search(tables, fight, &cancel, |_| ()));
            thread::sleep(Duration::from_millis(delay));
            cancel.store(true, Ordering::Relaxed);
            timed(|| search.join()).1
        })
    };
    [2, 30, 200, 900].map(after).into_iter().fold(0.0, f64::max)
}

/// Where the system tells, as Linux does.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}
