//! Prints how far both figures are from 40,000 real picks in each of 60 states, for each of two
//! samples, and plots the first.
//!
//! ```sh
//! cargo run --example plot_console_odds
//! ```

#[path = "../tests/it/console/picks.rs"]
mod picks;
#[path = "../tests/it/support"]
mod support {
    #[expect(dead_code, reason = "the answers are for the tests")]
    pub mod corpus;
}

use std::fmt::Write;

use mindreader::odds::Likelihood;

use self::picks::{Pick, rms};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/console-odds.svg");
/// The size of one panel's plot, and the most error that it shows, in points.
const SIDE: f64 = 280.0;
const REACH: f64 = 2.5;

type Figure = fn(Likelihood) -> f64;
/// Each figure's name, and its plot's left edge and colour.
const PANELS: [(&str, u32, &str, Figure); 2] = [
    ("Textbook", 60, "#c2570c", |odds| odds.textbook),
    ("Console", 390, "#0b63b6", |odds| odds.probability),
];

fn main() -> anyhow::Result<()> {
    let samples = picks::SAMPLES.map(picks::read);
    samples.iter().for_each(|picks| print_errors(picks));
    let [picks, _] = samples;

    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 700 380' font-family='sans-serif' \
         font-size='12' text-anchor='middle'>\n<rect width='700' height='380' fill='white'/>\n\
         <text transform='translate(18 185) rotate(-90)'>Measured less predicted, in points</text>\n",
    );
    for (name, left, colour, figure) in PANELS {
        let error = rms(&picks, |pick| pick.share - figure(pick.model));
        writeln!(svg, "<g transform='translate({left} 45)'>")?;
        writeln!(svg, "<text x='140' y='-18' font-size='15'>{name}: RMS error {error:.2}</text>")?;
        axes(&mut svg)?;
        for &Pick { model, share, .. } in &picks {
            let (x, y) = place(figure(model), 100.0 * (share - figure(model)));
            writeln!(
                svg,
                "<circle cx='{x:.1}' cy='{y:.1}' r='2.5' fill='{colour}' opacity='.7'/>"
            )?;
        }
        writeln!(svg, "</g>")?;
    }
    Ok(std::fs::write(FILE, svg + "</svg>\n")?)
}

fn print_errors(picks: &[Pick]) {
    let noise = rms(picks, |pick| pick.noise);
    println!("{} moves, with a sampling noise of {noise:.3} points", picks.len());
    for (name, _, _, figure) in PANELS {
        let error = rms(picks, |pick| pick.share - figure(pick.model));
        println!("{name:<8}  RMS error {error:.3} points, {:.2} times the noise", error / noise);
    }
}

fn place(odds: f64, error: f64) -> (f64, f64) {
    (odds * SIDE, (1.0 - error / REACH) * SIDE / 2.0)
}

/// The grid, over the band that chance alone keeps to 95% of the time.
fn axes(svg: &mut String) -> std::fmt::Result {
    let edge = |side: f64| {
        (0..=50).map(move |step| {
            let odds = (1.0 + side * (f64::from(step) / 25.0 - 1.0)) / 2.0;
            let (x, y) = place(odds, side * 196.0 * (odds * (1.0 - odds) / 40_000.0).sqrt());
            format!("{x:.1},{y:.1} ")
        })
    };
    let band: String = edge(1.0).chain(edge(-1.0)).collect();
    writeln!(svg, "<polygon points='{band}' fill='#e4e4e4'/>")?;
    for error in -2..=2 {
        let (_, y) = place(0.0, error.into());
        writeln!(svg, "<path d='M0 {y:.0}h{SIDE}' stroke='#bbb' stroke-width='.5'/>")?;
        writeln!(svg, "<text x='-14' y='{:.0}'>{error}</text>", y + 4.0)?;
    }
    for percent in (0..=100).step_by(25) {
        let (x, _) = place(f64::from(percent) / 100.0, 0.0);
        writeln!(svg, "<text x='{x:.0}' y='298'>{percent}%</text>")?;
    }
    writeln!(svg, "<text x='140' y='320'>Predicted odds of the move</text>")
}
