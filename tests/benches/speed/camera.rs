//! One step of an orbit camera that follows a point and is turned at half stick.

use crate::{microseconds, race, row, DT};
use dolly::{drivers, rig::CameraRig as Rig};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use std::hint::black_box;
use tests::*;

/// So that microseconds a batch are nanoseconds a step.
const BATCH: usize = 1000;
const YAW: f32 = 1.5;

/// Only a rig makes a `CameraContext`, so the race is run from inside a mode.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "47844a02-383d-465f-9ac4-4683905275b2")]
struct Racecourse {}

impl ScriptTrait for Racecourse {}

impl CameraMode for Racecourse {
    type Memory = ();

    fn start(&self, _: &CameraContext) {}

    fn pose(&self, _: &mut (), context: &CameraContext) -> CameraPose {
        let orbit = || Rig::builder().with(drivers::Position::default()).with(drivers::YawPitch::new());
        let arm = drivers::Arm::new([0.0, 0.0, 4.0]);
        compare("FreeOrbit", &FreeOrbit::default(), orbit().with(arm).build(), context);
        let (smooth, arm) = (drivers::Smooth::new_position(1.0), drivers::Arm::new([0.0, 0.0, 4.0]));
        compare("GroundedFreeLook", &GroundedFreeLook::default(), orbit().with(smooth).with(arm).build(), context);
        CameraPose::fixed(Pose::default())
    }
}

/// Nods, so that pitch changes in every step.
fn pitch(step: usize) -> f32 {
    [0.5, -0.5][step / 20 % 2]
}

fn compare<Mode: CameraMode>(name: &str, mode: &Mode, mut rig: Rig, context: &CameraContext) {
    let (mut memory, mut context) = (mode.start(context), *context);
    let mut ours = |step| {
        context.turn = Turn { yaw: YAW.to_radians(), pitch: pitch(step).to_radians(), roll: 0.0 };
        black_box(black_box(mode).pose(&mut memory, black_box(&context)));
    };
    let mut theirs = |step| {
        rig.driver_mut::<drivers::Position>().position = black_box([0.0, 1.0, 0.0]).into();
        rig.driver_mut::<drivers::YawPitch>().rotate_yaw_pitch(black_box(YAW), pitch(step));
        black_box(rig.update(DT));
    };
    let [ours, theirs] = race([&mut || microseconds(|| (0..BATCH).for_each(&mut ours)), &mut || {
        microseconds(|| (0..BATCH).for_each(&mut theirs))
    }]);
    row(&format!("One `{name}` step"), "ns", (ours, theirs), "dolly");
}

pub fn against_dolly() {
    let mut stage = Stage::with(Tether::new().with_camera::<Racecourse>("Racecourse"), MovementKind::Grounded);
    *stage.rig().mode = stage.add::<Racecourse>(Vec3::zeros(), |_| {});
    stage.step();
}
