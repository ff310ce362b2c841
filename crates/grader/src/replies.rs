//! The teacher's answers to the questions that ask for no move.

use std::cmp::Reverse;

/// What a program printed before it waited.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    /// Whether the game has yet to begin. Only then may a menu belong to it.
    pub is_opening: bool,
}

/// A question that has no reply.
#[derive(Clone)]
pub struct Unanswered {
    pub question: Question,
    /// With the board above it, if there is one.
    pub screen: String,
    /// If so it may ask for a move, in a way that was not understood.
    pub is_after_a_board: bool,
}

fn has_a_word(line: &str) -> bool {
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 2)
}

/// `2. Hard`, `b) Hard`, `Type 1 to begin`.
fn is_an_option(line: &str) -> bool {
    let numbers = line.split(|letter: char| !letter.is_ascii_digit());
    let longest_number = numbers.map(str::len).max();
    let is_lettered = line
        .trim_start_matches([' ', '\t', '(', '['])
        .chars()
        .nth(1)
        .is_some_and(|sign| ")].:".contains(sign));
    has_a_word(line) && (longest_number == Some(1) || is_lettered)
}

impl Question {
    /// Its lines, and where among them the menu and the asking begin. The asking is the last line
    /// with a word, and the `> ` or `(y/n)` that may follow it.
    fn parts(&self) -> (Vec<&str>, usize, usize) {
        let lines =
            Vec::from_iter(self.text.lines().map(str::trim).filter(|line| !line.is_empty()));
        let is_in_two =
            matches!(lines[..], [.., before, last] if has_a_word(before) && !has_a_word(last));
        let asking = lines.len().saturating_sub(1 + usize::from(is_in_two));
        let options =
            lines[..asking].iter().rev().take_while(|line| self.is_opening && is_an_option(line));
        let menu = asking - options.count();
        (lines, menu, asking)
    }

    pub(crate) fn last_line(&self) -> &str {
        let (lines, _, asking) = self.parts();
        lines.get(asking).unwrap_or(&"")
    }

    /// The last sentence, with `#` for the numbers that vary in a game.
    pub(crate) fn gist(&self) -> String {
        let sentence = self.last_line().rsplit(". ").find(|sentence| has_a_word(sentence));
        let sentence = sentence.unwrap_or(self.last_line());
        if self.is_opening { sentence.into() } else { without_numbers(sentence) }
    }

    /// What to keep an answer under: no less, or another program's `Choice:` would get it too, and
    /// no more, or the next game's would not.
    pub fn key(&self) -> String {
        let (lines, menu, asking) = self.parts();
        if menu < asking { lines[menu..].join("\n") } else { self.gist() }
    }
}

fn without_numbers(text: &str) -> String {
    let mut letters = Vec::from_iter(
        text.chars().map(|letter| if letter.is_ascii_digit() { '#' } else { letter }),
    );
    letters.dedup_by(|one, other| (*one, *other) == ('#', '#'));
    letters.into_iter().collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// Any question that contains this, in any letter case and spacing. `#` is any number.
    pub question: String,
    pub answer: String,
}

/// Lists of replies. A later one is used only where no earlier one fits.
#[derive(Clone, Default)]
pub struct Replies(pub Vec<Vec<Reply>>);

fn folded(text: &str, has_any_numbers: bool) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase();
    if has_any_numbers { without_numbers(&text) } else { text }
}

impl Replies {
    /// The longest that fits the last line, or else the one that fits lowest in its menu and the
    /// heading of that. A greeting or the rules, further up, are no part of the question.
    pub fn find(&self, question: &Question) -> Option<&Reply> {
        let (lines, menu, asking) = question.parts();
        let heading = if menu < asking { menu.saturating_sub(1) } else { asking };
        self.0.iter().find_map(|replies| {
            let fits = replies.iter().filter_map(|reply| {
                let folded = |text: &str| folded(text, reply.question.contains('#'));
                let sought = folded(&reply.question);
                let end = folded(&lines.join(" ")).rfind(&sought)? + sought.len();
                let is_past = |line: &usize| end > folded(&lines[..*line].join(" ")).len();
                let line = (heading..=asking).rfind(is_past)?;
                Some((line, sought.len(), reply))
            });
            fits.min_by_key(|fit| Reverse((fit.0, fit.1))).map(|fit| fit.2)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_fits_the_question_and_its_menu_but_not_the_greeting() {
        let reply = |question: &str| Reply { question: question.into(), answer: String::new() };
        let flags = ["name", "pile", "pile 2", "level"].map(reply);
        let replies = Replies(vec![flags.into(), vec![reply("Your level?"), reply("a) Yes\n>")]]);
        for (text, is_opening, found) in [
            ("The name of the game is Nim.\nYour LEVEL? ", true, Some("level")),
            ("The name of the game is Nim.\nWho starts? ", true, None),
            ("Size of  pile 2: ", true, Some("pile 2")),
            ("Your name?\n\n> ", false, Some("name")),
            ("Choose a level.\n1 Novice\n2 Master\nChoice: ", true, Some("level")),
            ("Choose a level.\n1 Novice\n2 Master\nChoice: ", false, None),
            ("Ready?\na) Yes\n> ", true, Some("a) Yes\n>")),
            ("", true, None),
        ] {
            let reply = replies.find(&Question { text: text.into(), is_opening });
            assert_eq!(reply.map(|reply| reply.question.as_str()), found, "{text}");
        }
    }

    #[test]
    fn an_answer_is_kept_with_its_menu_and_without_what_varies() {
        for (text, is_opening, key) in [
            ("Welcome!\nYour name? ", true, "Your name?"),
            ("Welcome!\n 1. Easy\n 2. Hard\n\nChoice: ", true, "1. Easy\n2. Hard\nChoice:"),
            ("There are 57 sticks.\nWho starts? ", true, "Who starts?"),
            ("There are 57 sticks. Who starts? ", true, "Who starts?"),
            (
                "Take 12 from row 3, are you sure (y/n)? ",
                false,
                "Take # from row #, are you sure (y/n)?",
            ),
        ] {
            let question = Question { text: text.into(), is_opening };
            assert_eq!(question.key(), key);
            let reply = Reply { question: key.into(), answer: String::new() };
            assert!(Replies(vec![vec![reply]]).find(&question).is_some(), "{text}");
        }
    }
}
