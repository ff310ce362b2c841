//! `serve --share`: what a lesson allows to whom, and what it leaves behind. The page's tests play one.

mod common;

use common::room::{Client, share, teachers_key};
use common::server::Server;
use serde_json::{Value, json};
use std::fs;

struct Class {
    server: Server,
    key: String,
    teacher: Client,
    id: Value,
    pupils: [Client; 2],
}

impl Class {
    fn new(folder: &std::path::Path) -> Self {
        let mut server = share(folder, &[]);
        let key = teachers_key(&mut server);
        let mut teacher = Client::new(&server, json!({"teach": {"key": key}}));
        assert_eq!(teacher.ask(json!({"start_lesson": null})), None);
        let id = teacher.until("lesson", Value::is_object)["id"].take();
        let pupils = ["Annabelle", "Bartholomew"].map(|name| {
            let mut pupil = Client::attend(&server, name);
            assert_eq!(pupil.ask(json!({"join": {"name": name}})), None);
            pupil
        });
        Self { server, key, teacher, id, pupils }
    }

    fn order(&self, order: Value) -> Value {
        json!({"order": {"lesson": self.id, "order": order}})
    }

    fn start_a_round(&mut self) {
        assert_eq!(self.teacher.ask(self.order(first_round())), None);
    }

    fn status(&self, request: &str, key: &str, body: &str) -> u16 {
        let head = format!("{request} HTTP/1.0\nHost: {{host}}\nMarienbad-Teacher: {key}");
        let mut start = [0; 12];
        std::io::Read::read_exact(&mut self.server.send(&head, body), &mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).parse().unwrap()
    }
}

fn first_round() -> Value {
    json!({"start_round": {"number": 1, "start": {"rows": "3 4 5", "rule": "nim"}, "skips_the_absent": false}})
}

#[test]
fn a_pupil_cannot_do_what_only_the_teacher_may() {
    let folder = tempfile::tempdir().unwrap();
    let mut class = Class::new(folder.path());
    let orders = [
        json!({"rename": {"pupil": 2, "name": "Fool"}}),
        json!({"remove": 2}),
        json!({"hand_over": {"seat": 2, "to": 1}}),
        json!({"keep_apart": 1}),
        json!({"send_to_stage": "values"}),
        first_round(),
        json!({"end_round": 1}),
    ];
    let others = [
        json!({"start_lesson": null}),
        json!({"end_lesson": class.id}),
        json!({"set_start": null}),
        json!({"remove": {"code": "BCDFGH"}}),
        json!({"teach": {"key": ""}}),
    ];
    for request in orders.map(|order| class.order(order)).into_iter().chain(others) {
        assert_eq!(class.pupils[0].ask(request.clone()).unwrap(), "Only the teacher may do that.");
        assert!(
            Client::new(&class.server, request).next(&["closed", "done"])["closed"].is_string()
        );
    }
    assert_eq!(
        ["", "x", &class.key].map(|key| class.status("GET /results", key, "")),
        [403, 403, 200]
    );
}

#[test]
fn during_a_round_the_engine_helps_only_the_teacher() {
    let folder = tempfile::tempdir().unwrap();
    let mut class = Class::new(folder.path());
    let page = |request: Value| format!(r#"{{"op":"ui.page","ui":{request}}}"#);
    let snapshot = |memo| json!({"memo": memo, "hints_given": 0, "is_why_open": false});
    let game = json!({"rows": "3 4 5"});
    let play = snapshot(json!({"play": {"game": game, "is_judging": false}}));
    let help = [
        r#"{"op":"solve","rows":[3,4,5]}"#.into(),
        r#"{"ui":{"home":null},"op":"solve","rows":[3,4,5]}"#.into(),
        page(json!({"link": [{"view": "analyse", "keys": game}, null]})),
        page(json!({"analyse": snapshot(json!({"analyse": {"game": game}}))})),
        page(json!({"why": play})),
        page(json!({"act": [play, "hint"]})),
        page(json!({"act": [play, "advance"]})),
        page(json!({"friend": [{"rows": "1 2", "moves": "2 2,1 1"}, {}]})),
        page(json!({"worksheet": [{}, "3"]})),
    ];
    let is_closed = |class: &Class, key: &str| {
        help.each_ref().map(|body| class.status("POST /api", key, body) == 403)
    };
    assert_eq!(is_closed(&class, ""), [false; 9]);
    class.start_a_round();
    assert_eq!([is_closed(&class, ""), is_closed(&class, &class.key)], [[true; 9], [false; 9]]);
    let own = class.pupils[0].screen()["snapshot"].take();
    assert_eq!(class.status("POST /api", "", &page(json!({"typed": [own, "1 1"]}))), 200);
    assert_eq!(class.teacher.ask(class.order(json!({"end_round": 1}))), None);
    assert_eq!(is_closed(&class, ""), [false; 9]);
}

#[test]
fn the_end_of_a_lesson_leaves_no_name_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut class = Class::new(folder.path());
    class.start_a_round();
    let has_a_name = || {
        let files = fs::read_dir(folder.path())
            .unwrap()
            .map(|entry| fs::read(entry.unwrap().path()).unwrap());
        String::from_utf8_lossy(&Vec::from_iter(files).concat()).contains("Bartholomew")
    };
    assert_eq!(class.teacher.ask(json!({"end_lesson": "an earlier one"})), None);
    assert!(has_a_name());
    assert_eq!(class.teacher.ask(json!({"end_lesson": class.id})), None);
    class.pupils[1].until("place", |place| place == "no_lesson");
    assert!(!has_a_name());
}
