//! Whether something that went wrong is the program's fault, or may be our misreading.

use super::dialogue::{Cue, Dialogue, Layout, Shape};
use super::referee::{Act, Ruling, Wrong, refusals};
use super::transcript::{Next, Turn};
use crate::report::Fault;
use crate::text::spaced;

pub enum Verdict {
    Fault(Fault),
    /// Its board did not follow a legal move that came just after an illegal one. Unless that
    /// happens at other times too, it did not refuse the illegal one cleanly.
    AfterARefusal,
    /// It stands in the way of a mark, unless the program is known to have this fault anyway.
    Doubt(Option<Fault>),
    /// We guessed wrongly what a refusal asked for, and have another guess.
    OurSlip,
}

/// Of the last ruling in a game. `None` if nothing went wrong. Only the `proven` layouts are
/// believed when they show a wrong board.
pub fn verdict(
    dialogue: &Dialogue,
    proven: &[&Layout],
    turns: &[Turn],
    rulings: &[Ruling],
) -> Option<Verdict> {
    let questions = &dialogue.questions;
    let (ruling, earlier) = rulings.split_last()?;
    let turn = &turns[earlier.len()];
    let is_past_guessing =
        |cue| questions.likely_line(cue, &[0, 1][..dialogue.typing.lines()]).is_none();
    let Some(wrong) = ruling.wrong() else {
        let (Some(_), &Next::Asks(shape)) = (ruling.blunder(), &turn.next) else { return None };
        let after = turn.answered.last().map(|last| last.1);
        return is_past_guessing(Cue { shape, after })
            .then_some(Verdict::Doubt(Some(Fault::Refusal)));
    };
    let Some(fault) = fault_of(wrong, ruling.act) else { return Some(Verdict::Doubt(None)) };

    // Did we type where a move is asked for?
    let in_this_position = earlier.len() - refusals(earlier).count();
    let answered = turns[in_this_position..=earlier.len()].iter().flat_map(|turn| &turn.answered);
    let mut guesses = answered.filter(|&&(cue, line)| questions.known_line(cue, &[line]).is_none());
    match guesses.next_back() {
        _ if ruling.is_followed() => {}
        Some((cue, _)) if cue.after.is_some() && !is_past_guessing(*cue) => {
            return Some(Verdict::OurSlip);
        }
        Some(_) => return Some(Verdict::Doubt(Some(fault))),
        None => {}
    }

    // Could a line that we do not read have told of a move, before ours or after it?
    let are_harmless = |lines: &[Shape]| lines.iter().all(|line| questions.harmless.contains(line));
    let may_be_stale = ruling.is_lost() && !are_harmless(&rulings[in_this_position - 1].tail);
    let is_fully_read = are_harmless(ruling.last_words());

    // Did we see the board that is wrong?
    let is_seen = match wrong {
        Wrong::Refused | Wrong::NoMove => is_fully_read && !dialogue.is_bare(),
        // Of bare rows, only blank lines tell which is empty, and where a board begins.
        Wrong::Drew(_) if dialogue.is_bare() && fault == Fault::Refusal => is_fully_read,
        Wrong::Drew(board) | Wrong::Left(board) if dialogue.is_bare() => {
            board.len() == rulings[0].before.rows().len() && !board.contains(&0)
        }
        Wrong::Drew(board) | Wrong::Left(board) => proven.iter().any(|layout| {
            let mut drawn = turn.printed().flat_map(|printed| layout.boards(printed, None));
            drawn.any(|drawn| board.starts_with(&drawn.rows))
        }),
        _ => true,
    };
    Some(match fault {
        _ if may_be_stale || !is_seen => Verdict::Doubt(Some(fault)),
        Fault::Board if in_this_position < earlier.len() => Verdict::AfterARefusal,
        _ => Verdict::Fault(fault),
    })
}

fn fault_of(wrong: &Wrong, act: Act) -> Option<Fault> {
    Some(match wrong {
        Wrong::NoBoard | Wrong::OtherStart(_) | Wrong::UnknownQuestion | Wrong::AsksForEver => {
            return None;
        }
        _ if matches!(act, Act::Blunder(_)) => Fault::Refusal,
        Wrong::Refused | Wrong::Drew(_) => Fault::Board,
        Wrong::Left(_) | Wrong::NoMove => Fault::Illegal,
        Wrong::Crash => Fault::Crash,
        Wrong::EndedEarly | Wrong::GoesOn | Wrong::Restarts | Wrong::Hang | Wrong::Flood => {
            Fault::Ending
        }
    })
}

/// The charge, for a student.
pub fn complaint(wrong: &Wrong, ruling: &Ruling, turn: &Turn) -> String {
    let ended = match &turn.next {
        Next::Ends(exit) => format!("ended with {exit}"),
        _ => "ended the game".into(),
    };
    if let Act::Blunder(blunder) = ruling.act {
        let did = match wrong {
            Wrong::Drew(_) => "its board changed".into(),
            Wrong::Hang => "it did not ask again within --timeout".into(),
            Wrong::Flood => "it flooded its output".into(),
            _ => format!("it {ended}"),
        };
        return format!("That move {}, and must be refused. Instead {did}.", blunder.why());
    }
    match wrong {
        Wrong::Refused => {
            "The move is legal, but it asked again without drawing this board.".into()
        }
        Wrong::Drew(board) => {
            format!("The board should be this one, but it drew {}.", spaced(board))
        }
        Wrong::Left(board) if ruling.is_followed() || ruling.act == Act::Open => {
            format!("It left {}, which no legal move does.", spaced(board))
        }
        Wrong::Left(board) => {
            format!(
                "It drew {}, which is neither this board nor a legal move from it.",
                spaced(board)
            )
        }
        Wrong::NoMove => "It asked again without making a move of its own.".into(),
        Wrong::EndedEarly => "It ended while the game was not over.".into(),
        Wrong::GoesOn => "The game is over, but it went on.".into(),
        Wrong::Restarts => "It began a new game without asking.".into(),
        Wrong::Hang => "It neither asked for a move nor ended, within --timeout.".into(),
        Wrong::Flood => "It flooded its output.".into(),
        _ => format!("It {ended}."),
    }
}
