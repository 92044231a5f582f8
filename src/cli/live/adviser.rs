//! Works out a turn's thresholds, risks and best play on another thread, so that the odds never wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::watch;

use crate::gen2::data::Tables;
use crate::gen2::setup::Setup;
use crate::gen2::{advice, thresholds};
use crate::output::panel::Advice;

/// The work on one turn. Dropping it stops that.
pub struct Adviser {
    stop: Arc<AtomicBool>,
    reports: watch::Receiver<Advice>,
}

impl Adviser {
    pub fn start(tables: &'static Tables, setup: Setup) -> Self {
        let (stop, (sender, reports)) =
            (Arc::<AtomicBool>::default(), watch::channel(Advice::default()));
        let stopped = stop.clone();
        std::thread::spawn(move || {
            let thresholds = thresholds::find(tables, &setup.battle).ok();
            sender.send_modify(|advice| advice.thresholds = thresholds);
            advice::search(tables, &setup.fight, &stopped, |risks| {
                sender.send_modify(|advice| advice.risks = risks.to_vec());
            });
        });
        Self { stop, reports }
    }

    /// The advice, once there is more of it. `None` when it is complete.
    pub async fn next(&mut self) -> Option<Advice> {
        self.reports.changed().await.ok()?;
        Some(self.reports.borrow_and_update().clone())
    }
}

impl Drop for Adviser {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
