//! The settings that the panel and the inspector both show.

use crate::{controls::*, *};
use fyrox::{
    core::reflect::Reflect,
    gui::{
        bit::{BitField, BitFieldMessage},
        check_box::CheckBoxMessage,
        message::{ButtonState, KeyCode, OsEvent},
        widget::WidgetMessage,
    },
    scene::collider::BitMask,
};
use fyrox_tether::input::{Push, Source};
use strum::VariantNames;

/// Adds a node for each script, with its defaults or with every field changed. Each is named after its script.
fn add_every_script(editor: &mut Editor, is_varied: bool) {
    let varied = every_script::scene();
    let content = game_scene(editor).scene_content_root;
    for (label, default) in internal::all_scripts(&Tether::new()) {
        let (_, node) = varied.graph.find_by_name_from_root(&label).unwrap();
        let new = kit::scripted::<Comfort>(graph_mut(editor), content, &label, |_| {});
        *graph_mut(editor)[new].script_mut(0).unwrap() =
            if is_varied { node.script(0).unwrap().clone() } else { default };
    }
}

/// Every text is as large as its words, and within the sides of the form.
fn assert_nothing_is_cut(editor: &Editor, form: Form) {
    const ROUNDING: f32 = 1.5;

    let ui = ui(editor);
    let sides = ui[form.root(editor)].clip_bounds();
    assert_over(sides.w(), 350.0);
    for text in showing_under(editor, form.root(editor)).into_iter().filter_map(|widget| ui[widget].cast::<Text>()) {
        let mut formatted = text.formatted_text.borrow().clone();
        let needed = formatted.set_constraint(Vec2::new(text.screen_bounds().w() + ROUNDING, f32::INFINITY)).measure();
        let bounds = text.screen_bounds();
        let fits = needed.x <= bounds.w() + ROUNDING && needed.y <= bounds.h() + ROUNDING;
        let is_inside = bounds.x() + needed.x <= sides.x() + sides.w() + ROUNDING;
        assert!(fits && is_inside, "{form:?}: \"{}\" needs {needed:?} and has {bounds:?}", text.text());
    }
}

#[test]
fn every_field_of_every_script_can_be_found_and_no_label_is_cut() {
    let mut session = Session::default();
    for is_varied in [false, true] {
        session.send(Message::NewScene).then(move |editor| add_every_script(editor, is_varied));
        // A search shows the fields that are folded away or do not apply.
        session.search("e");
        for (label, script) in internal::all_scripts(&Tether::new()) {
            session.select(&label).then(move |editor| {
                script.fields_ref(&mut |fields| {
                    for field in fields {
                        assert!(Form::Panel.has_line(editor, field.display_name), "{label}: {}", field.name);
                    }
                });
                assert!(Form::Inspector.has_line(editor, &label) && !shows(editor, "has no editor"), "{label}");
                for form in Form::BOTH {
                    assert_nothing_is_cut(editor, form);
                }
            });
        }
    }
    session.run(&Project::enter());
}

#[test]
fn settings_have_their_units_and_their_edits_are_undone_and_redone() {
    let mut session = Session::default();
    for form in Form::BOTH {
        session.send(Message::NewScene).choose("Free Player").select("FreeOrbit Camera");
        session.expect_line(form, "Angle Threshold (°) 60").expect_line(form, "Camera Distance (m) 7");
        session.type_number(form, "angle_threshold", 40.0).type_number(form, "angle_threshold", 30.0);
        session.type_number(form, "angle_threshold", f32::NAN).expect_threshold(30.0);
        session.press("Undo").expect_threshold(40.0).press("Undo").expect_threshold(60.0);
        session.press("Redo").expect_threshold(40.0).press("Redo").expect_threshold(30.0);
        session
            .expect_line(Form::Panel, "Angle Threshold (°) 30")
            .expect_line(Form::Inspector, "Angle Threshold (°) 30");
    }
    session.run(&Project::enter());
}

#[test]
fn angles_and_shares_have_a_slider_and_a_slide_is_one_undo_step() {
    let mut session = Session::with_a_ship();
    // Its range is 0 to 179.
    session.slide(Form::Panel, "Slide angle_threshold", &[0.1, 2.0, 0.25]).expect_threshold(45.0);
    session.press("Undo").expect_threshold(60.0).press("Redo").expect_threshold(45.0);
    session.choose("Grounded Player").select("Grounded Movement");
    session.slide(Form::Inspector, "Slide air_control", &[0.8]).then(|editor| {
        assert_eq!(*script::<Grounded>(editor, "Grounded Movement").air_control, 0.8);
        assert!(Form::Inspector.controls(editor, "Slide top_speed").is_empty());
    });
    session.run(&Project::enter());
}

#[test]
fn fields_that_do_not_apply_are_left_out() {
    let form = Form::Inspector;
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Grounded Player").select("Grounded Movement");
    session.expect_no_line(form, "Grip").expect_line(form, "Facing");
    session.click(form, "steering").pick("Heading").expect_line(form, "Grip").expect_no_line(form, "Facing");
    session.press("Undo").expect_no_line(form, "Grip");

    session.select("GroundedFreeLook Camera").expect_no_line(form, "Recenter Delay");
    session
        .then(move |editor| ui(editor).send(form.control(editor, "auto_recenter"), CheckBoxMessage::Check(Some(true))));
    session.expect_line(form, "Recenter Delay");

    session.choose("Planar Player").select("Planar Movement").expect_line(form, "Jump Height");
    session.click(form, "view").pick("TopDown").expect_no_line(form, "Jump Height").run(&Project::enter());
}

#[test]
fn the_commonest_settings_come_first_and_the_rest_are_folded_and_can_be_searched() {
    let form = Form::Panel;
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Grounded Player").then(move |editor| {
        assert_eq!(form.lines(editor)[..2], ["Grounded Movement", "Top Speed (m/s) 5.00"]);
    });
    session.expect_line(form, "Jump Height").expect_line(form, "Camera Distance").expect_no_line(form, "Ledge Grace");
    session.click(form, "Fold Jump and Fall").expect_line(form, "Ledge Grace");
    session.click(form, "Fold Jump and Fall").expect_no_line(form, "Ledge Grace");
    session.search("COYOTE").then(move |editor| {
        assert_eq!(form.lines(editor), ["Grounded Movement", "Jump and Fall", "Ledge Grace (s) 0.100"]);
    });
    session.search("no such thing").then(move |editor| assert!(form.lines(editor).is_empty()));
    session.search("").expect_line(form, "Top Speed").run(&Project::enter());
}

#[test]
fn an_override_is_reverted_to_its_prefabs_value_and_follows_the_prefab_again() {
    const PREFAB: &str = "data/prefabs/player_ship.rgs";
    let form = Form::Panel;
    let project = Project::enter();
    let mut session = Session::default();
    let set_in_prefab = |session: &mut Session, degrees| {
        session
            .open(PREFAB)
            .select("FreeOrbit Camera")
            .type_number(form, "angle_threshold", degrees)
            .save(PREFAB)
            .close();
    };
    set_in_prefab(&mut session, 50.0);
    session.run(&project);

    session.send(Message::NewScene).choose("Zone").drop_model(PREFAB, "Ship", Vec3::zeros()).select("Ship");
    let overrides =
        move |editor: &Editor| ["Revert angle_threshold", "Revert movement"].map(|it| form.controls(editor, it).len());
    session.then(move |editor| assert_eq!(overrides(editor), [0, 0]));
    session.type_number(form, "angle_threshold", 20.0).click(form, "movement").pick("(none)");
    session.then(move |editor| assert_eq!(overrides(editor), [1, 1]));
    session.click(form, "Revert angle_threshold").expect_threshold(50.0);
    session.press("Undo").expect_threshold(20.0).press("Redo").click(form, "Revert movement").then(move |editor| {
        assert_eq!(overrides(editor), [0, 0]);
        assert_eq!(*script::<Actor>(editor, "Player").movement, node(editor, "Free Movement"));
    });
    session.save("data/level.rgs").close();
    set_in_prefab(&mut session, 70.0);
    session.run(&project);
    assert_eq!(panel::threshold(Simulation::open(Tether::new(), "data/level.rgs").unwrap().graph()), 70.0);
}

#[test]
fn outside_a_prefab_a_setting_is_reverted_to_its_default() {
    let mut session = Session::with_a_ship();
    session.type_threshold(20.0).click(Form::Panel, "Revert angle_threshold").expect_threshold(60.0);
    session.then(|editor| assert!(Form::Panel.controls(editor, "Revert angle_threshold").is_empty()));
    session.run(&Project::enter());
}

#[test]
fn the_inspector_edits_every_selected_node_that_has_the_script() {
    let blend_times = |editor: &Editor| ["Zone", "Trigger"].map(|name| *script::<Zone>(editor, name).blend_time);
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Zone").choose("Trigger").select_all(&["Zone", "Sun", "Trigger"]);
    session
        .type_number(Form::Inspector, "blend_time", 4.0)
        .then(move |editor| assert_eq!(blend_times(editor), [4.0; 2]));
    session.press("Undo").then(move |editor| assert_eq!(blend_times(editor), [1.0; 2])).run(&Project::enter());
}

#[test]
fn a_handle_is_chosen_from_the_nodes_that_suit_it() {
    let mut session = Session::with_a_ship();
    session.choose("HardOffset Camera").select("Player").click(Form::Panel, "camera").then(|editor| {
        let offered = words_under(editor, open_list(editor));
        assert_eq!(offered, ["(none)", "HardOffset Camera, in Player", "FreeOrbit Camera, in Camera"]);
    });
    session.pick("FreeOrbit Camera, in Camera").expect_line(Form::Panel, "Camera FreeOrbit Camera").then(|editor| {
        assert_eq!(*script::<Actor>(editor, "Player").camera, node(editor, "FreeOrbit Camera"));
    });
    session.run(&Project::enter());
}

#[test]
fn effects_and_steps_read_as_sentences_and_are_edited_in_them() {
    let form = Form::Panel;
    let effects = |editor: &Editor| script::<Trigger>(editor, "Trigger").effects.to_vec();
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Trigger").expect_line(form, "1. Shake the camera by 0.50");
    session.click(form, "effects").pick("Shake cameras near … by … within … m");
    session.then(|editor| assert_eq!(problem_count(editor), 0));
    session.click(form, "effects[0]").pick("Disable …").click(form, "effects[0].Disable@0").pick("Sun");
    session.type_number(form, "effects[1].ShakeAt@radius", 4.0).click(form, "Raise in effects");
    session.expect_line(form, "1. Shake cameras near (none) by 0.50 within 4.00 m").expect_line(form, "2. Disable Sun");
    session.click(form, "Remove from effects");
    session.then(move |editor| assert_eq!(effects(editor), [Effect::Disable(node(editor, "Sun"))]));

    session.choose("Cutscene").expect_line(form, "1. Show the shot Shot 1").expect_line(form, "2. Wait 3.00 seconds");
    session.click(form, "steps").pick("Send the signal …").type_text(form, "steps[2].Do@0.Signal@0", "over");
    session.expect_line(form, "3. Send the signal over").then(|editor| {
        assert_eq!(script::<Cutscene>(editor, "Cutscene").steps[2], Step::Do(Effect::Signal("over".into())));
    });
    // Each effect, and each step but `Do` and `Nothing`, under two headings.
    session.click(form, "steps").then(|editor| {
        assert_eq!(words_under(editor, open_list(editor)).len(), Effect::VARIANTS.len() + Step::VARIANTS.len());
    });
    session.run(&Project::enter());
}

fn press_key(editor: &mut Editor, button: KeyCode) {
    let ui = editor.engine.user_interfaces.first_mut();
    for state in [ButtonState::Pressed, ButtonState::Released] {
        ui.process_os_event(&OsEvent::KeyboardInput { button, state, text: String::new() });
    }
}

#[test]
fn a_binding_is_set_by_pressing_its_key_and_its_direction_is_in_plain_words() {
    const MOVE: &str = "actions[0].bindings";
    let form = Form::Panel;
    let mut session = Session::with_a_ship();
    session.select("Input").expect_line(form, "move W: forward A: left S: back D: right Left Stick +");
    session.expect_line(form, "jump Space Face Bottom +");
    // It is also the editor's key for deleting the selection.
    session
        .click(form, MOVE)
        .then(|editor| press_key(editor, KeyCode::Delete))
        .expect_line(form, "move Delete: forward A");
    session
        .click(form, MOVE)
        .then(|editor| press_key(editor, KeyCode::Escape))
        .then(|editor| press_key(editor, KeyCode::KeyP));
    session.click_nth(form, MOVE, 1).pick("Remove this binding").click_nth(form, MOVE, 4).pick("DPad Down");
    session.click_nth(form, MOVE, 4).pick("Make it push back");
    session.expect_line(form, "move Delete: forward S: back D: right Left Stick DPad Down: back +");

    session.click(form, "Add an action").type_text(form, "actions[16].name", "fire");
    session.click(form, "actions[16].bindings").then(|editor| press_key(editor, KeyCode::KeyN)).then(|editor| {
        let actions = &script::<PlayerBrain>(editor, "Input").actions;
        assert_eq!(actions[0].bindings[0].source, Source::key(KeyCode::Delete));
        assert_eq!(actions[16], input::Action::new("fire").bind(Source::key(KeyCode::KeyN), Push::Positive));
    });
    session.run(&Project::enter());
}

#[test]
fn a_field_of_a_type_with_no_control_is_edited_by_fyroxs_own_editor() {
    let groups = |editor: &Editor| script::<CameraRig>(editor, "Camera").collides_with.0;
    let mut session = Session::with_a_ship();
    session.select("Camera").then(|editor| {
        let mut widgets = showing_under(editor, Form::Inspector.root(editor)).into_iter();
        let bits = widgets.find(|&it| ui(editor)[it].cast::<BitField<BitMask>>().is_some()).unwrap();
        ui(editor).send(bits, BitFieldMessage::Value(BitMask(5)));
    });
    session.then(move |editor| assert_eq!(groups(editor), 5)).press("Undo");
    session.then(move |editor| assert_eq!(groups(editor), u32::MAX)).press("Redo");
    session.then(move |editor| assert_eq!(groups(editor), 5)).run(&Project::enter());
}

#[test]
fn a_node_that_is_dropped_on_a_handle_becomes_its_value_and_opens_no_list() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Launcher").then(|editor| {
        let sun = node(editor, "Sun");
        let is_suns = |widget: &UiNode| {
            widget.cast::<fyroxed_base::world::item::SceneItem>().is_some_and(|item| item.entity_handle == sun.into())
        };
        let (item, _) = ui(editor).nodes().pair_iter().find(|(_, widget)| is_suns(widget)).unwrap();
        // What Fyrox sends as the mouse is let go over a button.
        let button = Form::Inspector.control(editor, "target");
        ui(editor).post(button, WidgetMessage::Drop(item));
        ui(editor).post(button, ButtonMessage::Click);
    });
    session.expect_line(Form::Inspector, "Target Sun").then(|editor| assert!(!is_a_list_open(editor)));
    session.click(Form::Inspector, "target").then(|editor| assert!(is_a_list_open(editor))).run(&Project::enter());
}

#[test]
fn escape_shuts_a_list_that_is_being_searched() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Trigger").click(Form::Panel, "effects[0]");
    session.then(|editor| assert!(is_a_list_open(editor))).then(|editor| press_key(editor, KeyCode::Escape));
    session.then(|editor| assert!(!is_a_list_open(editor))).expect_line(Form::Panel, "1. Shake the camera");
    session.run(&Project::enter());
}

#[test]
fn an_undo_while_a_slider_is_held_puts_the_slide_back_and_loses_no_later_edit() {
    const SLIDER: &str = "Slide angle_threshold";

    for form in Form::BOTH {
        let mut session = Session::with_a_ship();
        session.select("Free Movement").select("FreeOrbit Camera").hold_slider(form, SLIDER, &[0.25]);
        session.expect_threshold(45.0).send(Message::UndoCurrentSceneCommand).expect_threshold(60.0);
        session.select("FreeOrbit Camera").type_number(form, "camera_distance", 9.0).slide(form, SLIDER, &[0.25]);
        session.then(|editor| assert_eq!(*script::<FreeOrbit>(editor, "FreeOrbit Camera").camera_distance, 9.0));
        session.expect_threshold(45.0).run(&Project::enter());
    }
}

#[test]
fn a_search_with_the_player_shown_finds_its_input_rig_and_abilities_too() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Grounded Player");
    for line in ["Sensitivity", "Mouse Speed", "Shake Angle", "Fall Distance"] {
        session.search("").expect_no_line(Form::Panel, line).search(line).expect_line(Form::Panel, line);
    }
    session.type_number(Form::Panel, "fall_distance", 20.0);
    session.then(|editor| assert_eq!(*script::<Respawn>(editor, "Respawn").fall_distance, 20.0));
    session.run(&Project::enter());
}
