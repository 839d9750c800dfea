//! Reads a puzzle from a picture, and warns of what may have been misread.

use crate::engine::error::Result;
use crate::engine::photo;

/// The puzzle as a line of text. Warnings go to standard error at once, as nothing has yet been printed.
pub fn text(bytes: &[u8]) -> Result<String> {
    let photo::Reading { givens, doubtful, is_fair, .. } = photo::read(bytes)?;
    if !is_fair {
        eprintln!(
            "warning: What was read from the picture does not have exactly one solution, so compare the two: {givens}"
        );
    }
    for cell in doubtful {
        let name = format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
        match &givens[cell..=cell] {
            "." => eprintln!("warning: {name} is doubtful in the picture, and was read as empty."),
            digit => eprintln!("warning: {name} is doubtful in the picture, and was read as {digit}."),
        }
    }
    Ok(givens)
}
