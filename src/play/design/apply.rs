//! What each button of each tool does.

use super::actions::{Action, CUT_BLOCKS, ClueKind, Item, Product, Step, Transform};
use super::editor::Editor;
use super::fields::{Field, NUMERALS};
use super::own_rules::Secret;
use super::placing::{free_domains, mark};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::cosmetics::Depth;
use crate::engine::grid::spec::{Blocks, GridSpec, PairKind, Rule};
use crate::engine::grid::{Cell, Entries, in_reading_order};
use crate::engine::jobs::Request;
use crate::engine::jobs::design::Task;
use crate::engine::rng::Rng;
use crate::engine::text::{Key, Text};
use crate::engine::variant::Settings;
use crate::engine::variant::design::{self, Change, Changed};

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The edit was made. Each sentence names a clue or rule that a transform could not carry along.
    Done(Vec<Text>),
    /// The worker must run this job. Its answer goes to [`Editor::accept`].
    Job(Request),
}

impl Editor {
    /// Whether the action's toggle button is on. `None` if it is not a toggle.
    pub fn is_on(&self, action: Action) -> Option<bool> {
        let spec = self.grid.spec();
        match action {
            Action::Switch(global) => Some(spec.rules.iter().any(|rule| is_switch_of(global, rule))),
            Action::Hide(secret) => secret.is_on(&spec.extras),
            Action::Boxes(rows) => Some(spec.blocks == boxes(rows, spec.size)),
            _ => None,
        }
    }

    /// Carries out an action. If it is refused, the grid is unchanged.
    pub fn apply(&mut self, action: Action, seed: u64) -> Result<Outcome> {
        // After a refusal, the next digit starts a new value.
        self.typing_value = false;
        let mut spec = self.grid.spec().clone();
        match action {
            Action::Given(value) => self.selected(1)?.iter().for_each(|&cell| spec.givens[cell] = value),
            Action::Reveal => {
                let (cells, solution) = (self.selected(1)?, self.solved()?);
                for &cell in cells {
                    spec.givens[cell] = solution[cell].map(|symbol| self.grid.symbols().value(symbol));
                }
            }
            Action::Place(shape) => {
                if let Some(replaced) = self.editing {
                    replaced.remove(&mut spec);
                }
                self.place(shape, &mut spec)?;
            }
            Action::Sign { across, first_greater } => self.toggle_sign(&mut spec, across, first_greater)?,
            Action::FreeDomain => free_domains(&mut spec, self.selected(1)?),
            Action::Draw(sketch) => {
                spec.extras.cosmetics.extend(self.sketch(sketch)?);
                // Shading lies under the lines, whenever it was added.
                spec.extras
                    .cosmetics
                    .sort_by_key(|drawn| (drawn.pen.depth, drawn.pen.depth == Depth::Under && drawn.pen.strokes()));
            }
            Action::Hide(secret) => {
                self.keep_secret(secret, &mut spec.extras)?;
                let stored = (secret == Secret::StoreSolution).then(|| spec.extras.solution.clone());
                return self.commit(spec, stored).map(|()| Outcome::Done(Vec::new()));
            }
            Action::Remove(item) => item.remove(&mut spec),
            Action::Clear(family) => {
                spec.rules.retain(|rule| !family.includes(rule));
                if family == ClueKind::Givens {
                    spec.givens.fill(None);
                } else if family == ClueKind::Drawings {
                    spec.extras.cosmetics.clear();
                }
                if spec == *self.grid.spec() {
                    refuse!("design-none-to-remove");
                }
            }
            Action::Switch(global) if self.is_on(action) == Some(true) => {
                spec.rules.retain(|rule| !is_switch_of(global, rule))
            }
            Action::Switch(global) => spec.rules.push(global.clone()),
            Action::Derive(marks) => spec = design::derive_marks(&spec, self.solved()?, marks)?,
            Action::Boxes(rows) => spec.blocks = boxes(rows, spec.size),
            Action::SetValues => self.set_values(&mut spec)?,
            Action::Transform(transform) => {
                let change = self.change(transform)?;
                let Changed { spec, solution, problems } =
                    design::change(&spec, self.solved()?, &change, &mut Rng::new(seed))?;
                self.commit(spec, Some(solution))?;
                self.showing_solution |= !problems.is_empty();
                return Ok(Outcome::Done(problems));
            }
            Action::Generate(product) => {
                let mut task = self.task(product)?;
                self.queue.clear();
                // Without its pieces, a jigsaw would come out as a Latin square.
                if product == Product::Puzzle && spec.blocks == Blocks::Jigsaw(Vec::new()) {
                    self.queue.push_back(Step::Act(action));
                    task = CUT_BLOCKS;
                }
                return Ok(Outcome::Job(self.request(task, seed)));
            }
        }
        self.commit(spec, None).map(|()| Outcome::Done(Vec::new()))
    }

    fn solved(&self) -> Result<&Entries> {
        self.solution.as_ref().ok_or_else(|| Error::new(msg!("design-needs-solution")))
    }

    fn toggle_sign(&self, spec: &mut GridSpec, across: bool, first_greater: bool) -> Result<()> {
        let stride = if across { 1 } else { self.grid.width() };
        let first = match self.in_reading_order()[..] {
            [first, second] if second == first + stride => first,
            _ => self.selection.cursor,
        };
        let second = first + stride;
        if !self.grid.neighbours(first).contains(&second) {
            refuse!("design-no-neighbour", across, cell = self.grid.cell_name(first));
        }
        let (greater, less) = if first_greater { (first, second) } else { (second, first) };
        match spec.rules.iter().position(|rule| *rule == Rule::Pair(PairKind::Greater, greater, less)) {
            Some(at) => Item::Rule(at).remove(spec),
            None => mark(spec, PairKind::Greater, greater, less),
        }
        Ok(())
    }

    /// Changes the set of values. Givens and domains follow by rank: the third smallest stays the third smallest.
    fn set_values(&self, spec: &mut GridSpec) -> Result<()> {
        let settings = Settings { size: spec.size, ..Settings::default() };
        let mut values = settings.with("values", &[self.text(Field::Values)])?.values;
        if values.is_empty() {
            values = (1..=spec.size as i32).collect();
        } else if values.len() != spec.size {
            refuse!("design-value-count", size = spec.size, count = values.len());
        }
        let renamed = |value: i32| values[self.grid.spec().values.iter().filter(|&&other| other < value).count()];
        spec.givens.iter_mut().flatten().for_each(|given| *given = renamed(*given));
        for rule in &mut spec.rules {
            if let Rule::Domain { values, .. } = rule {
                values.iter_mut().for_each(|value| *value = renamed(*value));
                values.dedup();
            }
        }
        (spec.values, spec.numerals) = (values, NUMERALS[self.index(Field::Numerals)].0);
        Ok(())
    }

    fn change(&self, transform: Transform) -> Result<Change> {
        let (cells, width) = (&self.selection.cells, self.grid.width());
        // The two cells, rows or columns that the selection lies in.
        let two = |wanted: Key, place_of: &dyn Fn(Cell) -> usize| {
            let places: Vec<usize> = cells.iter().map(|&cell| place_of(cell)).collect();
            match in_reading_order(&places)[..] {
                [first, second] => Ok((first, second)),
                _ => Err(Error::new(wanted)),
            }
        };
        Ok(match transform {
            Transform::SwapValues => {
                let (first, second) = two(Key("design-select-two-values"), &|cell| cell)?;
                Change::SwapValues(first, second)
            }
            Transform::Shuffle => Change::Shuffle,
            Transform::Complement => Change::Complement,
            Transform::MagicSquare => Change::MagicSquare(cells.clone()),
            Transform::SwapRows => {
                let (first, second) = two(Key("design-select-two-rows"), &|cell| cell / width)?;
                Change::SwapRows(first, second)
            }
            Transform::SwapColumns => {
                let (first, second) = two(Key("design-select-two-columns"), &|cell| cell % width)?;
                Change::SwapColumns(first, second)
            }
            Transform::Move(motion) => Change::Move(motion),
        })
    }

    fn task(&self, product: Product) -> Result<Task> {
        let symmetry = self.index(Field::Symmetry);
        Ok(match product {
            Product::Puzzle => {
                let symmetries = self.indices(Field::Symmetries);
                if symmetries.is_empty() {
                    refuse!("design-allow-symmetry");
                }
                let givens = Settings::default().with("givens", &[self.text(Field::Givens)])?.givens;
                let lays_clues = self.tool.fields.contains(&Field::Drawn);
                let drawn = if lays_clues { self.indices(Field::Drawn) } else { Vec::new() };
                if lays_clues && drawn.is_empty() {
                    refuse!("design-choose-drawn");
                }
                Task::Puzzle { drawn, symmetries, givens, hardest: self.hardest() as usize }
            }
            Product::Cages => {
                Task::Cages { layer: self.index(Field::Layer), symmetry, uncaged: self.in_reading_order() }
            }
            Product::Blocks | Product::Groups => Task::Jigsaw { blocks: product == Product::Blocks, symmetry },
            Product::Solution => Task::Solution,
        })
    }
}

fn is_switch_of(global: &Rule, rule: &Rule) -> bool {
    global == rule || matches!((global, rule), (Rule::Bossdoku(_), Rule::Bossdoku(_)))
}

fn boxes(rows: usize, size: usize) -> Blocks {
    size.checked_div(rows).map_or(Blocks::None, |columns| Blocks::Rectangles { rows, columns })
}
