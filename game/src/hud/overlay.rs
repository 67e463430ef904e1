//! Shows a drawing in the user interface, over the picture, where no mesh can hide it.

use crate::{
    math::{Vec2, Vec3},
    world::{Drawing, Ink},
};
use fyrox::{
    core::{algebra::Matrix4, color::Color, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    vector_image::{Primitive, VectorImage, VectorImageBuilder},
    widget::WidgetBuilder,
    BuildContext, UiNode, UserInterface,
};

const INKS: [(Ink, Color); 7] = [
    (Ink::Zone, Color::opaque(90, 170, 255)),
    (Ink::Gravity, Color::opaque(200, 130, 255)),
    (Ink::Rail, Color::opaque(255, 160, 60)),
    (Ink::Probe, Color::opaque(90, 240, 240)),
    (Ink::Good, Color::opaque(110, 240, 120)),
    (Ink::Limit, Color::opaque(255, 90, 90)),
    (Ink::Camera, Color::opaque(255, 230, 90)),
];

pub struct Overlay {
    pub root: Handle<UiNode>,
    lines: [Handle<VectorImage>; INKS.len()],
    handles: Handle<VectorImage>,
}

impl Overlay {
    /// In pixels.
    pub const HANDLE_RADIUS: f32 = 6.0;

    pub fn new(context: &mut BuildContext) -> Self {
        let ghost = || WidgetBuilder::new().with_hit_test_visibility(false);
        let mut layer =
            |color| VectorImageBuilder::new(ghost().with_foreground(Brush::Solid(color).into())).build(context);
        let (lines, handles) = (INKS.map(|(_, color)| layer(color)), layer(Color::WHITE));
        let layers = ghost().with_children(lines.map(|layer| layer.transmute())).with_child(handles);
        let root = GridBuilder::new(layers).add_row(Row::stretch()).add_column(Column::stretch()).build(context);
        Self { root: root.transmute(), lines, handles }
    }

    /// The pixel at which a point shows, unless it is behind the viewer.
    pub fn project(point: Vec3, view_projection: &Matrix4<f32>, size: Vec2) -> Option<Vec2> {
        Self::segment(point, point, view_projection, size).map(|(pixel, _)| pixel)
    }

    /// The part of a line that is on screen.
    fn segment(from: Vec3, to: Vec3, view_projection: &Matrix4<f32>, size: Vec2) -> Option<(Vec2, Vec2)> {
        let (mut a, mut b) = (view_projection * from.push(1.0), view_projection * to.push(1.0));
        for (axis, side) in [(2, 1.0), (0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)] {
            let (inside_a, inside_b) = (a.w + side * a[axis], b.w + side * b[axis]);
            let crossing = a.lerp(&b, inside_a / (inside_a - inside_b));
            match (inside_a > 0.0, inside_b > 0.0) {
                (true, true) => {}
                (true, false) => b = crossing,
                (false, true) => a = crossing,
                (false, false) => return None,
            }
        }
        let [a, b] =
            [a, b].map(|clip| Vec2::new(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w).component_mul(&size) / 2.0);
        Some((a, b))
    }

    pub fn show(&self, ui: &mut UserInterface, drawing: &Drawing, view_projection: &Matrix4<f32>, size: Vec2) {
        let mut fill = |layer: Handle<VectorImage>, primitives: Vec<Primitive>| {
            if let Some(layer) = ui.try_get_mut(layer).ok().filter(|layer| *layer.primitives != primitives) {
                *layer.primitives = primitives;
                layer.invalidate_visual();
            }
        };
        for (layer, (ink, _)) in self.lines.into_iter().zip(INKS) {
            let lines = drawing.lines.iter().filter(|line| line.ink == ink);
            let segments = lines
                .filter_map(|line| Self::segment(line.from, line.to, view_projection, size))
                .filter(|(a, b)| a != b);
            fill(layer, segments.map(|(begin, end)| Primitive::Line { begin, end, thickness: 1.5 }).collect());
        }
        let handles =
            drawing.handles.iter().filter_map(|it| Self::project(it.point_at(it.value), view_projection, size));
        fill(
            self.handles,
            handles.map(|center| Primitive::Circle { center, radius: Self::HANDLE_RADIUS, segments: 12 }).collect(),
        );
    }
}
