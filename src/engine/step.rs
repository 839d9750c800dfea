//! An explained deduction, in a form that any game can make and any view can draw.

use serde::{Deserialize, Serialize};

use super::text::{Text, Translation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Kebab-case, as in `hidden-single`.
    pub technique: String,
    /// The technique's name for people.
    pub title: Text,
    /// Where to look. It gives nothing else away.
    pub look: Page,
    /// Why, one thought a page. The last page states the conclusion, and each page carries all its own marks.
    pub pages: Vec<Page>,
    /// The text of the one move that applies the conclusion.
    pub action: String,
}

/// A step as it is offered to one player, whose board may hold notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub step: Step,
    /// The text of the move that makes the step on this player's board.
    pub apply: String,
    /// How to make the step by hand, where its conclusion does not say.
    pub by_hand: Option<Text>,
    /// The steps that it builds on, which were passed over as the player had made them.
    pub builds_on: Vec<Step>,
}

impl From<Step> for Advice {
    fn from(step: Step) -> Self {
        Self { apply: step.action.clone(), step, by_hand: None, builds_on: Vec::new() }
    }
}

/// The most characters in a step's pages, joined by spaces. Nobody follows more.
pub const LONGEST_STEP: usize = 1200;

/// The id of a step that shows part of the answer and proves nothing.
pub const REVEAL: &str = "reveal";

impl Step {
    /// Shows a `fact` of the answer, as in "r1c1 is 5", where no deduction is short enough.
    pub fn reveal(fact: impl Into<Text>, marks: Vec<Mark>, action: String) -> Self {
        let cells = marks.iter().flat_map(|mark| mark.cells()).map(|cell| Mark::Cell(cell, Role::Area));
        let fact: Text = fact.into();
        Self {
            technique: REVEAL.into(),
            title: msg!("step-reveal-title"),
            look: Page::new(msg!("step-reveal-look"), cells),
            pages: vec![Page::new(msg!("step-reveal", fact), marks)],
            action,
        }
    }

    /// Whether it keeps within [`LONGEST_STEP`] when each symbol's name has that many characters.
    pub fn is_brief(&self, name_length: usize) -> bool {
        self.pages.iter().map(|page| page.length(name_length) + 1).sum::<usize>() <= LONGEST_STEP + 1
    }
}

/// Words, and what to draw on the board beside them. A value in `text` is a [`symbol_token`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub text: Text,
    pub marks: Vec<Mark>,
}

impl Page {
    pub fn new(text: impl Into<Text>, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { text: text.into(), marks: marks.into_iter().collect() }
    }

    /// Its characters, when each symbol's name has that many. The worker and the command line count them in English.
    pub fn length(&self, name_length: usize) -> usize {
        self.text.to_string().chars().map(|letter| token_symbol(letter).map_or(1, |_| name_length)).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Tinted: the house, region or area in which the argument runs.
    Area,
    /// Outlined: the pattern itself, or what a chain takes as true.
    Pattern,
    /// A second colour: a fin, the other set, or what a chain takes as false.
    Contrast,
    /// Red and struck through: ruled out, or wrong.
    Removed,
    /// Green: proved.
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A cell, or a tile in a game of tiles.
    Cell(usize, Role),
    /// A symbol in a cell.
    Candidate(usize, u8, Role),
    /// The join between two neighbouring cells.
    Edge(usize, usize, Role),
    /// An inference from one candidate to another. It is strong when it makes its end true.
    Arrow { from: (usize, u8), to: (usize, u8), strong: bool },
    /// A side of a pattern's shape, between two candidates. It has no direction.
    Line { from: (usize, u8), to: (usize, u8) },
    /// A bit for each of a cell's candidates that are ruled out, or beside the point. It leaves them undrawn.
    Gone(usize, u32),
}

impl Mark {
    pub fn is_drawn(self) -> bool {
        !matches!(self, Self::Gone(..))
    }

    pub fn cells(self) -> [usize; 2] {
        match self {
            Self::Cell(cell, _) | Self::Candidate(cell, ..) | Self::Gone(cell, _) => [cell, cell],
            Self::Edge(from, to, _)
            | Self::Arrow { from: (from, _), to: (to, _), .. }
            | Self::Line { from: (from, _), to: (to, _) } => [from, to],
        }
    }
}

const FIRST_TOKEN: u32 = 0xE000;

/// Stands for a symbol in a [`Page`]'s text, so that the reader can show "Fox" or "7" as the board does.
///
/// Never put "a" or "an" before one, nor a plural "s" after it.
pub fn symbol_token(symbol: u8) -> char {
    char::from_u32(FIRST_TOKEN + u32::from(symbol)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub fn token_symbol(token: char) -> Option<u8> {
    u32::from(token).checked_sub(FIRST_TOKEN).and_then(|offset| u8::try_from(offset).ok())
}

/// Replaces each [`symbol_token`] with its name.
pub fn spell_out(text: &(impl ToString + ?Sized), name: impl Fn(u8) -> String) -> String {
    spell_out_in(Translation::current(), &text.to_string(), name)
}

/// As [`spell_out`], for words in a given language.
pub fn spell_out_in(translation: &Translation, words: &str, name: impl Fn(u8) -> String) -> String {
    words.chars().fold(String::new(), |mut spelt, letter| match token_symbol(letter).map(&name) {
        Some(value) => translation.leading_to(&spelt, &value) + &value,
        None => {
            spelt.push(letter);
            spelt
        }
    })
}
