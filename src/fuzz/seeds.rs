//! Where each target starts: the fixtures, a sample of every format, and the app's own exports of them.

use std::sync::LazyLock;

use super::puzzles::LINKS;
use super::stored::Contents;
use super::{NEXT_ITEM, NEXT_SIDE, played};
use crate::engine::almanac::{Month, embedded};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::formats::samples::{self, EVERY_RULE, OTHER_GAMES, PUZZLE, TATHAM};
use crate::engine::formats::{export, link, own};
use crate::engine::grid::Grid;
use crate::engine::variant::{GALLERY, Settings};
use crate::play::game::slot::{Slot, escape};
use crate::play::history::record::Record;
use crate::play::race::link as race_link;
use crate::play::storage::backup;
use crate::play::storage::save::Save;
use crate::play::storage::store::{Store, parse_json};

/// With [`EVERY_RULE`], these hold each field of the own form.
pub(super) const SMALL_VARIANTS: [&str; 7] = [
    "g1.4.k_ab_s3.pictured_1.fog_a.lift_a_bc.key_bkvitFckGrFhvVtK.won_Yes.pen_ff_ff_2_23_8_5_1_1.dc_3_8_50_50.o1",
    "g1.4.canvas_2_3_abc.unread.pen_0_ff_0_90_0_0_0_0.dl_0_0_50_50_.da_30_0_0_9_9.ds_1_0_5_5_9_9.dt_A_40_0_0_5_5.f",
    "g1.4.whispers_abc_3.quadruple_ijmn_1_2.clone_a_g.maximum_p.sandwich_abcd_0.little-killer_be_5.zipper_hlk.p",
    "g1.4.title_A.by_B.note_C.k_ab_s3.t_ae_n.arrow_d_hl.renban_mn.thermo_op.only_i_1_3.only_j_1_4.group_cgk.p",
    "g1.6.boxes_3_2.white_ab_1.black_cd_2.x_ef.v_gh.allblack.allxv.apart_0_1.anti_1_1.diagonal_ahov.zj",
    "g1.4.values_-1_0_0_40.numerals_small.latin.bar_ab.k_p_g40.semimagic_abcefgijk.o_40_",
    "g1.9.layout_doubledoku.pandiff_abcmnoyzA.zzzzzn",
];

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn device() -> &'static Contents {
    static DEVICE: LazyLock<Contents> = LazyLock::new(|| {
        let stored: Contents = serde_json::from_str(&fixture("storage-1.json")).unwrap();
        stored.into_iter().map(|(key, text)| (key.replace("gridlings:", ""), text)).collect()
    });
    &DEVICE
}

fn grids() -> impl Iterator<Item = Grid> {
    variants().into_iter().map(|text| Grid::new(own::read(&text).unwrap()).unwrap())
}

pub fn imports() -> Vec<String> {
    let links = grids().filter_map(|grid| export::fpuzzles_link(&grid).ok()).take(3);
    let own_links = fixture("links-1.txt");
    samples::all()
        .into_iter()
        .chain(links)
        .chain(fpuzzles().into_iter().take(3))
        .chain(own_links.lines().map(String::from))
        .collect()
}

pub fn givens() -> Vec<String> {
    let blank = |settings: &str| Grid::new(settings.parse::<Settings>().unwrap().blank().unwrap()).unwrap();
    let empty = ["size=4,values=-1 0 0 12", "layout=doubledoku", "size=16,values=0 - 15"]
        .map(|settings| format!("{settings}\n{}", export::grid(&blank(settings)).unwrap()));
    samples::nines().into_iter().map(|text| format!("diagonals=main\n{text}")).chain(empty).collect()
}

pub fn fpuzzles() -> Vec<String> {
    grids().filter_map(|grid| export::fpuzzles_json(&grid).ok()).collect()
}

pub fn sudokupad() -> Vec<String> {
    let packed = lz_str::compress_to_base64(samples::SUDOKUPAD[0]);
    let links = LINKS.iter().map(|link| link.replace('@', &packed));
    let others = [
        "https://sudokupad.app/scfADCQTDPL1I6i8B2TvAS6H8g2G9PSCNTFBN*xwtMy%20**title*aMe".into(),
        "https://app.crackingthecryptic.com/sudoku/TQjF8PBmDN".into(),
        format!("sudokupad.app/scl{}", packed.replace('+', "%252B").replace('/', "%252F")),
        format!("scl{}\n{}", &packed[..60], &packed[60..]),
        format!("scl{}", samples::SUDOKUPAD[0]),
        format!("Bare\n{}", samples::SUDOKUPAD[0]),
        format!("Bare\n{}", samples::SUDOKUPAD[1]),
    ];
    let data = fixture("published.txt");
    samples::SUDOKUPAD.into_iter().chain(data.lines()).map(String::from).chain(links).chain(others).collect()
}

pub fn variants() -> Vec<String> {
    let january = embedded::text(Month::FIRST).unwrap();
    let dailies = january.lines().filter_map(|line| line.strip_prefix("variant/easy/")?.split('\t').nth(1)).take(17);
    SMALL_VARIANTS
        .into_iter()
        .chain(TATHAM.map(|(_, own)| own))
        .chain([EVERY_RULE])
        .chain(dailies)
        .map(String::from)
        .collect()
}

pub fn settings() -> Vec<String> {
    let full = "size=6,blocks=3x2,values=-2 - 3,numerals=small,nonconsecutive=knight,symmetry=none,givens=4-9";
    GALLERY.iter().map(|entry| entry.spec).chain([full]).map(String::from).collect()
}

pub fn games() -> Vec<String> {
    let saved = device().iter().filter_map(|(key, text)| {
        let Save { deal, moves, .. } = parse_json(text).ok()?;
        let game = Slot::from_key(key, "")?.game().id();
        Some(format!("{game}\n{}\n{} {}", deal.puzzle, moves.join(" "), deal.solution))
    });
    let edits = format!("sudoku\n{PUZZLE}\nN0a,U0a W0 F X1b R C V0a E0 {}", played::MARKS);
    saved.chain(OTHER_GAMES.map(|(game, puzzle)| format!("{game}\n{puzzle}"))).chain([edits]).collect()
}

pub fn addresses() -> Vec<String> {
    let links = fixture("links-1.txt");
    let settings = escape("size=6,values=0 - 5,clues=killer");
    let others = [
        format!("#/variant/hard/practice/{settings}"),
        format!("#/design/new/{settings}"),
        links.lines().next().unwrap().replace("/play/", "/design/from/"),
    ];
    let plain = ["#/", "#/queens", "#/link/hard", "#/sudoku/6/easy/practice", "#/countdown/2026-01-01"];
    links.lines().chain(plain).map(String::from).chain(others).collect()
}

pub fn items() -> Vec<String> {
    let others = [
        "drills\n{\"version\":1,\"found\":[[\"x-wing\",2]]}",
        "results:2026-01\n1\n01|countdown|95|1|quit-late\n02|queens/easy|30|||ab12|a remark",
    ];
    let stored = device().clone().into_iter().chain(played::device());
    stored.map(|(key, text)| format!("{key}\n{text}")).chain(others.map(String::from)).collect()
}

pub fn backups() -> Vec<String> {
    let played = backup::file_text(Date::FIRST_DAILY, played::device().into_iter().collect());
    vec![fixture("backup-1.json"), fixture("backup-2.json"), played]
}

/// Each small item meets itself, beside the results that bear on it.
pub fn merges() -> Vec<String> {
    let results = format!("results:2026-01\n{}", device()["results:2026-01"]);
    let small = items().into_iter().filter(|item| item.len() < 1200);
    small.map(|item| format!("{item}{NEXT_SIDE}{item}{NEXT_ITEM}{results}")).collect()
}

pub fn races() -> Vec<String> {
    let records = ["2026-01-01|sudoku/6/easy|95|1", "2026-01-01|countdown|9||quit"].map(Record::parse);
    let records: Vec<&Record> = records.iter().flatten().collect();
    let store = Store::in_memory();
    let day = race_link::day_link(&store, records[0].date, &records, "Zoë");
    let run = "120-1--777777SSSSSo040100";
    let own = race_link::with_runs(&link::fragment(GameId::Sudoku, samples::FOUR), "9-0-qh-", "Ann B");
    vec![day, race_link::with_runs("#/queens/easy/2026-01-01", run, ""), own.replace("?vs=", "%3Fvs%3D"), own]
}

/// The first day's line of each series, as a month of its own.
pub fn months() -> Vec<String> {
    let (january, day) = (embedded::text(Month::FIRST).unwrap(), format!("/{}\t", Date::FIRST_DAILY));
    january.split_inclusive('\n').filter(|line| line.contains(&day)).map(String::from).collect()
}
