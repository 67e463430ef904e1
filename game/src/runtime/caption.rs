use super::{trigger::has_script, Actor, Cutscene, Zone};
use crate::{
    base::{script, NodeHandle},
    registry::{Component, ScriptWorld},
};

script! {
    /// Text at the foot of the screen, such as the present controls or where to go next.
    pub struct Caption("f198fdb8-1919-43c6-ac8b-24a68a28e7d3") {
        /// What it says. An action's name in braces, such as {jump}, becomes its present bindings, and | starts a new line.
        text: String = "{move} move   {look} look",
        /// Shows it only while the player is in this zone. Empty means anywhere.
        #[reflect(tag = "points at: Zone")]
        zone: NodeHandle = NodeHandle::NONE,
        /// Shows it only while the player has this actor. Empty means any.
        #[reflect(tag = "points at: Actor")]
        actor: NodeHandle = NodeHandle::NONE,
        /// Shows it only while this cutscene plays. Empty means at any time.
        #[reflect(tag = "points at: Cutscene")]
        cutscene: NodeHandle = NodeHandle::NONE,
        /// Of the captions that apply, the one with the highest rank is shown.
        #[reflect(min_value = -1000.0, max_value = 1000.0)]
        priority: i32 = 0,
    }
}

impl Component for Caption {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        if self.zone.is_some() && !has_script::<Zone>(*self.zone, world) {
            world.warn(node, "names a `zone` that is no zone. Pick a node with a Zone script, or clear the field.");
        }
        if self.cutscene.is_some() && !has_script::<Cutscene>(*self.cutscene, world) {
            world.warn(
                node,
                "names a `cutscene` that is no cutscene. Pick a node with a Cutscene script, or clear the field.",
            );
        }
        if self.actor.is_some() && !has_script::<Actor>(*self.actor, world) {
            world
                .warn(node, "names an `actor` that is no actor. Pick a node with an Actor script, or clear the field.");
        }
    }
}
