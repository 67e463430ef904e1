//! The entries for zones, triggers, cutscenes and captions.

use super::{EntryBuilder, ExistingNodes};
use crate::edits::{put_at, EditScript, ScriptAddress};
use fyrox::script::Script;
use fyrox_tether::{
    scripts::{Caption, Cutscene, Effect, Stationary, Step, Trigger, Zone},
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, CameraKind};
use fyroxed_base::command::Command;

/// So that a new trigger is seen to work.
const SHAKE: f32 = 0.5;
/// How long a new shot lasts, with the blend to it, in seconds.
pub(super) const SHOT_TIME: f32 = 3.0;

impl EntryBuilder<'_> {
    pub(super) fn zone(&mut self) -> NodeHandle {
        let zone = self.zone_node("Zone");
        let camera = self.camera_mode(&CameraKind::Stationary.kind(), zone);
        *kit::edit::<Zone>(self.graph, zone).camera = camera;
        zone
    }

    pub(super) fn trigger(&mut self) -> NodeHandle {
        let node = self.zone_node("Trigger");
        kit::edit::<Trigger>(self.graph, node).effects.push(Effect::Shake(SHAKE));
        kit::edit::<Zone>(self.graph, node);
        node
    }

    /// A node for a zone that is to stand on the ground.
    fn zone_node(&mut self, name: &str) -> NodeHandle {
        self.group(name, Vec3::y() * Zone::default().size.y / 2.0)
    }

    pub(super) fn caption(&mut self) -> NodeHandle {
        let node = self.group("Caption", Vec3::zeros());
        kit::edit::<Caption>(self.graph, node);
        node
    }

    /// It plays as the scene starts, and its first shot is the designer's view.
    pub(super) fn cutscene(&mut self) -> NodeHandle {
        let node = self.group("Cutscene", Vec3::zeros());
        let shot = self.shot_from_view(node);
        kit::edit::<Cutscene>(self.graph, node).steps.extend(steps_of(shot));
        node
    }

    /// It goes to the selected cutscene or zone. With neither, it begins a cutscene.
    pub(super) fn shot(&mut self, existing: &ExistingNodes) -> NodeHandle {
        let takes_shots =
            |&node: &NodeHandle| self.graph[node].has_script::<Cutscene>() || self.graph[node].has_script::<Zone>();
        let Some(user) = existing.mode_user.filter(takes_shots) else { return self.cutscene() };
        let shot = self.shot_from_view(user);
        self.give_camera(shot, user)
    }

    fn shot_from_view(&mut self, parent: NodeHandle) -> NodeHandle {
        let number_of = |&child: &NodeHandle| self.graph[child].name().strip_prefix("Shot ")?.parse::<u16>().ok();
        let last_number = self.graph[parent].children().iter().filter_map(number_of).max().unwrap_or(0);
        let number = u32::from(last_number) + 1;
        let shot = kit::scripted(self.graph, parent, &format!("Shot {number}"), |shot: &mut Stationary| {
            *shot.look_limit = 0.0;
            *shot.field_of_view = self.site.field_of_view.unwrap_or_default();
        });
        put_at(self.graph, shot, self.site.view);
        shot
    }

    /// Ends a cutscene with one more shot.
    pub(super) fn append_shot(&mut self, shot: NodeHandle, cutscene: NodeHandle) {
        let append = |script: &mut Script| {
            if let Some(cutscene) = script.cast_mut::<Cutscene>() {
                cutscene.steps.extend(steps_of(shot));
            }
        };
        let address = ScriptAddress::find(self.graph, cutscene, |script| script.cast::<Cutscene>().is_some());
        let edit = address.and_then(|address| EditScript::new(self.graph, address, "steps", append));
        self.changes.extend(edit.map(Command::new));
    }
}

fn steps_of(shot: NodeHandle) -> [Step; 2] {
    [Step::Camera(shot), Step::Wait(SHOT_TIME)]
}
