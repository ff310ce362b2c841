//! Gathering what the transcripts show into a report.

use super::blunder::Blunder;
use super::dialogue::Order;
use super::game::{may_end, options};
use super::referee::{Act, Referee, Ruling, Then, Wrong, refusals};
use super::study::Evidence;
use super::transcript::{Next, Transcript, Turn};
use super::verdict::{Verdict, complaint, verdict};
use crate::host::Result;
use crate::is_won;
use crate::report::{Example, Fault, Games, Report, Step};
use crate::text::{excerpt, spaced};
use marienbad_core::{Position, Solver};
use std::collections::{BTreeMap, HashMap, HashSet};

/// A fault, where it was seen.
pub struct Case {
    pub example: Example,
    /// Our last position, and what we did there.
    pub before: Position,
    pub act: Act,
}

impl Case {
    /// How many moves were typed.
    pub fn length(&self) -> usize {
        self.example.game.iter().flatten().filter(|step| step.sent.is_some()).count()
    }
}

/// Something that stands in the way of a mark: the last turn that could be ruled on in a game.
pub struct Doubt<'a> {
    pub transcript: &'a Transcript,
    pub rulings: Vec<Ruling>,
    /// What it would be, if we have read it rightly.
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy)]
struct Met {
    is_won: bool,
    is_always_legal: bool,
    is_always_kept: bool,
}

/// The lines with which it closed games that one side is known to have won.
#[derive(Default)]
struct Farewells<'a> {
    always: Option<HashSet<&'a str>>,
    ever: HashSet<&'a str>,
}

#[derive(Default)]
pub struct Findings<'a> {
    games: Games,
    met: HashMap<Vec<u64>, Met>,
    unseen: HashSet<Vec<u64>>,
    /// The shortest game to each fault. It counts once in a position, however that is reached.
    pub cases: BTreeMap<(Fault, Vec<u64>, Option<Blunder>), Case>,
    pub doubts: Vec<Doubt<'a>>,
}

impl<'a> Findings<'a> {
    pub fn of(
        referee: Referee,
        transcripts: &'a [Transcript],
        solver: &mut Solver,
    ) -> Result<Self> {
        let mut findings = Self::default();
        let proven = Evidence::of(referee, transcripts).proven;
        let (mut after_refusals, mut undrawn) = (Vec::new(), Vec::new());
        let mut farewells: [Farewells; 2] = Default::default();
        for transcript in
            transcripts.iter().filter(|game| game.typing == Some(referee.dialogue.typing))
        {
            let (turns, rulings) = (&transcript.turns[..], referee.rule(&transcript.turns));
            let verdict = verdict(referee.dialogue, &proven, turns, &rulings);
            findings.games.games += 1;
            for end in 1..=rulings.len() {
                let is_a_fault = end == rulings.len() && matches!(verdict, Some(Verdict::Fault(_)));
                findings.note(referee, turns, &rulings[..end], is_a_fault, solver)?;
            }
            let last = &rulings[rulings.len() - 1];
            match verdict {
                Some(Verdict::Fault(fault)) => {
                    findings.add(referee, fault, None, turns, &rulings, solver)
                }
                Some(Verdict::AfterARefusal) => after_refusals.push((turns, rulings)),
                Some(Verdict::Doubt(fault)) => {
                    findings.doubts.push(Doubt { transcript, rulings, fault })
                }
                None if matches!(last.then, Then::Over) && last.reached().is_over() => {
                    let has_won = is_won(last.reached(), solver)? == last.reply.is_none();
                    farewells[usize::from(has_won)].add(&turns[rulings.len() - 1]);
                }
                None if matches!(last.then, Then::Over) => {
                    undrawn.push(Doubt { transcript, rulings, fault: Some(Fault::MissedWin) });
                }
                Some(Verdict::OurSlip) | None => {}
            }
        }
        for (turns, rulings) in after_refusals {
            if !findings.has(Fault::Board) {
                let message =
                    "It seemed to refuse the illegal move, but then the legal one went wrong.";
                findings.add(
                    referee,
                    Fault::Refusal,
                    Some(message.into()),
                    turns,
                    &rulings,
                    solver,
                );
            }
        }
        for doubt in undrawn {
            let faced = doubt.rulings[doubt.rulings.len() - 1].reached();
            let turn = &doubt.transcript.turns[doubt.rulings.len() - 1];
            if could_have_thrown_it_away(faced, solver)? && admits_defeat(turn, &farewells) {
                findings.doubts.push(doubt);
            }
        }
        let mut doubts = std::mem::take(&mut findings.doubts);
        doubts.retain(|doubt| !doubt.fault.is_some_and(|fault| findings.has(fault)));
        Ok(Self { doubts, ..findings })
    }

    fn has(&self, fault: Fault) -> bool {
        self.cases.keys().any(|key| key.0 == fault)
    }

    /// Counts what went right in the last of these turns, and looks at the move that it made.
    fn note(
        &mut self,
        referee: Referee,
        turns: &[Turn],
        rulings: &[Ruling],
        is_a_fault: bool,
        solver: &mut Solver,
    ) -> Result<()> {
        let (ruling, turn) = (&rulings[rulings.len() - 1], &turns[rulings.len() - 1]);
        let asks_again = matches!(turn.next, Next::Asks(shape) if referee.dialogue.questions.asks_for_a_move(shape));
        let is_refused = ruling.blunder().is_some() && ruling.wrong().is_none() && asks_again;
        self.games.illegal_refused += u64::from(is_refused);
        self.games.right_boards += u64::from(ruling.is_followed());
        self.games.right_endings += u64::from(matches!(ruling.then, Then::Over));

        let Some(faced) = &ruling.faced else { return Ok(()) };
        let rows = canonical(faced, referee.dialogue.order);
        let has_failed_to_move = is_a_fault
            && match ruling.wrong() {
                Some(Wrong::Left(_) | Wrong::NoMove) => true,
                Some(Wrong::Refused | Wrong::Drew(_)) => false,
                _ => !may_end(faced),
            };
        if ruling.reply.is_none() && !has_failed_to_move {
            self.unseen
                .extend((matches!(ruling.then, Then::Over) && !faced.is_over()).then_some(rows));
            return Ok(());
        }
        let could_win = is_won(faced, solver)?;
        let missed = match &ruling.reply {
            Some(reply) if could_win && is_won(reply, solver)? => Some(reply),
            _ => None,
        };
        let first = Met { is_won: could_win, is_always_legal: true, is_always_kept: true };
        let met = self.met.entry(rows).or_insert(first);
        met.is_always_legal &= ruling.reply.is_some();
        met.is_always_kept &= ruling.reply.is_some() && missed.is_none();
        if let Some(reply) = missed {
            let message = format!("It left {}. That throws the win away.", spaced(reply.rows()));
            self.add(referee, Fault::MissedWin, Some(message), turns, rulings, solver);
        }
        Ok(())
    }

    /// Adds a fault in the last of these turns.
    fn add(
        &mut self,
        referee: Referee,
        fault: Fault,
        message: Option<String>,
        turns: &[Turn],
        rulings: &[Ruling],
        solver: &mut Solver,
    ) {
        let (ruling, turn) = (&rulings[rulings.len() - 1], &turns[rulings.len() - 1]);
        let message = message.or_else(|| Some(complaint(ruling.wrong()?, ruling, turn)));
        let printed = Vec::from_iter(turn.printed().map(|printed| &printed.text[..])).join("\n");
        let printed = match printed.trim() {
            _ if fault == Fault::MissedWin => String::new(),
            "" => " It printed nothing.".into(),
            _ => format!(" It printed:{}", excerpt(&printed)),
        };
        let position = ruling.faced.as_ref().unwrap_or(&ruling.before);
        let example = Example {
            start: referee.game.hints.is_any_start.then(|| rulings[0].before.rows().into()),
            game: Some(steps(turns, rulings, ruling.is_lost())),
            ..Example::new(fault, position, message.unwrap_or_default() + &printed, solver)
        };
        let case = Case { example, before: ruling.before.clone(), act: ruling.act };
        let key = (fault, canonical(position, referee.dialogue.order), ruling.blunder());
        if self.cases.get(&key).is_none_or(|known| case.length() < known.length()) {
            self.cases.insert(key, case);
        }
    }

    pub fn fill_in(self, report: &mut Report) {
        let count =
            |holds: fn(&Met) -> bool| self.met.values().filter(|met| holds(met)).count() as u64;
        report.positions = count(|_| true);
        report.graded = report.positions;
        report.legal_moves = count(|met| met.is_always_legal);
        report.won_positions = count(|met| met.is_won);
        report.wins_kept = count(|met| met.is_won && met.is_always_kept);
        let unseen_moves =
            self.unseen.iter().filter(|rows| !self.met.contains_key(*rows)).count() as u64;
        let Games { complete, sampled, dialogue, .. } = report.games.take().unwrap_or_default();
        report.games = Some(Games { complete, sampled, dialogue, unseen_moves, ..self.games });
        self.cases.keys().for_each(|key| report.count(key.0));

        let mut cases = Vec::from_iter(self.cases.into_values());
        cases.sort_by_key(|case| {
            (case.example.fault, case.length(), case.example.rows.iter().sum::<u64>())
        });
        cases.dedup_by_key(|case| case.example.fault);
        report.failures = cases.into_iter().map(|case| case.example).collect();
    }
}

/// Of the illegal moves that it refused, only those just before the last turn may have played a part.
fn steps(turns: &[Turn], rulings: &[Ruling], with_refusals: bool) -> Vec<Step> {
    let last = rulings.len() - 1;
    let told_in_full = last - if with_refusals { refusals(&rulings[..last]).count() } else { 0 };
    let rows =
        |position: &Option<Position>| position.as_ref().map(|position| position.rows().into());
    let mut steps = Vec::new();
    for (index, (turn, ruling)) in turns.iter().zip(rulings).enumerate() {
        // It may have held half of this move from one that is left out.
        let is_after_a_gap =
            index > 0 && index <= told_in_full && rulings[index - 1].blunder().is_some();
        let sent = if is_after_a_gap {
            turn.said.map(|said| said.lines().join("\n"))
        } else {
            turn.sent()
        };
        if ruling.faced.is_some() || (index > 0 && index >= told_in_full) {
            steps.push(Step {
                sent,
                leaves: rows(&ruling.faced),
                reply_leaves: rows(&ruling.reply),
            });
        }
    }
    steps
}

fn canonical(position: &Position, order: Order) -> Vec<u64> {
    let mut rows = position.rows().to_vec();
    if order == Order::Changed {
        rows.retain(|&row| row > 0);
        rows.sort_unstable();
    }
    rows
}

/// Whether one of the moves that end the game here would have lost a won position.
fn could_have_thrown_it_away(faced: &Position, solver: &mut Solver) -> Result<bool> {
    for (_, after) in options(faced).filter(|(_, after)| after.is_over()) {
        if is_won(&after, solver)? {
            return is_won(faced, solver);
        }
    }
    Ok(false)
}

fn farewell(turn: &Turn) -> HashSet<&str> {
    let lines = turn.last_printed().lines.iter().filter(|line| line.is_prose);
    lines.map(|line| &line.text[..]).collect()
}

impl<'a> Farewells<'a> {
    fn add(&mut self, turn: &'a Turn) {
        let lines = farewell(turn);
        self.always.get_or_insert_with(|| lines.clone()).retain(|line| lines.contains(line));
        self.ever.extend(lines);
    }
}

/// Whether it says all that it says only on losing, and nothing that it says only on winning.
fn admits_defeat(turn: &Turn, [lost, won]: &[Farewells; 2]) -> bool {
    let said = farewell(turn);
    let are_said = |own: &Farewells, other: &Farewells| {
        let telling = own.always.iter().flatten().filter(|line| !other.ever.contains(*line));
        Vec::from_iter(telling.map(|line| said.contains(line)))
    };
    let (of_losing, of_winning) = (are_said(lost, won), are_said(won, lost));
    !of_losing.is_empty()
        && !of_winning.is_empty()
        && !of_losing.contains(&false)
        && !of_winning.contains(&true)
}
