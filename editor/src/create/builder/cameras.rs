//! The entries for camera modes, their extensions, aiming and first person.

use super::{directing::SHOT_TIME, EntryBuilder, ExistingNodes};
use crate::edits::{put_at, EditScript, ScriptAddress};
use fyrox::{core::log::Log, script::Script};
use fyrox_tether::{
    internal::ScriptKind,
    scripts::{CameraRig, Cutscene, Dolly, During, GroundedFreeLook, Group, PlayerBrain, Stationary, Travel, When},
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
    /// The mode goes to the selected cutscene, zone, `When` or actor, or else to the rig.
    /// A scene with none of these gets a new rig.
    pub(super) fn camera(&mut self, camera: &ScriptKind, existing: &ExistingNodes) -> NodeHandle {
        let Some(user) = existing.mode_user.or(existing.rig) else {
            let nodes = kit::rig(self.graph, self.content, camera);
            put_at(self.graph, nodes.rig, self.site.view);
            self.set_up_camera_mode(nodes.mode);
            return self.add_root(nodes.rig);
        };
        let mode = self.camera_mode(camera, user);
        self.give_camera(mode, user)
    }

    /// Makes a new mode under `user` its camera or, for a cutscene, its last shot. A mode that it replaces stays in
    /// the scene.
    pub(super) fn give_camera(&mut self, mode: NodeHandle, user: NodeHandle) -> NodeHandle {
        if self.graph[user].has_script::<Cutscene>() {
            self.append_shot(mode, user);
        } else {
            let field = if self.graph[user].has_script::<CameraRig>() { "mode" } else { "camera" };
            self.changes.extend(EditScript::set_handle(self.graph, user, field, mode).map(Command::new));
        }
        self.add_root(mode)
    }

    pub(super) fn camera_mode(&mut self, camera: &ScriptKind, parent: NodeHandle) -> NodeHandle {
        let mode = kit::mode(self.graph, parent, camera);
        self.set_up_camera_mode(mode)
    }

    /// Gives a new mode what it needs to show the player.
    fn set_up_camera_mode(&mut self, mode: NodeHandle) -> NodeHandle {
        if self.graph[mode].has_script::<Dolly>() {
            let parent = self.still_place(mode);
            let rail = self.rail_through(parent, "Dolly Rail", &DOLLY_RAIL);
            let is_shot = self.graph[self.graph[mode].parent()].has_script::<Cutscene>();
            let dolly = kit::edit::<Dolly>(self.graph, mode);
            *dolly.rail = rail;
            // An actor stands still in most cutscenes, and so would a dolly that kept near it.
            if is_shot {
                *dolly.travel = Travel::ByTime;
                *dolly.duration = SHOT_TIME;
            }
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
    pub(super) fn extension(&mut self, extension: &ScriptKind, existing: &ExistingNodes) -> Option<NodeHandle> {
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
        kit::first_person(self.graph, &player.nodes);
        player.root
    }

    /// It goes to the selected actor or the player's. A scene with neither gets a player.
    pub(super) fn shoulder_aim(&mut self, existing: &ExistingNodes) -> Option<NodeHandle> {
        let Some(actor) = existing.actor.or(existing.player) else {
            let player = self.player(&MovementKind::Grounded.kind())?;
            kit::bind_aim(kit::edit(self.graph, player.nodes.brain));
            kit::shoulder_aim(self.graph, player.nodes.actor);
            return Some(player.root);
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
    pub(super) fn when(&mut self, existing: &ExistingNodes) -> Option<NodeHandle> {
        let Some(actor) = existing.actor.or(existing.player) else {
            Log::err("Tether found no actor for When. Select one, or create a player first.");
            return None;
        };
        let when = kit::scripted(self.graph, actor, "When", |when: &mut When| *when.during = During::Sprint);
        let camera = CameraKind::GroundedFreeLook.add(self.graph, when);
        *kit::edit::<GroundedFreeLook>(self.graph, camera).camera_distance = SPRINT_CAMERA_DISTANCE;
        *kit::edit::<When>(self.graph, when).camera = camera;
        Some(self.add_root(when))
    }
}
