//! The grid texture, the sky, the globe and the hoop, computed.

use fyrox::{
    asset::ResourceData,
    core::{
        algebra::Matrix4,
        rand::{rngs::StdRng, Rng, SeedableRng},
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind},
    scene::mesh::surface::SurfaceData,
};
use fyrox_tether::{Vec2, Vec3};
use fyrox_tether_kit::{v, Torus};
use std::{error::Error, fs, path::Path};

pub const GRID: &str = "data/art/grid.png";
pub const GLOBE: &str = "data/art/globe.surface";
pub const HOOP: &str = "data/art/hoop.surface";
pub const SKY_SIDE: &str = "data/art/sky_side.png";
pub const SKY_TOP: &str = "data/art/sky_top.png";
pub const SKY_BOTTOM: &str = "data/art/sky_bottom.png";
/// The side of the grid texture, in metres. It has a line every metre.
pub const TILE: f32 = 2.0;

/// The sides of the textures, in pixels.
const GRID_SIZE: usize = 256;
pub const SKY_SIZE: usize = 1024;
/// How many pieces the globe has, both round its equator and from pole to pole.
const GLOBE_SEGMENTS: usize = 64;
const STARS_PER_FACE: usize = 700;

pub fn write() -> Result<(), Box<dyn Error>> {
    fs::create_dir_all("data/art")?;
    save(GRID, GRID_SIZE, &paint(GRID_SIZE, grid))?;
    // A picture's y points down.
    save(SKY_SIDE, SKY_SIZE, &sky_face(0, |y| -y))?;
    save(SKY_TOP, SKY_SIZE, &sky_face(1, |_| 1.0))?;
    save(SKY_BOTTOM, SKY_SIZE, &sky_face(2, |_| -1.0))?;
    let hoop = Torus { ring_radius: 1.0, tube_radius: 0.018, segments: [96, 6], tiles: Vec2::repeat(1.0) };
    hoop.surface().data_ref().save(Path::new(HOOP))?;
    SurfaceData::make_sphere(GLOBE_SEGMENTS, GLOBE_SEGMENTS, 1.0, &Matrix4::identity()).save(Path::new(GLOBE))
}

/// `color` is given coordinates from -1 to 1.
pub fn paint(size: usize, color: impl Fn(f32, f32) -> Vec3) -> Vec<Vec3> {
    let coordinate = |pixel: usize| (pixel as f32 + 0.5) / size as f32 * 2.0 - 1.0;
    (0..size * size).map(|pixel| color(coordinate(pixel % size), coordinate(pixel / size))).collect()
}

/// Four chequered squares, with lines between them.
fn grid(x: f32, y: f32) -> Vec3 {
    /// In metres.
    const LINE_HALF_WIDTH: f32 = 0.016;
    const LINE_GREY: f32 = 0.66;
    const LIGHT_GREY: f32 = 1.0;
    const DARK_GREY: f32 = 0.93;

    let is_on_line = |coordinate: f32| (coordinate - coordinate.round()).abs() < LINE_HALF_WIDTH;
    let grey = if is_on_line(x) || is_on_line(y) {
        LINE_GREY
    } else if x * y > 0.0 {
        LIGHT_GREY
    } else {
        DARK_GREY
    };
    Vec3::repeat(grey)
}

/// One face of a cube that is 2 across. `height_at` gives a row's height above the cube's centre, from the row's y.
fn sky_face(star_seed: u64, height_at: impl Fn(f32) -> f32) -> Vec<Vec3> {
    let mut pixels = paint(SKY_SIZE, |x, y| dusk(height_at(y) / v(x, y, 1.0).norm()));
    scatter_stars(&mut pixels, star_seed);
    pixels
}

/// The night's colour, with a wide blue band and a narrow red one round the horizon.
fn dusk(elevation_sine: f32) -> Vec3 {
    let band = |width: f32| (-(elevation_sine / width).powi(2)).exp();
    v(0.035, 0.045, 0.12) + v(0.08, 0.08, 0.19) * band(0.5) + v(0.2, 0.1, 0.11) * band(0.14)
}

pub fn scatter_stars(pixels: &mut [Vec3], seed: u64) {
    /// How far a star's light reaches from its middle, in pixels.
    const REACH: usize = 2;
    /// In pixels. It keeps every star whole, and off the seams between faces.
    const MARGIN: usize = REACH + 1;

    let mut random = StdRng::seed_from_u64(seed);
    for _ in 0..STARS_PER_FACE {
        let x = random.gen_range(MARGIN..SKY_SIZE - MARGIN);
        let y = random.gen_range(MARGIN..SKY_SIZE - MARGIN);
        // The power makes most stars faint, and a few bright.
        let size = random.r#gen::<f32>().powi(5);
        let warmth = random.gen_range(-0.15..0.15);
        let color = v(1.0 + warmth, 1.0, 1.0 - warmth) * (0.35 + size);
        let radius = 0.55 + 0.6 * size;
        for column in x - REACH..=x + REACH {
            for row in y - REACH..=y + REACH {
                let spread = (column as f32 - x as f32).hypot(row as f32 - y as f32) / radius;
                pixels[row * SKY_SIZE + column] += color * (-spread * spread).exp();
            }
        }
    }
}

pub fn save(path: &str, size: usize, pixels: &[Vec3]) -> Result<(), Box<dyn Error>> {
    let channels = pixels.iter().flat_map(|pixel| [pixel.x, pixel.y, pixel.z, 1.0]);
    let bytes = channels.map(|channel| (channel * 255.0).round() as u8).collect();
    let kind = TextureKind::Rectangle { width: size as u32, height: size as u32 };
    Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).ok_or("wrong number of pixels")?.save(Path::new(path))
}
