//! What a program printed, cut into lines and words once.

use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Token {
    Number(i64),
    Word(String),
    Sign(char),
}

impl Token {
    /// The character that it consists of, and how often: `|`, or the `O` of `OOO`.
    pub fn repeated(&self) -> Option<(char, usize)> {
        match self {
            Self::Sign(sign) => Some((*sign, 1)),
            Self::Number(1) => Some(('1', 1)),
            Self::Number(_) => None,
            Self::Word(word) => {
                let first = word.chars().next().filter(char::is_ascii)?;
                word.chars().all(|letter| letter == first).then_some((first, word.len()))
            }
        }
    }

    pub fn marks(&self, mark: char) -> i64 {
        self.repeated().filter(|found| found.0 == mark).map_or(0, |found| found.1 as i64)
    }

    pub const fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A lone letter may name a row, and a run of one letter may draw it. Neither is prose.
    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Word(_)) && self.repeated().is_none()
    }
}

/// What lines have in common that one `print` wrote: their words and signs, whatever the numbers,
/// the rows' letters and the count of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape(u64);

impl Shape {
    pub fn of<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Self {
        let mut kept = Vec::new();
        for token in tokens {
            let token = match token {
                Token::Number(_) => &Token::Number(0),
                Token::Word(_) if !token.is_prose() => &Token::Sign('a'),
                token => token,
            };
            if !kept.contains(&token) {
                kept.push(token);
            }
        }
        let mut hasher = DefaultHasher::new();
        kept.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A line, or one sentence of a line that has several.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub tokens: Vec<Token>,
    pub shape: Shape,
    /// The same, but for the signs after its first number, which vary with the length of a list.
    pub list_shape: Shape,
    pub is_prose: bool,
}

impl Line {
    fn new(text: &str) -> Self {
        let tokens = tokens(text);
        let is_prose = tokens.iter().any(Token::is_prose);
        let (lead, rest) =
            tokens.split_at(tokens.iter().take_while(|token| token.number().is_none()).count());
        let list_shape = Shape::of(lead.iter().chain(rest.iter().filter(|token| token.is_prose())));
        Self {
            text: text.trim_end().into(),
            shape: Shape::of(&tokens),
            list_shape,
            is_prose,
            tokens,
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(Token::number)
    }

    pub fn marks(&self, mark: char) -> i64 {
        self.tokens.iter().map(|token| token.marks(mark)).sum()
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let before = text[..text.len() - rest.len()].chars().next_back();
        // The dash of `1-3` or `--5` is no minus.
        let is_minus = first == '-'
            && rest[1..].starts_with(|next: char| next.is_ascii_digit())
            && before.is_none_or(|before| !before.is_alphanumeric() && before != '-');
        let run = |from: usize, goes_on: fn(char) -> bool| {
            rest[from..].find(|next| !goes_on(next)).map_or(rest.len(), |length| from + length)
        };
        let (token, length) = if is_minus || first.is_ascii_digit() {
            let length = run(1, |next| next.is_ascii_digit());
            (Some(Token::Number(rest[..length].parse().unwrap_or(i64::MAX))), length)
        } else if first.is_alphabetic() {
            let length = run(0, char::is_alphabetic);
            (Some(Token::Word(rest[..length].into())), length)
        } else {
            ((!first.is_whitespace()).then_some(Token::Sign(first)), first.len_utf8())
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    tokens
}

/// A sentence ends in a word, a stop and a space. So the board and the question of `There are 5
/// left. How many? ` are two lines.
fn sentences(line: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices(['.', '!']) {
        let mut before = line[..at].chars().rev();
        let after = &line[at + 1..];
        if (0..2).all(|_| before.next().is_some_and(char::is_alphabetic))
            && after.starts_with(' ')
            && !after.trim().is_empty()
        {
            sentences.push(&line[start..=at]);
            start = at + 1;
        }
    }
    sentences.push(&line[start..]);
    sentences
}

/// All that it printed between two lines of ours.
#[derive(Debug)]
pub struct Printed {
    pub text: String,
    pub lines: Vec<Line>,
}

impl Printed {
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), lines: text.lines().flat_map(sentences).map(Line::new).collect() }
    }

    pub fn is_blank(&self) -> bool {
        self.last_line().is_none()
    }

    /// The index of the last line that is not blank.
    pub fn last_line(&self) -> Option<usize> {
        self.lines.iter().rposition(|line| !line.tokens.is_empty())
    }

    /// How it ends: the last line, and the one before if that is only a prompt such as `> `.
    pub fn question(&self) -> Shape {
        let mut lines = self.lines.iter().rev().filter(|line| !line.tokens.is_empty());
        let last = lines.next();
        let before = lines.next().filter(|_| last.is_some_and(|last| !last.is_prose));
        let before = before.filter(|line| line.is_prose);
        Shape::of(before.into_iter().chain(last).flat_map(|line| &line.tokens))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_is_a_minus_only_before_a_number_that_stands_alone() {
        let numbers = |text| Vec::from_iter(Line::new(text).numbers());
        assert_eq!(numbers("Pile 1: -2 (1-3) --5 h2=4 57left"), [1, -2, 1, 3, 5, 2, 4, 57]);
    }

    #[test]
    fn a_question_is_the_same_whatever_its_numbers_and_letters() {
        let question = |text| Printed::new(text).question();
        assert_eq!(question("From pile A (1-3)? "), question("9 left. From pile C (1-12)?\n"));
        assert_ne!(question("Your move\n> "), question("Play again\n> "));
        assert_ne!(question("Pile (1-3): "), question("Pile 1: 3"));
    }
}
