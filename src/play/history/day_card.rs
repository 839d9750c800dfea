//! A day's results as a picture. It leaves the app, so it has its own colours and is always light.

use super::day::Day;
use super::share::{number_text, summary};
use crate::engine::date::Style;

pub const WIDTH: usize = 1080;
const HEAD: usize = 230;
const ROW: usize = 140;
const FOOT: usize = 220;
const INK: &str = "#2f2840";
const SOFT_INK: &str = "#665e76";
const PASTELS: [&str; 6] = ["#ffdfc0", "#d8f0c2", "#cfe5fd", "#fff1ad", "#ffdcee", "#c4efe7"];

#[derive(Clone, PartialEq)]
pub struct Card {
    pub height: usize,
    /// SVG elements, which use symbols of the sprite sheet.
    pub markup: String,
}

/// About how wide words are, in hundredths of their size. A Japanese character is square.
fn width(words: &str) -> usize {
    words.chars().map(|letter| if letter >= '\u{3000}' { 100 } else { 55 }).sum()
}

impl Card {
    pub fn new(day: &Day, streak: usize) -> Self {
        let height = HEAD + ROW * day.results.len() + FOOT;
        let mut card = Self { height, markup: String::new() };
        card.block((0, 0), (WIDTH, height), 0, "#fbf7f0");
        card.symbol((60, 60), 120, "logo", INK);
        card.words((204, 122), (62, 570), 800, INK, &format!("Gridlings{}", number_text(day.date)));
        card.words((206, 174), (36, 570), 500, SOFT_INK, &day.date.written(Style::LongWithWeekday));
        if streak > 1 {
            card.block((790, 60), (230, 120), 36, "#ffecc2");
            card.symbol((808, 88), 64, "icon-flame", "#8f5600");
            card.words((876, 122), (if streak < 1000 { 56 } else { 46 }, 132), 800, INK, &streak.to_string());
            card.words((877, 156), (23, 132), 600, "#8f5600", &t!("day-card-streak", count = streak));
        }
        for (index, record) in day.results.iter().enumerate() {
            let top = HEAD + ROW * index;
            let game = record.series.game as usize;
            let (icon, colour) = if record.gave_up { ("icon-flag", SOFT_INK) } else { ("icon-check", "#17753f") };

            card.block((60, top), (960, 124), 32, "#fff");
            card.block((74, top + 14), (96, 96), 22, PASTELS[game % PASTELS.len()]);
            card.symbol((83, top + 23), 78, &format!("creature-{}", game % 9), INK);
            card.words((194, top + 55), (38, 726), 700, INK, &record.series.title().to_string());
            card.words((194, top + 99), (33, 726), 500, SOFT_INK, &summary(record));
            card.symbol((934, top + 34), 56, icon, colour);
        }
        card.block((0, height - 84), (WIDTH, 84), 0, "#d8f0c2");
        for creature in 0..9 {
            let place = (60 + 108 * creature, height - 152 - 18 * (creature % 2));
            card.symbol(place, 96, &format!("creature-{creature}"), INK);
        }
        card
    }

    fn block(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), radius: usize, fill: &str) {
        self.markup +=
            &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#);
    }

    fn symbol(&mut self, (x, y): (usize, usize), size: usize, id: &str, colour: &str) {
        self.markup +=
            &format!(r##"<use href="#{id}" x="{x}" y="{y}" width="{size}" height="{size}" color="{colour}"/>"##);
    }

    /// The letters are made smaller than `size` if they would be wider than `room`.
    fn words(&mut self, (x, y): (usize, usize), (size, room): (usize, usize), weight: usize, fill: &str, words: &str) {
        let size = size.min(room * 100 / width(words).max(1));
        // A remark may have come from a backup, so it is escaped like any other outside text.
        let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.markup +=
            &format!(r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{fill}">{words}</text>"#);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::history::record::Record;

    #[test]
    fn long_words_shrink_to_their_room() {
        for (words, size) in [("day streak", 23), ("Tage in Folge", 18), ("日間の連続記録", 18)] {
            let mut card = Card { height: 0, markup: String::new() };
            card.words((0, 0), (23, 132), 600, INK, words);
            assert!(card.markup.contains(&format!(r#"font-size="{size}""#)), "{}", card.markup);
        }
    }

    #[test]
    fn the_card_says_what_the_text_does_and_keeps_a_remark_as_text() {
        let lines = ["2026-05-02|countdown|95|2|||<b>&", "2026-05-02|queens/hard|61||quit"];
        let records = lines.map(|line| Record::parse(line).unwrap());
        let svg = format!("<svg>{}</svg>", Card::new(&Day::new(records[0].date, &records, &[]), 12).markup);
        let picture = roxmltree::Document::parse(&svg).unwrap();
        let words: Vec<&str> = picture.root_element().children().filter_map(|node| node.text()).collect();
        assert_eq!(words[..4], ["Gridlings #122", "Saturday 2 May 2026", "12", "day streak"]);
        assert_eq!(
            words[4..],
            ["Queens · Hard", "Gave up after 01:01 · no hints", "Countdown", "01:35 · 2 hints · <b>&"]
        );
    }
}
