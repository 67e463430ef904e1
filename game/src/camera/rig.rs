use super::{
    collision::Reach,
    lent_view::LentView,
    shake::Shake,
    shots::{Opening, Shots},
    AnyCamera, Blend, CameraPose, Controls, Easing, Fadeable, Lens, Subject,
};
use crate::{
    control::{comfort, ActorState, ControllerState},
    director::Roster,
    physics::Filter,
    registry::{named_or_near, Found},
    script::{filled, lineage, prelude::*},
    world::Imposed,
    Actor, Body, Button, Controller, Event,
};
use fyrox::{
    graph::SceneGraph,
    scene::{camera::Camera, collider::BitMask},
};

const NO_MODE: &str = "has no camera mode. Add a child with one, such as GroundedFreeLook Camera, or set `mode`.";
const NO_CONTROLLER: &str =
    "names a `controller` that is missing or is no controller. Pick a node with one, or clear the field.";

/// The rank of a cutscene's camera among those that a rig chooses from.
const CUTSCENE: usize = 0;

/// How fast the zoom axis zooms, in wheel notches a second.
const ZOOM_RATE: f32 = 8.0;

script! {
    /// Drives the Camera node that it is on: it follows a controller's actor through modes, blends, collision and shake.
    pub struct CameraRig("970a6aee-f325-41a5-8152-f2366078fa6e") {
        /// The node with the default camera mode. Empty means the first one on this node or its children.
        mode: NodeHandle = NodeHandle::NONE,
        /// The controller to follow. Empty means the player's.
        controller: NodeHandle = NodeHandle::NONE,
        /// The vertical field of view, in degrees. It replaces the Camera node's own.
        #[reflect(min_value = 5.0, max_value = 150.0, step = 1.0)]
        field_of_view: f32 = 65.0,
        /// How long a change of mode or of actor takes, in seconds, unless a zone or code says otherwise. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        blend_time: f32 = 0.8,
        /// How that change starts and ends.
        easing: Easing = Easing::Smooth,
        /// The collision groups that push the camera.
        collides_with: BitMask = BitMask::all(),
        /// The time in which a pushed camera goes half way back out, in seconds.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
        ease_out_half_life: f32 = 0.2,
        /// The actor starts to fade when the camera is this near its body, in metres. 0 never fades it.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.05)]
        actor_fade_distance: f32 = 0.6,
        /// How far a full shake turns the view, in degrees.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.25)]
        shake_angle: f32 = 2.5,
        /// How long a full shake lasts, in seconds.
        #[reflect(min_value = 0.05, max_value = 30.0, step = 0.05)]
        shake_time: f32 = 0.7,
        /// Landings faster than this shake the camera, in metres a second.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5)]
        hard_landing: f32 = 11.0,
    }
}

impl CameraRig {
    pub(crate) fn default_mode<'a>(
        &self,
        node: NodeHandle,
        world: &World<'a>,
    ) -> Option<Found<'a, dyn AnyCamera + 'a>> {
        named_or_near(world.graph(), *self.mode, node, |node| world.registry().camera(world.graph(), node))
    }

    pub(crate) fn lens(&self, widened_by: f32, aspect: f32, near: f32) -> Lens {
        Lens { field_of_view: between(*self.field_of_view + widened_by, 5.0, 150.0).to_radians(), aspect, near }
    }
}

impl Part for CameraRig {
    fn check(&self, node: NodeHandle, world: &World) {
        if world.graph().try_get_of_type::<Camera>(node).is_err() {
            world.warn(node, "has a CameraRig script but is no camera. Move the script to a Camera node.");
        }
        match self.default_mode(node, world) {
            None => world.warn(node, NO_MODE),
            Some(mode) if self.mode.is_some() && mode.node != *self.mode => {
                world.warn(node, "names a `mode` that has no camera mode. Pick a node with one, or clear the field.");
            }
            Some(_) => {}
        }
        if self.controller.is_some() && world.script::<Controller>(*self.controller).is_none() {
            world.warn(node, NO_CONTROLLER);
        }
    }
}

/// A blended pose with the corrections that go with it.
#[derive(Clone, Copy)]
struct Still {
    pose: CameraPose,
    reach: Reach,
    shake: Frame,
}

/// What is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub pose: CameraPose,
    pub lens: Lens,
}

#[derive(Default)]
pub(crate) struct RigState {
    pub controller: Option<NodeHandle>,
    pub picture: Option<Picture>,
    /// The camera node's pose and near plane as the designer left them.
    home: Option<(Pose, f32)>,
    shots: Shots,
    /// The rank of whatever chose the present mode, and its blend.
    chosen_by: (usize, Option<Blend>),
    lent_view: Option<LentView>,
    controls: Controls,
    shake: Shake,
    /// The last two ticks, for frames to be drawn between.
    stills: Option<[Still; 2]>,
}

impl RigState {
    pub fn mode(&self) -> Option<(NodeHandle, &'static str)> {
        self.shots.top().map(|shot| (shot.mode, shot.name))
    }

    pub fn raw_pose(&self) -> Option<CameraPose> {
        self.shots.top().map(|shot| shot.pose)
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.shots.top().map(|shot| &shot.subject)
    }

    pub fn add_shake(&mut self, strength: f32) {
        self.shake.add(strength);
    }

    /// Runs the modes and blends them. The top one's raw pose becomes the controller's frame.
    pub fn aim(
        &mut self,
        node: NodeHandle,
        (controllers, actors): (&mut Roster<ControllerState>, &mut Roster<ActorState>),
        aspect: f32,
        world: World,
        dt: f32,
    ) -> Option<()> {
        let rig = world.script::<CameraRig>(node)?;
        let near =
            world.graph().try_get_of_type::<Camera>(node).map_or(Lens::default().near, |it| it.projection().z_near());
        let (home, near) = *self.home.get_or_insert((world.pose(node).unwrap_or_default(), between(near, 1e-3, 10.0)));
        let named = filled(*rig.controller).filter(|named| controllers.contains_key(named));
        if rig.controller.is_some() && named.is_none() {
            world.warn(node, NO_CONTROLLER);
        }
        self.controller = named.or_else(|| controllers.iter().find(|(_, it)| it.is_player).map(|(&node, _)| node));
        let comfort = self.controller.and_then(|controller| comfort(controller, &world));
        let controller = self.controller.and_then(|node| controllers.get_mut(&node));
        let mut actor = controller.as_ref().and_then(|it| actors.get_mut(&it.actor?));
        if let Some((actor, controller)) = actor.as_mut().zip(controller.as_ref()) {
            actor.find_focus(controller, world, dt);
        }
        let changed = self.choose_shot((node, home), rig, controller.as_deref(), actor.as_deref(), &world);

        self.controls = Controls {
            dt,
            lens: rig.lens(comfort.map_or(0.0, |it| *it.field_of_view), aspect, near),
            may_recenter: comfort.is_none_or(|it| *it.recentering),
            turn: controller.as_ref().map(|it| it.turn).unwrap_or_default(),
            zoom: controller.as_ref().map_or(0.0, |it| it.intent.zoom * ZOOM_RATE * dt + it.intent.zoom_delta),
            recenter: controller.as_ref().is_some_and(|it| it.intent.pressed(Button::Recenter)),
        };
        // Frames have already shown this tick's mouse motion, so it must not be eased in again.
        let mouse_turn = controller.as_ref().map(|it| it.mouse_turn).unwrap_or_default();
        let before = self
            .stills
            .map(|[_, last]| Still { pose: self.shots.turned(last.pose, mouse_turn, self.controls, world), ..last });
        let pose = self.shots.run(actors, self.controls, world)?;
        let before = before.filter(|_| !(changed && self.shots.is_alone()));
        let reach = before.map(|it| it.reach.eased_out(decay(*rig.ease_out_half_life, dt))).unwrap_or_default();
        let mut now = Still { pose, reach, shake: Frame::default() };
        let angle = rig.shake_angle.to_radians() * comfort.map_or(1.0, |it| *it.shake);
        now.shake = now.shake.turned(self.shake.advance(angle, *rig.shake_time, dt));
        let picture = self.correct(&mut now, rig, &world);
        (self.stills, self.picture) = (Some([before.unwrap_or(now), now]), Some(picture));

        let (controller, top) = (controller?, self.shots.top()?);
        controller.see(top.pose.aim.unwrap_or(top.pose.frame), changed, &top.subject.body, top.subject.is_upright);
        controller.eye = Some(picture.pose.pose());
        Some(())
    }

    /// Derives the mode: a cutscene's, then code's, a zone's, the actor's and the rig's own.
    /// Returns whether a new shot began.
    fn choose_shot(
        &mut self,
        (node, home): (NodeHandle, Pose),
        rig: &CameraRig,
        controller: Option<&ControllerState>,
        actor: Option<&ActorState>,
        world: &World,
    ) -> bool {
        let plain = |mode| Imposed { mode, blend: None };
        let subject = actor.and_then(Subject::of).or(self.subject().copied()).unwrap_or(Subject::still(Body::at(home)));
        let offers = [
            controller.and_then(|it| it.camera),
            actor.and_then(|it| it.forced_camera),
            actor.and_then(|it| it.zones.camera),
            world.script::<Actor>(subject.body.node).map(|it| plain(*it.camera)),
            rig.default_mode(node, world).map(|it| plain(it.node)),
        ];
        let is_mode = |offer: &Imposed| world.registry().camera(world.graph(), offer.mode).is_some();
        let Some((rank, offer)) =
            offers.iter().enumerate().find_map(|(rank, offer)| Some((rank, offer.filter(is_mode)?)))
        else {
            world.warn(node, NO_MODE);
            return false;
        };
        if actor.is_some_and(|actor| actor.was_teleported) {
            self.shots.clear();
        }
        let (rank_before, blend_before) = std::mem::replace(&mut self.chosen_by, (rank, offer.blend));
        let top = self.shots.top().map(|top| (top.mode, top.subject.body.node));
        let is_same_actor = top.is_some_and(|(_, actor)| actor == subject.body.node);
        let is_directed = controller.is_some_and(ControllerState::is_directed);
        let handed_back = self.lent_view.take_if(|_| rank != CUTSCENE && (rank_before == CUTSCENE || !is_directed));
        if is_directed && self.lent_view.is_none() && handed_back.is_none() {
            self.lent_view = Some(LentView::keep(self.shots.top(), &subject.body, world));
        }
        let is_left_behind = handed_back.as_ref().is_some_and(|view| view.has_moved(&subject.body));
        let is_showing = top == Some((offer.mode, subject.body.node)) && !is_left_behind;
        if is_showing || (actor.is_none() && top.is_some()) {
            return false;
        }
        let opening = handed_back.map_or(Opening::Continued, |view| view.give_back(offer.mode, &subject.body));
        // Whatever imposed a mode also says how to leave it.
        let leaving = offers[rank_before]
            .and_then(|it| it.blend)
            .or(blend_before)
            .filter(|_| is_same_actor && rank > rank_before);
        let blend = leaving.or(offer.blend).unwrap_or(Blend::new(*rig.blend_time, *rig.easing));
        let blend = if top.is_some() { blend } else { Blend::new(0.0, Easing::Linear) };
        self.shots.push(offer.mode, subject, blend, opening, (node, home), world);
        true
    }

    /// Applies collision and shake, and shortens the still's reach to what is clear.
    fn correct(&self, still: &mut Still, rig: &CameraRig, world: &World) -> Picture {
        let mut lens = self.controls.lens;
        lens.field_of_view = between(lens.field_of_view * still.pose.lens_scale, 0.01, 2.8);
        let lens = lens.fitted(self.subject().map_or(1.0, |it| it.body.hull.radius));
        let ignores = |collider, body| {
            self.shots.shows(body)
                || lineage(world.graph(), collider).any(|node| world.script::<Fadeable>(node).is_some())
        };
        let mut filter = Filter::ignoring(&ignores);
        filter.groups.filter = *rig.collides_with;
        let mut pose = still.reach.resolve(still.pose, lens, world.graph(), filter);
        pose.frame = still.shake.rotated(pose.frame.0);
        Picture { pose, lens }
    }

    /// Shakes for a hard landing among this tick's events.
    pub fn feel_landings(&mut self, node: NodeHandle, world: &World) {
        let Some((rig, subject)) = world.script::<CameraRig>(node).zip(self.subject().copied()) else { return };
        for event in world.around.events.borrow().iter() {
            match *event {
                Event::Landed { actor, impact_speed }
                    if actor == subject.body.node && impact_speed > *rig.hard_landing =>
                {
                    self.shake.add(impact_speed / *rig.hard_landing / 2.0);
                }
                _ => {}
            }
        }
    }

    /// The picture `share` of the way from the last tick but one to the last, with the mouse
    /// motion that has come since.
    pub fn picture_between(&self, node: NodeHandle, share: f32, pending: Turn, world: World) -> Option<Picture> {
        let [before, now] = self.stills?;
        let pose = before.pose.blended(&now.pose, share, &mut Quat::identity());
        let mut still = Still {
            pose: self.shots.turned(pose, pending, self.controls, world),
            reach: before.reach.toward(now.reach, share),
            shake: before.shake.eased_to(now.shake, share),
        };
        Some(self.correct(&mut still, world.script(node)?, &world))
    }
}
