//! The page's module: rules, drawing and input.

fn main() {
    #[cfg(target_arch = "wasm32")]
    gridlings::run_page();
}
