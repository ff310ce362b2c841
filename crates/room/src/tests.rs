use super::*;
use marienbad_locales::Language;

fn game() -> Match {
    let settings = Settings { rows: "2 3".into(), rule: "nim".into(), ..Settings::default() };
    let mut game = Match::new("CODE", &settings, "a", " Ann\u{202e}\n").unwrap();
    assert!(game.tell("a", 0, &LiveAction::Play("1 1".into())).is_err());
    game.join("b", "").unwrap();
    game
}

fn tell(game: &mut Match, secret: &str, action: LiveAction) -> Result<(), String> {
    game.tell(secret, game.turn, &action)
        .map_err(|refusal| Language::english().say(&refusal.message))
}

fn play(game: &mut Match, secret: &str, typed: &str) -> Result<(), String> {
    tell(game, secret, LiveAction::Play(typed.into()))
}

#[test]
fn only_the_player_to_move_moves_and_only_once() {
    let mut game = game();
    assert_eq!(game.names(), [Some("Ann".into()), Some(String::new())]);
    assert!(game.join("c", "").is_err() && game.join("b", "again").is_ok());
    assert_eq!(play(&mut game, "b", "1 1").unwrap_err(), "It is not your move.");
    assert_eq!(play(&mut game, "c", "1 1").unwrap_err(), "You are only watching.");
    assert!(play(&mut game, "a", "1 3").unwrap_err().contains("only 2"));
    play(&mut game, "a", "2 1").unwrap();
    play(&mut game, "b", "1 1").unwrap();
    game.tell("a", 0, &LiveAction::Play("2 1".into())).unwrap();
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
    let mut session = game.session(Some(Side::Second), [true; 2]).unwrap();
    for action in [Action::Hint, Action::Why(true), Action::Judge(true), Action::Undo] {
        let view = session.act(action);
        assert!(view.hinted_row.is_none() && !view.is_why_open);
        assert_eq!((view.waits_for, view.position.rows()), (Wait::Move, &[2, 0][..]));
    }
    tell(&mut game, "a", LiveAction::Ask(Rematch)).unwrap();
    assert_eq!(game.proposed, None);

    tell(&mut game, "a", LiveAction::Resign).unwrap();
    assert!(play(&mut game, "b", "1 1").is_err());
    let mut session = game.session(Some(Side::Second), [true; 2]).unwrap();
    let view = session.act(Action::Advance);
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
