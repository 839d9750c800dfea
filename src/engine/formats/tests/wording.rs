//! A setter's title, name and rules are kept, as plain text.

use serde_json::json;

use super::links::fpuzzles;
use super::*;

#[test]
fn a_plain_sudoku_keeps_its_words_when_it_is_played_or_passed_on() {
    let sdk = format!("#AAda\n#DTea time\n{}", rows(FOUR, ".", "", "\n"));
    for (text, note) in [
        (
            fpuzzles(json!({ "title": "Tea time", "author": "Ada", "ruleset": "Normal\nrules." })).to_string(),
            "Normal\nrules.",
        ),
        (
            fpuzzles(json!({ "metadata": { "title": "Tea time", "author": "Ada", "rules": ["Normal", "rules."] } }))
                .to_string(),
            "Normal\nrules.",
        ),
        (fpuzzles(json!({ "cage": [{ "value": "title: Tea time" }, { "value": "author: Ada" }] })).to_string(), ""),
        (sdk, ""),
    ] {
        let found = only(&text);
        assert_eq!((found.game, found.author.as_str()), (GameId::Sudoku, "Ada"));
        let GridSpec { title, author, note: kept, .. } = grid_of(&found.with_words()).spec().clone();
        assert_eq!([title, author, kept], ["Tea time", "Ada", note], "{text}");
    }
    assert_eq!(only(&format!("Grid 7\n{PUZZLE}")).with_words().puzzle, PUZZLE);
}

#[test]
fn a_variant_keeps_the_title_above_it() {
    assert_eq!(grid_of(&only(&format!("Sunday killer\n{}", killers()[0]))).spec().title, "Sunday killer");
}

#[test]
fn a_title_is_one_short_line_of_plain_text() {
    let long = "long ".repeat(20_000);
    for (title, plain) in [
        ("One\nerror: two \u{202E}three\u{2066}\u{7}", "One error: two three".to_string()),
        (&long, format!("{}…", &long[..199])),
    ] {
        let spec = GridSpec {
            title: title.into(),
            author: title.into(),
            ..GridSpec::blank(4, crate::engine::grid::layouts::Layout::Single)
        };
        let own = own::write(&spec);
        for text in [
            fpuzzles(json!({ "title": title, "author": title })).to_string(),
            link::fragment(GameId::Variant, &own),
            own,
        ] {
            let found = only(&text).with_words();
            assert_eq!([&found.title, &found.author, &grid_of(&found).spec().title], [&plain; 3]);
        }
    }
    let file = format!("<opensudoku><name>A&#10;B&#x202E;</name><game data='{FOUR}'/></opensudoku>");
    assert_eq!(only(&file).title, "A B 1");
}
