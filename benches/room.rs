//! 1,000 live games at once on loopback, with the teacher's view open, and beside heavy analyses.

mod common;

use common::Server;
use futures_util::{SinkExt, StreamExt, future::join_all};
use serde_json::{Value, json};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const GAMES: u64 = 1000;
const FULL_ROOM: u64 = 5000;
/// One stick at a time, from 1 3 5 7, while the last stick wins.
const ROWS: [u64; 4] = [1, 3, 5, 7];
/// In milliseconds, before each move.
const THINKING: std::ops::Range<u64> = 500..1500;

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn new(host: &str, first: Value) -> Self {
        let stream = TcpStream::connect(host).await.expect("the server listens");
        stream.set_nodelay(true).expect("a TCP socket");
        let config = Some(WebSocketConfig::default().read_buffer_size(8 << 10));
        let socket = client_async_with_config(format!("ws://{host}/live"), stream, config).await;
        let mut player = Self(socket.expect("a WebSocket").0);
        player.send(&first).await;
        player
    }

    async fn send(&mut self, request: &Value) {
        self.0.send(Message::text(request.to_string())).await.expect("it is sent");
    }

    async fn until(&mut self, start: &str) -> String {
        loop {
            let message = self.0.next().await.expect("it stays open").expect("a message");
            let Message::Text(text) = message else { continue };
            assert!(
                !text.starts_with(r#"{"refused""#) && !text.starts_with(r#"{"closed""#),
                "{text}"
            );
            if text.starts_with(start) {
                return text.to_string();
            }
        }
    }
}

async fn seat(host: &str, game: u64) -> [Player; 2] {
    let secret = |side: u8| format!("{game:030}-{side}");
    let settings = json!({"rows": "1 3 5 7", "rule": "nim", "last_stick": "wins"});
    let make = json!({"make": {"secret": secret(0), "name": "", "settings": settings}});
    let made = Player::new(host, make).await.until(r#"{"made""#).await;
    let code = serde_json::from_str::<Value>(&made).expect("JSON")["made"].take();
    let open = |side| Player::new(host, json!({"open": {"secret": secret(side), "code": code}}));
    let mut players = [open(0).await, open(1).await];
    players[1].send(&json!({"join": {"name": ""}})).await;
    players[1].until(r#"{"done""#).await;
    players
}

/// How long each move took to reach the other side. Every fourth is sent twice.
async fn play(players: &mut [Player; 2], seed: u64) -> Vec<Duration> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut rows =
        Vec::from_iter((1..).zip(ROWS).flat_map(|(row, sticks)| (0..sticks).map(move |_| row)));
    rng.shuffle(&mut rows);
    let moves = Vec::from_iter(rows.iter().map(|row| format!("{row} 1")));
    let mut waits = Vec::new();
    for (turn, typed) in moves.iter().enumerate() {
        sleep(Duration::from_millis(rng.u64(THINKING))).await;
        let request = json!({"tell": {"turn": turn, "action": {"play": typed}}});
        let sent = Instant::now();
        for _ in 0..1 + usize::from(turn % 4 == 0) {
            players[turn % 2].send(&request).await;
        }
        let screen =
            players[1 - turn % 2].until(&format!(r#"{{"game":{{"turn":{},"#, turn + 1)).await;
        waits.push(sent.elapsed());
        let expected = format!(r#""moves":"{}""#, moves[..=turn].join(","));
        assert!(screen.contains(&expected), "a move was lost or doubled: {screen}");
    }
    waits
}

/// Follows the room, and counts the bytes.
async fn teach(mut teacher: Player, bytes: Arc<AtomicUsize>) {
    while let Some(Ok(message)) = teacher.0.next().await {
        bytes.fetch_add(message.len(), Ordering::Relaxed);
    }
}

/// Asks for searches that run out of budget, for ever.
async fn analyse(host: String) {
    let body = r#"{"op":"solve","rule":"0.007","last_stick":"loses","rows":[400,399,398]}"#;
    let head = format!(
        "POST /api HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {}",
        body.len()
    );
    while let Ok(mut stream) = TcpStream::connect(&host).await {
        let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await;
        let _ = stream.read_to_end(&mut Vec::new()).await;
    }
}

fn share() -> (tempfile::TempDir, Server) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let server =
        Server::start(&["--share", "127.0.0.1", "--games", &folder.path().to_string_lossy()]);
    (folder, server)
}

/// With the size of the view's first picture, and a count of the bytes after that.
async fn open_the_teachers_view(server: &mut Server) -> (usize, Arc<AtomicUsize>) {
    let greeting = json!({"teach": {"key": server.teachers_key()}});
    let mut teacher = Player::new(&server.host, greeting).await;
    let (first, later) = (teacher.until(r#"{"boards""#).await.len(), Arc::default());
    tokio::spawn(teach(teacher, Arc::clone(&later)));
    (first, later)
}

async fn a_thousand_games(beside: &str, is_taught: bool, analyses: usize) {
    let (_folder, mut server) = share();
    let mut tables = Vec::new();
    for first in (0..GAMES).step_by(100) {
        tables.extend(join_all((first..first + 100).map(|game| seat(&server.host, game))).await);
    }
    if is_taught {
        open_the_teachers_view(&mut server).await;
    }
    let visitor = Vec::from_iter((0..analyses).map(|_| tokio::spawn(analyse(server.host.clone()))));
    let games = (0..)
        .zip(tables)
        .map(|(seed, mut players)| tokio::spawn(async move { play(&mut players, seed).await }));
    let mut waits = Vec::from_iter(
        join_all(games).await.into_iter().flat_map(|game| game.expect("a whole game")),
    );
    visitor.iter().for_each(tokio::task::JoinHandle::abort);
    waits.sort();
    let within = |percent: usize| waits[waits.len() * percent / 100];
    println!(
        "| {beside} | {} | {:.1?} | {:.1?} | {} MB |",
        waits.len(),
        within(50),
        within(99),
        server.memory()[0]
    );
}

async fn one_game_in_a_full_room() {
    let (_folder, mut server) = share();
    for first in (0..FULL_ROOM).step_by(100) {
        join_all((first.max(1)..first + 100).map(|game| seat(&server.host, game))).await;
    }
    let mut players = seat(&server.host, 0).await;
    let (first, later) = open_the_teachers_view(&mut server).await;
    let moves = play(&mut players, 0).await.len();
    sleep(Duration::from_secs(1)).await;
    println!(
        "\nWith {FULL_ROOM} games, the teacher's view gets {first} bytes at first, and then {} for each move.",
        later.load(Ordering::Relaxed) / moves
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(8 * GAMES).expect("enough file descriptors");
    println!(
        "| beside | moves | half within | 99% within | the server's peak |\n|---|---|---|---|---|"
    );
    a_thousand_games("nothing", false, 0).await;
    a_thousand_games("the teacher's view", true, 0).await;
    a_thousand_games("that, and 8 heavy analyses at a time", true, 8).await;
    one_game_in_a_full_room().await;
}
