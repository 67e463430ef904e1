//! Keeping subnormal numbers out of bodies.
//!
//! A mode that corrects its error in every tick goes on to correct its rounding, which then shrinks toward 1e-38. Many
//! processors are a hundred times slower with such numbers, and Fyrox multiplies them for every body in every step.
//! So what is too small to matter is made exactly zero.

use crate::math::Vec3;

/// In metres a second.
const LEAST_SPEED: f32 = 1e-6;
/// In radians a second.
const LEAST_SPIN: f32 = 1e-4;

pub(super) fn clean_velocity(velocity: Vec3) -> Vec3 {
    without_parts_under(LEAST_SPEED, velocity)
}

pub(super) fn clean_spin(spin: Vec3) -> Vec3 {
    without_parts_under(LEAST_SPIN, spin)
}

fn without_parts_under(least: f32, vector: Vec3) -> Vec3 {
    vector.map(|part| if part.abs() < least { 0.0 } else { part })
}
