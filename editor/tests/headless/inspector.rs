//! What Tether changes in Fyrox's own inspector.

use crate::{controls::*, *};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    gui::{
        numeric::{NumericUpDown, NumericUpDownMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    },
    script::ScriptTrait,
};
use fyroxed_base::plugins::inspector::InspectorPlugin;

/// A game's script that has nothing to do with Tether.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f0a0e4c0-6f0b-4f0c-9d55-1d3c2f7a9b03")]
struct Lamp {
    watts: InheritableVariable<f32>,
}

impl ScriptTrait for Lamp {}

fn stock_inspector(editor: &Editor) -> Handle<UiNode> {
    editor.plugins.get::<InspectorPlugin>().inspector.transmute()
}

fn script_box_says(editor: &Editor) -> String {
    words_under(editor, widget(editor, "Script Box")).concat()
}

impl Session {
    fn with_a_lamp() -> Self {
        let mut session = Self::with_a_ship();
        session.then(|editor| {
            editor.engine.serialization_context.script_constructors.add::<Lamp>("Lamp");
            let content = game_scene(editor).scene_content_root;
            kit::scripted(graph_mut(editor), content, "Light", |lamp: &mut Lamp| *lamp.watts = 60.0);
        });
        session
    }
}

#[test]
fn settings_are_in_view_as_soon_as_their_node_is_selected() {
    let mut session = Session::with_a_ship();
    session.select("Free Movement").then(|editor| {
        let (scroll_viewer, _) = ui(editor).find_component_up::<ScrollViewer>(stock_inspector(editor)).unwrap();
        ui(editor).send(scroll_viewer, ScrollViewerMessage::ScrollToEnd);
    });
    session.select("FreeOrbit Camera").then(|editor| {
        let (_, scroll_viewer) = ui(editor).find_component_up::<ScrollViewer>(stock_inspector(editor)).unwrap();
        let lines = Form::Inspector.controls(editor, "Line");
        assert!(lines.len() > 8);
        for line in lines {
            assert!(scroll_viewer.screen_bounds().contains(ui(editor)[line].screen_bounds().center()));
        }
        // They are not shown twice.
        assert!(!words_under(editor, stock_inspector(editor)).contains(&"Angle Threshold".into()));
    });
    session.run(&Project::enter());
}

#[test]
fn the_script_box_names_the_selected_nodes_script() {
    let mut session = Session::with_a_lamp();
    for (node, script) in
        [("Free Movement", "Free Movement"), ("Input", "Player Brain"), ("Light", "Lamp"), ("Player", "Actor")]
    {
        session.select(node).then(move |editor| assert_eq!(script_box_says(editor), script));
    }
    session.run(&Project::enter());
}

#[test]
fn the_script_list_is_in_order_and_changes_the_script() {
    let mut session = Session::with_a_lamp();
    session.select("Light").press("Script Box").then(|editor| {
        let rows = words_under(editor, open_list(editor));
        assert_eq!(rows[..6], ["(no script)", "Your game", "Lamp", "Tether", "Actor", "AnimationDriver"]);
        assert!(internal::all_scripts(&Tether::new()).iter().all(|(label, _)| rows.contains(label)));
    });
    session.pick("Fadeable").expect_line(Form::Inspector, "Opacity");
    session.then(|editor| assert_eq!(script_box_says(editor), "Fadeable"));
    session.press("Script Box").pick("(no script)").then(|editor| assert_eq!(script_box_says(editor), "(no script)"));
    session.press("Undo").press("Undo").expect_no_line(Form::Inspector, "Opacity").then(|editor| {
        assert_eq!(*script::<Lamp>(editor, "Light").watts, 60.0);
        assert_eq!(script_box_says(editor), "Lamp");
    });
    session.run(&Project::enter());
}

#[test]
fn another_script_is_edited_where_it_always_was_and_an_undo_there_can_be_redone() {
    let expect = |watts: f32| move |editor: &mut Editor| assert_eq!(*script::<Lamp>(editor, "Light").watts, watts);
    let mut session = Session::with_a_lamp();
    session.select("Input").select("Light");
    for (shown, typed) in [(60.0, 40.0f32), (40.0, 30.0)] {
        session.then(move |editor| {
            let mut shows_number =
                |widget: &UiNode| widget.cast::<NumericUpDown<f32>>().is_some_and(|number| *number.value == shown);
            let (number, _) = ui(editor).find(stock_inspector(editor), &mut shows_number).unwrap();
            ui(editor).send(number, NumericUpDownMessage::Value(typed));
        });
    }
    session.press("Undo").then(expect(40.0)).press("Undo").then(expect(60.0));
    session.press("Redo").then(expect(40.0)).press("Redo").then(expect(30.0)).run(&Project::enter());
}
