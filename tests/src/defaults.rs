//! The walker's default tuning, as `docs/reference.md` gives it. It is written out and not read from
//! the scripts, so that a default that changes by accident fails a test.

/// Fyrox's own, in metres a second squared.
pub const GRAVITY: f32 = 9.81;
/// What gravity is multiplied by on the way up.
pub const GRAVITY_SCALE: f32 = 1.5;
/// What gravity is multiplied by on the way down.
pub const FALL_GRAVITY_SCALE: f32 = 1.9;

// In metres a second.
pub const TOP_SPEED: f32 = 5.0;
pub const SPRINT_SPEED: f32 = 8.0;
pub const CROUCH_SPEED: f32 = 2.0;

// In metres.
pub const JUMP_HEIGHT: f32 = 1.3;
pub const STEP_HEIGHT: f32 = 0.35;

/// Of the kit's walker, in kilograms.
pub const WALKER_MASS: f32 = 80.0;
/// Of the kit's walker's capsule, in metres.
pub const WALKER_RADIUS: f32 = 0.3;

/// The speed at which a walker lands after it falls from rest.
pub fn fall_speed(height: f32) -> f32 {
    (2.0 * GRAVITY * FALL_GRAVITY_SCALE * height).sqrt()
}
