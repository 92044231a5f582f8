//! Looking back: judges recorded turns afresh, and sums them up.

mod calibration;
mod fights;
mod judge;
mod readings;
mod scene;
mod shelf;
mod summary;

pub use calibration::{Bin, Calibration, Surprise};
pub use fights::{ChoiceTally, EnemyTally, FightTally};
pub use judge::{Judge, JudgedTurn, Verdict};
pub use scene::Scene;
pub use summary::{Conclusion, Impossibility, Reach, Row, Summary};
