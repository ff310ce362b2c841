//! A quotient in the literature's notation: generators a, b, c, … and relations between them.

use super::Quotient;
use super::element::Element;
use super::monoid::Monoid;
use crate::effort::Stopped;
use crate::rule::Rule;
use rustc_hash::FxHashSet;
use serde::{Serialize, Serializer};
use std::fmt;

/// Names each element by its least position, with a letter for each row that brings new ones.
pub(crate) struct Names<'a> {
    monoid: &'a Monoid,
    generators: Vec<usize>,
}

impl<'a> Names<'a> {
    pub fn new(quotient: &'a Quotient) -> Self {
        let monoid = &*quotient.monoid;
        let mut generators = Vec::from_iter(
            monoid.elements().skip(1).map(|element| monoid.least_position(element)[0]),
        );
        generators.dedup();
        Self { monoid, generators }
    }

    /// Such as `ab^2`.
    pub fn of(&self, element: Element) -> String {
        self.word(&self.monoid.least_position(element))
    }

    fn word(&self, rows: &[usize]) -> String {
        let power = |run: &[usize]| {
            let index = self.generators.partition_point(|&row| row < run[0]);
            // After z come a', b' and so on.
            let letter =
                format!("{}{}", char::from(b'a' + (index % 26) as u8), "'".repeat(index / 26));
            if run.len() == 1 { letter } else { format!("{letter}^{}", run.len()) }
        };
        if rows.is_empty() {
            "1".into()
        } else {
            rows.chunk_by(|a, b| a == b).rev().map(power).collect()
        }
    }

    /// Every word that is not an element's name, though all its divisors are, with that name.
    /// Rewriting by these brings any word to its name, so they are all the relations.
    fn relations(&self, quotient: &Quotient) -> Vec<String> {
        let names: FxHashSet<Vec<usize>> =
            self.monoid.elements().map(|element| self.monoid.least_position(element)).collect();
        let longer = names.iter().flat_map(|name| {
            let later = self
                .generators
                .iter()
                .filter(|&&row| name.first().is_none_or(|&longest| row >= longest));
            later.map(move |&row| [&[row], &name[..]].concat())
        });
        let is_least = |word: &Vec<usize>| {
            (0..word.len()).all(|gap| names.contains(&[&word[..gap], &word[gap + 1..]].concat()))
        };
        let mut words =
            Vec::from_iter(longer.filter(|word| !names.contains(word) && is_least(word)));
        words.sort();
        let element =
            |word: &[usize]| quotient.product(&Vec::from_iter(word.iter().map(|&row| row as u64)));
        words
            .iter()
            .map(|word| format!("{} = {}", self.word(word), self.of(element(word))))
            .collect()
    }
}

#[derive(Serialize)]
struct Report<'a> {
    rule: &'a Rule,
    last_stick: &'static str,
    to: u64,
    order: usize,
    losing: usize,
    complete: bool,
    generators: Vec<String>,
    relations: Vec<String>,
    losing_elements: Vec<String>,
    map: Vec<String>,
    period: Option<u128>,
    preperiod: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Quotient {
    fn report(&self) -> Report<'_> {
        let names = Names::new(self);
        let reason = |stopped: Stopped| {
            let cause = if stopped == Stopped::Memory {
                "the candidates do not fit in memory".into()
            } else {
                stopped.to_string()
            };
            format!("With rows of {}, no quotient was found: {cause}.", self.to + 1)
        };
        Report {
            rule: &self.rule,
            last_stick: "loses",
            to: self.to,
            order: self.order(),
            losing: self.losing(),
            complete: self.is_complete(),
            generators: names.generators.iter().map(|&row| names.word(&[row])).collect(),
            relations: names.relations(self),
            losing_elements: self.losing_elements().map(|element| names.of(element)).collect(),
            map: (0..=self.to).map(|row| names.of(self.element(row))).collect(),
            period: self.map.period.map(|period| period.length()),
            preperiod: self.map.period.map(|period| period.preperiod()),
            reason: self.stopped.map(reason),
        }
    }
}

impl Serialize for Quotient {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.report().serialize(serializer)
    }
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report {
            rule,
            to,
            order,
            losing,
            generators,
            relations,
            losing_elements,
            map,
            period,
            preperiod,
            reason,
            ..
        } = self.report();
        let elements = if losing == 1 { "element" } else { "elements" };
        write!(
            f,
            "The misère quotient of {rule} has order {order}, with {losing} losing {elements}. "
        )?;
        writeln!(f, "The last {} loses.", rule.decider())?;
        match period.zip(preperiod) {
            Some((period, from)) => writeln!(
                f,
                "It is proved for all rows: from row {from} on, the map repeats every {period}."
            ),
            None => writeln!(
                f,
                "It holds for rows up to {to}, and is not proved for longer ones. {}",
                reason.unwrap_or_default()
            ),
        }?;
        writeln!(
            f,
            "\nQ = < {} | {} >\n\nP = {{ {} }}\n",
            generators.join(", "),
            relations.join(", ").replace(" = ", "="),
            losing_elements.join(", ")
        )?;
        let width = map.iter().map(String::len).max().unwrap_or(1).max(2);
        let (label, across) = (to.to_string().len().max(3), if width <= 6 { 10 } else { 5 });
        let mut line = |label: String, cells: &[String]| {
            let cells: String = cells.iter().map(|cell| format!(" {cell:width$}")).collect();
            writeln!(f, "  {label} |{}", cells.trim_end())
        };
        line(
            format!("{:>label$}", "row"),
            &Vec::from_iter((0..across).map(|step| format!("+{step}"))),
        )?;
        map.chunks(across)
            .enumerate()
            .try_for_each(|(index, cells)| line(format!("{:>label$}", index * across), cells))
    }
}
