//! A fault in words, for the student.

use crate::games::ruling::{Act, Ruling, Wrong};
use crate::games::transcript::{Next, Turn};
use marienbad_core::text::spaced;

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
