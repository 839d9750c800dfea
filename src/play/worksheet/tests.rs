use super::*;
use crate::engine::budget::Budget;
use crate::engine::error::Error;
use crate::engine::jobs;
use crate::engine::recipe::Level::{self, *};
use crate::play::storage::store::Store;

fn plan(kinds: &[&str], levels: &[Level], count: &str) -> Plan {
    let kinds = kinds.iter().map(|kind| kind.to_string()).collect();
    Plan { kinds, levels: levels.to_vec(), count: count.into(), ..Plan::default() }
}

#[test]
fn kinds_and_levels_share_the_count() {
    let orders = plan(&["variant/killer", "queens"], &[Hard, Easy], " 5 ").orders().unwrap();
    let orders: Vec<String> = orders.iter().map(|(kind, level)| format!("{} {}", kind.name(), level.id())).collect();
    assert_eq!(orders, ["Queens easy", "Queens easy", "Queens hard", "Killer easy", "Killer hard"]);
    assert_eq!(plan(&["countdown"], &[], "100").orders().unwrap().len(), 100);
}

#[test]
fn a_plan_that_cannot_be_made_says_why() {
    let why = |plan: Plan| plan.orders().unwrap_err().to_string();
    for count in ["", "0", "101", "-3", "2.5", "ten"] {
        assert!(why(plan(&["queens"], &[Easy], count)).contains("from 1 to 100"), "{count}");
    }
    assert!(why(plan(&["chess"], &[Easy], "4")).contains("one game"));
    assert!(why(plan(&["queens"], &[Hardest], "4")).contains("one level"));
    assert!(why(plan(&["queens", "link"], &[Easy], "1")).contains("2 kinds"));
}

#[test]
fn a_batch_passes_over_repeats_and_gives_up_on_lasting_faults() {
    let mut batch =
        Batch::new(&plan(&["sudoku/4"], &[Hardest, Easy], "3"), u64::MAX, "https://example.org/".into()).unwrap();
    let answer = |batch: &Batch| jobs::run(&batch.request().unwrap(), &mut Budget::default());
    let first = answer(&batch);
    for outcome in [first.clone(), first, Err(Error::new("No."))] {
        batch.accept(outcome).unwrap();
    }
    batch.accept(answer(&batch)).unwrap();
    assert_eq!(batch.made.len(), 2);
    let fault = (0..5).find_map(|_| batch.accept(Err(Error::new("No."))).err()).unwrap();
    assert_eq!(fault.to_string(), "Sudoku 4×4 could not be made. No.");
    batch.accept(answer(&batch)).unwrap();
    assert!(batch.request().is_none());
}

#[test]
fn a_page_holds_fewer_only_where_cells_or_codes_would_be_too_small() {
    for paper in [Paper::A4, Paper::Letter] {
        let counts = |side: usize, modules: usize, per_page: usize| {
            let sheets = paginate(&[((), (side, side), modules); 7], per_page, paper);
            let slots: Vec<&Slot> = sheets.iter().flat_map(|sheet| &sheet.slots).collect();
            assert!(slots.iter().map(|slot| slot.index).eq(0..7) && slots.iter().all(|slot| slot.code >= 4 * modules));
            sheets.iter().map(|sheet| sheet.slots.len()).collect::<Vec<_>>()
        };
        assert_eq!([1, 2, 4, 6].map(|per_page| counts(9, 57, per_page).len()), [7, 4, 2, 2]);
        assert_eq!(counts(9, 77, 6), [6, 1]);
        assert_eq!(counts(9, 113, 6), [4, 3]);
        assert_eq!(counts(25, 121, 6), [1; 7]);
        assert_eq!([9, 16, 21, 25].map(|side| counts(side, 0, 6)[0]), [6, 4, 2, 1]);
    }
}

#[test]
fn the_last_worksheet_comes_back_with_the_same_puzzles_and_codes() {
    let (store, home) = (Store::in_memory(), || "https://example.org/".to_string());
    let finish = |batch: &mut Batch| {
        while let Some(request) = batch.request() {
            batch.accept(jobs::run(&request, &mut Budget::default())).unwrap();
        }
        Vec::from_iter(batch.made.iter().map(|made| (made.kind, made.deal.clone(), made.code.clone())))
    };
    assert!(Batch::load(&store, home()).is_none());
    let mut batch = Batch::new(&plan(&["sudoku/4", "sudoku/6"], &[Easy], "3"), 77, home()).unwrap();
    let made = finish(&mut batch);
    batch.save(&store);
    assert_eq!((made.len(), finish(&mut Batch::load(&store, home()).unwrap())), (3, made));
    store.set("worksheet", r#"{"version":2,"puzzles":[]}"#.into());
    assert!(Batch::load(&store, home()).is_none());
}
