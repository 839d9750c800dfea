//! lz-string in its base64 flavour. The `lz-str` crate cannot cap its output, so only its encoder is used.

use crate::engine::error::{Error, Result, refuse};

pub(super) const MOST_UNITS: usize = 1_000_000;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn compress(text: &str) -> String {
    // The crate pads with one `=` too many.
    let packed = lz_str::compress_to_base64(text);
    let packed = packed.trim_end_matches('=');
    format!("{packed}{}", "=".repeat(packed.len().next_multiple_of(4) - packed.len()))
}

/// Whatever follows the end of the stream is ignored.
pub(super) fn expand(packed: &str) -> Result<String> {
    // Addresses turn `+` into a space, and lz-string's own flavour for them has `-` for `/`.
    let sextets = packed.chars().map_while(|letter| match letter {
        ' ' => Some(62),
        '-' => Some(63),
        _ => ALPHABET.find(letter),
    });
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let damaged = || Error::new(msg!("import-link-damaged"));
    let mut read =
        |width: u32| (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place)).ok_or_else(damaged);
    // Every entry of the table is a stretch of what has been written already.
    let mut table = vec![(0, 0); 3];
    let mut units: Vec<u16> = Vec::new();
    let mut previous = None;
    loop {
        let start = units.len();
        let code = read(table.len().ilog2() + 1)?;
        match (code, table.get(code), previous) {
            (0 | 1, ..) => {
                units.push(read(8 << code)? as u16);
                table.push((start, start + 1));
            }
            (2, ..) => return Ok(String::from_utf16_lossy(&units)),
            (_, Some(&(from, to)), _) => units.extend_from_within(from..to),
            (_, None, Some(previous)) if code == table.len() => {
                units.extend_from_within(previous..);
                units.push(units[previous]);
            }
            _ => return Err(damaged()),
        }
        if units.len() > MOST_UNITS {
            refuse!("import-link-too-large");
        }
        table.extend(previous.replace(start).map(|previous| (previous, start + 1)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn it_agrees_with_lz_string() {
        for (text, packed) in [("aaab", "IYhGQ==="), ("{\"size\":4}", "N4IgzglgXgpiBcAWAvkA"), ("é€", "JeGoIg==")] {
            assert_eq!(compress(text), packed);
        }
        let (mut rng, letters) = (Rng::new(2), ['a', 'b', '{', 'é', '€', '🦊']);
        for _ in 0..500 {
            let variety = 1 + rng.below(letters.len());
            let text: String = (0..rng.below(600)).map(|_| letters[rng.below(variety)]).collect();
            assert_eq!(expand(&compress(&text)), Ok(text));
        }
    }

    #[test]
    fn the_output_is_capped() {
        assert_eq!(expand(&compress(&"a".repeat(MOST_UNITS))).map(|text| text.len()), Ok(MOST_UNITS));
        assert!(expand(&compress(&"a".repeat(MOST_UNITS + 1))).unwrap_err().to_string().contains("1 MB"));
    }
}
