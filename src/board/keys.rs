//! What the keys do, besides choosing sticks, and how they are listed.

use super::chrome::Keys;
use super::input::Input;
use super::picker::Picker;
use marienbad_coach::{About, Action, GameView, Offer, View, Wait};
use marienbad_locales::say;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};

/// The keys for what a game may offer.
const OFFERED: [(&str, Action); 6] = [
    ("c", Action::Continue),
    ("t", Action::Retry),
    ("a", Action::Rematch),
    ("s", Action::Restart),
    ("e", Action::Easier),
    ("l", Action::NextLevel),
];

pub fn command(input: Input, view: &View) -> Option<Action> {
    // Outside a game, any way of confirming takes the first offer.
    let mut ways_on = ways_on(view).map(|(_, offer)| offer.action.clone());
    let way_on = ways_on.next();
    let key = match input {
        Input::Key(key) => key,
        Input::Mouse(MouseEventKind::Up(_), _) => return way_on,
        Input::Mouse(..) => return None,
    };
    Some(match key {
        KeyCode::Enter | KeyCode::Char(' ') => way_on?,
        KeyCode::Char(key @ ('2' | '3')) if way_on.is_some() => {
            ways_on.nth(usize::from(key == '3'))?
        }
        KeyCode::Char('h') => Action::Hint,
        KeyCode::Char('n') => Action::NoMoveWins,
        KeyCode::Char('b') => Action::Back,
        KeyCode::Char('u') => Action::Undo,
        KeyCode::Char('r') => Action::Redo,
        KeyCode::Char('a') => Action::Rematch,
        KeyCode::Char(typed @ ('c' | 't' | 's' | 'e' | 'l')) => {
            let (_, action) = OFFERED.into_iter().find(|(key, _)| key.starts_with(typed))?;
            view.offers.iter().any(|offer| offer.action == action).then_some(action)?
        }
        _ => Action::Look(look(key, view.game()?)?),
    })
}

/// What is offered outside a game, each with its key. A terminal has no share sheet.
fn ways_on<'a>(view: &'a View) -> impl Iterator<Item = (&'static str, &'a Offer)> {
    let offers = view.offers.iter().filter(|it| !matches!(it.action, Action::Delegate(_)));
    ["Enter", "2", "3"].into_iter().zip(offers.filter(|_| view.game().is_none()))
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
    let in_a_game = view.offers.iter().filter_map(|offer| {
        Some((OFFERED.into_iter().find(|(_, action)| *action == offer.action)?.0, offer))
    });
    let offered = in_a_game.chain(ways_on(view));
    let mut keys = Vec::from_iter(
        offered.map(|(key, it)| (key, say!(key_for_an_offer, offer = it.label.clone()))),
    );
    let mut others = match view.waits_for {
        Wait::Offer => Vec::new(),
        Wait::Touch => vec![("↑↓←→", say!(key_choose)), ("Enter", say!(key_touch))],
        _ => Picker::keys(view.position),
    };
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
            others.extend(lesson.has_why.then_some(("w", say!(key_why))));
            others.extend(lesson.can_go_back.then_some(("b", say!(key_show_again))));
            others.push(("m", say!(key_map)));
        }
    }
    others.extend([("?", say!(key_help)), ("q", say!(key_quit))]);
    others.retain(|(key, _)| keys.iter().all(|(offered, _)| offered != key));
    keys.extend(others);
    keys
}
