//! Playing whole games against a program that runs the game itself.

mod blunder;
mod dice;
mod findings;
mod map;
mod referee;
mod screen;
mod table;

use super::clock;
use super::process::Launcher;
use super::report::{Example, Fault, Report, Step, Stop};
use crate::io::exit::{Failure, Result};
use blunder::Blunder;
use dice::Dice;
use findings::{Act, Findings, Place};
use map::{Map, Way};
use marienbad_core::text::escape;
use marienbad_core::{Position, Solver};
use referee::{Ruling, has_no_move, may_end};
pub use screen::{Prompt, draws_a_board};
use std::collections::HashSet;
use std::time::Duration;
use table::{Next, Seen, Setting, Table};

const MOST_STICKS: u128 = 200;
const MOST_GAMES: u64 = 2000;
/// Each of these has taken a whole `--timeout`.
const MOST_TIMEOUTS: u32 = 3;

pub fn check_start(start: &Position) -> Result<()> {
    let cause = if start.rule().splits() {
        "--whole-games reads moves from boards whose rows stay the same, and this rule splits rows."
            .into()
    } else if start.sticks() > MOST_STICKS || start.rows().len() as u128 > MOST_STICKS {
        format!("--whole-games plays from a start of at most {MOST_STICKS} sticks and rows.")
    } else if start.is_over() {
        "The game is over at this start.".into()
    } else {
        return Ok(());
    };
    Err(Failure::bad_input(cause))
}

pub fn grade(
    start: &Position,
    first_row: u64,
    prompt: &Prompt,
    launcher: &Launcher,
    report: &mut Report,
) -> Result<()> {
    let mut explorer = Explorer {
        setting: Setting { start, first_row, prompt, launcher },
        map: Map::default(),
        ways: Vec::new(),
        blunders_made: HashSet::new(),
        findings: Findings::default(),
        dice: Dice::default(),
        began: None,
        timeouts: 0,
        hangs_at_the_end: false,
        solver: Solver::new(),
        report,
    };
    let first_second = clock::second();
    loop {
        explorer.explore()?;
        let seconds = clock::second().saturating_sub(first_second) + 1;
        if !explorer.findings.faults.is_empty() || seconds > explorer.dice.seconds_wanted() {
            break;
        }
        clock::wait_for_a_new_second(launcher)?;
        explorer.map = Map::default();
        explorer.ways.clear();
        explorer.blunders_made.clear();
    }
    explorer.shorten()?;
    explorer.findings.fill_in(explorer.report);
    Ok(())
}

struct Explorer<'a> {
    setting: Setting<'a>,
    map: Map,
    /// As they were known after the last game.
    ways: Vec<Option<Way>>,
    blunders_made: HashSet<(usize, Blunder)>,
    findings: Findings,
    dice: Dice,
    /// The second in which the game in hand began.
    began: Option<u64>,
    timeouts: u32,
    /// That check has failed, so it is not waited for in full again.
    hangs_at_the_end: bool,
    solver: Solver,
    report: &'a mut Report,
}

impl Explorer<'_> {
    fn explore(&mut self) -> Result<()> {
        for _ in 0..MOST_GAMES {
            if self.report.stopped.is_some() {
                break;
            }
            if !self.map.has_more(&|node| self.next_blunder(node).is_some()) {
                self.findings.games.complete = true;
                break;
            }
            self.play(None)?;
        }
        Ok(())
    }

    /// Plays one game: by a script, or else towards what is untried.
    fn play(&mut self, script: Option<&[(usize, Act)]>) -> Result<()> {
        self.findings.games.games += 1;
        self.began = Some(clock::second()).filter(|&second| clock::is_well_within(second));
        let (mut table, seen) = Table::open(self.setting)?;
        let mut steps = Vec::new();
        let mut next = self.open(&seen, &mut steps)?;
        let mut script = script.map(<[_]>::iter);
        while let Some(node) = next.filter(|_| !table.is_closed) {
            let act = match &mut script {
                Some(script) => script.next().filter(|step| step.0 == node).map(|step| step.1),
                None => self.next_blunder(node).map(Act::Blunder).or_else(|| {
                    self.map
                        .best_edge(node, &|node| self.next_blunder(node).is_some())
                        .map(Act::Play)
                }),
            };
            next = match act {
                Some(Act::Blunder(blunder)) => {
                    self.blunder(&mut table, node, blunder, &mut steps)?
                }
                Some(Act::Play(edge)) => self.turn(&mut table, node, edge, &mut steps)?,
                None => None,
            };
        }
        self.ways = self.map.shortest_ways();
        Ok(())
    }

    fn open(&mut self, seen: &Seen, steps: &mut Vec<Step>) -> Result<Option<usize>> {
        let start = self.setting.start;
        let ruling = referee::opening(start, seen);
        let has_moved = seen.boards.len() > 1 && seen.boards[0] == start.rows();
        let node = if has_moved {
            self.note(None, None, start, &ruling, seen, steps)?
        } else if let Some((fault, message)) = ruling.fault {
            let example = Example::new(fault, start, message, &mut self.solver);
            self.findings.add(None, Example { winning_moves: Vec::new(), ..example }, steps);
            self.report.started = fault != Fault::Crash;
            self.report.advice = Vec::from_iter(advice(seen, self.setting));
            self.note_breakdown(seen, MOST_TIMEOUTS);
            None
        } else {
            Some(self.map.node(start))
        };
        *self.map.openings.entry(node).or_default() += 1;
        Ok(node)
    }

    /// One that has not been made in this node, and could give a shorter game than those known.
    fn next_blunder(&self, node: usize) -> Option<Blunder> {
        let depth = |node: usize| Some(self.ways.get(node).copied()??.moves);
        let has_failed_sooner = |blunder| {
            self.findings.faults.keys().filter_map(|key| key.1).any(|(failed, act)| {
                act == Act::Blunder(blunder)
                    && depth(node).is_none_or(|here| depth(failed) <= Some(here))
            })
        };
        Blunder::ALL.into_iter().find(|&blunder| {
            !self.blunders_made.contains(&(node, blunder))
                && blunder.in_position(&self.map.nodes[node].position).is_some()
                && !has_failed_sooner(blunder)
        })
    }

    fn line(&self, row: i64, take: u64) -> String {
        format!("{}, {take}", row + self.setting.first_row as i64)
    }

    fn blunder(
        &mut self,
        table: &mut Table,
        node: usize,
        blunder: Blunder,
        steps: &mut Vec<Step>,
    ) -> Result<Option<usize>> {
        self.blunders_made.insert((node, blunder));
        let position = &self.map.nodes[node].position;
        let Some((row, take)) = blunder.in_position(position) else { return Ok(Some(node)) };
        let line = self.line(row, take);
        let seen = table.send(&line)?;
        let Some((fault, message)) = referee::illegal_move(position, blunder.why(), &seen) else {
            self.findings.games.illegal_refused += 1;
            return Ok(Some(node));
        };
        steps.push(Step { sent: Some(line), leaves: None, reply_leaves: None });
        let example = Example::new(fault, position, message, &mut self.solver);
        self.findings.add(Some((node, Act::Blunder(blunder))), example, steps);
        Ok(None)
    }

    fn turn(
        &mut self,
        table: &mut Table,
        node: usize,
        index: usize,
        steps: &mut Vec<Step>,
    ) -> Result<Option<usize>> {
        let launcher = self.setting.launcher;
        let edge = &self.map.nodes[node].edges[index];
        let faced = edge.faced.clone();
        let line = self.line(edge.played.row() as i64, edge.played.take());
        let seen = if may_end(&faced) {
            let within = match edge.outcomes.keys().any(Option::is_some) {
                false => Duration::ZERO,
                true if self.map.varies => launcher.patience(),
                true => launcher.timeout,
            };
            let timeout =
                if self.hangs_at_the_end { launcher.patience() } else { launcher.timeout };
            table.send_last(&line, within, timeout)?
        } else {
            table.send(&line)?
        };
        let ruling =
            referee::turn(self.setting.start, &self.map.nodes[node].position, &faced, &seen);
        let place = Some((node, Act::Play(index)));
        let next = self.note(place, Some(line), &faced, &ruling, &seen, steps)?;
        *self.map.nodes[node].edges[index].outcomes.entry(next).or_default() += 1;
        Ok(next)
    }

    /// Notes its turn in `faced`, and returns the node in which it asks for our move.
    fn note(
        &mut self,
        place: Place,
        sent: Option<String>,
        faced: &Position,
        ruling: &Ruling,
        seen: &Seen,
        steps: &mut Vec<Step>,
    ) -> Result<Option<usize>> {
        let reply_leaves = ruling.reply.as_ref().map(|reply| reply.rows().into());
        steps.push(Step { sent, leaves: Some(faced.rows().into()), reply_leaves });
        self.dice.note(self.began, steps);
        for example in self.findings.judge(faced, ruling, &mut self.solver)? {
            self.findings.add(place, example, steps);
        }
        self.map.note_reply(faced, ruling.reply.as_ref(), &mut self.solver)?;
        if ruling.fault.is_some() && may_end(faced) {
            self.hangs_at_the_end |= seen.next == Next::Silence;
        } else if ruling.fault.is_some() {
            self.note_breakdown(seen, 1);
        }
        let goes_on = ruling.fault.is_none() && !ruling.has_ended_well;
        let reply = ruling.reply.as_ref().filter(|reply| goes_on && !has_no_move(reply));
        Ok(reply.map(|reply| self.map.node(reply)))
    }

    fn note_breakdown(&mut self, seen: &Seen, weight: u32) {
        self.timeouts += if seen.next == Next::Silence { weight } else { 0 };
        if seen.next == Next::Flood {
            self.report.stop(Stop::Flood, &[], "");
        } else if self.timeouts >= MOST_TIMEOUTS {
            self.report.stop(Stop::Timeout, &[], "");
        }
    }

    /// Where the map has a shorter way to a kind of fault than was played, plays it. So each game
    /// in the report has really been played.
    fn shorten(&mut self) -> Result<()> {
        let mut scripts = Vec::new();
        let faults = Vec::from_iter(&self.findings.faults);
        for kind in faults.chunk_by(|a, b| a.0.0 == b.0.0) {
            let played = kind.iter().map(|fault| findings::length(fault.1)).min().unwrap_or(0);
            let script = |(node, act)| {
                let way = Map::path(&self.ways, node).into_iter();
                Vec::from_iter(way.map(|(node, edge)| (node, Act::Play(edge))).chain([(node, act)]))
            };
            let shortest =
                kind.iter().filter_map(|fault| fault.0.1).map(script).min_by_key(Vec::len);
            scripts.extend(shortest.filter(|script| script.len() < played));
        }
        scripts.iter().try_for_each(|script| self.play(Some(script)))
    }
}

/// The flag that would explain a failed opening.
fn advice(seen: &Seen, setting: Setting) -> Option<String> {
    let last_line = seen.text.lines().last().unwrap_or("").trim();
    let labels = setting.start.rows().len() as u64;
    if seen.strange_row.is_some_and(|label| label == [labels, 0][setting.first_row as usize]) {
        Some(format!(
            "It numbers its rows otherwise. Try:\n  --count-from {}",
            1 - setting.first_row
        ))
    } else if seen.next == Next::Silence && !seen.boards.is_empty() && !seen.text.ends_with('\n') {
        let prompt = escape(&shell_words::quote(last_line));
        Some(format!("It seems to ask in other words. Try:\n  --prompt {prompt}"))
    } else if seen.next == Next::Silence && !seen.boards.is_empty() {
        Some("If it asks for a move in other words, give them with --prompt.".into())
    } else if seen.next == Next::Silence {
        Some("If it reads a position and prints one move, leave --whole-games out.".into())
    } else {
        None
    }
}
