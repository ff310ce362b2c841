//! A shared server's room, and its guests.

use super::server::Server;
use serde_json::{Value, json};
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};
use tungstenite::{Message, WebSocket};

pub fn share(games: &Path, more: &[&str]) -> Server {
    Server::with(&[&["--share", "127.0.0.1", "--games", games.to_str().unwrap()], more].concat())
}

pub fn secret(name: &str) -> String {
    format!("{name:-<32}")
}

pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn new(server: &Server, first: Value) -> Self {
        let stream = TcpStream::connect(&server.1).unwrap();
        let mut client =
            Self(tungstenite::client(format!("ws://{}/live", server.1), stream).unwrap().0);
        client.send(first);
        client
    }

    pub fn open(server: &Server, name: &str, code: &str) -> Self {
        Self::new(server, json!({"open": {"secret": secret(name), "code": code}}))
    }

    pub fn attend(server: &Server, name: &str) -> Self {
        Self::new(server, json!({"attend": {"secret": secret(name)}}))
    }

    /// The next message of this kind that is wanted.
    pub fn until(&mut self, kind: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next(&[kind])[kind].take()).find(is_wanted).unwrap()
    }

    pub fn send(&mut self, request: Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The next message of one of these kinds.
    pub fn next(&mut self, kinds: &[&str]) -> Value {
        // The room's signs of life end each read within seconds.
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            assert!(Instant::now() < deadline, "none of {kinds:?} came");
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if kinds.iter().any(|kind| message.get(kind).is_some()) {
                return message;
            }
        }
    }

    /// Why it was refused, if it was.
    pub fn ask(&mut self, request: Value) -> Option<String> {
        self.send(request);
        self.next(&["done", "refused"])["refused"]["message"].as_str().map(String::from)
    }

    pub fn play(&mut self, turn: u32, typed: &str) -> Option<String> {
        self.ask(json!({"tell": {"turn": turn, "action": {"play": typed}}}))
    }

    pub fn screen(&mut self) -> Value {
        self.next(&["game"])["game"]["screen"].take()
    }
}

pub fn make(server: &Server, settings: Value) -> Value {
    let request = json!({"make": {"secret": secret("ann"), "name": "Ann", "settings": settings}});
    Client::new(server, request).next(&["made", "refused"])
}

pub fn made(server: &Server) -> String {
    make(server, json!({"rows": "3 4 5", "rule": "nim"}))["made"].as_str().unwrap().into()
}

pub fn teachers_key(server: &mut Server) -> String {
    let link =
        server.2.by_ref().map(Result::unwrap).find(|line| line.contains("#teacher?key=")).unwrap();
    link.split_once("key=").unwrap().1.into()
}

pub fn teacher(server: &mut Server) -> Client {
    let key = teachers_key(server);
    Client::new(server, json!({"teach": {"key": key}}))
}
