use super::*;
use marienbad_coach::{Action, Session, Wait};
use marienbad_locales::{Language, Message};

fn here(secrets: &str) -> Attendance {
    secrets.split(' ').collect()
}

fn said(message: &Message) -> String {
    Language::english().say(message)
}

fn session(game: &Match, secret: &str, number: Option<usize>) -> Session {
    game.sight(secret, number, &here("a b")).session(None).unwrap()
}

fn game() -> Match {
    let settings = Settings { rows: "2 3".into(), rule: "nim".into(), ..Settings::default() };
    let mut game = Match::new("CODE", &settings, "a", " Ann\u{202e}\n").unwrap();
    assert!(game.tell("a", 0, &LiveAction::Play("1 1".into()), &here("a")).is_err());
    game.join("b", "").unwrap();
    game
}

fn tell(game: &mut Match, secret: &str, action: LiveAction) -> Result<(), String> {
    game.tell(secret, game.turn, &action, &here("a b")).map_err(|refusal| said(&refusal.message))
}

fn play(game: &mut Match, secret: &str, typed: &str) -> Result<(), String> {
    tell(game, secret, LiveAction::Play(typed.into()))
}

#[test]
fn only_the_player_to_move_moves_and_only_once() {
    let mut game = game();
    assert_eq!(
        game.sight("a", None, &here("a")).seat.names,
        [Some("Ann".into()), Some(String::new())]
    );
    assert!(game.join("c", "").is_err() && game.join("b", "again").is_ok());
    assert_eq!(play(&mut game, "b", "1 1").unwrap_err(), "It is not your move.");
    assert_eq!(play(&mut game, "c", "1 1").unwrap_err(), "You are only watching.");
    assert!(play(&mut game, "a", "1 3").unwrap_err().contains("only 2"));
    play(&mut game, "a", "2 1").unwrap();
    play(&mut game, "b", "1 1").unwrap();
    game.tell("a", 0, &LiveAction::Play("2 1".into()), &here("a")).unwrap();
    assert_eq!(game.moves, "2 1,1 1");
}

#[test]
fn a_move_is_taken_back_only_if_the_other_agrees() {
    let mut game = game();
    play(&mut game, "a", "2 1").unwrap();
    tell(&mut game, "b", LiveAction::Ask(TakeBack)).unwrap();
    assert_eq!(game.proposed, None);
    play(&mut game, "b", "1 1").unwrap();
    for (asker, other, left) in [("b", "a", "2 1"), ("a", "b", "")] {
        let mut game = game.clone();
        for (secret, action) in [
            (asker, LiveAction::Ask(TakeBack)),
            (asker, LiveAction::Agree),
            (other, LiveAction::Decline),
            (other, LiveAction::Agree),
        ] {
            tell(&mut game, secret, action).unwrap();
            assert_eq!(game.moves, "2 1,1 1");
        }
        tell(&mut game, asker, LiveAction::Ask(TakeBack)).unwrap();
        tell(&mut game, other, LiveAction::Agree).unwrap();
        assert_eq!(game.moves, left);
    }
}

#[test]
fn help_and_a_rematch_come_with_the_end() {
    let mut game = game();
    play(&mut game, "a", "2 3").unwrap();
    let mut during = session(&game, "b", None);
    for action in [Action::Hint, Action::Why(true), Action::Judge(true), Action::Undo] {
        let view = during.act(action);
        assert!(view.hinted_row.is_none() && !view.is_why_open);
        assert_eq!((view.waits_for, view.position.rows()), (Wait::Move, &[2, 0][..]));
    }
    tell(&mut game, "a", LiveAction::Ask(Rematch)).unwrap();
    assert_eq!(game.proposed, None);

    tell(&mut game, "a", LiveAction::Resign).unwrap();
    assert!(play(&mut game, "b", "1 1").is_err());
    let mut after = session(&game, "b", None);
    let view = after.act(Action::Advance);
    assert_eq!(
        Language::english().say(&view.lead.clone().then(view.text.clone())),
        "You win. Your friend resigned."
    );
    assert!(view.has_why() && view.game().unwrap().review.is_some());
    for secret in ["a", "b"] {
        tell(&mut game, secret, LiveAction::Ask(Rematch)).unwrap();
    }
    play(&mut game, "b", "1 2").unwrap();
    assert_eq!(game.moves, "1 2");
}

fn rematch(game: &mut Match) {
    for secret in ["a", "b"] {
        tell(game, secret, LiveAction::Ask(Rematch)).unwrap();
    }
}

#[test]
fn a_rematch_keeps_each_earlier_game_its_review_and_the_score() {
    let mut game = game();
    for (secret, typed) in [("a", "1 2"), ("b", "2 3")] {
        play(&mut game, secret, typed).unwrap();
    }
    for loser in ["a", "b"] {
        rematch(&mut game);
        tell(&mut game, loser, LiveAction::Resign).unwrap();
    }
    rematch(&mut game);
    let mut game: Match = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    game.replay().unwrap();

    // In the fourth game, Ann is second.
    let score = |number| session(&game, "a", number).view().game().unwrap().series.wins.unwrap();
    assert_eq!([Some(1), Some(2), Some(3), None].map(score), [[0, 1], [2, 0], [1, 2], [2, 1]]);
    let earlier = game.sight("a", None, &here("a")).earlier;
    assert_eq!(
        Vec::from_iter(earlier.iter().map(|(_, result)| said(result))),
        ["Game 1: Player 2 won", "Game 2: Player 1 won", "Game 3: Ann won"]
    );
    let mut first = session(&game, "a", Some(1));
    let view = first.act(Action::Advance);
    assert_eq!(said(&view.lead), "Your friend wins.");
    assert_eq!(view.game().unwrap().review.unwrap().deciding_mistake(), Some(0));
}

#[test]
fn a_request_for_a_rematch_is_seen_in_the_review() {
    let mut game = game();
    play(&mut game, "a", "1 1").unwrap();
    tell(&mut game, "a", LiveAction::Resign).unwrap();
    tell(&mut game, "a", LiveAction::Ask(Rematch)).unwrap();
    let mut session = session(&game, "b", None);
    let view = session.act(Action::Look(Some(0)));
    assert_eq!(said(view.advice.as_ref().unwrap()), "Your friend asks for a rematch.");
    assert_eq!(said(&view.offers[0].label), "Play again");
}

#[test]
fn only_an_absent_seat_is_handed_over_and_only_by_the_other_player() {
    let mut game = game();
    let (claim, agree) = (LiveAction::Claim(Side::First), LiveAction::HandOver(true));
    assert!(game.tell("c", 0, &claim, &here("a b c")).is_err());
    assert!(game.join("c", "Ann").is_err());

    let without_ann = here("b c d");
    game.tell("c", 0, &claim, &without_ann).unwrap();
    assert!(game.tell("d", 0, &claim, &without_ann).is_err());
    for secret in ["c", "d"] {
        assert!(game.tell(secret, 0, &agree, &without_ann).is_err());
    }
    for others in ["a b c", "b d"] {
        assert!(game.tell("b", 0, &agree, &here(others)).is_err());
    }
    let mut refused = game.clone();
    refused.tell("b", 0, &LiveAction::HandOver(false), &without_ann).unwrap();
    refused.tell("b", 0, &agree, &without_ann).unwrap();
    assert!(game.seats("a") && !game.seats("c") && !refused.seats("c"));

    game.tell("b", 0, &agree, &without_ann).unwrap();
    assert!(!game.seats("a"));
    play(&mut game, "c", "1 1").unwrap();
}

#[test]
fn a_game_is_cancelled_only_by_its_maker_and_while_it_waits() {
    let mut game = Match::new("CODE", &Settings::simplest(), "a", "").unwrap();
    assert!(game.may_cancel("a").is_ok() && game.may_cancel("b").is_err());
    game.join("b", "").unwrap();
    assert!(game.may_cancel("a").is_err());
}
