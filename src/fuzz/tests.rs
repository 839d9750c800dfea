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
