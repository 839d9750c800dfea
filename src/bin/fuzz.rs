//! The libFuzzer harness, which scripts/fuzz builds and runs.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs, process};

use gridlings::fuzz::{TARGETS, Target, mutate_with_seed};

/// libFuzzer owns the arguments. With no target named, this lists them.
static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("GRIDLINGS_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(i32::from(!name.is_empty()))
    })
});

fn write_seeds(target: &Target) {
    let Ok(folder) = env::var("GRIDLINGS_SEEDS") else { return };
    for (number, seed) in (target.seeds)().iter().enumerate() {
        fs::write(format!("{folder}/seed-{number}"), seed).expect("the folder for seeds is writable");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(&TARGET), |bytes: &[u8]| {
    (TARGET.check)(bytes);
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| seed.is_multiple_of(3));
    match text.map(|text| mutate_with_seed(text, seed)).filter(|text| text.len() <= most) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
});
