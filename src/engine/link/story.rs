//! Tells forced moves, one a page, each with the ways that are shut and why.

use super::LONGEST_NAME;
use super::board::Edge;
use super::deduce::{Bar, Sketch, Verdict};
use crate::engine::step::{Mark, Page, Role, symbol_token};
use crate::engine::text::{Key, Text};

/// A move whose reasons run longer than this has its conclusion on a page of its own.
const ROOM_FOR_A_CONCLUSION: usize = 105;
/// The characters that a small phone shows without scrolling.
pub const LONGEST_PAGE: usize = 140;

#[derive(Clone)]
pub struct Story<'a> {
    pub sketch: Sketch<'a>,
    pub pages: Vec<Page>,
    /// The length of the pages so far.
    pub characters: usize,
    /// The edges turned on so far.
    pub drawn: Vec<Edge>,
    /// What stays on the board from page to page.
    pub backdrop: Vec<Mark>,
    /// How the edges are drawn: as proved, or as following from a supposition.
    role: Role,
    has_told_the_rule: bool,
}

/// The way from a cell to its neighbour.
pub fn side(from: usize, to: usize) -> Key {
    match (from < to, from.abs_diff(to) == 1) {
        (false, false) => Key("link-way-up"),
        (false, true) => Key("link-way-left"),
        (true, true) => Key("link-way-right"),
        (true, false) => Key("link-way-down"),
    }
}

fn length(sentences: &[Text]) -> usize {
    Page::new(Text::sentences(sentences), []).length(1)
}

impl<'a> Story<'a> {
    pub fn new(sketch: Sketch<'a>, role: Role) -> Self {
        Self {
            sketch,
            pages: Vec::new(),
            characters: 0,
            drawn: Vec::new(),
            backdrop: Vec::new(),
            role,
            has_told_the_rule: false,
        }
    }

    pub fn say(&mut self, text: Text, marks: &[Mark]) {
        let page = Page::new(text, [&self.backdrop, marks].concat());
        self.characters += page.length(LONGEST_NAME) + 1;
        self.pages.push(page);
    }

    /// What `cell` needs, as a sentence.
    fn need(&self, cell: usize) -> Text {
        let (sketch, place) = (&self.sketch, self.sketch.board.cell_name(cell));
        match (sketch.pair(cell).map(symbol_token), sketch.needs(cell)) {
            (Some(name), _) if sketch.board.creature(cell).is_some() => msg!("link-must-leave", name, cell = place),
            (Some(name), _) => msg!("link-must-go-on-named", name, cell = place),
            (None, 1) => msg!("link-must-go-on", cell = place),
            (None, _) => msg!("link-must-pass", cell = place),
        }
    }

    /// The neighbours that `cell` cannot be joined to, and why.
    fn bars(&self, cell: usize) -> Vec<(usize, Bar)> {
        let exits = self.sketch.board.exits(cell).iter().filter(|exit| !self.sketch.is_on(exit.1));
        exits.filter_map(|&(to, edge)| Some((to, self.sketch.bar(cell, to, edge)?))).collect()
    }

    /// Draws a short cut, and gives the rule against it the first time.
    pub fn short_cut(&mut self, text: Text, [from, to]: [usize; 2], marks: &[Mark]) {
        let cut = [Mark::Edge(from, to, Role::Area), Mark::Cell(from, Role::Contrast), Mark::Cell(to, Role::Contrast)];
        let marks = [marks, &cut].concat();
        self.say(text, &marks);
        if !std::mem::replace(&mut self.has_told_the_rule, true) {
            self.say(msg!("link-no-touching"), &marks);
        }
    }

    /// Tells what `cell` needs and why its other ways are shut. Gives the words not yet on a page, and the marks.
    fn obstacles(&mut self, cell: usize) -> (Vec<Text>, Vec<Mark>) {
        let (board, mut text, mut marks) =
            (self.sketch.board, vec![self.need(cell)], vec![Mark::Cell(cell, Role::Pattern)]);
        let (touches, bars): (Vec<_>, Vec<_>) = self.bars(cell).into_iter().partition(|bar| bar.1 == Bar::Touch);
        text.extend(match board.exits(cell).len() {
            2 => Some(msg!("link-two-walls")),
            3 => Some(msg!("link-one-wall")),
            _ => None,
        });
        for (index, &(to, bar)) in bars.iter().enumerate() {
            marks.push(Mark::Edge(cell, to, Role::Removed));
            if bars[..index].iter().all(|earlier| earlier.1 != bar) {
                let ways = Text::either(bars.iter().filter(|same| same.1 == bar).map(|same| side(cell, same.0)));
                let sentence = match bar {
                    Bar::Rival(pair) => msg!("link-going-rival", ways, name = symbol_token(pair)),
                    Bar::Noted => msg!("link-going-noted", ways),
                    Bar::Loop => msg!("link-going-loop", ways),
                    _ => msg!("link-going-full", ways),
                };
                text.push(sentence);
                if length(&text) > LONGEST_PAGE {
                    let earlier = Text::sentences(text.drain(..text.len() - 1));
                    self.say(earlier, &marks);
                }
            }
        }
        if !touches.is_empty() || length(&text) > ROOM_FOR_A_CONCLUSION {
            self.say(Text::sentences(std::mem::take(&mut text)), &marks);
        }
        for (to, cut) in
            Vec::from_iter(touches.iter().filter_map(|&(to, _)| Some((to, self.sketch.short_cut(cell, to)?))))
        {
            let [one, other] = cut.map(|end| board.cell_name(end));
            let words = msg!("link-going-short-cut", ways = side(cell, to), one, other);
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
        let ways = Text::all(taken.iter().map(|exit| side(cell, exit.0)));
        let (mut text, marks) = if verdict == Verdict::Meet(edge) {
            let [one, other] = board.cells_of(edge).map(|end| board.cell_name(end));
            let words = msg!("link-ends-meet", one, other);
            self.short_cut(words, board.cells_of(edge), &[]);
            let crosses = left.iter().map(|exit| Mark::Edge(cell, exit.0, Role::Removed));
            (Vec::new(), crosses.chain([Mark::Cell(cell, Role::Pattern)]).collect())
        } else {
            self.obstacles(cell)
        };
        self.draw(&edges);
        text.push(match text.is_empty() {
            true => msg!("link-so-goes-from", cell = board.cell_name(cell), ways),
            false => msg!("link-so-goes", ways),
        });
        self.say(Text::sentences(text), &marks);
        Some(ends)
    }

    /// Tells why `cell` is stuck.
    pub fn strand(&mut self, cell: usize) {
        let (mut text, marks) = self.obstacles(cell);
        text.push(if self.sketch.needs(cell) == 1 { msg!("link-stuck") } else { msg!("link-too-few-ways") });
        self.say(Text::sentences(text), &marks);
    }

    /// Makes the moves that are forced at `cell`, and only draws their reasons. It is for a long supposition.
    pub fn hurry(&mut self, cell: usize) {
        let crosses = self.bars(cell).into_iter().map(|(to, _)| Mark::Edge(cell, to, Role::Removed));
        let (marks, mut edges) = (Vec::from_iter(crosses.chain([Mark::Cell(cell, Role::Pattern)])), Vec::new());
        self.sketch.clone().advance(cell, &mut edges);
        self.draw(&edges);
        self.say(msg!("link-no-choice", cell = self.sketch.board.cell_name(cell)), &marks);
    }
}
