//! A session whose entries go to a recording.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::args::Recording;
use crate::cli::folders;
use crate::recording::{EXTENSION, Entry, Writer};
use crate::session::Session;
use crate::source::Event;
use crate::view::Update;

pub struct Recorded {
    pub session: Session,
    target: Target,
}

enum Target {
    Nowhere,
    /// The default file, which is begun only once there is a turn for it.
    Later(Vec<Entry>),
    File(PathBuf, Writer),
}

impl Recorded {
    pub fn new(session: Session, args: &Recording) -> Result<Self> {
        let target = match &args.record {
            _ if args.no_record => Target::Nowhere,
            Some(path) => Target::File(path.clone(), create(path)?),
            None => Target::Later(Vec::new()),
        };
        Ok(Self { session, target })
    }

    pub fn unrecorded(session: Session) -> Self {
        Self { session, target: Target::Nowhere }
    }

    /// Where the recording is, if one has been begun.
    pub fn path(&self) -> Option<&Path> {
        if let Target::File(path, _) = &self.target { Some(path) } else { None }
    }

    /// Entries are on disk before the updates that go with them are shown.
    pub fn take(&mut self, event: Event) -> Vec<Update> {
        let mut updates = self.session.take(event);
        let entries = self.session.take_entries();
        if let Err(error) = entries.into_iter().try_for_each(|entry| self.keep(entry)) {
            self.target = Target::Nowhere;
            updates.push(Update::RecordingStopped(format!("{error:#}")));
        }
        updates
    }

    fn keep(&mut self, entry: Entry) -> Result<()> {
        match &mut self.target {
            Target::Nowhere => {}
            Target::File(_, writer) => writer.append(&entry)?,
            Target::Later(waiting) => match entry {
                Entry::Turn { .. } => {
                    let (path, mut writer) = begin_default()?;
                    waiting.iter().chain([&entry]).try_for_each(|entry| writer.append(entry))?;
                    self.target = Target::File(path, writer);
                }
                Entry::Following { .. } => *waiting = vec![entry],
                _ if waiting.contains(&entry) => {}
                _ => waiting.push(entry),
            },
        }
        Ok(())
    }
}

/// Named for the time, and for the process in case two begin in one second.
fn begin_default() -> Result<(PathBuf, Writer)> {
    let folder = folders::recordings().context("there is no data folder")?;
    std::fs::create_dir_all(&folder).with_context(|| format!("can't create {folder:?}"))?;
    let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H%M%S");
    let path = folder.join(format!("{time}_{}.{EXTENSION}", std::process::id()));
    create(&path).map(|writer| (path, writer))
}

fn create(path: &Path) -> Result<Writer> {
    Writer::create(path).with_context(|| format!("can't record to {path:?}"))
}
