use crate::engine::date::Date;
use crate::engine::rng::Rng;
use crate::engine::variant::*;

fn read(text: &str) -> Settings {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Settings>().and_then(|settings| settings.check()).expect_err(text).to_string()
}

#[test]
fn text_has_one_form() {
    for (typed, written) in [
        ("", ""),
        ("size=9,blocks=rect,clues=givens,layout=single,values=1 - 9,domain=none", ""),
        (" anti = Knight , anti=king,anti=king,", "anti=king,anti=knight"),
        ("blocks=2x3", "size=6"),
        ("blocks=3x2", "size=6,blocks=3x2"),
        ("nonconsecutive=wazir,bossdoku", "nonconsecutive=all,bossdoku"),
        ("values=3,2,1,0,clues=killer", "size=4,clues=killer,values=0 - 3"),
        ("clues=arrow,clues=Thermo,clues=killer,clues=arrow", "clues=killer,clues=thermo,clues=arrow"),
        ("givens=30", "givens=30-30"),
    ] {
        assert_eq!(read(typed).to_string(), written);
    }
}

#[test]
fn values_are_read_as_people_type_them() {
    for (typed, values) in [
        ("0 - 3", [0, 1, 2, 3]),
        ("0-3", [0, 1, 2, 3]),
        ("-2 - 1", [-2, -1, 0, 1]),
        ("-4 - -1", [-4, -3, -2, -1]),
        ("1 -3 5 -7", [-7, -3, 1, 5]),
        ("2;2.4, 8", [2, 2, 4, 8]),
        ("9 1 - 3", [1, 2, 3, 9]),
    ] {
        let settings = read(&format!("values={typed}"));
        assert_eq!(settings.values, values, "{typed}");
        assert_eq!(read(&settings.to_string()), settings);
    }
}

#[test]
fn whatever_the_form_can_choose_survives_as_text() {
    let (mut settings, mut rng) = (Settings::default(), Rng::new(1));
    for _ in 0..2000 {
        let option = rng.pick(OPTIONS).unwrap();
        let mut ids: Vec<String> = option.choices(&settings).into_iter().map(|choice| choice.id).collect();
        match option.input {
            Input::One => ids = vec![rng.pick(&ids).unwrap().clone()],
            Input::Several | Input::Switch => ids.retain(|_| rng.below(3) == 0),
            Input::Text { example } => ids = vec![example.to_string()],
        }
        settings = settings.with(option.key, &ids).unwrap();
        assert_eq!(settings.get(option.key), ids);
        assert_eq!(read(&settings.to_string()), settings);
        assert!(settings.with(option.key, &[]).unwrap().is_default(option.key));
    }
}

#[test]
fn refusals_name_their_cause() {
    for (text, cause) in [
        ("colour=red", "not a variant setting"),
        ("size=big", "from 4 to 25"),
        ("size=3", "from 4 to 25"),
        ("size=4000000000,blocks=2x2", "from 4 to 25"),
        ("size=6,size=8", "cannot be both"),
        ("clues=killer,clues=thermo,clues=kenken", "cannot be both"),
        ("clues=thermos", "greater, thermo, arrow"),
        ("drawn=thermo", "not a variant setting"),
        ("clues=thermo,clues=arrow,clues=xv,clues=renban,clues=kropki", "at most 4"),
        ("clues=sandwich,layout=samurai", "single grid"),
        ("clues=x-sums,values=1 1 2 3", "all differ"),
        ("clues=region-sum,blocks=none", "boxes"),
        ("clues=kropki,nonconsecutive=all", "Kropki"),
        ("clues=xv,nonconsecutive=marked", "one mark"),
        ("size=7", "prime"),
        ("size=9,blocks=2x3", "do not fit"),
        ("anti=bishop", "knight"),
        ("layout=multiverse", "samurai"),
        ("size=6,layout=samurai", "9x9"),
        ("size=6,groups=windoku", "Windoku needs"),
        ("size=8,groups=asterisk", "size 9"),
        ("size=7,blocks=none,groups=disjoint", "need blocks"),
        ("size=9,values=1 - 8", "needs 9 values"),
        ("values=1 - 30000", "too many"),
        ("values=1 2 3 -", "each end"),
        ("values=1..9", "at least 4 values, not 2"),
        ("values=1 2 3 x", "not a value"),
        ("values=5 5 5 5", "two different"),
        ("values=2 4 6 8,domain=even-odd", "domains"),
        ("nonconsecutive=all,nonconsecutive=marked", "choose one"),
        ("layout=sensei,symmetry=quarter-turn", "symmetry"),
        ("givens=30-20", "backwards"),
        ("givens=10-16", "fewer than 17"),
        ("givens=5-7,anti=knight", "fewer than 8"),
        ("givens=81-90", "nothing to solve"),
        ("size=8,groups=warp-up", "even size"),
        ("groups=warp-up,groups=warp-down", "together"),
        ("size=4,blocks=none,anti=king", "anti-king"),
        ("size=4,nonconsecutive=all", "non-consecutive"),
        ("size=6,nonconsecutive=knight", "knight"),
        ("layout=flower,groups=windoku", "Flower"),
        ("anti=knight,diagonals=argyle", "anti-knight together with Argyle"),
        ("layout=samurai,groups=windoku,diagonals=bold-x", "Bold-X"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn what_is_impossible_for_the_usual_values_may_suit_others() {
    for text in ["values=1 3 5 7,nonconsecutive=all", "size=4,nonconsecutive=marked", "values=1 1 2 2,groups=warp-up"] {
        assert_eq!(read(text).check(), Ok(()), "{text}");
    }
}

#[test]
fn domains_split_the_values() {
    let values: Vec<i32> = (1..=9).collect();
    assert_eq!(Domain::EvenOdd.classes(&values), [vec![2, 4, 6, 8], vec![1, 3, 5, 7, 9]]);
    assert_eq!(Domain::LowHigh.classes(&values), [vec![1, 2, 3, 4, 5], vec![6, 7, 8, 9]]);
    assert_eq!(Domain::Cyclic.classes(&values), [[1, 4, 7], [2, 5, 8], [3, 6, 9]]);
    assert_eq!(Domain::LowMidHigh.classes(&values), [[1, 2, 3], [4, 5, 6], [7, 8, 9]]);
}

#[test]
fn gallery_entries_are_distinct_and_in_the_written_form() {
    assert!(GALLERY.len() >= 24);
    for entry in GALLERY.iter().copied() {
        assert_eq!(read(entry.spec).to_string(), entry.spec);
        assert_eq!(Entry::find(entry.id), Some(entry));
        assert_eq!(Entry::matching(&read(&format!("{},givens=30-40", entry.spec))), Some(entry));
    }
}

#[test]
fn the_round_of_dailies_never_changes() {
    let days = std::iter::successors(Some(Date::FIRST_DAILY), |date| Some(date.next()));
    let ids: Vec<&str> = days.take(18).map(|date| of_the_day(date).id).collect();
    assert_eq!(
        ids.join(" "),
        "asterisk non-consecutive disjoint killer x futoshiki jigsaw anti-knight kenken windoku consecutive \
         mini-killer argyle greater anti-king even-odd jigsaw-killer asterisk"
    );
}

#[test]
fn from_february_2027_every_daily_variant_comes_on_every_weekday() {
    let first = Date::new(2027, 2, 1).unwrap();
    let earlier = |days: i32| of_the_day(first.add_days(-days)).id;
    assert!((1..300).all(|days| earlier(days) == earlier(days + 17)));
    let mut expected = DAILIES.to_vec();
    expected.sort_unstable();
    for weekday in 0..7 {
        let weeks = 0..DAILIES.len() as i32;
        let mut ids: Vec<&str> = weeks.map(|week| of_the_day(first.add_days(7 * week + weekday)).id).collect();
        ids.sort_unstable();
        assert_eq!(ids, expected);
    }
}
