//! The entries for abilities, the pieces of a level, and triggers.

use super::{EntryBuilder, ExistingNodes};
use fyrox::core::{color::Color, log::Log};
use fyrox_tether::{
    internal::{fields, PointsAt, ScriptKind, TaggedField},
    scripts::{Effect, Ladder, OneWay, Surface, Trigger, Zone},
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Paint, Solid};

/// On the ground, ahead of where a new player starts.
const PIECE_POSITION: Vec3 = v(0.0, 0.0, 8.0);
/// From a piece that needs one, as a launcher does.
const TARGET_OFFSET: Vec3 = v(0.0, 0.0, 10.0);
/// In metres.
const PAD_SIZE: Vec3 = v(4.0, 0.2, 4.0);
/// A jump reaches it, in metres.
const ONE_WAY_HEIGHT: f32 = 1.1;
/// So that a new surface is felt at once, in metres.
const BOUNCE: f32 = 3.0;
/// Of the tower that a new ladder leans on, in metres.
const TOWER_SIDE: f32 = 3.0;
/// So that a new trigger is seen to work.
const SHAKE: f32 = 0.5;

impl EntryBuilder<'_> {
    pub(super) fn ability(&mut self, ability: &ScriptKind, existing: ExistingNodes) -> Option<NodeHandle> {
        let Some(owner) = existing.ability_owner else {
            Log::err(format!("Tether found no actor for {}. Select one, or create a player first.", ability.name));
            return None;
        };
        let node = kit::mode(self.graph, owner, ability);
        self.suggest_clip(node);
        Some(self.add_root(node))
    }

    /// Each field that points at a node gets a marker.
    pub(super) fn level_piece(&mut self, piece: &ScriptKind) -> NodeHandle {
        let node = kit::mode(self.graph, self.content, piece);
        self.graph[node].set_position(PIECE_POSITION);
        let all_fields: Vec<_> = self.graph[node].scripts().flat_map(TaggedField::all_of).collect();
        for field in all_fields.iter().filter(|field| field.tag.points_at == Some(PointsAt::Node)) {
            let marker = kit::empty(self.graph, node, "Target", TARGET_OFFSET);
            if let Some(script) = self.graph[node].script_mut(0) {
                fields::edit(script, &field.name, |handle| fields::put(handle, marker));
            }
        }
        if let Some(size) = self.graph[node].try_get_script::<Ladder>().map(|ladder| *ladder.size) {
            let centre = v(0.0, size.y / 2.0, (size.z + TOWER_SIDE) / 2.0);
            self.block(node, "Tower", centre, v(TOWER_SIDE, size.y, TOWER_SIDE), colors::STEEL);
            kit::ladder_model(self.graph, node, size);
        }
        self.add_root(node)
    }

    pub(super) fn surface(&mut self) -> NodeHandle {
        let centre = PIECE_POSITION + Vec3::y() * PAD_SIZE.y / 2.0;
        let pad = self.block(self.content, "Surface", centre, PAD_SIZE, colors::GREEN);
        *kit::edit::<Surface>(self.graph, pad).bounce = BOUNCE;
        self.add_root(pad)
    }

    pub(super) fn one_way(&mut self) -> NodeHandle {
        let centre = PIECE_POSITION + Vec3::y() * (ONE_WAY_HEIGHT - PAD_SIZE.y / 2.0);
        let floor = self.block(self.content, "OneWay", centre, PAD_SIZE, colors::YELLOW);
        kit::edit::<OneWay>(self.graph, floor);
        self.add_root(floor)
    }

    pub(super) fn trigger(&mut self) -> NodeHandle {
        let node = self.volume("Trigger", |trigger: &mut Trigger| trigger.effects.push(Effect::Shake(SHAKE)));
        kit::edit::<Zone>(self.graph, node);
        node
    }

    fn block(&mut self, parent: NodeHandle, name: &str, centre: Vec3, size: Vec3, color: Color) -> NodeHandle {
        let block = kit::fixed_box(self.graph, parent, name, centre, size);
        Paint::matte(color).solid(self.graph, block, "Mesh", Solid::Cube, Vec3::zeros(), size);
        block
    }
}
