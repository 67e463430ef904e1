//! `docs/reference.md` is made from the scripts. After changing a field, run this with `UPDATE_REFERENCE=1`.

use fyrox::{core::reflect::Reflect, script::Script};
use std::fmt::Write;
use strum::IntoEnumIterator;
use tests::{
    internal::{fields, FieldTag, Role},
    *,
};

/// A default as the page shows it, from its `Debug` text.
fn shown(value: &str) -> String {
    match value {
        "\"\"" | "[]" => "empty".into(),
        _ if value.starts_with("[Idx") || value.starts_with("0:0") => "empty".into(),
        _ if value.starts_with("BitMask") => "all".into(),
        _ if value.starts_with("[Action") => "[see Control](control.md#actions-and-bindings)".into(),
        _ => value
            .replace("[[", "(")
            .replace("]]", ")")
            .replace(".0,", ",")
            .replace(".0)", ")")
            .trim_end_matches(".0")
            .into(),
    }
}

/// A row of the table for each field.
fn rows(script: &Script) -> Vec<String> {
    let mut rows = Vec::new();
    script.fields_ref(&mut |all| {
        for (field, (name, value)) in all.iter().zip(every_script::values(script)) {
            let range = field.min_value.zip(field.max_value).map(|(least, most)| format!("{least} to {most}"));
            let meaning = field.doc.trim().replace('|', "\\|");
            rows.push(format!("| `{name}` | {} | {} | {meaning} |\n", shown(&value), range.unwrap_or_default()));
        }
    });
    rows
}

fn reference() -> String {
    let mut text = "# Script reference\n\nEvery script and field, as the inspector shows them. A test writes this page from the code.\n".to_owned();
    let motor = rows(&Script::new(Grounded::default()));
    for (label, script) in internal::all_scripts(&Tether::new()) {
        let mut rows = rows(&script);
        write!(text, "\n## {label}\n\n{}\n", script.doc().trim()).unwrap();
        // Other modes that walk have the motor's fields too, which are listed only once.
        if script.cast::<Grounded>().is_none() && rows.contains(motor.last().unwrap()) {
            rows.retain(|row| !motor.contains(row));
            text += "It also has [Grounded Movement](#grounded-movement)'s fields, from `top_speed` on.\n";
        }
        write!(text, "\n| Field | Default | Range | Meaning |\n| --- | --- | --- | --- |\n{}", rows.concat()).unwrap();
    }
    text
}

#[test]
fn the_reference_lists_every_field_as_it_is() {
    let path = Project::checkout().join("docs/reference.md");
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(&path, reference()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == reference(), "run this test with UPDATE_REFERENCE=1");
}

#[test]
fn every_field_has_a_tooltip_and_every_number_a_range_and_a_unit() {
    for (label, script) in internal::all_scripts(&Tether::new()) {
        script.fields_ref(&mut |all| {
            for field in all {
                assert!(field.doc.trim().ends_with('.'), "{label}.{}", field.name);
                let Some(parts) = fields::numbers(field.value.field_value_as_reflect()) else { continue };
                // With no range, this empty one fails every value.
                let (least, most) = field.min_value.zip(field.max_value).unwrap_or((1.0, 0.0));
                let range = least as f32..=most as f32;
                assert!(parts.iter().all(|part| range.contains(part)), "{label}.{}", field.name);
                let unitless_words = ["from 0", "from -1", "rank", "ratio", "power"];
                let is_pure_number = unitless_words.iter().any(|words| field.doc.contains(words));
                assert!(is_pure_number || FieldTag::of(field).unit.is_some(), "{label}.{}", field.name);
            }
        });
    }
}

#[test]
fn every_handle_says_what_it_points_at() {
    for (label, script) in internal::all_scripts(&Tether::new()) {
        script.fields_ref(&mut |all| {
            for field in all {
                let is_handle = fields::get::<NodeHandle>(field.value.field_value_as_reflect()).is_some();
                assert_eq!(FieldTag::of(field).points_at.is_some(), is_handle, "{label}.{}", field.name);
            }
        });
    }
}

/// The tests of every mode go by the kit's names for them.
#[test]
fn the_kit_has_a_name_for_every_built_in_mode() {
    let registry = internal::registry(&Tether::new());
    let registered = |role| registry.with_role(role).map(|kind| kind.name.to_owned()).collect::<Vec<_>>();
    let movements: Vec<_> = MovementKind::iter().map(|kind| kind.as_ref().to_owned()).collect();
    let cameras: Vec<_> = CameraKind::iter().map(|kind| kind.as_ref().to_owned()).collect();
    assert_eq!(movements, registered(Role::Movement), "add the mode to `MovementKind`");
    assert_eq!(cameras, registered(Role::Camera), "add the mode to `CameraKind`");
}
