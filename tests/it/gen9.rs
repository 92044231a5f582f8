//! What the two hacks share: damage, and the reading of scenarios.

mod calculator;
mod mechanics;
mod scenarios;
mod trial;

use mindreader::gen9::battle::Battle;
use mindreader::gen9::scenario;
use mindreader::scenario::Scenario;

/// Reads a scenario in TOML.
fn read(text: &str) -> Result<Battle, String> {
    let parsed = Scenario::parse(text.as_bytes()).unwrap();
    scenario::read(&parsed, &mut trial::Unchanged).map_err(|error| error.to_string())
}
