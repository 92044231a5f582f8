//! What must hold in any battle.

use mindreader::prediction::{Caveat, Figure};
use mindreader::scenario::Scenario;

use super::random;

#[test]
fn the_bounds_leave_room_for_certainty_and_each_range_has_a_question() {
    for seed in 0..600 {
        let text = random::scenario(seed, seed % 2 == 0);
        let prediction =
            mindreader::utopia::predict(&Scenario::parse(text.as_bytes()).unwrap()).unwrap();
        let actions =
            prediction.choices().iter().map(|it| (it.place.map(|place| place.position), it.figure));
        let next = prediction.replacement.iter().map(|it| (it.position, it.figure));
        let is_asked = prediction.caveats.iter().any(|caveat| matches!(caveat, Caveat::Open(_)));

        for figures in [Vec::from_iter(actions), Vec::from_iter(next)] {
            for group in figures.chunk_by(|one, other| one.0 == other.0) {
                let [low, high] =
                    [0, 1].map(|end| group.iter().map(|it| it.1.bounds()[end]).sum::<f64>());
                assert!(low < 1.0 + 1e-9 && high > 1.0 - 1e-9, "{low} to {high} in {text}");
                for (_, figure) in group {
                    let [low, high] = figure.bounds();
                    assert!(0.0 <= low && low <= high && high <= 1.0, "{figure:?} in {text}");
                    assert!(is_asked || matches!(figure, Figure::Known(_)), "{text}");
                }
            }
        }
    }
}
