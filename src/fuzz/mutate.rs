//! Damage to a text that keeps it text.

use crate::engine::rng::Rng;

/// The numbers are the edges of the integer types, those of wasm32 among them.
const SPLICES: &[&str] = &[
    "0",
    "-1",
    "99",
    "255",
    "999",
    "65535",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "4294967296",
    "99999999999999999999",
    "-2147483648",
    "-9223372036854775808",
    "9223372036854775807",
    "null",
    "[]",
    "\"\"",
    "\n",
    "\r\n\r\n",
    "é",
    "🦊",
];

pub(crate) fn mutate(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let at = rng.below(letters.len() + 1);
        let (next, end) = ((at + 1).min(letters.len()), (at + rng.below(20)).min(letters.len()));
        let number_end = at + letters[at..].iter().take_while(|letter| letter.is_ascii_digit()).count();
        let (range, new): (_, Vec<char>) = match rng.below(16) {
            0 => (at..letters.len(), Vec::new()),
            1 => (at..end, Vec::new()),
            2 | 3 => (at..next, Vec::new()),
            4 | 5 => (at..at, letters[at..end].to_vec()),
            6..=8 => (at..number_end, SPLICES[rng.below(SPLICES.len())].chars().collect()),
            9..=11 => (at..next, vec![char::from(rng.below(128) as u8)]),
            _ => (at..next, rng.pick(&letters).copied().into_iter().collect()),
        };
        letters.splice(range, new);
    }
    letters.into_iter().collect()
}

/// libFuzzer's own mutations work on bytes, and seldom make a whole number into an extreme one.
pub fn mutate_with_seed(text: &str, seed: u32) -> String {
    mutate(text, &mut Rng::new(seed.into()))
}
