//! `grade`: marks someone's own program, or those of a class.

mod answers;
mod class;
mod gradebook;
mod marker;
mod reports;
mod settings;
mod teacher;
mod words;
mod workbook;

use crate::io::exit::{Failure, Result, Status, shown};
use crate::io::output::{prose, stdout, warn};
use crate::process::Supervisor;
use answers::Answers;
use marienbad_core::text::{escape, quote};
use marker::{Mark, Marker, Submission};
use reports::Reports;
use settings::{Flags, Own, Settings};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use teacher::Teacher;
use workbook::Workbook;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Play against a program that runs the game itself: it draws boards, and asks for moves
    #[arg(long)]
    whole_games: bool,
    #[command(flatten)]
    flags: Flags,
    /// Run the command in each subfolder of this one. The programs run with your own rights
    #[arg(long, value_name = "FOLDER")]
    each: Option<PathBuf>,
    /// Your answers to programs' questions, and flags for single students [default: replies.toml
    /// in your data folder]
    #[arg(long, value_name = "FILE")]
    replies: Option<PathBuf>,
    /// Write each student's report to this folder, as NAME.txt
    #[arg(long, value_name = "FOLDER", requires = "each")]
    reports: Option<PathBuf>,
    /// Write a gradebook for a spreadsheet too, as NAME.xlsx or NAME.csv
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Answer with a gradebook in CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// The program. A strategy reads a line of rows, and prints a line ROW COUNT [AT]
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result {
    args.flags.check(args.whole_games)?;
    let usual = args.settings(&Own::default())?;
    let workbook = args.output.as_deref().map(Workbook::prepare).transpose()?;
    let path = args.replies.clone().or_else(answers::usual_path);
    let folders = args.folders(path.as_deref())?;
    let answers = path.as_deref().map(Answers::read).transpose()?.unwrap_or_default();
    let own = path.as_deref().map(|path| args.own_settings(&folders, &answers, path));
    let own = own.transpose()?.unwrap_or_default();

    let mut submissions = Vec::from_iter(folders.iter().map(|folder| Submission {
        name: name(folder),
        folder: Some(folder.clone()),
        settings: own.iter().find(|own| own.0 == folder).map_or(&usual, |own| &own.1),
    }));
    if args.each.is_none() {
        let name = args.command.join(" ".as_ref());
        submissions.push(Submission { name, folder: None, settings: &usual });
    }
    let names = submissions.iter().map(|submission| &*submission.name);
    let reports =
        args.reports.as_deref().map(|folder| Reports::prepare(folder, names)).transpose()?;

    let supervisor = Supervisor::new()?;
    let teacher = &Teacher::new(path, answers.replies);
    let marks = Marker { teacher, supervisor: &supervisor }.mark(&submissions)?;
    let finished = supervisor.check();
    drop(supervisor);

    let written = [
        reports.map_or(Ok(()), |reports| reports.write(&marks)),
        workbook.map_or(Ok(()), |workbook| workbook.write(&marks, finished.is_ok())),
    ];
    let printed = args.print(&marks, &usual.heading);
    written.into_iter().collect::<Result<()>>()?;
    finished?;
    printed?;
    let status = |Mark { report, .. }: &Mark| match report.passed() {
        true => Status::Done,
        false if report.is_marked() => Status::Failed,
        false => Status::Unknown,
    };
    Ok(marks.iter().map(status).max().unwrap_or(Status::Done))
}

fn name(folder: &Path) -> OsString {
    folder.file_name().unwrap_or_default().into()
}

impl Args {
    fn settings(&self, own: &Own) -> Result<Settings> {
        self.flags.settings(self.whole_games, &self.command, own)
    }

    /// None of them holds the teacher's file.
    fn folders(&self, answers: Option<&Path>) -> Result<Vec<PathBuf>> {
        let Some(class) = &self.each else { return Ok(Vec::new()) };
        let own = [self.reports.as_deref(), self.output.as_deref(), answers];
        let folders = class::folders(class, &Vec::from_iter(own.into_iter().flatten()))?;
        match answers.filter(|file| folders.iter().any(|folder| class::holds(folder, file))) {
            Some(file) => Err(Failure::bad_input(format!(
                "{} lies in a submission, which may not say how it is marked. Give --replies a file of your own.",
                shown(file)
            ))),
            None => Ok(folders),
        }
    }

    fn own_settings<'a>(
        &self,
        folders: &'a [PathBuf],
        answers: &Answers,
        path: &Path,
    ) -> Result<Vec<(&'a PathBuf, Settings)>> {
        let mut all = Vec::new();
        for (student, flags) in answers.students.iter().filter(|_| !folders.is_empty()) {
            let is_theirs = |folder: &&PathBuf| name(folder).to_string_lossy() == student.trim();
            let Some(folder) = folders.iter().find(is_theirs) else {
                warn(format_args!(
                    "warning: {} has flags for {}, who has no folder.",
                    shown(path),
                    quote(student)
                ));
                continue;
            };
            let settings = Own::read(flags)
                .and_then(|own| self.settings(&own).map_err(|cause| cause.to_string()));
            let mut settings = settings.map_err(|cause| {
                Failure::unreadable(
                    path,
                    format!("in the flags for {}: {}", quote(student), escape(&cause)),
                )
            })?;
            settings.heading += &format!("\nIt has flags of its own: {}", escape(flags));
            all.push((folder, settings));
        }
        Ok(all)
    }

    fn print(&self, marks: &[Mark], heading: &str) -> std::io::Result<()> {
        let out = &mut stdout();
        if self.csv {
            gradebook::write_csv(&mut crate::io::spreadsheet::CsvWriter::new(&mut *out), marks)?;
        } else if self.json {
            gradebook::write_json(out, marks, self.each.is_some())?;
        } else if self.each.is_some() {
            prose(out, heading)?;
            gradebook::write_table(out, marks, heading)?;
        } else {
            prose(out, heading)?;
            words::write(out, &marks[0].report)?;
        }
        out.flush()
    }
}
