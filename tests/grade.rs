#![cfg(unix)]

mod common;

use common::{Run, command, finish, run};
use serde_json::json;
use std::fs;

fn grade(args: &str, script: &str) -> Run {
    let mut command = command(&format!("grade {args} -- sh -c"));
    command.arg(script).env("SOLVE", env!("CARGO_BIN_EXE_marienbad"));
    finish(command, "")
}

/// Answers `$rows` with the first stick that it finds.
const FIRST_STICK: &str =
    r#"n=0; for row in $rows; do n=$((n+1)); [ $row -gt 0 ] && break; done; echo $n 1"#;

fn counts(graded: &Run) -> (i32, serde_json::Value) {
    let report = graded.json();
    (
        graded.code,
        json!([report["positions"], report["illegal"], report["missed_wins"], report["stopped"]]),
    )
}

#[test]
fn a_perfect_program_passes_on_every_position() {
    for (args, ending, positions) in [("--preset classroom", "wins", 47), ("", "loses", 383)] {
        let perfect = format!(
            r#"while read rows; do set -- $(echo $rows | "$SOLVE" solve --batch --last-stick {ending}); if [ $1 = win ]; then echo $2 $3; else {FIRST_STICK}; fi; done"#
        );
        assert_eq!(
            counts(&grade(&format!("{args} --json --timeout 60"), &perfect)),
            (0, json!([positions, 0, 0, null]))
        );
    }
}

#[test]
fn one_answer_and_out_is_as_good_as_many() {
    // Taking the first stick misses the wins in 0 2, 2 0 and 1 2.
    let many = grade("2 2 --json", &format!("while read rows; do {FIRST_STICK}; done"));
    assert_eq!(counts(&many), (1, json!([8, 0, 3, null])));
    for once in [format!("read rows; {FIRST_STICK}"), format!("rows=$(cat); {FIRST_STICK}")] {
        assert_eq!(grade("2 2 --json --timeout 3", &once).out, many.out);
    }
}

#[test]
fn the_report_draws_the_smallest_failure_of_each_kind() {
    let faulty = r#"while read rows; do case $rows in "1 1") echo thinking;; "2 2") echo oops >&2; exit 3;; *) echo 1 1;; esac; done"#;
    insta::assert_snapshot!(grade("2 2", faulty).out);
}

#[test]
fn splits_are_asked_in_both_orders() {
    assert_eq!(grade("5 --rule grundy --json", "read rows; echo 9 9").json()["illegal"], 8);
}

#[test]
fn a_flood_or_a_hang_ends_the_grading_and_leaves_no_process() {
    for flood in [
        "yes 1 1",
        "yes ''",
        "tr '\\0' x < /dev/zero",
        "while read rows; do echo 1 1; echo 1 1; done",
    ] {
        assert_eq!(grade("--json", flood).json()["stopped"], "flood", "{flood}");
    }
    // The pipe closes, and the read ends, only when no process holds it any more.
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        r#""$0" grade --json --timeout 0.3 -- sh -c 'sleep 9999 & sleep 9999' 3>&1"#,
        env!("CARGO_BIN_EXE_marienbad"),
    ]);
    assert_eq!(counts(&finish(shell, "")), (1, json!([383, 0, 0, "timeout"])));
}

#[test]
fn what_cannot_be_graded_is_refused() {
    run("grade 1000 1000 -- true").refused("Too many positions");
    run("grade 18446744073709551615 -- true").refused("Too many positions");
    run("grade -- /no/such/program").refused("Cannot run");
    run("grade --timeout 0 -- true").refused("above 0");
    run("grade --answer (?<row>.) -- true").refused("named row and take");
    run("grade --answer (?<take>.) -- true").refused("group named row");
    run("grade 5 --rule kayles --whole-games -- true").refused("splits rows");
    run("grade --reply name Ann -- true").refused("needs --whole-games");
    run("grade --whole-games --any-start -- true").refused("--last-stick");
    run("grade --output marks.ods -- true").refused(".xlsx or .csv");
    run("grade --each /no/such/class -- true").refused("Cannot read");
}

const PERFECT: &str = r#"while read rows; do set -- $(echo $rows | "$SOLVE" solve --batch); if [ $1 = win ]; then echo $2 $3; else n=0; for row in $rows; do n=$((n+1)); [ $row -gt 0 ] && break; done; echo $n 1; fi; done"#;

#[test]
fn an_answer_that_equals_the_position_is_no_echo() {
    let echoing = format!(r#"read rows; echo $rows; echo $rows | {{ {PERFECT}; }}"#);
    for start in ["2 1", "2 2", "3"] {
        for program in [PERFECT, &echoing] {
            assert_eq!(grade(start, program).code, 0, "{start}: {program}");
        }
    }
    assert_eq!(grade("3", "while read row; do echo $row; done").code, 0);
}

#[test]
fn a_second_answer_in_one_position_is_a_flood_there() {
    let program = format!(
        r#"while read rows; do {FIRST_STICK}; if [ "$rows" = "1 2" ]; then echo 2 2; fi; done"#
    );
    let report = grade("2 2 --json", &program).json();
    assert_eq!((&report["stopped"], &report["stopped_at"]), (&json!("flood"), &json!([1, 2])));
}

fn class(programs: &[(&str, &str)]) -> tempfile::TempDir {
    use std::os::unix::fs::PermissionsExt;
    let class = tempfile::tempdir().unwrap();
    for (name, script) in programs {
        let folder = class.path().join(name);
        fs::create_dir(&folder).unwrap();
        if !script.is_empty() {
            let mode = if *script == "not a program" { 0o644 } else { 0o755 };
            fs::write(folder.join("nim"), format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(folder.join("nim"), fs::Permissions::from_mode(mode)).unwrap();
        }
    }
    class
}

fn in_class(class: &tempfile::TempDir, args: &str) -> std::process::Command {
    let mut command = command(&format!("grade 2 2 --each . {args} -- ./nim"));
    command.current_dir(class.path()).env("SOLVE", env!("CARGO_BIN_EXE_marienbad"));
    command
}

#[test]
fn a_class_gets_a_gradebook_and_reports_whatever_its_programs_do() {
    let first_stick = format!("while read rows; do {FIRST_STICK}; done");
    let class = class(&[
        ("=1+1", PERFECT),
        ("Crashes, often", "read rows && echo 'Oops: \"x\"' >&2; exit 3"),
        ("empty", ""),
        ("floods", "yes 1 1"),
        ("loops", "sleep 9999"),
        ("misses", &first_stick),
        ("syntax error", "echo 'SyntaxError: line 1' >&2; exit 1"),
        ("unrunnable", "not a program"),
    ]);
    let marked = finish(in_class(&class, "--csv --reports reports --timeout 3"), "");
    assert_eq!(marked.code, 1);
    insta::assert_snapshot!(marked.out);
    let report = fs::read_to_string(class.path().join("reports/misses.txt")).unwrap();
    assert!(report.contains("Score: 75 of 100") && report.contains("would have won"), "{report}");
    assert_eq!(fs::read_dir(class.path().join("reports")).unwrap().count(), 8);

    fs::write(class.path().join("reports/misses.txt"), "My own notes").unwrap();
    finish(in_class(&class, "--reports reports"), "").refused("not an earlier report");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_even_one_that_left_its_group() {
    let class = class(&[("hides", "setsid sh -c 'echo $$ > pid; exec sleep 9999' & sleep 9999")]);
    let mut grading = in_class(&class, "--timeout 600").spawn().unwrap();
    let hidden = loop {
        match fs::read_to_string(class.path().join("hides/pid")) {
            Ok(pid) if pid.ends_with('\n') => break format!("/proc/{}", pid.trim()),
            _ => std::thread::sleep(std::time::Duration::from_millis(10)),
        }
    };
    assert!(fs::exists(&hidden).unwrap());
    let pid = rustix::process::Pid::from_child(&grading);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    assert_eq!(grading.wait().unwrap().code(), Some(130));
    assert!(!fs::exists(&hidden).unwrap());
}

/// Grades from 1 1 0, where no move wins. There the program chooses its row by `$seconds`, the
/// number of different seconds in which it has been asked; row 3 is empty. Elsewhere it is right,
/// and runs `first` before it answers.
fn grade_by_the_clock(first: &str, row: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let program = format!(
        r#"cd '{}'; read rows; case $rows in
            "1 1 0") date +%s >> asked; seconds=$(uniq asked | wc -l); echo $(({row})) 1;;
            *) {first}; {FIRST_STICK};;
        esac"#,
        folder.path().display()
    );
    grade("1 1 0 --json --timeout 60", &program)
}

#[test]
fn a_program_that_errs_only_in_some_seconds_is_caught() {
    // A slow answer carries the round into another second than the one in which it began.
    for first in [":", "sleep 0.6"] {
        let graded = grade_by_the_clock(first, "seconds == 5 ? 3 : seconds % 2 + 1");
        assert_eq!(counts(&graded), (1, json!([3, 1, 0, null])), "{first}");
    }
}

#[test]
fn a_fault_that_shows_once_when_a_position_is_asked_again_is_reported() {
    // The start is asked once to learn the program's habits, and once in the first round.
    let graded = grade_by_the_clock(":", "$(wc -l < asked) == 3 ? 3 : 1");
    assert_eq!(counts(&graded), (1, json!([3, 1, 0, null])));
}
