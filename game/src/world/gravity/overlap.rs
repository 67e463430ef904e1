//! Which of several fields acts on a point: the highest ranked, and of those the nearest, or a blend of them.

use super::{
    field::{Field, Reading},
    LocalGravity,
};
use crate::{
    math::{smoothstep, Vec3},
    world::{Carriage, Volume},
};
use fyrox::core::arrayvec::ArrayVec;

/// Of more fields than this at one point, the furthest have no say.
const MOST_RIVALS: usize = 8;

/// The fields of the highest rank so far.
#[derive(Default)]
pub(super) struct Overlap {
    priority: i32,
    rivals: ArrayVec<Reading, MOST_RIVALS>,
}

impl Overlap {
    /// Takes in a field, if the point is in its volume.
    pub fn add(&mut self, point: Vec3, volume: &Volume, field: &Field) {
        let is_outranked = !self.rivals.is_empty() && field.priority < self.priority;
        if is_outranked || !volume.contains(point, 0.0) {
            return;
        }
        if std::mem::replace(&mut self.priority, field.priority) != field.priority {
            self.rivals.clear();
        }
        // Nearest first. Of two that are as near, the later wins.
        let reading = field.read(point, volume);
        let place = self.rivals.partition_point(|rival| rival.distance < reading.distance);
        if place < MOST_RIVALS {
            self.rivals.truncate(MOST_RIVALS - 1);
            self.rivals.insert(place, reading);
        }
    }

    /// `None` outside every field.
    pub fn gravity(&self) -> Option<LocalGravity> {
        let nearest = self.rivals.first()?.gravity;
        let blends = self.rivals.len() > 1 && self.rivals.iter().any(|rival| rival.blend_distance > 0.0);
        Some(blends.then(|| self.blend()).flatten().unwrap_or(nearest))
    }

    fn blend(&self) -> Option<LocalGravity> {
        /// A field with this share of the say still pulls straight toward its own ground.
        const WHOLE: f32 = 0.999;

        let weights: ArrayVec<f32, MOST_RIVALS> = (0..self.rivals.len()).map(|index| self.weight_of(index)).collect();
        let total = Some(weights.iter().sum::<f32>()).filter(|total| *total > 0.0)?;
        let shares = || self.rivals.iter().zip(&weights).map(|(rival, weight)| (rival.gravity, weight / total));
        let mean = |part: fn(&LocalGravity) -> Vec3| shares().map(|(gravity, share)| part(&gravity) * share).sum();
        let (main, main_share) = shares().max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(LocalGravity {
            pull: mean(|gravity| gravity.pull),
            carriage: Carriage {
                velocity: mean(|gravity| gravity.carriage.velocity),
                change: mean(|gravity| gravity.carriage.change),
                ..main.carriage
            },
            // Up turns as quickly in a narrow blend as round an edge.
            is_shaped: main.is_shaped || main_share < WHOLE,
            ground: main.ground.filter(|_| main_share >= WHOLE),
            ..main
        })
    }

    /// A field fades in from the edge of its volume, and gives way to each rival that is nearer and has faded in.
    fn weight_of(&self, index: usize) -> f32 {
        let widest = self.rivals.iter().map(|rival| rival.blend_distance).fold(0.0, f32::max);
        let presence = |rival: &Reading| smoothstep(rival.depth / widest);
        let own = &self.rivals[index];
        let others = self.rivals.iter().enumerate().filter(|(other, _)| *other != index);
        let left_by = |rival: &Reading| {
            // A step toward one is also a step away from the other, so the difference grows twice as fast.
            let lead = (own.distance - rival.distance) / 2.0;
            1.0 - presence(rival) * smoothstep(0.5 + lead / widest)
        };
        presence(own) * others.map(|(_, rival)| left_by(rival)).product::<f32>()
    }
}
