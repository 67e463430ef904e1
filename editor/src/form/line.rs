//! What a form shows, as plain values. There are no widgets here.

use super::{change::Change, options::Options};
use crate::edits::ScriptAddress;
use fyrox::{
    core::{
        reflect::{FieldRef, Reflect},
        uuid::Uuid,
    },
    scene::graph::Graph,
};
use fyrox_tether::{
    internal::{fields, FieldRange, FieldTag, Registry},
    NodeHandle,
};
use std::mem::discriminant;

/// A script's lines.
pub(super) struct Page {
    pub address: ScriptAddress,
    /// The script's type.
    pub kind: Uuid,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub style: Style,
    /// What the line is about, in a column of its own.
    pub start: Vec<Cell>,
    pub middle: Vec<Cell>,
    /// Small buttons.
    pub end: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// A label, and controls that share the rest of the width.
    Setting,
    /// A number, and words with controls among them.
    Sentence,
    /// An action's name, and its bindings.
    Action,
    /// One thing across the whole width.
    Wide,
}

pub(super) struct Cell {
    /// What it edits, from the script: `size`, or `effects[0].Shake@0`.
    pub path: String,
    pub tooltip: String,
    pub control: Control,
}

pub(super) enum Control {
    Words(String),
    Number(Number),
    Slider(Number),
    Switch(bool),
    Text(String),
    /// A button that opens a list.
    Choice {
        label: String,
        options: Options,
    },
    Button {
        face: Face,
        change: Change,
        is_shown: bool,
    },
    Fold(Fold),
    /// Fyrox's own editor, for a type of field that has no control here.
    Stock,
}

/// A number, or one part of a vector.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: f32,
    pub part: usize,
    pub range: FieldRange,
    pub step: f32,
    pub decimals: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Words(&'static str),
    Remove,
    Raise,
    Revert,
}

/// A heading that hides or shows what is under it.
#[derive(Clone, PartialEq)]
pub(super) struct Fold {
    pub title: String,
    pub key: FoldKey,
    pub is_open: bool,
}

/// It names no node, so that a group which is opened for one walker is open for the next.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct FoldKey {
    pub script: Uuid,
    /// `None` for the script as a whole.
    pub group: Option<String>,
}

/// What cells are made from, besides the script.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub graph: &'a Graph,
    pub registry: &'a Registry,
}

impl Page {
    /// Whether the widgets that were built for one can show the other.
    pub fn fits(&self, other: &Self) -> bool {
        let is_same_script = self.address == other.address && self.kind == other.kind;
        is_same_script && all_fit(&self.lines, &other.lines, Line::fits)
    }
}

pub(super) fn all_fit<T>(these: &[T], those: &[T], fits: fn(&T, &T) -> bool) -> bool {
    these.len() == those.len() && these.iter().zip(those).all(|(this, that)| fits(this, that))
}

impl Line {
    pub fn wide(cell: Cell) -> Self {
        Self { style: Style::Wide, start: Vec::new(), middle: vec![cell], end: Vec::new() }
    }

    /// From left to right.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.start.iter().chain(&self.middle).chain(&self.end)
    }

    fn fits(&self, other: &Self) -> bool {
        self.style == other.style
            && all_fit(&self.start, &other.start, Cell::fits)
            && all_fit(&self.middle, &other.middle, Cell::fits)
            && all_fit(&self.end, &other.end, Cell::fits)
    }
}

impl Cell {
    pub fn new(path: &str, tooltip: &str, control: Control) -> Self {
        Self { path: path.into(), tooltip: tooltip.into(), control }
    }

    pub fn words(words: impl Into<String>, tooltip: &str) -> Self {
        Self::new("", tooltip, Control::Words(words.into()))
    }

    pub fn button(path: &str, face: Face, tooltip: &str, change: Change) -> Self {
        Self::new(path, tooltip, Control::Button { face, change, is_shown: true })
    }

    pub fn choice(path: &str, label: impl Into<String>, options: Options) -> Self {
        Self::new(path, "", Control::Choice { label: label.into(), options })
    }

    /// The controls of a field that is at `path`. There are none for a type that only Fyrox can edit.
    pub fn all_of(field: &FieldRef, path: &str, scene: Scene) -> Vec<Self> {
        let value = field.value.field_value_as_reflect();
        let tag = FieldTag::of(field);
        let controls = if let Some(parts) = fields::numbers(value) {
            numbers(field, &tag, &parts)
        } else {
            single_control(value, tag, scene).into_iter().collect()
        };
        controls.into_iter().map(|control| Self::new(path, "", control)).collect()
    }

    fn fits(&self, other: &Self) -> bool {
        let is_same_control = match (&self.control, &other.control) {
            (Control::Fold(this), Control::Fold(that)) => this == that,
            (this, that) => discriminant(this) == discriminant(that),
        };
        is_same_control && self.path == other.path && self.tooltip == other.tooltip
    }
}

fn single_control(value: &dyn Reflect, tag: FieldTag, scene: Scene) -> Option<Control> {
    if let Some(node) = fields::get::<NodeHandle>(value) {
        let label = crate::node_names::short_name(scene.graph, node);
        return Some(Control::Choice { label, options: Options::Nodes(tag.points_at) });
    }
    if let Some(choice) = scene.registry.choice_of(value) {
        return Some(Control::Choice { label: fields::text(value), options: Options::Variants(choice.clone()) });
    }
    fields::get(value).map(Control::Switch).or_else(|| fields::get(value).map(Control::Text))
}

fn numbers(field: &FieldRef, tag: &FieldTag, parts: &[f32]) -> Vec<Control> {
    /// With a smaller step, a number shows its thousandths.
    const FINE_STEP: f32 = 0.05;
    /// A slider over more degrees would move too far with each pixel.
    const WIDEST_ANGLE: f32 = 360.0;

    let range = FieldRange::of(field);
    let step = field.step.unwrap_or(1.0) as f32;
    let is_whole = fields::get::<i32>(field.value.field_value_as_reflect()).is_some();
    let usual_decimals = if step < FINE_STEP { 3 } else { 2 };
    let decimals = if is_whole { 0 } else { field.precision.unwrap_or(usual_decimals) };
    let number = |(part, &value): (usize, &f32)| Number { value, part, range, step, decimals };

    let is_angle = tag.unit.as_deref() == Some("°") && range.most - range.least <= WIDEST_ANGLE;
    let is_share = range.least >= 0.0 && range.most <= 1.0;
    let has_slider = parts.len() == 1 && (is_angle || is_share) && range.least < range.most;
    let sliders = parts.iter().enumerate().map(number).map(Control::Slider).filter(|_| has_slider);
    sliders.chain(parts.iter().enumerate().map(number).map(Control::Number)).collect()
}
