use super::*;

/// Tests read a text in English.
impl Text {
    pub fn contains(&self, words: impl AsRef<str>) -> bool {
        self.to_string().contains(words.as_ref())
    }

    pub fn starts_with(&self, words: impl AsRef<str>) -> bool {
        self.to_string().starts_with(words.as_ref())
    }

    pub fn ends_with(&self, words: impl AsRef<str>) -> bool {
        self.to_string().ends_with(words.as_ref())
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, words: &&str) -> bool {
        self.to_string().as_str() == *words
    }
}

impl PartialEq<String> for Text {
    fn eq(&self, words: &String) -> bool {
        *self == words.as_str()
    }
}

const GERMAN: &str = r#"
join-commas = { ", " }
join-and = { " und " }
join-sentences = { " " }
join-thousands = .
cage = der Käfig bei { $cell }
    .dative = dem Käfig bei { $cell }
    .gender = masculine
line = die Linie
    .dative = der Linie
    .gender = feminine
within = in { FORM($clues, "dative") } { COUNT($clues) ->
        [one] fehlt
       *[other] fehlen
    } Werte.
full = { CAPITAL($clue) } ist voll, { FORM($clue, "gender") ->
        [feminine] sie
       *[masculine] er
    } hat { $cells ->
        [one] ein Feld
       *[other] { $cells } Felder
    }.
"#;

fn german(text: Text) -> String {
    Translation::new(Language::of("de-AT").unwrap(), GERMAN.into()).format(&text)
}

#[test]
fn an_argument_lends_its_case_gender_and_count() {
    let (cage, line) = (msg!("cage", cell = "r1c1"), msg!("line"));
    assert_eq!(german(msg!("full", clue = line, cells = 1)), "Die Linie ist voll, sie hat ein Feld.");
    assert_eq!(german(msg!("full", clue = cage, cells = 3)), "Der Käfig bei r1c1 ist voll, er hat 3 Felder.");
    assert_eq!(german(msg!("within", clues = line)), "in der Linie fehlt Werte.");
    let clues = Text::all([cage, "r2c2".into(), line]);
    assert_eq!(german(msg!("within", clues)), "in dem Käfig bei r1c1, r2c2 und der Linie fehlen Werte.");
}

#[test]
fn sentences_start_with_a_capital_unless_with_a_cell() {
    assert_eq!(german(Text::sentences(["übrig.", "", "r1c1 bleibt."])), "Übrig. r1c1 bleibt.");
}

#[test]
fn numbers_are_exact_and_grouped_only_on_request() {
    assert_eq!(german(Text::grouped(1_234_567)), "1.234.567");
    assert_eq!(german(msg!("cage", cell = 12345)), "der Käfig bei 12345");
    assert_eq!(german(msg!("cage", cell = u64::MAX)), format!("der Käfig bei {}", u64::MAX));
}

#[test]
fn a_users_text_is_never_read_as_a_message() {
    assert_eq!(german(msg!("cage", cell = "{ line } { $cell }")), "der Käfig bei { line } { $cell }");
}

#[test]
fn the_spanish_or_changes_before_eight_and_eleven() {
    use crate::engine::step::{spell_out_in, symbol_token};
    let spanish = Translation::embedded(Language::of("es").unwrap());
    let either = |last: i32| spanish.format(&Text::either([2, last]));
    assert_eq!([8, 9, 11, 110].map(either), ["2 u 8", "2 o 9", "2 u 11", "2 o 110"]);
    let tokens = spanish.format(&Text::either([0, 1].map(symbol_token)));
    let spelt = |names: [&str; 2]| spell_out_in(&spanish, &tokens, |symbol| names[usize::from(symbol)].into());
    assert_eq!([["7", "8"], ["8", "9"], ["Zorro", "Rana"]].map(spelt), ["7 u 8", "8 o 9", "Zorro o Rana"]);
}

#[test]
fn a_cell_of_the_multiverse_is_named_in_the_readers_language() {
    use crate::engine::grid::{Grid, layouts::Layout, spec::GridSpec};
    let name = Grid::new(GridSpec::blank(9, Layout::Multiverse)).unwrap().cell_name(10);
    let named = |code| Translation::embedded(Language::of(code).unwrap()).format(&name);
    assert_eq!(["en", "es", "fr", "ja"].map(named), ["Alpha r2c2", "Alfa r2c2", "r2c2 d’Alpha", "アルファのr2c2"]);
}
