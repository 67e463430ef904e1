//! Shows a drawing in the user interface, over the picture, where no mesh can hide it.

use crate::{
    math::{Vec2, Vec3},
    world::{Drawing, Ink},
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector4},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
};
use fyrox_ui::{
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    vector_image::{Primitive, VectorImage, VectorImageBuilder},
    widget::WidgetBuilder,
    BuildContext, UiNode, UserInterface,
};

/// In pixels.
const LINE_THICKNESS: f32 = 1.5;
/// Enough for a handle of a few pixels to look round.
const HANDLE_SIDES: usize = 12;

/// The colour of each ink. Later ones are drawn over earlier ones.
const INKS: [(Ink, Color); 7] = [
    (Ink::Zone, Color::opaque(90, 170, 255)),
    (Ink::Gravity, Color::opaque(200, 130, 255)),
    (Ink::Rail, Color::opaque(255, 160, 60)),
    (Ink::Probe, Color::opaque(90, 240, 240)),
    (Ink::Good, Color::opaque(110, 240, 120)),
    (Ink::Limit, Color::opaque(255, 90, 90)),
    (Ink::Camera, Color::opaque(255, 230, 90)),
];

/// A vector image has one colour, so there is a layer for each ink, and one for the drag handles.
pub struct Overlay {
    pub root: Handle<UiNode>,
    lines: [Handle<VectorImage>; INKS.len()],
    handles: Handle<VectorImage>,
}

impl Overlay {
    /// In pixels.
    const HANDLE_RADIUS: f32 = 6.0;

    pub fn new(context: &mut BuildContext) -> Self {
        let click_through = || WidgetBuilder::new().with_hit_test_visibility(false);
        let mut new_layer =
            |color| VectorImageBuilder::new(click_through().with_foreground(Brush::Solid(color).into())).build(context);
        let lines = INKS.map(|(_, color)| new_layer(color));
        let handles = new_layer(Color::WHITE);
        let layers = click_through().with_children(lines.map(|layer| layer.transmute())).with_child(handles);
        let root = GridBuilder::new(layers).add_row(Row::stretch()).add_column(Column::stretch()).build(context);
        Self { root: root.transmute(), lines, handles }
    }

    pub fn color_of(ink: Ink) -> Color {
        INKS.iter().find(|(other, _)| *other == ink).map_or(Color::WHITE, |&(_, color)| color)
    }

    /// The pixel at which a point shows, unless it is off the screen or behind the viewer.
    pub fn project(point: Vec3, view_projection: &Matrix4<f32>, size: Vec2) -> Option<Vec2> {
        ScreenLine::clipped(point, point, view_projection, size).map(|line| line.begin)
    }

    pub fn show(&self, ui: &mut UserInterface, drawing: &Drawing, view_projection: &Matrix4<f32>, size: Vec2) {
        for (layer, (ink, _)) in self.lines.into_iter().zip(INKS) {
            let lines = drawing.lines.iter().filter(|line| line.ink == ink);
            let on_screen = lines.filter_map(|line| ScreenLine::clipped(line.from, line.to, view_projection, size));
            let primitives = on_screen
                .filter(|line| line.begin != line.end)
                .map(|ScreenLine { begin, end }| Primitive::Line { begin, end, thickness: LINE_THICKNESS });
            fill_layer(ui, layer, primitives.collect());
        }

        let points = drawing.handles.iter().map(|handle| handle.point_at(handle.value));
        let circles = points
            .filter_map(|point| Self::project(point, view_projection, size))
            .map(|center| Primitive::Circle { center, radius: Self::HANDLE_RADIUS, segments: HANDLE_SIDES });
        fill_layer(ui, self.handles, circles.collect());
    }
}

/// A layer that has not changed is left alone, so that the interface need not draw it again.
fn fill_layer(ui: &mut UserInterface, layer: Handle<VectorImage>, primitives: Vec<Primitive>) {
    let Ok(layer) = ui.try_get_mut(layer) else { return };
    if *layer.primitives != primitives {
        *layer.primitives = primitives;
        layer.invalidate_visual();
    }
}

/// A side of the view frustum, in clip space, where each coordinate of what shows is between -w and w.
struct ClipPlane {
    axis: usize,
    /// 1 if the inside is up that axis, and -1 if it is down.
    inward: f32,
}

impl ClipPlane {
    /// Near, left, right, bottom and top. There is no far one, so gizmos show at any distance.
    const ALL: [Self; 5] = [
        Self { axis: 2, inward: 1.0 },
        Self { axis: 0, inward: 1.0 },
        Self { axis: 0, inward: -1.0 },
        Self { axis: 1, inward: 1.0 },
        Self { axis: 1, inward: -1.0 },
    ];

    /// Positive inside the frustum.
    fn distance(&self, point: &Vector4<f32>) -> f32 {
        point.w + self.inward * point[self.axis]
    }
}

/// In pixels from the top left.
struct ScreenLine {
    begin: Vec2,
    end: Vec2,
}

impl ScreenLine {
    /// The part of a line that is on screen.
    fn clipped(from: Vec3, to: Vec3, view_projection: &Matrix4<f32>, size: Vec2) -> Option<Self> {
        // Clipping comes before the division by w, which would mirror an end that is behind the viewer.
        let mut begin = view_projection * from.push(1.0);
        let mut end = view_projection * to.push(1.0);
        for plane in ClipPlane::ALL {
            let begin_distance = plane.distance(&begin);
            let end_distance = plane.distance(&end);
            let crossing = begin.lerp(&end, begin_distance / (begin_distance - end_distance));
            match (begin_distance > 0.0, end_distance > 0.0) {
                (true, true) => {}
                (true, false) => end = crossing,
                (false, true) => begin = crossing,
                (false, false) => return None,
            }
        }
        let to_pixel =
            |clip: Vector4<f32>| Vec2::new(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w).component_mul(&size) / 2.0;
        Some(Self { begin: to_pixel(begin), end: to_pixel(end) })
    }
}
