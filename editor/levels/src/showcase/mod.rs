//! `data/scene.rgs`: from a station, into orbit, down to a moon and round its odd worlds, with no code of its own.

mod flight;
mod moon;
mod odd_worlds;
mod station;

pub use flight::{GIANT, RAIL_START};
pub use odd_worlds::{ISLANDS, RING_CENTRE};
pub use station::OPENING_TIME;

use crate::{assets::Prefab, level::Level, racer, sounds::Sound};
use fyrox::{
    core::color::Color,
    graph::{SceneGraph, SceneGraphNode},
    scene::light::BaseLight,
};
use fyrox_tether::{scripts::*, NodeHandle, Vec3};
use fyrox_tether_kit::{self as kit, v, Build, CameraKind, MovementKind};

/// The nodes that every part of the level is wired to.
#[derive(Clone, Copy)]
struct Cast {
    walker: NodeHandle,
    ship: NodeHandle,
    /// Disabled while the ship stands.
    engines: NodeHandle,
    gem: NodeHandle,
    fanfare: NodeHandle,
    oops: NodeHandle,
    whoosh: NodeHandle,
    thud: NodeHandle,
}

pub fn build(level: &mut Level) {
    level.in_deep_space();
    let cast = cast(level);
    // In the order that the player meets them.
    station::build(level, cast);
    let giant = flight::giant(level, cast);
    let moon = moon::build(level, cast, giant);
    flight::way_to_orbit(level, cast, moon);
    odd_worlds::build(level, cast, moon);
    light(level);
}

fn cast(level: &mut Level) -> Cast {
    let walker = level.place(Prefab::PlayerWalker, "Player", v(0.0, 0.0, -8.0));
    let controller = level.find::<Controller>(level.root_of(walker));
    *level.edit::<Controller>(controller).can_leave = false;
    // It gets in and out of the ship by triggers, and is disabled between them.
    *level.edit::<Actor>(walker).possessable = false;
    kit::scripted::<AirJump>(level.graph(), walker, "AirJump", |_| {});
    let dash = kit::scripted::<Dash>(level.graph(), walker, "Dash", |_| {});
    kit::scripted::<Mantle>(level.graph(), walker, "Mantle", |_| {});

    let (ship, _) = kit::actor(level.graph(), NodeHandle::NONE, "Ship", Build::Ship, MovementKind::Free);
    level.graph()[ship].set_position(v(0.0, 1.4, 18.0));
    let camera = CameraKind::FreeOrbit.add(level.graph(), ship);
    *level.edit::<Actor>(ship).camera = camera;
    racer::frame(level, camera);
    let engines = racer::dress(level, ship);
    level.graph()[engines].set_enabled(false);
    level.within_group(engines, |level| _ = level.sound(Sound::Engine));

    level.section("Sounds");
    level.sound(Sound::Music);
    let [gem, fanfare, oops, whoosh, thud] =
        [Sound::Gem, Sound::Fanfare, Sound::Oops, Sound::Whoosh, Sound::Thud].map(|sound| level.sound(sound));
    let cast = Cast { walker, ship, engines, gem, fanfare, oops, whoosh, thud };
    level.play_on(ActorEvent::StartedAbility, dash, whoosh);
    level.play_on(ActorEvent::Respawned, NodeHandle::NONE, oops);
    cast
}

/// The sun is low and from the side, so that each world has a night, and a cool light fills that in.
fn light(level: &mut Level) {
    let (sun, _) = level.graph().find_by_name_from_root("Sun").expect("each level has one");
    let fill = kit::sun(level.graph(), NodeHandle::NONE);
    level.graph()[fill].set_name("Nebula Light");
    level.graph()[fill].set_cast_shadows(false);
    for (node, from, color, intensity) in [
        (sun, v(0.75, 0.55, -0.45), Color::opaque(255, 228, 195), 2.6),
        (fill, v(-0.6, -0.45, 0.5), Color::opaque(130, 150, 255), 0.9),
    ] {
        level.stand(node, from);
        let light = level.graph()[node].component_mut::<BaseLight>().expect("it is a light");
        light.set_color(color);
        light.set_intensity(intensity);
    }
}

/// The nodes of a zone and of its movement mode.
struct ModeZone {
    zone: NodeHandle,
    movement: NodeHandle,
}

impl Level<'_> {
    /// Plays a sound when something happens to the player.
    fn play_on(&mut self, event: ActorEvent, about: NodeHandle, sound: NodeHandle) {
        self.on(sound, Condition::ActorEvent, vec![Effect::PlaySound(sound)], |trigger| {
            *trigger.event = event;
            *trigger.about = about;
        });
    }

    /// Adds a trigger to a node, for an event of one actor.
    fn on_event_of(&mut self, actor: NodeHandle, event: ActorEvent, node: NodeHandle, effects: Vec<Effect>) {
        self.on(node, Condition::ActorEvent, effects, |trigger| {
            *trigger.event = event;
            *trigger.who = Who::OneActor;
            *trigger.actor = actor;
        });
    }

    /// A caption for when the player drives this actor. Of those that apply, the highest `priority` shows.
    fn tell(&mut self, actor: NodeHandle, zone: NodeHandle, priority: i32, text: &str) {
        let node = self.caption(text);
        let caption = self.edit::<Caption>(node);
        *caption.actor = actor;
        *caption.zone = zone;
        *caption.priority = priority;
    }

    /// A caption that takes the place of all others while a cutscene plays.
    fn subtitle(&mut self, cutscene: NodeHandle, text: &str) {
        let node = self.caption(text);
        let caption = self.edit::<Caption>(node);
        *caption.cutscene = cutscene;
        *caption.priority = 100;
    }

    /// A ball that gives one actor another movement.
    fn mode_zone(&mut self, name: &str, actor: NodeHandle, kind: MovementKind, centre: Vec3, radius: f32) -> ModeZone {
        let node = self.sphere_zone(name, centre, radius);
        let movement = kind.add(self.graph(), node);
        let zone = self.edit::<Zone>(node);
        *zone.movement = movement;
        *zone.only_actor = actor;
        *zone.blend_time = 1.2;
        ModeZone { zone: node, movement }
    }
}
