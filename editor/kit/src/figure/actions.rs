//! The figure's other clips. Each is a posture for a share of the clip from 0 to 1, in degrees and metres.

use super::{
    keys::{ClipSketch, Postures},
    posture::{arm, foot, Posture},
    strides::{CROUCHED_HIP_HEIGHT, CROUCHED_LEAN},
};
use crate::nodes::v;
use fyrox_tether::{scripts::ClipState, Quat, Vec3};
use std::f32::consts::{PI, TAU};

const fn sketch(name: &'static str, state: ClipState, seconds: f32, posture_at: fn(f32) -> Posture) -> ClipSketch {
    ClipSketch { name, state: Some(state), seconds, postures: Postures::Drawn(posture_at) }
}

pub(super) const STANDING: [ClipSketch; 2] =
    [sketch("Idle", ClipState::Idle, 3.0, idle), sketch("Crouch Idle", ClipState::CrouchIdle, 3.0, crouch)];

pub(super) const OTHERS: [ClipSketch; 13] = [
    sketch("Jump", ClipState::Jump, 0.3, jump),
    sketch("Fall", ClipState::Fall, 0.7, fall),
    sketch("Land", ClipState::Land, 0.4, land),
    sketch("Fly", ClipState::Fly, 2.5, fly),
    sketch("Air Jump", ClipState::AirJump, 0.42, somersault),
    sketch("Dash", ClipState::Dash, 0.2, dash),
    sketch("Mantle", ClipState::Mantle, 0.45, mantle),
    sketch("Hang", ClipState::Hang, 2.0, hang),
    sketch("Wall Slide", ClipState::WallSlide, 0.5, wall_slide),
    sketch("Wall Jump", ClipState::WallJump, 0.3, wall_jump),
    sketch("Ladder", ClipState::Ladder, 0.8, ladder),
    sketch("Launch", ClipState::Launch, 0.9, launch),
    // An `ActionClip` plays this one.
    ClipSketch { name: "Roll", state: None, seconds: 0.75, postures: Postures::Drawn(roll) },
];

fn wave(share: f32) -> f32 {
    (share * TAU).sin()
}

/// From 0 to 1, quickly at first.
fn ease_out(share: f32) -> f32 {
    (share * PI / 2.0).sin()
}

/// From 0 to 1, slowly at both ends.
fn ease(share: f32) -> f32 {
    (1.0 - (share.clamp(0.0, 1.0) * PI).cos()) / 2.0
}

fn idle(share: f32) -> Posture {
    let breath = 1.5 * wave(share);
    Posture { lean: 2.0 + breath, arms: [arm(0.0, 10.0 + breath, 14.0); 2], ..Posture::STANDING }
}

fn crouch(share: f32) -> Posture {
    Posture {
        hip_height: CROUCHED_HIP_HEIGHT,
        lean: CROUCHED_LEAN + 1.5 * wave(share),
        arms: [arm(40.0, 12.0, 60.0); 2],
        feet: [foot(0.16, 0.0, 0.0), foot(0.0, 0.0, 0.0)],
        ..Posture::STANDING
    }
}

fn jump(share: f32) -> Posture {
    let tuck = ease_out(share);
    Posture {
        lean: 6.0,
        arms: [arm(-35.0 * tuck, 25.0, 40.0), arm(75.0 * tuck, 15.0, 60.0)],
        feet: [foot(0.2 * tuck, 0.1 + 0.3 * tuck, 20.0), foot(-0.25 * tuck, 0.1 + 0.05 * tuck, 40.0)],
        ..Posture::STANDING
    }
}

fn fall(share: f32) -> Posture {
    let flap = 8.0 * wave(share);
    Posture {
        lean: 6.0,
        arms: [arm(15.0, 70.0 + flap, 35.0), arm(15.0, 70.0 - flap, 35.0)],
        feet: [foot(0.12, 0.16, 15.0), foot(-0.12, 0.11, 25.0)],
        ..Posture::STANDING
    }
}

fn land(share: f32) -> Posture {
    // It is deepest a quarter of the way through.
    let sink = (share.sqrt() * PI).sin();
    Posture {
        hip_height: Posture::STANDING.hip_height - 0.24 * sink,
        lean: 2.0 + 26.0 * sink,
        arms: [arm(30.0 * sink, 10.0 + 20.0 * sink, 14.0 + 30.0 * sink); 2],
        ..Posture::STANDING
    }
}

fn fly(share: f32) -> Posture {
    let kick = 0.08 * wave(share);
    Posture {
        tumble: 50.0,
        lean: -8.0,
        arms: [arm(-15.0, 28.0, 20.0); 2],
        feet: [kick, -kick].map(|kick| foot(kick - 0.15, 0.04, 50.0)),
        ..Posture::STANDING
    }
}

/// Curled up by `tuck`, from 0 to 1, and turned head over heels about its middle.
fn curled(tuck: f32, tumble: f32) -> Posture {
    let middle = v(0.0, 0.17, 0.22) * tuck;
    Posture {
        tumble,
        shift: middle - Quat::from_euler_angles(tumble.to_radians(), 0.0, 0.0) * middle,
        lean: 2.0 + 58.0 * tuck,
        arms: [arm(60.0 * tuck, 10.0, 14.0 + 80.0 * tuck); 2],
        feet: [foot(0.14 * tuck, 0.55 * tuck, 30.0 * tuck); 2],
        ..Posture::STANDING
    }
}

fn somersault(share: f32) -> Posture {
    curled((share * PI).sin().max(0.0).sqrt(), 360.0 * ease(share))
}

fn roll(share: f32) -> Posture {
    const DISTANCE: f32 = 3.0;

    let tuck = ease(share / 0.22).min(ease((1.0 - share) / 0.25));
    let curled = curled(tuck, 360.0 * ease((share - 0.08) / 0.76));
    // The hips sink as far as the feet are drawn up, so that those stay on the floor.
    let sink = Vec3::y() * curled.feet[0].offset.y;
    Posture { travel: DISTANCE * (share + ease_out(share)) / 2.0, shift: curled.shift - sink, ..curled }
}

fn dash(share: f32) -> Posture {
    Posture {
        hip_height: 0.78,
        lean: 30.0 + 14.0 * ease_out(share),
        arms: [arm(-50.0, 18.0, 25.0); 2],
        feet: [foot(0.25, 0.22, 10.0), foot(-0.55, 0.25, 65.0)],
        ..Posture::STANDING
    }
}

fn mantle(share: f32) -> Posture {
    let push = ease(share / 0.7);
    let knee_up = (share * PI).sin();
    Posture {
        lean: 5.0 + 40.0 * knee_up,
        arms: [arm(150.0 * (1.0 - push), 16.0, 15.0 + 55.0 * knee_up); 2],
        feet: [
            foot(0.2 * knee_up, 0.5 * knee_up, 15.0 * knee_up),
            foot(-0.12 * knee_up, 0.2 * knee_up, 35.0 * knee_up),
        ],
        ..Posture::STANDING
    }
}

fn hang(share: f32) -> Posture {
    let sway = 0.03 * wave(share);
    Posture {
        shift: v(0.0, 0.0, 0.08),
        arms: [arm(158.0, 8.0, 8.0); 2],
        feet: [foot(0.06 + sway, 0.14, 30.0), foot(-sway, 0.07, 35.0)],
        ..Posture::STANDING
    }
}

fn wall_slide(share: f32) -> Posture {
    let judder = 3.0 * wave(share);
    Posture {
        lean: -5.0,
        arms: [arm(125.0 + judder, 22.0, 45.0), arm(35.0, 40.0 - judder, 70.0)],
        feet: [foot(0.14, 0.38, -10.0), foot(0.1, 0.12, 10.0)],
        ..Posture::STANDING
    }
}

fn wall_jump(share: f32) -> Posture {
    let kick = ease_out(share);
    Posture {
        lean: 22.0 - 12.0 * kick,
        arms: [arm(40.0 + 95.0 * kick, 20.0, 35.0), arm(-45.0 * kick, 30.0, 35.0)],
        feet: [foot(-0.2 - 0.3 * kick, 0.35 - 0.12 * kick, 55.0), foot(0.22 * kick, 0.35, 15.0)],
        ..Posture::STANDING
    }
}

fn ladder(share: f32) -> Posture {
    let reach = wave(share);
    Posture {
        lean: 4.0,
        arms: [reach, -reach].map(|reach| arm(95.0 + 35.0 * reach, 12.0, 55.0 - 35.0 * reach)),
        feet: [-reach, reach].map(|reach| foot(0.14, 0.24 + 0.18 * reach, 0.0)),
        ..Posture::STANDING
    }
}

fn launch(share: f32) -> Posture {
    let pedal = |share: f32| foot(0.25 * wave(share), 0.26 + 0.12 * wave(share + 0.25), 30.0);
    Posture {
        tumble: 20.0,
        lean: -6.0,
        arms: [share, share + 0.5].map(|share| arm(110.0 + 30.0 * wave(share), -35.0, 20.0)),
        feet: [pedal(share), pedal(share + 0.5)],
        ..Posture::STANDING
    }
}
