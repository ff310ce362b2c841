#![cfg(unix)]

mod common;

use common::{Run, command, finish, run};
use serde_json::json;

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
}
