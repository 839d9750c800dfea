//! Dates and numbers, as the reader's locale writes them.

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::language::locale;
use super::{call, object, optional, window};
use crate::engine::date::{Date, Style};

/// One of `Intl`'s objects for the reader's locale. There is none if the browser names a locale that it cannot read.
fn intl(kind: &str, options: &[(&str, &JsValue)]) -> Option<JsValue> {
    let constructor: js_sys::Function = optional(&optional(&window(), "Intl")?, kind)?.unchecked_into();
    Reflect::construct(&constructor, &Array::of2(&locale().into(), &object(options))).ok()
}

fn format(kind: &str, options: &[(&str, &JsValue)], value: f64) -> Option<String> {
    call(&intl(kind, options)?, "format", &[&value.into()])?.as_string()
}

pub fn date(date: Date, style: Style) -> String {
    // Browsers differ over British dates, in "Sept" and in the comma after a weekday.
    if locale() == "en-GB" {
        return date.in_british(style);
    }
    let [numeric, short, long, utc] = &["numeric", "short", "long", "UTC"].map(JsValue::from);
    let (weekday, day, year) = (("weekday", long), ("day", numeric), ("year", numeric));
    let mut options = match style {
        Style::Short => vec![day, ("month", short)],
        Style::Long => vec![day, ("month", short), year],
        Style::LongWithWeekday => vec![weekday, day, ("month", short), year],
        Style::FullWithoutYear => vec![weekday, day, ("month", long)],
        Style::Full => vec![weekday, day, ("month", long), year],
        Style::Month => vec![("month", long), year],
        Style::Weekday => vec![weekday],
        Style::ShortWeekday => vec![("weekday", short)],
    };
    options.push(("timeZone", utc));
    format("DateTimeFormat", &options, js_sys::Date::parse(&date.to_string())).unwrap_or_else(|| date.in_british(style))
}

/// As in "40%".
pub fn percent(percent: u8) -> String {
    format("NumberFormat", &[("style", &"percent".into())], f64::from(percent) / 100.0)
        .unwrap_or_else(|| format!("{percent}%"))
}

/// As in "2.6", for 26.
pub fn tenths(tenths: impl Into<u32>) -> String {
    let tenths = tenths.into();
    format("NumberFormat", &[("minimumFractionDigits", &1.into())], f64::from(tenths) / 10.0)
        .unwrap_or_else(|| format!("{}.{}", tenths / 10, tenths % 10))
}

/// The day on which the week starts, from 1 for Monday to 7. Firefox does not say, so there the language decides.
pub fn first_weekday() -> u8 {
    let week = intl("Locale", &[]).and_then(|it| call(&it, "getWeekInfo", &[]).or_else(|| optional(&it, "weekInfo")));
    let of_browser = week.and_then(|week| optional(&week, "firstDay")?.as_f64());
    of_browser.map_or_else(|| t!("calendar-first-weekday").parse().unwrap_or(1), |day| day as u8)
}
