//! From settings to an empty grid, refusing those that do not fit or are known to have no solution.

use super::drawn::Drawn;
use super::settings::{BlockStyle, Clues, Settings};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::Grid;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{
    Blocks, DiagonalPattern, GridSpec, GroupPattern, Leaper, Rule, SMALLEST_SIZE, check_size,
};
use crate::engine::text::{Key, Text};

/// A rule, and its name in the middle of a sentence.
type Named = (Rule, Key);

const WARP_DOWN: Named = (Rule::Groups(GroupPattern::WarpDown), Key("variant-rule-warp-down"));
const WARP_UP: Named = (Rule::Groups(GroupPattern::WarpUp), Key("variant-rule-warp-up"));
const WINDOKU: Named = (Rule::Groups(GroupPattern::Windoku), Key("variant-rule-windoku"));
const DISJOINT: Named = (Rule::Groups(GroupPattern::Disjoint), Key("variant-rule-disjoint"));
const GIRANDOLA: Named = (Rule::Groups(GroupPattern::Girandola), Key("variant-rule-girandola"));
const ARGYLE: Named = (Rule::Diagonals(DiagonalPattern::Argyle), Key("variant-rule-argyle"));
const BOLD_X: Named = (Rule::Diagonals(DiagonalPattern::BoldX), Key("variant-rule-bold-x"));
const ANTI_KING: Named = (Rule::AntiChess(Leaper::KING), Key("variant-rule-anti-king"));
const ANTI_KNIGHT: Named = (Rule::AntiChess(Leaper::KNIGHT), Key("variant-rule-anti-knight"));
const ANTI_CAMEL: Named = (Rule::AntiChess(Leaper(1, 3)), Key("variant-rule-anti-camel"));
const NONCONSECUTIVE: Named = (Rule::NonConsecutive(Leaper::WAZIR), Key("variant-rule-nonconsecutive"));
const KNIGHT_NONCONSECUTIVE: Named = (Rule::NonConsecutive(Leaper::KNIGHT), Key("variant-rule-knight-nonconsecutive"));

/// Rules that no grid of a size can keep together, and whether that takes rectangular blocks.
static UNFILLABLE: &[(usize, bool, &[Named])] = &[
    (4, false, &[ANTI_KING]),
    (4, false, &[NONCONSECUTIVE]),
    (4, true, &[ANTI_CAMEL]),
    (4, true, &[KNIGHT_NONCONSECUTIVE]),
    (6, true, &[KNIGHT_NONCONSECUTIVE]),
    (9, true, &[WARP_DOWN, ANTI_KNIGHT]),
    (9, true, &[WARP_DOWN, WINDOKU]),
    (9, true, &[WARP_DOWN, ARGYLE]),
    (9, true, &[WARP_DOWN, BOLD_X]),
    (9, true, &[WARP_DOWN, GIRANDOLA]),
    (9, true, &[WARP_UP, ANTI_KNIGHT]),
    (9, true, &[WARP_UP, WINDOKU]),
    (9, true, &[WARP_UP, ARGYLE]),
    (9, true, &[WARP_UP, BOLD_X]),
    (9, true, &[WARP_UP, GIRANDOLA]),
    (9, true, &[ANTI_KNIGHT, ARGYLE]),
    (9, true, &[ANTI_KNIGHT, BOLD_X]),
    (9, true, &[NONCONSECUTIVE, BOLD_X]),
    (9, true, &[DISJOINT, BOLD_X]),
    (9, true, &[WINDOKU, BOLD_X]),
    (9, true, &[GIRANDOLA, BOLD_X]),
];

/// No classic 9x9 with fewer givens has one solution.
const FEWEST_CLASSIC_GIVENS: usize = 17;

impl Settings {
    /// The empty grid with the rules that are the same in every puzzle. Jigsaw pieces, cages, signs, bars, grey
    /// cells and domain marks are left for the generator or the setter to add.
    pub fn blank(&self) -> Result<GridSpec> {
        Ok(self.blank_grid()?.spec().clone())
    }

    fn blank_grid(&self) -> Result<Grid> {
        let size = self.size;
        // The size may never have been typed, but counted from the values.
        if (1..SMALLEST_SIZE).contains(&size) && size == self.values.len() {
            refuse!("variant-too-few-values", least = SMALLEST_SIZE, size);
        }
        check_size(size)?;
        let mut spec = GridSpec::blank(size, self.layout);
        spec.numerals = self.numerals;
        if !self.values.is_empty() {
            spec.values.clone_from(&self.values);
        }
        match self.blocks {
            BlockStyle::Usual if spec.blocks == Blocks::None => {
                refuse!("variant-prime-size", size);
            }
            BlockStyle::Usual => {}
            BlockStyle::Rectangles { rows, columns } => spec.blocks = Blocks::Rectangles { rows, columns },
            BlockStyle::Jigsaw => spec.blocks = Blocks::Jigsaw(Vec::new()),
            BlockStyle::None => spec.blocks = Blocks::None,
        }
        spec.rules.extend(self.diagonals.iter().map(|&pattern| Rule::Diagonals(pattern)));
        spec.rules.extend(self.groups.iter().map(|&pattern| Rule::Groups(pattern)));
        spec.rules.extend(self.anti.iter().map(|&leaper| Rule::AntiChess(leaper)));
        spec.rules.extend(self.nonconsecutive.iter().map(|&leaper| Rule::NonConsecutive(leaper)));
        if self.consecutive_marked && self.nonconsecutive.contains(&Leaper::WAZIR) {
            refuse!("variant-consecutive-clash");
        }
        spec.rules.extend(self.consecutive_marked.then_some(NONCONSECUTIVE.0));
        spec.rules.extend(self.bossdoku.then(|| Rule::Bossdoku(Vec::new())));
        Grid::new(spec)
    }

    /// Refuses settings that do not fit together, or for which no puzzle exists as far as is known.
    pub fn check(&self) -> Result<()> {
        let grid = self.blank_grid()?;
        self.symmetry.on(grid.spec())?;
        if grid.symbols().len() < 2 {
            refuse!("variant-one-value");
        } else if self.domain.is_some_and(|domain| domain.classes(&grid.spec().values).iter().any(Vec::is_empty)) {
            refuse!("variant-empty-domain");
        }
        Drawn::check(&self.drawn, &grid)?;
        if self.consecutive_marked && self.drawn.contains(&Drawn::Xv) {
            refuse!("variant-edge-clash");
        }
        self.check_givens(&grid)?;
        // Repeated values loosen every house, so that what is known no longer holds.
        if grid.symbols().has_repeats() { Ok(()) } else { self.check_fillable(grid.spec()) }
    }

    fn check_givens(&self, grid: &Grid) -> Result<()> {
        let Some((fewest, most)) = self.givens else { return Ok(()) };
        let cells = grid.cells().len();
        let plain =
            self.clues == Clues::Givens && self.drawn.is_empty() && self.domain.is_none() && !self.jigsaw_groups;
        let values_are_labels = plain && self.nonconsecutive.is_empty() && !self.consecutive_marked && !self.bossdoku;
        let needed = match grid.spec() {
            spec if plain && spec.size == 9 && spec.has_usual_rules() => FEWEST_CLASSIC_GIVENS,
            // Two values that are never given could be swapped.
            _ if values_are_labels => grid.symbols().singular().len().saturating_sub(1),
            _ => 0,
        };
        if fewest > most {
            refuse!("variant-givens-backwards", most, fewest);
        } else if fewest >= cells {
            refuse!("variant-givens-too-many", cells, fewest);
        } else if most < needed {
            refuse!("variant-givens-too-few", needed);
        }
        Ok(())
    }

    fn check_fillable(&self, spec: &GridSpec) -> Result<()> {
        let size = self.size;
        let boxed = matches!(spec.blocks, Blocks::Rectangles { .. });
        let (lowest, highest) =
            spec.values.iter().fold((i32::MAX, i32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        let has = |(rule, _): &Named| match rule {
            Rule::NonConsecutive(leaper) => self.nonconsecutive.contains(leaper) && highest - lowest < size as i32,
            _ => spec.rules.contains(rule),
        };
        if (has(&WARP_DOWN) || has(&WARP_UP)) && size.is_multiple_of(2) {
            refuse!("variant-warp-even", size);
        } else if has(&WARP_DOWN) && has(&WARP_UP) && size.is_multiple_of(3) {
            refuse!("variant-warp-both", size);
        } else if has(&WINDOKU) && boxed && matches!(self.layout, Layout::Butterfly | Layout::Flower) {
            refuse!("variant-windoku-layout", layout = self.layout.name());
        }
        for &(its_size, needs_boxes, rules) in UNFILLABLE {
            if its_size == size && (boxed || !needs_boxes) && rules.iter().all(has) {
                let rules = match rules {
                    [first, second] => msg!("variant-rule-pair", first = first.1, second = second.1),
                    _ => Text::all(rules.iter().map(|rule| rule.1)),
                };
                refuse!("variant-unfillable", size, boxed = needs_boxes, rules);
            }
        }
        Ok(())
    }
}
