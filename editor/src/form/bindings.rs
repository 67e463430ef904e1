//! The player's actions, one to a row, each with a button for every binding.

use super::{
    change::{Change, Edit},
    line::{Cell, Control, Face, Line, Style},
    options::Options,
};
use crate::chooser::Choice;
use fyrox::core::reflect::FieldRef;
use fyrox_tether::{
    input::{Action, Binding, MouseButton, PadButton, Push, Source},
    internal::{fields, Axis},
    Button,
};
use strum::VariantNames;

const PRESS_A_KEY: &str = "Press a key, or choose";

/// A binding that is being set, or a new one.
#[derive(Clone)]
pub(super) struct BindingSlot {
    /// The path of the action's bindings.
    list: String,
    index: Option<usize>,
    directions: &'static [(Push, &'static str)],
}

/// `None` unless the field is a list of actions.
pub(super) fn lines_of(field: &FieldRef) -> Option<Vec<Line>> {
    let list = field.name;
    let actions = fields::get::<Vec<Action>>(field.value.field_value_as_reflect())?;
    let add = Cell::button(list, Face::Words("Add an action"), "", Change::append(Action::new(unused_name(&actions))));
    let rows = actions.iter().enumerate().map(|(index, action)| row_of(action, list, index));
    Some(rows.chain([Line { style: Style::Action, ..Line::wide(add) }]).collect())
}

fn unused_name(actions: &[Action]) -> String {
    let mut names = (1..).map(|number| format!("action_{number}"));
    names.find(|name| actions.iter().all(|action| action.name != *name)).unwrap_or_default()
}

fn row_of(action: &Action, list: &str, index: usize) -> Line {
    let bindings = format!("{list}[{index}].bindings");
    let slot =
        |index| Options::Binding(BindingSlot { list: bindings.clone(), index, directions: directions_of(action) });
    let button = |(index, binding)| Cell::choice(&bindings, label_of(binding, action), slot(Some(index)));
    let add = Cell { tooltip: "Add a key or a button.".into(), ..Cell::choice(&bindings, "+", slot(None)) };
    Line {
        style: Style::Action,
        start: vec![Cell::new(&format!("{list}[{index}].name"), "", Control::Text(action.name.clone()))],
        middle: action.bindings.iter().enumerate().map(button).chain([add]).collect(),
        end: vec![Cell::button(list, Face::Remove, "Remove the action.", Change::Remove(index))],
    }
}

/// What each way of pushing an action does. One of Tether's buttons has no directions.
fn directions_of(action: &Action) -> &'static [(Push, &'static str)] {
    use Push::{Down, Negative, Positive, Up};

    match action.name.parse() {
        Ok(Axis::Move) => &[(Up, "forward"), (Down, "back"), (Negative, "left"), (Positive, "right")],
        Ok(Axis::Roll) => &[(Negative, "left"), (Positive, "right")],
        Ok(Axis::Lift) => &[(Positive, "up"), (Negative, "down")],
        Ok(Axis::Zoom) => &[(Positive, "in"), (Negative, "out")],
        Err(_) if action.name.parse::<Button>().is_ok() => &[],
        _ => &[(Up, "up"), (Down, "down"), (Negative, "left"), (Positive, "right")],
    }
}

fn label_of(binding: &Binding, action: &Action) -> String {
    let Binding { source, push, .. } = binding;
    let has_own_direction = matches!(source, Source::MouseMotion | Source::LeftStick | Source::RightStick);
    // A game's own action is taken for a button until one of its bindings says otherwise.
    let is_button = action.name.parse::<Axis>().is_err() && action.bindings.iter().all(|it| it.push == Push::Positive);
    // An action with one axis takes up for more, and down for less.
    let on_one_axis = if matches!(push, Push::Positive | Push::Up) { Push::Positive } else { Push::Negative };
    let word_for = |push: &Push| directions_of(action).iter().find(|(way, _)| way == push);
    match word_for(push).or_else(|| word_for(&on_one_axis)) {
        Some((_, word)) if !has_own_direction && !is_button => format!("{source}: {word}"),
        _ => source.to_string(),
    }
}

impl BindingSlot {
    /// The edit that binds a source here, and keeps the direction.
    pub fn bind(&self, source: Source) -> Edit {
        match self.index {
            Some(index) => Edit::new(&format!("{}[{index}].source", self.list), Change::set(source)),
            None => {
                let mut binding = Binding::default();
                binding.source = source;
                Edit::new(&self.list, Change::append(binding))
            }
        }
    }

    /// All but the keys, which are pressed.
    pub fn choices(&self) -> Vec<Choice<Edit>> {
        let mut choices = Vec::new();
        if let Some(index) = self.index {
            choices.push(Choice::new(PRESS_A_KEY, "Remove this binding", Edit::new(&self.list, Change::Remove(index))));
            for (push, word) in self.directions {
                let edit = Edit::new(&format!("{}[{index}].push", self.list), Change::set(push.clone()));
                choices.push(Choice::new(PRESS_A_KEY, format!("Make it push {word}"), edit));
            }
        }
        let mouse_buttons = MouseButton::VARIANTS.iter().flat_map(|name| name.parse()).map(Source::Mouse);
        let pad_buttons = PadButton::VARIANTS.iter().flat_map(|name| name.parse()).map(Source::Pad);
        let mouse = mouse_buttons.chain([Source::Wheel, Source::MouseMotion]).map(|source| (PRESS_A_KEY, source));
        let pad = pad_buttons.chain([Source::LeftStick, Source::RightStick]).map(|source| ("Gamepad", source));
        choices.extend(mouse.chain(pad).map(|(section, it)| Choice::new(section, it.to_string(), self.bind(it))));
        choices
    }
}
