//! Settings as text: `size=9,blocks=jigsaw,clues=killer,anti=knight`, whole or a key at a time.

use std::fmt;
use std::str::FromStr;

use super::drawn::Drawn;
use super::options::{Input, OPTIONS, Setting};
use super::settings::{BLOCK_STYLES, BlockStyle, Clues, Domain, NUMERALS, Settings, Table};
use super::symmetry::Symmetry;
use super::values::{read_values, values_text};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, LARGEST_SIZE, Leaper, SMALLEST_SIZE};
use crate::engine::text::Text;

impl Settings {
    /// The text of each thing chosen under a key of [`OPTIONS`]. A switch that is on gives one empty text.
    pub fn get(&self, key: &str) -> Vec<String> {
        let flag = |on: bool, id: &str| Vec::from_iter(on.then(|| id.to_string()));
        match key {
            "size" => vec![self.size.to_string()],
            "blocks" => match self.blocks {
                BlockStyle::Rectangles { rows, columns } => vec![format!("{rows}x{columns}")],
                style => ids(BLOCK_STYLES, &[style]),
            },
            "values" => flag(!self.values.is_empty(), &values_text(&self.values)),
            "numerals" => ids(NUMERALS, &[self.numerals]),
            "clues" => ids(Clues::ALL, &[self.clues]),
            "drawn" => self.drawn.iter().map(|kind| kind.id().into()).collect(),
            "layout" => ids(&Layout::ALL, &[self.layout]),
            "diagonals" => ids(&DiagonalPattern::ALL, &self.diagonals),
            "groups" => [ids(&GroupPattern::ALL, &self.groups), flag(self.jigsaw_groups, "jigsaw")].concat(),
            "anti" => ids(&Leaper::ALL, &self.anti),
            "nonconsecutive" => {
                let mut leapers = self.nonconsecutive.clone();
                leapers.retain(|&leaper| leaper != Leaper::WAZIR);
                let all = flag(leapers.len() < self.nonconsecutive.len(), "all");
                [all, flag(self.consecutive_marked, "marked"), ids(&Leaper::ALL, &leapers)].concat()
            }
            "bossdoku" => flag(self.bossdoku, ""),
            "domain" if self.domain.is_none() => vec!["none".into()],
            "domain" => ids(Domain::ALL, self.domain.as_slice()),
            "symmetry" => ids(&Symmetry::ALL, &[self.symmetry]),
            "givens" => self.givens.iter().map(|(fewest, most)| format!("{fewest}-{most}")).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether a key has its default.
    pub fn is_default(&self, key: &str) -> bool {
        self.get(key) == Self::default().get(key)
    }

    /// These settings with all that is under `key` replaced by `chosen`. Choosing nothing resets the key.
    pub fn with(&self, key: &str, chosen: &[String]) -> Result<Self> {
        let mut settings = Self::default();
        for option in OPTIONS {
            let texts = if option.key == key { chosen.to_vec() } else { self.get(option.key) };
            texts.iter().try_for_each(|text| settings.add(option.key, text.trim()))?;
        }
        // A shape of block belongs to one size, and is no longer on offer at another.
        if settings.size != self.size && matches!(settings.blocks, BlockStyle::Rectangles { .. }) {
            settings.blocks = BlockStyle::Usual;
        }
        Ok(settings.tidied())
    }

    fn add(&mut self, key: &str, text: &str) -> Result<()> {
        if key == "values" {
            self.values = read_values(text)?;
        } else if self.choose(key, text).is_none() {
            return Err(Error::new(self.no_choice(key, text)));
        }
        Ok(())
    }

    /// What `key` takes, to follow "use".
    fn no_choice(&self, key: &str, text: &str) -> Text {
        let option = OPTIONS.iter().find(|option| option.key == key);
        match option.map(|option| option.input) {
            _ if key == "size" => msg!("variant-bad-size", text, key, least = SMALLEST_SIZE, most = LARGEST_SIZE),
            Some(Input::Text { example }) => msg!("variant-bad-form", text, key, example),
            Some(Input::Switch) => msg!("variant-bad-switch", text, key),
            _ => {
                let options = OPTIONS.iter().filter(|option| option.key == key || option.word() == key);
                let ids = Text::either(options.flat_map(|option| option.choices(self)).map(|choice| choice.id));
                msg!("variant-bad-choice", text, key, ids)
            }
        }
    }

    /// `None` when `text` is none of the key's choices.
    fn choose(&mut self, key: &str, text: &str) -> Option<()> {
        match (key, text) {
            ("size", _) => self.size = text.parse().ok()?,
            ("blocks", _) => {
                let shape = pair(text, 'x').map(|(rows, columns)| BlockStyle::Rectangles { rows, columns });
                self.blocks = shape.or(find(BLOCK_STYLES, text))?;
            }
            ("numerals", _) => self.numerals = find(NUMERALS, text)?,
            ("clues", _) => self.clues = find(Clues::ALL, text)?,
            ("drawn", _) => self.drawn.push(Drawn::from_id(text)?),
            ("layout", _) => self.layout = Layout::from_id(text).filter(|layout| !layout.is_own_game())?,
            ("diagonals", _) => self.diagonals.push(find(&DiagonalPattern::ALL, text)?),
            ("groups", "jigsaw") => self.jigsaw_groups = true,
            ("groups", _) => self.groups.push(find(&GroupPattern::ALL, text)?),
            ("anti", _) => self.anti.push(Leaper::from_id(text)?),
            ("nonconsecutive", "all") => self.nonconsecutive.push(Leaper::WAZIR),
            ("nonconsecutive", "marked") => self.consecutive_marked = true,
            ("nonconsecutive", _) => self.nonconsecutive.push(Leaper::from_id(text)?),
            ("bossdoku", "") => self.bossdoku = true,
            ("domain", "none") => self.domain = None,
            ("domain", _) => self.domain = Some(find(Domain::ALL, text)?),
            ("symmetry", _) => self.symmetry = find(&Symmetry::ALL, text)?,
            ("givens", "") => self.givens = None,
            ("givens", _) => self.givens = Some(pair(text, '-').or(text.parse().ok().map(|only| (only, only)))?),
            _ => return None,
        }
        Some(())
    }
}

/// The field of the form that a part of the text fills in.
fn option_for(word: &str, value: &str) -> Option<&'static Setting> {
    let mut options = OPTIONS.iter().filter(|option| option.word() == word);
    if Drawn::from_id(value).is_some() { options.next_back() } else { options.next() }
}

fn find<T: Copy, Name>(table: &Table<T, Name>, id: &str) -> Option<T> {
    table.iter().find(|entry| entry.1 == id).map(|entry| entry.0)
}

fn ids<T: PartialEq, Name>(table: &Table<T, Name>, chosen: &[T]) -> Vec<String> {
    table.iter().filter(|entry| chosen.contains(&entry.0)).map(|entry| entry.1.to_string()).collect()
}

fn pair(text: &str, separator: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for option in OPTIONS.iter().filter(|option| !self.is_default(option.key)) {
            for text in self.get(option.key) {
                write!(f, "{separator}{}{}{text}", option.word(), if text.is_empty() { "" } else { "=" })?;
                separator = ",";
            }
        }
        Ok(())
    }
}

impl FromStr for Settings {
    type Err = Error;

    /// Without a `size`, the shape of the blocks or the number of values gives it.
    fn from_str(text: &str) -> Result<Self> {
        let mut parts: Vec<(&str, String)> = Vec::new();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            let (key, value) = part.split_once('=').map_or((part, ""), |(key, value)| (key.trim(), value.trim()));
            match parts.last_mut() {
                // Commas may also separate custom values.
                Some(("values", values)) if !part.starts_with(char::is_alphabetic) => *values += &format!(" {part}"),
                _ => parts.push((key, value.to_ascii_lowercase())),
            }
        }
        let mut settings = Self::default();
        for (index, (key, value)) in parts.iter().enumerate() {
            let Some(option) = option_for(key, value) else {
                let keys = OPTIONS.iter().filter(|option| option.key == option.word());
                refuse!("variant-unknown-setting", key, keys = Text::either(keys.map(|option| option.key)));
            };
            let is_rival =
                |earlier: &&(&str, String)| option_for(earlier.0, &earlier.1) == Some(option) && earlier.1 != *value;
            let clash = parts[..index].iter().find(is_rival);
            if let Some((_, earlier)) = clash.filter(|_| option.input != Input::Several) {
                refuse!("variant-setting-twice", key, earlier, value);
            }
            settings.add(option.key, value)?;
        }
        if parts.iter().all(|part| part.0 != "size") {
            match settings.blocks {
                BlockStyle::Rectangles { rows, columns } => settings.size = rows.saturating_mul(columns),
                _ if !settings.values.is_empty() => settings.size = settings.values.len(),
                _ => {}
            }
        }
        Ok(settings.tidied())
    }
}
