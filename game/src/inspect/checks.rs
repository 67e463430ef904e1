//! The checks that need the whole scene. A check of one script's own fields is in that script's `check`.

use super::{
    characters::ClipsByActor,
    inspector::player_brain,
    shape_checks::{check_mesh_colliders, check_scale},
    trigger_checks::check_trigger_node,
    CameraPreview, SceneInspector,
};
use crate::{
    base::{enabled_node, Axis, Button, NodeHandle, Problem},
    brain::{aim_at::AimAt, timed::Timed},
    camera::CameraOutput,
    math::{Turn, Vec2},
    movement::{free::Free, FocusKind},
    registry::{check_ranges, Role, ScriptWorld},
    runtime::{possession, Actor, CameraRig, Caption, Condition, Cutscene, Step, Trigger, When, Zone},
};
use fyrox::{
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph},
};

/// The checks of a scene, done a node at a time so that the editor can spread them over its frames.
pub struct ProblemSearch {
    /// Those that are still to be checked.
    nodes: std::vec::IntoIter<NodeHandle>,
    buttons: Vec<String>,
    clips: ClipsByActor,
}

impl ProblemSearch {
    pub fn new(inspector: &SceneInspector, graph: &Graph) -> Self {
        let nodes: Vec<_> = inspector.nodes().collect();
        Self { nodes: nodes.into_iter(), buttons: inspector.buttons(graph), clips: ClipsByActor::default() }
    }

    /// Checks one more node. After the last, it checks how they fit together, and returns every problem.
    pub fn step(&mut self, inspector: &SceneInspector, graph: &Graph) -> Option<Vec<Problem>> {
        let world = inspector.world(graph);
        let Some(node) = self.nodes.next() else {
            inspector.check_claims(&world);
            inspector.check_cameras(&world);
            inspector.check_triggers(&world);
            check_mesh_colliders(inspector.root, &world);
            inspector.check_action_clips(&self.clips, &world);
            return Some(inspector.state.problems());
        };
        if graph.is_valid_handle(node) {
            inspector.check_node(node, &self.buttons, &world);
            inspector.check_animator(node, &mut self.clips, &world);
        }
        None
    }
}

impl SceneInspector {
    /// Every set-up mistake in the scene.
    pub fn problems(&self, graph: &Graph) -> Vec<Problem> {
        let mut search = ProblemSearch::new(self, graph);
        loop {
            if let Some(problems) = search.step(self, graph) {
                return problems;
            }
        }
    }

    fn check_node(&self, node: NodeHandle, buttons: &[String], world: &ScriptWorld) {
        let scripts = world.graph()[node].scripts();
        let out_of_range: usize = scripts.map(|script| check_ranges(script, node, world).len()).sum();
        // The game would repair such a value first, so what follows from it here would mislead.
        if out_of_range == 0 {
            world.check_scripts(node);
            CameraRig::check_extensions_on(node, world);
            self.check_threshold(node, world);
        }
        check_action_names(node, buttons, world);
        check_trigger_node(node, world);
        check_twins(node, world);
        check_scale(node, world);
        self.check_is_bound(node, world);
    }

    /// A player that was saved before one of Tether's buttons existed has no key for it.
    fn check_is_bound(&self, node: NodeHandle, world: &ScriptWorld) {
        let Some(brain) = self.player.and_then(|player| player_brain(player, world)) else { return };
        let is_for_ai = world.script::<Actor>(world.actor_over(node)).is_some_and(|actor| !*actor.possessable)
            && self.player_actor() != Some(world.actor_over(node));
        let is_unbound = |name: &&str| name.parse().is_ok_and(Button::may_be_games_own) && brain.action(name).is_none();
        for name in action_names(node, world).into_iter().filter(is_unbound).filter(|_| !is_for_ai) {
            let message = format!("uses the action `{name}`, which the player lacks. Add it to the brain's `actions`.");
            world.warn(node, &message);
        }
    }

    /// A player over an actor's own brain is how possession starts. Two of a kind is a mistake.
    fn check_claims(&self, world: &ScriptWorld) {
        let mut claimants = FxHashMap::default();
        for &node in self.state.controllers.keys() {
            let Some(claim) = possession::first_claim(node, world) else { continue };
            if let Some(other) = claimants.insert(claim, node) {
                let message = format!(
                    "is a second controller on \"{}\", after \"{}\". Give one of them another `actor`, or remove it.",
                    world.name(claim.actor),
                    world.name(other),
                );
                world.warn(node, &message);
            }
        }
    }

    /// The player needs one camera, and no other may share its viewport.
    fn check_cameras(&self, world: &ScriptWorld) {
        const NO_CAMERA: &str =
            "is the player, but no camera follows it. Add an enabled Camera node with a CameraRig script.";

        let graph = world.graph();
        let camera_on = |node| enabled_node(graph, node)?.cast::<Camera>().filter(|camera| camera.is_enabled());
        let cameras: Vec<_> = graph.traverse_handle_iter(self.root).filter(|&node| camera_on(node).is_some()).collect();
        let Some(&rig) = cameras.iter().find(|&&node| world.script::<CameraRig>(node).is_some()) else {
            if let Some(player) = self.player {
                world.warn(player, NO_CAMERA);
            }
            return;
        };

        let viewport = |node| camera_on(node).map(Camera::viewport);
        for &node in cameras.iter().filter(|&&node| node != rig && viewport(node) == viewport(rig)) {
            let rig = world.name(rig);
            let message =
                format!("is a second camera, and draws over or under \"{rig}\". Disable or remove one of them.");
            world.warn(node, &message);
        }
    }

    /// Swings the camera to each of its limits, and looks for the actor on screen.
    fn check_threshold(&self, node: NodeHandle, world: &ScriptWorld) {
        const LOSES_ACTOR: &str = "lets the actor leave the screen at its limits. \
                                   Raise `angle_threshold` or `camera_distance`, or the rig's `field_of_view`.";
        /// In radians.
        const SWING_STEP: f32 = 0.1;
        /// Enough for more than a right angle.
        const SWING_STEPS: usize = 18;
        /// In metres.
        const SAME_POINT: f32 = 0.01;

        let graph = world.graph();
        let at_rest = CameraPreview::new(node).step(self, graph, Turn::default());
        let Some(at_rest) = at_rest.filter(|output| output.pose.limit.is_some()) else { return };

        // A rider stays by the centre point that its camera orbits, wherever it was placed.
        let subject = self.subject(node, world);
        let on_rail = subject.focus.filter(|focus| matches!(focus.kind, FocusKind::Rail { .. }));
        let centre = on_rail.map(|focus| focus.point).filter(|point| (point - at_rest.pose.pivot).norm() < SAME_POINT);
        let actor = centre.unwrap_or(subject.body.centre);

        let is_off_screen = |output: CameraOutput| {
            let seen = output.pose.pose().locate(actor);
            (seen.xy().abs() - at_rest.lens.half_size() * seen.z).max() > 0.0
        };
        let leaves_screen = |way: Vec2| {
            let turn = Turn { yaw: way.x * SWING_STEP, pitch: way.y * SWING_STEP, roll: 0.0 };
            let mut preview = CameraPreview::new(node);
            (0..SWING_STEPS).filter_map(|_| preview.step(self, graph, turn)).any(is_off_screen)
        };
        if [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()].into_iter().any(leaves_screen) {
            world.advise(node, LOSES_ACTOR);
        }
    }
}

/// Triggers and `When`s may be many to a node. Of any other component, only the first is read.
fn check_twins(node: NodeHandle, world: &ScriptWorld) {
    let mut seen = Vec::new();
    for script in
        world.graph()[node].scripts().filter(|it| it.cast::<Trigger>().is_none() && it.cast::<When>().is_none())
    {
        let Some(kind) = world.registry.kind_of(script).filter(|kind| kind.role() == Role::Component) else { continue };
        if seen.contains(&kind.id) {
            world.advise(node, &format!("has a second {} script, which does nothing. Remove it.", kind.name));
        }
        seen.push(kind.id);
    }
}

/// Every action that a node's scripts name must be one of the player's `buttons`, or one that the game reads.
fn check_action_names(node: NodeHandle, buttons: &[String], world: &ScriptWorld) {
    let is_known = |name: &str| {
        name.is_empty() || buttons.iter().any(|button| button == name) || world.registry.actions.contains(&name)
    };
    for name in action_names(node, world).into_iter().filter(|name| !is_known(name)) {
        let known = buttons.join(", ");
        let message = format!("uses the unknown action `{name}`. Add it to the player's brain, or use one of {known}.");
        world.warn(node, &message);
    }
}

fn action_names<'a>(node: NodeHandle, world: &ScriptWorld<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    // A power-up and a locked door begin disabled.
    let scripts = world.graph().try_get_node(node).map_or(0, |node| node.script_count());
    names.extend((0..scripts).filter_map(|index| world.ability(node, index)?.script.action()));
    names.extend(world.script::<Zone>(node).map(|zone| zone.exit_action.as_str()));
    // A player that was saved before `match` existed lacks it, which is no mistake.
    let match_action = world.script::<Free>(node).map(|flight| flight.match_action.as_str());
    names.extend(match_action.filter(|name| *name != Button::Match.as_ref()));
    names.extend(world.scripts::<When>(node).filter_map(When::read_action));
    names.extend(world.script::<Timed>(node).map(|brain| brain.action.as_str()));
    names.extend(world.script::<AimAt>(node).map(|brain| brain.action.as_str()));
    for step in world.script::<Cutscene>(node).into_iter().flat_map(|cutscene| cutscene.steps.iter()) {
        if let Step::Press(action) = step {
            names.push(action);
        }
    }
    let mut texts: Vec<&str> = world.script::<Caption>(node).map(|caption| caption.text.as_str()).into_iter().collect();
    for trigger in Trigger::every_on(node, world).filter(|trigger| *trigger.when == Condition::ActionPressed) {
        names.push(&trigger.action);
        texts.push(&trigger.prompt);
    }
    for text in texts {
        let in_braces = text.split('{').skip(1).filter_map(|rest| rest.split_once('}')).map(|(name, _)| name);
        names.extend(in_braces.filter(|name| name.parse::<Axis>().is_err()));
    }
    names
}
