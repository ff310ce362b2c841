//! What every front end says about a game.

use super::{Game, Player, Turn};
use crate::text::list;
use crate::{Opponent, Outcome};

impl Game {
    /// `You`, `The computer`, `Player 1` or `Player 2`.
    pub fn name(&self, player: Player) -> &'static str {
        match player {
            Player::One if self.opponent == Opponent::Human => "Player 1",
            Player::Two if self.opponent == Opponent::Human => "Player 2",
            _ if self.is_computer(player) => "The computer",
            _ => "You",
        }
    }

    /// The name with its verb: `You take`, `The computer takes`.
    fn does(&self, player: Player, verb: &str) -> String {
        let name = self.name(player);
        format!("{name} {verb}{}", if name == "You" { "" } else { "s" })
    }

    /// A move in a sentence, such as `The computer takes 2 from row 3.`, and on a second
    /// line that it was a guess, if it was.
    pub fn describe_turn(&self, turn: Turn) -> String {
        let Turn { player, played, guess } = turn;
        let (row, parts) = (played.row() + 1, list(played.leaves(), "and"));
        let said = match (played.take(), played.at()) {
            (0, _) => format!("{} row {row} into {parts}.", self.does(player, "split")),
            (take, None) => format!("{} {take} from row {row}.", self.does(player, "take")),
            (take, Some(_)) => {
                format!("{} {take} from row {row}, leaving {parts}.", self.does(player, "take"))
            }
        };
        if guess {
            said + "\nIt is guessing: this game is too large for it to be sure."
        } else {
            said
        }
    }

    /// Once the game has ended, why it did and, on the last line, who won.
    pub fn describe_end(&self) -> Option<String> {
        let result = self.does(self.winner()?, "win");
        let cause = if self.position.has_move() {
            format!("{} must take the last stick.", self.name(self.to_move()))
        } else if self.position.sticks() > 0 || self.cursor == 0 {
            format!("No move is left. {}", self.position.describe_ending())
        } else {
            format!("{} took the last stick.", self.name(self.to_move().other()))
        };
        Some(format!("{cause}\n{result}."))
    }

    /// What to tell a person who has lost to the computer from a start that could not be won.
    pub fn describe_hopeless_start(&mut self) -> Option<&'static str> {
        let lost_as_first = self.winner() == Some(Player::Two) && self.is_computer(Player::Two);
        (lost_as_first
            && self.cursor > 0
            && self.solver.solve(&self.start).outcome() == Outcome::Loss)
            .then_some("From this start, whoever moves first loses to best play.")
    }
}
