//! Scenes with every script, found by reflection, so that new scripts and fields need no new test.

use crate::{input::*, *};
use fyrox::{
    core::reflect::Reflect,
    scene::{collider::BitMask, Scene},
    script::Script,
};

/// Each field's name and value, as text.
pub fn values(script: &Script) -> Vec<(String, String)> {
    let mut values = Vec::new();
    script.fields_ref(&mut |fields| {
        for field in fields {
            let value = field.value.field_value_as_reflect();
            value.as_reflect(&mut |value| values.push((field.name.into(), format!("{value:?}"))));
        }
    });
    values
}

/// One of each, with `node` for every handle.
pub fn every_effect(node: NodeHandle) -> Vec<Effect> {
    use Effect::{Respawn, *};
    let on_nodes =
        [Teleport, Possess, StartCutscene, Enable, Disable, StartFollower, StopFollower, ReverseFollower, PlaySound];
    let others = [
        Nothing,
        Respawn,
        SwitchModes { movement: node, camera: node },
        PlayAnimation { player: node, clip: "Open".into() },
        Shake(0.5),
        LoadScene("data/next.rgs".into()),
        Signal("opened".into()),
        ShakeAt { source: node, strength: 0.5, radius: 8.0 },
    ];
    on_nodes.map(|effect| effect(node)).into_iter().chain(others).collect()
}

/// Gives a field another value than it has.
fn vary(field: &mut dyn Reflect, range: internal::FieldRange) {
    /// Where in its range a number goes that has no room to grow by 1. It is unlikely to be a default.
    const ODD_SHARE: f32 = 0.37;

    if let Some(parts) = internal::fields::numbers(field) {
        let internal::FieldRange { least, most } = range;
        let other = |part: &f32| if part + 1.0 <= most { part + 1.0 } else { least + (most - least) * ODD_SHARE };
        let others: Vec<_> = parts.iter().map(other).collect();
        internal::fields::put_numbers(field, &others);
        return;
    }
    let mut flag = false;
    field.downcast_ref::<bool>(&mut |value| flag = value == Some(&true));
    let steps = [Step::GoTo, Step::Face, Step::Camera].map(|step| step(NodeHandle::new(1, 1)));
    let fire = Action::new("fire").bind(Source::Mouse(MouseButton::Right), Push::Down).bind(Source::Wheel, Push::Up);
    let mut actions = PlayerBrain::default().actions.take();
    actions.push(fire);
    let others: [Box<dyn Reflect>; 24] = [
        Box::new(vec![ClipChoice::new(ClipState::Run, "Sprint")]),
        Box::new(vec![GroupMember::new(NodeHandle::new(1, 1))]),
        Box::new(Travel::ByTime),
        Box::new(During::Sprint),
        Box::new(!flag),
        Box::new(String::from("a \"quoted\" {name}")),
        Box::new(NodeHandle::new(1, 1)),
        Box::new(BitMask(5)),
        Box::new(Facing::Frame),
        Box::new(Steering::Heading),
        Box::new(PlanarView::TopDown),
        Box::new(Easing::Out),
        Box::new(if format!("{field:?}").contains("Box") { Shape::Sphere } else { Shape::Box }),
        Box::new(Pull::Directional),
        Box::new(Falloff::Linear),
        Box::new(AtEnd::Restart),
        Box::new(Start::FromCode),
        Box::new(
            [&steps[..], &[Step::Press("jump".into()), Step::Wait(1.5), Step::Nothing, Step::Do(Effect::Shake(0.5))]]
                .concat(),
        ),
        Box::new(Condition::Signal),
        Box::new(ActorEvent::Crushed),
        Box::new(Who::OneActor),
        Box::new(Must::NotBeReached),
        Box::new(every_effect(NodeHandle::new(1, 1))),
        Box::new(actions),
    ];
    // A field refuses every value but the one of its own type.
    for other in others {
        _ = field.set(other);
    }
    internal::fields::mark_modified(field);
}

/// A node for each script, named after it, with every field at another value than its default.
pub fn scene() -> Scene {
    let mut scene = Scene::new();
    for (label, mut script) in internal::all_scripts(&Tether::new()) {
        let defaults = values(&script);
        script.fields_mut(&mut |fields| {
            for field in fields {
                let range = internal::FieldRange::of(field);
                vary(field.value.field_value_as_reflect_mut(), range);
            }
        });
        let unchanged = values(&script).into_iter().find(|field| defaults.contains(field));
        assert_eq!(unchanged, None, "{label} has a field of a new type: give `vary` a value for it");
        // Fyrox adds only scripts of a known type, so one is added and then replaced.
        let node = kit::scripted::<Comfort>(&mut scene.graph, NodeHandle::NONE, &label, |_| {});
        *scene.graph[node].script_mut(0).unwrap() = script;
    }
    scene
}
