//! The entries for abilities and the pieces of a level.

use super::{EntryBuilder, ExistingNodes};
use fyrox::{
    core::{color::Color, log::Log},
    scene::rigidbody::RigidBodyType,
};
use fyrox_tether::{
    internal::{PointsAt, ScriptKind},
    scripts::{
        AtEnd, Effect, Goal, GravityField, Ladder, LockTarget, OneWay, RailFollower, Surface, Trigger, Who, Zone,
    },
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Paint, Solid};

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
const RAIL: [Vec3; 4] = [v(0.0, 1.0, 0.0), v(0.0, 1.0, 5.0), v(-3.0, 2.0, 10.0), v(0.0, 2.0, 15.0)];
// In metres.
const GRAVITY_FIELD_RADIUS: f32 = 10.0;
const LOCK_TARGET_DIAMETER: f32 = 1.0;
const PLATFORM_SIZE: Vec3 = v(3.0, 0.3, 3.0);
const PLATFORM_TRAVEL: f32 = 8.0;
const DOOR_SIZE: Vec3 = v(3.0, 3.0, 0.3);
/// Of the zone that opens a door, which is early enough for a sprint.
const DOOR_ZONE_SIZE: Vec3 = v(5.0, 3.0, 10.0);
/// In metres a second.
const DOOR_SPEED: f32 = 6.0;
/// It is wide, because an actor that misses a jump goes on as it falls. In metres.
const PIT_SIZE: Vec3 = v(30.0, 4.0, 30.0);
/// From the ground to the middle of a pit, so that the fall is seen, in metres.
const PIT_DEPTH: f32 = 5.0;

impl EntryBuilder<'_> {
    pub(super) fn ability(&mut self, ability: &ScriptKind, existing: &ExistingNodes) -> Option<NodeHandle> {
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
        for field in self.fields_of(node).iter().filter(|field| field.tag.points_at == Some(PointsAt::Node)) {
            let marker = kit::empty(self.graph, node, "Target", TARGET_OFFSET);
            self.point(node, field, marker);
        }
        if let Some(size) = self.graph[node].try_get_script::<Ladder>().map(|ladder| *ladder.size) {
            let centre = v(0.0, size.y / 2.0, (size.z + TOWER_SIDE) / 2.0);
            self.block(node, "Tower", centre, v(TOWER_SIDE, size.y, TOWER_SIDE), colors::STEEL);
            kit::ladder_model(self.graph, node, size);
        }
        self.place(node, Vec3::zeros())
    }

    pub(super) fn surface(&mut self) -> NodeHandle {
        let pad = self.block(self.content, "Surface", Vec3::zeros(), PAD_SIZE, colors::GREEN);
        *kit::edit::<Surface>(self.graph, pad).bounce = BOUNCE;
        self.place(pad, Vec3::y() * PAD_SIZE.y / 2.0)
    }

    pub(super) fn one_way(&mut self) -> NodeHandle {
        let floor = self.block(self.content, "OneWay", Vec3::zeros(), PAD_SIZE, colors::YELLOW);
        kit::edit::<OneWay>(self.graph, floor);
        self.place(floor, Vec3::y() * (ONE_WAY_HEIGHT - PAD_SIZE.y / 2.0))
    }

    pub(super) fn rail(&mut self) -> NodeHandle {
        let rail = self.rail_through(self.content, "Rail", &RAIL);
        self.place(rail, Vec3::zeros())
    }

    pub(super) fn gravity_field(&mut self) -> NodeHandle {
        let node = self.group("Gravity Field", Vec3::zeros());
        *kit::edit::<GravityField>(self.graph, node).radius = GRAVITY_FIELD_RADIUS;
        node
    }

    pub(super) fn lock_target(&mut self) -> NodeHandle {
        let ball = self.ball(self.content, "Lock Target", Vec3::zeros(), LOCK_TARGET_DIAMETER);
        kit::edit::<LockTarget>(self.graph, ball);
        self.place(ball, Vec3::y() * LOCK_TARGET_DIAMETER)
    }

    /// A slab that goes away from the designer, and back.
    pub(super) fn moving_platform(&mut self) -> NodeHandle {
        let root = self.group("Moving Platform", Vec3::y() * PLATFORM_SIZE.y / 2.0);
        self.slider(root, "Platform", PLATFORM_SIZE, Vec3::z() * PLATFORM_TRAVEL, colors::YELLOW);
        root
    }

    /// It rises as the player comes near, and stays open.
    pub(super) fn door(&mut self) -> NodeHandle {
        let root = self.group("Door", Vec3::y() * DOOR_SIZE.y / 2.0);
        let panel = self.slider(root, "Panel", DOOR_SIZE, Vec3::y() * DOOR_SIZE.y, colors::TEAL);
        let follower = kit::edit::<RailFollower>(self.graph, panel);
        *follower.running = false;
        *follower.at_end = AtEnd::Stop;
        *follower.speed = DOOR_SPEED;
        kit::edit::<Trigger>(self.graph, root).effects.push(Effect::StartFollower(panel));
        *kit::edit::<Zone>(self.graph, root).size = DOOR_ZONE_SIZE;
        root
    }

    /// A zone under the ground that respawns whoever falls into it.
    pub(super) fn pit(&mut self) -> NodeHandle {
        let root = self.group("Pit", -Vec3::y() * PIT_DEPTH);
        let trigger = kit::edit::<Trigger>(self.graph, root);
        *trigger.who = Who::AnyActor;
        trigger.effects.push(Effect::Respawn);
        *kit::edit::<Zone>(self.graph, root).size = PIT_SIZE;
        root
    }

    pub(super) fn goal(&mut self) -> NodeHandle {
        let node = self.group("Goal", Vec3::zeros());
        kit::edit::<Goal>(self.graph, node);
        node
    }

    /// A block that follows a straight rail, which is beside it under `parent`.
    fn slider(&mut self, parent: NodeHandle, name: &str, size: Vec3, travel: Vec3, color: Color) -> NodeHandle {
        let block = self.block(parent, name, Vec3::zeros(), size, color);
        self.graph[block].as_rigid_body_mut().set_body_type(RigidBodyType::KinematicPositionBased);
        let rail = kit::rail(self.graph, parent, "Rail", &[Vec3::zeros(), travel], false);
        *kit::edit::<RailFollower>(self.graph, block).rail = rail;
        block
    }

    pub(super) fn block(
        &mut self,
        parent: NodeHandle,
        name: &str,
        centre: Vec3,
        size: Vec3,
        color: Color,
    ) -> NodeHandle {
        let block = kit::fixed_box(self.graph, parent, name, centre, size);
        Paint::matte(color).solid(self.graph, block, "Mesh", Solid::Cube, Vec3::zeros(), size);
        block
    }
}
