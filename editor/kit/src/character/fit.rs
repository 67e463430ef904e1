//! Working out a model's up, its front, its size and its feet, from its shape and its clips.

use super::{choice, clip_name::ClipName};
use fyrox::scene::{animation::AnimationContainer, graph::Graph};
use fyrox_tether::{
    internal::{clip_named, Anatomy, ClipMotion, FootOverrides, LegBones, Skeleton, Skin, USUAL_HEIGHT},
    scripts::{ClipChoice, ClipState},
    Frame, NodeHandle, Quat, Vec3,
};

/// The transform that stands a model on the origin, facing +Z, and what it is like there.
pub(super) struct Fit {
    pub rotation: Quat,
    pub scale: f32,
    pub position: Vec3,
    /// Of the capsule that it fills, in metres.
    pub height: f32,
    pub radius: f32,
    pub table: Vec<ClipChoice>,
}

#[derive(Clone, Copy)]
struct Model<'a> {
    graph: &'a Graph,
    holder: NodeHandle,
    clips: &'a AnimationContainer,
}

/// A model, turned and scaled.
struct View {
    skeleton: Skeleton,
    skin: Skin,
    legs: Option<[LegBones; 2]>,
}

impl View {
    fn anatomy(self) -> Anatomy {
        Anatomy::of(self.skeleton, &self.skin, FootOverrides::default())
    }

    /// Toes, or a sword in each hand, also hang side by side when the model is laid down. So long legs count, but
    /// so do knees, and being tall.
    fn standing_score(&self) -> f32 {
        /// Shorter legs than this share of the height are no reason to turn a model over.
        const LEAST_LEG: f32 = 0.14;
        const KNEE_FACTOR: f32 = 3.0;

        let Some([leg, _]) = self.legs else { return 0.0 };
        let length = leg.length(&self.skeleton);
        let moves = self.skeleton.subtree(leg.hip).any(|bone| self.skeleton.bones[bone].is_animated);
        let factor = if leg.knee.is_some() { KNEE_FACTOR } else { f32::from(moves) };
        factor * length * self.skin.height().powi(2) * f32::from(length > LEAST_LEG * self.skin.height())
    }

    fn hips(&self) -> Option<[Vec3; 2]> {
        Some(self.legs?.map(|leg| self.skeleton.bones[leg.hip].joint()))
    }

    fn points(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.skin.outline(&self.skeleton, 0).map(|(_, point)| point)
    }

    /// The points of its legs, its trunk and its head. Its arms, and what they carry, may stick out.
    fn core(&self) -> Vec<Vec3> {
        /// How far to the side a bone of those may be, as a share of the width of the hips.
        const CORE_WIDTH: f32 = 0.8;

        let Some((legs, [one, other])) = self.legs.zip(self.hips()) else { return self.points().collect() };
        let across = one - other;
        let is_core = |bone: usize| {
            let joint = self.skeleton.bones[bone].joint();
            let aside = (joint - (one + other) / 2.0).dot(&across) / across.norm_squared();
            aside.abs() < CORE_WIDTH || legs.iter().any(|leg| self.skeleton.subtree(leg.hip).contains(&bone))
        };
        self.skin.outline(&self.skeleton, 0).filter(|&(bone, _)| is_core(bone)).map(|(_, point)| point).collect()
    }

    fn floor(&self) -> f32 {
        self.legs.map_or(self.skin.bottom, |[left, right]| left.floor.min(right.floor))
    }

    /// From its soles to the top of its head.
    fn height(&self) -> f32 {
        self.core().iter().map(|point| point.y - self.floor()).fold(0.0, f32::max)
    }

    /// On the floor's plane. That is between its hips, unless it also stands on something far from them.
    fn middle(&self) -> Vec3 {
        // As shares of its height:
        const TOUCHING: f32 = 0.04;
        const FAR: f32 = 0.2;

        let height = self.height();
        let Some(hips) = self.hips().map(middle_of) else { return middle_of(self.points()) };
        let footprint = middle_of(self.core().into_iter().filter(|point| point.y < self.floor() + TOUCHING * height));
        if (footprint - hips).norm() > FAR * height {
            footprint
        } else {
            hips
        }
    }

    /// Half of its lower body is within this of its middle.
    fn radius(&self, height: f32) -> f32 {
        // As shares of its height:
        const SHOULDERS: f32 = 0.7;
        const THINNEST: f32 = 1.0 / 6.0;
        /// A wider capsule is too near a ball to float over steps, or to crouch.
        const WIDEST: f32 = 0.27;

        let middle = self.middle();
        let lower_body = self.core().into_iter().filter(|point| point.y < self.floor() + SHOULDERS * height);
        let mut distances: Vec<_> = lower_body.map(|point| (point - middle).xz().norm()).collect();
        distances.sort_by(f32::total_cmp);
        distances.get(distances.len() / 2).map_or(0.0, |&median| median).clamp(THINNEST * height, WIDEST * height)
    }
}

/// Of the box round some points, on the floor's plane.
fn middle_of(points: impl IntoIterator<Item = Vec3>) -> Vec3 {
    let corners = points.into_iter().map(|point| [point; 2]);
    let [low, high] = corners.reduce(|[low, high], [point, _]| [low.inf(&point), high.sup(&point)]).unwrap_or_default();
    Vec3::new(low.x + high.x, 0.0, low.z + high.z) / 2.0
}

impl Fit {
    /// `holder` has no transform yet, and `model` is under it.
    pub fn of(graph: &Graph, holder: NodeHandle, model: NodeHandle, clips: &AnimationContainer) -> Self {
        let own_axes = **graph[model].local_transform().rotation();
        let model = Model { graph, holder, clips };
        let upright = model.upright(own_axes);
        let scale = scale_for(model.view(upright, 1.0).height());
        let rotation = model.facing_ahead(upright, scale, own_axes);

        let view = model.view(rotation, scale);
        let middle = view.middle();
        let floor = view.floor();
        let height = Some(view.height()).filter(|&height| height > 0.0).unwrap_or(USUAL_HEIGHT);
        let radius = view.radius(height);

        let anatomy = view.anatomy();
        let table = choice::table(clips, &anatomy);
        // Clips do not always stand on the floor that the rest pose does.
        let idle = table.iter().find(|choice| choice.state == ClipState::Idle);
        let idle = idle.and_then(|choice| clip_named(clips, &choice.clip)).filter(|_| anatomy.has_legs());
        let floor = idle.map_or(floor, |(_, clip)| ClipMotion::measure(clip, &anatomy, Vec3::z()).stance.y);
        Self { rotation, scale, position: -middle - Vec3::y() * floor, height, radius, table }
    }
}

/// A model of a believable size keeps it. One of a believable size in some other unit is converted from that.
fn scale_for(height: f32) -> f32 {
    const BELIEVABLE: std::ops::Range<f32> = 0.5..3.5;
    const INCH: f32 = 0.0254;
    /// Inches are rare, so only a height that makes a grown person is taken to be in them.
    const GROWN_PERSON: std::ops::Range<f32> = 1.35..2.2;
    /// Metres, centimetres, millimetres, and metres that were taken for centimetres.
    const UNITS: [f32; 4] = [1.0, 0.01, 0.001, 100.0];

    if !height.is_normal() {
        return 1.0;
    }
    if GROWN_PERSON.contains(&(height * INCH)) {
        return INCH;
    }
    UNITS.into_iter().find(|unit| BELIEVABLE.contains(&(height * unit))).unwrap_or(USUAL_HEIGHT / height)
}

fn axes(rotation: Quat) -> [Vec3; 6] {
    [Vec3::y(), Vec3::z(), -Vec3::z(), Vec3::x(), -Vec3::x(), -Vec3::y()].map(|axis| rotation * axis)
}

impl Model<'_> {
    fn view(&self, rotation: Quat, scale: f32) -> View {
        let skeleton =
            Skeleton::of(self.graph, self.holder, rotation.to_homogeneous().prepend_scaling(scale), self.clips);
        let skin = Skin::of(self.graph, &skeleton);
        View { legs: LegBones::find(&skeleton, &skin, FootOverrides::default()), skeleton, skin }
    }

    /// The rotation under which it best stands on legs. With none, it stays as the designer has it.
    fn upright(&self, own_axes: Quat) -> Quat {
        /// The way up that it has is kept, unless another scores this many times as much.
        const CLEARLY_BETTER: f32 = 2.0;
        /// Standing a model up never leaves it with less than this share of the height that it had.
        const LEAST_HEIGHT: f32 = 0.8;

        let as_it_is = self.view(Quat::identity(), 1.0);
        let mut best = (Quat::identity(), CLEARLY_BETTER * as_it_is.standing_score());
        for up in axes(own_axes) {
            let rotation = Frame::default().levelled(up).0.inverse();
            let view = self.view(rotation, 1.0);
            let score = view.standing_score();
            if score > best.1 && view.skin.height() > LEAST_HEIGHT * as_it_is.skin.height() {
                best = (rotation, score);
            }
        }
        best.0
    }

    /// `upright`, followed by the turn that makes it face +Z.
    fn facing_ahead(&self, upright: Quat, scale: f32, own_axes: Quat) -> Quat {
        /// Hips that are within this cosine of one of the model's own axes are meant to lie along it.
        const NEARLY: f32 = 0.9;

        let view = self.view(upright, scale);
        let across_hips = view.hips().and_then(|[one, other]| (one - other).cross(&Vec3::y()).try_normalize(0.0));
        let ahead = across_hips.or_else(|| self.walking(view.anatomy()).try_normalize(0.0)).unwrap_or(Vec3::z());
        let own_axis = axes(upright * own_axes).into_iter().find(|axis| axis.dot(&ahead) > NEARLY);
        let rotation = Frame::facing(own_axis.unwrap_or(ahead), Vec3::y()).levelled(Vec3::y()).0.inverse() * upright;
        if self.evidence_of_facing_ahead(self.view(rotation, scale)) >= 0.0 {
            rotation
        } else {
            Frame::facing(-Vec3::z(), Vec3::y()).0 * rotation
        }
    }

    /// Above zero if it faces +Z, and below if it faces -Z. Any one sign can be absent or wrong, so they are added up.
    fn evidence_of_facing_ahead(&self, view: View) -> f32 {
        /// Toes that stick out by this share of the leg's length count in full.
        const CLEAR_TOES: f32 = 0.04;
        const TOES: f32 = 1.0;
        const CLIPS: f32 = 0.9;
        const NAMES: f32 = 0.8;

        let Some(legs) = view.legs else { return 0.0 };
        let toes =
            (legs[0].toe_offset(&view.skeleton, &view.skin) + legs[1].toe_offset(&view.skeleton, &view.skin)) / 2.0;
        let toes = (toes.z / (CLEAR_TOES * legs[0].length(&view.skeleton))).clamp(-1.0, 1.0);
        let leftness = |leg: LegBones| ClipName::new(self.graph[view.skeleton.bones[leg.hip].node].name()).leftness();
        let names = (leftness(legs[0]) - leftness(legs[1])) / 2.0;
        TOES * toes + NAMES * names + CLIPS * self.walking(view.anatomy()).z
    }

    /// The mean direction of the clips that clearly walk somewhere, and whose names do not say that it is not ahead.
    fn walking(&self, anatomy: Anatomy) -> Vec3 {
        let ahead = self.clips.iter().filter(|clip| ClipName::new(clip.name()).direction() == Vec3::z());
        let strides = ahead.filter_map(|clip| ClipMotion::measure(clip, &anatomy, Vec3::z()).stride);
        let directions: Vec<_> = strides.filter(|it| it.is_direction_sure).map(|it| it.velocity.normalize()).collect();
        directions.iter().sum::<Vec3>() / directions.len().max(1) as f32
    }
}
