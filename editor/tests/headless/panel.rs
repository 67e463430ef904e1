use crate::{controls::*, *};
use fyrox::gui::{
    message::{MouseButton, OsEvent},
    window::WindowMessage,
};
use std::{cell::OnceCell, rc::Rc};

/// The angle threshold of the scene's FreeOrbit camera, which is the setting that these tests edit.
pub(crate) fn threshold(graph: &Graph) -> f32 {
    *graph.linear_iter().find_map(|node| node.try_get_script::<FreeOrbit>()).unwrap().angle_threshold
}

impl Session {
    pub(crate) fn with_a_ship() -> Self {
        let mut session = Self::default();
        session.send(Message::NewScene).choose("Free Player");
        session
    }

    pub(crate) fn type_threshold(&mut self, degrees: f32) -> &mut Self {
        self.type_number(Form::Panel, "angle_threshold", degrees)
    }

    pub(crate) fn expect_threshold(&mut self, degrees: f32) -> &mut Self {
        self.then(move |editor| assert_eq!(threshold(graph(editor)), degrees))
    }
}

fn assert_panel_is_docked(editor: &mut Editor) {
    let ui = ui(editor);
    let panel = widget(editor, "TetherPanel");
    let bounds = ui[panel].screen_bounds();
    assert!(ui[editor.docking_manager].layout(ui).has_window("TetherPanel") && ui[panel].is_globally_visible());
    assert!(bounds.w() > 380.0 && bounds.h() > 500.0, "{bounds:?}");
    let inspector = ui[Form::Inspector.root(editor)].screen_bounds();
    assert!(bounds.x() + bounds.w() < inspector.x() && inspector.w() > 370.0, "{inspector:?}");
}

#[test]
fn the_panel_is_docked_clear_of_the_inspector_and_comes_back_there() {
    let mut session = Session::with_a_ship();
    session.select("Player").then(assert_panel_is_docked).send(Message::ResetLayout).then(assert_panel_is_docked);
    session.then(|editor| ui(editor).send(widget(editor, "TetherPanel"), WindowMessage::Close)).select("Camera");
    session.then(|editor| assert!(!ui(editor)[widget(editor, "TetherPanel")].is_globally_visible()));
    session.choose("Tether Panel").then(assert_panel_is_docked);
    session.send(Message::SaveLayout).send(Message::LoadLayout).then(assert_panel_is_docked).run(&Project::enter());
}

#[test]
fn the_list_has_all_that_can_be_tuned_and_tells_copies_apart() {
    let mut session = Session::with_a_ship();
    session.choose("Dash").choose("Zone").choose("AI Actor").choose("Zone").press("Tunables").then(|editor| {
        let rows = words_under(editor, open_list(editor)).join("; ");
        let start = "Actors; Player, in Free Player; Walker, in AI Actor; Camera rigs; Camera, in Free Player; \
                     Input; Comfort, in Controller; Input, in Controller; \
                     Abilities and level pieces; Dash, in Player; Respawn, in Player; Zones; Zone; Zone (2); Brains";
        assert!(rows.contains(start) && rows.contains("Patrol Brain, in Walker"), "{rows}");
    });
    session.pick("Dash, in Player").expect_line(Form::Panel, "Cooldown (s)").run(&Project::enter());
}

#[test]
fn a_search_of_the_list_finds_headings_too_and_says_when_nothing_matches() {
    let rows = |editor: &Editor| words_under(editor, open_list(editor)).join("; ");
    let mut session = Session::with_a_ship();
    session.choose("Dash").choose("Zone").choose("AI Actor").press("Tunables");
    session.search_the_list("rig").then(move |editor| {
        assert_eq!(rows(editor), "rig; Camera rigs; Camera, in Free Player");
    });
    session.search_the_list("abilities dash").then(move |editor| {
        assert_eq!(rows(editor), "abilities dash; Abilities and level pieces; Dash, in Player");
    });
    session.search_the_list("dragon").then(move |editor| {
        assert_eq!(rows(editor), "dragon; Nothing matches the search.");
    });
    session.run(&Project::enter());
}

#[test]
fn many_problems_are_counted_and_shown_a_few_at_a_time() {
    let mut session = Session::with_a_ship();
    session.then(|editor| {
        let content = game_scene(editor).scene_content_root;
        for _ in 0..300 {
            kit::scripted::<Launcher>(graph_mut(editor), content, "Launcher", |_| {});
        }
    });
    session
        .send(Message::ForceSync)
        .then(|editor| assert!(shows(editor, "Problems (300)") && problem_count(editor) == 3));
    session.press("Show more problems").then(|editor| assert_eq!(problem_count(editor), 28)).run(&Project::enter());
}

/// Looks at the list of problems as soon as the next edit has been made.
struct EditWatch(Rc<OnceCell<usize>>);

impl EditorPlugin for EditWatch {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.0.get_or_init(|| problem_count(editor));
    }
}

#[test]
fn an_edit_does_not_wait_for_the_problems() {
    let mut session = Session::with_a_ship();
    let at_edit = Rc::new(OnceCell::new());
    let watch = EditWatch(at_edit.clone());
    session.then(|editor| editor.add_editor_plugin(watch)).choose("RailFollower Script");
    session.then(|editor| assert_eq!(problem_count(editor), 1)).run(&Project::enter());
    assert_eq!(at_edit.get(), Some(&0));
}

#[test]
fn a_preview_never_changes_the_saved_scene() {
    let project = Project::enter();
    let mut session = Session::with_a_ship();
    session.save("data/before.rgs").press("Preview").then(|editor| {
        let picture = widget(editor, "Preview Picture");
        ui(editor).post(picture, WidgetMessage::MouseDown { pos: Vec2::zeros(), button: MouseButton::Left });
        ui(editor).post(picture, WidgetMessage::MouseMove { pos: Vec2::y() * -150.0, state: Default::default() });
    });
    session.then(|editor| assert!(shows(editor, "Angle 60°, threshold 60°"))).save("data/after.rgs").run(&project);
    assert!(project.read("data/before.rgs") == project.read("data/after.rgs"));
}

#[test]
fn the_preview_works_beside_the_editors_own() {
    let mut session = Session::with_a_ship();
    for _ in 0..3 {
        session.press("Preview").select("Camera").select("Player").select("Camera").select("Sun").select("Player");
    }
    session.then(|editor| assert!(shows(editor, "threshold 60°") && problem_count(editor) == 0));
    session.choose("Zone").send(Message::UndoCurrentSceneCommand).run(&Project::enter());
}

#[test]
fn a_click_on_a_problem_selects_its_node() {
    let mut session = Session::with_a_ship();
    session.choose("Zone").then(|editor| {
        let player = node(editor, "Player");
        graph_mut(editor)[player].set_uniform_scale(2.0);
    });
    session.send(Message::ForceSync).press("Problem");
    session.then(|editor| assert_eq!(selected(editor), Some("Player"))).run(&Project::enter());
}

#[test]
fn a_scene_that_lost_a_script_is_reported_and_backed_up_before_any_save() {
    const LEVEL: &str = "data/levels/free.rgs";
    let project = Project::enter();
    let damaged = project.read(LEVEL).replace("f198fdb8-1919", "00000000-1919");
    project.write(LEVEL, &damaged);
    Session::default().open(LEVEL).then(|editor| assert!(shows(editor, "failed to load"))).save(LEVEL).run(&project);
    assert!(project.read("data/levels/free.rgs.backup") == damaged);
}

#[test]
fn hovering_over_a_setting_shows_its_meaning() {
    let mut session = Session::with_a_ship();
    session.then(|editor| {
        let ui = editor.engine.user_interfaces.first_mut();
        let label =
            ui.nodes().iter().find(|widget| widget.is_globally_visible() && says(widget, "Angle Threshold (°)"));
        let position = label.unwrap().screen_bounds().center();
        ui.process_os_event(&OsEvent::CursorMoved { position });
    });
    session.until("the tooltip", |editor| ui(editor).active_tooltip().is_some_and(|tooltip| tooltip.shown));
    session.then(|editor| {
        let tooltip = ui(editor).active_tooltip().unwrap().tooltip.handle();
        let meaning = "between actor and camera, seen from the look-at point, in degrees";
        assert!(ui(editor)
            .find(tooltip, &mut |widget| widget.is_globally_visible() && says(widget, meaning))
            .is_some());
    });
    session.run(&Project::enter());
}
