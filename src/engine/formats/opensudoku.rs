//! OpenSudoku's XML collections and saved games.

use roxmltree::{Document, Node};

use super::parsed::ParsedGrid;
use super::{Collection, Fault, Imported, Part, cells, normalise, on_line};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::GridSpec;

/// The parser recurses, and a real file is three deep.
const DEEPEST: usize = 32;
/// The parser compares each attribute, and each namespace, with all the others. A real file has a few at most.
const MOST_ATTRIBUTES: usize = 500;
const MOST_NAMESPACES: usize = 16;

/// `start` is where the root element begins.
pub(super) fn read(part: &Part, start: usize, mut found: Collection) -> Result<Collection> {
    let Part { text, rules, lines_before, .. } = *part;
    let breaks = |text: &str| text.matches('\n').count();
    let (xml, mut line, mut counted_to) = (&text[start..], lines_before + breaks(&text[..start]) + 1, 0);
    check_depth(xml)?;
    if xml.matches("xmlns").count() > MOST_NAMESPACES
        || xml.split('<').any(|tag| tag.matches('=').count() > MOST_ATTRIBUTES)
    {
        refuse!("opensudoku-attributes");
    }
    let document = Document::parse(xml).map_err(|error| {
        let line = if error.pos().row > 1 { line + error.pos().row as usize - 1 } else { breaks(text.trim_end()) + 1 };
        on_line(line, &Error::new(msg!("opensudoku-malformed")))
    })?;
    let name =
        document.descendants().find(|node| node.has_tag_name("name")).and_then(|node| node.text()).map(str::trim);
    for (number, game) in (1..).zip(document.descendants().filter(|node| node.has_tag_name("game"))) {
        line += breaks(&xml[counted_to..game.range().start]);
        counted_to = game.range().start;
        let collection = game.parent().and_then(|folder| folder.attribute("name")).or(name);
        let title =
            collection.map_or_else(|| format!("#{number}"), |name| format!("{} {number}", super::excerpt(name).trim()));
        match read_game(game, rules).and_then(ParsedGrid::finish) {
            Ok(mut puzzle) => {
                if ["note", "user_note"]
                    .iter()
                    .filter_map(|&name| game.attribute(name))
                    .any(|note| !note.trim().is_empty())
                {
                    puzzle.warnings.push(msg!("opensudoku-remark").into());
                }
                found.puzzles.push(Imported { line, title, ..puzzle });
            }
            Err(error) => found.leave_out(Fault::new(line, on_line(line, &error)))?,
        }
    }
    if found.puzzles.is_empty() && found.left_out.is_empty() {
        refuse!("opensudoku-empty");
    }
    Ok(found)
}

/// Quotes and comments can hide where a tag ends, so this counts only what surely closes one.
fn check_depth(xml: &str) -> Result<()> {
    let mut open: usize = 0;
    let mut hidden_until = None;
    for tag in xml.split('<').skip(1) {
        let hiding = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        let opening = hiding.into_iter().find(|(start, _)| hidden_until.is_none() && tag.starts_with(start));
        if let Some(end) = opening.map(|(_, end)| end).or(hidden_until) {
            hidden_until = (!tag[opening.map_or(0, |(start, _)| start.len())..].contains(end)).then_some(end);
        } else if tag.starts_with('/') {
            open = open.saturating_sub(1);
        } else if !tag.trim_end().ends_with("/>") || tag.matches('>').count() > 1 {
            open += 1;
        }
        if open > DEEPEST {
            refuse!("opensudoku-nesting");
        }
    }
    Ok(())
}

fn read_game(game: Node, rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    let data = normalise(game.attribute("data").or(game.attribute("cells_data")).unwrap_or_default());
    let Some(saved) = data.trim().strip_prefix("version:") else {
        return cells::read(&cells::characters(data.trim()), rules);
    };
    let mut parsed = ParsedGrid::classic(rules)?;
    // After the version's number, each cell is its value, its notes, and whether it can be edited. Later versions
    // have more kinds of note.
    let fields: Vec<&str> = saved.split(['|', ' ', '\n']).filter(|field| !field.is_empty()).skip(1).collect();
    let width = fields.len() / 81;
    if !(3..=5).contains(&width) || !fields.len().is_multiple_of(81) {
        refuse!("opensudoku-fields", count = fields.len());
    }
    let cells = || fields.chunks(width);
    // Only that field is 1 in every empty cell, and otherwise 0 or 1.
    let is_editable = |&at: &usize| cells().all(|cell| cell[at] == "1" || cell[at] == "0" && cell[0] != "0");
    let editable = (2..width).rfind(is_editable).unwrap_or(width - 1);
    for (cell, fields) in cells().enumerate() {
        match (fields[0].parse(), fields[editable]) {
            (Ok(0), "0" | "1") => {}
            (Ok(value), "0") => parsed.spec.givens[cell] = Some(value),
            (Ok(value), "1") => parsed.placed.push((cell, value)),
            _ => refuse!("opensudoku-bad-cell", row = cell / 9 + 1, column = cell % 9 + 1),
        }
    }
    // They are the player's own marks, which may be partial, so they cannot stand for the candidates.
    if cells().any(|cell| (1..width).any(|at| at != editable && !matches!(cell[at], "-" | "0"))) {
        parsed.warnings.push(msg!("opensudoku-notes").into());
    }
    Ok(parsed)
}
