//! Follows ruled lines outwards from one square, crossing by crossing.
//!
//! Each crossing is predicted from those found near it, and then moved onto the lines. So the lattice follows
//! perspective and bent paper, and passes over lines that are too faint to see.

use image::GrayImage;

use super::point::Point;
use super::squares::Square;

/// A crossing's column and row, counted in cells from the first square's corner.
pub type Node = (i32, i32);

/// Lines are looked for in steps of this share of a cell.
const STEP: f32 = 1.0 / 40.0;
/// How many steps a line may lie from where it was predicted.
const REACH: usize = 9;
/// How many steps from a line's middle there is paper.
const CLEARANCE: usize = 5;
/// The grey levels by which a line must be darker than the paper.
const FAINTEST: f32 = 1.5;

/// Where a crossing is, and the way to the next one across and down.
#[derive(Clone, Copy)]
pub struct Frame {
    pub at: Point,
    pub across: Point,
    pub down: Point,
}

#[derive(Clone)]
pub struct Lattice<'a> {
    picture: &'a GrayImage,
    crossings: Vec<(Node, Point)>,
}

impl<'a> Lattice<'a> {
    /// The square is taken to be `span` cells wide. `None` if there are no lines along it.
    pub fn grow(picture: &'a GrayImage, square: &Square, span: i32) -> Option<Self> {
        let corners = [(0, 0), (span, 0), (span, span), (0, span)];
        let mut lattice = Self { picture, crossings: corners.into_iter().zip(*square).collect() };
        for _ in 0..2 {
            let moved = corners.iter().map(|&node| Some((node, lattice.snap(lattice.frame(node))?)));
            lattice.crossings = moved.collect::<Option<_>>()?;
        }
        let range = || span - 9..=9;
        let mut nodes: Vec<Node> = range().flat_map(|row| range().map(move |column| (column, row))).collect();
        nodes.retain(|node| !corners.contains(node));
        nodes.sort_by_key(|&(column, row)| (2 * column - span).pow(2) + (2 * row - span).pow(2));
        for node in nodes {
            // Where only the lines between boxes show, the next crossing is three cells away.
            if lattice.crossings.iter().any(|&(known, _)| squared_distance(known, node) <= 9) {
                lattice.crossings.extend(lattice.snap(lattice.frame(node)).map(|at| (node, at)));
            }
        }
        lattice.keep_to_screen();
        Some(lattice)
    }

    /// If half the crossings lie exactly square to the picture, it is a screenshot, and the rest are dropped. They are
    /// rows of pencil marks, taken for a line where a highlight hides the true one.
    fn keep_to_screen(&mut self) {
        let crossings = &self.crossings;
        let step = |by: Node| {
            let far = |from: Node| crossings.iter().find(|known| known.0 == (from.0 + 3 * by.0, from.1 + 3 * by.1));
            median(crossings.iter().filter_map(|&(node, at)| Some((far(node)?.1 - at) * (1.0 / 3.0))))
        };
        let (Some(across), Some(down)) = (step((1, 0)), step((0, 1))) else { return };
        let origin_by = |&((column, row), at): &(Node, Point)| at - across * column as f32 - down * row as f32;
        let Some(origin) = median(crossings.iter().map(origin_by)) else { return };
        let is_square = |step: Point| step.0.abs().min(step.1.abs()) < 0.004 * step.length();
        let is_exact = |known: &(Node, Point)| (origin_by(known) - origin).length() < 0.06 * across.length();
        if is_square(across)
            && is_square(down)
            && 2 * crossings.iter().filter(|known| is_exact(known)).count() > crossings.len()
        {
            self.crossings.retain(is_exact);
        }
    }

    /// Keeps to `nodes` and finds each again, now that its neighbours on every side are known.
    pub fn narrow_to(mut self, nodes: &[Node]) -> Option<Self> {
        const FEWEST: usize = 12;
        self.crossings.retain(|(node, _)| nodes.contains(node));
        for _ in 0..2 {
            if self.crossings.len() < FEWEST {
                return None;
            }
            let others_predict = |node| fit(self.crossings.iter().filter(|known| known.0 != node), node);
            let found = nodes.iter().filter_map(|&node| {
                let frame = others_predict(node);
                let at = self.snap(frame)?;
                ((at - frame.at).length() < 0.17 * frame.across.length()).then_some((node, at))
            });
            self.crossings = found.collect();
            self.keep_to_screen();
        }
        (self.crossings.len() >= FEWEST).then_some(self)
    }

    pub fn frame(&self, node: Node) -> Frame {
        fit(self.crossings.iter(), node)
    }

    /// How plainly a line runs from the crossing to the next one across, and to the next one down, from 0 to 1. It
    /// may be dark or light, as a dark app may have some of each.
    pub fn edges(&self, node: Node) -> [f32; 2] {
        if self.crossings.iter().all(|&(known, _)| squared_distance(known, node) > 4) {
            return [0.0; 2];
        }
        let Frame { at, across, down } = self.frame(node);
        [(across, down), (down, across)].map(|(along, aside)| {
            let dark = self.profiles(at, along, aside);
            let light = dark.map(|profile| profile.map(|grey| -grey));
            let steps = (REACH - 2..=REACH + 2).flat_map(|step| [darkness(&dark, step), darkness(&light, step)]);
            let plainest = steps.fold(0.0, f32::max);
            plainest / (plainest + 2.0 * FAINTEST)
        })
    }

    /// The crossing of two lines near a predicted place.
    fn snap(&self, Frame { at, across, down }: Frame) -> Option<Point> {
        let shift = |along: Point, aside: Point| {
            let [ahead, behind]: [[f32; 2 * REACH + 1]; 2] = [along, along * -1.0].map(|along| {
                let profiles = self.profiles(at, along, aside);
                std::array::from_fn(|step| darkness(&profiles, step))
            });
            let both = |step: usize| ahead[step].sqrt() + behind[step].sqrt();
            let best = (0..=2 * REACH).max_by(|&a, &b| both(a).total_cmp(&both(b)))?;
            let is_line = ahead[best].max(behind[best]) > FAINTEST && best != 0 && best != 2 * REACH;
            is_line.then(|| aside * ((best as f32 - REACH as f32) * STEP))
        };
        Some(at + shift(down, across)? + shift(across, down)?)
    }

    fn profiles(&self, from: Point, along: Point, aside: Point) -> Profiles {
        if !(from + along * 0.5).is_in(self.picture) {
            return [[0.0; _]; 2];
        }
        [[0.15, 0.25, 0.35, 0.45], [0.55, 0.65, 0.75, 0.85]].map(|half| {
            std::array::from_fn(|step| {
                let start = from + aside * ((step as f32 - (REACH + CLEARANCE) as f32) * STEP);
                half.iter().map(|&share| (start + along * share).grey_in(self.picture)).sum::<f32>() / 4.0
            })
        })
    }
}

/// For each half of a cell's edge, the mean grey at each step aside from it.
type Profiles = [[f32; 2 * (REACH + CLEARANCE) + 1]; 2];

/// How much darker a line is than the paper on both sides. A line is dark in both halves, where a speck is dark in one.
fn darkness(profiles: &Profiles, step: usize) -> f32 {
    let [first, second] =
        profiles.each_ref().map(|greys| greys[step].min(greys[step + 2 * CLEARANCE]) - greys[step + CLEARANCE]);
    first.min(second).max(0.0)
}

fn median(points: impl Iterator<Item = Point>) -> Option<Point> {
    let (xs, ys): (Vec<_>, Vec<_>) = points.map(|point| (point.0, point.1)).unzip();
    let middle = |mut values: Vec<f32>| {
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    };
    Some(Point(middle(xs)?, middle(ys)?))
}

fn squared_distance(a: Node, b: Node) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

/// Moving least squares: the affine map that best fits the crossings, with the nearest counting most.
fn fit<'a>(crossings: impl Iterator<Item = &'a (Node, Point)>, node: Node) -> Frame {
    // Weighted sums of each of 1, u and v, times each of 1, u, v, x and y.
    let mut sums = [[0.0_f64; 5]; 3];
    for &(known, Point(x, y)) in crossings {
        let (u, v) = (f64::from(known.0 - node.0), f64::from(known.1 - node.1));
        let spread = u * u + v * v + 1.5;
        let (weight, terms) = (1.0 / (spread * spread * spread), [1.0, u, v, x.into(), y.into()]);
        for (row, factor) in sums.iter_mut().zip(terms) {
            row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * factor * term);
        }
    }
    let mean = |term: usize| sums[0][term] / sums[0][0];
    let covariance = |a: usize, b: usize| sums[a][b] / sums[0][0] - mean(a) * mean(b);
    let (uu, uv, vv) = (covariance(1, 1), covariance(1, 2), covariance(2, 2));
    let determinant = (uu * vv - uv * uv).max(1e-9);
    let [x, y] = [3, 4].map(|axis| {
        let across = (covariance(1, axis) * vv - covariance(2, axis) * uv) / determinant;
        let down = (covariance(2, axis) * uu - covariance(1, axis) * uv) / determinant;
        [mean(axis) - across * mean(1) - down * mean(2), across, down].map(|value| value as f32)
    });
    Frame { at: Point(x[0], y[0]), across: Point(x[1], y[1]), down: Point(x[2], y[2]) }
}
