//! Telling the teacher how a program talks, or why it is not marked.

use super::dialogue::{Board, Dialogue, Order};
use super::game::Game;
use super::judging::findings::Doubt;
use super::ruling::Wrong;
use super::transcript::{Next, Transcript, Turn};
use crate::replies::{Question, Unanswered};
use crate::report::{Example, Fault, Report, Stop};
use crate::text::ending;
use marienbad_core::Solver;
use marienbad_core::text::{escape, quote, spaced};

const FOR_EVER: &str = "It asks again and again, however often it is given its reply.";

pub fn of_dialogue(dialogue: &Dialogue, transcripts: &[Transcript]) -> Vec<String> {
    let mut sentences = Vec::new();
    let games = transcripts.iter().filter(|game| game.typing == Some(dialogue.typing));
    for turn in games.take(1).flat_map(|game| game.turns.iter().take(2)) {
        sentences.extend(
            replied(turn).map(|(question, answer)| format!("At {question} it was told {answer}.")),
        );
    }
    let order = match dialogue.order {
        Order::Kept => "",
        Order::EmptiesHidden => " It leaves empty rows out.",
        Order::Changed => " Its rows change places.",
    };
    sentences.push(format!("It draws its board as {}.{order}", dialogue.layouts[0].name()));
    sentences.push(dialogue.typing.to_string());
    sentences
}

/// Why no move was confirmed. It shows the opening, and the trial that went most unlike the others.
pub fn not_understood(game: Game, transcripts: &[Transcript], report: &mut Report) {
    let trials =
        Vec::from_iter(transcripts.iter().filter_map(|transcript| transcript.turns.get(..2)));
    let outcome = |trial: &[Turn]| {
        Vec::from_iter(trial[1].last_printed().lines.iter().map(|line| line.shape))
    };
    let rarest = trials.iter().copied().min_by_key(|trial| {
        let has_ended = !matches!(trial[1].next, Next::Asks(_));
        (
            trial[1].replies() == 0,
            has_ended,
            trials.iter().filter(|other| outcome(other) == outcome(trial)).count(),
        )
    });
    let turns = rarest.unwrap_or(&transcripts[0].turns[..1]);
    match rarest {
        Some(_) => {
            explain("Its board did not follow our moves, however we typed them.", turns, report)
        }
        None => explain(&no_board(game, &turns[0]), turns, report),
    }
    let has_a_board = turns[0].printed().any(|printed| game.has_a_start(printed));
    if let Some((question, answer)) = turns.iter().flat_map(replied).last().filter(|_| has_a_board)
    {
        report.advice.push(format!("One of your replies answered {question} with {answer}. If that asks for a move, take the reply out."));
    }
    // The second may be `Are you sure?`.
    for (index, turn) in turns.iter().enumerate() {
        if index == 0 || turn.next != turns[0].next {
            let boards = game.openers(turn.last_printed()).into_iter().map(|(_, board)| board);
            suggest_a_reply(turn, boards, report);
        }
    }
}

fn no_board(game: Game, opening: &Turn) -> String {
    let board = match game.hints.is_any_start {
        true => "a board".into(),
        false => format!("the rows {}", spaced(game.start.rows())),
    };
    match &opening.next {
        Next::Asks(_) if game.hints.prompt.is_some() => {
            format!("We did not see it draw {board} and then ask with the text of --prompt.")
        }
        Next::Asks(_) => format!("It waited for an answer before we saw it draw {board}."),
        Next::Ends(exit) => format!("It ended with {exit} before it asked for a move."),
        Next::Hangs => "It did not ask for a move within --timeout.".into(),
        Next::Floods => "It flooded its output before it asked for a move.".into(),
        Next::AsksForEver => FOR_EVER.into(),
    }
}

pub fn in_doubt(game: Game, dialogue: &Dialogue, doubt: &Doubt, report: &mut Report) {
    let (turns, (_, ruling)) = (doubt.scene.turns, doubt.scene.last());
    let cause = match ruling.wrong() {
        Some(Wrong::NoBoard) => no_board(game, &turns[0]),
        Some(Wrong::OtherStart(rows)) => format!("One of its games began from {}.", spaced(rows)),
        Some(Wrong::AsksForEver) => FOR_EVER.into(),
        Some(Wrong::UnknownQuestion) => {
            "It asked something other than its question for a move.".into()
        }
        Some(Wrong::NoMove) => "We did not see it make a move of its own here.".into(),
        Some(_) => "We cannot tell whether it went wrong here, or we misread it.".into(),
        None if ruling.blunder().is_some() => {
            "After an illegal move it asked a question at which no move could be typed.".into()
        }
        None if ruling.reply.is_some() => {
            "It may have thrown a win away here, but we cannot be sure of its boards.".into()
        }
        None => format!(
            "It seems to have lost from the won position {}, but it did not draw its last move.",
            spaced(ruling.reached().rows())
        ),
    };
    explain(&cause, turns, report);

    // The question to suspect is the one at which a move was lost, or else the last.
    let was_typed_at = ruling.is_lost() && ruling.wrong() != Some(&Wrong::UnknownQuestion);
    let asking = &turns[turns.len() - 1 - usize::from(was_typed_at)];
    let is_routine = |shape| dialogue.questions.routine.contains(shape);
    let is_over = ruling.wrong().is_none() && ruling.blunder().is_none();
    if !is_over
        && ruling.wrong() != Some(&Wrong::NoMove)
        && !matches!(&asking.next, Next::Asks(shape) if is_routine(shape))
    {
        let height = Some(doubt.scene.start().rows().len());
        suggest_a_reply(asking, dialogue.boards(asking.last_printed(), height).into_iter(), report);
    }
}

fn explain(cause: &str, turns: &[Turn], report: &mut Report) {
    let mut screen = String::new();
    turns.iter().for_each(|turn| turn.show(&mut screen));
    let shown = match (screen.trim(), turns.len() + turns[0].replies()) {
        ("", _) => "It printed nothing.".into(),
        (_, 1) => format!("It printed:{}", ending(&screen)),
        _ => format!("This is the exchange, with our lines in «»:{}", ending(&screen)),
    };
    let end = match &turns[turns.len() - 1].next {
        Next::Ends(exit) if turns.len() > 1 => format!("\nThen it ended with {exit}."),
        _ => String::new(),
    };
    report.stop(Stop::NotUnderstood, &[], &format!("{cause} {shown}{end}"));
    if turns[turns.len() - 1].next == Next::Hangs {
        report.advice.push("If it is only slow, give it longer:\n  --timeout 60".into());
    }
}

/// The question that ends this turn, below these boards.
pub fn unanswered(turn: &Turn, boards: impl Iterator<Item = Board>) -> Option<Unanswered> {
    let printed = turn.last_printed();
    let last = printed.last_line().filter(|_| matches!(turn.next, Next::Asks(_)))?;
    let below = boards.map(|board| board.line + 1).max();
    let text = match below.filter(|&line| line <= last) {
        Some(line) => {
            Vec::from_iter(printed.lines[line..].iter().map(|line| &line.text[..])).join("\n")
        }
        None => printed.text.clone(),
    };
    Some(Unanswered {
        question: Question { text, is_opening: turn.said.is_none() },
        screen: printed.text.clone(),
        is_after_a_board: below.is_some() || turn.said.is_some(),
    })
}

fn suggest_a_reply(turn: &Turn, boards: impl Iterator<Item = Board>, report: &mut Report) {
    if let Some(asked) = unanswered(turn, boards) {
        let gist = escape(&shell_words::quote(&asked.question.gist()));
        report
            .advice
            .push(format!("If this does not ask for a move, answer it:\n  --reply {gist} ANSWER"));
        report.questions.push(asked);
    }
}

/// Each question in the turn that got a reply, and that.
fn replied(turn: &Turn) -> impl Iterator<Item = (String, String)> {
    turn.exchanges.windows(2).filter(|pair| pair[1].is_a_reply).map(|pair| {
        let question = Question { text: pair[0].printed.text.clone(), is_opening: false };
        (quote(question.last_line()), quote(pair[1].typed.as_deref().unwrap_or("")))
    })
}

/// A program that fails before it reads a line does not start, whatever it was going to ask.
pub fn note_a_failed_start(game: Game, opening: &Turn, report: &mut Report) -> bool {
    let Next::Ends(exit) = &opening.next else { return false };
    let has_failed = !exit.is_success() && !game.has_a_start(opening.last_printed());
    if opening.replies() == 0 && (has_failed || opening.has_crashed()) {
        let message = match ending(&opening.last_printed().text) {
            printed if printed.is_empty() => format!("It ended with {exit}. It printed nothing."),
            printed => format!("It ended with {exit}. It printed:{printed}"),
        };
        let example = Example::new(Fault::Crash, game.start, message, &mut Solver::new());
        let rows = if game.hints.is_any_start { Vec::new() } else { example.rows.clone() };
        report.failures.push(Example {
            rows,
            winning_moves: Vec::new(),
            game: Some(Vec::new()),
            ..example
        });
        report.count(Fault::Crash);
        report.started = false;
    }
    !report.started
}
