//! Marking a class of 30 Java programs, against starting Java once for each position of each.

mod common;

use common::{marienbad, seconds};
use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

const STUDENTS: usize = 30;
const POSITIONS: usize = 47;
const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students/Nim.java");
/// Each form, and whether it passes without a flag.
const FORMS: [(&str, bool); 7] = [
    ("prompts", true),
    ("unflushed", true),
    ("reads-all", true),
    ("echoes", true),
    ("misses-wins", false),
    ("from-zero", false),
    ("chatty", false),
];

const WHOLE: [&str; 5] = ["--whole-games", "--reply", "name", "Ann", "--any-start"];

fn main() {
    let classes = tempfile::tempdir().expect("a folder");
    seconds(Command::new("javac").arg("-d").arg(classes.path()).arg(SOURCE));
    let mut java = Command::new("java");
    java.arg("-cp").arg(classes.path()).args(["Nim", "plain"]).stdin(Stdio::null());
    let one_start = (0..20).map(|_| seconds(&mut java)).sum::<f64>() / 20.0;
    let every_start = one_start * (STUDENTS * POSITIONS) as f64;

    println!("| 30 Java programs | time | ratio to {every_start:.0} s |\n|---|---|---|");
    let games = [("whole-game", true), ("letters", true)];
    for (name, flags, forms) in [
        ("positions, in seven forms", &[][..], &FORMS[..]),
        ("whole games, in two forms", &WHOLE[..4], &games),
        ("the same, with `--any-start`", &WHOLE, &games),
    ] {
        let class = tempfile::tempdir().expect("a folder");
        let students = Vec::from_iter(forms.iter().cycle().take(STUDENTS));
        for (number, (form, _)) in students.iter().enumerate() {
            let folder = class.path().join(format!("{number:02}"));
            fs::create_dir(&folder).expect("a folder");
            let arguments = format!("-cp {} Nim {form}", classes.path().display());
            fs::write(folder.join("arguments"), arguments).expect("a file");
        }
        let mut grade = marienbad();
        grade.args(["grade", "--preset", "classroom", "--csv", "--each"]).arg(class.path());
        let start = Instant::now();
        let output =
            grade.args(flags).args(["--", "java", "@arguments"]).output().expect("it runs");
        let time = start.elapsed().as_secs_f64();
        let gradebook = String::from_utf8(output.stdout).expect("text");
        let passes = gradebook.lines().skip(1).map(|line| line.contains(",100,passes,"));
        assert!(passes.eq(students.iter().map(|student| student.1)), "{gradebook}");
        println!("| {name} | {time:.0} s | {:.2} |", time / every_start);
    }
}
