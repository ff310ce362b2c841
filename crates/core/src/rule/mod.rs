//! What a move may do to one row.

mod cuts;
mod names;

pub(crate) use cuts::{Cut, Cuts, Take};

/// What a move may do to one row. It parses from, and displays as, the text of `--rule`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule(pub(crate) Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Nim,
}

impl Rule {
    /// Take any number of sticks from one row.
    pub const NIM: Self = Self(Kind::Nim);

    /// The definition of every rule: its ways to take sticks, by rising count.
    pub(crate) fn nth_take(&self, index: u64) -> Option<Take> {
        match &self.0 {
            Kind::Nim => Some(Take::from_end(index.checked_add(1)?)),
        }
    }

    /// The rule as one sentence for a player.
    pub fn describe(&self) -> String {
        match &self.0 {
            Kind::Nim => "Take one or more sticks from one row.".into(),
        }
    }
}
