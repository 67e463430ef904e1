//! Motion on a Kepler ellipse. It is worked out from the time, and not added up, so an orbit closes exactly.

use super::{Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};

/// An ellipse about one of its foci. A place on it is a *phase*: the laps since the nearest approach, by time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ellipse {
    /// The semi-major axis, in metres.
    pub mean_radius: f32,
    eccentricity: f32,
    /// The unit direction of the nearest approach.
    to_periapsis: Vec3,
    /// The unit direction of travel there.
    onward: Vec3,
}

/// Relative to the focus.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OrbitalState {
    pub position: Vec3,
    pub velocity: Vec3,
}

impl Ellipse {
    /// The one that turns about `axis`, and is at `offset` from its focus `angle` radians after its nearest approach.
    /// Returns it with the phase of that place, or `None` for an offset of nothing.
    pub fn through(offset: Vec3, axis: Vec3, eccentricity: f32, angle: f32) -> Option<(Self, f64)> {
        let outward = offset.direction()?;
        let ahead = axis.tangent_to(outward).cross(&outward);
        let (sine, cosine) = angle.sin_cos();
        let ellipse = Self {
            mean_radius: offset.norm() * (1.0 + eccentricity * cosine) / (1.0 - eccentricity * eccentricity),
            eccentricity,
            to_periapsis: outward * cosine - ahead * sine,
            onward: outward * sine + ahead * cosine,
        };
        let eccentricity = f64::from(eccentricity);
        let anomaly = (ellipse.flattening() * f64::from(sine)).atan2(eccentricity + f64::from(cosine));
        Some((ellipse, (anomaly - eccentricity * anomaly.sin()) / TAU))
    }

    /// The short axis over the long one.
    fn flattening(&self) -> f64 {
        (1.0 - f64::from(self.eccentricity).powi(2)).sqrt()
    }

    /// Solves Kepler's equation by Newton's method, which from half a turn converges for every ellipse.
    fn eccentric_anomaly(&self, phase: f64) -> f64 {
        const MOST_ROUNDS: usize = 30;
        /// In radians.
        const CLOSE_ENOUGH: f64 = 1e-12;

        let eccentricity = f64::from(self.eccentricity);
        let mean_anomaly = phase.rem_euclid(1.0) * TAU;
        let mut anomaly = PI;
        for _ in 0..MOST_ROUNDS {
            let (sine, cosine) = anomaly.sin_cos();
            let correction = (anomaly - eccentricity * sine - mean_anomaly) / (1.0 - eccentricity * cosine);
            anomaly -= correction;
            if correction.abs() < CLOSE_ENOUGH {
                break;
            }
        }
        anomaly
    }

    /// The vector with these parts along the two axes, in mean radii.
    fn in_plane(&self, along: f64, across: f64) -> Vec3 {
        let vector = self.to_periapsis.cast::<f64>() * along + self.onward.cast::<f64>() * across * self.flattening();
        (vector * f64::from(self.mean_radius)).cast()
    }

    /// The point at this eccentric anomaly. Even steps of that, unlike even steps of time, draw a smooth outline.
    pub fn point(&self, anomaly: f64) -> Vec3 {
        self.in_plane(anomaly.cos() - f64::from(self.eccentricity), anomaly.sin())
    }

    /// For a lap of `period` seconds.
    pub fn state_at(&self, phase: f64, period: f32) -> OrbitalState {
        let anomaly = self.eccentric_anomaly(phase);
        let (sine, cosine) = anomaly.sin_cos();
        let mean_motion = TAU / f64::from(period);
        let radius_share = 1.0 - f64::from(self.eccentricity) * cosine;
        let anomaly_rate = mean_motion / radius_share;
        OrbitalState {
            position: self.point(anomaly),
            velocity: self.in_plane(-sine * anomaly_rate, cosine * anomaly_rate),
        }
    }
}
