//! Mistakes in how scripts were declared and registered. They are a programmer's, so they go to the log.

use super::{Registry, Role, ScriptKind};
use crate::{
    base::{FieldTag, PointsAt, Relevance},
    movement::PresetParts,
};

const KNOWN_TAGS: &str = "`unit: SYMBOL`, `group: NAME`, `only if: FIELD is VALUE`, `drags: camera arm`, \
                          `drags: pivot arm`, `points at: node` or `points at: SCRIPT`";

impl Registry {
    /// Each is a sentence or two, with the remedy.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for kind in self.kinds() {
            let label = kind.label();
            if self.named(kind.role(), kind.name).is_some_and(|first| first.id != kind.id) {
                faults.push(format!("Two scripts are registered as \"{label}\". Give one of them another name."));
            }
            faults.extend(kind.preset().and_then(|preset| self.preset_camera(kind, &preset).err()));
            faults.extend(self.tag_faults(kind));
        }
        faults
    }

    /// The camera mode that a movement mode's preset names, or the fault if there is none.
    pub fn preset_camera(&self, movement: &ScriptKind, preset: &PresetParts) -> Result<&ScriptKind, String> {
        self.named(Role::Camera, preset.camera).ok_or_else(|| {
            format!(
                "The `player_preset` of \"{}\" names the camera mode \"{}\", which is not registered. \
                 Add it with `with_camera`, or correct the name.",
                movement.label(),
                preset.camera
            )
        })
    }

    fn tag_faults(&self, kind: &ScriptKind) -> Vec<String> {
        let mut faults = Vec::new();
        (kind.create)().fields_ref(&mut |fields| {
            for field in fields {
                let tag = FieldTag::of(field);
                let mut unknown = tag.unknown;
                if let Some(PointsAt::Script(name)) = tag.points_at {
                    if self.kinds().all(|kind| kind.name != name) {
                        unknown.push(format!("points at: {name}"));
                    }
                }
                if let Some(Relevance::OnlyIf(test)) = tag.relevance {
                    if fields.iter().all(|other| other.name != test.field) {
                        unknown.push(format!("only if: {}", test.field));
                    }
                }
                for entry in unknown {
                    faults.push(format!(
                        "The field `{}` of \"{}\" has the tag `{entry}`, which does nothing. \
                         Use {KNOWN_TAGS}, with commas between them.",
                        field.name,
                        kind.label()
                    ));
                }
            }
        });
        faults
    }
}
