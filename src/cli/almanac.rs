//! `gridlings almanac`

use std::fs;

use super::arguments::Almanac;
use super::output::{Outcome, Output};
use crate::engine::almanac::{self, Month};
use crate::engine::error::{Error, Result};

pub fn run(request: &Almanac, output: &mut Output) -> Outcome {
    let folder = &request.folder;
    check_folder(request)?;
    // A month that is there may have been released, so it is never written again.
    let missing: Vec<Month> =
        request.until.and_earlier().filter(|month| !folder.join(month.file_name()).exists()).collect();
    for (done, month) in missing.iter().enumerate() {
        let path = folder.join(month.file_name());
        fs::write(&path, almanac::month_text(*month)?)
            .map_err(|error| Error::new(format!("{} could not be written: {error}.", path.display())))?;
        output.line(path.display())?;
        output.progress(done as u64 + 1, missing.len() as u64)?;
    }
    Ok(())
}

fn check_folder(request: &Almanac) -> Result<()> {
    if !request.folder.is_dir() {
        bail!(
            "There is no folder {}. Run this at the top of the checkout, or give --folder.",
            request.folder.display()
        );
    }
    Ok(())
}
