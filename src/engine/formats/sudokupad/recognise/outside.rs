//! The numbers round the grid: little killers, sandwiches, X-sums and skyscrapers.

use super::{Reader, Reading, clue};
use crate::engine::grid::clues::Shape;
use crate::engine::grid::cosmetics::{CELL, Figure, centre_of, place_of};

const KINDS: [(&str, &[&str]); 3] = [
    ("sandwich", &["sandwich*", "outside&sum*|total*&between&1|1s&9|9s"]),
    ("x-sums", &["x sum*", "outside&sum*|total*&first x|first n"]),
    ("skyscraper", &["skyscraper*&!sum*"]),
];

impl Reader<'_> {
    pub(super) fn read_outside_clues(&mut self) {
        if self.confirms(&["little killer*", "diagonal*&sum*|total*|add*&outside|indicated|arrow*|marked"]) {
            self.accept(self.little_killers());
        }
        let is_stated = |kind: &&(&str, &[&str])| kind.1.iter().any(|pattern| self.prose.says(pattern));
        let stated: Vec<_> = KINDS.iter().filter(is_stated).collect();
        // With two kinds, the prose or a colour says which number is which.
        if let [(id, _)] = stated[..] {
            self.accept(self.straight_clues(id));
        }
    }

    fn little_killers(&self) -> Reading {
        let mut reading = Reading::default();
        for (index, drawing) in self.open() {
            let Figure::Arrow { points, .. } = &drawing.figure else { continue };
            let [from, tip] = points[..] else { continue };
            let (across, down) = (tip.0 - from.0, tip.1 - from.1);
            if self.cell_in(place_of(from)).is_some() || across == 0 || across.abs().abs_diff(down.abs()) > 5 {
                continue;
            }
            // It points at a corner of the frame, and its number stands in the cell before that.
            let step = (down.signum(), across.signum());
            let before = |tip: i32, step: i32| (tip + CELL / 2 + step * 10).div_euclid(CELL) - i32::from(step > 0);
            let outside = (before(tip.1, step.0), before(tip.0, step.1));
            let cells = Shape::cells_from(self.spec.size, outside, step);
            let mut texts = self.texts_at(centre_of(outside.0, outside.1), CELL / 2);
            // Two arrows may share a cell, each with its own number.
            let distance = |part: usize| {
                self.drawings[part]
                    .figure
                    .points()
                    .iter()
                    .map(|at| (at.0 - from.0).pow(2) + (at.1 - from.1).pow(2))
                    .min()
            };
            texts.sort_by_key(|text| distance(text.0));
            let Some((part, Ok(sum))) = texts.first().map(|text| (text.0, text.1.parse())) else { continue };
            if let Some(rule) = clue("little-killer", cells, vec![sum]).filter(|_| self.cell_in(outside).is_none()) {
                reading.add(rule, [index, part]);
            }
        }
        reading
    }

    fn straight_clues(&self, id: &str) -> Reading {
        let (mut reading, size) = (Reading::default(), self.spec.size as i32);
        let inwards = |index: i32| i32::from(index == -1) - i32::from(index == size);
        for (index, drawing) in self.open() {
            let (Figure::Text { at, .. }, Ok(number)) = (&drawing.figure, drawing.figure.words().trim().parse()) else {
                continue;
            };
            let outside = place_of(*at);
            let step = (inwards(outside.0), inwards(outside.1));
            let cells = Shape::cells_from(self.spec.size, outside, step);
            if let Some(rule) =
                clue(id, cells, vec![number]).filter(|rule| (step.0 == 0) != (step.1 == 0) && !rule.cells.is_empty())
            {
                reading.add(rule, [index]);
            }
        }
        reading
    }
}
