//! `serve --share`: live games, their store and their guards, on loopback.

mod common;

use common::server::Server;
use common::{command, finish, run};
use serde_json::{Value, json};
use std::fs;
use std::io::Read;
use std::net::TcpStream;
use std::path::Path;
use tungstenite::{Message, WebSocket};

fn share(games: &Path, more: &[&str]) -> Server {
    Server::with(&[&["--share", "127.0.0.1", "--games", games.to_str().unwrap()], more].concat())
}

fn secret(name: &str) -> String {
    format!("{name:-<32}")
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn new(server: &Server, first: Value) -> Self {
        let stream = TcpStream::connect(&server.1).unwrap();
        let mut client =
            Self(tungstenite::client(format!("ws://{}/live", server.1), stream).unwrap().0);
        client.send(first);
        client
    }

    fn open(server: &Server, name: &str, code: &str) -> Self {
        Self::new(server, json!({"open": {"secret": secret(name), "code": code}}))
    }

    fn send(&mut self, request: Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The next message of one of these kinds.
    fn next(&mut self, kinds: &[&str]) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if kinds.iter().any(|kind| message.get(kind).is_some()) {
                return message;
            }
        }
    }

    /// Why it was refused, if it was.
    fn ask(&mut self, request: Value) -> Option<String> {
        self.send(request);
        self.next(&["done", "refused"])["refused"]["message"].as_str().map(String::from)
    }

    fn play(&mut self, turn: u32, typed: &str) -> Option<String> {
        self.ask(json!({"tell": {"turn": turn, "action": {"play": typed}}}))
    }

    fn screen(&mut self) -> Value {
        self.next(&["game"])["game"]["screen"].take()
    }
}

fn make(server: &Server, settings: Value) -> Value {
    let request = json!({"make": {"secret": secret("ann"), "name": "Ann", "settings": settings}});
    Client::new(server, request).next(&["made", "refused"])
}

fn made(server: &Server) -> String {
    make(server, json!({"rows": "3 4 5", "rule": "nim"}))["made"].as_str().unwrap().into()
}

fn teacher(server: &mut Server) -> Client {
    let link =
        server.2.by_ref().map(Result::unwrap).find(|line| line.contains("#teacher?key=")).unwrap();
    Client::new(server, json!({"teach": {"key": link.split_once("key=").unwrap().1}}))
}

#[test]
fn a_confirmed_move_survives_a_kill_and_is_played_once() {
    let folder = tempfile::tempdir().unwrap();
    let server = share(folder.path(), &[]);
    let code = made(&server);
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| Client::open(&server, name, &code));
    assert_eq!(bob.ask(json!({"join": {"name": "Bob"}})), None);
    assert_eq!(bob.play(0, "1 1").unwrap(), "It is not your move.");
    assert!(ann.play(0, "1 9").unwrap().contains("only 3"));
    assert_eq!((ann.play(0, "3 1"), bob.play(1, "3 1")), (None, None));
    drop(server);

    let server = share(folder.path(), &[]);
    assert_eq!(Client::open(&server, "ann", &code).play(0, "3 1"), None);
    let mut watcher = Client::open(&server, "eve", &code.to_lowercase());
    let screen = watcher.screen();
    assert_eq!(screen["snapshot"]["memo"]["live"]["game"]["moves"], "3 1,3 1");
    assert!(!screen.to_string().contains(&secret("ann")));
    assert_eq!(watcher.play(2, "1 1").unwrap(), "You are only watching.");
}

#[test]
fn of_many_who_join_at_once_one_gets_the_seat() {
    let folder = tempfile::tempdir().unwrap();
    let server = share(folder.path(), &[]);
    let code = made(&server);
    let mut guests =
        Vec::from_iter((0..20).map(|guest| Client::open(&server, &guest.to_string(), &code)));
    guests.iter_mut().for_each(|guest| guest.send(json!({"join": {"name": ""}})));
    let answers = guests.iter_mut().map(|guest| guest.next(&["done", "refused"]));
    assert_eq!(answers.filter(|answer| answer.get("done").is_some()).count(), 1);
}

#[test]
fn the_teacher_sees_every_board_sets_the_start_and_removes_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = share(folder.path(), &[]);
    let mut teacher = teacher(&mut server);
    let start = json!({"rows": "21", "rule": "max:3", "last_stick": "loses"});
    assert_eq!(teacher.ask(json!({"set_start": start})), None);
    let code = made(&server);
    let mut ann = Client::open(&server, "ann", &code);
    assert_eq!(ann.screen()["title"], "The last stick loses.");
    while teacher.next(&["boards"])["boards"]["boards"][0]["spoken"] != "Rows: 21." {}
    assert!(ann.ask(json!({"remove": {"code": code}})).is_some());
    assert_eq!(teacher.ask(json!({"remove": {"code": code}})), None);
    assert_eq!(ann.next(&["closed"])["closed"], "The teacher has removed this game.");
    let pupil = Client::new(&server, json!({"teach": {"key": ""}})).next(&["closed", "boards"]);
    assert!(pupil["closed"].is_string());
}

#[test]
fn guesses_are_limited_and_the_players_play_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = share(folder.path(), &[]);
    let code = made(&server);
    let is_barred = |code: &str| {
        let answer = Client::open(&server, "eve", code).next(&["closed", "game"]);
        answer["closed"].as_str().is_some_and(|cause| cause.contains("Too many wrong codes"))
    };
    assert!((0..1000).position(|_| is_barred("AAAAAA")).unwrap() >= 60);
    // A right guess is refused as a wrong one is, unless the bar has just lifted.
    assert!((0..20).any(|_| is_barred("AAAAAA") && is_barred(&code)));
    assert!(Client::open(&server, "ann", &code).next(&["closed", "game"])["game"].is_object());
}

#[test]
fn a_start_past_the_limits_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let server = share(folder.path(), &[]);
    for (rows, rule, cause) in [
        ("1 ".repeat(65), "nim", "at most 64 rows"),
        ("1001".into(), "take:k<3", "at most 1000 sticks"),
        ("0".into(), "nim", "nothing to play"),
        ("3".into(), "wythoff", "scope"),
    ] {
        let answer = make(&server, json!({"rows": rows, "rule": rule}));
        assert!(answer["refused"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn a_shared_server_answers_only_under_its_own_names() {
    let folder = tempfile::tempdir().unwrap();
    let server = share(folder.path(), &["--public-url", "https://Nim.example:443/room"]);
    for (head, status) in [
        ("GET /room HTTP/1.1\nHost: {host}", 200),
        ("GET / HTTP/1.1\nHost: nim.example\nOrigin: https://nim.example", 200),
        ("GET / HTTP/1.1\nHost: nim.example\nOrigin: http://nim.example", 403),
        ("GET / HTTP/1.1\nHost: other.example", 403),
        ("GET /live HTTP/1.1\nHost: {host}\nOrigin: http://other.example", 403),
        ("GET /live HTTP/1.1\nHost: {host}\nOrigin: null", 403),
        ("GET /games.sqlite HTTP/1.1\nHost: {host}", 404),
        ("GET /../Cargo.toml HTTP/1.1\nHost: {host}", 404),
    ] {
        assert_eq!(server.ask(head, "").0, status, "{head}");
    }
    assert!(
        server.ask("GET /room HTTP/1.1\nHost: {host}", "").1.contains("https://nim.example/room/")
    );

    let plain = Server::start();
    for path in ["live", "room"] {
        assert_eq!(plain.ask(&format!("GET /{path} HTTP/1.1\nHost: {{host}}"), "").0, 404);
    }
    run("serve --games x").refused("--share");
    run("serve --share --public-url nim.example").refused("such as https://");
}

#[test]
fn a_file_that_is_not_ours_or_is_in_use_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let serve = |file: &str| {
        let mut serve = command("serve --no-open --port 0 --share 127.0.0.1 --games");
        serve.arg(folder.path().join(file));
        finish(serve, "")
    };
    let server = share(folder.path(), &[]);
    let second = serve("games.sqlite");
    assert!(second.code == 1 && second.err.contains("in use"), "{}", second.err);
    drop(server);

    let whole = fs::read(folder.path().join("games.sqlite")).unwrap();
    for bytes in [&b"rows: 1 3 5\n"[..], &whole[..5000]] {
        fs::write(folder.path().join("other"), bytes).unwrap();
        let refused = serve("other");
        refused.refused("It is left as it is");
        assert!(!refused.err.contains("panicked"));
        assert_eq!(fs::read(folder.path().join("other")).unwrap(), bytes);
    }
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = Vec::new();
    let sample = &include_bytes!("data/games-1.redb.gz")[..];
    flate2::read::GzDecoder::new(sample).read_to_end(&mut bytes).unwrap();
    fs::write(folder.path().join("games.redb"), bytes).unwrap();
    let mut server = share(folder.path(), &[]);
    let room = teacher(&mut server).next(&["boards"]);
    assert_eq!(
        room["boards"]["start"],
        "One row of 21. Take 1 to 3 sticks from one row. The last stick loses."
    );
    let screen = Client::open(&server, "bob", "KYLS77").screen();
    assert_eq!(screen["snapshot"]["memo"]["live"]["game"]["moves"], "1 2 1");
    assert_eq!(
        (&screen["standing"], &screen["lead"]),
        (&json!("Ann is away"), &json!("Your move."))
    );
    let text = screen["text"].as_str().unwrap();
    assert!(text.ends_with("Your friend asks to take their last move back."), "{text}");
}
