//! A stretch of values, as an answer.

use super::Sequence;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use std::ops::RangeInclusive;

/// The values of some consecutive rows, all known. It serializes as `values --format json`
/// prints it.
#[derive(Clone, Debug)]
pub struct Stretch<'a> {
    pub(super) sequence: &'a Sequence,
    pub(super) rows: RangeInclusive<u64>,
}

impl Stretch<'_> {
    /// Each row with its value.
    pub fn iter(&self) -> impl Iterator<Item = (u64, u128)> + Clone + '_ {
        self.rows.clone().map(|row| (row, self.sequence.values.of(row)))
    }
}

impl Serialize for Stretch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct List<'a>(&'a Stretch<'a>);
        impl Serialize for List<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().map(|(_, value)| value))
            }
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rule", &self.sequence.rule)?;
        map.serialize_entry("last_stick", "wins")?;
        map.serialize_entry("from", self.rows.start())?;
        map.serialize_entry("values", &List(self))?;
        map.end()
    }
}

impl Sequence {
    /// The values of these rows, if they are all known.
    pub fn stretch(&self, rows: RangeInclusive<u64>) -> Option<Stretch<'_>> {
        self.covers(*rows.end()).then_some(Stretch { sequence: self, rows })
    }
}
