//! The player and their friends on one puzzle, in order.

use super::friends::{FriendResult, Friends};
use super::run::Run;
use crate::engine::series::Series;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::day::Day;
use crate::play::history::record::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` is the player.
    pub friend: Option<FriendResult>,
    pub run: Run,
    /// From 1. Equal times share a rank, and a give-up has none.
    pub rank: Option<usize>,
}

/// The quickest win first, and give-ups last.
pub fn standings(own: Option<&Record>, friends: &[FriendResult]) -> Vec<Place> {
    let friends = friends.iter().map(|friend| (Some(friend.clone()), friend.run));
    let runs: Vec<_> = own.map(|record| (None, Run::of(record, None))).into_iter().chain(friends).collect();
    let ahead_of = |run: &Run| runs.iter().filter(|(_, other)| !other.gave_up && other.seconds < run.seconds).count();
    let place = |(friend, run): &(Option<FriendResult>, Run)| Place {
        friend: friend.clone(),
        run: *run,
        rank: (!run.gave_up).then(|| ahead_of(run) + 1),
    };
    let mut places: Vec<Place> = runs.iter().map(place).collect();
    places.sort_by_key(|place| (place.run.gave_up, place.run.seconds, place.run.hints));
    places
}

/// The standings of each of a day's dailies that a friend has sent.
pub fn of_day(day: &Day, friends: &Friends) -> Vec<(Series, Vec<Place>)> {
    let table = |series: Series| {
        let theirs = friends.of(&[Slot::Daily(series, day.date)]);
        let own = day.results.iter().copied().find(|record| record.series == series);
        (!theirs.is_empty()).then(|| (series, standings(own, &theirs)))
    };
    Series::every().into_iter().filter_map(table).collect()
}

/// How the player did against one friend. It speaks only of time: hints are shown beside it.
pub fn verdict(own: &Record, friend: &FriendResult) -> String {
    let (name, gap) = (friend.shown_name(), duration_text(own.seconds.abs_diff(friend.run.seconds)));
    match (own.gave_up, friend.run.gave_up) {
        (true, true) => t!("race-both-gave-up").into(),
        (true, false) => t!("race-friend-solved", name),
        (false, true) => t!("race-only-you-solved", name),
        _ if own.seconds == friend.run.seconds => t!("race-tie").into(),
        _ if own.seconds < friend.run.seconds => t!("race-you-quicker", gap),
        _ => t!("race-friend-quicker", name, gap),
    }
}
