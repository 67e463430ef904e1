//! A cutscene's steps, a trigger's effects and a group's members, each as a sentence with its controls in it.
//!
//! In a wording, a name in braces stands for the control of the field of that name. The words before the first one
//! are a button, which chooses another kind of step.

use super::{
    change::Change,
    line::{Cell, Control, Face, Line, Scene, Style},
    options::{Item, Options},
    page::one_paragraph,
};
use crate::chooser::Choice;
use fyrox::core::reflect::{FieldRef, Reflect};
use fyrox_tether::{
    internal::fields,
    scripts::{Effect, GroupMember, Step},
    NodeHandle,
};
use fyrox_ui::inspector::Value;
use std::mem::discriminant;

const NO_NODE: NodeHandle = NodeHandle::NONE;
const MEMBER: &str = "{node} with weight {weight} and radius {radius} m";

/// Each effect as it begins, with its wording.
fn effects() -> Vec<(Effect, &'static str)> {
    vec![
        (Effect::Enable(NO_NODE), "Enable {0}"),
        (Effect::Disable(NO_NODE), "Disable {0}"),
        (Effect::Teleport(NO_NODE), "Teleport the actor to {0}"),
        (Effect::Respawn, "Respawn the actor"),
        (Effect::StartFollower(NO_NODE), "Start moving {0}"),
        (Effect::StopFollower(NO_NODE), "Stop moving {0}"),
        (Effect::ReverseFollower(NO_NODE), "Turn back {0}"),
        (Effect::StartCutscene(NO_NODE), "Start the cutscene {0}"),
        (Effect::PlaySound(NO_NODE), "Play the sound {0}"),
        (Effect::PlayAnimation { player: NO_NODE, clip: String::new() }, "Play the clip {clip} of {player}"),
        (Effect::Shake(0.5), "Shake the camera by {0}"),
        (
            Effect::ShakeAt { source: NO_NODE, strength: 0.5, radius: 15.0 },
            "Shake cameras near {source} by {strength} within {radius} m",
        ),
        (Effect::Possess(NO_NODE), "Possess {0}"),
        (
            Effect::SwitchModes { movement: NO_NODE, camera: NO_NODE },
            "Switch movement to {movement} and camera to {camera}",
        ),
        (Effect::Signal(String::new()), "Send the signal {0}"),
        (Effect::LoadScene(String::new()), "Load the scene {0}"),
        (Effect::Nothing, "Do nothing"),
    ]
}

/// The same for the steps that are not effects.
fn steps() -> Vec<(Step, &'static str)> {
    vec![
        (Step::Camera(NO_NODE), "Show the shot {0}"),
        (Step::Wait(1.0), "Wait {0} seconds"),
        (Step::GoTo(NO_NODE), "Go to {0}"),
        (Step::Face(NO_NODE), "Face {0}"),
        (Step::Press("jump".into()), "Press {0}"),
    ]
}

fn wording_of<T>(item: &T, table: Vec<(T, &'static str)>) -> &'static str {
    let row = table.into_iter().find(|(example, _)| discriminant(example) == discriminant(item));
    row.map_or("Do nothing", |(_, wording)| wording)
}

/// `None` unless the field is one of those lists.
pub(super) fn lines_of(field: &FieldRef, scene: Scene) -> Option<Vec<Line>> {
    let list = field.name;
    let value = field.value.field_value_as_reflect();
    let path = |index: usize| format!("{list}[{index}]");
    let (sentences, add): (Vec<_>, _) = if let Some(all) = fields::get::<Vec<Effect>>(value) {
        let sentence = |(index, effect)| effect_sentence(effect, &path(index), scene);
        (
            all.iter().enumerate().map(sentence).collect(),
            Cell::choice(list, "Add an effect", Options::Effects(Item::Append)),
        )
    } else if let Some(all) = fields::get::<Vec<Step>>(value) {
        let sentence = |(index, step)| step_sentence(step, &path(index), scene);
        (all.iter().enumerate().map(sentence).collect(), Cell::choice(list, "Add a step", Options::Steps(Item::Append)))
    } else {
        let all = fields::get::<Vec<GroupMember>>(value)?;
        let sentence = |(index, member): (usize, &GroupMember)| worded(MEMBER, member, &path(index), None, scene);
        let add = Cell::button(list, Face::Words("Add a member"), "", Change::append(GroupMember::default()));
        (all.iter().enumerate().map(sentence).collect(), add)
    };

    let line = |(index, middle): (usize, Vec<Cell>)| {
        let raise = Control::Button { face: Face::Raise, change: Change::Raise(index), is_shown: index > 0 };
        let remove = Cell::button(list, Face::Remove, "Remove it.", Change::Remove(index));
        let end = vec![Cell::new(list, "Move it up.", raise), remove];
        Line { style: Style::Sentence, start: vec![Cell::words(format!("{}.", index + 1), "")], middle, end }
    };
    let last = Line { style: Style::Sentence, ..Line::wide(add) };
    Some(sentences.into_iter().enumerate().map(line).chain([last]).collect())
}

fn effect_sentence(effect: &Effect, path: &str, scene: Scene) -> Vec<Cell> {
    worded(wording_of(effect, effects()), effect, path, Some((path, Options::Effects(Item::Replace))), scene)
}

fn step_sentence(step: &Step, path: &str, scene: Scene) -> Vec<Cell> {
    let kinds = Some((path, Options::Steps(Item::Replace)));
    match step {
        Step::Do(effect) => worded(wording_of(effect, effects()), effect, &format!("{path}.Do@0"), kinds, scene),
        _ => worded(wording_of(step, steps()), step, path, kinds, scene),
    }
}

/// The cells of an item that is at `path`. `kinds` is what its first words offer, and the path that those replace.
fn worded(wording: &str, item: &dyn Reflect, path: &str, kinds: Option<(&str, Options)>, scene: Scene) -> Vec<Cell> {
    let mut pieces = wording.split(['{', '}']).map(str::trim);
    let first_words = pieces.next().unwrap_or_default();
    let mut cells = Vec::from_iter(kinds.map(|(path, options)| Cell::choice(path, first_words, options)));
    while let Some(name) = pieces.next() {
        item.fields_ref(&mut |all_fields| {
            // Fyrox calls a variant's field `Variant@field`.
            for field in all_fields.iter().filter(|field| field.name.rsplit('@').next() == Some(name)) {
                let controls = Cell::all_of(field, &format!("{path}.{}", field.name), scene).into_iter();
                let controls = controls.filter(|cell| !matches!(cell.control, Control::Slider(_)));
                cells.extend(controls.map(|cell| Cell { tooltip: one_paragraph(field.doc), ..cell }));
            }
        });
        cells.extend(pieces.next().filter(|words| !words.is_empty()).map(|words| Cell::words(words, "")));
    }
    cells
}

pub(super) fn effect_choices(item: Item) -> Vec<Choice<Change>> {
    effects().into_iter().map(|(effect, wording)| choice("", wording, effect, item)).collect()
}

pub(super) fn step_choices(item: Item) -> Vec<Choice<Change>> {
    let own = steps().into_iter().map(|(step, wording)| choice("Steps", wording, step, item));
    let effects = effects().into_iter().map(|(effect, wording)| choice("Effects", wording, Step::Do(effect), item));
    own.chain(effects).collect()
}

fn choice(section: &'static str, wording: &str, value: impl Value, item: Item) -> Choice<Change> {
    let label = wording.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("…");
    let change = match item {
        Item::Replace => Change::set(value),
        Item::Append => Change::append(value),
    };
    Choice::new(section, label, change)
}
