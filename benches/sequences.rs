//! `values` and `period` against ogsolve 0.0.7, which this installs under `target/`.
//!
//! Name parts to run only those: `named`, `random`, `scaling`, `squares`.

mod common;

use common::{marienbad, seconds};
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/peer");

fn ours(args: &str) -> Command {
    let mut command = marienbad();
    command.args(args.split(' '));
    command
}

fn output(mut command: Command) -> String {
    String::from_utf8(command.output().expect("it starts").stdout).expect("text")
}

fn best_of_three(args: &str) -> f64 {
    (0..3).map(|_| seconds(&mut ours(args))).fold(f64::INFINITY, f64::min)
}

/// The time that the peer reports, without its printing, and its values, unless it passes a limit.
fn peer(rule: &str, to: u64, method: &str, limit: f64) -> Option<(f64, String)> {
    let mut command = Command::new(format!("{PEER}/bin/ogsolve"));
    let mut child = command
        .args([rule, "-p", "-n", &to.to_string(), "-m", method])
        .stdout(Stdio::piped())
        .spawn()
        .expect("ogsolve starts");
    let (mut stdout, (sender, receiver)) = (child.stdout.take().expect("a pipe"), channel());
    std::thread::spawn(move || {
        let mut text = String::new();
        stdout.read_to_string(&mut text).map(|_| sender.send(text).is_ok())
    });
    let text = receiver.recv_timeout(Duration::from_secs_f64(limit * 1.1 + 1.0));
    child.kill().and_then(|()| child.wait()).expect("it ends");
    let text = text.ok()?;
    let field = |name: &str| {
        text.lines().find_map(|line| line.trim().strip_prefix(name)).expect(name).trim().to_owned()
    };
    let time = field("calculation time:");
    let (number, unit) = time.split_at(time.find(char::is_alphabetic).expect("a unit"));
    let scale = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]
        .into_iter()
        .find(|known| known.0 == unit)
        .expect("a known unit")
        .1;
    Some((number.parse::<f64>().expect("a time") * scale, field("nimbers:")))
}

/// The peer's best method. One that takes a quarter longer than another on a quarter of the rows is
/// left out, and one that falls behind is stopped.
fn peers_best(rule: &str, to: u64) -> (f64, &'static str, String) {
    let (mut pilots, mut limit) = (Vec::new(), 1e4);
    for method in ["rc2", "rc", "naive"] {
        if let Some((time, _)) = peer(rule, to / 4, method, limit) {
            pilots.push((time, method));
            limit = limit.min(1.25 * time);
        }
    }
    pilots.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut best = (1e4, "", String::new());
    for (_, method) in pilots.into_iter().filter(|pilot| pilot.0 <= limit) {
        if let Some((time, values)) = peer(rule, to, method, best.0).filter(|run| run.0 < best.0) {
            best = (time, method, values);
        }
    }
    best
}

/// Each game with its last row, and whether the work is to prove its period.
fn compare(games: &[(String, u64, bool)]) {
    println!("\n| rule | to row | ogsolve | one thread | two threads |\n|---|---|---|---|---|");
    let mut logs = [0.0; 2];
    for (rule, to, is_period) in games {
        let (time, method, values) = peers_best(rule, *to);
        let listed = output(ours(&format!("values --rule {rule} --to {to} --format bfile")));
        assert!(
            listed.lines().map(|line| line.split(' ').nth(1)).eq(values.split(' ').map(Some)),
            "{rule} differs"
        );
        let work = if *is_period {
            format!("period --rule {rule}")
        } else {
            format!("values --rule {rule} --from {to} --to {to}")
        };
        let ratios =
            [1, 2].map(|threads| time / best_of_three(&format!("{work} --threads {threads}")));
        logs = [0, 1].map(|index| logs[index] + ratios[index].ln());
        println!(
            "| {rule} | {to}{} | {time:.2} s, {method} | {:.1}× | {:.1}× |",
            if *is_period { ", the period" } else { "" },
            ratios[0],
            ratios[1]
        );
    }
    let [one, two] = logs.map(|sum| (sum / games.len() as f64).exp());
    println!("| geometric mean | | | **{one:.1}×** | **{two:.1}×** |\n");
    second_core();
}

/// What the second core is worth, which is little where it shares hardware with the first.
fn second_core() {
    let work = "values --rule 0.6 --from 200000 --to 200000 --threads 1";
    let alone = best_of_three(work);
    let together = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| best_of_three(work)))
            .map(|run| run.join().expect("it runs"))
    });
    println!(
        "two separate runs at once do {:.2}× the work of one",
        alone / together[0] + alone / together[1]
    );
}

fn named() {
    let far = [
        ("0.6", 1_000_000),
        ("0.161", 1_000_000),
        ("0.376", 1_000_000),
        ("0.007", 100_000),
        ("0.106", 300_000),
        ("0.163", 200_000),
    ];
    // The peer is given just the rows that prove a period. We have to find that out.
    let periods = [("0.16", 2 * (105_351 + 149_459) + 2), ("0.56", 2 * (326_640 + 144) + 2)];
    compare(&Vec::from_iter(
        far.map(|(rule, to)| (rule.into(), to, false))
            .into_iter()
            .chain(periods.map(|(rule, to)| (rule.into(), to, true))),
    ));
}

fn random() {
    let mut codes =
        Vec::from_iter((0..512).filter(|code| code % 8 != 0).map(|code| format!("0.{code:03o}")));
    fastrand::Rng::with_seed(1).shuffle(&mut codes);
    let has_no_period = |code: &String| {
        output(ours(&format!("period --rule {code} --to 100000"))).contains("no period")
    };
    compare(&Vec::from_iter(
        codes.into_iter().filter(has_no_period).take(20).map(|code| (code, 100_000, false)),
    ));
}

/// The seconds and the peak memory in bytes, which Linux tells.
fn with_memory(args: &str) -> (f64, f64) {
    let (start, mut child, mut peak) =
        (Instant::now(), ours(args).stdout(Stdio::null()).spawn().expect("it starts"), 0.0);
    while child.try_wait().expect("it runs").is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
        });
        peak = kilobytes.map_or(peak, |kilobytes| 1024.0 * kilobytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    (start.elapsed().as_secs_f64(), peak)
}

fn scaling() {
    println!(
        "\n| rule | rows | time | ten times the rows | bytes for each further row |\n|---|---|---|---|---|"
    );
    for (rule, rows) in [("officers", 1_000_000), ("0.161", 2_000_000), ("grundy", 1_000_000)] {
        let [few, many] = [rows, 10 * rows]
            .map(|to| with_memory(&format!("values --rule {rule} --from {to} --to {to}")));
        println!(
            "| {rule} | {rows} | {:.2} s | {:.1}× | {:.1}, of {:.0} MB in all |",
            few.0,
            many.0 / few.0,
            (many.1 - few.1) / (9 * rows) as f64,
            many.1 / 1e6
        );
    }
}

fn squares() {
    const TO: usize = 10_000_000;
    let start = Instant::now();
    let (mut values, mut reached_from) = (vec![0u16], vec![0; 1 << 16]);
    for row in 1..=TO {
        (1..=row.isqrt())
            .for_each(|root| reached_from[usize::from(values[row - root * root])] = row);
        values.push(reached_from.iter().take_while(|&&from| from == row).count() as u16);
    }
    let plain = start.elapsed().as_secs_f64();
    let [one, two] = [1, 2].map(|threads| {
        let start = Instant::now();
        let last = output(ours(&format!(
            "values --rule squares --from {TO} --to {TO} --format bfile --threads {threads}"
        )));
        assert_eq!(last, format!("{TO} {}\n", values[TO]));
        plain / start.elapsed().as_secs_f64()
    });
    println!(
        "\nsquares to {TO}: the plain method takes {plain:.0} s; {one:.1}× as fast on one thread, {two:.1}× on two"
    );
}

fn main() {
    let mut install = Command::new("cargo");
    install
        .args(["install", "--quiet", "ogsolve@0.0.7", "--root", PEER])
        .env("RUSTFLAGS", "-C target-cpu=native");
    assert!(install.status().expect("cargo starts").success());
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    for (name, part) in
        [("named", named as fn()), ("random", random), ("scaling", scaling), ("squares", squares)]
    {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            part();
        }
    }
}
