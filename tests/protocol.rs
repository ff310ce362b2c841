mod common;

use common::feed;
use serde_json::{Value, json};

fn ask(requests: &[Value]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    feed("engine", lines).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_example_in_the_docs_is_true() {
    let lines = |mark| {
        Vec::from_iter(
            include_str!("../docs/protocol.md")
                .lines()
                .filter_map(move |line| line.strip_prefix(mark)),
        )
    };
    assert!(lines("> ").len() >= 10);
    assert_eq!(
        feed("engine", lines("> ").join("\r\n")).out.lines().collect::<Vec<_>>(),
        lines("< ")
    );
}

#[test]
fn a_bad_line_gets_its_error_and_the_next_is_served() {
    let (long, deep) =
        (" ".repeat(17 << 20) + "{}", format!(r#"{{"id":{}}}"#, "[".repeat(100_000)));
    let cases: [(&[u8], &str); 13] = [
        (b"{", "bad_request"),
        (b"[1]", "bad_request"),
        (b"\xff", "bad_request"),
        (long.as_bytes(), "too_large"),
        (deep.as_bytes(), "too_large"),
        (br#"{"op":"solve"}"#, "bad_request"),
        (br#"{"op":"solve","rows":[1.5]}"#, "bad_request"),
        (br#"{"op":"solve","rows":[18446744073709551616]}"#, "too_large"),
        (br#"{"op":"solve","rows":[1],"misere":true}"#, "bad_request"),
        (br#"{"op":"moves","rows":[1],"max_moves":100001}"#, "too_large"),
        (br#"{"op":"period","last_stick":"loses"}"#, "bad_request"),
        (br#"{"op":"play","rows":[1],"move":{"row":0,"take":1}}"#, "illegal_move"),
        (
            br#"{"op":"review","rows":[1],"moves":[{"row":1,"take":1},{"row":1,"take":1}]}"#,
            "illegal_move",
        ),
    ];
    let good = br#"{"id":123456789012345678901234567890,"op":"solve","rows":[1]}"#;
    let answers =
        feed("engine", cases.map(|(line, _)| [line, b"\n\n", good, b"\n"].concat()).concat());
    let lines: Vec<&str> = answers.out.lines().collect();
    assert_eq!((answers.code, lines.len()), (0, 2 * cases.len()));
    for (pair, (_, code)) in lines.chunks(2).zip(cases) {
        assert!(pair[0].contains(&format!(r#""code":"{code}""#)), "{}", pair[0]);
        assert!(pair[1].starts_with(r#"{"id":123456789012345678901234567890,"rule""#));
    }
}

#[test]
fn a_listed_move_can_be_sent_back() {
    let moves =
        ask(&[json!({"op": "moves", "rule": "lasker", "rows": [5]})]).remove(0)["moves"].take();
    let plays = Vec::from_iter(
        moves
            .as_array()
            .unwrap()
            .iter()
            .map(|legal| json!({"op": "play", "rule": "lasker", "rows": [5], "move": legal})),
    );
    let after = Vec::from_iter(ask(&plays).iter().map(|answer| answer["rows"].to_string()));
    assert_eq!(after, ["[0]", "[1]", "[2]", "[3]", "[4]", "[1,4]", "[2,3]"]);
}

#[test]
fn no_answer_depends_on_an_earlier_request() {
    let short = json!({"op": "period", "rule": "kayles", "to": 100});
    let answers = ask(&[
        short.clone(),
        json!({"op": "solve", "rule": "kayles", "rows": [5000]}),
        json!({"op": "period", "rule": "kayles"}),
        short,
    ]);
    assert_eq!(
        (&answers[0], &answers[0]["period"], &answers[2]["period"]),
        (&answers[3], &Value::Null, &json!(12))
    );
}
