//! The learner's progress, in their data folder.

use super::exit::{Failure, Result, shown};
use super::output::warn;
use super::words::{said, words};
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
    /// A file that cannot be read is left as it is, and a spare one beside it takes its place.
    pub fn open() -> (Option<Self>, Progress) {
        let Some(folder) = files::data_folder() else {
            warn(words!(no_data_folder));
            return (None, Progress::default().on(today()));
        };
        let [usual, spare] = ["progress.json", "progress-1.json"].map(|name| folder.join(name));
        let (path, mut stored) = match read(&usual) {
            Ok(stored) => (usual, stored),
            Err(failure) => {
                warn(words!(spare_progress, cause = failure.to_string(), file = shown(&spare)));
                (spare.clone(), Progress::default())
            }
        };
        stored.merge(&read(&spare).unwrap_or_default());
        let stored = stored.on(today());
        (Some(Self { path, stored: stored.clone() }), stored)
    }

    /// Writes what has changed, together with what another terminal has written meanwhile.
    pub fn save(&mut self, progress: &Progress) -> Result<()> {
        if *progress == self.stored {
            return Ok(());
        }
        let mut merged = progress.clone();
        merged.merge(&read(&self.path)?);
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(folder, cause))?;
        files::replace(&self.path, |file| writeln!(file, "{merged}"))?;
        self.stored = progress.clone();
        Ok(())
    }
}

/// The player's date, in days since 1970.
fn today() -> i64 {
    chrono::Local::now().naive_local().and_utc().timestamp().div_euclid(24 * 60 * 60)
}

fn read(path: &Path) -> Result<Progress> {
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(Progress::default());
    }
    text::read(path, MOST_BYTES)?.parse().map_err(|cause| Failure::unreadable(path, said(&cause)))
}
