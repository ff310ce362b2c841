//! Arguments that several commands share.

use super::slips;
use crate::io::exit::{Failure, Result};
use crate::io::words::{Message, Unsaid, said, say, words};
use marienbad_coach::{Rows, Start};
use marienbad_core::text::brief;
use marienbad_core::{Ending, ParseError, Position, Preset, Rule};

pub const MORE_BUDGET: &str = "--budget N multiplies the work.";
pub const ONLY_NORMAL_PLAY: &str = "Periods and a census describe the game in which the last stick wins. For the other ending, use values --misere, genus or solve --misere.";

/// A position, from the command line or a preset.
#[derive(Debug, Default, clap::Args)]
pub struct StartArgs {
    /// The sticks in each row, as 1 3 5 7 or 10^12,5, or in a game the word random. The last stick
    /// wins, unless you say otherwise
    #[arg(allow_negative_numbers = true)]
    rows: Vec<String>,
    /// marienbad (1 3 5 7, the last stick loses), classroom (1 3 5, the last stick wins), pearls
    /// (3 4 5, the last stick loses), 21 (one row of 21, take 1 to 3, the last stick loses) or
    /// marbles (one row of 100, take up to half, whoever cannot move loses)
    #[arg(long, conflicts_with = "rows")]
    preset: Option<Preset>,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub last_take: LastTake,
}

#[derive(Debug, Default, clap::Args)]
pub struct LastTake {
    /// What the last move took, for a position in mid-game under fibonacci-nim, or a take: rule
    /// with last in it
    #[arg(long, value_name = "N")]
    last_take: Option<u64>,
}

impl LastTake {
    pub fn given(&self) -> u64 {
        self.last_take.unwrap_or(0)
    }

    /// Whoever gives one to a rule that ignores it has another game in mind.
    pub fn under(&self, rule: &Rule) -> Result<u64> {
        if self.given() > 0 && !rule.recalls_the_last_take() {
            let rule = brief(&rule.to_string());
            return Err(Failure::bad_input(words!(last_take_is_ignored, rule)));
        }
        Ok(self.given())
    }
}

/// The rule and the ending.
#[derive(Debug, Default, clap::Args)]
pub struct Rules {
    /// What a move may do: a name that `marienbad rules` lists, or your own, such as 'take:k*k<=n'.
    /// Give it once, or once for each row [default: nim]
    #[arg(long, value_parser = rule)]
    rule: Vec<Rule>,
    /// Whether the last stick wins or loses. Where a rule leaves sticks that no one may take, wins
    /// means that whoever cannot move loses
    #[arg(long, value_name = "wins|loses")]
    last_stick: Option<Ending>,
    /// Short for --last-stick loses
    #[arg(long, conflicts_with = "last_stick")]
    misere: bool,
}

impl Rules {
    pub fn rule(&self) -> Result<Rule> {
        Ok(self.stated_rule()?.unwrap_or_default())
    }

    pub fn stated_rule(&self) -> Result<Option<Rule>> {
        Ok((!self.rule.is_empty()).then(|| Rule::for_each_row(self.rule.clone())).transpose()?)
    }

    pub fn are_stated(&self) -> bool {
        !self.rule.is_empty() || self.ending().is_some()
    }

    /// The ending, if one was asked for.
    pub fn ending(&self) -> Option<Ending> {
        self.last_stick.or(self.misere.then_some(Ending::LastStickLoses))
    }
}

impl StartArgs {
    /// The start of a game, in a command that has `--opponent`.
    pub fn start(&self) -> Result<Start> {
        self.read(|word| slips::as_an_opponent(word).or_else(|| slips::as_a_start(word)))
    }

    /// `as_an_option` tells what may be meant by a word among the rows.
    fn read(&self, as_an_option: fn(&str) -> Option<String>) -> Result<Start> {
        let given = (!self.rows.is_empty()).then(|| self.rows.join(" ").parse()).transpose();
        let given = given.map_err(|cause: ParseError| {
            let stray = self.rows.iter().find(|word| word.parse::<Rows>().is_err());
            match stray.and_then(|word| as_an_option(word)) {
                Some(meant) => {
                    Failure::bad_input(said(&Message::of(cause).then(say!(did_you_mean, meant))))
                }
                None => cause.into(),
            }
        })?;
        let (rows, rule) = (given.or(self.preset.map(Rows::Preset)), self.rules.stated_rule()?);
        let last_take = self.last_take.under(&rule.clone().unwrap_or_default())?;
        Ok(Start { rows, rule, ending: self.rules.ending(), last_take, ..Start::default() })
    }

    pub fn position(&self) -> Result<Position> {
        Ok(self.read(slips::as_a_start)?.position()?)
    }

    /// `unstated` stands in where neither rows nor a preset were given.
    pub fn position_or(&self, unstated: Position) -> Result<Position> {
        let Start { rows: None, rule, ending, .. } = self.read(slips::as_a_start)? else {
            return self.position();
        };
        let rule = rule.unwrap_or_else(|| unstated.rule().clone());
        let ending = ending.unwrap_or(unstated.ending());
        Ok(Position::new(unstated.into_rows(), rule, ending))
    }

    /// Whether the ending was given, or follows from what was.
    pub fn tells_the_ending(&self) -> bool {
        !self.rows.is_empty() || self.preset.is_some() || self.rules.ending().is_some()
    }

    /// The arguments that stand where rows do.
    pub fn operands(&self) -> &[String] {
        &self.rows
    }
}

/// The options for the ending, in a command that is only about the last stick winning.
#[derive(Debug, clap::Args)]
pub struct NormalPlay {
    #[arg(long, hide = true)]
    last_stick: Option<Ending>,
    #[arg(long, hide = true)]
    misere: bool,
}

impl NormalPlay {
    pub fn check(&self) -> Result<()> {
        if self.misere || self.last_stick == Some(Ending::LastStickLoses) {
            return Err(Failure::bad_input(ONLY_NORMAL_PLAY));
        }
        Ok(())
    }
}

/// The options for the ending, in a command that is only about the last stick losing.
#[derive(Debug, clap::Args)]
pub struct MiserePlay {
    #[arg(long, hide = true)]
    last_stick: Option<Ending>,
    #[arg(long, hide = true)]
    misere: bool,
}

impl MiserePlay {
    /// `subject` is what the command gives, such as `A genus`.
    pub fn check(&self, subject: &str) -> Result<()> {
        if self.last_stick == Some(Ending::LastStickWins) {
            return Err(Failure::bad_input(format!(
                "{subject} describes the game in which the last stick loses. For the other ending, use values."
            )));
        }
        Ok(())
    }
}

/// The seed that was asked for, or a random one that is short enough to type.
pub fn seed(asked: Option<u64>) -> u64 {
    asked.unwrap_or_else(|| fastrand::u64(..1_000_000_000))
}

/// Reads `--rule` where its rows must have values.
pub fn rule_with_values(text: &str) -> std::result::Result<Rule, Unsaid> {
    let rule = rule(text)?;
    rule.check_values().map(|()| rule).map_err(|cause| Unsaid(Message::of(cause)))
}

/// Reads `--rule`.
pub fn rule(text: &str) -> std::result::Result<Rule, Unsaid> {
    text.parse::<Rule>().map_err(|cause| Unsaid(Message::of(cause).then(say!(rules_lists_them))))
}
