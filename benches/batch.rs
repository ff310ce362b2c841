//! `solve --batch` against `wc -w`, and against itself on a tenth of the input; and its memory
//! at the limit on rows.

mod common;

use common::{best_of, marienbad, measured};
use std::io::Write;
use std::process::Command;
use tempfile::NamedTempFile;

fn positions(bytes: usize, rows: usize, longest: u64, is_a_table: bool) -> NamedTempFile {
    let (mut rng, mut text) = (fastrand::Rng::with_seed(1), Vec::new());
    let separator = if is_a_table { ',' } else { ' ' };
    if is_a_table {
        writeln!(text, "name{}", String::from_iter((1..=rows).map(|row| format!(",heap {row}"))))
            .unwrap();
    }
    while text.len() < bytes {
        if is_a_table {
            write!(text, "p{},", rng.u32(..1_000_000)).unwrap();
        }
        for row in 1..=rows {
            write!(text, "{}{}", rng.u64(1..=longest), if row == rows { '\n' } else { separator })
                .unwrap();
        }
    }
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(&text).unwrap();
    file
}

fn main() {
    println!(
        "| 100 MB of | `solve --batch` | `wc -w` | ratio | ratio to 10 MB |\n|---|---|---|---|---|"
    );
    for (name, rows, longest) in [
        ("4 rows up to 9", 4, 9),
        ("5 rows up to 1,000", 5, 1000),
        ("10 rows up to 10^9", 10, 1_000_000_000),
        ("1,000 rows up to 2^64 − 1", 1000, u64::MAX),
        ("a table: a label and 5 rows up to 1,000", 5, 1000),
    ] {
        let [small, large] = [10_000_000, 100_000_000]
            .map(|bytes| positions(bytes, rows, longest, name.contains("table")));
        let [tenth, ours, wc] = best_of(
            7,
            [
                marienbad().args(["solve", "--batch"]).arg(small.path()),
                marienbad().args(["solve", "--batch"]).arg(large.path()),
                Command::new("wc").env("LC_ALL", "C").arg("-w").arg(large.path()),
            ],
        );
        println!("| {name} | {ours:.2} s | {wc:.2} s | {:.2} | {:.1} |", ours / wc, ours / tenth);
    }
    let [within, past] = [10_000_000, 10_000_001].map(|rows| {
        let (file, mut command) = (positions(1, rows, 9, false), marienbad());
        command.args(["solve", "--batch"]).arg(file.path());
        measured(command).megabytes
    });
    println!(
        "\n10,000,000 rows take {within:.0} MB, and refusing one more {:.2} of that",
        past / within
    );
}
