//! Finds a puzzle in an address, or the name that a short link gives it on SudokuPad's server.

use percent_encoding::percent_decode_str;

const HOSTS: [&str; 4] =
    ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/", "sudokupad://puzzle/"];
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
/// How lz-string's form of an object starts.
const PACKED_START: &str = "N4";
/// No packed puzzle is shorter.
const SHORTEST_PACKED: usize = 40;
const LONGEST_NAME: usize = 100;

pub(super) enum Payload {
    /// It runs to the end of the line, as its `+` may have become spaces. The decoder knows where to stop.
    Packed(String),
    Plain(String),
    /// What follows `scf`. Away from SudokuPad, those letters may start any word.
    Classic {
        code: String,
        is_sure: bool,
    },
}

/// All that follows the host of a SudokuPad address, or its `puzzleid`.
fn id(line: &str) -> Option<&str> {
    let path = HOSTS.iter().find_map(|host| line.split_once(host))?.1;
    let folders = ["sudoku/", "webapp/", "api/puzzle/"];
    let bare = folders.iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    Some(path.split_once("puzzleid=").map_or(bare, |(_, id)| id))
}

fn is_packed(text: &str) -> bool {
    let is_data = |start: &str| start.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte));
    text.get(..SHORTEST_PACKED).is_some_and(is_data)
}

pub(super) fn payload(line: &str) -> Option<Payload> {
    if !line.contains(PACKED_START) && !["scf", "scl", "ctc", "fpuz", "load="].iter().any(|mark| line.contains(mark)) {
        return None;
    }
    // A link that has passed through another site may be escaped twice.
    let once = percent_decode_str(line).decode_utf8_lossy();
    let line = percent_decode_str(&once).decode_utf8_lossy();
    if let Some((_, packed)) = line.split_once("f-puzzles.com").and_then(|(_, query)| query.split_once("load=")) {
        return Some(Payload::Packed(packed.into()));
    }
    let hosted = id(&line);
    let starts = line.match_indices(['/', '=', '#', '?', ' ', '"', '(', '<']).map(|(at, _)| &line[at + 1..]);
    for rest in hosted.into_iter().chain([&*line]).chain(starts) {
        let (is_hosted, is_line) = (hosted.is_some_and(|id| id.len() == rest.len()), rest.len() == line.len());
        let follows = |sign: char| line[..line.len() - rest.len()].ends_with(sign);
        match PREFIXES.iter().find_map(|prefix| rest.strip_prefix(prefix)) {
            Some(data) if data.starts_with('{') => {
                return Some(Payload::Plain(data[..data.rfind('}').map_or(data.len(), |end| end + 1)].into()));
            }
            Some(data) if data.starts_with(PACKED_START) => {
                return Some(Payload::Packed(data.into()));
            }
            Some(data) if is_hosted && is_packed(data) => return Some(Payload::Packed(data.into())),
            _ => {}
        }
        if is_line && rest.starts_with("N4I")
            || rest.starts_with(PACKED_START) && is_packed(rest) && (is_line || follows('='))
        {
            return Some(Payload::Packed(rest.into()));
        } else if let Some(code) =
            rest.strip_prefix("scf").filter(|_| is_hosted || is_line || follows('/') || follows('='))
        {
            return Some(Payload::Classic { code: code.split(['?', '&']).next()?.into(), is_sure: is_hosted });
        }
    }
    None
}

/// The puzzle's name on the server, if the text is one short link to SudokuPad.
pub fn short_name(text: &str) -> Option<&str> {
    let mut links = text.split_whitespace().filter_map(id);
    let id = links.next().filter(|_| links.next().is_none())?;
    let is_of_name = |letter: char| letter.is_ascii_alphanumeric() || "-_/".contains(letter);
    let name = id.split(|letter| !is_of_name(letter)).next()?.trim_matches('/');
    let holds_puzzle = name.starts_with("scf")
        || PREFIXES.iter().filter_map(|prefix| name.strip_prefix(prefix)).any(|data| data.starts_with(PACKED_START));
    (!name.is_empty() && name.len() <= LONGEST_NAME && !holds_puzzle).then_some(name)
}

/// Where SudokuPad keeps the puzzle of that name.
pub fn data_address(name: &str) -> String {
    format!("https://sudokupad.app/api/puzzle/{name}")
}
