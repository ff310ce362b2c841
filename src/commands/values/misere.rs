//! `values --misere`.

use super::{Args, Format, list, summary};
use crate::commands::args::MORE_BUDGET;
use crate::io::exit::{Failure, Result, Status};
use crate::io::long_run::Finished;
use crate::io::output::{json_line, stdout, warn};
use crate::io::picture;
use crate::io::watch::Watch;
use marienbad_core::text::brief;
use marienbad_core::{MisereValues, Rule, Stopped};
use serde::{Serialize, Serializer};
use std::io::Write;

#[derive(Serialize)]
struct Report<'a, R: list::Rows> {
    rule: &'a Rule,
    last_stick: &'static str,
    from: u64,
    #[serde(serialize_with = "list_values", bound = "")]
    values: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
}

fn list_values<S: Serializer>(
    rows: &impl list::Rows,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(rows.clone().map(|(_, value)| value))
}

pub fn run(args: &Args) -> Result {
    let (found, status) = compute(args)?;
    let (from, to, reason) = (args.from, found.last_row(), found.reason());
    let (rows, reason) = (found.iter(from..=to), reason.as_deref());
    let json = Report { rule: &args.rule, last_stick: "loses", from, values: rows.clone(), reason };
    let mut out = stdout();
    if from > to {
        if args.format == Some(Format::Json) && !args.summary {
            json_line(&mut out, &json)?;
        }
    } else if args.summary {
        summary::write(&mut out, args, to, rows, found.summary(from..=to), reason)?;
    } else if args.lists() {
        list::write(&mut out, args, to, rows, &json, None)?;
    }
    out.flush()?;
    if let Some(path) = args.plot.as_ref().filter(|_| from <= to) {
        let plot = found.plot(from..=to);
        let plot =
            plot.ok_or_else(|| Failure::failed("There is not enough memory for the plot."))?;
        picture::write(path, args.force, || plot)?;
    }
    let Some(reason) = reason else { return Ok(status) };
    warn(reason);
    if found.stopped() == Some(Stopped::Budget) {
        warn(MORE_BUDGET);
    }
    Ok(status.max(Status::Unknown))
}

fn compute(args: &Args) -> Result<(MisereValues, Status)> {
    let Args { rule, to, .. } = args;
    let (budget, watch) =
        (args.budget.unwrap_or_else(|| MisereValues::usual_budget(rule, *to)), Watch::new()?);
    let refusal = || {
        Failure::bad_input(format!(
            "A checkpoint holds values for when the last stick wins, and the misère values of {} are not known to follow from those. Leave out --checkpoint.",
            brief(&rule.to_string())
        ))
    };
    if MisereValues::follow_from_values(rule) {
        let Finished { done, outcome, status } = super::extend(args, &watch, budget)?;
        if outcome == Err(Stopped::Memory) {
            return Err(Failure::no_memory(&done));
        }
        let found = MisereValues::from_values(done.into_sequence(), *to, outcome);
        return Ok((found.ok_or_else(refusal)?, status));
    }
    if args.long_run.has_checkpoint() {
        return Err(refusal());
    }
    let found = MisereValues::compute(rule, *to, &watch.effort(budget));
    let (finished, found) = (watch.finish(), found?);
    finished.map_err(|_| super::stopped_at(found.last_row()))?;
    Ok((found, Status::Done))
}
