//! Gradient descent on the network: backpropagation, and AdamW.

use super::{Example, between};
use crate::engine::photo::network::{CLASSES, Layer, Network, Output, softmax};
use crate::engine::rng::Rng;

const TOP_RATE: f32 = 0.003;
const DECAY: f32 = 0.03;

pub struct Descent {
    pub network: Network,
    /// These three have the network's shape: the batch's gradient, and its running mean and mean square.
    gradient: Network,
    mean: Network,
    square: Network,
}

impl Descent {
    pub fn new(rng: &mut Rng) -> Self {
        let mut network = Network::blank();
        let inputs =
            [network.0.weights.len(), network.1.weights.len(), network.2.weights.len(), network.3.weights.len()];
        for (weights, inputs) in network.weights().into_iter().zip(inputs) {
            let most = (4.0 / inputs as f32).sqrt();
            weights.fill_with(|| between(rng, -most, most));
        }
        Self { network, gradient: Network::blank(), mean: Network::blank(), square: Network::blank() }
    }

    /// Adds an example to the batch, and gives its cross-entropy loss.
    pub fn learn(&mut self, (input, class): &Example) -> f32 {
        let (network, gradient) = (&self.network, &mut self.gradient);
        let [first, second, third, last] = network.outputs(input);
        let chances = softmax(&last.values);
        let errors: [f32; CLASSES] = std::array::from_fn(|other| chances[other] - f32::from(other == *class));
        // Most examples are soon known so well that they would change nothing.
        if chances[*class] < 0.999 {
            let errors = back(&network.3, &mut gradient.3, &third.values, &last, &errors);
            let errors = back(&network.2, &mut gradient.2, &second.values, &third, &rectified(errors, &third));
            let errors = back(&network.1, &mut gradient.1, &first.values, &second, &rectified(errors, &second));
            back(&network.0, &mut gradient.0, input, &first, &rectified(errors, &first));
        }
        -chances[*class].max(1e-9).ln()
    }

    /// Ends a batch. The rate rises briefly, then falls to nothing as `progress` goes from 0 to 1.
    pub fn step(&mut self, progress: f32) {
        let rate = TOP_RATE * (progress * 40.0).min(1.0 - progress);
        let moments = self.mean.weights().into_iter().zip(self.square.weights());
        for ((weights, gradients), (means, squares)) in
            self.network.weights().into_iter().zip(self.gradient.weights()).zip(moments)
        {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The tiny term keeps unused weights' moments from becoming subnormal, which is slow.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }

    /// What `Network::from_bytes` reads.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weights in self.network.weights() {
            let unit = weights.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
            bytes.extend(unit.to_le_bytes());
            bytes.extend(weights.iter().map(|weight| ((weight / unit).round() as i8).cast_unsigned()));
        }
        bytes
    }
}

/// No error passes back through a ReLU that gave zero.
fn rectified(errors: Vec<f32>, output: &Output) -> Vec<f32> {
    errors.into_iter().zip(&output.values).map(|(error, &value)| if value > 0.0 { error } else { 0.0 }).collect()
}

/// Adds to a layer's gradient, given the errors of its output. Gives the errors of its input.
fn back<const OUT: usize>(
    layer: &Layer<OUT>,
    gradient: &mut Layer<OUT>,
    input: &[f32],
    output: &Output,
    errors: &[f32],
) -> Vec<f32> {
    // Gathering the errors by the place of their kernel lets each place be done for all channels at once.
    let mut places = vec![[0.0; OUT]; layer.side * layer.side];
    for (index, (&error, &start)) in errors.iter().zip(&output.taken_from).enumerate() {
        places[start as usize / layer.depth][index % OUT] += error;
    }
    let (mut input_errors, width) = (vec![0.0; input.len()], layer.kernel * layer.depth);
    for (place, errors) in places.iter().enumerate().filter(|(_, errors)| **errors != [0.0; OUT]) {
        let mut add = |row: usize, value: f32| {
            gradient.weights[row].iter_mut().zip(errors).for_each(|(sum, error)| *sum += value * error);
        };
        add(layer.kernel * width, 1.0);
        for row in 0..layer.kernel {
            let start = (place + row * layer.side) * layer.depth;
            for (column, &value) in input[start..][..width].iter().enumerate().filter(|(_, value)| **value != 0.0) {
                add(row * width + column, value);
                // The picture itself has no use for its errors.
                if layer.depth > 1 {
                    input_errors[start + column] += dot(&layer.weights[row * width + column], errors);
                }
            }
        }
    }
    input_errors
}

/// Eight running sums let the compiler use vector instructions.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks(8).zip(b.chunks(8)) {
        sums.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    sums.iter().sum()
}
