//! Who is connected. A browser is known by its secret.

use constant_time_eq::constant_time_eq;
use std::collections::HashMap;

/// Each seat may be open in so many tabs, however many watch.
const MOST_TABS: usize = 8;

pub fn is_same_secret(ours: &str, theirs: &str) -> bool {
    constant_time_eq(ours.as_bytes(), theirs.as_bytes())
}

/// How many windows each secret has open.
#[derive(Clone, Debug, Default)]
pub struct Attendance(HashMap<String, usize>);

impl Attendance {
    pub fn arrive(&mut self, secret: &str) {
        *self.0.entry(secret.into()).or_default() += 1;
    }

    pub fn leave(&mut self, secret: &str) {
        if let Some(windows @ 2..) = self.0.remove(secret) {
            self.0.insert(secret.into(), windows - 1);
        }
    }

    /// Whether a secret may open one more. Past `most` windows in all, only one with a seat may.
    pub fn admits(&self, secret: &str, is_seated: bool, most: usize) -> bool {
        let tabs = self.0.get(secret).copied().unwrap_or(0);
        tabs < MOST_TABS && (is_seated || self.windows() < most)
    }

    pub fn windows(&self) -> usize {
        self.0.values().sum()
    }

    pub fn has(&self, secret: &str) -> bool {
        self.0.contains_key(secret)
    }
}

impl<'a> FromIterator<&'a str> for Attendance {
    fn from_iter<Secrets: IntoIterator<Item = &'a str>>(secrets: Secrets) -> Self {
        let mut attendance = Self::default();
        secrets.into_iter().for_each(|secret| attendance.arrive(secret));
        attendance
    }
}
