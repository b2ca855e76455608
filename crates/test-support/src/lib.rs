//! What the seeded tests of every crate share. It depends on none of them.

/// Holds a count to within four standard errors of what `chance` predicts.
#[track_caller]
pub fn assert_frequency(hits: usize, trials: usize, chance: f64) {
    let standard_error = (chance * (1.0 - chance) / trials as f64).sqrt();
    let observed = hits as f64 / trials as f64;
    assert!(
        (observed - chance).abs() <= 4.0 * standard_error,
        "observed {observed}, expected {chance}"
    );
}

/// Property tests run the same few hundred cases every time.
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
