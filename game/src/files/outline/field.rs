//! One value of an outline, which is decoded only when it is asked for.

use base64::{engine::general_purpose::STANDARD, Engine};
use fyrox::core::{uuid::Uuid, visitor::Visitor};
use std::borrow::Cow;

/// Fyrox's types, as far as the checks tell them apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bool,
    Unsigned,
    /// An `f32`, or a vector or a matrix of them.
    Floats,
    Rotation,
    Uuid,
    String,
    Blob,
    /// A type's number, that type's size, and a blob.
    Array,
    Other,
}

#[derive(Clone, Copy)]
pub(super) enum Encoded<'a> {
    /// All that is between the angle brackets, such as `u32:7`.
    Text(&'a [u8]),
    Binary(&'a [u8]),
}

pub struct Field<'a> {
    pub(super) name: &'a [u8],
    pub kind: Kind,
    pub(super) value: Encoded<'a>,
}

/// What a [`Kind::Array`] says of itself.
pub struct ArrayLayout {
    pub element_type: u8,
    pub element_size: u32,
    /// In bytes.
    pub length: usize,
}

/// What follows the type. Bytes that are no text give nothing, which then parses as nothing.
fn value_in(text: &[u8]) -> &str {
    let text = std::str::from_utf8(text).unwrap_or_default();
    text.split_once(':').map_or("", |(_, value)| value.trim())
}

impl Field<'_> {
    pub fn name(&self) -> String {
        String::from_utf8_lossy(self.name).into()
    }

    pub fn is(&self, name: &str) -> bool {
        self.name == name.as_bytes()
    }

    pub fn is_true(&self) -> bool {
        match self.value {
            Encoded::Text(text) => value_in(text) == "true",
            Encoded::Binary(bytes) => self.kind == Kind::Bool && bytes != [0],
        }
    }

    pub fn whole_number(&self) -> Option<u64> {
        match self.value {
            _ if self.kind != Kind::Unsigned => None,
            Encoded::Text(text) => value_in(text).parse().ok(),
            Encoded::Binary(bytes) => Some(bytes.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte))),
        }
    }

    /// Replaces the contents of `floats` with the field's, if it has any.
    pub fn read_floats(&self, floats: &mut Vec<f32>) {
        floats.clear();
        match self.value {
            _ if !matches!(self.kind, Kind::Floats | Kind::Rotation) => {}
            Encoded::Text(text) => floats.extend(value_in(text).split(';').flat_map(|part| part.trim().parse::<f32>())),
            Encoded::Binary(bytes) => floats.extend(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes)),
        }
    }

    pub fn uuid(&self) -> Option<Uuid> {
        match self.value {
            _ if self.kind != Kind::Uuid => None,
            Encoded::Text(text) => value_in(text).parse().ok(),
            Encoded::Binary(bytes) => Uuid::from_slice(bytes).ok(),
        }
    }

    /// For a message, so a text file's escapes are left in.
    pub fn string(&self) -> String {
        match self.value {
            Encoded::Text(text) => value_in(text).trim_matches('"').into(),
            Encoded::Binary(bytes) => String::from_utf8_lossy(bytes).into(),
        }
    }

    pub fn blob(&self) -> Option<Cow<'_, [u8]>> {
        match self.value {
            _ if self.kind != Kind::Blob => None,
            Encoded::Text(text) => STANDARD.decode(value_in(text)).ok().map(Cow::Owned),
            Encoded::Binary(bytes) => Some(bytes.into()),
        }
    }

    pub fn array_layout(&self) -> Option<ArrayLayout> {
        const BITS_IN_A_DIGIT: usize = 6;

        match self.value {
            _ if self.kind != Kind::Array => None,
            Encoded::Text(text) => {
                let mut parts = value_in(text).splitn(3, ';').map(str::trim);
                let element_type = parts.next()?.parse().ok()?;
                let element_size = parts.next()?.parse().ok()?;
                let digits = parts.next()?.trim_end_matches('=').len();
                Some(ArrayLayout { element_type, element_size, length: digits * BITS_IN_A_DIGIT / 8 })
            }
            Encoded::Binary(bytes) => {
                let (&element_type, rest) = bytes.split_first()?;
                let (&size, rest) = rest.split_first_chunk()?;
                let length = rest.len().checked_sub(size_of::<u64>())?;
                Some(ArrayLayout { element_type, element_size: u32::from_le_bytes(size), length })
            }
        }
    }

    /// Whether Fyrox can parse it. This is slow, and is for finding what it has stumbled on.
    pub fn is_readable(&self) -> bool {
        let Encoded::Text(text) = self.value else { return true };
        Visitor::load_ascii_from_memory(&[b"FTAX:0;Region[Field<", text, b">]{}"].concat()).is_ok()
    }
}
