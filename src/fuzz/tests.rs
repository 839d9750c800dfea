use super::*;

#[test]
fn every_target_accepts_its_seeds() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{}", target.name);
        for seed in seeds {
            assert!((target.check)(seed.as_bytes()), "{}: {seed}", target.name);
        }
    }
}

#[test]
fn the_seeds_hold_every_kind_of_stored_item() {
    let device = played::device();
    let mut kinds = Vec::from_iter(device.keys().filter_map(|key| key.split(':').next()));
    kinds.dedup();
    let all = "discarded draft drills friends game results review settings skills worksheet";
    assert_eq!(kinds.join(" "), all);
}
