//! Draws a round: the target, the sequence, the total, the tiles and the operators.

use yew::prelude::*;

use crate::engine::countdown::{Countdown, CountdownMove, Operator, TILES, Token};
use crate::engine::game::Status;
use crate::engine::position::{Position, Typed};
use crate::engine::step::Mark;
use crate::play::input::countdown_input::Pull;
use crate::ui::creatures::hue;
use crate::ui::games::plot::role_classes;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{group, text, when};

/// The pieces are numbered as cells: the tiles, then the operators.
pub const PIECES: usize = TILES + Operator::ALL.len();
const OPERATOR_HUES: [u8; 4] = [1, 4, 2, 3];

fn token(piece: usize) -> Token {
    piece.checked_sub(TILES).map_or(Token::Tile(piece), |operator| Token::Operator(Operator::ALL[operator]))
}

pub fn action(piece: usize) -> CountdownMove {
    match token(piece) {
        Token::Tile(tile) => CountdownMove::Tile(tile),
        Token::Operator(operator) => CountdownMove::Operator(operator),
    }
}

/// Whether a piece can be played. An operator also ends a number that is being typed.
pub fn is_open(Typed { puzzle, state }: &Typed<Countdown>, piece: usize, typing: &str) -> bool {
    state.allows(puzzle, action(piece)) || (piece >= TILES && !typing.is_empty())
}

pub struct Desk<'a> {
    props: &'a ViewProps,
    game: &'a Typed<Countdown>,
    /// The sequence is the app's answer, not the player's.
    revealed: bool,
    /// What Check as I go has found.
    slips: &'a [Mark],
}

impl<'a> Desk<'a> {
    pub fn new(props: &'a ViewProps, slips: &'a [Mark]) -> Self {
        let revealed =
            props.record.is_some() && (props.position == props.solved || props.position.status() != Status::Won);
        Self { props, game: typed(if revealed { &*props.solved } else { &*props.position }), revealed, slips }
    }

    fn roles(&self, token: Token) -> Classes {
        classes!(role_classes(&self.props.marks, token.cell()), role_classes(self.slips, token.cell()))
    }

    /// Its face, its name and its classes.
    fn look(&self, token: Token) -> (String, String, Classes) {
        match token {
            Token::Tile(tile) => {
                let face = self.game.puzzle.tiles[tile].to_string();
                (face.clone(), face, classes!("sum-number", self.roles(token)))
            }
            Token::Operator(operator) => {
                let name =
                    [t!("countdown-add"), t!("countdown-subtract"), t!("countdown-multiply"), t!("countdown-divide")]
                        [operator as usize];
                (operator.sign().into(), name.into(), classes!("sum-operator", hue(OPERATOR_HUES[operator as usize])))
            }
        }
    }

    pub fn target(&self) -> Html {
        group(
            "p",
            "sum-target",
            [
                text("small", "", format!("{} ", t!("countdown-target"))),
                text("b", "", self.game.puzzle.target.to_string()),
            ],
        )
    }

    /// `typing` is a number that is still being typed.
    pub fn sequence(&self, typing: &str) -> Html {
        let (state, takes_input) = (&self.game.state, self.props.takes_input);
        let chip = |(index, &token): (usize, &Token)| {
            let ((face, name, mut class), is_last) = (self.look(token), index + 1 == state.sequence().len());
            // A mark on an operator is for the one that is armed, not for its earlier uses.
            if is_last {
                class.push(self.roles(token));
            }
            match takes_input && is_last {
                true => {
                    let onclick = self.props.plays(&CountdownMove::TakeBack);
                    html! { <button type="button" {class} aria-label={t!("countdown-take-back", name)} {onclick}>{ face }</button> }
                }
                false => html! { <span {class}>{ face }</span> },
            }
        };
        let wants_number = state.total().is_none() || state.armed().is_some();
        let next = when(takes_input && wants_number, text("i", "sum-next", typing));
        state.sequence().iter().enumerate().map(chip).chain([next]).collect()
    }

    /// The running total, unless there is none or it is hidden.
    pub fn total(&self) -> Option<u64> {
        self.game
            .state
            .total()
            .filter(|_| !self.props.shell.settings.countdown_hide_total || self.props.record.is_some())
    }

    pub fn total_line(&self) -> Html {
        let content = match (self.total(), self.game.state.total()) {
            (Some(total), _) => {
                vec![text("small", "", format!("{} ", t!("countdown-total"))), text("b", "", total.to_string())]
            }
            (None, Some(_)) => vec![text("small", "", t!("countdown-total-hidden"))],
            (None, None) => vec![text("small", "", t!("countdown-prompt"))],
        };
        group(
            "p",
            if self.total() == Some(self.game.puzzle.target) { "sum-total is-reached" } else { "sum-total" },
            content,
        )
    }

    pub fn pieces(&self, pulled: Option<(usize, Pull)>, typing: &str) -> Html {
        let state = &self.game.state;
        let piece = |piece: usize| {
            let ((face, name, mut class), legal) = (self.look(token(piece)), is_open(self.game, piece, typing));
            let (used, armed) = (state.is_used(piece), state.armed().map(Token::Operator) == Some(token(piece)));
            let pull = pulled.filter(|pulled| pulled.0 == piece).map(|(_, pull)| pull.offset);
            class.push(classes!(
                (!legal).then_some("is-barred"),
                used.then_some("is-used"),
                armed.then_some("is-armed")
            ));
            class.push(pull.map(|_| "is-pulled"));
            let label = match (used, armed) {
                (true, _) => t!("countdown-piece-used", name),
                (_, true) => t!("countdown-piece-chosen", name),
                _ => name,
            };
            html! {
                <div role="gridcell" data-cell={piece.to_string()}>
                    <button type="button" {class} aria-label={label} aria-disabled={(!legal || !self.props.takes_input).then_some("true")}
                        style={pull.map(|(x, y)| format!("translate:{}px {}px", x as i32, y as i32))}>{ face }</button>
                </div>
            }
        };
        let row = |pieces: std::ops::Range<usize>| html! { <div role="row">{ for pieces.map(piece) }</div> };
        [row(0..TILES), when(self.props.record.is_none(), row(TILES..PIECES))].into_iter().collect()
    }

    /// Once the round is over: whose sequence this is, and a shorter one if there is any.
    pub fn verdict(&self) -> Html {
        let Typed { puzzle, state: shortest } = typed(&*self.props.solved);
        let words = match self.revealed {
            true if self.props.record.as_ref().is_some_and(|record| !record.gave_up) => {
                t!("countdown-shortest-unlike").into()
            }
            true => t!("countdown-shortest-shown").into(),
            false if shortest.tiles_used() < self.game.state.tiles_used() => {
                t!("countdown-shortest", sum = shortest.text(puzzle, Operator::sign))
            }
            false => t!("countdown-shortest-yours").to_string(),
        };
        when(self.props.record.is_some(), text("p", "sum-verdict", words))
    }
}

pub fn typed(position: &dyn Position) -> &Typed<Countdown> {
    position.typed().expect("the Countdown view is only given Countdown")
}
