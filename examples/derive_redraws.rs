//! Works out the odds of each of the games' redrawing loops, and writes them as Rust:
//!
//! ```sh
//! cargo run --release --example derive_redraws
//! ```

use std::fmt::Write;

use mindreader::gen2::ai::Redraw;

/// Enough for a standard error of about 0.02 points.
const CONSOLES: u32 = 500_000;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/gen2/ai/console/redraw_table.rs");

fn main() -> anyhow::Result<()> {
    let all = Redraw::all();
    let mut text =
        String::from("//! Written by `cargo run --release --example derive_redraws`.\n\n");
    writeln!(text, "/// Each `Redraw`, in order, and the parts of the odds that each value has.")?;
    writeln!(text, "#[rustfmt::skip]\npub static TABLE: [([u8; 8], [u32; 8]); {}] = [", all.len())?;
    for redraw in all {
        writeln!(text, "    ({:3?}, {:5?}),", redraw.0, redraw.derive(CONSOLES))?;
    }
    Ok(std::fs::write(FILE, text + "];\n")?)
}
