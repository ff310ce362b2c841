//! The gradebook as a file that a spreadsheet opens.

use super::gradebook::{self, Cell};
use super::marker::Mark;
use crate::io::exit::{Failure, Result, shown};
use crate::io::files;
use crate::io::output::warn;
use crate::io::spreadsheet::CsvWriter;
use rust_xlsxwriter::{Format, XlsxError};
use std::io;
use std::path::Path;

/// In pixels. A failure's text would make its column as wide as the screen.
const WIDEST_COLUMN: u32 = 400;

pub struct Workbook<'a> {
    path: &'a Path,
    is_csv: bool,
}

impl<'a> Workbook<'a> {
    /// Fails before any marking, if it plainly could not be written after it.
    pub fn prepare(path: &'a Path) -> Result<Self> {
        let is_named = |kind| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
        if !is_named("csv") && !is_named("xlsx") {
            return Err(Failure::bad_input("--output needs a name that ends in .xlsx or .csv."));
        }
        files::check(path)?;
        Ok(Self { path, is_csv: is_named("csv") })
    }

    /// Part of a class does not replace an earlier gradebook.
    pub fn write(&self, marks: &[Mark], is_finished: bool) -> Result<()> {
        if !is_finished && self.path.exists() {
            warn(format_args!("{} is left as it was.", shown(self.path)));
            return Ok(());
        }
        files::replace(self.path, |file| match self.is_csv {
            // Without a BOM, Excel reads the file in the old code page of its country.
            true => {
                file.write_all("\u{feff}".as_bytes())?;
                gradebook::write_csv(&mut CsvWriter::for_a_file(file), marks)
            }
            false => file.write_all(&xlsx(marks).map_err(io::Error::other)?),
        })
    }
}

fn xlsx(marks: &[Mark]) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Marks")?;
    let bold = Format::new().set_bold();
    for (row, mark) in (1..).zip(marks) {
        for (column, (name, cell)) in (0..).zip(gradebook::cells(mark)) {
            sheet.write_string_with_format(0, column, name, &bold)?;
            match cell {
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(Some(number)) => sheet.write_number(row, column, number as f64)?,
                Cell::Number(None) => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN).autofit();
    workbook.save_to_buffer()
}
