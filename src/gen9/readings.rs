//! Ranges over the readings of rules that leave questions open.
//!
//! A model asks [`Readings`] whenever it meets such a question, and [`every_reading`] runs it once
//! for each set of answers that it can be given.

use std::cmp::Ordering;

/// An open question, in words for the player. It has at most four answers.
pub type Question = &'static str;

/// The least and the most that a figure may be.
pub type Bounds = [f64; 2];

/// Two bits for each question, in the order that they were first met.
type Bits = u128;

/// The answers of one run.
#[derive(Debug, Default)]
pub struct Readings {
    met: Vec<Question>,
    /// Those that the model has answered every way by itself, and found to matter.
    left_open: Vec<Question>,
    answers: Bits,
    asked: Bits,
    /// The questions of this run in order: the place of each in [`Bits`], and its last answer.
    path: Vec<(usize, Bits)>,
}

impl Readings {
    /// One of the `answers`, the likeliest of which comes first. If they agree it costs no run.
    pub fn pick<T: Copy + PartialEq, const N: usize>(
        &mut self,
        question: Question,
        answers: [T; N],
    ) -> T {
        const { assert!(N <= 4) };
        if answers.iter().all(|answer| *answer == answers[0]) {
            return answers[0];
        }
        let index = self.met.iter().position(|&met| met == question).unwrap_or_else(|| {
            self.met.push(question);
            self.met.len() - 1
        });
        let place = 2 * index;
        if self.asked & 3 << place == 0 {
            self.asked |= 3 << place;
            self.path.push((place, N as Bits - 1));
        }
        answers[answer(self.answers, place) as usize]
    }

    /// Owns up to a question over whose answers the model has widened its own bounds.
    pub fn leave_open(&mut self, question: Question) {
        if !self.left_open.contains(&question) {
            self.left_open.push(question);
        }
    }

    /// Whether this is the run in which every question gets its likeliest answer.
    pub fn is_likeliest(&self) -> bool {
        self.answers == 0
    }

    /// Moves to the next run: the last question that has another answer gets it.
    fn advance(&mut self) -> bool {
        while let Some((place, last)) = self.path.pop() {
            if answer(self.answers, place) < last {
                self.answers += 1 << place;
                self.asked = 0;
                self.path.clear();
                return true;
            }
            self.answers &= !(3 << place);
        }
        false
    }
}

/// What all the readings give.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// The widest bounds of each figure.
    pub bounds: Vec<Bounds>,
    /// The questions whose answer changes some figure.
    pub open: Vec<Question>,
}

struct Run {
    answers: Bits,
    /// The place of each question that it asked, in order.
    places: Vec<usize>,
    figures: Vec<Bounds>,
}

impl Run {
    /// Whether it comes before or after the run that these answers lead to.
    fn compare(&self, answers: Bits) -> Ordering {
        let along = |answers| self.places.iter().map(move |&place| answer(answers, place));
        along(self.answers).cmp(along(answers))
    }
}

/// Runs `model` under each reading, the likeliest first. It must give the same figures each time,
/// in one order, and a question must always have as many answers.
pub fn every_reading(mut model: impl FnMut(&mut Readings) -> Vec<Bounds>) -> Survey {
    let mut readings = Readings::default();
    let mut runs = Vec::new();
    loop {
        let figures = model(&mut readings);
        let places = readings.path.iter().map(|&(place, _)| place).collect();
        runs.push(Run { answers: readings.answers, places, figures });
        if !readings.advance() {
            break;
        }
    }
    let widest = |figure: usize| {
        let all = runs.iter().map(|run| run.figures[figure]);
        all.fold([f64::MAX, f64::MIN], |[low, high], [a, b]| [low.min(a), high.max(b)])
    };
    let met = readings.met.iter().enumerate().filter(|&(index, _)| matters(&runs, 2 * index));
    let open = met.map(|(_, &question)| question).chain(readings.left_open).collect();
    Survey { bounds: (0..runs[0].figures.len()).map(widest).collect(), open }
}

/// Whether some run's figures change when this question alone goes back to its likeliest answer.
fn matters(runs: &[Run], place: usize) -> bool {
    const ROUNDING: f64 = 1e-12;
    runs.iter().filter(|run| answer(run.answers, place) != 0).any(|run| {
        let answers = run.answers & !(3 << place);
        // The runs were made in order of their answers.
        let other = &runs[runs.partition_point(|other| other.compare(answers).is_lt())];
        let mut pairs = run.figures.as_flattened().iter().zip(other.figures.as_flattened());
        pairs.any(|(one, other)| (one - other).abs() > ROUNDING)
    })
}

fn answer(answers: Bits, place: usize) -> Bits {
    answers >> place & 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_questions_that_change_a_figure_are_open() {
        let mut runs = 0;
        let survey = every_reading(|readings| {
            runs += 1;
            readings.pick("agreed", [1, 1]);
            readings.pick("idle", [false, true]);
            let inner = readings.pick("outer", [false, true]);
            let figure = if inner { readings.pick("inner", [0.5, 0.25, 1.0]) } else { 0.5 };
            assert_eq!(readings.pick("outer", [false, true]), inner);
            vec![[figure; 2], [0.0; 2]]
        });
        assert_eq!(runs, 8);
        assert_eq!(survey.bounds, [[0.25, 1.0], [0.0, 0.0]]);
        assert_eq!(survey.open, ["outer", "inner"]);
    }
}
