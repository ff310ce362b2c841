//! What every front end says about a game.

use crate::selection::Selection;
use crate::words::{Name, capital, move_in_words};
use marienbad_core::{Game, Move, Opponent, Player, Review, Turn, Verdict};

/// Puts a game into words.
#[derive(Clone, Copy, Debug)]
pub struct Narrator<'a> {
    game: &'a Game,
    /// Which of two people is spoken to, if they do not share the screen.
    reader: Option<Player>,
}

impl<'a> Narrator<'a> {
    pub const fn new(game: &'a Game) -> Self {
        Self { game, reader: None }
    }

    pub(crate) const fn speaking_to(self, reader: Option<Player>) -> Self {
        Self { reader, ..self }
    }

    pub fn name(self, player: Player) -> Name {
        match player {
            _ if self.reader == Some(player) => Name::YOU,
            _ if self.reader.is_some() => Name::FRIEND,
            Player::One if self.game.opponent() == Opponent::Human => Name::PLAYER_1,
            _ if self.game.opponent() == Opponent::Human => Name::PLAYER_2,
            _ if self.game.is_computer(player) => Name::COMPUTER,
            _ => Name::YOU,
        }
    }

    /// The name where there is little room: `You`, `Computer`.
    pub fn short_name(self, player: Player) -> String {
        match self.name(player) {
            Name::COMPUTER => "Computer".into(),
            Name::FRIEND => "Friend".into(),
            name => capital(name),
        }
    }

    /// Such as `computer: easy`.
    pub fn sides(self) -> String {
        match self.game.opponent() {
            Opponent::Human => "two players".into(),
            level => format!("computer: {level}"),
        }
    }

    /// Whose turn it is, such as `Your move.`
    pub fn to_move(self) -> String {
        capital(self.name(self.game.to_move()).possessive() + " move.")
    }

    /// Such as `The computer starts.`
    pub fn starter(self) -> String {
        capital(self.name(Player::One).does("start")) + "."
    }

    /// A move, such as `take 2 from row 3`. It says what is left only of a split row.
    pub fn made(self, turn: Turn) -> String {
        let words = move_in_words(
            self.game.start().rule(),
            turn.played(),
            Move::from(turn).start() == Some(0),
        );
        match words.split_once(", leaving") {
            Some((taken, _)) if turn.played().at().is_none() => taken.into(),
            _ => words,
        }
    }

    /// A move where there is little room: `2 from row 3`, `row 1, sticks 3-4`.
    pub fn brief(self, turn: Turn) -> String {
        let Selection { row, left, take } = Selection::made(turn);
        match (take, turn.played().leaves()) {
            _ if !self.game.start().rule().splits() => format!("{take} from row {}", row + 1),
            (0, [left, right]) => format!("split {} into {left} and {right}", left + right),
            (1, _) => format!("row {}, stick {}", row + 1, left + 1),
            _ => format!("row {}, sticks {}-{}", row + 1, left + 1, left + take),
        }
    }

    /// A move in a sentence, such as `The computer takes 2 from row 3.`, and on a second
    /// line that it was a guess, if it was.
    pub fn turn(self, turn: Turn) -> String {
        let said = capital(self.name(turn.player()).does(&self.made(turn))) + ".";
        if turn.is_guess() {
            said + "\nIt is guessing: this game is too large for it to be sure."
        } else {
            said
        }
    }

    /// The last move. At the beginning, who starts.
    pub fn latest(self) -> String {
        match *self.game.turns() {
            [] => self.starter(),
            [first] if self.game.is_computer(first.player()) => {
                self.turn(first).replacen("The computer", "The computer starts, and", 1)
            }
            [.., last] => self.turn(last),
        }
    }

    /// Once the game has ended, why it did, and who won.
    pub fn end(self) -> Option<(String, String)> {
        let (position, mover) = (self.game.position(), self.game.to_move());
        let result = capital(self.name(self.game.winner()?).does("win")) + ".";
        let cause = if position.legal_moves().next().is_some() {
            format!("{} must take the last stick.", self.name(mover))
        } else if position.sticks() > 0 || self.game.turns().is_empty() {
            format!("No move is left. {}", position.describe_ending())
        } else {
            format!("{} took the last stick.", self.name(mover.other()))
        };
        Some((capital(cause), result))
    }

    /// A verdict in a few words.
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Winning => "kept the win",
            Verdict::Mistake => "a mistake",
            Verdict::Lost => "no move would have won",
            _ => "too large to judge",
        }
    }

    /// The verdict on one move of a review, in words.
    pub fn comment(self, review: &Review, index: usize) -> String {
        match (review.moves()[index].verdict(), self.better(review, index)) {
            (Verdict::Winning, _) => "It keeps the win.".into(),
            (Verdict::Lost, _) => "No move would have won.".into(),
            (_, Some(better)) => format!("A mistake: the way to win was to {better}."),
            _ => "The position is too large to judge.".into(),
        }
    }

    /// What decided a game.
    pub fn summary(self, review: &Review) -> String {
        let Some(index) = review.deciding_mistake() else {
            return if review.is_complete() {
                "No one threw a win away."
            } else {
                "No mistake was found, but some moves were too large to judge."
            }
            .into();
        };
        let name = capital(self.name(self.game.turns()[index].player()));
        let better = self.better(review, index).unwrap_or_default();
        let lead = if self.game.position().is_over() { "deciding" } else { "latest" };
        format!("The {lead} mistake was move {}. {name} could have won there: {better}.", index + 1)
    }

    fn better(self, review: &Review, index: usize) -> Option<String> {
        Some(move_in_words(self.game.start().rule(), review.moves()[index].better().next()?, false))
    }
}
