//! One step of an orbit camera that follows a point and is turned at half stick.

use crate::{microseconds, race, row, Figures, DT};
use dolly::{drivers, rig::CameraRig as Rig};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use std::hint::black_box;
use tests::*;

/// So that microseconds a batch are nanoseconds a step.
const BATCH: usize = 1000;
/// Degrees a step, which is half of the default `look_speed`.
const YAW: f32 = 1.5;
/// The length of dolly's arm, in metres.
const ARM: f32 = 4.0;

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
        let arm = || drivers::Arm::new([0.0, 0.0, ARM]);
        compare("FreeOrbit", &FreeOrbit::default(), orbit().with(arm()).build(), context);
        let smooth = drivers::Smooth::new_position(1.0);
        compare("GroundedFreeLook", &GroundedFreeLook::default(), orbit().with(smooth).with(arm()).build(), context);
        CameraPose::fixed(Pose::default())
    }
}

/// In degrees. It nods, so that pitch changes in every step and never reaches a limit.
fn pitch(step: usize) -> f32 {
    const STEPS_EACH_WAY: usize = 20;
    [0.5, -0.5][step / STEPS_EACH_WAY % 2]
}

fn time_a_batch(step: &mut impl FnMut(usize)) -> f64 {
    microseconds(|| {
        for index in 0..BATCH {
            step(index);
        }
    })
}

fn compare<Mode: CameraMode>(name: &str, mode: &Mode, mut rig: Rig, context: &CameraContext) {
    let mut memory = mode.start(context);
    let mut context = *context;
    let mut ours = |step| {
        context.turn = Turn { yaw: YAW.to_radians(), pitch: pitch(step).to_radians(), roll: 0.0 };
        black_box(black_box(mode).pose(&mut memory, black_box(&context)));
    };
    let mut theirs = |step| {
        rig.driver_mut::<drivers::Position>().position = black_box([0.0, 1.0, 0.0]).into();
        rig.driver_mut::<drivers::YawPitch>().rotate_yaw_pitch(black_box(YAW), pitch(step));
        black_box(rig.update(DT));
    };
    let [ours, theirs] = race([&mut || time_a_batch(&mut ours), &mut || time_a_batch(&mut theirs)]);
    row(&format!("One `{name}` step"), "ns", Figures { ours, theirs }, "dolly");
}

pub fn against_dolly() {
    let mut stage = Stage::with(Tether::new().with_camera::<Racecourse>("Racecourse"), MovementKind::Grounded);
    *stage.rig().mode = stage.add::<Racecourse>(Vec3::zeros(), |_| {});
    stage.step();
}
