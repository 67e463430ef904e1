//! The casts that camera collision is made of.

use crate::{
    camera::{Lens, Subject},
    math::{clamp, Vec3, Vec3Ext},
    physics::{raycast, sphere_cast, sphere_cast_or_overlap, Filter, Hit, NO_WAY},
};
use fyrox::scene::graph::Graph;

/// The room that the pivot keeps beyond the near plane, in metres. It is more than the camera's,
/// so that the second leg starts clear of everything.
const PIVOT_MARGIN: f32 = 0.1;
/// The room that the camera keeps beyond the near plane, in metres.
const CAMERA_MARGIN: f32 = 0.06;

impl Lens {
    /// The radius of the sphere that is cast from the actor to the pivot.
    pub fn pivot_probe_radius(&self) -> f32 {
        self.radius() + PIVOT_MARGIN
    }

    /// The radius of the sphere that is cast from the pivot to the camera.
    pub fn camera_probe_radius(&self) -> f32 {
        self.radius() + CAMERA_MARGIN
    }

    /// Brings the near plane in until it fits wherever an actor of this radius does.
    pub fn fitted(mut self, actor_radius: f32) -> Self {
        /// How far inside the actor the first sphere starts, in metres, so that it is clear of
        /// a wall that the actor touches.
        const CLEARANCE: f32 = 0.02;
        /// The share of its radius that the near plane gets in an actor too thin for the margin.
        const LEAST_SHARE: f32 = 0.25;

        let room = (actor_radius - PIVOT_MARGIN - CLEARANCE).max(actor_radius * LEAST_SHARE);
        self.near *= (room / self.radius()).min(1.0);
        self
    }
}

/// An arm that passes more posts than this is in a thicket, and stops.
const MOST_POSTS: usize = 4;

/// What a camera collides with, and how large it is.
#[derive(Clone, Copy)]
pub(crate) struct Probe<'a> {
    pub graph: &'a Graph,
    pub filter: Filter<'a>,
    pub lens: Lens,
    /// The actor that it shows.
    pub subject: &'a Subject,
}

/// How far a cast got.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// Of the whole way, from 0 to 1.
    pub share: f32,
    /// Out of what stopped it.
    pub normal: Option<Vec3>,
    /// The share at which it met each post that it passed.
    pub posts: [Option<f32>; MOST_POSTS],
}

/// A straight way.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub from: Vec3,
    pub direction: Vec3,
    pub length: f32,
}

impl Path {
    fn new(from: Vec3, along: Vec3) -> Option<Self> {
        Some(Self { from, direction: along.direction()?, length: along.norm() })
    }

    pub fn after(self, distance: f32) -> Self {
        Self { from: self.from + self.direction * distance, length: self.length - distance, ..self }
    }
}

impl Reach {
    const WHOLE: Self = Self { share: 1.0, normal: None, posts: [None; MOST_POSTS] };
}

impl Probe<'_> {
    /// The actor's.
    pub fn up(&self) -> Vec3 {
        self.subject.body.up
    }

    /// Runs `work` without the solid that a point is inside, if there is one.
    pub fn out_of<R>(&self, point: Vec3, work: impl FnOnce(&Probe) -> R) -> R {
        let hit = self.ray(point, Vec3::y() * NO_WAY);
        let enclosing = hit.filter(|hit| hit.distance == 0.0).map(|hit| hit.collider);
        let ignores = |collider, body| Some(collider) == enclosing || (self.filter.ignores)(collider, body);
        work(&Probe { filter: Filter { ignores: &ignores, ..self.filter }, ..*self })
    }

    pub fn ray(&self, from: Vec3, along: Vec3) -> Option<Hit> {
        raycast(self.graph, from, along, self.filter)
    }

    /// Whether the near plane of a camera here is out of every solid.
    pub fn has_room_at(&self, point: Vec3) -> bool {
        self.fits(point, self.lens.radius())
    }

    /// The lens, with its near plane brought in if that touches a solid. The arm cannot help when a hard impact has
    /// taken the actor itself part of the way into a wall.
    pub fn lens_that_fits_at(&self, point: Vec3) -> Lens {
        const SHARES: [f32; 3] = [1.0, 0.5, 0.25];
        const LEAST_SHARE: f32 = 0.1;

        let share = SHARES.into_iter().find(|share| self.fits(point, self.lens.radius() * share));
        Lens { near: self.lens.near * share.unwrap_or(LEAST_SHARE), ..self.lens }
    }

    /// Whether the way between two clear points goes into a mesh and does not come out. Such a collider is hollow, so
    /// only its surface can be met.
    pub fn enters_shell(&self, from: Vec3, to: Vec3) -> bool {
        /// Hits that are nearer to each other than this are on one surface, in metres.
        const ONE_SURFACE: f32 = 0.01;

        let hits = self.ray(from, to - from).zip(self.ray(to, from - to));
        hits.is_some_and(|(there, back)| (there.point - back.point).norm() < ONE_SURFACE)
    }

    pub(super) fn fits(&self, point: Vec3, radius: f32) -> bool {
        sphere_cast_or_overlap(self.graph, point, radius, Vec3::y() * NO_WAY, self.filter).is_none()
    }

    pub fn pivot_reach(&self, from: Vec3, along: Vec3) -> Reach {
        let Some(path) = Path::new(from, along) else { return Reach::WHOLE };
        self.refined(path, self.sweep(path, PIVOT_MARGIN), PIVOT_MARGIN)
    }

    /// The camera's sphere goes on past any post that it can end clear of.
    pub fn camera_reach(&self, from: Vec3, along: Vec3) -> Reach {
        let Some(whole) = Path::new(from, along) else { return Reach::WHOLE };
        let mut rest = whole;
        let mut hit = self.sweep(rest, CAMERA_MARGIN);
        let mut posts = [None; MOST_POSTS];
        for post in &mut posts {
            let Some((met, beyond)) = hit.and_then(|hit| Some((hit.distance, self.beyond_post(rest, &hit)?))) else {
                break;
            };
            *post = Some(1.0 - (rest.length - met) / whole.length);
            rest = beyond;
            hit = self.sweep(rest, CAMERA_MARGIN);
        }
        let reach = self.refined(rest, hit, CAMERA_MARGIN);
        Reach { share: 1.0 - (1.0 - reach.share) * rest.length / whole.length, posts, ..reach }
    }

    fn sweep(&self, path: Path, margin: f32) -> Option<Hit> {
        sphere_cast(self.graph, path.from, self.lens.radius() + margin, path.direction * path.length, self.filter)
    }

    /// A sphere cast errs by up to 20 cm on a large box, and a raycast does not, so this checks one with the other.
    fn refined(&self, path: Path, swept: Option<Hit>, margin: f32) -> Reach {
        /// How far the ray goes past the path's end, in the sphere's radii. At a glancing angle, a face
        /// touches the sphere long before the ray meets it.
        const RAY_OVERSHOOT: f32 = 10.0;
        /// The least cosine that is reckoned with between the ray and a face's normal. Without it, a face
        /// that the path only grazes would pull the camera all the way in.
        const LEAST_APPROACH: f32 = 0.1;

        let Path { from, direction, length } = path;
        let radius = self.lens.radius();
        let padded_radius = radius + margin;
        let mut clear = swept.map_or(length, |hit| hit.distance);
        let mut normal = swept.map(|hit| hit.normal);

        if let Some(hit) = self.ray(from, direction * (length + RAY_OVERSHOOT * padded_radius)) {
            // A face that the ray met well past the path's end counts only if it reaches back to beside the sphere.
            let is_face_near = hit.distance < length + padded_radius
                || self.ray(from + direction * clear, -hit.normal * padded_radius).is_some();
            // With half of the margin, so that on a flat face this wins only where the sphere cast has erred.
            let approach = -direction.dot(&hit.normal);
            let short_of_face = hit.distance - (radius + margin / 2.0) / approach.max(LEAST_APPROACH);
            if is_face_near && short_of_face < clear {
                clear = short_of_face;
                normal = Some(hit.normal);
            }
        }
        Reach { share: clamp(clear / length, 0.0, 1.0), normal, ..Reach::WHOLE }
    }
}
