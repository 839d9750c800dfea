//! Clues that are read off a solution.

use super::canvas::Canvas;
use super::settings::Domain;
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::spec::{Blocks, CageClue, GridSpec, Leaper, PairKind, Repeats, Rule};
use crate::engine::grid::{Cell, Symbol, Symbols};

/// The value at each place on the canvas, and 0 in the holes.
pub(super) type Values = Vec<i32>;

pub(super) fn values_of(spec: &GridSpec, solution: &[Option<Symbol>]) -> Values {
    let symbols = Symbols::new(&spec.values, spec.numerals);
    solution.iter().map(|entry| entry.map_or(0, |symbol| symbols.value(symbol))).collect()
}

/// A family of clues that covers the whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Greater/less signs within each block, or everywhere if there are no blocks.
    Signs,
    /// Bars between consecutive neighbours.
    Bars,
    /// Kropki dots.
    Dots,
    Xv,
    Bossdoku,
    Domains(Domain),
}

const NO_UNMARKED_NEIGHBOURS: Rule = Rule::NonConsecutive(Leaper::WAZIR);

impl Marks {
    /// Its edge marks. Where two fit an edge, the first is drawn.
    fn kinds(self) -> &'static [PairKind] {
        match self {
            Self::Signs => &[PairKind::Greater],
            Self::Bars => &[PairKind::Bar],
            Self::Dots => &[PairKind::Difference(1), PairKind::Ratio(2)],
            Self::Xv => &[PairKind::X, PairKind::V],
            Self::Bossdoku | Self::Domains(_) => &[],
        }
    }

    fn includes(self, rule: &Rule) -> bool {
        match rule {
            Rule::Pair(kind, ..) => self.kinds().contains(kind),
            _ => matches!((self, rule), (Self::Bossdoku, Rule::Bossdoku(_)) | (Self::Domains(_), Rule::Domain { .. })),
        }
    }

    /// The rules that say that no mark is missing.
    fn negatives(self) -> &'static [Rule] {
        match self {
            Self::Bars => &[NO_UNMARKED_NEIGHBOURS],
            Self::Dots => &[NO_UNMARKED_NEIGHBOURS, Rule::NoUnmarkedDoubles],
            Self::Xv => &[Rule::NoUnmarkedXv],
            Self::Signs | Self::Bossdoku | Self::Domains(_) => &[],
        }
    }

    /// The families of which `spec` shows every mark, so that they are a picture of its solution and not a rule
    /// for it. With no bar at all, non-consecutive is a rule.
    fn shown_in_full(spec: &GridSpec) -> Vec<Self> {
        let mut families = vec![Self::Bars, Self::Dots, Self::Xv, Self::Bossdoku];
        families.retain(|family| {
            spec.rules.iter().any(|rule| family.includes(rule))
                && family.negatives().iter().all(|rule| spec.rules.contains(rule))
        });
        families
    }

    /// Replaces the family's marks in `spec` with those of a solution.
    pub(super) fn draw(self, spec: &mut GridSpec, canvas: &Canvas, values: &Values) {
        spec.rules.retain(|rule| !self.includes(rule) && !self.negatives().contains(rule));
        spec.rules.extend_from_slice(self.negatives());
        let cells_where =
            |wanted: &dyn Fn(Cell) -> bool| canvas.cells.iter().copied().filter(|&cell| wanted(cell)).collect();
        match self {
            Self::Bossdoku => {
                let gaps = |cell: Cell| {
                    canvas.neighbours[cell].iter().map(|&next| (values[cell] - values[next]).abs()).sum::<i32>()
                };
                spec.rules.push(Rule::Bossdoku(cells_where(&|cell| values[cell] == gaps(cell))));
            }
            Self::Domains(domain) => {
                for class in domain.classes(&spec.values).into_iter().filter(|class| !class.is_empty()) {
                    spec.rules.push(Rule::Domain {
                        cells: cells_where(&|cell| class.contains(&values[cell])),
                        values: class,
                    });
                }
            }
            _ => {
                let mut edges = canvas.edges();
                edges.retain(|&(first, second)| self != Self::Signs || share_block(spec, canvas, first, second));
                spec.rules.extend(edges.into_iter().filter_map(|(first, second)| self.between(values, first, second)));
            }
        }
    }

    fn between(self, values: &Values, first: Cell, second: Cell) -> Option<Rule> {
        let mark = |first: Cell, second: Cell| {
            let fits = |kind: &&PairKind| kind.mark().relation.is_met_by(values[first].into(), values[second].into());
            self.kinds().iter().find(fits).map(|&kind| Rule::Pair(kind, first, second))
        };
        mark(first, second).or_else(|| mark(second, first))
    }
}

/// Whether two cells lie in one block. Without blocks, a whole sub-grid counts as one.
fn share_block(spec: &GridSpec, canvas: &Canvas, first: Cell, second: Cell) -> bool {
    match &spec.blocks {
        Blocks::Rectangles { rows, columns } => {
            let block = |cell: Cell| (cell / canvas.width / rows, cell % canvas.width / columns);
            block(first) == block(second)
        }
        Blocks::Jigsaw(pieces) if !pieces.is_empty() => {
            pieces.iter().any(|piece| piece.contains(&first) && piece.contains(&second))
        }
        _ => canvas.homes[first] & canvas.homes[second] != 0,
    }
}

/// The clue that the cells make under `operator`, if they make one.
pub(super) fn cage_clue(values: &Values, cells: &[Cell], operator: Operator) -> Option<CageClue> {
    let numbers: Vec<i64> = cells.iter().map(|&cell| i64::from(values[cell])).collect();
    match (operator, &numbers[..]) {
        // A setter may choose a quotient or a ratio that is zero or negative, but none is made unasked.
        (Operator::Divide | Operator::Ratio, &[first, second]) if first * second <= 0 => None,
        _ => operator.clue(&numbers),
    }
}

/// The rules that a new solution must meet: `spec` without its givens and the clues that [`refit_clues`] redraws.
pub(super) fn skeleton(spec: &GridSpec) -> GridSpec {
    let families = Marks::shown_in_full(spec);
    let mut bare = spec.clone();
    bare.givens.fill(None);
    bare.rules.retain_mut(|rule| match rule {
        Rule::Cage(cage) => {
            cage.clue = CageClue::None;
            cage.repeats != Repeats::May
        }
        Rule::Pair(PairKind::Greater, ..) => false,
        _ => !families.iter().any(|family| family.includes(rule) || family.negatives().contains(rule)),
    });
    bare
}

/// Brings the givens and derived clues of `spec` into line with a new solution. Returns a cell of each cage that
/// had to change its operation.
pub(super) fn refit_clues(spec: &mut GridSpec, canvas: &Canvas, values: &Values) -> Vec<Cell> {
    for (given, &value) in spec.givens.iter_mut().zip(values) {
        *given = given.map(|_| value);
    }
    for family in Marks::shown_in_full(spec) {
        family.draw(spec, canvas, values);
    }
    let mut changed = Vec::new();
    for rule in &mut spec.rules {
        match rule {
            Rule::Pair(PairKind::Greater, first, second) if values[*first] < values[*second] => {
                std::mem::swap(first, second)
            }
            Rule::Cage(cage) => {
                let Some(operator) = cage.clue.operator() else { continue };
                let same = cage_clue(values, &cage.cells, operator);
                changed.extend(cage.cells.first().filter(|_| same.is_none()));
                let others = [Operator::Subtract, Operator::Add];
                let other = || others.into_iter().find_map(|other| cage_clue(values, &cage.cells, other));
                cage.clue = same.or_else(other).unwrap_or(CageClue::None);
            }
            Rule::Clue(clue) => clue.measure(&|cell| values[cell]),
            _ => {}
        }
    }
    follow_domains(&mut spec.rules, values);
    changed
}

/// Moves each cell that has left its domain to one that holds its value and shares none with the first.
fn follow_domains(rules: &mut Vec<Rule>, solution: &Values) {
    let mut domains: Vec<(&mut Vec<Cell>, &[i32])> = Vec::new();
    for rule in rules.iter_mut() {
        if let Rule::Domain { cells, values } = rule {
            domains.push((cells, values));
        }
    }
    for from in 0..domains.len() {
        let old = domains[from].1;
        for cell in std::mem::take(domains[from].0) {
            let fits =
                |class: &[i32]| class.contains(&solution[cell]) && !class.iter().any(|value| old.contains(value));
            let to = domains.iter().position(|domain| !old.contains(&solution[cell]) && fits(domain.1)).unwrap_or(from);
            let cells = &mut *domains[to].0;
            if !cells.contains(&cell) {
                cells.insert(cells.partition_point(|&other| other < cell), cell);
            }
        }
    }
    rules.retain(|rule| !matches!(rule, Rule::Domain { cells, .. } if cells.is_empty()));
}
