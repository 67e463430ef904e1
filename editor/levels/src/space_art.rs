//! The pictures for the levels in space: a nebula, the faces of some worlds, and a spark. All are computed.

use crate::art::{paint, save, scatter_stars, SKY_SIZE};
use fyrox::core::rand::{rngs::StdRng, Rng, SeedableRng};
use fyrox_tether::Vec3;
use fyrox_tether_kit::v;
use std::{
    error::Error,
    f32::consts::{PI, TAU},
};
use strum::IntoEnumIterator;

// In pixels.
const WORLD_SIZE: usize = 768;
const SPARK_SIZE: usize = 128;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Picture {
    NebulaLeft,
    NebulaRight,
    NebulaTop,
    NebulaBottom,
    NebulaFront,
    NebulaBack,
    Giant,
    Meadow,
    Sun,
    Spark,
}

impl Picture {
    pub fn path(self) -> String {
        format!("data/art/{}.png", self.as_ref())
    }

    fn write(self) -> Result<(), Box<dyn Error>> {
        // A cube map's faces, from a picture's x and y.
        match self {
            Self::NebulaLeft => self.write_sky(|x, y| v(1.0, -y, -x)),
            Self::NebulaRight => self.write_sky(|x, y| v(-1.0, -y, x)),
            Self::NebulaTop => self.write_sky(|x, y| v(x, 1.0, y)),
            Self::NebulaBottom => self.write_sky(|x, y| v(x, -1.0, -y)),
            Self::NebulaFront => self.write_sky(|x, y| v(x, -y, 1.0)),
            Self::NebulaBack => self.write_sky(|x, y| v(-x, -y, -1.0)),
            Self::Giant => self.write_world(giant),
            Self::Meadow => self.write_world(meadow),
            Self::Sun => self.write_world(sun),
            Self::Spark => save(&self.path(), SPARK_SIZE, &paint(SPARK_SIZE, spark)),
        }
    }

    fn write_sky(self, direction_at: fn(f32, f32) -> Vec3) -> Result<(), Box<dyn Error>> {
        let clouds = Clouds::new(11);
        let mut pixels = paint(SKY_SIZE, |x, y| nebula(&clouds, direction_at(x, y).normalize()));
        scatter_stars(&mut pixels, self as u64);
        save(&self.path(), SKY_SIZE, &pixels)
    }

    /// Longitude runs across the picture and latitude down it. `color_at` is given a direction, with north along +Y.
    fn write_world(self, color_at: fn(&Clouds, Vec3) -> Vec3) -> Result<(), Box<dyn Error>> {
        let clouds = Clouds::new(self as u64);
        let color = |x: f32, y: f32| {
            let (ring, height) = ((y + 1.0) * PI / 2.0).sin_cos();
            color_at(&clouds, v(ring * (x * PI).cos(), height, ring * (x * PI).sin()))
        };
        save(&self.path(), WORLD_SIZE, &paint(WORLD_SIZE, color))
    }
}

pub fn write() -> Result<(), Box<dyn Error>> {
    Picture::iter().try_for_each(Picture::write)
}

/// Smooth noise from about -1 to 1: waves that run every way, each shorter and weaker than the last.
struct Clouds(Vec<Wave>);

struct Wave {
    /// Along its travel, in radians a unit.
    rate: Vec3,
    phase: f32,
    height: f32,
}

impl Clouds {
    fn new(seed: u64) -> Self {
        const WAVES: i32 = 28;
        /// From one wave to the next.
        const SHORTENING: f32 = 1.12;
        const FIRST_HEIGHT: f32 = 0.3;

        let mut random = StdRng::seed_from_u64(seed);
        let wave = |index| Wave {
            rate: Vec3::from_fn(|_, _| random.gen_range(-1.0..1.0f32)).normalize() * SHORTENING.powi(index),
            phase: random.gen_range(0.0..TAU),
            height: FIRST_HEIGHT / SHORTENING.powi(index),
        };
        Self((0..WAVES).map(wave).collect())
    }

    /// Each wave is bent by the sum of those before it, which makes wisps of them.
    fn at(&self, point: Vec3) -> f32 {
        const BENDING: f32 = 2.5;

        self.0
            .iter()
            .fold(0.0, |sum, wave| sum + (point.dot(&wave.rate) + wave.phase + sum * BENDING).sin() * wave.height)
    }
}

/// The colour that is `share` of the way along a row of them.
fn along(colors: &[Vec3], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 0.9999) * (colors.len() - 1) as f32;
    colors[place as usize].lerp(&colors[place as usize + 1], place.fract())
}

/// A band of rose and teal gas across the sky.
fn nebula(clouds: &Clouds, direction: Vec3) -> Vec3 {
    const NIGHT: Vec3 = v(0.02, 0.025, 0.075);
    const ROSE: [Vec3; 4] = [v(0.0, 0.0, 0.0), v(0.1, 0.04, 0.2), v(0.32, 0.1, 0.33), v(0.62, 0.3, 0.38)];
    const TEAL: [Vec3; 3] = [v(0.0, 0.0, 0.0), v(0.01, 0.08, 0.17), v(0.05, 0.27, 0.34)];

    let band = |axis: Vec3, width: f32| (-(direction.dot(&axis.normalize()) / width).powi(2)).exp();
    let rose = band(v(0.45, 1.0, -0.2), 0.4) * (0.5 + 0.42 * clouds.at(direction * 2.6));
    let teal = band(v(-0.7, 1.0, 0.1), 0.7) * (0.35 + 0.5 * clouds.at(direction.zxy() * 1.9));
    NIGHT + along(&ROSE, rose) + along(&TEAL, teal)
}

fn giant(clouds: &Clouds, direction: Vec3) -> Vec3 {
    const BANDS: [Vec3; 4] = [v(0.55, 0.2, 0.2), v(0.9, 0.45, 0.25), v(0.98, 0.7, 0.42), v(1.0, 0.92, 0.76)];

    let latitude = direction.y + 0.055 * clouds.at(direction.component_mul(&v(3.0, 6.0, 3.0)));
    along(&BANDS, 0.55 + 0.6 * clouds.at(Vec3::repeat(latitude * 4.5)))
}

/// Grass in terraces, with sand round a few ponds.
fn meadow(clouds: &Clouds, direction: Vec3) -> Vec3 {
    const LAND: [Vec3; 7] = [
        v(0.16, 0.5, 0.72),
        v(0.3, 0.72, 0.82),
        v(0.93, 0.86, 0.62),
        v(0.52, 0.78, 0.42),
        v(0.36, 0.68, 0.4),
        v(0.24, 0.56, 0.42),
        v(0.2, 0.46, 0.42),
    ];
    /// The share of each terrace that slopes to the next.
    const BANK: f32 = 0.12;

    let steps = (LAND.len() - 1) as f32;
    let height = (0.62 + 0.42 * clouds.at(direction * 2.2)) * steps;
    along(&LAND, (height.floor() + (height.fract() / BANK).min(1.0)) / steps)
}

fn sun(clouds: &Clouds, direction: Vec3) -> Vec3 {
    along(&[v(0.95, 0.4, 0.1), v(1.0, 0.72, 0.25), v(1.0, 0.95, 0.7)], 0.55 + 0.4 * clouds.at(direction * 7.0))
}

/// Fyrox takes a particle's opacity from its red.
fn spark(x: f32, y: f32) -> Vec3 {
    Vec3::repeat((1.0 - x.hypot(y)).max(0.0).powf(0.8))
}
