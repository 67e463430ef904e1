//! A playtest's jumps, marks and chosen route, drawn over the scene view.

use crate::active_scene::ActiveScene;
use fyrox::core::{algebra::Matrix4, color::Color};
use fyrox_tether::{
    internal::{Difficulty, Drawing, FindingKind, Line, Overlay, Report},
    Ink, Vec3,
};
use fyrox_ui::widget::WidgetMessage;
use fyroxed_base::Editor;

pub(super) const REACHED: Color = Color::opaque(110, 240, 120);

pub(super) struct Shown<'a> {
    pub scene: ActiveScene,
    pub report: &'a Report,
    /// Of the replay that has been chosen.
    pub trail: &'a [Vec3],
}

pub(super) struct Picture {
    overlay: Overlay,
}

fn ink_of_jump(difficulty: Difficulty) -> Ink {
    match difficulty {
        Difficulty::Easy => Ink::Good,
        Difficulty::Fair => Ink::Camera,
        Difficulty::Hard => Ink::Limit,
    }
}

fn ink_of_finding(kind: FindingKind) -> Ink {
    if kind.is_error() {
        Ink::Limit
    } else {
        Ink::Gravity
    }
}

pub(super) fn color_of_jump(difficulty: Difficulty) -> Color {
    Overlay::color_of(ink_of_jump(difficulty))
}

pub(super) fn color_of_finding(kind: FindingKind) -> Color {
    Overlay::color_of(ink_of_finding(kind))
}

impl Picture {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let overlay = Overlay::new(&mut ui.build_ctx());
        ui.send(overlay.root, WidgetMessage::LinkWith(editor.scene_viewer.frame().transmute()));
        Self { overlay }
    }

    pub fn show(&self, shown: Option<Shown>, editor: &mut Editor) {
        let mut drawing = Drawing::default();
        let mut view_projection = Matrix4::default();
        if let Some(shown) = shown {
            view_projection = shown.scene.graph(editor)[shown.scene.camera].as_camera().view_projection_matrix();
            draw_marks(&shown, &mut drawing);
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        self.overlay.show(ui, &drawing, &view_projection, size);
    }
}

fn draw_marks(shown: &Shown, drawing: &mut Drawing) {
    /// A path has a point for each tick, of which this many make a line.
    const TICKS_A_LINE: usize = 3;
    /// In tiles.
    const MARK_SIZE: f32 = 0.6;

    let mut path = |points: &[Vec3], step: usize, ink| {
        let corners: Vec<_> = points.iter().step_by(step).chain(points.last()).collect();
        drawing.lines.extend(corners.windows(2).map(|ends| Line { from: *ends[0], to: *ends[1], ink }));
    };
    path(shown.trail, TICKS_A_LINE, Ink::Probe);
    for jump in &shown.report.jumps {
        path(&jump.arc, TICKS_A_LINE, ink_of_jump(jump.difficulty()));
    }
    // A diamond in each plane, so that it shows from any side.
    for finding in &shown.report.findings {
        for axis in 0..3 {
            let [a, b] = [axis, (axis + 1) % 3].map(|axis| Vec3::ith(axis, MARK_SIZE * shown.report.tile_side));
            path(&[a, b, -a, -b, a].map(|corner| finding.position + corner), 1, ink_of_finding(finding.kind));
        }
    }
}
