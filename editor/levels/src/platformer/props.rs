//! The things that the platformer has several of.

use crate::{
    level::{Level, Look},
    sounds::Sound,
};
use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    scene::{
        animation::{AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
    },
};
use fyrox_tether::{scripts::*, NodeHandle, Quat, Vec3};
use fyrox_tether_kit::{self as kit, colors, v, Solid};
use std::f32::consts::PI;

/// The level's Sound nodes.
#[derive(Clone, Copy)]
pub struct Sounds {
    pub gem: NodeHandle,
    pub fanfare: NodeHandle,
    pub oops: NodeHandle,
}

impl Level<'_> {
    pub(super) fn sounds(&mut self) -> Sounds {
        self.section("Sounds");
        let [gem, fanfare, oops] = [Sound::Gem, Sound::Fanfare, Sound::Oops].map(|sound| self.sound(sound));
        Sounds { gem, fanfare, oops }
    }

    /// A floating slab whose top is centred on `top`, with rocks that hang under it.
    pub fn island(&mut self, name: &str, top: Vec3, width: f32, length: f32, color: Color) -> NodeHandle {
        const THICKNESS: f32 = 1.0;

        let island = self.block(name, top - Vec3::y() * THICKNESS / 2.0, v(width, THICKNESS, length), color);
        let side = width.min(length);
        let rocks = (length / side).ceil();
        for rock in 0..rocks as usize {
            let along = (length - side) * (rock as f32 / (rocks - 1.0).max(1.0) - 0.5);
            let size = v(side, side * (0.7 + 0.25 * (rock % 2) as f32), side);
            let cone =
                self.ornament("Rock", Solid::Cone, top + v(0.0, -THICKNESS, along), size, Look::matte(colors::NAVY));
            self.graph()[cone].set_rotation(Quat::from_scaled_axis(Vec3::z() * PI));
        }
        island
    }

    /// A caption for whoever stands round `floor`.
    pub(super) fn hint(&mut self, floor: Vec3, size: Vec3, text: &str) {
        let zone = self.zone("Hint", floor + Vec3::y() * size.y / 2.0, size);
        let caption = self.edit::<Caption>(zone);
        *caption.text = text.into();
        *caption.zone = zone;
        *caption.priority = 1;
    }

    pub fn gem(&mut self, position: Vec3, chime: NodeHandle) {
        let gem = self.zone("Gem", position, Vec3::repeat(1.4));
        self.within_group(gem, |level| {
            for flip in [0.0, PI] {
                let half = level.ornament(
                    "Half",
                    Solid::Cone,
                    Vec3::zeros(),
                    v(0.45, 0.4, 0.45),
                    Look::glowing(colors::YELLOW),
                );
                level.graph()[half].set_rotation(Quat::from_scaled_axis(Vec3::z() * flip));
            }
        });
        self.on(gem, Condition::EntersZone, vec![Effect::PlaySound(chime), Effect::Disable(gem)], |_| {});
    }

    /// A checkpoint across the way, with a flag that lights up.
    pub(super) fn flag(&mut self, floor: Vec3, width: f32, sounds: Sounds) {
        let checkpoint = self.script("Checkpoint", floor, |it: &mut Checkpoint| *it.size = v(width, 4.0, 3.0));
        self.within_group(checkpoint, |level| {
            let foot = Vec3::x() * (width / 2.0 - 0.6);
            level.ornament("Pole", Solid::Cylinder, foot, v(0.12, 3.0, 0.12), Look::matte(colors::WHITE));
            let [dark, lit] = [Look::matte(colors::NAVY), Look::glowing(colors::GREEN)]
                .map(|look| level.ornament("Flag", Solid::Cube, foot + v(-0.6, 2.6, 0.0), v(1.1, 0.7, 0.05), look));
            level.graph()[lit].set_enabled(false);
            let effects = vec![Effect::Disable(dark), Effect::Enable(lit), Effect::PlaySound(sounds.fanfare)];
            level.on(checkpoint, Condition::ActorEvent, effects, |trigger| {
                *trigger.event = ActorEvent::ReachedCheckpoint;
                *trigger.about = checkpoint;
                *trigger.once = true;
            });
        });
    }

    /// A glowing button on a post. Returns the zone round it.
    pub(super) fn button(&mut self, name: &str, floor: Vec3, prompt: &str, effects: Vec<Effect>) -> NodeHandle {
        let zone = self.zone(name, floor + Vec3::y(), v(3.0, 2.0, 3.0));
        self.ornament("Post", Solid::Cylinder, floor, v(0.35, 1.0, 0.35), Look::matte(colors::NAVY));
        self.beacon(floor + Vec3::y() * 1.1, 0.45, colors::RED);
        self.on(zone, Condition::ActionPressed, effects, |trigger| *trigger.prompt = prompt.into());
        zone
    }

    /// A ring of lights about `axis`.
    pub(super) fn ring(&mut self, centre: Vec3, axis: Vec3, radius: f32, color: Color) {
        const LIGHTS: usize = 14;

        let spoke = axis.cross(&v(1.0, 0.0, 0.0)).normalize() * radius;
        for light in 0..LIGHTS {
            let turn = Quat::from_scaled_axis(axis * 2.0 * PI * light as f32 / LIGHTS as f32);
            self.beacon(centre + turn * spoke, 0.1 + radius * 0.08, color);
        }
    }

    /// An animation player whose one clip, which waits to be played, slides a node.
    pub(super) fn slide_clip(&mut self, name: &str, node: NodeHandle, shift: Vec3, seconds: f32) -> NodeHandle {
        let from = **self.graph()[node].local_transform().position();
        let mut clips = AnimationContainer::new();
        clips.add(kit::slide_clip(name, node, [from, from + shift], seconds));
        let player =
            AnimationPlayerBuilder::new(BaseBuilder::new().with_name("Clips")).with_animations(clips).build_node();
        let player = self.graph().add_node(player);
        let group = self.group;
        self.graph().link_nodes(player, group);
        player
    }
}
