//! Checkpoints of the rules that a census has begun, in a folder beside its table.
//!
//! They only save time: one that cannot be read or written is done without.

use super::sheet::Sheet;
use crate::io::exit::{Failure, Result};
use crate::io::files;
use crate::io::output::warn;
use marienbad_core::{PeriodSearch, Rule};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

pub struct Unfinished {
    folder: PathBuf,
}

impl Unfinished {
    pub fn beside(table: &Path) -> Self {
        let mut folder = table.as_os_str().to_owned();
        folder.push(".unfinished");
        Self { folder: folder.into() }
    }

    /// A rule may be too long for a file's name, or have signs that none may.
    fn path(&self, rule: &str) -> PathBuf {
        self.folder.join(format!("{:08x}.checkpoint", crc32fast::hash(rule.as_bytes())))
    }

    /// What was saved of a rule, unless it might prove a period that the rows up to `to` do not.
    pub fn open(&self, rule: &Rule, to: u64) -> Option<PeriodSearch> {
        let file = File::open(self.path(&rule.to_string())).ok()?;
        let search = PeriodSearch::read_checkpoint(BufReader::new(file)).ok()?;
        (search.rule() == rule && search.checked_to() <= to).then_some(search)
    }

    pub fn save(&self, search: &PeriodSearch) {
        let path = self.path(&search.rule().to_string());
        let saved = fs::create_dir_all(&self.folder)
            .and_then(|()| files::try_replace(&path, |file| search.write_checkpoint(file)));
        if let Err(cause) = saved {
            warn(format_args!("warning: {}.", Failure::unwritable(&path, cause)));
        }
    }

    /// Saves the table, and then removes the checkpoints that it makes needless.
    pub fn after_saving(&self, sheet: &mut Sheet) -> Result<()> {
        let rules = sheet.save()?;
        if self.folder.is_dir() {
            rules.iter().for_each(|rule| drop(fs::remove_file(self.path(rule))));
            // It goes only if it is empty.
            let _ = fs::remove_dir(&self.folder);
        }
        Ok(())
    }
}
