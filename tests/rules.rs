//! Named and typed rules, in every command that takes one.

mod common;

use common::{command, feed, finish, run};
use serde_json::json;
use std::fs;

const TYPED: &str = "take:k*2<=n||n==1";
const FAILING: &str = "take:n%(k-2)==0";
const FAILURE: &str = "divides by zero at n = 2, k = 2";

#[test]
fn a_formula_answers_the_longest_row_with_its_moves() {
    for (rule, sticks, take) in [
        ("half", u64::MAX - 1, u64::MAX / 2),
        ("powers:10", u64::MAX - 3, 1),
        ("subtract:3-1000000000", 1_000_000_003 * 18_000_000_000 + 3, 3),
        ("divisors", 1 << 63, 1),
    ] {
        let answer = run(&format!("solve {sticks} --rule {rule} --json --max-moves 1")).json();
        assert_eq!(answer["outcome"], "win", "{rule}");
        let left = answer["winning_moves"][0]["leaves"][0].as_u64().unwrap();
        assert_eq!(run(&format!("solve {left} --rule {rule} --json")).json()["outcome"], "loss");
        let taken = run(&format!("solve {} --rule {rule} --json", sticks - take)).json();
        assert_eq!(taken["outcome"], "loss", "{rule}");
    }
}

#[test]
fn marbles_ends_by_the_last_move() {
    let game = feed("play --preset marbles --opponent human", "37\n31\n16\n8\n4\n2\n1\n");
    assert!(game.out.contains("Whoever cannot move loses."), "{}", game.out);
    assert!(game.out.contains("No move is left.") && game.out.contains("Player 1 wins."));
    for args in ["values --to 5", "period", "solve 7", "solve 6 --misere", "practice --seed 1"] {
        let said = run(&format!("{args} --rule half")).out.to_lowercase();
        let is_by_move = said.contains("last move") || said.contains("whoever cannot move");
        assert!(is_by_move && !said.contains("last stick"), "{said}");
    }
}

#[test]
fn a_typed_rule_that_fails_is_an_error_wherever_it_is_used() {
    for args in [
        "solve 5",
        "solve 5 --misere",
        "solve 5 --json",
        "play 5",
        "values --to 5",
        "period",
        "practice",
    ] {
        run(&format!("{args} --rule {FAILING}")).refused(FAILURE);
    }
    run(&format!("grade 5 --rule {FAILING} -- cat")).refused(FAILURE);

    let batch = feed(&format!("solve --batch --rule {FAILING}"), "1\n5\n");
    assert_eq!((batch.code, batch.out.as_str()), (2, "win 1 1\nerror\n"));
    assert!(batch.err.contains(FAILURE), "{}", batch.err);

    for op in ["solve", "moves", "choose"] {
        let request = json!({"op": op, "rule": FAILING, "rows": [5]});
        let error = &feed("engine", request.to_string()).json()["error"];
        assert_eq!(error["code"], "bad_request");
        assert!(error["message"].as_str().unwrap().contains(FAILURE));
    }
}

#[test]
fn a_typed_rule_has_no_period_and_no_answer_past_the_budget() {
    let period = run("period --rule take:k<=2||n==300 --to 299 --json");
    assert_eq!((period.code, &period.json()["period"]), (3, &json!(null)));
    let answer = run("solve 1000000000000 --rule take:k<=2 --json");
    assert_eq!((answer.code, &answer.json()["outcome"]), (3, &json!("unknown")));
}

#[test]
fn a_typed_rule_stays_text_in_every_file() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |args: &str, input: &str| {
        let mut command = command(args);
        command.current_dir(folder.path());
        finish(command, input)
    };
    in_folder(&format!("play 9 --rule {TYPED} --opponent human --save game"), "1\n");
    assert!(in_folder("play --resume game", "5\n").out.contains("Take 1 to 4"));
    assert!(in_folder("review game", "").out.contains(&format!("under the rule {TYPED}.")));

    in_folder("values --rule take:k<3&&n>1 --to 9 --plot plot.svg", "");
    let plot = fs::read_to_string(folder.path().join("plot.svg")).unwrap();
    assert!(plot.contains("<title>Values of take:k&lt;3&amp;&amp;n>1, rows"), "{plot}");

    let whole = run("values --rule take:gcd(n,k)==1 --to 300").out;
    in_folder("values --rule take:gcd(n,k)==1 --to 100 --checkpoint table", "");
    assert_eq!(
        in_folder("values --rule take:gcd(n,k)==1 --to 300 --checkpoint table", "").out,
        whole
    );

    let table = feed("solve --batch", "rule,heap\n\"take:gcd(n,k)==1\",9\nhalf,7\n");
    assert_eq!(table.out, "win 1 1\nloss\n");
}

#[test]
fn a_worksheet_tells_of_gaps_and_its_key_accepts_mirror_moves() {
    for (format, key_starts) in [("text", "\x0c"), ("html", r#"class="key""#)] {
        for (rule, has_gaps, splits) in [
            ("kayles", true, true),
            ("0.07", true, true),
            ("grundy", false, true),
            ("nim", false, false),
        ] {
            let sheet =
                run(&format!("practice --print 3 --seed 1 --rule {rule} --format {format}"));
            let sheet = sheet.out.replace('\n', " ");
            let (questions, key) = sheet.split_once(key_starts).unwrap();
            for words in ["2 side by side", "A gap splits the row."] {
                assert_eq!(questions.contains(words), has_gaps, "{questions}");
            }
            assert_eq!(key.contains("Mirror moves are right too"), splits, "{key}");
        }
    }
}

#[test]
fn a_title_that_says_who_wins_without_a_move_must_agree_with_the_command() {
    let titled = "Whoever cannot move wins.\n1\n";
    feed("solve --batch --rule half", titled).refused("--misere");
    assert_eq!(feed("solve --batch --rule half --misere", titled).out.trim(), "win");
}
