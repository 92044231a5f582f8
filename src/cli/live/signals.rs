//! Runs a live loop until it ends, or the system says to stop.

use std::io;

use anyhow::Result;

/// Runs `work` to its end, or drops it on a signal, which restores the terminal.
pub fn until_interrupted(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        tokio::select! {
            // The handlers must be in place before the terminal is taken over.
            biased;
            signalled = interruption() => Ok(signalled?),
            done = work => done,
        }
    });
    // A write to a pipe that no one reads would otherwise be waited for.
    runtime.shutdown_background();
    result
}

#[cfg(unix)]
async fn interruption() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind as Kind, signal};
    let kinds = [Kind::interrupt(), Kind::terminate(), Kind::hangup(), Kind::quit()];
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    let any = |context: &mut std::task::Context| {
        let mut polls = signals.iter_mut().map(|signal| signal.poll_recv(context));
        polls.find(std::task::Poll::is_ready).unwrap_or(std::task::Poll::Pending)
    };
    std::future::poll_fn(any).await;
    Ok(())
}

#[cfg(windows)]
async fn interruption() -> io::Result<()> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = close.recv() => Ok(()),
    }
}
