//! The worker's module: solvers, generators, the tutor and importers.

fn main() {
    #[cfg(target_arch = "wasm32")]
    gridlings::run_worker();
}
