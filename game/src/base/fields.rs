//! Reading and writing scripts' settings by reflection.

use crate::math::{clamp, Vec2, Vec3};
use fyrox::{
    core::reflect::{FieldMetadata, Reflect},
    script::Script,
};

/// A field's value, if it is of this type.
pub fn get<T: Reflect + Clone>(field: &dyn Reflect) -> Option<T> {
    let mut found = None;
    field.downcast_ref::<T>(&mut |value| found = value.cloned());
    found
}

/// Sets a field that is of this type, so that it overrides its prefab's.
pub fn put<T: Reflect>(field: &mut dyn Reflect, value: T) {
    field.set(Box::new(value)).ok();
    mark_modified(field);
}

/// Makes a field override its prefab's.
pub fn mark_modified(field: &mut dyn Reflect) {
    field.as_inheritable_variable_mut(&mut |variable| {
        if let Some(variable) = variable {
            variable.mark_modified();
        }
    });
}

/// Runs `change` on the field of that name, if the script has one.
pub fn edit(script: &mut Script, name: &str, mut change: impl FnMut(&mut dyn Reflect)) {
    script.field_mut(name, &mut |field| {
        if let Some(field) = field {
            change(field);
        }
    });
}

/// A value without the flags that an inheritable variable keeps beside it. Reflection cannot compare two values, so
/// their texts are compared.
pub fn text(value: &dyn Reflect) -> String {
    let mut inner_text = None;
    value.as_inheritable_variable(&mut |variable| {
        inner_text = variable.map(|variable| format!("{:?}", variable.inner_value_ref()));
    });
    inner_text.unwrap_or_else(|| format!("{value:?}"))
}

/// The [`text`] of a script's field. It is empty if there is no such field.
pub fn text_of(script: &Script, name: &str) -> String {
    let mut found = String::new();
    script.field(name, &mut |field| found = field.map(text).unwrap_or_default());
    found
}

/// The parts of a number or a vector.
pub fn numbers(field: &dyn Reflect) -> Option<Vec<f32>> {
    (get::<f32>(field).map(|number| vec![number]))
        .or_else(|| get::<i32>(field).map(|whole| vec![whole as f32]))
        .or_else(|| get::<Vec2>(field).map(|vector| vector.as_slice().to_vec()))
        .or_else(|| get::<Vec3>(field).map(|vector| vector.as_slice().to_vec()))
}

/// The parts of a script's number or vector of that name.
pub fn numbers_of(script: &Script, name: &str) -> Option<Vec<f32>> {
    let mut parts = None;
    script.field(name, &mut |field| parts = field.and_then(numbers));
    parts
}

/// The reverse of [`numbers`], with no regard to range.
pub fn put_numbers(field: &mut dyn Reflect, parts: &[f32]) {
    match *parts {
        [whole] if get::<i32>(field).is_some() => put(field, whole as i32),
        [number] => put(field, number),
        [x, y] => put(field, Vec2::new(x, y)),
        [x, y, z] => put(field, Vec3::new(x, y, z)),
        _ => {}
    }
}

/// Sets a number to the nearest value that its range allows.
pub fn put_within_range(script: &mut Script, name: &str, value: f32) {
    script.fields_mut(&mut |fields| {
        for field in fields.iter_mut().filter(|field| field.name == name) {
            let value = FieldRange::of(field).nearest(value);
            put(field.value.field_value_as_reflect_mut(), value);
        }
    });
}

/// The values that a number, or each part of a vector, may take.
#[derive(Clone, Copy, Debug)]
pub struct FieldRange {
    pub least: f32,
    pub most: f32,
}

impl FieldRange {
    pub fn of(field: &FieldMetadata) -> Self {
        Self {
            least: field.min_value.map_or(f32::MIN, |least| least as f32),
            most: field.max_value.map_or(f32::MAX, |most| most as f32),
        }
    }

    pub(crate) fn contains_all(&self, parts: &[f32]) -> bool {
        parts.iter().all(|part| (self.least..=self.most).contains(part))
    }

    pub fn nearest(&self, value: f32) -> f32 {
        clamp(value, self.least, self.most)
    }
}
