//! SudokuPad's short form of JSON: bare and shortened keys, single quotes, and nothing for an empty object.

use serde_json::{Map, Value};

const DEEPEST: usize = 32;
const KEYS: [(&str, &str); 25] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("cs", "cellSize"),
    ("v", "value"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("fs", "fontSize"),
    ("te", "text"),
    ("t", "title"),
    ("vd", "videos"),
    ("d", "duration"),
    ("d2", "d"),
];

pub(super) fn parse(text: &str) -> Option<Value> {
    let mut parser = Parser(text);
    parser.value("", 0).filter(|_| parser.0.trim().is_empty())
}

/// Holds what is left to read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn is_at(&mut self, signs: &[char]) -> bool {
        self.0 = self.0.trim_start();
        self.0.starts_with(signs)
    }

    fn take(&mut self, sign: char) -> bool {
        let is_there = self.is_at(&[sign]);
        self.0 = &self.0[usize::from(is_there)..];
        is_there
    }

    fn value(&mut self, key: &str, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            None
        } else if self.take('{') {
            self.object(depth)
        } else if self.take('[') {
            self.list(depth)
        } else if self.is_at(&['\'', '"']) {
            self.string().map(Value::String)
        } else {
            bare(key, self.word(&[',', ']', '}'])?)
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut object = Map::new();
        while !self.take('}') {
            if !self.take(',') {
                let key = if self.is_at(&['\'', '"']) { self.string()? } else { self.word(&[':'])?.into() };
                let key = KEYS.iter().find(|entry| entry.0 == key).map_or(key, |entry| entry.1.into());
                let value = self.take(':').then(|| self.value(&key, depth + 1))??;
                object.insert(key, value);
            }
        }
        Some(object.into())
    }

    fn list(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        loop {
            items.push(if self.is_at(&[',', ']']) { Map::new().into() } else { self.value("", depth + 1)? });
            if !self.take(',') {
                return self.take(']').then(|| items.into());
            }
        }
    }

    fn word(&mut self, ends: &[char]) -> Option<&'a str> {
        let (word, rest) = self.0.split_at(self.0.find(ends)?);
        self.0 = rest;
        Some(word.trim())
    }

    /// It is rewritten as JSON, whose other escapes it shares.
    fn string(&mut self) -> Option<String> {
        let mut letters = self.0.chars();
        let (quote, mut json) = (letters.next()?, String::from('"'));
        loop {
            match letters.next()? {
                letter if letter == quote => break,
                '\\' => match letters.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json += "\\\"",
                '\n' => json += "\\n",
                letter => json.push(if letter < ' ' { ' ' } else { letter }),
            }
        }
        self.0 = letters.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}

fn bare(key: &str, word: &str) -> Option<Value> {
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    Some(match word {
        "t" => true.into(),
        "f" => false.into(),
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        // A label of six digits is no colour, and a solution is too long for a number.
        _ if is_digits && matches!(key, "value" | "text" | "solution") => word.into(),
        _ if is_hex => format!("#{word}").into(),
        _ => serde_json::from_str(word).ok()?,
    })
}
