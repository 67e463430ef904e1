//! What a script declares about a field, for the tools.

use super::fields;
use fyrox::{core::reflect::FieldMetadata, script::Script};
use strum_macros::EnumString;

/// A field's `#[reflect(tag = "...")]`, which is a list such as `unit: m, drags: camera arm`.
///
/// It is Fyrox's own attribute, so a game's scripts declare theirs as Tether's do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldTag {
    /// `unit:` the symbol that the editor shows after a number's name.
    pub unit: Option<String>,
    /// `points at:` what a node handle should name.
    pub points_at: Option<PointsAt>,
    /// `drags:` the part of a camera's gizmo that has this number's drag handle.
    pub drags: Option<CameraPart>,
    /// `group:` the heading that the field is folded under. The commonest fields have none, and come first.
    pub group: Option<String>,
    /// `only if:` and `unless:` when the field applies. At other times the editor leaves it out.
    pub relevance: Option<Relevance>,
    /// The entries that have the same form, but mean nothing.
    pub unknown: Vec<String>,
}

/// When a field applies.
#[derive(Clone, Debug, PartialEq)]
pub enum Relevance {
    OnlyIf(FieldTest),
    Unless(FieldTest),
}

/// A test of a choice or a switch of the same script, such as `when is EntersZone or LeavesZone`.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldTest {
    pub field: String,
    values: Vec<String>,
}

impl Relevance {
    pub fn holds_for(&self, script: &Script) -> bool {
        match self {
            Self::OnlyIf(test) => test.passes(script),
            Self::Unless(test) => !test.passes(script),
        }
    }
}

impl FieldTest {
    fn parse(text: &str) -> Option<Self> {
        let (field, values) = text.split_once(" is ")?;
        Some(Self { field: field.trim().into(), values: values.split(" or ").map(|it| it.trim().into()).collect() })
    }

    fn passes(&self, script: &Script) -> bool {
        self.values.contains(&fields::text_of(script, &self.field))
    }
}

/// What a node handle should name.
#[derive(Clone, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PointsAt {
    /// Any node.
    Node,
    /// A node with a movement mode.
    Movement,
    /// A node with a camera mode.
    Camera,
    /// A node with a brain.
    Brain,
    /// A node with the script that is registered under this name, such as `Rail`.
    #[strum(default)]
    Script(String),
}

/// A part of a camera's gizmo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum CameraPart {
    /// From the pivot to the camera.
    #[strum(serialize = "camera arm")]
    CameraArm,
    /// From the actor to the pivot.
    #[strum(serialize = "pivot arm")]
    PivotArm,
    /// The cone of a threshold.
    #[strum(serialize = "angle limit")]
    AngleLimit,
}

/// A field of a script, with what is declared about it.
#[derive(Clone, Debug)]
pub struct TaggedField {
    pub name: String,
    pub tag: FieldTag,
}

impl FieldTag {
    /// Entries with no colon are passed over, because a game may tag fields for tools of its own.
    pub fn of(field: &FieldMetadata) -> Self {
        let mut tag = Self::default();
        for entry in field.tag.split(',') {
            let Some((key, value)) = entry.split_once(':') else { continue };
            let value = value.trim();
            let test = FieldTest::parse(value);
            match (key.trim(), value.parse::<CameraPart>()) {
                // A second colon is another entry, with no comma before it.
                ("unit", _) if !value.contains(':') => tag.unit = Some(value.into()),
                ("points at", _) => tag.points_at = value.parse().ok(),
                ("drags", Ok(part)) => tag.drags = Some(part),
                ("group", _) if !value.contains(':') => tag.group = Some(value.into()),
                ("only if", _) if test.is_some() => tag.relevance = test.map(Relevance::OnlyIf),
                ("unless", _) if test.is_some() => tag.relevance = test.map(Relevance::Unless),
                _ => tag.unknown.push(entry.trim().into()),
            }
        }
        tag
    }
}

impl TaggedField {
    /// Every field of a script, in the inspector's order.
    pub fn all_of(script: &Script) -> Vec<Self> {
        let mut all = Vec::new();
        script.fields_ref(&mut |fields| {
            all.extend(fields.iter().map(|field| Self { name: field.name.into(), tag: FieldTag::of(field) }));
        });
        all
    }
}
