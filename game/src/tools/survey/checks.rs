//! The checks that need the whole scene. Each script checks its own fields.

use super::{Survey, Viewfinder};
use crate::{
    control::possession,
    math::*,
    movement::FocusKind,
    scripts::{AimAt, CameraRig, Caption, Cutscene, Step, Timed, Zone},
    tools::fields,
    world::World,
    NodeHandle, Problem,
};
use fyrox::{
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph},
};

impl Survey {
    /// Every set-up mistake in the scene.
    pub fn problems(&self, graph: &Graph) -> Vec<Problem> {
        let (world, buttons) = (self.world(graph), self.buttons(graph));
        for node in self.nodes().filter(|&node| graph.is_valid_handle(node)) {
            let out_of_range: usize =
                graph[node].scripts().map(|script| fields::check(script, node, &world).len()).sum();
            if out_of_range == 0 {
                self.director.check_scripts(node, &world);
                self.check_threshold(node, &world);
            }
            check_action_names(node, &buttons, &world);
        }
        self.check_claims(&world);
        self.check_cameras(&world);
        self.director.problems()
    }

    /// A player over an actor's own brain is how possession starts. Two of a kind is a mistake.
    fn check_claims(&self, world: &World) {
        let mut claims = fyrox::fxhash::FxHashMap::default();
        for &node in self.director.controllers.keys() {
            let Some(claim) = possession::first_claim(node, world) else { continue };
            if let Some(other) = claims.insert(claim, node) {
                let (actor, other) = (world.name(claim.0), world.name(other));
                world.warn(node, &format!("is a second controller on \"{actor}\", after \"{other}\". Give one of them another `actor`, or remove it."));
            }
        }
    }

    fn check_cameras(&self, world: &World) {
        let graph = world.graph();

        let cameras: Vec<_> = graph
            .traverse_iter(self.root)
            .filter(|(node, _)| crate::script::live(graph, *node).is_some())
            .filter_map(|(node, it)| Some((node, it.cast::<Camera>().filter(|it| it.is_enabled())?)))
            .collect();
        let rig = cameras.iter().find(|(node, _)| world.script::<CameraRig>(*node).is_some());
        let Some((rig, rig_camera)) = rig else {
            if let Some(player) = self.players(*world).next() {
                world.warn(
                    player,
                    "is the player, but no camera follows it. Add an enabled Camera node with a CameraRig script.",
                );
            }
            return;
        };
        for (node, _) in cameras.iter().filter(|(node, it)| node != rig && it.viewport() == rig_camera.viewport()) {
            world.warn(
                *node,
                &format!(
                    "is a second camera, and draws over or under \"{}\". Disable or remove one of them.",
                    world.name(*rig)
                ),
            );
        }
    }

    /// Swings the camera to each of its limits, and looks for the actor on screen.
    fn check_threshold(&self, node: NodeHandle, world: &World) {
        let graph = world.graph();
        let Some(rest) =
            Viewfinder::new(node).picture(self, graph, Turn::default()).filter(|it| it.pose.limit.is_some())
        else {
            return;
        };
        let subject = self.subject(node, world);
        let on_rail = subject.focus.filter(|focus| matches!(focus.kind, FocusKind::Rail { .. }));
        // A rider stays by the centre point that its camera orbits, wherever it was placed.
        let centre = on_rail.map(|it| it.point).filter(|centre| (centre - rest.pose.pivot).norm() < 0.01);
        let actor = centre.unwrap_or(subject.body.centre);
        let leaves_screen = |(yaw, pitch): (f32, f32)| {
            let mut viewfinder = Viewfinder::new(node);
            let mut sweep = (0..18).filter_map(|_| viewfinder.picture(self, graph, Turn { yaw, pitch, roll: 0.0 }));
            sweep.any(|picture| {
                let seen = picture.pose.pose().locate(actor);
                (seen.xy().abs() - rest.lens.half_size() * seen.z).max() > 0.0
            })
        };
        if [(0.1, 0.0), (-0.1, 0.0), (0.0, 0.1), (0.0, -0.1)].into_iter().any(leaves_screen) {
            world.advise(node, "lets the actor leave the screen at its limits. Raise `angle_threshold` or `camera_distance`, or the rig's `field_of_view`.");
        }
    }
}

fn check_action_names(node: NodeHandle, buttons: &[String], world: &World) {
    let mut names: Vec<&str> = Vec::new();
    names.extend(world.script::<Zone>(node).map(|it| it.exit_action.as_str()));
    names.extend(world.script::<Timed>(node).map(|it| it.action.as_str()));
    names.extend(world.script::<AimAt>(node).map(|it| it.action.as_str()));
    for step in world.script::<Cutscene>(node).into_iter().flat_map(|it| it.steps.iter()) {
        if let Step::Press(action) = step {
            names.push(action);
        }
    }
    let captioned = world.script::<Caption>(node).into_iter().flat_map(|it| it.text.split('{').skip(1));
    names.extend(
        captioned
            .filter_map(|rest| Some(rest.split_once('}')?.0))
            .filter(|name| name.parse::<crate::control::Axis>().is_err()),
    );
    let is_known =
        |name: &str| name.is_empty() || buttons.iter().any(|it| it == name) || world.registry().actions.contains(&name);
    for name in names.into_iter().filter(|name| !is_known(name)) {
        world.warn(
            node,
            &format!(
                "uses the unknown action `{name}`. Add it to the player's brain, or use one of {}.",
                buttons.join(", ")
            ),
        );
    }
}
