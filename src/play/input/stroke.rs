//! Input on a board that is played by strokes, as Queens and Shape Link are.

use super::keymap::KeyPress;
use crate::engine::link::{Board, Direction, Drag, Link, LinkMove, LinkState};
use crate::engine::position::Typed;
use crate::engine::queens::{Marking, Queens, QueensMove};

/// The keyboard cursor, and the drag that is under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub cursor: usize,
    /// The cells that were seen under the pointer, which need not be neighbours.
    pub trail: Vec<usize>,
    /// The last arrow key completed a path, which released it. A Space or Enter meant to release it must not pick it up
    /// again.
    pub just_joined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKey {
    Arrow { down: isize, right: isize, shift: bool },
    Act,
    Erase,
    Mark(Marking),
}

impl StrokeKey {
    pub fn read(press: &KeyPress) -> Option<Self> {
        match press.key.as_str() {
            _ if !press.is_plain() => None,
            " " | "Enter" => Some(Self::Act),
            "Backspace" | "Delete" => Some(Self::Erase),
            _ if press.letter() == Some('x') => Some(Self::Mark(Marking::Cross)),
            _ if press.letter() == Some('q') => Some(Self::Mark(Marking::Queen)),
            _ => press.arrow().map(|(down, right)| Self::Arrow { down, right, shift: press.shift }),
        }
    }
}

impl Hand {
    fn shift(&mut self, rows: usize, columns: usize, down: isize, right: isize) {
        let along = |at: usize, by, count: usize| at.saturating_add_signed(by).min(count - 1);
        self.cursor = along(self.cursor / columns, down, rows) * columns + along(self.cursor % columns, right, columns);
    }
}

/// The cells on the straight line between two, both included.
fn line(columns: usize, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let steps = (from / columns).abs_diff(to / columns).max((from % columns).abs_diff(to % columns)).max(1);
    let mix = move |start: usize, end: usize, step: usize| (start * (steps - step) + end * step + steps / 2) / steps;
    (0..=steps)
        .map(move |step| mix(from / columns, to / columns, step) * columns + mix(from % columns, to % columns, step))
}

/// A trail of one cell is a tap, and a longer one paints.
pub fn queens_stroke(game: &Typed<Queens>, trail: &[usize]) -> Option<QueensMove> {
    if let [cell] = trail {
        return Some(game.state.tap(*cell));
    }
    let cells: Vec<usize> = trail.windows(2).flat_map(|leg| line(game.puzzle.size(), leg[0], leg[1])).collect();
    game.state.paint(&cells)
}

pub fn queens_key(game: &Typed<Queens>, hand: &mut Hand, key: StrokeKey) -> Option<QueensMove> {
    let (cell, size, state) = (hand.cursor, game.puzzle.size(), &game.state);
    match key {
        StrokeKey::Arrow { down, right, shift } => {
            hand.shift(size, size, down, right);
            let blank = [cell, hand.cursor].into_iter().filter(|&cell| shift && state.marking(cell) == Marking::Empty);
            state.paint(&blank.collect::<Vec<_>>())
        }
        StrokeKey::Act => Some(state.tap(cell)),
        StrokeKey::Mark(marking) if state.marking(cell) != marking => Some(QueensMove(vec![(cell, marking)])),
        StrokeKey::Mark(_) | StrokeKey::Erase => Some(QueensMove(vec![(cell, Marking::Empty)])),
    }
}

/// The path that a drag over `trail` draws. `None` if it began on an empty cell.
pub fn link_drag(board: &Board, state: &LinkState, trail: &[usize]) -> Option<Drag> {
    let mut drag = Drag::start(state, *trail.first()?)?;
    trail.iter().for_each(|&cell| drag.towards(board, state, cell));
    Some(drag)
}

pub fn link_stroke(game: &Typed<Link>, trail: &[usize]) -> Option<LinkMove> {
    link_drag(&game.puzzle, &game.state, trail)?.action(&game.puzzle)
}

pub fn link_key(game: &Typed<Link>, hand: &mut Hand, key: StrokeKey) -> Option<LinkMove> {
    let (board, state) = (&*game.puzzle, &game.state);
    let just_joined = std::mem::take(&mut hand.just_joined);
    match (key, link_drag(board, state, &hand.trail)) {
        (StrokeKey::Arrow { down, right, .. }, None) => hand.shift(board.height(), board.width(), down, right),
        (StrokeKey::Arrow { down, right, .. }, Some(mut drag)) => {
            let direction = match (down, right) {
                (-1, _) => Direction::Up,
                (1, _) => Direction::Down,
                (_, -1) => Direction::Left,
                _ => Direction::Right,
            };
            drag.step(board, state, direction);
            hand.cursor = drag.tip();
            hand.trail.push(drag.tip());
            // A completed path is released at once.
            if drag.has_arrived() {
                hand.trail.clear();
                hand.just_joined = true;
                return drag.action(board);
            }
        }
        (StrokeKey::Act, None) if just_joined => {}
        (StrokeKey::Act, None) => hand.trail.extend(state.owner(hand.cursor).map(|_| hand.cursor)),
        (StrokeKey::Act, Some(drag)) => {
            hand.trail.clear();
            return drag.action(board);
        }
        (StrokeKey::Erase, held) => {
            hand.trail.clear();
            return held.map(|drag| drag.pair()).or(state.owner(hand.cursor)).map(LinkMove::Clear);
        }
        (StrokeKey::Mark(_), _) => {}
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::position::Position;

    fn arrow(down: isize, right: isize, shift: bool) -> StrokeKey {
        StrokeKey::Arrow { down, right, shift }
    }

    fn queens() -> Typed<Queens> {
        Typed::start("AAAB/CAAB/CCDB/CDDD".parse().unwrap())
    }

    #[test]
    fn a_fast_stroke_paints_the_cells_that_it_skipped() {
        let text = |trail: &[usize]| queens_stroke(&queens(), trail).unwrap().to_string();
        assert_eq!(text(&[3, 0, 12]), "X0,X1,X2,X3,X4,X8,X12");
        assert_eq!(text(&[15, 0]), "X0,X5,X10,X15");
        assert_eq!(queens_stroke(&queens(), &[]), None);
    }

    #[test]
    fn shift_and_an_arrow_paint_but_never_wipe() {
        let (mut game, mut hand) = (queens(), Hand::default());
        game.play("X0,Q2").unwrap();
        assert_eq!(queens_key(&game, &mut hand, arrow(0, 1, true)).unwrap().to_string(), "X1");
        assert_eq!(queens_key(&game, &mut hand, arrow(0, 1, false)), None);
        assert_eq!(queens_key(&game, &mut hand, arrow(-1, 0, true)), None);
        assert_eq!(queens_key(&game, &mut hand, StrokeKey::Mark(Marking::Queen)).unwrap().to_string(), "E2");
    }

    #[test]
    fn keys_carry_a_path_and_the_step_that_joins_it_puts_it_down() {
        let (mut game, mut hand) = (Typed::<Link>::start("A.A/B.B".parse().unwrap()), Hand::default());
        let right = arrow(0, 1, false);
        // The step down is into another creature, so it goes nowhere.
        for key in [StrokeKey::Act, arrow(1, 0, false), right] {
            assert_eq!(link_key(&game, &mut hand, key), None);
        }
        assert_eq!(link_key(&game, &mut hand, right).unwrap().to_string(), "D0:rr:");
        game.play("D0:rr:").unwrap();
        // Putting it down from habit does not pick it up.
        assert_eq!((link_key(&game, &mut hand, StrokeKey::Act), hand.trail.len()), (None, 0));
        assert_eq!(link_key(&game, &mut hand, StrokeKey::Erase), Some(LinkMove::Clear(0)));
        for key in [arrow(1, 0, false), StrokeKey::Act, arrow(0, -1, false)] {
            assert_eq!(link_key(&game, &mut hand, key), None);
        }
        assert_eq!(link_key(&game, &mut hand, arrow(0, -1, false)).unwrap().to_string(), "D1::ll");
        assert_eq!(hand, Hand { cursor: 3, trail: Vec::new(), just_joined: true });
    }

    #[test]
    fn a_joined_path_is_shortened_from_either_end() {
        let mut game = Typed::<Link>::start("A...A/...../B...B".parse().unwrap());
        game.play("D0:rrrr:").unwrap();
        let text = |trail: &[usize]| link_stroke(&game, trail).map(|action| action.to_string());
        let cases: [(&[usize], _); 8] = [
            (&[4, 3], Some("D0:rrr:")),
            (&[4, 2], Some("D0:rr:")),
            (&[4, 3, 8], Some("D0:rrrd:")),
            (&[0, 1], Some("D0::lll")),
            (&[0, 1, 0], None),
            // Leaving the path draws a new one.
            (&[4, 9], Some("D0::d")),
            (&[0, 1, 6], Some("D0:rd:")),
            (&[0, 4], Some("D0:rrrr:")),
        ];
        for (trail, expected) in cases {
            assert_eq!(text(trail).as_deref(), expected, "{trail:?}");
        }
    }

    #[test]
    fn letters_mark_on_a_layout_of_another_script() {
        let press = KeyPress { code: "KeyQ".into(), key: "й".into(), ..KeyPress::default() };
        assert_eq!(StrokeKey::read(&press), Some(StrokeKey::Mark(Marking::Queen)));
    }
}
