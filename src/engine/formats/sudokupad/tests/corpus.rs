//! Puzzles that setters have published, with the solutions that they stored.

use super::*;
use crate::engine::corpus;

#[derive(Debug, Default)]
struct Tally {
    all: usize,
    opened: usize,
    tutored: usize,
    fogged: usize,
    unread_with_solution: usize,
    unread_without: usize,
}

/// Panics if a puzzle is given a wrong solution. With `GRIDLINGS_REPORT` set, it prints a line for each.
fn survey(file: &str) -> Tally {
    let mut tally = Tally::default();
    for record in corpus::records(file) {
        tally.all += 1;
        let name = record["id"].as_str().or(record["title"].as_str()).unwrap_or_default();
        let dealt = import(record["link"].as_str().unwrap(), None).and_then(|mut found| {
            let found = found.remove(0).with_words();
            let judge = Request::Judge { game: found.game, puzzle: found.puzzle.clone() };
            match jobs::run(&judge, &mut Budget::default()) {
                Ok(Response::Deal(deal)) => Ok((found, deal)),
                other => Err(Error::new(Response::refusal(other))),
            }
        });
        let Ok((found, deal)) = dealt.inspect_err(|error| println!("{name} is refused: {error}")) else { continue };
        let solved = after(&found, &deal.solution);
        assert_eq!(solved.status(), Status::Won, "{name}");
        let board = solved.typed::<GridRules>().unwrap();
        let (grid, extras) = (&board.puzzle, board.puzzle.extras());
        let digits: String =
            board.state.entries().iter().flatten().map(|&symbol| grid.symbols().label(symbol)).collect();
        if let Some(published) = record["solution"].as_str().filter(|_| !extras.unread_rules) {
            assert_eq!(digits, published.replace(['.', '?'], ""), "{name}");
        }
        let (kind, count) = match (extras.unread_rules, extras.fog.is_some(), grid.stored_solution()) {
            (false, false, _) => ("tutor", &mut tally.tutored),
            (false, true, _) => ("fog", &mut tally.fogged),
            (true, _, Some(_)) => ("stored", &mut tally.unread_with_solution),
            (true, _, None) => ("unchecked", &mut tally.unread_without),
        };
        *count += 1;
        tally.opened += 1;
        if std::env::var("GRIDLINGS_REPORT").is_ok() {
            println!("{name}\t{kind}\t{}", crate::engine::formats::link::fragment(found.game, &found.puzzle));
        }
    }
    println!("{file}: {tally:?}");
    tally
}

#[test]
#[ignore = "corpus"]
fn published_puzzles_open_and_none_gets_a_wrong_solution() {
    let Tally { all, opened, tutored, .. } = survey("variants/published.jsonl");
    assert!(opened * 100 >= all * 95 && tutored * 100 >= all * 20);
}

#[test]
#[ignore = "corpus"]
fn every_form_of_sudokupad_link_is_read() {
    let Tally { all, opened, .. } = survey("variants/sudokupad-forms.jsonl");
    // One is an empty grid.
    assert_eq!(opened, all - 1);
}

#[test]
#[ignore = "corpus"]
fn reported_links_and_grids_open_with_no_false_warning() {
    let read = |name: &str| only(&String::from_utf8(corpus::bytes(&format!("reports/{name}.txt"))).unwrap());
    let givens = |name: &str| crate::engine::formats::export::line(&grid(&read(name))).unwrap();
    for name in ["link-other-host", "link-app-scheme", "link-encoded-twice", "solution-in-cells"] {
        assert_eq!(givens(name), givens("link-scf"), "{name}");
    }
    assert!(givens("sudocle-link").starts_with("..36...5.....3.8.6"));
    for name in ["metadata", "region-minus-1", "disjoint-jigsaw", "renban-twin", "cell-colours", "cage-label"] {
        assert_eq!((read(name).warnings, grid(&read(name)).extras().unread_rules), (Vec::new(), false), "{name}");
    }
    assert_eq!(grid(&read("cell-colours")).extras().cosmetics.len(), 2);
}
