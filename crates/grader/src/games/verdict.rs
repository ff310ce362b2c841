//! Whether something that went wrong is the program's fault, or may be our misreading.

use super::dialogue::{Cue, Dialogue, Order, Shape};
use super::referee::{Act, Ruling, Wrong};
use super::transcript::{Next, Turn};
use crate::report::Fault;
use crate::text::spaced;

pub enum Verdict {
    Fault(Fault),
    /// An illegal move came just before. Unless it has this fault without one too, it did not
    /// refuse that move cleanly.
    AfterARefusal(Fault),
    /// It stands in the way of a mark, unless the program is known to have this fault anyway.
    Doubt(Option<Fault>),
    /// We guessed wrongly what a refusal asked for, and have another guess.
    OurSlip,
}

/// Of the last ruling in a game. `None` if nothing went wrong.
pub fn verdict(dialogue: &Dialogue, turns: &[Turn], rulings: &[Ruling]) -> Option<Verdict> {
    let questions = &dialogue.questions;
    let (ruling, earlier) = rulings.split_last()?;
    let turn = &turns[earlier.len()];
    let lines = &[0, 1][..dialogue.typing.lines()];
    let is_past_guessing = |cue: Cue| questions.likely_line(cue, lines).is_none();
    let Some(wrong) = ruling.wrong() else {
        let (Act::Blunder(_), &Next::Asks(shape)) = (ruling.act, &turn.next) else { return None };
        let after = turn.answered.last().map(|last| last.1);
        return is_past_guessing(Cue { shape, after })
            .then_some(Verdict::Doubt(Some(Fault::Refusal)));
    };
    let Some(fault) = fault_of(wrong, ruling.act) else { return Some(Verdict::Doubt(None)) };

    let refusals =
        earlier.iter().rev().take_while(|ruling| matches!(ruling.act, Act::Blunder(_))).count();
    let answered =
        turns[earlier.len() - refusals..=earlier.len()].iter().flat_map(|turn| &turn.answered);
    let mut guesses = answered.filter(|&&(cue, line)| questions.known_line(cue, &[line]).is_none());
    match guesses.next_back() {
        Some(&(cue, _)) if cue.after.is_some() => return Some(Verdict::OurSlip),
        Some(_) if !ruling.is_followed() => return Some(Verdict::Doubt(Some(fault))),
        _ => {}
    }

    let are_harmless = |lines: &[Shape]| lines.iter().all(|line| questions.harmless.contains(line));
    let may_be_stale =
        ruling.is_lost() && !earlier.last().is_some_and(|last| are_harmless(&last.tail));
    let rests_on_silence =
        matches!(wrong, Wrong::Refused | Wrong::NoMove) && !are_harmless(ruling.last_words());
    let is_inferred = match wrong {
        Wrong::Drew(board) | Wrong::Left(board) => {
            dialogue.infers_rows(board.contains(&0) || ruling.reached().rows().contains(&0))
        }
        Wrong::Refused | Wrong::NoMove => dialogue.infers_rows(true),
        _ => false,
    };
    let is_seen_to_change = matches!(ruling.act, Act::Blunder(_))
        && dialogue.order != Order::Changed
        && !ruling.before.rows().contains(&0);
    Some(match () {
        () if ruling.is_lost() && refusals > 0 && !is_inferred => Verdict::AfterARefusal(fault),
        () if may_be_stale || rests_on_silence || (is_inferred && !is_seen_to_change) => {
            Verdict::Doubt(Some(fault))
        }
        () => Verdict::Fault(fault),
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
