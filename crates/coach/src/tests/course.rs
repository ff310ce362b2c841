use super::{Exhaustive, english};
use crate::{About, Action, Progress, Session, Wait};
use marienbad_core::{LegalMove, Move, Position, Solver};
use marienbad_locales::Language;

const STAGES: usize = 10;

fn stage(index: usize, seed: u64) -> Session {
    Session::learn(index, Progress::default(), seed, Solver::new()).unwrap()
}

fn play(session: &mut Session, legal: LegalMove) {
    session.act(Action::Play(Move::from(legal).to_string()));
}

fn is_task(session: &Session) -> bool {
    matches!(session.view().about, About::Lesson(lesson) if lesson.is_task)
}

fn to_the_first_task(session: &mut Session) {
    while !is_task(session) {
        session.act(Action::Next);
    }
}

/// Makes winning moves until the task is over.
fn win(session: &mut Session) {
    let truth = &mut Exhaustive::default();
    loop {
        match session.view().waits_for {
            Wait::Move => {
                let win = truth.winning_moves(session.view().position)[0];
                play(session, win);
            }
            Wait::Computer => drop(session.act(Action::Advance)),
            _ => return,
        }
    }
}

fn all_that_is_said(session: &mut Session) -> String {
    let (view, language) = (session.view(), Language::english());
    let parts = [&view.title, &view.subtitle, &view.lead, &view.text].into_iter();
    let parts = parts.chain(view.notice.map(|notice| notice.message()));
    let parts = parts.chain(view.offers.iter().map(|offer| &offer.label));
    let mut said = String::from_iter(parts.map(|part| english(part) + " "));
    said.extend(view.marks.map(|marks| marks.note(0, language)));
    if view.has_why() {
        let why = session.why();
        said += &why.text(language);
        said.extend(why.working.map(|working| working.to_string()));
    }
    said.to_lowercase()
}

/// Plays a stage to its end. Each task is first tried with every hint and every wrong move.
/// Returns the starts of the tasks, all that is said before the idea is named, and then that.
fn explore(index: usize, seed: u64) -> (Vec<Position>, String, String) {
    let (session, truth) = (&mut stage(index, seed), &mut Exhaustive::default());
    let (mut starts, mut said) = (Vec::new(), String::new());
    while !is_task(session) {
        said += &all_that_is_said(session);
        session.act(Action::Next);
    }
    while is_task(session) {
        starts.push(session.view().start.clone());
        while session.view().waits_for != Wait::Offer {
            session.act(Action::Advance);
            let position = session.view().position.clone();
            let wins = truth.winning_moves(&position);
            for _ in 0..3 {
                session.act(Action::Hint);
                said += &all_that_is_said(session);
            }
            for wrong in position.legal_moves().filter(|legal| !wins.contains(legal) && index < 9) {
                play(session, wrong);
                assert_eq!(
                    (session.view().position, session.view().is_good),
                    (&position, Some(false))
                );
                said += &all_that_is_said(session);
            }
            wins.last().into_iter().for_each(|&win| play(session, win));
            said += &all_that_is_said(session);
        }
        let stars = session.view().standing;
        session.act(Action::Next);
        starts.push(session.view().start.clone());
        win(session);
        assert_ne!(session.view().standing, stars);
        said += &all_that_is_said(session);
        session.act(Action::Next);
    }
    assert!(session.view().progress.unwrap().map()[index].learnt.is_some());
    (starts, said, all_that_is_said(session))
}

#[test]
fn no_stage_uses_a_word_before_it_is_taught() {
    // The first are shown on the board in their stage. The others are names, given at its end.
    let shown = [("group", 5), ("partner", 5), ("break", 6), ("column", 7)];
    let named =
        [("binary", 7), ("nim-sum", 7), ("misère", 8), ("value", 9), ("quotient", 11), ("xor", 11)];
    for (number, seed) in (1..=STAGES).flat_map(|number| (0..40).map(move |seed| (number, seed))) {
        let (_, said, naming) = explore(number - 1, seed);
        for (word, taught) in shown {
            assert!(
                number >= taught || !(said.contains(word) || naming.contains(word)),
                "{number} {word}"
            );
        }
        for (word, taught) in named {
            assert!(number > taught || !said.contains(word), "{number} {word}");
            assert!(
                number > taught || naming.contains(word) == (number == taught),
                "{number} {word}"
            );
        }
    }
}

#[test]
fn every_task_fits_its_stage() {
    for (number, seed) in (1..=STAGES).flat_map(|number| (0..40).map(move |seed| (number, seed))) {
        let starts = explore(number - 1, seed).0;
        assert!(starts[0] != starts[1], "stage {number} repeats {starts:?}");
        for start in starts {
            let (rows, wins) = (start.rows(), Exhaustive::default().winning_moves(&start));
            let long_rows = rows.iter().filter(|&&row| row > 1).count();
            let keeps_groups = |win: &LegalMove| rows[win.row()] & win.take() == win.take();
            let leaves_one_two_three = |win: &LegalMove| {
                let mut after = start.clone();
                after.play(*win).unwrap();
                let mut rows = after.into_rows();
                rows.sort_unstable();
                rows == [1, 2, 3]
            };
            let fits = match number {
                1 => rows.len() == 1 && (rows == [21] || !wins.is_empty()),
                2 => rows.len() == 2 && rows[0] != rows[1],
                3 => long_rows == 1 && rows.len() > 2,
                4 => wins.iter().any(leaves_one_two_three),
                5 => wins.iter().any(keeps_groups),
                6 => !wins.is_empty() && !wins.iter().any(keeps_groups),
                7 => !wins.is_empty() && rows.iter().any(|&row| row >= 8),
                _ => !wins.is_empty() && long_rows > 0,
            };
            assert!(fits, "stage {number}: {start:?}");
        }
    }
}

#[test]
fn what_a_scene_lights_is_legal_and_wins_if_it_is_the_learners() {
    for stage in &crate::course::STAGES {
        for scene in stage.scenes {
            let (position, Some((row, take))) = (stage.position(scene.rows), scene.lit) else {
                continue;
            };
            let lit = position.check(Move::new(row, take)).unwrap();
            let wins = Exhaustive::default().winning_moves(&position);
            assert!(
                if english(&scene.text).contains("Say ") {
                    wins.is_empty()
                } else {
                    wins.contains(&lit)
                },
                "{scene:?}"
            );
        }
    }
}

#[test]
fn a_move_that_was_given_away_earns_no_star_but_a_tip_costs_nothing() {
    for (help, stars) in [
        (vec![Action::Hint, Action::Hint], "★☆☆"),
        (vec![Action::Hint, Action::Hint, Action::Hint], "☆☆☆"),
        (vec![Action::Why(true)], "★☆☆"),
        (vec![Action::Why(true), Action::Why(true)], "☆☆☆"),
    ] {
        let session = &mut stage(4, 1);
        to_the_first_task(session);
        help.into_iter().for_each(|action| drop(session.act(action)));
        win(session);
        assert_eq!(english(&session.view().standing), stars);
    }
}

#[test]
fn a_slip_in_the_last_stage_loses_is_marked_and_brings_the_same_rows_again() {
    let session = &mut stage(9, 1);
    to_the_first_task(session);
    let is_marked =
        |session: &Session| session.view().marks.unwrap().rows.iter().any(|row| row.unpaired > 0);
    let start = session.view().position.clone();
    assert!(!is_marked(session));
    let wins = Exhaustive::default().winning_moves(&start);
    play(session, start.legal_moves().find(|legal| !wins.contains(legal)).unwrap());
    assert_eq!(
        (&*english(&session.view().lead), &*english(&session.view().standing)),
        ("That move loses.", "☆")
    );
    assert!(is_marked(session));
    assert_eq!(session.act(Action::Next).position, &start);
}

#[test]
fn progress_of_version_1_opens_where_it_was_left() {
    let text = include_str!("../../tests/data/progress-v1.json");
    let progress: Progress = text.parse().unwrap();
    assert_eq!(progress.to_string(), text.trim_end());
    assert_eq!((progress.next_stage(), &*progress.next_game().opponent), (Some(2), "medium"));
    let session = Session::learn(2, progress, 1, Solver::new()).unwrap();
    assert_eq!(
        (session.view().waits_for, &*english(&session.view().standing)),
        (Wait::Move, "★★☆")
    );
    assert!(text.replace("\"version\":1", "\"version\":2").parse::<Progress>().is_err());
}
