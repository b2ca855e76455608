//! What the unit tests share, and the tests that span several modules.

#[cfg(feature = "web")]
mod any_text;
#[cfg(feature = "web")]
mod links;
#[cfg(feature = "web")]
mod store;
#[cfg(feature = "web")]
mod whole_runs;

#[cfg(feature = "web")]
pub(crate) use links::{link, plan, study};
#[cfg(feature = "web")]
pub(crate) use store::FakeStore;

/// Holds a count to within four standard errors of what `chance` predicts.
#[track_caller]
pub(crate) fn assert_frequency(hits: usize, trials: usize, chance: f64) {
    let standard_error = (chance * (1.0 - chance) / trials as f64).sqrt();
    let observed = hits as f64 / trials as f64;
    assert!(
        (observed - chance).abs() <= 4.0 * standard_error,
        "observed {observed}, expected {chance}"
    );
}

/// Property tests run the same few hundred cases every time.
#[cfg(feature = "web")]
pub(crate) fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
