//! Risks, plans and best play.

mod best;
mod notation;
mod plans;
mod real;
mod risks;
pub mod routes;

/// Asserts that a share of so many trials is within four standard errors of the `odds`.
fn assert_agrees(share: f64, trials: u64, odds: f64, what: &str) {
    let error = (odds * (1.0 - odds) / trials as f64).sqrt();
    assert!((share - odds).abs() <= 4.0 * error + 1e-9, "{what}: {share} against {odds}");
}
