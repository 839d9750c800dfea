//! Tells forced moves, one a page, each with the ways that are shut and why.

use super::LONGEST_NAME;
use super::board::Edge;
use super::deduce::{Bar, Sketch, Verdict};
use crate::engine::step::{Mark, Page, Role, list, symbol_token};

/// A move whose reasons run longer than this has its conclusion on a page of its own.
const ROOM_FOR_A_CONCLUSION: usize = 105;
/// The characters that a small phone shows without scrolling.
const LONGEST_PAGE: usize = 140;
const NO_TOUCHING: &str =
    "A path never runs beside itself. The short cut would be a second way to join the pairs, and there is only one.";

#[derive(Clone)]
pub struct Story<'a> {
    pub sketch: Sketch<'a>,
    pub pages: Vec<Page>,
    /// The edges turned on so far.
    pub drawn: Vec<Edge>,
    /// What stays on the board from page to page.
    pub backdrop: Vec<Mark>,
    /// How the edges are drawn: as proved, or as following from a supposition.
    role: Role,
    has_told_the_rule: bool,
}

fn side(from: usize, to: usize) -> &'static str {
    match (from < to, from.abs_diff(to) == 1) {
        (false, false) => "up",
        (false, true) => "left",
        (true, true) => "right",
        (true, false) => "down",
    }
}

impl<'a> Story<'a> {
    pub fn new(sketch: Sketch<'a>, role: Role) -> Self {
        Self { sketch, pages: Vec::new(), drawn: Vec::new(), backdrop: Vec::new(), role, has_told_the_rule: false }
    }

    pub fn say(&mut self, text: impl Into<crate::engine::text::Text>, marks: &[Mark]) {
        self.pages.push(Page::new(text, [&self.backdrop, marks].concat()));
    }

    /// What `cell` needs, as a sentence.
    fn need(&self, cell: usize) -> String {
        let (sketch, place) = (&self.sketch, self.sketch.board.cell_name(cell));
        match (sketch.pair(cell).map(symbol_token), sketch.needs(cell)) {
            (Some(name), _) if sketch.board.creature(cell).is_some() => format!("A path must leave {name} at {place}."),
            (Some(name), _) => format!("The path of {name} must go on from {place}."),
            (None, 1) => format!("The path at {place} must go on."),
            (None, _) => format!("{place} needs a way in and a way out."),
        }
    }

    /// The neighbours that `cell` cannot be joined to, and why.
    fn bars(&self, cell: usize) -> Vec<(usize, Bar)> {
        let exits = self.sketch.board.exits(cell).iter().filter(|exit| !self.sketch.is_on(exit.1));
        exits.filter_map(|&(to, edge)| Some((to, self.sketch.bar(cell, to, edge)?))).collect()
    }

    /// Draws a short cut, and gives the rule against it the first time.
    pub fn short_cut(&mut self, text: String, [from, to]: [usize; 2], marks: &[Mark]) {
        let cut = [Mark::Edge(from, to, Role::Area), Mark::Cell(from, Role::Contrast), Mark::Cell(to, Role::Contrast)];
        let marks = [marks, &cut].concat();
        self.say(text, &marks);
        if !std::mem::replace(&mut self.has_told_the_rule, true) {
            self.say(NO_TOUCHING, &marks);
        }
    }

    /// Tells what `cell` needs and why its other ways are shut. Gives the words not yet on a page, and the marks.
    fn obstacles(&mut self, cell: usize) -> (String, Vec<Mark>) {
        let (board, mut text, mut marks) = (self.sketch.board, self.need(cell), vec![Mark::Cell(cell, Role::Pattern)]);
        let (touches, bars): (Vec<_>, Vec<_>) = self.bars(cell).into_iter().partition(|bar| bar.1 == Bar::Touch);
        text += match board.exits(cell).len() {
            2 => " Two sides are walls.",
            3 => " One side is a wall.",
            _ => "",
        };
        for (index, &(to, bar)) in bars.iter().enumerate() {
            marks.push(Mark::Edge(cell, to, Role::Removed));
            if bars[..index].iter().all(|earlier| earlier.1 != bar) {
                let ways = list(bars.iter().filter(|same| same.1 == bar).map(|same| side(cell, same.0).into()), "or");
                let sentence = match bar {
                    Bar::Rival(pair) => format!(" Going {ways} would join it to {}.", symbol_token(pair)),
                    Bar::Noted => format!(" Going {ways} is ruled out."),
                    Bar::Loop => format!(" Going {ways} would close a loop."),
                    _ => format!(" Going {ways} would hit a path."),
                };
                if text.chars().count() + sentence.chars().count() > LONGEST_PAGE {
                    self.say(std::mem::replace(&mut text, sentence.trim_start().into()), &marks);
                } else {
                    text += &sentence;
                }
            }
        }
        if !touches.is_empty() || text.chars().count() > ROOM_FOR_A_CONCLUSION {
            self.say(std::mem::take(&mut text), &marks);
        }
        for (to, cut) in
            Vec::from_iter(touches.iter().filter_map(|&(to, _)| Some((to, self.sketch.short_cut(cell, to)?))))
        {
            let [one, other] = cut.map(|end| board.cell_name(end));
            let words = format!("Going {} would leave a short cut between {one} and {other}.", side(cell, to));
            self.short_cut(words, cut, &[&marks[..], &[Mark::Edge(cell, to, Role::Pattern)]].concat());
            marks.push(Mark::Edge(cell, to, Role::Removed));
        }
        (text, marks)
    }

    fn draw(&mut self, edges: &[Edge]) {
        for &edge in edges {
            let [from, to] = self.sketch.board.cells_of(edge);
            self.backdrop.push(Mark::Edge(from, to, self.role));
            self.sketch.set(edge, true);
            self.drawn.push(edge);
        }
    }

    /// Tells the move that is forced at `cell`, if one is. Gives the ends of the piece that it makes.
    pub fn force(&mut self, cell: usize) -> Option<[usize; 2]> {
        let (board, verdict) = (self.sketch.board, self.sketch.verdict(cell));
        let (Verdict::Forced(edge) | Verdict::Meet(edge)) = verdict else { return None };
        let (mut ends, mut edges, mut after) = (self.sketch.ends_beyond(edge), vec![edge], self.sketch.clone());
        after.set(edge, true);
        if let Verdict::Forced(second) = after.verdict(cell) {
            ends = after.ends_beyond(second);
            edges.push(second);
        }
        let exits = board.exits(cell).iter().filter(|exit| !self.sketch.is_on(exit.1));
        let (taken, left): (Vec<(usize, Edge)>, Vec<_>) = exits.partition(|exit| edges.contains(&exit.1));
        let ways = list(taken.iter().map(|exit| side(cell, exit.0).into()), "and");
        let (text, marks) = if verdict == Verdict::Meet(edge) {
            let [one, other] = board.cells_of(edge).map(|end| board.cell_name(end));
            let words = format!(
                "One path has its two ends at {one} and {other}. Any long way round would leave this short cut."
            );
            self.short_cut(words, board.cells_of(edge), &[]);
            let crosses = left.iter().map(|exit| Mark::Edge(cell, exit.0, Role::Removed));
            (String::new(), crosses.chain([Mark::Cell(cell, Role::Pattern)]).collect())
        } else {
            self.obstacles(cell)
        };
        self.draw(&edges);
        match text.is_empty() {
            true => self.say(format!("So from {} the path goes {ways}.", board.cell_name(cell)), &marks),
            false => self.say(format!("{text} So the path goes {ways}."), &marks),
        }
        Some(ends)
    }

    /// Tells why `cell` is stuck.
    pub fn strand(&mut self, cell: usize) {
        let (text, marks) = self.obstacles(cell);
        let trouble = if self.sketch.needs(cell) == 1 { "It would be stuck." } else { "Too few ways would be left." };
        self.say(format!("{text} {trouble}").trim_start(), &marks);
    }

    /// Makes the moves that are forced at `cell`, and only draws their reasons. It is for a long supposition.
    pub fn hurry(&mut self, cell: usize) {
        let crosses = self.bars(cell).into_iter().map(|(to, _)| Mark::Edge(cell, to, Role::Removed));
        let (marks, mut edges) = (Vec::from_iter(crosses.chain([Mark::Cell(cell, Role::Pattern)])), Vec::new());
        self.sketch.clone().advance(cell, &mut edges);
        self.draw(&edges);
        self.say(format!("Then {} has no choice.", self.sketch.board.cell_name(cell)), &marks);
    }

    pub fn characters(&self) -> usize {
        self.pages.iter().map(|page| page.length(LONGEST_NAME) + 1).sum()
    }
}
