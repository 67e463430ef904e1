//! A smooth curve through points, measured by arc length, with a frame that does not twist.
//!
//! Each span between two points (*knots*) is a cubic Hermite curve. The spans are sampled once into
//! a table of *stations*, each with its distance from the start, so that finding the pose at a
//! distance is a binary search. Each station's frame is the one before it, turned by the least
//! rotation that keeps it along the curve (parallel transport), so it has no poles. An upright
//! route is then rolled back toward level at each station, at a limited rate.

use super::{axis_angle, clamp, Frame, Pose, Vec3, Vec3Ext};

/// How many stations lie between one knot and the next. Distances are summed along their chords.
const SAMPLES_PER_SPAN: usize = 48;
/// Points nearer to each other than this count as one, in metres.
const SAME_POINT: f32 = 1e-3;
/// Fewer knots than this enclose nothing, so the route is left open.
const LEAST_KNOTS_IN_LOOP: usize = 3;
/// The fastest that an upright route rolls back to level, as it must after going vertical, in radians a metre.
const LEVELLING_RATE: f32 = 2.0;

/// A place on a route. The frame's forward runs along it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    /// From the start, in metres.
    pub distance: f32,
    pub pose: Pose,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spline {
    stations: Vec<Station>,
    /// The distance that the far end leads back to.
    loop_start: Option<f32>,
    /// The points that it passes through, with no two in a row the same.
    knots: Vec<Vec3>,
    /// Whether its frames keep their up as near to +Y as they can. It takes effect when the route is next laid.
    pub is_upright: bool,
}

impl Spline {
    /// Lays the route through `points`, and from the last of them back to `points[loop_to]`.
    pub fn lay(&mut self, points: &[Vec3], loop_to: Option<usize>) {
        let loop_to = self.set_knots(points, loop_to);
        self.stations.clear();
        self.loop_start = None;
        let knot_count = self.knots.len();
        if knot_count < 2 {
            return;
        }
        let span_count = if loop_to.is_some() { knot_count } else { knot_count - 1 };
        for from in 0..span_count {
            let to = if from + 1 < knot_count { from + 1 } else { loop_to.unwrap_or(0) };
            let span = self.span_between(from, to, loop_to);
            // A span starts at the station that the one before it ended with.
            let first_sample = if from == 0 { 0 } else { 1 };
            for sample in first_sample..=SAMPLES_PER_SPAN {
                self.add_station(span.at(sample as f32 / SAMPLES_PER_SPAN as f32));
            }
        }
        if let Some(knot) = loop_to {
            self.close_loop(knot * SAMPLES_PER_SPAN);
        }
    }

    /// Keeps the points that differ from the one before, since a span of no length has no direction.
    /// Returns the knot that the route loops back to.
    fn set_knots(&mut self, points: &[Vec3], loop_to: Option<usize>) -> Option<usize> {
        let are_same = |a: &Vec3, b: &Vec3| (a - b).norm() < SAME_POINT;
        let mut join = None;
        self.knots.clear();
        for (index, point) in points.iter().enumerate() {
            if !self.knots.last().is_some_and(|last| are_same(last, point)) {
                self.knots.push(*point);
            }
            if Some(index) == loop_to {
                join = Some(self.knots.len() - 1);
            }
        }
        let join = join?;
        // A last point on top of the join would leave the closing span with no length.
        let last = self.knots.len() - 1;
        if last > join && are_same(&self.knots[last], &self.knots[join]) {
            self.knots.pop();
        }
        (self.knots.len() >= join + LEAST_KNOTS_IN_LOOP).then_some(join)
    }

    fn span_between(&self, from: usize, to: usize, loop_to: Option<usize>) -> Hermite {
        let start = self.knots[from];
        let end = self.knots[to];
        // Tangents as long as the chord give a bend the same shape at any size.
        let chord = (end - start).norm();
        Hermite {
            start,
            start_tangent: self.tangent_at(from, loop_to) * chord,
            end,
            end_tangent: self.tangent_at(to, loop_to) * chord,
        }
    }

    /// The unit tangent at a knot. The shorter span has more say, so that it is not overshot.
    fn tangent_at(&self, knot: usize, loop_to: Option<usize>) -> Vec3 {
        let last = self.knots.len() - 1;
        let before = if loop_to == Some(knot) { last } else { knot.saturating_sub(1) };
        let after = if knot < last { knot + 1 } else { loop_to.unwrap_or(last) };
        let arriving = self.knots[knot] - self.knots[before];
        let leaving = self.knots[after] - self.knots[knot];
        match (arriving.direction(), leaving.direction()) {
            (Some(way_in), Some(way_out)) => {
                let weighted = way_in * leaving.norm().sqrt() + way_out * arriving.norm().sqrt();
                // Where the route doubles straight back the two cancel, and any way across will do.
                weighted.direction().unwrap_or_else(|| way_in.tangent_to(way_in))
            }
            // An open end has only one span.
            (way_in, way_out) => way_in.or(way_out).unwrap_or_else(Vec3::z),
        }
    }

    fn add_station(&mut self, point: CurvePoint) {
        let CurvePoint { position, tangent } = point;
        let station = match self.stations.last() {
            None => Station { distance: 0.0, pose: Pose::new(position, Frame::facing(tangent, Vec3::y())) },
            Some(last) => {
                let frame = last.pose.frame;
                let frame = tangent.direction().map_or(frame, |along| frame.carried_to(along));
                let gap = (position - last.pose.position).norm();
                let frame = if self.is_upright { levelled(frame, LEVELLING_RATE * gap) } else { frame };
                Station { distance: last.distance + gap, pose: Pose::new(position, frame) }
            }
        };
        self.stations.push(station);
    }

    /// Joins the far end to the station `join`. A frame that is carried round a loop can come back
    /// rolled, so that roll is undone evenly along the loop, and a rider meets no seam.
    fn close_loop(&mut self, join: usize) {
        let start = self.stations[join];
        let end = self.stations[self.stations.len() - 1];
        let twist = end.pose.frame.up().angle_about(start.pose.frame.up(), start.pose.frame.forward());
        for station in &mut self.stations[join..] {
            let share = (station.distance - start.distance) / (end.distance - start.distance);
            let frame = station.pose.frame;
            station.pose.frame = frame.rotated(axis_angle(frame.forward(), twist * share));
        }
        self.loop_start = Some(start.distance);
    }

    pub fn stations(&self) -> &[Station] {
        &self.stations
    }

    pub fn is_usable(&self) -> bool {
        self.length() > 0.0 && self.length().is_finite()
    }

    pub fn loops(&self) -> bool {
        self.loop_start.is_some()
    }

    pub fn length(&self) -> f32 {
        self.stations.last().map_or(0.0, |end| end.distance)
    }

    /// Takes a distance round the loop, or stops it at the ends.
    pub fn confine(&self, distance: f32) -> f32 {
        match self.loop_start {
            // Going backward, only a route that is all loop wraps. One with a lead-in backs out along that.
            Some(start) if distance > self.length() || start == 0.0 => {
                start + (distance - start).rem_euclid(self.length() - start)
            }
            _ => clamp(distance, 0.0, self.length()),
        }
    }

    /// The pose at a distance. Past an open end, the route runs straight on.
    pub fn at(&self, distance: f32) -> Pose {
        let within = self.confine(distance);
        let next = self.stations.partition_point(|station| station.distance < within).max(1);
        let (Some(from), Some(to)) = (self.stations.get(next - 1), self.stations.get(next)) else {
            return Pose::default();
        };
        let gap = (to.distance - from.distance).max(f32::EPSILON);
        let share = (within - from.distance) / gap;
        // A straight line between stations would make a rider's velocity jump at each of them.
        let curve = Hermite {
            start: from.pose.position,
            start_tangent: from.pose.frame.forward() * gap,
            end: to.pose.position,
            end_tangent: to.pose.frame.forward() * gap,
        };
        let frame = from.pose.frame.eased_to(to.pose.frame, share);
        let beyond_end = if self.loops() { 0.0 } else { distance - within };
        Pose::new(curve.at(share).position + frame.forward() * beyond_end, frame)
    }

    /// The distance along the route that is nearest to a point.
    pub fn nearest(&self, point: Vec3) -> f32 {
        self.nearest_around(point, 0.0, f32::INFINITY)
    }

    /// The same, among the places that are within about `reach` of `distance` along the route.
    pub fn nearest_around(&self, point: Vec3, distance: f32, reach: f32) -> f32 {
        let is_in_reach = |pair: &&[Station]| {
            let half_gap = (pair[1].distance - pair[0].distance) / 2.0;
            self.way_between(distance, pair[0].distance + half_gap).abs() <= reach + half_gap
        };
        let chords = self.stations.windows(2).filter(is_in_reach);
        let candidates = chords.map(|pair| Projection::of(point, &pair[0], &pair[1]));
        let nearest = candidates.min_by(|a, b| a.gap_squared.total_cmp(&b.gap_squared));
        nearest.map_or(distance, |projection| projection.distance)
    }

    /// How far it is along the route from one distance to another. Round a loop, that is the shorter way.
    pub fn way_between(&self, from: f32, to: f32) -> f32 {
        let way = to - from;
        match self.loop_start {
            // As in `confine`, a route with a lead-in wraps only going forward.
            Some(start) if from.min(to) >= start && (way < 0.0 || start == 0.0) => {
                let lap = self.length() - start;
                way - lap * (way / lap).round()
            }
            _ => way,
        }
    }
}

/// Rolled toward level by up to `most` radians.
fn levelled(frame: Frame, most: f32) -> Frame {
    let most = most * frame.levelness(Vec3::y());
    frame.rolled(clamp(frame.roll_to_level(Vec3::y()), -most, most))
}

/// The place on the chord between two stations that is nearest to a point.
struct Projection {
    /// Along the route.
    distance: f32,
    /// From the point.
    gap_squared: f32,
}

impl Projection {
    fn of(point: Vec3, from: &Station, to: &Station) -> Self {
        let start = from.pose.position;
        let chord = to.pose.position - start;
        let share = clamp((point - start).dot(&chord) / chord.norm_squared(), 0.0, 1.0);
        Self {
            distance: from.distance + (to.distance - from.distance) * share,
            gap_squared: (start + chord * share - point).norm_squared(),
        }
    }
}

/// A cubic curve, given by its ends and its derivatives there.
struct Hermite {
    start: Vec3,
    start_tangent: Vec3,
    end: Vec3,
    end_tangent: Vec3,
}

struct CurvePoint {
    position: Vec3,
    /// The derivative, which is not of unit length.
    tangent: Vec3,
}

impl Hermite {
    /// `t` runs from 0 at the start to 1 at the end.
    fn at(&self, t: f32) -> CurvePoint {
        let chord = self.end - self.start;
        // The coefficients of t² and t³.
        let square = chord * 3.0 - self.start_tangent * 2.0 - self.end_tangent;
        let cube = self.start_tangent + self.end_tangent - chord * 2.0;
        CurvePoint {
            position: self.start + (self.start_tangent + (square + cube * t) * t) * t,
            tangent: self.start_tangent + (square * 2.0 + cube * (3.0 * t)) * t,
        }
    }
}
