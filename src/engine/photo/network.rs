//! A small convolutional network that says what a cell holds. `scripts/train` makes its weights.

use std::sync::LazyLock;

use super::patch::{Pixels, SIDE};

/// An empty cell is class 0, and a digit is its own class.
pub const CLASSES: usize = 11;
/// Anything else, such as a letter, or a digit that is not upright.
pub const OTHER: usize = 10;

pub type Chances = [f32; CLASSES];

/// A square of `side` by `side` places with `depth` values each, over which a square `kernel` slides. Of each `pool` by
/// `pool` results, the largest is kept. With a kernel as large as the input, it is a dense layer.
#[derive(Clone)]
pub struct Layer<const OUT: usize> {
    pub side: usize,
    pub depth: usize,
    pub kernel: usize,
    pub pool: usize,
    /// A row for each value under the kernel, and then the biases.
    pub weights: Vec<[f32; OUT]>,
}

/// What a layer gives. Training needs to know where each value was `taken_from`: the start of its kernel in the input.
pub struct Output {
    pub values: Vec<f32>,
    #[cfg(feature = "train")]
    pub taken_from: Vec<u32>,
}

impl<const OUT: usize> Layer<OUT> {
    fn new(side: usize, depth: usize, kernel: usize, pool: usize) -> Self {
        Self { side, depth, kernel, pool, weights: vec![[0.0; OUT]; kernel * kernel * depth + 1] }
    }

    fn sums(&self, input: &[f32]) -> [f32; OUT] {
        let (mut sums, width) = (self.weights[self.weights.len() - 1], self.kernel * self.depth);
        for row in 0..self.kernel {
            let values = &input[row * self.side * self.depth..][..width];
            for (value, weights) in values.iter().zip(&self.weights[row * width..]) {
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
        }
        sums
    }

    /// No value is below `floor`, so a floor of 0 is a ReLU.
    fn apply(&self, input: &[f32], floor: f32) -> Output {
        let side = (self.side - self.kernel + 1) / self.pool;
        let (mut values, mut taken_from) = (Vec::new(), Vec::new());
        for place in 0..side * side {
            let (mut best, mut starts) = ([floor; OUT], [0; OUT]);
            for part in 0..self.pool * self.pool {
                let (x, y) = (place % side * self.pool + part % self.pool, place / side * self.pool + part / self.pool);
                let start = (y * self.side + x) * self.depth;
                let sums = self.sums(&input[start..]);
                for ((best, from), &sum) in best.iter_mut().zip(&mut starts).zip(&sums) {
                    (*best, *from) = if sum > *best { (sum, start as u32) } else { (*best, *from) };
                }
            }
            values.extend(best);
            taken_from.extend(starts);
        }
        Output {
            values,
            #[cfg(feature = "train")]
            taken_from,
        }
    }
}

#[derive(Clone)]
pub struct Network(pub Layer<16>, pub Layer<32>, pub Layer<96>, pub Layer<CLASSES>);

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

impl Network {
    pub fn blank() -> Self {
        Self(Layer::new(SIDE, 1, 5, 2), Layer::new(12, 16, 3, 2), Layer::new(5, 32, 5, 1), Layer::new(1, 96, 1, 1))
    }

    pub fn weights(&mut self) -> [&mut [f32]; 4] {
        let Self(first, second, third, last) = self;
        [
            first.weights.as_flattened_mut(),
            second.weights.as_flattened_mut(),
            third.weights.as_flattened_mut(),
            last.weights.as_flattened_mut(),
        ]
    }

    /// Each layer is a little-endian `f32`, and then a signed byte for each weight, which is that many of it.
    pub fn from_bytes(mut bytes: &[u8]) -> Self {
        let mut network = Self::blank();
        for weights in network.weights() {
            let (unit, rest) = bytes.split_first_chunk().expect("the weights fit the network");
            for (weight, &byte) in weights.iter_mut().zip(rest) {
                *weight = f32::from(byte.cast_signed()) * f32::from_le_bytes(*unit);
            }
            bytes = &rest[weights.len()..];
        }
        network
    }

    pub fn outputs(&self, input: &Pixels) -> [Output; 4] {
        let first = self.0.apply(input, 0.0);
        let second = self.1.apply(&first.values, 0.0);
        let third = self.2.apply(&second.values, 0.0);
        let last = self.3.apply(&third.values, f32::MIN);
        [first, second, third, last]
    }

    pub fn classify(&self, input: &Pixels) -> Chances {
        softmax(&self.outputs(input)[3].values)
    }
}

pub fn softmax(scores: &[f32]) -> Chances {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let powers: Chances = std::array::from_fn(|class| (scores[class] - highest).exp());
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}
