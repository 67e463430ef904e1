use crate::*;
use fyrox::{
    core::reflect::Reflect,
    gui::{
        dropdown_list::DropdownListMessage,
        inspector::{Inspector, InspectorContext, InspectorContextArgs},
        message::{MouseButton, OsEvent},
        numeric::{NumericUpDown, NumericUpDownMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::plugins::inspector::{EditorEnvironment, InspectorPlugin};
use std::sync::Arc;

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
        self.then(move |editor| {
            let ui = ui(editor);
            let inspector_widget =
                widgets(editor, "FreeOrbit Camera").find_map(|widget| ui[widget].cast::<Inspector>());
            let field = inspector_widget.unwrap().context().find_property_editor("angle_threshold").unwrap();
            let mut is_number = |widget: &UiNode| widget.cast::<NumericUpDown<f32>>().is_some();
            let (number, _) = ui.find(field.property_editor, &mut is_number).unwrap();
            ui.send(number, NumericUpDownMessage::Value(degrees));
        })
    }

    pub(crate) fn expect_threshold(&mut self, degrees: f32) -> &mut Self {
        self.then(move |editor| assert_eq!(threshold(graph(editor)), degrees))
    }
}

/// The rows that one of Fyrox's inspector widgets would show for a script.
fn inspector_rows(script: &dyn Reflect, editor: &mut Editor) -> InspectorContext {
    let environment = EditorEnvironment {
        resource_manager: editor.engine.resource_manager.clone(),
        serialization_context: editor.engine.serialization_context.clone(),
        dyn_type_constructors: editor.engine.dyn_type_constructors.clone(),
        available_animations: Vec::new(),
        sender: editor.message_sender.clone(),
        icon_request_sender: editor.asset_browser.preview_sender.clone(),
        style: None,
    };
    InspectorContext::from_object(InspectorContextArgs {
        object: script,
        ctx: &mut editor.engine.user_interfaces.first_mut().build_ctx(),
        definition_container: editor.property_editors.clone(),
        environment: Some(Arc::new(environment)),
        layer_index: 0,
        generate_property_string_values: false,
        filter: Default::default(),
        name_column_width: 150.0,
        base_path: String::new(),
        has_parent_object: false,
    })
}

#[test]
fn every_field_of_every_script_has_an_inspector_editor() {
    let check = |editor: &mut Editor| {
        for node in every_script::scene().graph.linear_iter().filter(|node| node.has_scripts_assigned()) {
            let script = node.script(0).unwrap();
            let rows = inspector_rows(script, editor);
            assert_eq!(rows.entries.len(), every_script::values(script).len(), "{}", node.name());
            assert!(!shows(editor, "Editor Is Missing") && !shows(editor, "Unable to create"), "{}", node.name());
        }
    };
    Session::default().then(check).run(&Project::enter());
}

#[test]
fn the_panel_shows_units_and_its_edits_are_undone_and_redone() {
    let mut session = Session::with_a_ship();
    session.then(|editor| assert!(shows(editor, "Angle Threshold (°)") && shows(editor, "Top Speed (m/s)")));
    session.type_threshold(40.0).type_threshold(30.0).expect_threshold(30.0);
    session.press("Undo").expect_threshold(40.0).press("Undo").expect_threshold(60.0);
    session.press("Redo").expect_threshold(40.0).press("Redo").expect_threshold(30.0).run(&Project::enter());
}

#[test]
fn an_undo_in_the_stock_inspector_can_be_redone() {
    let mut session = Session::with_a_ship();
    session.select("FreeOrbit Camera");
    for (shown, typed) in [(60.0, 40.0f32), (40.0, 30.0)] {
        session.then(move |editor| {
            let stock_inspector = editor.plugins.get::<InspectorPlugin>().inspector;
            let mut shows_number =
                |widget: &UiNode| widget.cast::<NumericUpDown<f32>>().is_some_and(|number| *number.value == shown);
            let (number, _) = ui(editor).find(stock_inspector, &mut shows_number).unwrap();
            ui(editor).send(number, NumericUpDownMessage::Value(typed));
        });
    }
    session.press("Undo").expect_threshold(40.0).press("Undo").expect_threshold(60.0);
    session.press("Redo").expect_threshold(40.0).press("Redo").expect_threshold(30.0).run(&Project::enter());
}

#[test]
fn the_panel_chooses_the_active_mode() {
    let project = Project::enter();
    let mut session = Session::with_a_ship();
    session.choose("HardOffset Camera").send(Message::UndoCurrentSceneCommand).send(Message::RedoCurrentSceneCommand);
    session.select("Player");
    session.then(|editor| ui(editor).send(widget(editor, "Active camera"), DropdownListMessage::Selection(Some(1))));
    session.save("data/ship.rgs").run(&project);
    let mut game = Simulation::open(Tether::new(), "data/ship.rgs").unwrap();
    game.step(DT);
    assert_eq!(game.snapshot().camera.unwrap().mode, "FreeOrbit");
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
fn the_preview_takes_turns_with_the_editors_own() {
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
