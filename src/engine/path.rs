//! How a solve goes, in the same terms for every game, so that one puzzle of a series can be weighed against another.

/// What writing one conclusion down costs. The lightest look that finds something at once costs as much.
const WRITING: usize = 10;

/// The work of a solver who always takes the easiest deductions on show. Its figures compare only within one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    effort: usize,
    longest_search: usize,
    /// What a player would recognise from an earlier day, such as where the solve opens. Each has a name and a value.
    features: Vec<(&'static str, String)>,
}

impl Path {
    /// Adds a search among `open` places, in which `found` conclusions are on show. The fewer they are, the longer it
    /// takes. `weight` is the cost of one look, which grows with the technique from 10.
    pub fn search(&mut self, weight: usize, open: usize, found: usize) {
        let search = weight * open / found.max(1);
        self.effort += search + WRITING * found;
        self.longest_search = self.longest_search.max(search);
    }

    /// Only the first value given for a name is kept, so a solver can note its opening at every step.
    pub fn note(&mut self, name: &'static str, value: impl ToString) {
        if self.features.iter().all(|(known, _)| *known != name) {
            self.features.push((name, value.to_string()));
        }
    }

    pub fn effort(&self) -> usize {
        self.effort
    }

    /// The longest search, as a percentage of the effort.
    pub fn wall(&self) -> usize {
        self.longest_search * 100 / self.effort.max(1)
    }

    /// How many features the two have in common.
    pub fn likeness(&self, other: &Self) -> usize {
        self.features.iter().filter(|feature| other.features.contains(feature)).count()
    }
}

/// Which ninth of a square board a cell is in.
pub fn ninth(cell: usize, size: usize) -> usize {
    cell / size * 3 / size * 3 + cell % size * 3 / size
}
