use fyrox::core::arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Deref};

/// The name of a signal, an ability or a pose. It reads as a `str`, and can be copied, as an
/// [`Event`](super::Event) must be.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct ShortName(ArrayString<{ Self::LONGEST }>);

impl ShortName {
    /// In bytes.
    pub(crate) const LONGEST: usize = 64;

    /// As much of the text as fits.
    pub(crate) fn new(text: &str) -> Self {
        let mut name = ArrayString::new();
        text.chars().try_for_each(|letter| name.try_push(letter)).ok();
        Self(name)
    }
}

impl Deref for ShortName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<str> for ShortName {
    fn eq(&self, other: &str) -> bool {
        **self == *other
    }
}

impl PartialEq<&str> for ShortName {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl From<String> for ShortName {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<ShortName> for String {
    fn from(name: ShortName) -> Self {
        name.to_string()
    }
}

impl fmt::Display for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl fmt::Debug for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
