//! Trains the picture reader. scripts/train builds and runs it.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// The file to write
    weights: PathBuf,
    /// A folder of photos, with their givens.txt
    photos: PathBuf,
    /// A folder for each family of fonts
    #[arg(required = true)]
    fonts: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { weights, photos, fonts } = Arguments::parse();
    Ok(std::fs::write(weights, gridlings::train::train(&photos, &fonts)?)?)
}
