//! A last move that is not drawn is not judged. But where the last stick loses, that move may be
//! the very one that a program gets wrong, and then it must not pass. Its own words can tell.

use crate::games::game::options;
use crate::games::ruling::Then;
use crate::games::scene::Scene;
use crate::host::Result;
use crate::is_won;
use marienbad_core::Solver;
use std::collections::HashSet;

/// The lines with which it closed the games that one side is known to have won.
#[derive(Default)]
struct Farewells<'a> {
    always: Option<HashSet<&'a str>>,
    ever: HashSet<&'a str>,
}

impl<'a> Farewells<'a> {
    fn add(&mut self, lines: HashSet<&'a str>) {
        self.always.get_or_insert_with(|| lines.clone()).retain(|line| lines.contains(line));
        self.ever.extend(lines);
    }

    fn telling(&self, other: &Self) -> HashSet<&'a str> {
        self.always.iter().flatten().copied().filter(|line| !other.ever.contains(line)).collect()
    }
}

fn farewell<'a>(scene: &Scene<'a>) -> HashSet<&'a str> {
    let lines = scene.last().0.last_printed().lines.iter().filter(|line| line.is_prose);
    lines.map(|line| &line.text[..]).collect()
}

/// The games in which it could have won or lost with one undrawn move, and then said all that it
/// says only on losing, and nothing that it says only on winning.
pub fn admissions<'a>(games: &[Scene<'a>], solver: &mut Solver) -> Result<Vec<Scene<'a>>> {
    let (mut won, mut lost, mut open) = (Farewells::default(), Farewells::default(), Vec::new());
    for scene in games.iter().filter(|scene| matches!(scene.last().1.then, Then::Over)) {
        let (reached, is_its_turn) = (scene.last().1.reached(), scene.last().1.reply.is_none());
        let is_winning = is_won(reached, solver)? == is_its_turn;
        if reached.is_over() {
            if is_winning { &mut won } else { &mut lost }.add(farewell(scene));
        }
        for (_, after) in options(reached).filter(|(_, after)| after.is_over() && is_winning) {
            open.extend(is_won(&after, solver)?.then(|| scene.clone()));
        }
    }
    let (of_winning, of_losing) = (won.telling(&lost), lost.telling(&won));
    let can_tell = !of_winning.is_empty() && !of_losing.is_empty();
    open.retain(|scene| {
        can_tell
            && of_losing.is_subset(&farewell(scene))
            && of_winning.is_disjoint(&farewell(scene))
    });
    Ok(open)
}
