//! The grid texture, the sky and the globe, computed.

use fyrox::{
    asset::ResourceData,
    core::{
        algebra::Matrix4,
        rand::{rngs::StdRng, Rng, SeedableRng},
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind},
    scene::mesh::surface::SurfaceData,
};
use fyrox_tether::Vec3;
use fyrox_tether_kit::v;
use std::{error::Error, fs, path::Path};

pub const GRID: &str = "data/art/grid.png";
pub const GLOBE: &str = "data/art/globe.surface";
pub const SKY: [&str; 3] = ["data/art/sky_side.png", "data/art/sky_top.png", "data/art/sky_bottom.png"];
/// The side of the grid texture, in metres. It has a line every metre.
pub const TILE: f32 = 2.0;

const SKY_SIZE: usize = 1024;

pub fn write() -> Result<(), Box<dyn Error>> {
    fs::create_dir_all("data/art")?;
    save(GRID, 256, &paint(256, grid))?;
    let elevations: [fn(f32, f32) -> f32; 3] = [|_, y| -y, |_, _| 1.0, |_, _| -1.0];
    for (seed, (path, rise)) in SKY.into_iter().zip(elevations).enumerate() {
        let mut pixels = paint(SKY_SIZE, |x, y| glow(rise(x, y) / v(x, y, 1.0).norm()));
        scatter_stars(&mut pixels, seed as u64);
        save(path, SKY_SIZE, &pixels)?;
    }
    SurfaceData::make_sphere(64, 64, 1.0, &Matrix4::identity()).save(Path::new(GLOBE))
}

/// `color` is given coordinates from -1 to 1.
fn paint(size: usize, color: impl Fn(f32, f32) -> Vec3) -> Vec<Vec3> {
    let at = |pixel: usize| (pixel as f32 + 0.5) / size as f32 * 2.0 - 1.0;
    (0..size * size).map(|pixel| color(at(pixel % size), at(pixel / size))).collect()
}

fn grid(x: f32, y: f32) -> Vec3 {
    let is_line = [x, y].iter().any(|it| (it - it.round()).abs() < 0.016);
    Vec3::repeat(if is_line {
        0.66
    } else if x * y > 0.0 {
        1.0
    } else {
        0.93
    })
}

/// A dusk band round the horizon, by the sine of the elevation.
fn glow(rise: f32) -> Vec3 {
    let band = |width: f32| (-(rise / width).powi(2)).exp();
    v(0.035, 0.045, 0.12) + v(0.08, 0.08, 0.19) * band(0.5) + v(0.2, 0.1, 0.11) * band(0.14)
}

fn scatter_stars(pixels: &mut [Vec3], seed: u64) {
    let mut random = StdRng::seed_from_u64(seed);
    for _ in 0..700 {
        let [x, y] = [(); 2].map(|()| random.gen_range(3..SKY_SIZE - 3));
        let (size, warmth) = (random.r#gen::<f32>().powi(5), random.gen_range(-0.15..0.15));
        for (dx, dy) in (0..5).flat_map(|dx| (0..5).map(move |dy| (dx, dy))) {
            let spread = (dx as f32 - 2.0).hypot(dy as f32 - 2.0) / (0.55 + 0.6 * size);
            pixels[(y + dy - 2) * SKY_SIZE + x + dx - 2] +=
                v(1.0 + warmth, 1.0, 1.0 - warmth) * (0.35 + size) * (-spread * spread).exp();
        }
    }
}

fn save(path: &str, size: usize, pixels: &[Vec3]) -> Result<(), Box<dyn Error>> {
    let bytes = pixels.iter().flat_map(|it| [it.x, it.y, it.z, 1.0].map(|part| (part * 255.0).round() as u8)).collect();
    let kind = TextureKind::Rectangle { width: size as u32, height: size as u32 };
    Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).ok_or("wrong number of pixels")?.save(Path::new(path))
}
