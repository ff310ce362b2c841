//! `grade --whole-games` as a teacher uses it. The grader's own tests hold the forms of programs.
#![cfg(unix)]

mod common;

use common::terminal::Terminal;
use common::{Run, command, finish};
use serde_json::{Value, json};
use std::fs;
use std::io::Read;
use std::path::Path;

const MARIENBAD: &str = env!("CARGO_BIN_EXE_marienbad");
const SAMPLE: &str = include_str!("data/replies-1.toml");
const ASKS: &str = r#"printf 'Your name? '; read name
    printf '1. Easy\n2. Hard\nChoice: '; read level
    [ "$level" = 2 ] || weak='--opponent simple'"#;

/// Each program runs its own lines, and then our console from the rows 2 4.
fn class(students: &[(&str, &str)]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, lines) in students {
        let folder = home.path().join("class").join(name);
        fs::create_dir_all(&folder).unwrap();
        let script = format!("{lines}\nexec '{MARIENBAD}' play 2 4 --plain $weak\n");
        fs::write(folder.join("nim.sh"), script).unwrap();
    }
    home
}

const GRADE: &str = "grade 2 4 --whole-games --timeout 60 --each class";

fn mark(home: &Path, flags: &str) -> Run {
    let mut command = command(&format!("{GRADE} {flags} -- sh nim.sh"));
    command.current_dir(home).env("XDG_DATA_HOME", home);
    finish(command, "")
}

fn results(marked: &Run) -> Value {
    let reports = marked.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    reports.map(|report| json!([report["name"], report["result"]])).collect()
}

#[test]
fn our_own_console_passes() {
    for start in ["--preset classroom", "--preset 21", "--preset pearls"] {
        let mut grading = command(&format!("grade {start} --whole-games --json --timeout 60 --"));
        grading.args([MARIENBAD, "play", "--plain"]).args(start.split(' '));
        let graded = finish(grading, "");
        assert_eq!((graded.code, &graded.json()["complete"]), (0, &json!(true)), "{}", graded.out);
    }
}

#[test]
fn what_is_not_marked_has_no_score_and_exit_code_3_unless_another_fails() {
    let home = class(&[("asks", ASKS), ("plain", "")]);
    let marked = mark(home.path(), "--csv --reports reports");
    assert_eq!(marked.code, 3);
    assert!(
        marked.out.contains("\nasks,,not marked,") && marked.out.contains("\nplain,100,passes,")
    );
    insta::assert_snapshot!(fs::read_to_string(home.path().join("reports/asks.txt")).unwrap());

    let home = class(&[("asks", ASKS), ("weak", "weak='--opponent simple'")]);
    let marked = mark(home.path(), "--json");
    assert_eq!(
        (marked.code, results(&marked)),
        (1, json!([["asks", "not marked"], ["weak", "fails"]]))
    );
    assert!(marked.out.contains(r#""score":null"#));
}

#[test]
fn a_teacher_is_asked_each_question_once_and_a_later_run_reuses_the_answers() {
    let home = class(&[("Ann", ASKS), ("Bob", &format!("echo Hello; {ASKS}"))]);
    let folder = home.path().display();
    let script = format!(r#"cd '{folder}'; XDG_DATA_HOME=$PWD "$0" {GRADE} -- sh nim.sh"#);
    let mut terminal = Terminal::of_script(&script);
    terminal.after("", "Your answer");
    terminal.after("Eve\n", "Choice:");
    terminal.after("2\n", "2 of 2 pass.");
    assert_eq!(terminal.finish().0, 0);

    let kept = fs::read_to_string(home.path().join("marienbad/replies.toml")).unwrap();
    assert!(kept.contains("version = 1") && kept.contains(r#""Your name?" = "Eve""#), "{kept}");
    assert_eq!(mark(home.path(), "").code, 0);
    assert_eq!(mark(home.path(), "--reply choice 1").code, 1);
}

#[test]
fn an_answer_after_a_board_is_kept_only_if_it_leads_to_a_mark() {
    let board = r"printf '(1) ||\n(2) ||||\n'";
    let home = class(&[
        ("Ann", &format!("{board}; printf 'Ready? '; read ready; [ \"$ready\" = yes ] || exit")),
        ("Bob", &format!("{board}; while printf 'Row: ' && read row; do :; done")),
    ]);
    for (name, question, answer, end) in
        [("Ann", "Ready?", "yes\n", "Ends when"), ("Bob", "Row:", "1\n", "take the")]
    {
        let folder = home.path().join("class").join(name);
        let mut terminal = Terminal::of_script(&format!(
            r#"cd '{}'; "$0" grade 2 4 --whole-games --replies ../../mine.toml -- sh nim.sh"#,
            folder.display()
        ));
        terminal.after("", question);
        terminal.after(answer, end);
        assert_eq!(terminal.finish().0, if name == "Ann" { 0 } else { 3 });
    }
    let kept = fs::read_to_string(home.path().join("mine.toml")).unwrap();
    assert!(kept.contains("Ready?") && !kept.contains("Row:"), "{kept}");
}

#[test]
fn a_file_of_version_1_gives_replies_to_all_and_flags_to_one() {
    let home = class(&[("Ann", ASKS), ("José", ASKS)]);
    let as_on_windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    fs::write(home.path().join("mine.toml"), as_on_windows).unwrap();
    let marked = mark(home.path(), "--json --replies mine.toml");
    assert_eq!(results(&marked), json!([["Ann", "passes"], ["José", "fails"]]));

    for (from, to, cause) in [
        ("version = 1", "version = 2", "later release"),
        ("--reply Choice 1", "--each x", "flags for \"José\""),
        ("[replies]", "[replies", "line 10"),
    ] {
        fs::write(home.path().join("mine.toml"), SAMPLE.replace(from, to)).unwrap();
        mark(home.path(), "--replies mine.toml").refused(cause);
    }
}

#[test]
fn nothing_in_a_submission_says_how_it_is_marked() {
    let home = class(&[("Ann", ASKS)]);
    let submission = home.path().join("class/Ann");
    fs::write(submission.join("replies.toml"), SAMPLE).unwrap();
    mark(home.path(), "--replies class/Ann/replies.toml").refused("lies in a submission");
    let mut inside = command("grade 2 4 --whole-games -- sh nim.sh");
    inside.current_dir(submission);
    assert_eq!(finish(inside, "").code, 3);
}

#[test]
fn a_gradebook_file_keeps_names_as_text_and_leaves_standard_output_alone() {
    let home = class(&[("=1+1", ASKS), ("José", "")]);
    let marked = mark(home.path(), "--csv --output marks.csv");
    assert!(marked.out.starts_with("name,score"));
    assert_eq!(
        fs::read_to_string(home.path().join("marks.csv")).unwrap(),
        format!("\u{feff}{}", marked.out)
    );

    assert!(mark(home.path(), "--output marks.XLSX").out.contains("1 is not marked"));
    let mut workbook =
        zip::ZipArchive::new(fs::File::open(home.path().join("marks.XLSX")).unwrap()).unwrap();
    let [sheet, strings] = ["worksheets/sheet1", "sharedStrings"].map(|part| {
        let mut xml = String::new();
        workbook.by_name(&format!("xl/{part}.xml")).unwrap().read_to_string(&mut xml).unwrap();
        xml
    });
    assert!(strings.contains("<t>José</t>") && strings.contains("<t>=1+1</t>"));
    assert!(
        sheet.contains(r#"<c r="B3"><v>100</v>"#)
            && !sheet.contains(r#"r="B2""#)
            && !sheet.contains("<f>")
    );
    assert_eq!(mark(home.path(), "--output no/such/marks.csv").out, "");
}

#[test]
fn a_stopped_class_prints_its_marks_and_replaces_no_gradebook() {
    // Ann's folder is empty, so she is marked at once, before Bob's program presses Ctrl-C.
    let home = class(&[("Bob", "kill -INT $PPID; sleep 60")]);
    fs::create_dir(home.path().join("class/Ann")).unwrap();
    fs::write(home.path().join("marks.csv"), "earlier").unwrap();
    let marked = mark(home.path(), "--json --output marks.csv");
    assert_eq!(
        (marked.code, results(&marked)),
        (130, json!([["Ann", "empty"], ["Bob", "not marked"]]))
    );
    assert_eq!(fs::read_to_string(home.path().join("marks.csv")).unwrap(), "earlier");
}
