//! Programs as students write them, in three languages that each buffer and read in their own way.
//! They need Python, a C compiler and Java: `cargo test --test students -- --ignored`.
#![cfg(unix)]

mod common;

use common::{Run, command, finish};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students");
const CLASSROOM: &str = "--preset classroom";

fn grade(options: &str, more: &[&str], program: &[&str], form: &str) -> Run {
    let mut command = command(&format!("grade --timeout 20 {options}"));
    command.args(more).arg("--").args(program).args(form.split(' ')).env_remove("PYTHONUNBUFFERED");
    finish(command, "")
}

fn every_form_is_marked_rightly(program: &[&str]) {
    let passes = |options: &str, more: &[&str], form: &str| {
        let graded = grade(options, more, program, form);
        assert_eq!(graded.code, 0, "{form}: {}{}", graded.out, graded.err);
    };
    for form in ["prompts", "unflushed", "reads-all", "echoes"] {
        passes(CLASSROOM, &[], form);
    }
    passes("21 --rule max:3 --misere", &[], "one-row");
    passes(CLASSROOM, &["--whole-games"], "whole-game");
    passes(CLASSROOM, &["--count-from", "0"], "from-zero");
    passes(CLASSROOM, &["--answer", r"takes (?<take>\d+) from pile (?<row>[A-C])"], "chatty");

    let [once, again] = [(); 2].map(|()| grade(CLASSROOM, &["--json"], program, "misses-wins"));
    assert_eq!(once.out, again.out);
    assert_eq!((&once.json()["illegal"], &once.json()["missed_wins"]), (&json!(0), &json!(27)));

    for (form, flag) in [
        ("from-zero", "would pass with:\n  --count-from 0"),
        ("chatty", "would pass with:\n  --answer 'takes (?<take>\\d+) from pile (?<row>\\w+)'"),
        ("whole-game", "--whole-games"),
    ] {
        let graded = grade(CLASSROOM, &[], program, form);
        assert!(graded.code == 1 && graded.out.contains(flag), "{form}: {}", graded.out);
    }
}

fn compile(compiler: &mut Command) {
    assert!(compiler.current_dir(SOURCES).status().unwrap().success());
}

#[test]
#[ignore = "needs python3"]
fn python_programs_are_marked_rightly() {
    every_form_is_marked_rightly(&["python3", &format!("{SOURCES}/nim.py")]);
}

#[test]
#[ignore = "needs cc"]
fn c_programs_are_marked_rightly() {
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/nim-in-c");
    compile(Command::new("cc").args(["-Wall", "-Wextra", "-Werror", "nim.c", "-o", program]));
    every_form_is_marked_rightly(&[program]);
    let graded = grade(CLASSROOM, &["--whole-games"], &[program], "two-questions");
    assert_eq!(graded.code, 0, "{}", graded.out);
}

#[test]
#[ignore = "needs javac"]
fn java_programs_are_marked_rightly() {
    let classes = concat!(env!("CARGO_TARGET_TMPDIR"), "/nim-in-java");
    compile(Command::new("javac").args(["-Xlint:all", "-Werror", "-d", classes, "Nim.java"]));
    let program = ["java", "-cp", classes, "Nim"];
    every_form_is_marked_rightly(&program);
    let graded =
        grade(CLASSROOM, &["--whole-games", "--reply", "name", "Ann"], &program, "letters");
    assert_eq!(graded.code, 0, "{}", graded.out);
}

#[test]
#[ignore = "needs javac"]
fn java_saved_on_windows_is_compiled_and_marked_without_a_locale() {
    let class = tempfile::tempdir().unwrap();
    let source =
        format!("// Zoë’s\r\n{}", fs::read_to_string(format!("{SOURCES}/Nim.java")).unwrap());
    let with_bom = format!("\u{feff}{source}");
    for (name, bytes) in [
        ("José Núñez", source.clone().into_bytes()),
        ("Notepad", with_bom.clone().into_bytes()),
        ("Unicode", with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("Zoë", encoding_rs::WINDOWS_1252.encode(&source).0.into()),
    ] {
        fs::create_dir(class.path().join(name)).unwrap();
        fs::write(class.path().join(name).join("Nim.java"), bytes).unwrap();
    }
    compile(
        Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/classroom/compile"))
            .arg(class.path())
            .env("LC_ALL", "C"),
    );
    let mut grading = command("grade --preset classroom --timeout 30 --each . -- java Nim plain");
    grading.current_dir(class.path()).env("LC_ALL", "C");
    let graded = finish(grading, "");
    assert!(graded.out.contains("4 of 4 pass"), "{}", graded.out);
}

fn whole_games(quirk: &str) -> Value {
    let program = ["python3", &format!("{SOURCES}/nim.py")];
    grade(CLASSROOM, &["--whole-games", "--json"], &program, &format!("whole-game {quirk}")).json()
}

#[test]
#[ignore = "needs python3"]
fn each_fault_of_a_whole_game_is_reported_apart_with_its_shortest_game() {
    for (quirk, fault, typed) in [
        ("wrong-board", "board", 1),
        ("no-row-check", "refusal", 1),
        ("takes-none", "refusal", 1),
        ("two-rows", "illegal", 2),
        ("misses-one", "missed_win", 2),
        ("random-misses-one", "missed_win", 2),
        ("goes-on", "ending", 2),
        ("moves-at-the-end", "crash", 4),
    ] {
        let report = whole_games(quirk);
        let found = report["failures"].as_array().unwrap().iter().map(|failure| {
            (failure["fault"].as_str().unwrap(), failure["game"].as_array().unwrap().len())
        });
        assert_eq!(Vec::from_iter(found), [(fault, typed)], "{quirk}: {report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_whole_game_may_vary_end_with_a_question_and_use_its_terminal() {
    for quirk in ["random", "asks-again", "reads-its-terminal", "polls"] {
        let report = whole_games(quirk);
        assert_eq!(
            (&report["score"], &report["complete"]),
            (&json!(100), &json!(true)),
            "{report}"
        );
    }
}
