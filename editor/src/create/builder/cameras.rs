//! The entries for camera modes, their extensions, aiming and first person.

use super::{EntryBuilder, ExistingNodes};
use crate::edits::{EditScript, ScriptAddress};
use fyrox::{core::log::Log, script::Script};
use fyrox_tether::{
    internal::{self_and_ancestors, ScriptKind},
    scripts::{Actor, Dolly, During, GroundedFreeLook, Group, PlayerBrain, Stationary, When, Zone},
    Frame, NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, v, Build, CameraKind, MovementKind};
use fyroxed_base::command::Command;

/// A stationary camera films from its own node, which would otherwise be inside what it is to show.
const STATIONARY_CAMERA_OFFSET: Vec3 = v(4.0, 2.0, -4.0);
/// Beside the way that a new player first walks.
const DOLLY_RAIL: [Vec3; 3] = [v(6.0, 3.0, -8.0), v(8.0, 3.0, 8.0), v(6.0, 3.0, 24.0)];
/// Ahead and down, so that the members do not hide each other.
const GROUP_DIRECTION: Vec3 = v(0.0, -0.6, 1.0);
/// So that a new `When` is seen to work, in metres.
const SPRINT_CAMERA_DISTANCE: f32 = 6.0;

impl EntryBuilder<'_> {
    /// The mode goes to the selected zone, `When` or actor, or else to the rig, and becomes its camera.
    /// A scene with none of these gets a new rig.
    pub(super) fn camera(&mut self, camera: &ScriptKind, existing: ExistingNodes) -> NodeHandle {
        let has_camera_field = |&node: &NodeHandle| {
            let node = &self.graph[node];
            node.has_script::<Zone>() || node.has_script::<When>() || node.has_script::<Actor>()
        };
        if let Some(owner) = existing.owner.filter(has_camera_field) {
            self.replace_camera_mode(camera, owner, "camera")
        } else if let Some(rig) = existing.rig {
            self.replace_camera_mode(camera, rig, "mode")
        } else {
            let nodes = kit::rig(self.graph, self.content, camera);
            self.add_root(nodes.rig);
            self.set_up_camera_mode(nodes.mode)
        }
    }

    /// Adds a mode under `user`, and points the field of that name at it. The mode that it replaces stays in the scene.
    fn replace_camera_mode(&mut self, camera: &ScriptKind, user: NodeHandle, field: &str) -> NodeHandle {
        let mode = self.camera_mode(camera, user);
        self.changes.extend(EditScript::set_handle(self.graph, user, field, mode).map(Command::new));
        self.add_root(mode)
    }

    pub(super) fn camera_mode(&mut self, camera: &ScriptKind, parent: NodeHandle) -> NodeHandle {
        let mode = kit::mode(self.graph, parent, camera);
        self.set_up_camera_mode(mode)
    }

    /// Gives a new mode what it needs to show the player.
    fn set_up_camera_mode(&mut self, mode: NodeHandle) -> NodeHandle {
        if self.graph[mode].has_script::<Dolly>() {
            *kit::edit::<Dolly>(self.graph, mode).rail = self.rail_through("Dolly Rail", &DOLLY_RAIL);
        }
        if self.graph[mode].has_script::<Group>() {
            self.graph[mode].set_rotation(Frame::facing(GROUP_DIRECTION, Vec3::y()).0);
        }
        if let Some(stationary) = self.graph[mode].try_get_script_mut::<Stationary>() {
            *stationary.tracks_actor = true;
            self.graph[mode].set_position(STATIONARY_CAMERA_OFFSET);
        }
        mode
    }

    /// It goes under the selected camera mode, or else under the rig.
    pub(super) fn extension(&mut self, extension: &ScriptKind, existing: ExistingNodes) -> Option<NodeHandle> {
        let Some(owner) = existing.camera_owner.or(existing.rig) else {
            Log::err(format!("Tether found no camera for {}. Create a player or a camera mode first.", extension.name));
            return None;
        };
        let node = kit::mode(self.graph, owner, extension);
        Some(self.add_root(node))
    }

    pub(super) fn first_person(&mut self) -> NodeHandle {
        let walk = MovementKind::Grounded.kind();
        let player = self.player_of("First Person Player", Build::Walker, &walk, &CameraKind::HardOffset.kind());
        kit::first_person(self.graph, &player);
        player.actor
    }

    /// It goes to the selected actor or the player's. A scene with neither gets a player.
    pub(super) fn shoulder_aim(&mut self, existing: ExistingNodes) -> Option<NodeHandle> {
        let Some(actor) = self.actor_among(existing) else {
            let player = self.player(&MovementKind::Grounded.kind())?;
            kit::bind_aim(kit::edit(self.graph, player.brain));
            return Some(kit::shoulder_aim(self.graph, player.actor));
        };
        if let Some((node, _)) = self.graph.find_first_by_script::<PlayerBrain>(self.content) {
            let bind = |script: &mut Script| script.cast_mut().map_or((), kit::bind_aim);
            let edit = |index| EditScript::new(self.graph, ScriptAddress { node, index }, "actions", bind);
            self.changes.extend((0..self.graph[node].script_count()).find_map(edit).map(Command::new));
        }
        let when = kit::shoulder_aim(self.graph, actor);
        Some(self.add_root(when))
    }

    /// A camera that backs off in a sprint.
    pub(super) fn when(&mut self, existing: ExistingNodes) -> Option<NodeHandle> {
        let Some(actor) = self.actor_among(existing) else {
            Log::err("Tether found no actor for When. Select one, or create a player first.");
            return None;
        };
        let when = kit::scripted(self.graph, actor, "When", |when: &mut When| *when.during = During::Sprint);
        let camera = CameraKind::GroundedFreeLook.add(self.graph, when);
        *kit::edit::<GroundedFreeLook>(self.graph, camera).camera_distance = SPRINT_CAMERA_DISTANCE;
        *kit::edit::<When>(self.graph, when).camera = camera;
        Some(self.add_root(when))
    }

    /// The selected actor, or else the player's.
    fn actor_among(&self, existing: ExistingNodes) -> Option<NodeHandle> {
        let mut over_selection = self_and_ancestors(self.graph, existing.ability_owner?);
        over_selection.find(|&node| self.graph[node].has_script::<Actor>()).or(existing.player)
    }
}
