//! A smooth curve through points, measured by arc length, with a frame that does not twist.

use super::{axis_angle, clamp, Frame, Pose, Vec3, Vec3Ext};

const SAMPLES_PER_SPAN: usize = 48;
/// Points nearer to each other than this count as one, in metres.
const SAME_POINT: f32 = 1e-3;

/// A place on a route. The frame's forward runs along it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    pub distance: f32,
    pub pose: Pose,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spline {
    stations: Vec<Station>,
    /// The distance that the far end leads back to.
    loop_start: Option<f32>,
    knots: Vec<Vec3>,
}

impl Spline {
    /// Lays the route through `points`, and from the last of them back to `points[loop_to]`.
    pub fn lay(&mut self, points: &[Vec3], loop_to: Option<usize>) {
        let loop_to = self.keep_distinct(points, loop_to);
        self.stations.clear();
        self.loop_start = None;
        let count = self.knots.len();
        if count < 2 {
            return;
        }
        for from in 0..count - usize::from(loop_to.is_none()) {
            let to = if from + 1 < count { from + 1 } else { loop_to.unwrap_or(0) };
            let (start, end) = (self.knots[from], self.knots[to]);
            let chord = (end - start).norm();
            let leave = self.slope(from, loop_to) * chord;
            let arrive = self.slope(to, loop_to) * chord;
            for sample in usize::from(from > 0)..=SAMPLES_PER_SPAN {
                let share = sample as f32 / SAMPLES_PER_SPAN as f32;
                self.extend(hermite(start, leave, end, arrive, share));
            }
        }
        if let Some(knot) = loop_to {
            self.spread_twist(knot * SAMPLES_PER_SPAN);
        }
    }

    fn keep_distinct(&mut self, points: &[Vec3], loop_to: Option<usize>) -> Option<usize> {
        let same = |a: &Vec3, b: &Vec3| (a - b).norm() < SAME_POINT;
        let mut join = None;
        self.knots.clear();
        for (index, point) in points.iter().enumerate() {
            if !self.knots.last().is_some_and(|last| same(last, point)) {
                self.knots.push(*point);
            }
            if Some(index) == loop_to {
                join = Some(self.knots.len() - 1);
            }
        }
        let join = join?;
        if self.knots.len() > join + 1 && same(&self.knots[self.knots.len() - 1], &self.knots[join]) {
            self.knots.pop();
        }
        (self.knots.len() >= join + 3).then_some(join)
    }

    /// The unit tangent at a knot. The shorter span has more say, so that it is not overshot.
    fn slope(&self, knot: usize, loop_to: Option<usize>) -> Vec3 {
        let last = self.knots.len() - 1;
        let before = if loop_to == Some(knot) { last } else { knot.saturating_sub(1) };
        let after = if knot < last { knot + 1 } else { loop_to.unwrap_or(last) };
        let arriving = self.knots[knot] - self.knots[before];
        let leaving = self.knots[after] - self.knots[knot];
        match (arriving.direction(), leaving.direction()) {
            (Some(a), Some(b)) => {
                (a * leaving.norm().sqrt() + b * arriving.norm().sqrt()).direction().unwrap_or_else(|| a.tangent_to(a))
            }
            (one, other) => one.or(other).unwrap_or_else(Vec3::z),
        }
    }

    fn extend(&mut self, (position, tangent): (Vec3, Vec3)) {
        let station = match self.stations.last() {
            None => Station { distance: 0.0, pose: Pose::new(position, Frame::facing(tangent, Vec3::y())) },
            Some(last) => {
                let frame = last.pose.frame;
                let frame = tangent.direction().map_or(frame, |along| frame.carried_to(along));
                Station {
                    distance: last.distance + (position - last.pose.position).norm(),
                    pose: Pose::new(position, frame),
                }
            }
        };
        self.stations.push(station);
    }

    fn spread_twist(&mut self, join: usize) {
        let (start, end) = (self.stations[join], self.stations[self.stations.len() - 1]);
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
        let span = (to.distance - from.distance).max(f32::EPSILON);
        let share = (within - from.distance) / span;
        let (start, end) = (from.pose, to.pose);
        let (leave, arrive) = (start.frame.forward() * span, end.frame.forward() * span);
        let frame = start.frame.eased_to(end.frame, share);
        let beyond = if self.loops() { 0.0 } else { distance - within };
        let position = hermite(start.position, leave, end.position, arrive, share).0;
        Pose::new(position + frame.forward() * beyond, frame)
    }

    /// The distance along the route that is nearest to a point.
    pub fn nearest(&self, point: Vec3) -> f32 {
        let candidates = self.stations.windows(2).map(|pair| {
            let (start, chord) = (pair[0].pose.position, pair[1].pose.position - pair[0].pose.position);
            let share = clamp((point - start).dot(&chord) / chord.norm_squared(), 0.0, 1.0);
            let distance = pair[0].distance + (pair[1].distance - pair[0].distance) * share;
            ((start + chord * share - point).norm_squared(), distance)
        });
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, distance)| distance)
    }
}

/// The position and the derivative of a cubic with the given ends and end derivatives.
fn hermite(start: Vec3, leave: Vec3, end: Vec3, arrive: Vec3, t: f32) -> (Vec3, Vec3) {
    let chord = end - start;
    let square = chord * 3.0 - leave * 2.0 - arrive;
    let cube = leave + arrive - chord * 2.0;
    (start + (leave + (square + cube * t) * t) * t, leave + (square * 2.0 + cube * (3.0 * t)) * t)
}
