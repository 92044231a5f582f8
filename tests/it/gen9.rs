//! What the two hacks share: damage, and the reading of scenarios.

mod calculator;
mod mechanics;
mod scenarios;
mod trial;

use mindreader::gen9::battle::Battle;
use mindreader::gen9::scenario;
use mindreader::scenario::Scenario;
use serde_json::Value;

/// Reads a scenario in TOML.
fn read(text: &str) -> Result<Battle, String> {
    let parsed = Scenario::parse(text.as_bytes()).unwrap();
    scenario::read(&parsed, &mut trial::Unchanged).map_err(|error| error.to_string())
}

/// Lays one scenario over another, key by key.
pub fn merge(value: &mut Value, over: &Value) {
    match over.as_object().filter(|_| value.is_object()) {
        Some(keys) => keys.iter().for_each(|(key, over)| merge(&mut value[key], over)),
        None => *value = over.clone(),
    }
}
