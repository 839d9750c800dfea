//! Colouring by odd and even, or by low and high. Clues tie cells together, so that one cell's kind decides the rest.

use super::probe::Probe;
use super::seated;
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, number, values};
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::grid::{Cell, SymbolSet, Symbols};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// More cells or clues than this are pointed to, and not named.
const MOST_NAMED: usize = 3;

/// Two kinds of value. The middle one of an odd number of values is neither low nor high.
#[derive(Clone, Copy)]
pub struct Shading {
    pub sides: [SymbolSet; 2],
    /// What the messages select on.
    kinds: [&'static str; 2],
}

impl Shading {
    pub fn all(symbols: &Symbols) -> [Self; 2] {
        let odd: SymbolSet = symbols.all().iter().filter(|&symbol| symbols.value(symbol) % 2 != 0).collect();
        let [low, not_high] = [symbols.len() / 2, symbols.len().div_ceil(2)].map(SymbolSet::below);
        [
            Self { sides: [odd, symbols.all() - odd], kinds: ["odd", "even"] },
            Self { sides: [low, symbols.all() - not_high], kinds: ["low", "high"] },
        ]
    }

    fn side_of(self, set: SymbolSet) -> Option<usize> {
        self.sides.iter().position(|&side| (set - side).is_empty())
    }

    /// Whether a cell with those candidates is of one kind or the other, and may be either.
    fn splits(self, set: SymbolSet) -> bool {
        self.side_of(set).is_none() && (set - self.sides[0] - self.sides[1]).is_empty()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tie {
    Clue(usize),
    /// The house has two undecided cells, and lacks one value of each kind.
    House(usize),
}

/// Cells of one colour are of one kind, and those of the other colour of the other.
#[derive(Clone, Default)]
struct Cluster {
    colours: [Vec<Cell>; 2],
    ties: Vec<Tie>,
}

impl Cluster {
    fn count_in(&self, scan: &Scan, house: usize) -> [usize; 2] {
        let set = &scan.grid.houses()[house].set;
        [0, 1].map(|colour| self.colours[colour].iter().filter(|&&cell| set.contains(cell)).count())
    }
}

/// Why the first colour cannot be of some kind, or why a house has none of that kind left.
#[derive(Clone, Copy)]
enum Argument {
    TooMany(usize),
    CannotDiffer(usize),
    Breaks(usize),
    UsedUp(usize),
}

pub fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    if scan.grid.constraints().is_empty() {
        return;
    }
    let mut probe = Probe::new(scan);
    for shading in Shading::all(scan.grid.symbols()) {
        let Some(clusters) = clusters(&mut probe, shading, budget) else { return };
        let mut add = |clusters: Vec<Cluster>, side, argument, eliminate: Vec<Candidate>| {
            let length = clusters.iter().map(|cluster| cluster.ties.len()).sum();
            let pattern = Box::new(Colouring { shading, clusters, side, argument });
            let deduction = Deduction::removing(technique, eliminate, pattern).rated(technique.rating(), length);
            found.extend((!deduction.eliminate.is_empty()).then_some(deduction));
        };
        let decided = |cluster: &Cluster, side: usize| {
            [0, 1].map(|colour| scan.among(&cluster.colours[colour], shading.sides[side ^ colour])).concat()
        };
        for (cluster, side) in clusters.iter().flat_map(|cluster| [(cluster, 0), (cluster, 1)]) {
            if let Some(argument) = refute(&mut probe, shading, cluster, side) {
                add(vec![cluster.clone()], side, argument, decided(cluster, side));
            }
        }
        for (house, side) in (0..scan.grid.houses().len()).flat_map(|house| [(house, 0), (house, 1)]) {
            probe.tries += (clusters.len() * scan.grid.size()) as u64;
            let least = |cluster: &Cluster| cluster.count_in(scan, house).into_iter().min().unwrap_or(0);
            let mixed: Vec<Cluster> = clusters.iter().filter(|cluster| least(cluster) > 0).cloned().collect();
            let taken = known(scan, shading, house, side) + mixed.iter().map(least).sum::<usize>();
            let Some(spare) = room(scan, shading, side).checked_sub(taken).filter(|_| !mixed.is_empty()) else {
                continue;
            };
            for cluster in &clusters {
                let [first, second] = cluster.count_in(scan, house);
                if first.abs_diff(second) > spare {
                    let mut greater = cluster.clone();
                    greater.colours.rotate_left(usize::from(second > first));
                    let others = mixed.iter().filter(|other| other.colours != cluster.colours).cloned();
                    let eliminate = decided(&greater, side);
                    add([greater].into_iter().chain(others).collect(), side, Argument::TooMany(house), eliminate);
                }
            }
            if spare == 0 {
                let is_free = |cell: &Cell| {
                    shading.side_of(probe.sets[*cell]).is_none()
                        && mixed.iter().all(|cluster| cluster.colours.iter().all(|cells| !cells.contains(cell)))
                };
                let free: Vec<Cell> = scan.grid.houses()[house].cells.iter().copied().filter(is_free).collect();
                add(mixed, side, Argument::UsedUp(house), scan.among(&free, shading.sides[side]));
            }
        }
        if !probe.pay(budget, found) {
            return;
        }
    }
}

/// How many values of a kind a house may hold.
fn room(scan: &Scan, shading: Shading, side: usize) -> usize {
    shading.sides[side].iter().map(|symbol| scan.grid.symbols().count(symbol)).sum()
}

/// How many cells of the house are known to be of a kind.
fn known(scan: &Scan, shading: Shading, house: usize, side: usize) -> usize {
    let cells = scan.grid.houses()[house].cells.iter();
    cells.filter(|&&cell| shading.side_of(scan.candidates.sets()[cell]) == Some(side)).count()
}

/// The clusters that some clue has a part in. `None` if the budget runs out.
fn clusters(probe: &mut Probe, shading: Shading, budget: &mut Budget) -> Option<Vec<Cluster>> {
    let (scan, grid, sets) = (probe.scan, probe.scan.grid, probe.scan.candidates.sets());
    // For each cell: another, whether they are of opposite kinds, and why.
    let mut ties: Vec<Vec<(Cell, usize, Tie)>> = vec![Vec::new(); grid.area()];
    for clue in 0..grid.constraints().len() {
        for &cell in probe.cells(clue).iter().filter(|&&cell| shading.splits(sets[cell])) {
            let [Some(one), Some(two)] = shading.sides.map(|side| probe.suppose(clue, (cell, sets[cell] & side)))
            else {
                continue;
            };
            for (at, &other) in probe.cells(clue).iter().enumerate() {
                if let (Some(flip), Some(back)) = (shading.side_of(one[at]), shading.side_of(two[at]))
                    && flip != back
                    && other != cell
                    && shading.splits(sets[other])
                {
                    ties[cell].push((other, flip, Tie::Clue(clue)));
                }
            }
        }
        probe.pay(budget, &[]).then_some(())?;
    }
    for house in scan.full_houses() {
        let is_undecided = |cell: &Cell| sets[*cell].len() > 1 && shading.side_of(sets[*cell]).is_none();
        let undecided: Vec<Cell> = grid.houses()[house].cells.iter().copied().filter(is_undecided).collect();
        if let [one, other] = undecided[..]
            && undecided.iter().all(|&cell| shading.splits(sets[cell]))
            && (0..2).all(|side| known(scan, shading, house, side) + 1 == room(scan, shading, side))
        {
            ties[one].push((other, 1, Tie::House(house)));
            ties[other].push((one, 1, Tie::House(house)));
        }
    }
    let (mut clusters, mut is_coloured) = (Vec::new(), vec![false; grid.area()]);
    for &start in grid.cells() {
        let (mut cluster, mut waiting) = (Cluster::default(), vec![(start, 0, None)]);
        while let Some((cell, colour, tie)) = waiting.pop() {
            if !std::mem::replace(&mut is_coloured[cell], true) {
                cluster.colours[colour].push(cell);
                cluster.ties.extend(tie.filter(|tie| !cluster.ties.contains(tie)));
                waiting.extend(ties[cell].iter().map(|&(other, flip, tie)| (other, colour ^ flip, Some(tie))));
            }
        }
        cluster.colours.iter_mut().for_each(|cells| cells.sort_unstable());
        clusters.extend(cluster.ties.iter().any(|tie| matches!(tie, Tie::Clue(_))).then_some(cluster));
    }
    Some(clusters)
}

/// What goes wrong at once if the first colour is of that kind.
fn refute(probe: &mut Probe, shading: Shading, cluster: &Cluster, side: usize) -> Option<Argument> {
    let (scan, grid) = (probe.scan, probe.scan.grid);
    for (colour, cells) in cluster.colours.iter().enumerate() {
        cells.iter().for_each(|&cell| probe.sets[cell] &= shading.sides[side ^ colour]);
    }
    let cells = cluster.colours.concat();
    let is_crowded = |house: &usize| {
        let sets: Vec<SymbolSet> = grid.houses()[*house].cells.iter().map(|&cell| probe.sets[cell]).collect();
        !grid.symbols().has_repeats() && seated(&sets, grid.symbols().all().iter()).len() < sets.len()
    };
    let mut houses = (0..grid.houses().len()).filter(|&house| cluster.count_in(scan, house) != [0, 0]);
    let argument = houses.find(is_crowded).map(Argument::CannotDiffer).or_else(|| {
        let mut clues = cells.iter().flat_map(|&cell| grid.constraints_of(cell)).copied();
        clues.find(|&clue| probe.ask(clue, |_| grid.symbols().all()).is_none()).map(Argument::Breaks)
    });
    probe.tries += (cells.len() * grid.houses().len()) as u64;
    probe.sets.copy_from_slice(scan.candidates.sets());
    argument
}

struct Colouring {
    shading: Shading,
    /// Unless a kind is used up, the first is the one that is decided.
    clusters: Vec<Cluster>,
    side: usize,
    argument: Argument,
}

impl Colouring {
    /// Draws a cluster, and says what ties it.
    fn introduce(&self, walk: &mut Walkthrough, cluster: &Cluster) -> Text {
        let (grid, kind) = (walk.scan.grid, self.shading.kinds[0]);
        walk.outline(&cluster.colours[0], Role::Pattern);
        walk.outline(&cluster.colours[1], Role::Contrast);
        let name = |tie: &Tie| match *tie {
            Tie::Clue(clue) => grid.constraints()[clue].name(grid),
            Tie::House(house) => msg!("shading-last-two", house = grid.house_name(house)),
        };
        let ties = match cluster.ties.len() {
            ..=MOST_NAMED => Text::all(cluster.ties.iter().map(name)),
            _ if cluster.ties.iter().all(|tie| matches!(tie, Tie::Clue(_))) => msg!("shading-clues"),
            _ => msg!("shading-clues-and-houses"),
        };
        let [first, second] = [0, 1].map(|colour| colour_name(walk, &cluster.colours[colour]));
        match cluster.colours[1].len() {
            0 => msg!("shading-alike", kind, ties, first),
            _ => msg!("shading-opposite", kind, ties, first, second),
        }
    }
}

fn colour_name(walk: &Walkthrough, cells: &[Cell]) -> Text {
    match cells.len() {
        ..=MOST_NAMED => walk.cells(cells, Join::And),
        count => msg!("shading-cells-like", count = number(count), cell = walk.cell(cells[0])),
    }
}

impl Pattern for Colouring {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, grid, Shading { sides, kinds }) = (walk.scan, walk.scan.grid, self.shading);
        let (kind, first) = (kinds[self.side], colour_name(walk, &self.clusters[0].colours[0]));
        walk.look_around(self.clusters[0].colours[0][0]);
        for (at, cluster) in self.clusters.iter().enumerate() {
            let text = self.introduce(walk, cluster);
            let [low, high] = sides.map(|side| values(side, Join::And));
            let terms = (at == 0 && kinds[0] == "low").then(|| msg!("shading-low-and-high", low, high));
            walk.say(Text::sentences(terms.into_iter().chain([text])));
        }
        let counted = |walk: &mut Walkthrough, house: usize| {
            walk.tint(&[house]);
            let (room, known) = (room(scan, self.shading, self.side), known(scan, self.shading, house, self.side));
            let least = |cluster: &Cluster| cluster.count_in(scan, house).into_iter().min().unwrap_or(0);
            let least: usize = self.clusters.iter().map(least).sum();
            walk.say(Text::sentences([
                msg!("shading-room", kind, house = walk.house(house), room = number(room)),
                match known {
                    0 => msg!("shading-taken-none", kind, least = number(least)),
                    _ => msg!("shading-taken", kind, known = number(known), least = number(least)),
                },
            ]));
        };
        let reason = match self.argument {
            Argument::UsedUp(house) => {
                counted(walk, house);
                msg!("shading-used-up", kind)
            }
            Argument::TooMany(house) => {
                counted(walk, house);
                msg!("shading-too-many", kind, first)
            }
            Argument::CannotDiffer(house) => {
                walk.tint(&[house]);
                msg!("shading-too-few", kind, first, house = walk.house(house))
            }
            Argument::Breaks(clue) => {
                walk.outline(grid.constraints()[clue].cells(), Role::Area);
                msg!("shading-breaks", kind, first, clue = grid.constraints()[clue].name(grid))
            }
        };
        walk.conclude(&reason);
    }
}
