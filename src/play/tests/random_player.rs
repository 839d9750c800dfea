//! Thousands of seeded moves, undos, hints, switches and reloads: what is reloaded equals what was shown.

use super::*;
use crate::engine::game::Ask;
use crate::engine::rng::Rng;

const TURNS: u64 = 12_000;
const PATHS: [&str; 8] = [
    "sudoku/hard/practice",
    "sudoku/4/easy/2026-03-01",
    "queens/medium/practice",
    "link/medium/practice",
    "countdown/practice",
    "multiverse/easy/practice",
    "variant/medium/practice/size=6,clues=killer",
    "variant/easy/practice/layout=sensei",
];

/// Often illegal, and an illegal move must change nothing.
fn any_move(game: &str, rng: &mut Rng) -> String {
    let cell = rng.below(if game == "multiverse" { 740 } else { 84 });
    let mut pick = |letters: &str| *rng.pick(&letters.chars().collect::<Vec<_>>()).unwrap();
    match game {
        "queens" => format!("{}{cell}", pick("EXXQ")),
        "link" => format!("D{}:{}{}:{}", pick("0123456"), pick("udlr"), pick("udlr"), pick("udlr")),
        "countdown" => [format!("T{}", cell % 7), pick("+-*/BB").to_string()][cell % 2].clone(),
        _ => match pick("VVNNNUXEEWFRC") {
            kind @ ('F' | 'R' | 'C') => kind.to_string(),
            kind @ ('E' | 'W') => format!("{kind}{cell}"),
            kind => format!("{kind}{cell}{}", pick("abcdefghij")),
        },
    }
}

fn hint(session: &Session) -> Action {
    if session.position().mistake(&**session.solved()).is_some() {
        return Action::Rewind;
    }
    let steps = session.slot().game().steps(
        &**session.position(),
        Ask { unique: true, ..Ask::default() },
        &mut Budget::default(),
    );
    Action::Move(steps.first().expect("a sound position has a next step").action.clone())
}

#[test]
fn nothing_is_lost_whatever_the_player_does() {
    let (backend, mut rng) = (MemoryBackend::default(), Rng::new(9));
    let mut sessions = PATHS.map(|path| open(&backend, &slot(path), at("2026-03-01", 0)));
    let mut changes = [0; PATHS.len()];
    for turn in 0..TURNS {
        let (now, index) = (at("2026-03-01", turn), rng.below(PATHS.len()));
        let session = &mut sessions[index];
        let (before, roll) = (session.position().clone(), rng.below(100));
        let action = match roll {
            _ if session.record().is_some() => Action::Restart,
            _ if session.save().paused => Action::Pause(false),
            0 => Action::Pause(true),
            1..15 => Action::Undo,
            15..25 => Action::Redo,
            25..40 => hint(session),
            _ => Action::Move(any_move(session.slot().game().id(), &mut rng)),
        };
        let (rewinds, is_hint) = (action == Action::Rewind, session.takes_input() && (25..40).contains(&roll));
        let outcome = session.act(action, now);
        let changed = !session.position().same_as(&*before);
        assert!(outcome.is_ok() || !changed, "a refused move changed the board at turn {turn}");
        if is_hint {
            assert!(changed, "a hint made no progress at turn {turn}");
            assert_eq!(session.position().mistake(&**session.solved()), None, "turn {turn}");
        }
        changes[index] += usize::from(changed && !is_hint && !rewinds && roll >= 40);
        if rng.below(10) == 0 {
            session.set_visible(false, now);
            let reloaded = open(&backend, session.slot(), now);
            assert_eq!(reloaded.save(), session.save());
            assert!(session.record().is_some() || reloaded.position().same_as(&**session.position()), "turn {turn}");
            *session = reloaded;
        }
    }
    assert!(changes.iter().all(|&count| count >= 30), "too few random moves were legal: {changes:?}");
    assert!(backend.items.borrow().keys().all(|key| !key.starts_with("aside")));
}
