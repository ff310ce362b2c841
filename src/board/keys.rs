//! What the keys do, besides choosing sticks, and how they are listed.

use super::chrome::Keys;
use super::input::Input;
use super::picker::Picker;
use marienbad_coach::{About, Action, GameView, View, Wait};
use marienbad_locales::say;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};

/// The keys for what a game may offer.
const OFFERED: [(&str, Action); 5] = [
    ("t", Action::Retry),
    ("a", Action::Rematch),
    ("s", Action::Restart),
    ("e", Action::Easier),
    ("l", Action::NextLevel),
];

pub fn command(input: Input, view: &View) -> Option<Action> {
    // Outside a game there is one way on, and any way of confirming takes it.
    let way_on =
        view.offers.first().filter(|_| view.game().is_none()).map(|offer| offer.action.clone());
    let key = match input {
        Input::Key(key) => key,
        Input::Mouse(MouseEventKind::Up(_), _) => return way_on,
        Input::Mouse(..) => return None,
    };
    Some(match key {
        KeyCode::Enter | KeyCode::Char(' ') => way_on?,
        KeyCode::Char('h' | '?') => Action::Hint,
        KeyCode::Char('n') => Action::NoMoveWins,
        KeyCode::Char('b') => Action::Back,
        KeyCode::Char('u') => Action::Undo,
        KeyCode::Char('r') => Action::Redo,
        KeyCode::Char('a') => Action::Rematch,
        KeyCode::Char(typed @ ('t' | 's' | 'e' | 'l')) => {
            let (_, action) = OFFERED.into_iter().find(|(key, _)| key.starts_with(typed))?;
            view.offers.iter().any(|offer| offer.action == action).then_some(action)?
        }
        _ => Action::Look(look(key, view.game()?)?),
    })
}

/// The move of a review that a key leads to, or none for the end of the game.
fn look(key: KeyCode, view: GameView) -> Option<Option<usize>> {
    let review = view.review?;
    match key {
        KeyCode::Left | KeyCode::Up => {
            Some(Some(view.viewed.unwrap_or(review.moves().len()).saturating_sub(1)))
        }
        KeyCode::Right | KeyCode::Down => Some(Some(view.viewed.map_or(0, |index| index + 1))),
        KeyCode::Char('m') => Some(review.deciding_mistake()),
        KeyCode::Esc => Some(None),
        _ => None,
    }
}

/// Each key with its meaning. What is offered comes first.
pub fn listed(view: &View) -> Keys {
    let offered = view.offers.iter().filter_map(|offer| {
        let key =
            OFFERED.into_iter().find(|(_, action)| *action == offer.action).map(|(key, _)| key);
        let label = say!(key_for_an_offer, offer = offer.label.clone());
        Some((key.or(view.game().is_none().then_some("Enter"))?, label))
    });
    let mut keys = Vec::from_iter(offered);
    let mut others =
        if view.waits_for == Wait::Offer { Vec::new() } else { Picker::keys(view.position) };
    match &view.about {
        About::Game(game) => {
            if let Some(review) = game.review {
                others.push(("←→", say!(key_review)));
                others.extend(review.deciding_mistake().map(|_| ("m", say!(key_the_mistake))));
            }
            others.extend([
                ("w", say!(key_why)),
                ("u", say!(key_undo)),
                ("r", say!(key_redo)),
                ("a", say!(key_swap_sides)),
                ("n", say!(key_new_game)),
            ]);
        }
        About::Question(_) => {
            others.push(("w", say!(key_why)));
            others.extend((view.waits_for == Wait::Move).then_some(("n", say!(key_no_move_wins))));
        }
        About::Lesson(lesson) => {
            others.extend(lesson.is_task.then_some(("w", say!(key_why))));
            let back = if lesson.is_task { say!(key_show_again) } else { say!(key_back) };
            others.extend(lesson.can_go_back.then_some(("b", back)));
            others.push(("m", say!(key_map)));
        }
    }
    others.push(("q", say!(key_quit)));
    others.retain(|(key, _)| keys.iter().all(|(offered, _)| offered != key));
    keys.extend(others);
    keys
}
