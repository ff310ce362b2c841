use super::*;
use marienbad_coach::{About, Action, LiveAction, Progress, Session, Star, Wait};
use marienbad_core::{Ending, Move, Opponent, Position};
use marienbad_locales::{Language, Message};
use std::collections::{BTreeMap, BTreeSet};

fn said(message: &Message) -> String {
    Language::english().say(message)
}

/// Each pupil's secret is the name that they gave.
struct Class {
    lesson: Lesson,
    here: Attendance,
    solver: Solver,
    rng: fastrand::Rng,
}

impl Class {
    fn of(names: &[&str]) -> Self {
        let (lesson, rng) = (Lesson::new("id".into()), fastrand::Rng::with_seed(26));
        let mut class = Self { lesson, here: Attendance::default(), solver: Solver::new(), rng };
        names.iter().for_each(|name| class.join(name, name));
        class
    }

    fn join(&mut self, secret: &str, name: &str) {
        self.here.arrive(secret);
        self.lesson.enrol(secret, name, 0).unwrap();
    }

    fn id(&self, secret: &str) -> PupilId {
        self.lesson.holder_of(secret).unwrap().id
    }

    fn order(&mut self, order: Order) -> Result<(), String> {
        let now =
            Moment { here: &self.here, time: 0, luck: self.rng.u64(..), solver: &mut self.solver };
        self.lesson.obey(order, now).map_err(|refusal| said(&refusal.message))
    }

    fn start(&mut self, rows: &str, rule: &str, last_stick: &str) -> Result<(), String> {
        let [rows, rule, last_stick] = [rows, rule, last_stick].map(String::from);
        let start = Settings { rows, rule, last_stick, ..Settings::default() };
        self.order(Order::StartRound {
            number: self.lesson.rounds.len() + 1,
            start,
            skips_the_absent: false,
        })
    }

    fn task(&self, secret: &str) -> Task {
        self.lesson.desk(secret, None, &self.here).unwrap().task
    }

    fn sight(&self, secret: &str) -> crate::Sight {
        let Task::Play { sight, .. } = self.task(secret) else { panic!("{secret} has no game") };
        *sight
    }

    fn tell(&mut self, secret: &str, action: LiveAction) -> Result<(), String> {
        let turn = self.sight(secret).turn;
        self.lesson.tell(secret, turn, &action, &mut self.solver).map_err(|it| said(&it.message))
    }

    /// Every pupil moves at random, until the round is over.
    fn play_the_round(&mut self) {
        let secrets = Vec::from_iter(self.lesson.pupils.iter().filter_map(|it| it.secret.clone()));
        while self.lesson.is_playing() {
            secrets.iter().for_each(|secret| self.take_a_turn(secret));
        }
    }

    fn take_a_turn(&mut self, secret: &str) {
        let Task::Play { sight, is_the_computers_turn } = self.task(secret) else { return };
        let (session, luck) = (sight.session(None).unwrap(), self.rng.u64(..));
        if is_the_computers_turn {
            let now = Moment { here: &self.here, time: 0, luck, solver: &mut self.solver };
            self.lesson.let_the_computer_move(secret, now).unwrap();
        } else if session.view().waits_for == Wait::Move {
            let choice = Opponent::Simple.choose(session.view().position, &mut self.solver, luck);
            let typed = Move::from(choice.unwrap().chosen()).to_string();
            self.tell(secret, LiveAction::Play(typed)).unwrap();
        }
    }

    fn tally(&self, secret: &str) -> Tally {
        self.lesson.tally(self.id(secret))
    }
}

/// By plain search, where a move takes 1 to 3.
fn is_won(rows: &[u64], is_misere: bool) -> bool {
    let after = |row: usize, take| {
        Vec::from_iter((0..).zip(rows).map(|(at, &n)| if at == row { n - take } else { n }))
    };
    let mut moves =
        (0..rows.len()).flat_map(|row| (1..=rows[row].min(3)).map(move |take| (row, take)));
    if rows.iter().all(|&row| row == 0) {
        is_misere
    } else {
        moves.any(|(row, take)| !is_won(&after(row, take), is_misere))
    }
}

#[test]
fn standings_and_traps_equal_a_count_by_exhaustive_search() {
    let names = Vec::from_iter((0..11).map(|number| format!("p{number}")));
    let mut class = Class::of(&Vec::from_iter(names.iter().map(String::as_str)));
    for last_stick in ["wins", "loses", "wins"] {
        class.start("2 5 3", "max:3", last_stick).unwrap();
        class.play_the_round();
    }
    let mut tallies = BTreeMap::<PupilId, Tally>::new();
    let mut wrong = BTreeMap::<(Vec<u64>, bool), BTreeSet<PupilId>>::new();
    for round in &class.lesson.rounds {
        let is_misere = round.start.last_stick == "loses";
        for game in &round.games {
            let (mut rows, moves) = (vec![2, 5, 3], Vec::from_iter(game.moves.split(',')));
            for (typed, seat) in moves.iter().zip(game.pupils.iter().cycle()) {
                let numbers = Vec::from_iter(typed.split(' ').map(|it| it.parse::<u64>().unwrap()));
                let mut before = Vec::from_iter(rows.iter().copied().filter(|&row| row > 0));
                before.sort();
                rows[numbers[0] as usize - 1] -= numbers[1];
                let Some(id) = seat.filter(|_| is_won(&before, is_misere)) else { continue };
                tallies.entry(id).or_default().chances += 1;
                match is_won(&rows, is_misere) {
                    true => drop(wrong.entry((before, is_misere)).or_default().insert(id)),
                    false => tallies.entry(id).or_default().kept += 1,
                }
            }
            for (side, seat) in game.pupils.into_iter().enumerate() {
                let Some(id) = seat else { continue };
                let tally = tallies.entry(id).or_default();
                (tally.games, tally.began) = (tally.games + 1, tally.began + 1 - side);
                tally.wins += usize::from((moves.len() % 2 == side) == is_won(&rows, is_misere));
            }
        }
    }
    let mut reopened: Lesson =
        serde_json::from_str(&serde_json::to_string(&class.lesson).unwrap()).unwrap();
    reopened.replay(&mut Solver::new()).unwrap();
    assert_eq!(reopened, class.lesson);

    let standings = reopened.standings();
    assert_eq!(BTreeMap::from_iter(standings.iter().map(|it| (it.id, it.tally))), tallies);
    for standing in &standings {
        let ahead = tallies.values().filter(|other| other.wins > standing.tally.wins).count();
        assert_eq!(standing.place, Some(ahead + 1));
    }
    let traps = reopened.traps();
    assert!(
        traps[0].missed_by.len() > 1
            && traps.is_sorted_by_key(|trap| std::cmp::Reverse(trap.missed_by.len()))
    );
    let key = |it: &Position| (it.rows().to_vec(), it.ending() == Ending::LastStickLoses);
    assert_eq!(
        BTreeMap::from_iter(traps.into_iter().map(|it| (key(&it.position), it.missed_by))),
        wrong
    );
}

#[test]
fn nothing_tells_how_to_win_until_the_whole_round_is_over() {
    let mut class = Class::of(&["a", "b", "c", "d"]);
    class.start("3 4 5", "nim", "wins").unwrap();
    let [first, second] = class.lesson.rounds[0].games[0]
        .pupils
        .map(|id| class.lesson.name_of(id.unwrap()).to_owned());
    assert_eq!(
        class.tell(&second, LiveAction::Play("1 1".into())).unwrap_err(),
        "It is not your move."
    );
    class.tell(&first, LiveAction::Play("1 1".into())).unwrap();
    assert_eq!((class.tally(&first), class.lesson.traps()), (Tally::default(), Vec::new()));
    class.tell(&first, LiveAction::Resign).unwrap();

    let has_help = |class: &Class| {
        let mut session = class.sight(&first).session(None).unwrap();
        session.act(Action::Advance);
        let view = session.act(Action::Why(true));
        assert_eq!(said(&view.lead), format!("{second} wins."));
        [view.is_why_open, view.game().unwrap().review.is_some()]
    };
    assert_eq!(has_help(&class), [false; 2]);
    assert!(class.start("3", "nim", "wins").is_err());
    class.order(Order::EndRound(1)).unwrap();
    assert_eq!(has_help(&class), [true; 2]);
    let counts = class.lesson.standings().into_iter().map(|it| (it.tally.wins, it.tally.games));
    assert_eq!(Vec::from_iter(counts.filter(|&counts| counts != (0, 0))), [(1, 1), (0, 1)]);
}

#[test]
fn an_order_or_a_move_that_comes_late_changes_nothing() {
    let mut class = Class::of(&["a", "b"]);
    class.start("9", "nim", "wins").unwrap();
    let turn = class.sight("a").turn;
    class.order(Order::EndRound(1)).unwrap();
    class.start("9", "nim", "wins").unwrap();
    let before = class.lesson.clone();
    class.order(Order::EndRound(1)).unwrap();
    class
        .order(Order::StartRound {
            number: 2,
            start: Settings::simplest(),
            skips_the_absent: false,
        })
        .unwrap();
    for secret in ["a", "b"] {
        class
            .lesson
            .tell(secret, turn, &LiveAction::Play("1 1".into()), &mut class.solver)
            .unwrap();
    }
    assert_eq!(class.lesson, before);
}

#[test]
fn a_name_takes_no_seat_and_the_teacher_hands_over_only_an_absent_one() {
    let mut class = Class::of(&["Ann", "Bob"]);
    class.start("2 3", "nim", "wins").unwrap();
    class.join("new", " ANN ");
    let (seat, to) = (class.id("Ann"), class.id("new"));
    assert!(matches!(class.task("new"), Task::Wait(_)));
    assert_eq!(class.lesson.name_of(to), "ANN (2)");
    assert!(class.order(Order::HandOver { seat, to }).unwrap_err().contains("Ann is here"));
    assert!(class.order(Order::Rename { pupil: to, name: "bob".into() }).is_err());

    let questions = |class: &Class| {
        Vec::from_iter(class.lesson.roll(&class.here, 0).iter().filter_map(|it| it.may_be))
    };
    assert!(questions(&class).is_empty());
    class.here.leave("Ann");
    assert_eq!(questions(&class), [seat]);
    for _ in 0..2 {
        class.order(Order::HandOver { seat, to }).unwrap();
    }
    assert!(!class.lesson.seats("Ann") && class.lesson.pupils.len() == 2);
    class.play_the_round();
    assert_eq!((class.id("new"), class.tally("new").games), (seat, 1));
}

#[test]
fn a_seat_that_is_handed_over_gets_the_games_played_under_the_other_name() {
    let mut class = Class::of(&["Ann", "Bob"]);
    class.start("2 3", "nim", "wins").unwrap();
    class.play_the_round();
    class.here.leave("Ann");
    class.join("new", "Annie");
    class
        .order(Order::StartRound { number: 2, start: Settings::simplest(), skips_the_absent: true })
        .unwrap();
    assert!(matches!(class.task("Ann"), Task::Wait(_)));
    class.order(Order::HandOver { seat: class.id("Ann"), to: class.id("new") }).unwrap();
    class.play_the_round();
    assert_eq!(Vec::from_iter(class.lesson.standings().iter().map(|it| it.tally.games)), [2, 2]);
}

#[test]
fn a_seat_is_not_handed_to_one_who_is_plainly_another_pupil() {
    let mut class = Class::of(&["Ada", "Ann", "Bob"]);
    class.join("second", "Ann");
    class.start("2 3", "nim", "wins").unwrap();
    class.here.leave("Ann");
    class.join("new", "Annie");
    let seat = class.id("Ann");
    for other in ["Ada", "Ann", "Bob", "second"] {
        assert!(class.order(Order::HandOver { seat, to: class.id(other) }).is_err());
    }
    let roll = class.lesson.roll(&class.here, 0);
    assert!(roll.iter().all(|entry| entry.may_be.is_none()));
    assert_eq!(Vec::from_iter(roll.into_iter().flat_map(|entry| entry.heirs)), [class.id("new")]);
}

#[test]
fn a_pupil_who_is_removed_loses_the_game_and_stays_in_the_results() {
    let mut class = Class::of(&["Ann", "Bob"]);
    class.start("2 3", "nim", "wins").unwrap();
    class.join("rude", "rude");
    for secret in ["Ann", "rude"] {
        class.order(Order::Remove(class.id(secret))).unwrap();
        assert_eq!(class.lesson.desk(secret, None, &class.here), None);
    }
    assert!(!class.lesson.is_playing());
    let [pupils, games, _] = class.lesson.results();
    let text = |cell: &Cell| match cell {
        Cell::Text(words) => said(words),
        other => format!("{other:?}"),
    };
    let firsts = |row: &Vec<Cell>| Vec::from_iter(row[..3].iter().map(text)).join(" ");
    assert_eq!(
        Vec::from_iter(pupils.rows.iter().map(firsts)),
        ["Bob Number(1) Number(1)", "Ann removed Number(0)"]
    );
    assert_eq!(Vec::from_iter(games.rows[0][3..5].iter().map(text)), ["Bob", "pupil removed"]);
}

#[test]
fn the_limits_of_a_lesson_are_refused_with_their_cause() {
    let mut class = Class::of(&[]);
    assert!(class.start("3", "nim", "wins").unwrap_err().contains("No pupil"));
    assert!(class.lesson.enrol("blank", " \n", 0).is_err());
    (0..100).for_each(|number| class.join(&number.to_string(), "A name of twenty signs"));
    assert!(class.lesson.enrol("more", "More", 0).is_err());
    let roll = class.lesson.roll(&class.here, 0);
    assert_eq!(
        BTreeSet::from_iter(roll.iter().map(|it| said(&say_the_name(&class, it.id)))).len(),
        100
    );
    assert!(class.start("10^12 5", "grundy", "wins").unwrap_err().contains("too large to solve"));
    for number in 1..=20 {
        class.start("random", "nim", "wins").unwrap();
        class.order(Order::EndRound(number)).unwrap();
    }
    assert!(class.start("3", "nim", "wins").unwrap_err().contains("20 rounds"));
}

fn say_the_name(class: &Class, id: PupilId) -> Message {
    Message::of(class.lesson.player(Some(id)))
}

#[test]
fn a_pupil_is_stuck_by_wrong_moves_or_by_time_and_a_finished_stage_stays_so() {
    let mut class = Class::of(&["a"]);
    let stage = Progress::default().map().remove(1);
    assert!(class.order(Order::SendToStage("none".into())).is_err());
    class.order(Order::SendToStage(stage.id.into())).unwrap();
    assert_eq!(class.task("a"), Task::Stage(stage.id.into()));
    let mut after = |report: Option<(usize, u32, bool)>, time| {
        if let Some((step, slips, is_finished)) = report {
            let stars =
                vec![if is_finished { Star::Earned } else { Star::Open }; stage.stars.len()];
            class
                .lesson
                .note("a", stage.id, Report { step, slips, stars, is_finished }, time)
                .unwrap();
        }
        let headway = class.lesson.roll(&class.here, time).remove(0).headway.unwrap();
        (headway.is_stuck, said(&headway.words))
    };
    assert_eq!(after(None, 10), (false, "has not begun".into()));
    assert_eq!(after(Some((0, 1, false)), 20), (false, "working".into()));
    assert_eq!(after(Some((0, 2, false)), 30), (true, "stuck: 2 wrong tries".into()));
    assert_eq!(after(Some((1, 0, false)), 100), (false, "working".into()));
    assert_eq!(after(Some((1, 1, false)), 220), (true, "no step for 2 minutes".into()));
    assert_eq!(after(Some((5, 0, true)), 230), (false, "finished".into()));
    assert_eq!(after(Some((0, 3, false)), 999), (false, "finished".into()));
    assert_eq!(class.lesson.results()[0].rows[0].last(), Some(&Cell::Number(stage.stars.len())));
}

#[test]
fn every_game_of_the_gallery_is_played_against_the_computer_and_judged() {
    for exhibit in marienbad_coach::gallery() {
        let mut class = Class::of(&["a"]);
        for last_stick in ["wins", "loses"] {
            class.start(&exhibit.settings.rows, &exhibit.settings.rule, last_stick).unwrap();
            class.play_the_round();
        }
        let Tally { games, began, unjudged, .. } = class.tally("a");
        assert_eq!((games, began, unjudged), (2, 1, 0));
    }
}

#[test]
fn the_stars_that_each_stage_shows_are_taken_as_its_report() {
    let mut class = Class::of(&["a"]);
    for (index, stage) in Progress::default().map().into_iter().enumerate() {
        class.order(Order::SendToStage(stage.id.into())).unwrap();
        let session = Session::learn(index, Progress::default(), 0, Solver::new()).unwrap();
        let About::Lesson(shown) = session.view().about else { panic!("it is a stage") };
        let report = Report { stars: shown.stars, is_finished: true, ..Report::default() };
        class.lesson.note("a", stage.id, report, 0).unwrap();
        assert!(class.lesson.roll(&class.here, 0)[0].headway.as_ref().unwrap().is_finished);
    }
}
