//! Whole games against programs that are functions, so that no process is started.

mod pupil;

use marienbad_core::Ending;
use marienbad_grader::{Clock, Fault, Hints, Replies, Reply, Report, Stop};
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

const HABITS: [Habit; 23] = {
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
        HeadsItsBoards,
        SkipsForcedHalves,
        ShowsBinary,
        QuitsAtZero,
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
        passes(&Pupil::new().with(habit));
        passes(&one_row().with(habit));
    }
}

#[test]
fn a_long_opening_a_lone_row_and_a_rule_with_wide_moves_are_no_trouble() {
    passes(&Pupil::new().with(Habit::Trains));
    passes(&Pupil::new().with(Habit::ChoosesItsRows).with(Habit::VariesItsHeight));
    let halves = Pupil::of(&[40], "take:2*k<=n||n==1", Ending::LastStickLoses);
    passes(&Pupil {
        drawing: Drawing::Sentence,
        ..halves.with(Habit::DrawsOnlyForUs).with(Habit::ChoosesItsRows)
    });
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

fn grade_any(pupil: &Pupil, is_blind: bool) -> Report {
    let mut desk = pupil.desk();
    desk.is_blind = is_blind;
    pupil.grade_at(&desk, pupil.hints(), &replies())
}

/// For a longer search, set `SEEDS`.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(200, |seeds| seeds.parse().unwrap())
}

#[test]
fn a_perfect_program_is_never_marked_down() {
    let mut unmarked = 0;
    for seed in seeds() {
        let (pupil, is_blind) = any_pupil(seed);
        let report = grade_any(&pupil, is_blind);
        assert!(report.passed() || !report.is_marked(), "{seed} {pupil:?}\n{}", told(&report));
        unmarked += usize::from(!report.is_marked());
    }
    assert!(unmarked <= seeds().count() / 20, "{unmarked}");
}

const FLAWS: [(Flaw, &[Fault]); 15] = [
    (Flaw::MissesWins, &[Fault::MissedWin]),
    (Flaw::AlwaysTakesOneForUs, &[Fault::Board]),
    (Flaw::AllowsNone, &[Fault::Refusal]),
    (Flaw::AllowsANegative, &[Fault::Refusal]),
    (Flaw::CrashesAfterARefusal, &[Fault::Refusal]),
    (Flaw::SkipsOurTurn, &[Fault::Refusal]),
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

/// Where it does not draw every board as it stands, one flaw can look just like another.
#[test]
fn a_flawed_program_is_charged_with_no_other_fault() {
    let mut charged = 0;
    for seed in seeds() {
        let (flaw, expected) = FLAWS[seed as usize % FLAWS.len()];
        let (mut pupil, is_blind) = any_pupil(seed + 1000);
        let veils = [
            Habit::DrawsOnlyForUs,
            Habit::HidesTheLastBoard,
            Habit::DropsEmptyRows,
            Habit::AsksWhatStays,
        ];
        pupil.habits.retain(|habit| !veils.contains(habit));
        pupil.flaw = Some(flaw);
        let report = grade_any(&pupil, is_blind);
        let found = faults(&report);
        assert!(found.is_empty() || found == expected, "{seed} {pupil:?}\n{}", told(&report));
        charged += usize::from(!found.is_empty());
    }
    assert!(charged > seeds().count() / 2, "{charged}");
}

#[track_caller]
fn is_not_marked(report: &Report, quoted: &str, flag: &str) {
    assert_eq!((report.result(), report.score(), faults(report)), ("not marked", None, Vec::new()));
    assert!(told(report).contains(quoted), "{}", told(report));
    assert!(report.advice.concat().contains(flag), "{:?}", report.advice);
}

#[test]
fn a_question_before_the_board_is_never_guessed() {
    let pupil = Pupil::new().with(Habit::AsksFirst);
    for is_any_start in [false, true] {
        let (desk, mut name) = (pupil.desk(), replies());
        name.0[0].truncate(1);
        let report = pupil.grade_at(&desk, Hints { is_any_start, ..Hints::default() }, &name);
        is_not_marked(&report, "2. Hard", "--reply 'Choice (1 or 2):' ANSWER");
        assert_eq!(report.questions[0].question.key(), "1. Easy\n2. Hard\nChoice (1 or 2):");
        assert!(desk.typed.borrow().iter().all(|line| line == "Ann"));
    }
}

#[test]
fn no_move_is_typed_before_a_board_is_seen() {
    let pupil = one_row().with(Habit::DrawsNoStart);
    let desk = pupil.desk();
    is_not_marked(
        &pupil.grade_at(&desk, pupil.hints(), &replies()),
        "before we saw it draw the rows 14",
        "",
    );
    assert!(desk.typed.borrow().is_empty());
}

#[test]
fn a_question_after_the_board_is_not_taken_for_a_move() {
    for (habit, quoted, flag) in [
        (Habit::AsksAfterTheBoard, "Who starts", "--reply 'Who starts (1 = you, 2 = me)?' ANSWER"),
        (Habit::AsksToConfirm, "are you sure", "'Take # from row #, are you sure?' ANSWER"),
        (Habit::Pauses, "Press Enter", "--reply 'Press Enter to see my move.' ANSWER"),
    ] {
        for pupil in [Pupil::new().with(habit), one_row().with(habit)] {
            let report = pupil.grade_at(&pupil.desk(), Hints::default(), &Replies::default());
            is_not_marked(&report, quoted, flag);
            assert!(
                report.questions.iter().any(|asked| replies().find(&asked.question).is_some()),
                "{pupil:?}"
            );
        }
    }
}

#[test]
fn a_board_that_never_follows_is_shown_and_not_judged() {
    for pupil in [Pupil::new(), one_row()] {
        let report = Pupil { flaw: Some(Flaw::IgnoresOurMoves), ..pupil }.grade();
        is_not_marked(&report, "«", "");
    }
}

#[test]
fn a_reply_that_begins_another_game_hides_no_fault() {
    let pupil = Pupil { flaw: Some(Flaw::MissesWins), ..Pupil::new().with(Habit::AsksToPlayAgain) };
    let again = Replies(vec![vec![Reply { question: "Again".into(), answer: "1".into() }]]);
    assert_eq!(faults(&pupil.grade_at(&pupil.desk(), pupil.hints(), &again)), [Fault::MissedWin]);
}

#[test]
fn its_own_move_after_keys_that_it_cannot_read_is_not_taken_for_ours() {
    for rows in [[3, 4, 5], [5, 5, 5], [1, 3, 5], [2, 2, 6]] {
        for (drawing, habit) in
            [(Drawing::Columns, Habit::ChoosesAtRandom), (Drawing::List, Habit::Chatters)]
        {
            let pupil = Pupil::of(&rows, "nim", Ending::LastStickWins).with(habit);
            let pupil = Pupil {
                drawing,
                asking: Asking::Twice,
                first: b'A',
                flaw: Some(Flaw::SkipsOurTurn),
                ..pupil
            };
            assert_eq!(
                faults(&pupil.grade()),
                [Fault::Refusal],
                "{pupil:?}\n{}",
                told(&pupil.grade())
            );
        }
    }
}

#[test]
fn a_frame_is_not_taken_for_a_stick() {
    let pupil = Pupil { drawing: Drawing::Framed, ..Pupil::new().with(Habit::ChoosesItsRows) };
    is_not_marked(&pupil.grade(), "«", "");
}

#[test]
fn a_game_for_two_people_is_not_marked() {
    let report = Pupil { flaw: Some(Flaw::IsForTwoPeople), ..Pupil::new() }.grade();
    is_not_marked(&report, "a move of its own", "");
}

#[test]
fn a_last_move_that_is_not_drawn_is_neither_made_up_nor_excused() {
    let misere = Pupil::of(&[1, 3, 5], "nim", Ending::LastStickLoses);
    let pupil = misere.with(Habit::StopsAtOneStick).with(Habit::HidesTheLastBoard);
    assert!(passes(&pupil).games.unwrap().unseen_moves > 0);
    let report = Pupil { flaw: Some(Flaw::TakesTheLastRowWhole), ..pupil }.grade();
    is_not_marked(&report, "did not draw its last move", "");
}

#[test]
fn a_flag_is_named_once_it_has_been_tried() {
    let pupil = Pupil::new().with(Habit::ChoosesItsRows);
    is_not_marked(
        &pupil.grade_at(&pupil.desk(), Hints::default(), &replies()),
        "Your move>",
        "--any-start",
    );
    let pupil = Pupil::new();
    for hints in [
        Hints { first_row: Some(0), ..Hints::default() },
        Hints { prompt: Some("move? ".into()), ..Hints::default() },
    ] {
        is_not_marked(
            &pupil.grade_at(&pupil.desk(), hints, &replies()),
            "Your move>",
            "without --count-from and --prompt.",
        );
    }
    let hints =
        Hints { first_row: Some(1), prompt: Some("your MOVE>".into()), is_any_start: false };
    assert!(pupil.grade_at(&pupil.desk(), hints, &replies()).passed());
}

#[test]
fn what_never_asks_is_not_marked_unless_it_does_not_start() {
    let grade = |desk: Desk| Pupil::new().grade_at(&desk, Hints::default(), &replies());
    let report = grade(Desk::new(|_| Err(Halt::Crash("SyntaxError".into()))));
    assert_eq!((report.result(), report.score()), ("does not start", Some(0)));
    is_not_marked(&grade(Desk::new(|_| Err(Halt::Hang))), "It printed nothing", "--timeout 60");
    is_not_marked(&grade(Desk::new(|_| Ok(0))), "exit status: 0", "");
    let nagging = Desk::new(|console| {
        loop {
            console.ask("Your name? ")?;
        }
    });
    is_not_marked(&grade(nagging), "again and again", "");
}

#[test]
fn a_sample_from_a_program_that_is_seeded_by_the_clock_has_several_starts() {
    let pupil = Pupil::new().with(Habit::ChoosesItsRows).with(Habit::IsSeededByTheClock);
    let desk = pupil.desk();
    let games = pupil.grade_at(&desk, pupil.hints(), &replies()).games.unwrap();
    assert!(games.sampled && !games.complete && (40..50).contains(&games.games));
    assert!(desk.now().as_secs() >= 3);
}

#[test]
fn a_stopped_run_has_its_faults_and_no_score() {
    let pupil = Pupil { flaw: Some(Flaw::MissesWins), ..Pupil::new() };
    let mut desk = pupil.desk();
    desk.is_stopped_at = Some(20);
    let report = pupil.grade_at(&desk, pupil.hints(), &replies());
    assert_eq!((report.stopped, report.score()), (Some(Stop::Interrupted), None));
    assert_eq!(faults(&report), [Fault::MissedWin]);
}
