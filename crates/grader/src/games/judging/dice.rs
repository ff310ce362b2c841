//! Whether a program's play depends on the clock.

use crate::games::ruling::{Act, Ruling};
use crate::host::SECONDS_TRIED;
use marienbad_core::Position;
use std::collections::HashMap;

#[derive(Default)]
pub struct Dice {
    /// For the positions of a game so far: its last reply, and the second if the game lay within one.
    replies: HashMap<Vec<Position>, (Option<Position>, Option<u64>)>,
    varies: bool,
    varies_within_a_second: bool,
}

impl Dice {
    pub fn note(&mut self, second: Option<u64>, rulings: &[Ruling]) {
        let mut so_far = Vec::new();
        for ruling in rulings.iter().filter(|ruling| ruling.blunder().is_none()) {
            so_far.extend(ruling.faced.iter().filter(|_| ruling.act != Act::Open).cloned());
            let reply = &ruling.reply;
            if let Some((earlier, then)) =
                self.replies.insert(so_far.clone(), (reply.clone(), second))
                && earlier != *reply
            {
                self.varies = true;
                self.varies_within_a_second |= second.is_some() && then == second;
            }
            so_far.extend(reply.clone());
        }
    }

    /// The games must span more seconds than this.
    pub const fn seconds_wanted(&self) -> u64 {
        match (self.varies, self.varies_within_a_second) {
            (_, true) => 0,
            (true, false) => SECONDS_TRIED,
            (false, false) => 2,
        }
    }
}
