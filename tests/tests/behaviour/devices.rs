//! Real devices, which drift, tremble and rest in odd places.

use tests::{input::*, *};

const PAD: PadId = PadId(0);
const PEDALS: PadId = PadId(1);

fn stick(pad: PadId, stick: Stick, right: f32, up: f32) -> DeviceEvent {
    DeviceEvent::PadStick(pad, stick, Vec2::new(right, up))
}

fn intent_after(stage: &mut Stage, events: impl IntoIterator<Item = DeviceEvent>) -> Intent {
    for event in events {
        stage.hear(event);
    }
    let actor = stage.player.actor;
    stage.step().director().intent(actor).unwrap().clone()
}

fn is_still(intent: &Intent) -> bool {
    intent.movement == Vec2::zeros() && intent.look == Vec2::zeros() && intent.roll == 0.0
}

#[test]
fn a_pad_that_reads_fully_deflected_without_the_focus_gives_no_intent() {
    let cornered = || [Stick::Left, Stick::Right].map(|side| stick(PAD, side, -1.0, 1.0));
    let mut stage = Stage::walker();
    intent_after(&mut stage, [stick(PAD, Stick::Left, 0.0, 0.5)]);
    assert!(is_still(&intent_after(&mut stage, [DeviceEvent::FocusLost].into_iter().chain(cornered()))));
    assert!(is_still(&intent_after(&mut stage, [DeviceEvent::FocusGained])));
    intent_after(&mut stage, [DeviceEvent::FocusLost]);
    // A pad that does work without the focus still plays while the designer tunes.
    let working = [stick(PAD, Stick::Left, 0.0, 1.0), stick(PAD, Stick::Right, 0.0, 0.0)];
    assert_eq!(intent_after(&mut stage, working).movement, Vec2::y());
    assert!(!is_still(&intent_after(&mut stage, [DeviceEvent::FocusGained].into_iter().chain(cornered()))));
}

#[test]
fn sticks_that_rest_within_the_advised_dead_zones_do_not_drift() {
    let resting = [stick(PAD, Stick::Left, 0.0, 0.24), stick(PAD, Stick::Right, -0.265, 0.0)];
    assert!(is_still(&intent_after(&mut Stage::walker(), resting)));
}

#[test]
fn a_trigger_that_trembles_at_half_travel_is_one_press() {
    let mut stage = Stage::walker();
    let fire = Action::new("fire").bind(Source::Pad(PadButton::RightTrigger), Push::Positive);
    stage.edit::<PlayerBrain>(stage.player.brain).actions.push(fire);
    let presses = [0.3, 0.52, 0.47, 0.53, 0.45, 0.51, 0.1, 0.6].map(|depth| {
        intent_after(&mut stage, [DeviceEvent::PadButton(PAD, PadButton::RightTrigger, depth)]).pressed("fire")
    });
    assert_eq!(presses, [false, true, false, false, false, false, false, true]);
}

#[test]
fn pedals_that_rest_at_one_end_do_not_drown_a_real_pad() {
    let at_rest = || {
        let throttle = DeviceEvent::PadButton(PEDALS, PadButton::LeftTrigger, 1.0);
        [stick(PEDALS, Stick::Left, 0.0, -1.0), stick(PEDALS, Stick::Right, -1.0, 0.0), throttle]
    };
    for pedals_come_first in [true, false] {
        let mut stage = Stage::walker();
        if pedals_come_first {
            intent_after(&mut stage, at_rest());
        }
        intent_after(&mut stage, [stick(PAD, Stick::Left, 0.0, 0.4)]);
        let gently = intent_after(&mut stage, at_rest());
        assert!(gently.movement.y > 0.0 && gently.look == Vec2::zeros() && gently.roll == 0.0, "{gently:?}");
        let trembling = stick(PEDALS, Stick::Left, 0.0, -0.98);
        assert!(is_still(&intent_after(&mut stage, [stick(PAD, Stick::Left, 0.0, 0.0), trembling])));
        assert!(is_still(&intent_after(&mut stage, [DeviceEvent::PadLost(PAD)])));
    }
}

#[test]
fn pedals_that_report_one_at_a_time_or_are_brushed_do_not_walk_the_player() {
    let mut stage = Stage::walker();
    let left = |pad, right, up| stick(pad, Stick::Left, right, up);
    assert!(is_still(&intent_after(
        &mut stage,
        [left(PAD, 0.0, 0.0), left(PEDALS, -1.0, 0.0), left(PEDALS, -1.0, -1.0)]
    )));
    assert!(is_still(&intent_after(&mut stage, [left(PEDALS, -1.0, -0.7), left(PEDALS, -1.0, -1.0)])));
    assert_eq!(intent_after(&mut stage, [left(PAD, 0.0, 1.0)]).movement, Vec2::y());
}

#[test]
fn a_second_pad_with_a_digital_stick_works_once_that_has_been_centred() {
    let mut stage = Stage::walker();
    let pushes = [1.0, 0.0, 1.0].map(|up| stick(PadId(2), Stick::Left, 0.0, up));
    let events = [stick(PAD, Stick::Left, 0.0, 0.0)].into_iter().chain(pushes);
    assert_eq!(intent_after(&mut stage, events).movement, Vec2::y());
}
