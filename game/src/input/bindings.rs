//! Actions, and the keys, buttons and sticks that are bound to them.

use super::DeviceKind;
use crate::{
    base::{choice, Axis, Button},
    math::Vec2,
};
use fyrox::gui::{key::KeyBinding, message::KeyCode};
use serde::{Deserialize, Serialize};
use std::fmt;

choice! {
    /// A mouse button.
    #[allow(missing_docs, reason = "the names say it all")]
    #[derive(Serialize, Deserialize)]
    pub enum MouseButton("f25bba66-5959-464e-b987-e92a180d2d6f") {
        #[default]
        Left,
        Right,
        Middle,
        Back,
        Forward,
    }
}

choice! {
    /// A gamepad button, named by where it is.
    #[allow(missing_docs, reason = "the names say it all")]
    #[derive(Serialize, Deserialize)]
    pub enum PadButton("d1583f5b-a78e-4cf6-bb26-afca045e08d5") {
        #[default]
        FaceBottom,
        FaceRight,
        FaceLeft,
        FaceTop,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        LeftStickClick,
        RightStickClick,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
        Select,
        Start,
    }
}

choice! {
    /// Something on a device that can be bound.
    #[derive(Serialize, Deserialize)]
    pub enum Source("b6d513ce-5b22-49fe-8067-56f87356636b") {
        /// A key, by its place on the keyboard and not by its letter.
        Key(KeyBinding),
        /// A mouse button.
        Mouse(MouseButton),
        /// Moving the mouse while the pointer is captured.
        MouseMotion,
        /// The wheel. Away from you is the binding's direction.
        Wheel,
        /// A button or a trigger on any gamepad.
        Pad(PadButton),
        /// The left stick of any gamepad.
        #[default]
        LeftStick,
        /// The right stick of any gamepad.
        RightStick,
    }
}

choice! {
    /// Which way a key or a button pushes its action. Sticks and mouse motion ignore it.
    #[derive(Serialize, Deserialize)]
    pub enum Push("349e8ad0-79c4-4647-baa8-4dc72f521d00") {
        /// Pressed, more, or to the right.
        #[default]
        Positive,
        /// Less, or to the left.
        Negative,
        /// Up, on an action with two axes.
        Up,
        /// Down, on an action with two axes.
        Down,
    }
}

impl Push {
    pub(crate) fn vector(&self) -> Vec2 {
        match self {
            Self::Positive => Vec2::x(),
            Self::Negative => -Vec2::x(),
            Self::Up => Vec2::y(),
            Self::Down => -Vec2::y(),
        }
    }
}

/// One way to work an action.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, Serialize, Deserialize)]
#[type_uuid(id = "376c55c1-a62b-48b1-a454-9399cfc8dd24")]
#[visit(optional)]
#[non_exhaustive]
pub struct Binding {
    /// The key, button or stick.
    pub source: Source,
    /// Which way a key or a button pushes the action.
    pub push: Push,
}

/// Something that the player can do, as a button or an axis.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "04bcf41c-ea72-4141-8345-b934aaf63eff")]
#[visit(optional)]
#[non_exhaustive]
pub struct Action {
    /// What game code, captions and input files call it.
    pub name: String,
    /// The keys, buttons and sticks that work it.
    pub bindings: Vec<Binding>,
}

impl Binding {
    /// Whether one press would work both. The wheel's two directions are like two buttons.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.source == other.source
            && (self.source != Source::Wheel || self.push.vector().sum() == other.push.vector().sum())
    }
}

impl Source {
    /// A key, by its place on a US keyboard.
    pub fn key(code: KeyCode) -> Self {
        Self::Key(KeyBinding::Some(code))
    }

    /// Whether it is pressed, and not moved.
    pub(crate) fn is_button(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Mouse(_) | Self::Pad(_))
    }

    pub(crate) fn device_kind(&self) -> DeviceKind {
        match self {
            Self::Pad(_) | Self::LeftStick | Self::RightStick => DeviceKind::Gamepad,
            Self::Key(_) | Self::Mouse(_) | Self::MouseMotion | Self::Wheel => DeviceKind::KeyboardAndMouse,
        }
    }

    /// What captions and warnings call it.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Key(KeyBinding::Some(code)) => key_label(code).into(),
            Self::Key(KeyBinding::NotSet) => "no key".into(),
            Self::Mouse(button) => format!("{} click", button.as_ref()),
            Self::MouseMotion => "Mouse".into(),
            Self::Pad(button) => button.as_ref().into(),
            other => other.as_ref().into(),
        }
    }
}

/// Its own name, for a list of bindings: `W`, `Arrow Up`, `Shift Left`, `Middle click` or `Face Bottom`.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Key(KeyBinding::Some(code)) => key_name(code).into(),
            other => other.label(),
        };
        for (index, letter) in name.char_indices() {
            let starts_a_word = letter.is_uppercase() && name[..index].ends_with(char::is_lowercase);
            write!(f, "{}{letter}", if starts_a_word { " " } else { "" })?;
        }
        Ok(())
    }
}

fn key_name(code: &KeyCode) -> &str {
    code.as_ref().trim_start_matches("Key").trim_start_matches("Digit")
}

/// Keys that belong together get one label, such as `Shift` or `Arrows`, so that a caption shows it once.
fn key_label(code: &KeyCode) -> &str {
    let name = key_name(code);
    if name.starts_with("Arrow") {
        return "Arrows";
    }
    name.trim_end_matches("Left").trim_end_matches("Right")
}

impl Action {
    /// An action with no bindings yet.
    pub fn new(name: impl AsRef<str>) -> Self {
        Self { name: name.as_ref().into(), bindings: Vec::new() }
    }

    /// Adds a binding.
    pub fn bind(mut self, source: Source, push: Push) -> Self {
        self.bindings.push(Binding { source, push });
        self
    }

    fn on(self, source: Source) -> Self {
        self.bind(source, Push::Positive)
    }

    /// Two keys or buttons as the ends of one axis.
    fn on_pair(self, less: Source, more: Source) -> Self {
        self.bind(less, Push::Negative).on(more)
    }

    /// Four keys as a stick, in the order of WASD.
    fn on_keys(self, up: KeyCode, left: KeyCode, down: KeyCode, right: KeyCode) -> Self {
        self.bind(Source::key(up), Push::Up)
            .bind(Source::key(left), Push::Negative)
            .bind(Source::key(down), Push::Down)
            .on(Source::key(right))
    }

    pub(crate) fn defaults() -> Vec<Self> {
        use KeyCode::*;
        use PadButton::*;
        use Source::Pad;
        let key = Source::key;
        vec![
            Self::new(Axis::Move).on_keys(KeyW, KeyA, KeyS, KeyD).on(Source::LeftStick),
            Self::new(Axis::Look)
                .on(Source::MouseMotion)
                .on_keys(ArrowUp, ArrowLeft, ArrowDown, ArrowRight)
                .on(Source::RightStick),
            Self::new(Axis::Roll).on_pair(key(KeyQ), key(KeyE)).on_pair(Pad(LeftTrigger), Pad(RightTrigger)),
            Self::new(Axis::Lift).on_pair(key(KeyZ), key(KeyX)).on_pair(Pad(LeftBumper), Pad(RightBumper)),
            Self::new(Axis::Zoom).on(Source::Wheel).on_pair(Pad(DPadDown), Pad(DPadUp)),
            Self::new(Button::Jump).on(key(Space)).on(Pad(FaceBottom)),
            Self::new(Button::Crouch).on(key(KeyC)).on(Pad(FaceRight)),
            Self::new(Button::Sprint).on(key(ShiftLeft)).on(key(ShiftRight)).on(Pad(LeftStickClick)),
            Self::new(Button::Lock).on(key(Tab)).on(Source::Mouse(MouseButton::Middle)).on(Pad(RightStickClick)),
            Self::new(Button::Recenter).on(key(KeyR)).on(Pad(FaceLeft)),
            Self::new(Button::Possess).on(key(KeyF)).on(Pad(FaceTop)),
            Self::new(Button::Skip).on(key(Enter)).on(Pad(Start)),
            Self::new(Button::Leave).on(key(Backspace)).on(Pad(PadButton::Select)),
            Self::new(Button::Dash).on(key(KeyV)).on(Pad(DPadRight)),
            Self::new(Button::Interact).on(key(KeyG)).on(Pad(DPadLeft)),
            Self::new(Button::Match).on(key(KeyB)).on(Pad(FaceRight)),
        ]
    }

    /// Whether two actions may have the same binding. A pad has no button to spare, and a flier never crouches.
    pub(crate) fn may_share(name: &str, other: &str) -> bool {
        matches!(
            (name.parse(), other.parse()),
            (Ok(Button::Match), Ok(Button::Crouch)) | (Ok(Button::Crouch), Ok(Button::Match))
        )
    }

    /// The bindings for a caption: those on the `preferred` device or, if it has none, those on the other.
    pub(crate) fn label(&self, preferred: DeviceKind) -> String {
        let label = self.label_on(preferred);
        if label.is_empty() {
            self.label_on(preferred.other())
        } else {
            label
        }
    }

    fn label_on(&self, device: DeviceKind) -> String {
        let mut labels: Vec<String> = Vec::new();
        for Binding { source, .. } in self.bindings.iter().filter(|binding| binding.source.device_kind() == device) {
            let label = source.label();
            match labels.last_mut() {
                Some(last) if *last == label => {}
                // Single letters read as one word, as in WASD.
                Some(last) if label.len() == 1 && last.chars().all(char::is_uppercase) => last.push_str(&label),
                _ => labels.push(label),
            }
        }
        labels.join("/")
    }
}
