//! Reading a condition, with each mistake shown at its place.

use super::expression::{Expression, Node, Op};
use crate::text::{self, ParseError, Phrase, phrase, quote};
use winnow::Stateful;
use winnow::combinator::{Infix, alt, expression, opt, preceded};
use winnow::error::{ErrMode, ModalResult, ParserError};
use winnow::prelude::*;
use winnow::token::take_while;

const MAX_LENGTH: usize = 1000;
/// Brackets and signs, within each other.
const MAX_DEPTH: usize = 32;

type Input<'a> = Stateful<&'a str, Tree>;
type Parsed<T> = ModalResult<T, Mistake>;

#[derive(Debug, Default)]
struct Tree {
    nodes: Vec<Node>,
    depth: usize,
}

/// A place is the length of the text from there on.
#[derive(Debug)]
struct Mistake {
    place: usize,
    cause: Phrase,
}

#[derive(Clone, Copy)]
struct Term {
    node: usize,
    place: usize,
    sort: Sort,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    /// One that is not in brackets.
    Comparison,
    Condition,
}

impl<'a> ParserError<Input<'a>> for Mistake {
    type Inner = Self;

    fn from_input(input: &Input<'a>) -> Self {
        Self { place: input.len(), cause: phrase!(wants_an_operand) }
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub(super) fn parse(text: &str) -> Result<Expression, ParseError> {
    if text.chars().count() > MAX_LENGTH {
        return text::refuse!(typed_too_long, most = MAX_LENGTH);
    }
    let mut input = Input { input: text, state: Tree::default() };
    let parsed = terms(&mut input).and_then(|whole| match input.trim_start() {
        "" => condition(whole),
        rest if rest.starts_with(')') => refuse(rest.len(), phrase!(never_opened)),
        rest => refuse(rest.len(), phrase!(wants_an_operator)),
    });
    let Mistake { place, cause } = match parsed {
        Ok(_) => return Ok(Expression { nodes: input.state.nodes }),
        Err(ErrMode::Incomplete(_)) => Mistake { place: 0, cause: phrase!(wants_an_operand) },
        Err(ErrMode::Backtrack(mistake) | ErrMode::Cut(mistake)) => mistake,
    };
    let (before, rest) = text.split_at(text.len() - place);
    let (number, text) = ("take:".len() + before.chars().count() + 1, quote(rest));
    match rest {
        "" => text::refuse!(at_its_end, cause),
        _ => text::refuse!(at_character, number, text, cause),
    }
}

fn refuse<T>(place: usize, cause: Phrase) -> Parsed<T> {
    Err(ErrMode::Cut(Mistake { place, cause }))
}

/// What people write who are used to another notation.
fn instead_of_an_operator(rest: &str) -> Option<Phrase> {
    let hints: [(&[&str], Phrase); 10] = [
        (&["=<", "≤", "=>", "≥"], phrase!(write_at_most)),
        (&["="], phrase!(write_equal)),
        (&["≠"], phrase!(write_unequal)),
        (&["&", "and"], phrase!(write_and)),
        (&["|n"], phrase!(write_divides)),
        (&["|", "or"], phrase!(write_or)),
        (&["mod"], phrase!(write_remainder)),
        (&["^", "²"], phrase!(no_powers)),
        (&["n", "k", "(", "gcd", "×"], phrase!(write_times)),
        (&["."], phrase!(write_whole)),
    ];
    let hint = hints.into_iter().find(|hint| hint.0.iter().any(|start| rest.starts_with(start)));
    hint.map(|hint| hint.1)
}

fn spaces(input: &mut Input) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn terms(input: &mut Input) -> Parsed<Term> {
    expression(operand).infix(preceded(spaces, operator)).parse_next(input)
}

fn operator<'a>(input: &mut Input<'a>) -> Parsed<Infix<Input<'a>, Term, ErrMode<Mistake>>> {
    let pairs = alt(("||", "&&", "==", "!=", "<=", ">="));
    let single = take_while(1..=1, ['<', '>', '+', '-', '*', '/', '%']);
    let found = alt((pairs, single)).parse_next(input);
    if let (Err(_), Some(hint)) = (&found, instead_of_an_operator(input)) {
        return refuse(input.len(), hint);
    }
    Ok(match found? {
        "||" => Infix::Left(1, |input, a, b| logic(input, Op::Or, a, b)),
        "&&" => Infix::Left(3, |input, a, b| logic(input, Op::And, a, b)),
        "==" => Infix::Left(5, |input, a, b| compare(input, Op::Equal, a, b)),
        "!=" => Infix::Left(5, |input, a, b| compare(input, Op::Differ, a, b)),
        "<" => Infix::Left(5, |input, a, b| compare(input, Op::Less, a, b)),
        "<=" => Infix::Left(5, |input, a, b| compare(input, Op::AtMost, a, b)),
        ">" => Infix::Left(5, |input, a, b| compare(input, Op::Less, b, a)),
        ">=" => Infix::Left(5, |input, a, b| compare(input, Op::AtMost, b, a)),
        "+" => Infix::Left(7, |input, a, b| Ok(apply(input, Op::Add, a, b))),
        "-" => Infix::Left(7, |input, a, b| Ok(apply(input, Op::Subtract, a, b))),
        "*" => Infix::Left(9, |input, a, b| Ok(apply(input, Op::Multiply, a, b))),
        "/" => Infix::Left(9, |input, a, b| Ok(apply(input, Op::Divide, a, b))),
        _ => Infix::Left(9, |input, a, b| Ok(apply(input, Op::Remainder, a, b))),
    })
}

fn operand(input: &mut Input) -> Parsed<Term> {
    spaces(input)?;
    let place = input.len();
    if input.state.depth > MAX_DEPTH {
        return refuse(place, phrase!(nested_too_deep));
    }
    input.state.depth += 1;
    let word = take_while(1.., char::is_alphabetic);
    let number = take_while(1.., '0'..='9');
    let term = match opt(alt((word, number, "(", "-", "!"))).parse_next(input)?.unwrap_or("") {
        "n" => leaf(input, Node::N),
        "k" => leaf(input, Node::K),
        "-" => {
            let (zero, term) = (leaf(input, Node::Number(0)), operand(input)?);
            apply(input, Op::Subtract, zero, term)
        }
        "!" => {
            let (zero, term) = (leaf(input, Node::Number(0)), operand(input)?);
            if term.sort == Sort::Number {
                return refuse(place, phrase!(not_of_a_number));
            }
            Term { sort: Sort::Condition, ..apply(input, Op::Equal, zero, term) }
        }
        "(" => {
            let term = terms_before(input, ')', phrase!(never_closed))?;
            Term {
                sort: if term.sort == Sort::Number { term.sort } else { Sort::Condition },
                ..term
            }
        }
        "gcd" => {
            let form = || phrase!(gcd_form);
            if opt((spaces, '(')).parse_next(input)?.is_none() {
                return refuse(place, form());
            }
            let (a, b) = (terms_before(input, ',', form())?, terms_before(input, ')', form())?);
            apply(input, Op::Gcd, a, b)
        }
        "sqrt" => return refuse(place, phrase!(no_roots)),
        "not" => return refuse(place, phrase!(write_not)),
        "" if input.starts_with('*') => return refuse(place, phrase!(no_powers)),
        "" => return refuse(place, phrase!(wants_an_operand)),
        word if word.starts_with(char::is_alphabetic) => {
            return refuse(place, phrase!(unknown_name));
        }
        digits => match digits.parse() {
            Ok(number) => leaf(input, Node::Number(number)),
            Err(_) => return refuse(place, phrase!(constant_too_large)),
        },
    };
    input.state.depth -= 1;
    Ok(Term { place, ..term })
}

fn terms_before(input: &mut Input, end: char, cause: Phrase) -> Parsed<Term> {
    let term = terms(input)?;
    match opt((spaces, end)).parse_next(input)? {
        Some(_) => Ok(term),
        None => refuse(input.trim_start().len(), cause),
    }
}

fn leaf(input: &mut Input, node: Node) -> Term {
    input.state.nodes.push(node);
    Term { node: input.state.nodes.len() - 1, place: input.len(), sort: Sort::Number }
}

fn apply(input: &mut Input, op: Op, a: Term, b: Term) -> Term {
    Term { place: a.place.max(b.place), ..leaf(input, Node::Apply(op, a.node, b.node)) }
}

/// `1<=k<=3` means one thing in C and another in Python.
fn compare(input: &mut Input, op: Op, a: Term, b: Term) -> Parsed<Term> {
    let term = Term { sort: Sort::Comparison, ..apply(input, op, a, b) };
    if a.sort == Sort::Comparison || b.sort == Sort::Comparison {
        return refuse(term.place, phrase!(chained));
    }
    Ok(term)
}

fn logic(input: &mut Input, op: Op, a: Term, b: Term) -> Parsed<Term> {
    Ok(Term { sort: Sort::Condition, ..apply(input, op, condition(a)?, condition(b)?) })
}

/// Whoever writes `take:n/2` or `k==1 || 2` does not mean that any number but 0 is true.
fn condition(term: Term) -> Parsed<Term> {
    match term.sort {
        Sort::Number => refuse(term.place, phrase!(wants_a_condition)),
        _ => Ok(term),
    }
}
