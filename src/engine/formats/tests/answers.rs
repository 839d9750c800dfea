//! No import shows or enters the solution that came with a puzzle.

use serde_json::json;

use super::*;

/// The same puzzle with its digits renamed.
fn shifted(cells: &str) -> String {
    cells
        .chars()
        .map(|cell| cell.to_digit(10).and_then(|digit| char::from_digit(digit % 9 + 1, 10)).unwrap_or(cell))
        .collect()
}

fn puzzles(text: &str) -> Vec<String> {
    import(text, None).unwrap().into_iter().map(|found| found.puzzle).collect()
}

#[test]
fn a_solution_beside_a_puzzle_is_never_its_title() {
    let spaced = rows(SOLUTION, ".", "", "/");
    for (text, title) in [
        (format!("Puzzle,Solution,Clues,Level\n{PUZZLE},{SOLUTION},48,Gentle,"), "48,Gentle"),
        (format!("Gentle;{SOLUTION};{PUZZLE}"), "Gentle"),
        (format!("quizzes,solutions\n\"{}\",\"{SOLUTION}\"", PUZZLE.replace('.', "0")), ""),
        (format!("{PUZZLE}\tanswer {spaced}"), "answer"),
        (format!("# Answer {SOLUTION}\n{PUZZLE}"), ""),
        (format!("#D{SOLUTION}\n{}", rows(PUZZLE, ".", "", "\n")), ""),
    ] {
        let found = only(&text);
        assert_eq!((found.puzzle.as_str(), found.title.as_str(), found.worded), (PUZZLE, title, None), "{text}");
    }
}

#[test]
fn a_solution_is_not_another_puzzle() {
    let (other, its_solution) = (shifted(PUZZLE), shifted(SOLUTION));
    let forms: [&dyn Fn(&str) -> String; 3] =
        [&|cells| format!("{cells}\n"), &|cells| rows(cells, ".", " ", "\n") + "\n", &|cells| {
            format!("Next:\n{}", rows(cells, "0", ",", "\n"))
        }];
    for write in forms {
        for order in [
            [PUZZLE, SOLUTION, &other, &its_solution],
            [PUZZLE, &other, SOLUTION, &its_solution],
            [SOLUTION, PUZZLE, &its_solution, &other],
        ] {
            let text = order.map(write).concat();
            assert_eq!(puzzles(&text), [PUZZLE, &other], "{text}");
        }
    }
    assert_eq!(only(&format!("{PUZZLE}\n{SOLUTION}")).warnings, [msg!("import-solution-left-out", line = 2).into()]);
    assert_eq!(puzzles(&format!("{PUZZLE}\n{its_solution}")), [PUZZLE, &its_solution]);
    let [killer, _] = killers();
    assert_eq!(only(&format!("{killer}\nSolution: {SOLUTION}")).game, GameId::Variant);
}

#[test]
fn no_puzzle_opens_already_solved() {
    let cells = || PUZZLE.chars().zip(SOLUTION.chars()).map(|(given, value)| (given != '.', value));
    let fpuzzles = |filled: usize| {
        let cell = |(index, (given, value)): (usize, (bool, char))| {
            if given || index < filled { json!({ "value": value.to_digit(10), "given": given }) } else { json!({}) }
        };
        json!({ "size": 9, "grid": cells().enumerate().map(cell).collect::<Vec<_>>().chunks(9).collect::<Vec<_>>() })
    };
    let hodoku: String = cells().map(|(given, value)| format!("{}{value}", if given { "" } else { "+" })).collect();
    let saved: String = cells().map(|(given, value)| format!("{value}|0|{}|", u8::from(!given))).collect();
    for text in [
        fpuzzles(81).to_string(),
        fpuzzles(70).to_string(),
        format!(":0000:x:{hodoku}:::"),
        format!("<opensudoku><game data='version: 3\n{saved}'/></opensudoku>"),
    ] {
        let found = only(&text);
        assert_eq!((found.puzzle.as_str(), found.moves.as_str()), (PUZZLE, ""), "{text}");
        assert!(matches!(&found.warnings[..], [only] if only.to_string().contains("solution")), "{:?}", found.warnings);
    }
}
