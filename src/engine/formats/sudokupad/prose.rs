//! A setter's written rules, as sentences that can be searched. Only English is understood.

use std::ops::RangeInclusive;

/// The most bytes that are searched. Rules of the usual kinds are far shorter.
const LONGEST_READ: usize = 10_000;
/// Words that turn a sentence against the rule that it names.
const DENIALS: &str = "not apply|n t apply|almost|except|wrogn|liar|liars|lying|invalid|false|incorrect";

/// Lower-case words between single spaces, with a space at each end.
pub(super) struct Sentence(String);

impl Sentence {
    fn new(text: &str) -> Self {
        let lower = text.to_lowercase().replace('ö', "o");
        let words = lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.fold(" ".into(), |sentence, word| sentence + word + " "))
    }

    /// `pattern` lists, between `&`, what must all be there, each as alternatives between `|`. An alternative is whole
    /// words, unless it ends in `*`. A part that starts with `!` must be absent.
    pub fn has(&self, pattern: &str) -> bool {
        let is_there = |words: &str| match words.strip_suffix('*') {
            Some(stem) => self.0.contains(&format!(" {stem}")),
            None => self.0.contains(&format!(" {words} ")),
        };
        pattern.split('&').all(|part| part.trim_start_matches('!').split('|').any(is_there) != part.starts_with('!'))
    }

    fn states_sudoku(&self) -> bool {
        let by_name = "normal|standard|classic|regular|usual|ordinary|basic&rules|sudoku";
        let in_full = "row*&column*&once|contain*|repe*|1 9|1 to|1 through|1 6|digits&!may repeat|can repeat|some";
        (self.has(by_name) || self.has(in_full) || self.has("sudoku rules&apply")) && !self.has(DENIALS)
    }
}

pub(super) struct Prose(Vec<Sentence>);

impl Prose {
    pub fn new(rules: &str) -> Self {
        let start = &rules[..rules.floor_char_boundary(LONGEST_READ)];
        let sentences = start.split(['.', '!', '?', '\n', ';', '•']).map(Sentence::new);
        Self(sentences.filter(|sentence| sentence.0.len() > 1).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn says(&self, pattern: &str) -> bool {
        self.0.iter().any(|sentence| sentence.has(pattern))
    }

    /// Whether it says that digits do not repeat in rows, columns and boxes, and nowhere takes that back.
    pub fn keeps_sudoku(&self) -> bool {
        self.0.iter().any(Sentence::states_sudoku)
            && !self.says("normal sudoku|standard sudoku|sudoku rules&not apply|n t apply|almost|except")
            && !self.says(
                "may repeat in|can repeat in|may repeat within|can repeat within&row*|column*&!other rules|allowed",
            )
    }

    /// Whether it warns that some clue does not mean what it usually does.
    pub fn may_deceive(&self) -> bool {
        self.says("wrogn|wrong|liar*|lying|lies|invalid|false|incorrect|doubler*|negator*|cipher*|knapp daneben")
    }

    /// Whether it says no more than that.
    pub fn is_plain(&self) -> bool {
        const WORDS: &str = " normal standard classic regular usual sudoku rules apply place put fill the grid with digits \
            numbers 1 2 3 4 6 9 to through from once exactly each every in into so that must contain contains row rows \
            column columns and box boxes region 3x3 2x3 2x2 of ie i e ";
        self.0
            .iter()
            .flat_map(|sentence| sentence.0.split_whitespace())
            .all(|word| WORDS.contains(&format!(" {word} ")))
    }

    /// The widest run of digits that it tells the solver to place.
    pub fn digit_range(&self) -> Option<RangeInclusive<i32>> {
        let is_named = |&(low, high): &(i32, i32)| {
            self.says(&format!("digits|numbers&{low} {high}|{low} to {high}&place|fill*|put|contain*|enter|use|using"))
        };
        let schrodinger = self.says("schrodinger|schroedinger").then_some((0, 9));
        schrodinger.or([(0, 9), (0, 8), (1, 9)].into_iter().find(is_named)).map(|(low, high)| low..=high)
    }
}
