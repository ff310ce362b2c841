mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

struct Server(Child, String);

impl Server {
    fn start() -> Self {
        let mut child = common::command("serve --no-open --port 0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
        Self(child, format!("127.0.0.1:{port}"))
    }

    /// `{host}` in the head stands for the server's own.
    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let head = head.replace("{host}", &self.1).replace('\n', "\r\n");
        write!(
            stream,
            "{head}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        stream
    }

    fn ask(&self, head: &str, body: &str) -> (u16, String) {
        let mut response = String::new();
        self.send(head, body).read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

const API: &str = "POST /api HTTP/1.1\nHost: {host}";
const SOLVE: &str = r#"{"op":"solve","rows":[2,2]}"#;

#[test]
fn only_this_machines_own_page_and_tools_are_served() {
    let server = Server::start();
    for (head, status) in [
        (API, 200),
        ("POST /api HTTP/1.1\nHost: {host}\nOrigin: http://{host}", 200),
        ("POST /api HTTP/1.1\nHost: {host}\nOrigin: http://example.test", 403),
        ("POST /api HTTP/1.1\nHost: {host}\nOrigin: null", 403),
        ("GET / HTTP/1.1\nHost: example.test", 403),
        ("GET / HTTP/1.1\nHost: {host}.example.test", 403),
        ("GET / HTTP/1.0", 403),
        ("GET /../../Cargo.toml HTTP/1.1\nHost: {host}", 404),
        ("GET /api HTTP/1.1\nHost: {host}", 405),
        ("GET / HTTP/1.1\nHost: {host}", 200),
    ] {
        let (answered, response) =
            server.ask(head, if head.starts_with("POST") { SOLVE } else { "" });
        assert_eq!(answered, status, "{head}");
        assert!(response.contains("content-security-policy: default-src 'none'"));
    }
}

#[test]
fn it_keeps_answering_after_bad_slow_and_abandoned_requests() {
    let server = Server::start();
    let mut slow: Vec<_> = (0..100).map(|_| TcpStream::connect(&server.1).unwrap()).collect();
    slow.iter_mut().for_each(|stream| stream.write_all(b"POST /api HTT").unwrap());
    for _ in 0..40 {
        server.send(API, r#"{"op":"solve","rule":"0.007","last_stick":"loses","rows":[9000]}"#);
    }
    assert_eq!(server.ask(API, "{").0, 400);
    let (status, response) = server.ask(API, &" ".repeat(17 << 20));
    assert!(status == 413 && response.contains("too_large"));
    assert!(server.ask(API, SOLVE).1.contains(r#""outcome":"loss""#));
}

#[test]
fn a_port_in_use_is_a_clear_message() {
    let server = Server::start();
    let second =
        common::run(&format!("serve --no-open --port {}", server.1.split_once(':').unwrap().1));
    assert!(second.code == 1 && second.err.contains("it is in use"), "{}", second.err);
}
