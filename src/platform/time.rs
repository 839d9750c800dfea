//! The local date, and a clock that never runs backwards.

use super::window;
use crate::engine::date::Date;
use crate::play::game::clock::Now;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8).unwrap_or(Date::FIRST_DAILY)
}

pub fn millis() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970. Unlike [`millis`], it means the same in every tab.
pub fn wall_millis() -> u64 {
    js_sys::Date::now() as u64
}

pub fn now() -> Now {
    Now { millis: millis(), today: today() }
}

/// Counted to the next local midnight, so it is right on the days when the clocks change.
pub fn seconds_until_tomorrow() -> u32 {
    let now = js_sys::Date::new_0();
    let midnight =
        js_sys::Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u32
}
