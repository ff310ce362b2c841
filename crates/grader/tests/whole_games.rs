//! Whole games against programs that are functions, so that no process is started.

mod pupil;

use marienbad_core::Ending;
use marienbad_grader::{Fault, Hints, Replies, Report, Stop};
use pupil::desk::{Desk, Halt};
use pupil::{Asking, Drawing, Flaw, Habit, Pupil, replies};

fn faults(report: &Report) -> Vec<Fault> {
    report.failures.iter().map(|example| example.fault).collect()
}

fn told(report: &Report) -> String {
    let failures = report
        .failures
        .iter()
        .map(|example| format!("{:?} {:?} {}", example.rows, example.game, example.message));
    let dialogue = report.games.iter().flat_map(|games| games.dialogue.clone());
    Vec::from_iter(dialogue.chain(failures).chain(report.stopped_message.clone())).join("\n")
}

#[track_caller]
fn passes(pupil: &Pupil) -> Report {
    let report = pupil.grade();
    assert_eq!(report.score(), Some(100), "{pupil:?}\n{}", told(&report));
    report
}

const ASKINGS: [Asking; 7] = [
    Asking::Once(" "),
    Asking::Once(", "),
    Asking::Once(","),
    Asking::Twice,
    Asking::Insisting,
    Asking::TryAgain,
    Asking::Silently,
];

const HABITS: [Habit; 19] = {
    use Habit::*;
    [
        CountFirst,
        AsksWhatStays,
        DrawsOnlyForUs,
        HidesTheLastBoard,
        SortsRows,
        DropsEmptyRows,
        ChoosesItsRows,
        MovesFirst,
        TossesForFirst,
        ChoosesAtRandom,
        AsksFirst,
        AsksAfterTheBoard,
        AsksToConfirm,
        Pauses,
        AsksToPlayAgain,
        Chatters,
        PrintsItsWorking,
        CrashesOnText,
        EndsWithAnyStatus,
    ]
};

fn one_row() -> Pupil {
    Pupil { drawing: Drawing::Sentence, ..Pupil::of(&[14], "max:3", Ending::LastStickLoses) }
}

#[test]
fn every_way_of_drawing_is_read() {
    for drawing in Drawing::OF_ROWS {
        passes(&Pupil { drawing, ..Pupil::new() });
        passes(&Pupil { drawing, first: b'0', ..Pupil::new().with(Habit::ChoosesItsRows) });
    }
    for drawing in Drawing::OF_ONE_ROW {
        passes(&Pupil { drawing, ..one_row() });
        passes(&Pupil { drawing, ..one_row().with(Habit::ChoosesItsRows) });
    }
}

#[test]
fn every_way_of_asking_is_found() {
    for asking in ASKINGS {
        for first in *b"01Aa" {
            let pupil = Pupil { asking, first, drawing: Drawing::List, ..Pupil::new() };
            passes(&pupil);
            passes(&pupil.with(Habit::CountFirst));
        }
    }
    passes(&Pupil { asking: Asking::Once(""), first: b'A', ..Pupil::new() });
}

#[test]
fn no_habit_costs_a_point() {
    for habit in HABITS {
        passes(&Pupil {
            drawing: Drawing::List,
            asking: Asking::Twice,
            ..Pupil::new().with(habit)
        });
        passes(&one_row().with(habit));
    }
}

/// A program in a random form, and the desk that it sits at.
fn any_pupil(seed: u64) -> (Pupil, bool) {
    let mut dice = fastrand::Rng::with_seed(seed);
    let ending = dice.choice([Ending::LastStickWins, Ending::LastStickLoses]).unwrap();
    let mut pupil = match dice.u8(..4) {
        0 => Pupil {
            drawing: dice.choice(Drawing::OF_ONE_ROW).unwrap(),
            ..Pupil::of(&[13], "max:3", ending)
        },
        _ => {
            let rows = dice.choice([&[1, 3, 5][..], &[2, 3, 4], &[3, 3], &[1, 2, 3]]).unwrap();
            Pupil {
                drawing: dice.choice(Drawing::OF_ROWS).unwrap(),
                ..Pupil::of(rows, "nim", ending)
            }
        }
    };
    (pupil.asking, pupil.first) =
        (dice.choice(ASKINGS).unwrap(), dice.choice(*b"00111Aa").unwrap());
    pupil.habits.extend(HABITS.into_iter().filter(|_| dice.u8(..5) == 0));
    pupil.habits.extend(
        (ending == Ending::LastStickLoses && dice.bool()).then_some(Habit::StopsAtOneStick),
    );
    (pupil, dice.u8(..5) == 0)
}

fn seeds() -> std::ops::Range<u64> {
    let from = std::env::var("FROM").map_or(0, |n| n.parse().unwrap());
    from..std::env::var("TO").map_or(60, |n| n.parse().unwrap())
}

#[test]
fn a_perfect_program_is_never_marked_down() {
    let (mut marked, mut wrong) = (0, 0);
    for seed in seeds() {
        let (pupil, is_blind) = any_pupil(seed);
        let mut desk = pupil.desk();
        desk.is_blind = is_blind;
        let t = std::time::Instant::now();
        let report = pupil.grade_at(&desk, pupil.hints(), &replies());
        if !report.passed() || t.elapsed().as_secs() > 1 {
            println!(
                "#### {seed} {} {:?} blind {is_blind} {:?} {:?} {:?} {} {:?}\n{}",
                report.result(),
                t.elapsed(),
                pupil.start.rows(),
                pupil.drawing,
                pupil.asking,
                pupil.first as char,
                pupil.habits,
                if report.is_marked() {
                    told(&report)
                } else {
                    report
                        .stopped_message
                        .clone()
                        .unwrap()
                        .chars()
                        .take(if seeds().count() == 1 { 9999 } else { 50 })
                        .collect()
                }
            );
        }
        wrong += usize::from(report.is_marked() && !report.passed());
        marked += usize::from(report.is_marked());
    }
    println!("{marked} marked {wrong} wrong");
    assert_eq!(wrong, 0);
}

const FLAWS: [(Flaw, &[Fault]); 12] = [
    (Flaw::MissesWins, &[Fault::MissedWin]),
    (Flaw::AlwaysTakesOneForUs, &[Fault::Board]),
    (Flaw::AllowsNone, &[Fault::Refusal]),
    (Flaw::AllowsTooMany, &[Fault::Refusal]),
    (Flaw::CrashesOnABadRow, &[Fault::Refusal]),
    (Flaw::RemembersARefusal, &[Fault::Refusal]),
    (Flaw::PassesWhenLost, &[Fault::Illegal]),
    (Flaw::TakesFromTwoRows, &[Fault::Illegal]),
    (Flaw::ResignsWhenLost, &[Fault::Ending]),
    (Flaw::CrashesOnItsMove, &[Fault::Crash]),
    (Flaw::HangsAtTheEnd, &[Fault::Ending]),
    (Flaw::GoesOn, &[Fault::Ending]),
];

#[test]
fn each_flaw_is_found_and_nothing_else() {
    for (flaw, expected) in FLAWS {
        for (drawing, asking) in
            [(Drawing::Classroom, Asking::Once(", ")), (Drawing::List, Asking::Twice)]
        {
            let report = Pupil { drawing, asking, flaw: Some(flaw), ..Pupil::new() }.grade();
            assert_eq!(faults(&report), expected, "{flaw:?} {drawing:?}\n{}", told(&report));
        }
    }
}

#[test]
fn a_flawed_program_is_charged_with_no_other_fault() {
    let (mut marked, mut wrong) = (0, 0);
    for seed in seeds() {
        let (flaw, expected) = FLAWS[seed as usize % FLAWS.len()];
        let (pupil, is_blind) = any_pupil(seed + 1_000_000);
        let pupil = Pupil { flaw: Some(flaw), ..pupil };
        let mut desk = pupil.desk();
        desk.is_blind = is_blind;
        let report = pupil.grade_at(&desk, pupil.hints(), &replies());
        let is_wrong =
            report.is_marked() && faults(&report).iter().any(|fault| !expected.contains(fault));
        if is_wrong || !report.is_marked() {
            println!(
                "#### {seed} {} {flaw:?} {:?} blind {is_blind} {:?} {:?} {:?} {:?} {} {:?}\n{}",
                report.result(),
                faults(&report),
                pupil.start.rows(),
                pupil.start.ending(),
                pupil.drawing,
                pupil.asking,
                pupil.first as char,
                pupil.habits,
                if report.is_marked() {
                    told(&report)
                } else {
                    report
                        .stopped_message
                        .clone()
                        .unwrap()
                        .chars()
                        .take(if seeds().count() == 1 { 9999 } else { 50 })
                        .collect()
                }
            );
        }
        wrong += usize::from(is_wrong);
        marked += usize::from(report.is_marked());
    }
    println!("{marked} marked {wrong} wrong");
    assert_eq!(wrong, 0);
}
