//! Practice in the console.

use super::{Dialogue, Prompt, Said, draw, move_form};
use crate::exit::Result;
use crate::output::prose;
use marienbad_core::Solver;
use marienbad_core::ui::{Practice, Question};
use std::io::{self, Write};

const COMMANDS: &str = "  none    say that no move wins";

pub fn practice(mut practice: Practice) -> Result<()> {
    let (out, prompt, solver) = (&mut io::stdout(), &mut Prompt::new(), &mut Solver::new());
    let mut question = practice.question(solver)?;
    let (rule, form) = (question.position.rule().describe(), move_form(&question.position));
    prose(out, format!("{rule} Find a move that wins. {form}, or none if no move wins, or help."))?;
    let mut title = String::new();
    loop {
        if question.title != title {
            title.clone_from(&question.title);
            prose(out, format!("\n{title}\n{}", question.lesson.unwrap_or_default()))?;
        }
        writeln!(out, "\n{}", question.position.describe_ending())?;
        let dialogue = Dialogue { prompt, solver, commands: COMMANDS, hints_given: 0 };
        if !ask(dialogue, &mut practice, &question)? {
            return Ok(writeln!(out, "{}.", practice.score())?);
        }
        question = practice.question(solver)?;
    }
}

/// Asks until there is an answer to judge. Returns whether the learner is still there.
fn ask(mut dialogue: Dialogue, practice: &mut Practice, question: &Question) -> io::Result<bool> {
    let out = &mut io::stdout();
    loop {
        draw(out, question.position.rows())?;
        let answer = match dialogue.ask(&question.position)? {
            Said::Quit => return Ok(false),
            Said::Unreadable(cause) => Err(cause.into()),
            Said::Text(text)
                if ["none", "no", "n", "there is none"].contains(&text.trim_end_matches('.')) =>
            {
                Ok(None)
            }
            Said::Text(text) => text.parse().map(Some).map_err(|cause| format!("{cause}")),
        };
        let judge = |answer| {
            practice
                .answer(question, answer, dialogue.solver)
                .map_err(|illegal| illegal.to_string())
        };
        match answer.and_then(judge) {
            Err(refusal) => writeln!(out, "{refusal}")?,
            Ok(feedback) => {
                prose(out, feedback.text)?;
                if !feedback.right {
                    let working = dialogue.solver.solve(&question.position).explain().with_groups();
                    prose(out, format_args!("\n{working}"))?;
                }
                return Ok(true);
            }
        }
    }
}
