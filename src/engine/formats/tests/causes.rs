//! A refusal names the true cause, and nothing is passed over in silence.

use super::*;

#[test]
fn a_link_with_too_few_cells_is_not_blamed_on_a_server() {
    let link = format!("https://example.org/play?p={}", PUZZLE.replace('.', "0"));
    assert_refused(&link[..link.len() - 1], &["cut short", "80 cells of 81"]);
    assert_refused(&link[..link.len() - 30], &["cut short", "51 cells of 81"]);
    assert_refused(&format!("{link}00"), &["83 cells of 81"]);
    for text in [
        format!("{}\n{}", &link[..72], &link[72..]),
        format!("See {link}."),
        link.replace("p=", &format!("a={SOLUTION}&p=")),
    ] {
        assert_eq!(only(&text).puzzle, PUZZLE, "{text}");
    }
}

#[test]
fn a_link_in_another_code_is_not_blamed_on_a_server() {
    assert_refused("https://puzz.link/p?akari/4/4/g4g32g1441g23241", &["puzz.link", "akari"]);
    assert_refused("https://example.org/p?code=g4g32g1441g23241g4g32g", &["example.org", "not supported"]);
    assert_refused("https://example.org/today", &["finds no puzzle"]);
    assert_refused(&sumocue().replace("V1", "V1Q"), &["option \"Q\""]);
}

#[test]
fn every_link_that_is_passed_over_is_named() {
    let found = import(&format!("{PUZZLE}\ntinyurl.com/one\n{SIX}\ntinyurl.com/two"), None).unwrap();
    let lines: Vec<String> = found[0].warnings.iter().map(|warning| warning.to_string()[..6].into()).collect();
    assert_eq!(lines, ["Line 2", "Line 4"]);
}

#[test]
fn a_file_in_another_encoding_is_told_so() {
    let latin1 =
        |text: String| Source::file(&text.chars().map(|letter| letter as u8).collect::<Vec<_>>()).import("", None);
    let found = latin1(format!("Café\n{PUZZLE}")).unwrap().puzzles.remove(0);
    assert_eq!(found.puzzle, PUZZLE);
    assert!(
        matches!(&found.warnings[..], [only] if only.to_string().contains("Save it as UTF-8")),
        "{:?}",
        found.warnings
    );
    for text in [rows(PUZZLE, "·", " ", "\n"), PUZZLE.replace('.', "·"), rows(PUZZLE, ".", "\u{A0}", "\n")] {
        assert!(latin1(text).unwrap_err().to_string().contains("Save it as UTF-8"));
    }
    let unmarked: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(decode(&unmarked).unwrap_err().to_string().contains("no byte-order mark"));
}
