use std::ops::Range;

/// The first seeds. `SEEDS=100..5000` in the environment tries others.
pub fn seeds(count: u64) -> Range<u64> {
    std::env::var("SEEDS").map_or(0..count, |range| {
        let (first, end) = range.split_once("..").expect("SEEDS is a range, such as 100..5000");
        first.parse().unwrap()..end.parse().unwrap()
    })
}
