//! Angles, extremes and assertions on numbers.

use crate::{Frame, Moment, Quat, Rng, StdRng, Vec3};

/// The angle between two directions, in degrees.
pub fn degrees(a: Vec3, b: Vec3) -> f32 {
    a.cross(&b).norm().atan2(a.dot(&b)).to_degrees()
}

/// The whole rotation between two frames, in degrees.
pub fn degrees_apart(a: Frame, b: Frame) -> f32 {
    (a.0 * b.0.inverse()).scaled_axis().norm().to_degrees()
}

/// How far a direction is to the right of +Z, in degrees from -180 to 180.
pub fn bearing(direction: Vec3) -> f32 {
    (-direction.x).atan2(direction.z).to_degrees()
}

/// The furthest that the camera moves in one tick.
pub fn longest_step(moments: &[Moment]) -> f32 {
    most(moments.windows(2).map(|pair| (pair[1].camera.shown.position - pair[0].camera.shown.position).norm()))
}

/// The furthest that the picture turns in one tick, in degrees.
pub fn sharpest_turn(moments: &[Moment]) -> f32 {
    most(moments.windows(2).map(|pair| degrees_apart(pair[0].camera.shown.frame, pair[1].camera.shown.frame)))
}

/// The furthest that the horizon tips, in degrees.
pub fn steepest_roll(moments: &[Moment]) -> f32 {
    most(moments.iter().map(|now| (degrees(now.camera.shown.frame.right(), now.body.up) - 90.0).abs()))
}

pub fn turn(axis: Vec3, degrees: f32) -> Quat {
    Quat::from_scaled_axis(axis.normalize() * degrees.to_radians())
}

/// Each part is within `reach` of zero.
pub fn any_vector(random: &mut StdRng, reach: f32) -> Vec3 {
    Vec3::from_fn(|_, _| random.gen_range(-reach..reach))
}

/// The greatest of some numbers. One that is not a number wins, so that it fails any bound.
pub fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().reduce(|a, b| if a.is_nan() || a > b { a } else { b }).expect("there is a value")
}

pub fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    -most(values.into_iter().map(|value| -value))
}

/// From the least of some numbers to the greatest.
pub fn spread(values: impl IntoIterator<Item = f32> + Clone) -> f32 {
    most(values.clone()) - least(values)
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

/// Within 2%, which is what distances and heights are held to.
#[track_caller]
pub fn assert_about(found: f32, expected: f32) {
    assert_near(found, expected, 0.02 * expected.abs());
}

#[track_caller]
pub fn assert_under(found: f32, bound: f32) {
    assert!(found < bound, "{found} is not under {bound}");
}

#[track_caller]
pub fn assert_over(found: f32, bound: f32) {
    assert!(found > bound, "{found} is not over {bound}");
}
