//! A file for each student.

use super::marker::Mark;
use super::words;
use crate::io::exit::{Failure, Result, shown};
use crate::io::files;
use crate::io::output::prose;
use marienbad_core::text::escape;
use marienbad_grader::Stop;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// How each starts, and so how an earlier one is known.
const TITLE: &str = "Marienbad's report for ";

pub struct Reports(PathBuf);

impl Reports {
    /// Fails before any marking, if the reports could not be written after it.
    pub fn prepare<'a>(folder: &Path, names: impl Iterator<Item = &'a OsStr>) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(folder, cause))?;
        let reports = Self(folder.into());
        for path in names.map(|name| reports.path(name)).filter(|path| path.exists()) {
            let mut start = [0; TITLE.len()];
            let is_read = path.is_file()
                && File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
            if !is_read || start != TITLE.as_bytes() {
                return Err(Failure::bad_input(format!(
                    "{} is not an earlier report, so it is not replaced. Give --reports another folder.",
                    shown(&path)
                )));
            }
        }
        Ok(reports)
    }

    fn path(&self, name: &OsStr) -> PathBuf {
        self.0.join([name, "txt".as_ref()].join(".".as_ref()))
    }

    /// Writes all that it can, and tells of the first failure. A student whose marking was
    /// interrupted keeps their earlier report.
    pub fn write(&self, marks: &[Mark]) -> Result<()> {
        let finished = marks.iter().filter(|mark| mark.report.stopped != Some(Stop::Interrupted));
        let written = finished.map(|Mark { name, heading, report }| {
            files::replace(&self.path(name), |mut file| {
                writeln!(file, "{TITLE}{}", escape(&name.to_string_lossy()))?;
                let score = report.score().map_or("none".into(), |score| format!("{score} of 100"));
                writeln!(file, "Score: {score}\n")?;
                prose(&mut file, heading)?;
                words::write(&mut file, report)
            })
        });
        Vec::from_iter(written).into_iter().collect()
    }
}
