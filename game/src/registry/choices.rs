//! The enums that scripts show as drop-down lists.

use crate::base::fields;
use fyrox::core::reflect::{FieldValue, Reflect};
use fyrox_ui::inspector::editors::{enumeration::InspectableEnum, PropertyEditorDefinitionContainer};
use std::{fmt::Debug, str::FromStr};
use strum::{ParseError, VariantNames};

/// An enum that was declared with `choice!`.
pub(crate) trait Choice:
    InspectableEnum + FieldValue + VariantNames + AsRef<str> + FromStr<Err = ParseError> + Debug
{
}

impl<T> Choice for T where
    T: InspectableEnum + FieldValue + VariantNames + AsRef<str> + FromStr<Err = ParseError> + Debug
{
}

/// A registered enum that shows as a drop-down list.
#[derive(Clone)]
pub struct ChoiceKind {
    pub variants: &'static [&'static str],
    /// Sets a field of this type to the variant of that name.
    pub set: fn(&mut dyn Reflect, &str) -> Result<(), ParseError>,
    pub(super) is_type_of: fn(&dyn Reflect) -> bool,
    pub(super) register_editor: fn(&PropertyEditorDefinitionContainer),
}

impl ChoiceKind {
    pub(super) fn of<T: Choice>() -> Self {
        Self {
            variants: T::VARIANTS,
            set: |field, name| name.parse::<T>().map(|variant| fields::put(field, variant)),
            is_type_of: |field| fields::get::<T>(field).is_some(),
            register_editor: |editors| editors.register_inheritable_enum::<T, _>(),
        }
    }
}
