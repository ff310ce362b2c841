//! What games teach of a program's questions.

use super::dialogue::{Answered, Dialogue, Questions};
use super::game::Game;
use super::referee::Referee;
use super::ruling::{Ruling, Then};
use super::transcript::{Transcript, Turn};

/// Notes what a game has shown of the questions. A move that is followed confirms all that was
/// typed since the last one. One that is lost refutes our last guess at what a refusal asked for,
/// unless its board changed just when it should.
pub fn learn(questions: &mut Questions, turns: &[Turn], rulings: &[Ruling]) {
    let (mut pending, mut has_begun) = (Vec::<Answered>::new(), false);
    for (index, (turn, ruling)) in turns.iter().zip(rulings).enumerate() {
        pending.extend(&turn.answered);
        let is_a_guess = |&&(cue, line): &&Answered| {
            cue.after.is_some() && questions.known_line(cue, &[0, 1]) != Some(line)
        };
        if ruling.is_followed() {
            // The half that we meant as the first may have been taken for the second.
            if !turn.is_typed_out() {
                pending.truncate(pending.len() - turn.answered.len());
                let guess = turn.answered.iter().find(is_a_guess).copied();
                questions.refuted.extend(guess);
            }
            if has_begun {
                questions.routine.extend(pending.iter().map(|(cue, _)| cue.shape));
                questions.harmless.extend(&rulings[index - 1].tail);
            }
            pending.drain(..).for_each(|answered| questions.confirm(answered));
            has_begun = true;
        } else if ruling
            .wrong()
            .is_some_and(|wrong| wrong.board().is_none() || !turn.is_typed_out())
        {
            let guess = pending.iter().rfind(is_a_guess).copied();
            questions.refuted.extend(guess);
        }
        if matches!(ruling.then, Then::Over) {
            questions.closing.extend(ruling.last_words());
        }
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
