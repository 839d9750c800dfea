//! A good text in every format, for the tests and as seeds for fuzzing.

use super::link;
use crate::engine::catalogue::GameId;

pub const PUZZLE: &str = "...4...9..3672...88.91564.334...1..96.89725.45.2.6.7..261.9.3.7.5..4.8.6.8...3925";
pub const SOLUTION: &str = "175438692436729158829156473347581269618972534592364781261895347953247816784613925";
pub const SIX: &str = "1..4266.43...1264.4.51322365.4.41263";
pub const FOUR: &str = ".4.32.1441.23241";

pub const EVERY_RULE: &str = "g1.9.title_A-b%21.values_0_1_2_3_4_5_6_7_8.k_abj_s9.w_cd_p12_may.t_ef_r1_2.s_gh_q2.w_kl_d1_must.\
    magic_BCDKLMTUV.pansum_EFGNOPWXY.arrow_st_uv.thermo_wxy.renban_mno.only_pq_1_2.gt_HI.black_QR_2.white_IJ_1.boss_z.\
    allxv.anti_1_2.apart_0_1.groups_windoku.diagonals_argyle.3zzzb";

pub const OTHER_GAMES: [(GameId, &str); 3] = [
    (GameId::Queens, "AAABB/ACCBB/ACDDB/EEDDB/EEEDB"),
    (GameId::Link, "A..B/..../C.AB/...C"),
    (GameId::Countdown, "75 50 6 3 8 2 = 750"),
];

/// Each row is three cages of three cells, but for the very first, which is uncaged.
pub fn killers() -> [String; 2] {
    let sum = |cage: &[u8]| cage.iter().map(|digit| u32::from(digit - b'0')).sum::<u32>();
    let sums =
        SOLUTION.as_bytes().chunks(3).map(sum).enumerate().map(|(id, sum)| (id as u32, if id == 0 { 0 } else { sum }));
    let jsudoku: String = sums.clone().map(|(id, sum)| format!("{}:", 256 * sum + id).repeat(3)).collect();
    let short = sums.map(|(_, sum)| format!(">{}<", char::from_digit(sum, 36).unwrap().to_ascii_uppercase())).collect();
    [format!("3x3::k:{jsudoku}"), short]
}

pub fn sumocue() -> String {
    let cell =
        |(cell, given): (usize, char)| format!("={}J{}", given.to_digit(10).unwrap_or(0), cell / 27 * 3 + cell % 9 / 3);
    format!("SumoCueV1{}", PUZZLE.char_indices().map(cell).collect::<String>())
}

/// Game IDs from Simon Tatham's collection, each with the same puzzle in our own form.
pub const TATHAM: [(&str, &str); 6] = [
    ("2x2xdb:1_2m4", "g1.4.diagonals_main.12m4"),
    ("3x2:6zi", "g1.6.boxes_3_2.6zi"),
    ("4j:o2,abbbbbbba", "g1.4.jigsaw_abef_cdgh_ijmn_klop.o2"),
    ("2x2k:p,l____________,10c10c10c10c", "g1.4.k_abcd_s10.k_efgh_s10.k_ijkl_s10.k_mnop_s10.p"),
    (
        "4dn:ab3a_12,s1d2m12a7a3s3a5m6",
        "g1.4.latin.w_ab_d1_may.w_cd_q2_may.w_ef_p12_may.w_gh_s7_may.w_ij_s3_may.w_kl_d3_may.w_mn_s5_may.w_op_p6_may.p",
    ),
    ("4de:0R,0,0,0D,0,3,b0U,0,0,0,0,0,0,0L,", "g1.4.latin.gt_ab.gt_dh.gt_ie.gt_po.e3j"),
];

/// The puzzle's rows, with `blank` for a blank, `between` between the cells, and `end` after each row.
pub fn rows(puzzle: &str, blank: &str, between: &str, end: &str) -> String {
    let cells: Vec<String> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + end).collect()
}

/// A 9x9 with a frame between the bands and around them, and bars between the stacks.
pub fn framed(blank: &str, between: &str, bar: &str, frame: &str) -> String {
    let mut text = String::new();
    for (index, row) in rows(PUZZLE, blank, "", "\n").lines().enumerate() {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        let stacks: Vec<String> = cells.chunks(3).map(|stack| stack.join(between)).collect();
        text += &format!("{}{bar}{}{bar}\n", if index % 3 == 0 { frame } else { "" }, stacks.join(bar));
    }
    text + frame
}

/// Texts whose puzzles are 9x9, or bring their own rules, so that a 9x9 variant may be chosen for them.
pub fn nines() -> Vec<String> {
    let (zeros, sheet) = (PUZZLE.replace('.', "0"), rows(PUZZLE, "", ",", "\n"));
    let saved: String = zeros.chars().map(|cell| format!("{cell}|1,2,|0|")).collect();
    let mut samples = vec![
        format!("#ASam\n#DTitle\n{}I001\nE02007\n[State]", framed(".", "", "|", "-----------\n")),
        format!("Title,,,\n,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{sheet}"),
        rows(PUZZLE, "1279", " ", "\n").replace('3', "u3"),
        format!(":0000:x:+1{}:713 224::", &PUZZLE[1..]),
        format!("<opensudoku><name>A</name><game data='{zeros}'/><game data='version: 1\n{saved}'/></opensudoku>"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "010a4s".repeat(27)),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", "1548g0".repeat(27)),
        format!("https://example.org/{}", link::fragment(GameId::Sudoku, PUZZLE)),
        EVERY_RULE.into(),
        sumocue(),
        rows(PUZZLE, "127", " ", " <- here\n").replace("127 4", "*12-7 4"),
        framed(" ", " ", "|", "+-----+-----+-----+\n"),
    ];
    samples.extend(killers());
    samples.extend(TATHAM.iter().flat_map(|&(id, own)| [id.into(), own.into()]));
    samples.extend(OTHER_GAMES.map(|(_, text)| text.into()));
    samples
}

/// Texts that hold a smaller grid.
fn small() -> [String; 5] {
    [
        format!("{PUZZLE} Easy\n{SIX}\n{FOUR}"),
        format!(",,,,\n{}", rows(FOUR, "", ",", ",\n")),
        rows(FOUR, ".", "", "  1423\n> ") + "14/03/2026",
        "4 3\n1 . . 1\n2 . . 2\n10 . . 10\n\nBABB\nBBBB\nCCDD\nDDDD".into(),
        "https://puzz.link/p?numlin/4/3/1h12h2-10h-10\nhttps://puzz.link/p?sudoku/4/4/g4g32g1441g23241".into(),
    ]
}

pub fn all() -> Vec<String> {
    small().into_iter().chain(nines()).collect()
}

/// SudokuPad's data: the short form with every kind of drawing, and JSON with a margin and fog.
pub const SUDOKUPAD: [&str; 2] = [
    "{id:'a',ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:1}]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
     [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],ca:[{v:'title:Ann\\'s'},{v:'rules: Normal sudoku rules \
     apply. Blue lines are odd.'},{v:'solution: 1234341221434321'},{ce:[[0,1],[0,2]],v:5}],\
     l:[{wp:[[1.5,0.5],[2.5,1.5]],c:34BBE6,th:8,'stroke-dasharray':'4,4'},{d2:'M0 0Q32 0 32 32z',fill:#0}],\
     a:[{wp:[[-0.5,0.5],[0,1]],c:#0,th:2,hl:0.2}],o:[{ct:[2,2],w:0.7,h:0.7,r:t,c1:#0,c2:#F,te:'1 2',fs:14}],\
     u:[{ct:[3.5,0.5],w:1,h:1,c2:E6261F}]}",
    r#"{"cells":[[{},{},{}],[{},{"value":2},{}]],"foglight":[[0,0]],"triggereffect":[{"trigger":{"type":"cellvalue",
    "cell":"r1c1"},"effect":{"type":"foglight","cells":"r2c1-r2c2"}}],"metadata":{"t":"B","rules":["One","Two"],
    "solution":"13.?2.","msgcorrect":"Well done"}}"#,
];
