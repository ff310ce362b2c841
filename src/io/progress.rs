//! The learner's progress, in their data folder.

use super::exit::{Failure, Result};
use super::output::warn;
use super::{files, text};
use marienbad_coach::Progress;
use std::fs;
use std::path::{Path, PathBuf};

const MOST_BYTES: usize = 1 << 20;

pub struct ProgressFile {
    path: PathBuf,
    stored: Progress,
}

impl ProgressFile {
    /// A file that cannot be read is left as it is, and the course goes on without one.
    pub fn open() -> (Option<Self>, Progress) {
        let Some(folder) = files::data_folder() else {
            warn("warning: There is no data folder, so your progress is not kept.");
            return (None, Progress::default());
        };
        let path = folder.join("progress.json");
        match read(&path) {
            Ok(stored) => (Some(Self { path, stored: stored.clone() }), stored),
            Err(failure) => {
                warn(format_args!(
                    "warning: {failure}. Your progress is not kept until that file is moved away."
                ));
                (None, Progress::default())
            }
        }
    }

    /// Writes what has changed, together with what another terminal has written meanwhile.
    pub fn save(&mut self, progress: &Progress) -> Result<()> {
        if *progress == self.stored {
            return Ok(());
        }
        let mut merged = progress.clone();
        merged.merge(read(&self.path)?);
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(folder, cause))?;
        files::replace(&self.path, |file| writeln!(file, "{merged}"))?;
        self.stored = progress.clone();
        Ok(())
    }
}

fn read(path: &Path) -> Result<Progress> {
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(Progress::default());
    }
    text::read(path, MOST_BYTES)?.parse().map_err(|cause| Failure::unreadable(path, cause))
}
