//! Which dialogue best explains some transcripts.

use super::dialogue::{Dialogue, Field, Layout, Order, Parting, Printed, Questions, Token, Typing};
use super::game::{Game, sticks};
use super::referee::{Act, Following, Referee, Ruling, Then, learn};
use super::transcript::Transcript;
use marienbad_core::Move;
use std::collections::BTreeSet;

/// How well a dialogue explains the transcripts.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub followed: u32,
    /// The moves of ours that did not do what they should.
    pub lost: u32,
    pub points: i64,
}

impl Tally {
    /// To leave a board unread must never pay better than to read it and find it wrong.
    pub fn add(&mut self, ruling: &Ruling) {
        let is_lost =
            ruling.is_lost() || (matches!(ruling.act, Act::Blunder(_)) && ruling.wrong().is_some());
        self.followed += u32::from(ruling.is_followed());
        self.lost += u32::from(is_lost);
        self.points += match ruling.following {
            Following::Unseen => 0,
            Following::Implied => 10,
            Following::Drawn => 11,
        };
        self.points += match (&ruling.then, ruling.act) {
            (Then::Wrong(_), _) if ruling.is_followed() => -3,
            (Then::Wrong(_), Act::Open) => -9,
            (Then::Wrong(_), _) => -6,
            (_, Act::Play(_)) if ruling.is_followed() => 4,
            _ => 0,
        };
    }
}

/// Of two that explain as much, the simpler is believed.
const COST_OF_A_LAYOUT: i64 = 2;

pub struct Fit {
    pub dialogue: Dialogue,
    pub tally: Tally,
}

/// The layouts in which this shows a board that a game may begin with.
pub fn openers(game: Game, printed: &Printed) -> Vec<Layout> {
    let mut candidates = BTreeSet::new();
    Layout::candidates(printed, &mut candidates);
    let opens = |layout: &Layout| {
        layout.boards(printed, game.height()).iter().any(|board| {
            board.drawn == board.rows.len()
                && game.as_a_start(&board.rows, Order::Changed).is_some()
                && (!game.hints.is_any_start
                    || stands_out(game, layout, printed, board.line, &board.rows))
        })
    };
    candidates.into_iter().filter(opens).collect()
}

/// With no start to look for, a question such as `Level (1 or 2)?` must not be taken for a board.
fn stands_out(game: Game, layout: &Layout, printed: &Printed, at: usize, rows: &[i64]) -> bool {
    let line = &printed.lines[at];
    let is_the_question = line.is_prose && printed.last_line() == Some(at);
    let is_a_range = |pair: &[Token]| pair[0].number().is_some() && pair[1] == Token::Sign('-');
    let is_a_trifle = || {
        let whole_row = Move::new(0, sticks(rows) as u64);
        game.position(rows).is_none_or(|position| position.check(whole_row).is_ok())
    };
    match layout {
        _ if rows.len() == 1 && is_a_trifle() => false,
        Layout::Labelled(_) | Layout::Bare { .. } => true,
        Layout::Listed { step: 1, .. } if line.tokens.windows(2).any(is_a_range) => false,
        Layout::Listed { step: 1, .. } if rows.len() == 2 && line.is_prose => {
            !is_the_question && line.tokens.contains(&Token::Sign('['))
        }
        Layout::Listed { .. } => rows.len() > 1 && !is_the_question,
        Layout::Counted { .. } | Layout::Stroke { .. } => !is_the_question,
    }
}

pub struct Study<'a> {
    game: Game<'a>,
    transcripts: Vec<&'a Transcript>,
    openers: BTreeSet<Layout>,
    /// All that could be a board anywhere. One of them may be needed beside the opener, as `1 stick
    /// is left` is beside `5 sticks are left`.
    others: BTreeSet<Layout>,
}

impl<'a> Study<'a> {
    pub fn new(game: Game<'a>, transcripts: Vec<&'a Transcript>) -> Self {
        let (mut all_openers, mut others, mut seen) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (index, turn) in transcripts.iter().flat_map(|game| game.turns.iter().enumerate()) {
            for printed in turn.printed().filter(|printed| seen.insert((index == 0, &printed.text)))
            {
                Layout::candidates(printed, &mut others);
                if index == 0 {
                    all_openers.extend(openers(game, printed));
                }
            }
        }
        others.retain(|layout| !matches!(layout, Layout::Bare { .. }));
        Self { game, transcripts, openers: all_openers, others }
    }

    /// The best way to read the boards, if this is how moves are typed. `None` if it cannot be.
    pub fn fit(&self, typing: Typing) -> Option<Fit> {
        let is_relevant =
            |game: &&Transcript| game.typing.is_none_or(|used| used.parting == typing.parting);
        let transcripts = Vec::from_iter(self.transcripts.iter().copied().filter(is_relevant));
        // Until the boards are read, whatever we typed a move at is taken to have asked for one.
        let mut questions = Questions::default();
        let turns = transcripts.iter().flat_map(|game| &game.turns);
        turns.flat_map(|turn| &turn.answered).for_each(|&answered| questions.confirm(answered));
        let mut dialogue = Dialogue { layouts: Vec::new(), order: Order::Kept, typing, questions };

        let mut starts = Vec::new();
        for (cost, order) in (0..).zip([Order::Kept, Order::EmptiesHidden, Order::Changed]) {
            for opener in self.openers.iter().filter(|opener| self.suits(opener, typing, order)) {
                (dialogue.layouts, dialogue.order) = (vec![opener.clone()], order);
                let tally = self.tally(&dialogue, &transcripts);
                starts.push((Tally { points: tally.points - cost, ..tally }, opener, order, cost));
            }
        }
        // Openers that read alike so far are many. Only the best of each kind is built on.
        starts.sort_by_key(|start| std::cmp::Reverse(start.0.points));
        let mut kinds = BTreeSet::new();
        starts.retain(|&(_, opener, order, _)| kinds.insert((opener.kind(), order)));

        let mut best: Option<(Tally, Vec<Layout>, Order)> = None;
        for (mut tally, opener, order, cost) in starts {
            (dialogue.layouts, dialogue.order) = (vec![opener.clone()], order);
            while let Some((better, layout)) = self.best_addition(&mut dialogue, &transcripts)
                && better.points - cost > tally.points
            {
                tally = Tally { points: better.points - cost, ..better };
                dialogue.layouts.push(layout.clone());
            }
            if best.as_ref().is_none_or(|best| tally.points > best.0.points) {
                best = Some((tally, dialogue.layouts.clone(), order));
            }
        }
        let (tally, layouts, order) = best?;
        let mut dialogue = Dialogue { layouts, order, typing, questions: Questions::default() };
        relearn(self.game, &mut dialogue, transcripts.into_iter());
        Some(Fit { dialogue, tally })
    }

    /// Rows are typed as they are labelled.
    fn suits(&self, opener: &Layout, typing: Typing, order: Order) -> bool {
        let is_as_told = |first: u64| typing.first == Field::Number(first as i64);
        let has_one_row = opener.has_one_row() || self.game.height() == Some(1);
        let suits_the_order = match order {
            Order::Kept => true,
            Order::EmptiesHidden => !has_one_row && matches!(opener, Layout::Labelled(_)),
            Order::Changed => !has_one_row,
        };
        suits_the_order
            && match opener {
                _ if typing.parting == Parting::CountAlone => {
                    has_one_row || self.has_one_row(opener)
                }
                _ if !self.game.hints.first_row.is_none_or(is_as_told) => false,
                Layout::Labelled(labelled) => {
                    !typing.is_upwards
                        && labelled.first.is_none_or(|first| typing.first == Field::Number(first))
                }
                _ => !has_one_row,
            }
    }

    fn has_one_row(&self, opener: &Layout) -> bool {
        let openings = self.transcripts.iter().flat_map(|game| game.turns[0].printed());
        let mut boards = openings.flat_map(|printed| opener.boards(printed, self.game.height()));
        boards.all(|board| board.rows.len() == 1)
    }

    fn best_addition(
        &self,
        dialogue: &mut Dialogue,
        transcripts: &[&Transcript],
    ) -> Option<(Tally, &Layout)> {
        let has_one_row = dialogue.typing.parting == Parting::CountAlone;
        let has_moves = transcripts.iter().any(|game| game.turns.len() > 1);
        let mut best: Option<(Tally, &Layout)> = None;
        for layout in
            self.others.iter().filter(|layout| has_moves && (has_one_row || !layout.has_one_row()))
        {
            dialogue.layouts.push(layout.clone());
            let tally = self.tally(dialogue, transcripts);
            dialogue.layouts.pop();
            if best.is_none_or(|best| tally.points > best.0.points) {
                best = Some((tally, layout));
            }
        }
        best
    }

    fn tally(&self, dialogue: &Dialogue, transcripts: &[&Transcript]) -> Tally {
        let points = -COST_OF_A_LAYOUT * dialogue.layouts.len() as i64;
        let (mut tally, referee) =
            (Tally { points, ..Tally::default() }, Referee { game: self.game, dialogue });
        for transcript in transcripts {
            referee.rule(&transcript.turns).iter().for_each(|ruling| tally.add(ruling));
        }
        tally
    }
}

/// Learns the questions anew, from the games that were typed in the dialogue's way.
pub fn relearn<'a>(
    game: Game,
    dialogue: &mut Dialogue,
    transcripts: impl Iterator<Item = &'a Transcript>,
) {
    dialogue.questions = Questions::default();
    let typing = Some(dialogue.typing);
    for Transcript { turns, .. } in transcripts.filter(|transcript| transcript.typing == typing) {
        let mut rulings = Vec::new();
        while let Some(ruling) = turns
            .get(rulings.len())
            .and_then(|turn| Referee { game, dialogue }.next(&rulings, turn))
        {
            rulings.push(ruling);
            learn(&mut dialogue.questions, turns, &rulings);
        }
    }
}
