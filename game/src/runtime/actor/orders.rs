//! What a game's code has asked of an actor, and has not taken back.

use crate::{
    base::{enabled_node, non_empty, Button, Intent, NodeHandle, Status},
    math::Vec2,
    registry::ScriptWorld,
    runtime::{ModeOverride, ModeOverrides},
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

/// Something that an actor can be kept from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Control {
    /// The `move` stick and `lift`.
    Moving,
    /// The `jump` button.
    Jumping,
}

/// The modes that one source imposes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Imposition {
    /// Empty for `Director::switch`.
    source: NodeHandle,
    modes: ModeOverrides,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Orders {
    pub is_suspended: bool,
    pub speed_scale: f32,
    /// What wins among `impositions`, as of this tick.
    pub overrides: ModeOverrides,
    /// The latest is last.
    impositions: Vec<Imposition>,
    blocked: Vec<Control>,
    /// What is left of the controller's intent while something is blocked.
    #[serde(skip)]
    allowed: Intent,
}

impl Default for Orders {
    fn default() -> Self {
        Self {
            is_suspended: false,
            speed_scale: 1.0,
            overrides: ModeOverrides::default(),
            impositions: Vec::new(),
            blocked: Vec::new(),
            allowed: Intent::default(),
        }
    }
}

impl Orders {
    /// Replaces what a source has imposed.
    pub fn impose(&mut self, source: NodeHandle, modes: ModeOverrides) {
        // One that imposes nothing is kept until the next, because its blend is the way back.
        self.impositions.retain(|earlier| earlier.source != source && earlier.names_a_mode());
        self.impositions.push(Imposition { source, modes });
    }

    /// For movement and the camera apart, finds the latest source that is alive and names a working mode.
    pub fn update_overrides(&mut self, world: &ScriptWorld) {
        let graph = world.graph();
        self.impositions.retain(|it| it.source.is_none() || graph.is_valid_handle(it.source));
        let is_enabled = |it: &&Imposition| it.source.is_none() || enabled_node(graph, it.source).is_some();
        let latest_first = || self.impositions.iter().rev().filter(is_enabled).map(|it| it.modes);
        let cameras = || latest_first().filter_map(|modes| modes.camera);
        let is_movement = |movement: &ModeOverride| world.movement(movement.mode).is_some();
        self.overrides = ModeOverrides {
            movement: latest_first().filter_map(|modes| modes.movement).find(is_movement),
            camera: cameras().find(|camera| world.camera(camera.mode).is_some()).or_else(|| cameras().next()),
        };
    }

    pub fn is_blocked(&self, control: Control) -> bool {
        self.blocked.contains(&control)
    }

    pub fn unblock(&mut self, control: Control) {
        self.blocked.retain(|&blocked| blocked != control);
    }

    pub fn block(&mut self, control: Control) {
        self.unblock(control);
        self.blocked.push(control);
    }

    /// An intent without what is blocked.
    pub fn allowed<'a>(&'a mut self, intent: &'a Intent, status: Status) -> &'a Intent {
        if self.blocked.is_empty() {
            return intent;
        }
        self.allowed.copy_from(intent);
        if self.is_blocked(Control::Moving) {
            self.allowed.movement = Vec2::zeros();
            self.allowed.lift = 0.0;
        }
        if self.is_blocked(Control::Jumping) {
            for jump in self.allowed.named.iter_mut().filter(|action| action.name == Button::Jump.as_ref()) {
                jump.pressed = false;
                // Letting go would cut short a jump that has begun.
                jump.held &= !status.grounded;
            }
        }
        &self.allowed
    }
}

impl Imposition {
    fn names_a_mode(&self) -> bool {
        self.modes.movement.is_some() || self.modes.camera.and_then(|camera| non_empty(camera.mode)).is_some()
    }
}
