//! Fyrox's text format: `FTAX:0;` and a region, which is `Name[Field<type:value>...]{regions...}`.

use super::{field::Encoded, Field, Kind, Outline};
use crate::files::damage::RESTORE;

pub(super) fn read(bytes: &[u8]) -> Result<Outline<'_>, String> {
    let mut reader = Reader { bytes, position: 0, outline: Outline::default() };
    reader.take_until(b';')?;
    reader.region(0)?;
    // Fyrox would stop at a stray brace, and leave the rest out.
    if reader.rest().contains(&b'}') {
        return Err(reader.damaged("it goes on after its last bracket"));
    }
    Ok(reader.outline)
}

struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
    outline: Outline<'a>,
}

fn cut_short() -> String {
    format!("is cut short. {RESTORE}")
}

impl<'a> Reader<'a> {
    fn region(&mut self, depth: usize) -> Result<(), String> {
        let name = self.take_until(b'[')?;
        let region = self.outline.open(name, depth)?;
        while !self.skip(b']')? {
            let field = self.field()?;
            self.outline.fields.push(field);
        }
        if !self.skip(b'{')? {
            return Err(self.damaged("a `{` is missing"));
        }
        while !self.skip(b'}')? {
            self.region(depth + 1)?;
        }
        self.outline.close(region);
        Ok(())
    }

    fn field(&mut self) -> Result<Field<'a>, String> {
        let name = self.take_until(b'<')?;
        let start = self.position;
        let kind = match self.take_until(b':')? {
            b"bool" => Kind::Bool,
            b"u8" | b"u16" | b"u32" | b"u64" => Kind::Unsigned,
            b"f32" | b"vec2f32" | b"vec3f32" | b"vec4f32" | b"mat2" | b"mat3" | b"mat4" => Kind::Floats,
            b"quat" => Kind::Rotation,
            b"uuid" => Kind::Uuid,
            b"str" => Kind::String,
            b"data" => Kind::Blob,
            b"podarray" => Kind::Array,
            _ => Kind::Other,
        };
        if kind == Kind::String {
            self.string()?;
        } else {
            self.take_until(b'>')?;
        }
        Ok(Field { name, kind, value: Encoded::Text(&self.bytes[start..self.position - 1]) })
    }

    /// Passes a string and the `>` after it. Fyrox escapes a quote with a backslash, but does not escape a backslash.
    fn string(&mut self) -> Result<(), String> {
        const ESCAPED_ENDING: &[u8] = b"\\\">";

        if !self.skip(b'"')? {
            return Err(self.damaged("a quote is missing"));
        }
        let rest = self.rest();
        let is_closing = |&index: &usize| rest[index] == b'"' && !rest[..index].ends_with(b"\\");
        let end = (0..rest.len()).find(is_closing).unwrap_or(rest.len());
        let after_quote = rest.get(end + 1..).unwrap_or_default().trim_ascii_start();
        if let Some(after_field) = after_quote.strip_prefix(b">") {
            self.position = self.bytes.len() - after_field.len();
            return Ok(());
        }
        if after_quote.is_empty() && !rest.contains(&b'\n') {
            return Err(cut_short());
        }
        if rest[..end].windows(ESCAPED_ENDING.len()).any(|bytes| bytes == ESCAPED_ENDING) {
            return Err(format!(
                "has a text on line {} that ends in a backslash, which Fyrox cannot read back. \
                 Put a space after that backslash in a text editor",
                self.line()
            ));
        }
        Err(self.damaged("a text does not end in `\">`"))
    }

    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    /// Passes any white space, and then `wanted` if that is next.
    fn skip(&mut self, wanted: u8) -> Result<bool, String> {
        let rest = self.rest().trim_ascii_start();
        let is_next = *rest.first().ok_or_else(cut_short)? == wanted;
        self.position = self.bytes.len() - rest.len() + usize::from(is_next);
        Ok(is_next)
    }

    /// Passes `stop`, and returns the word before it.
    fn take_until(&mut self, stop: u8) -> Result<&'a [u8], String> {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| byte == stop).ok_or_else(cut_short)?;
        let word = rest[..length].trim_ascii();
        // Only a vector may be spread over lines. Otherwise Fyrox would pass over all that it meets on the way.
        let has_overrun = if stop == b'>' { word.contains(&b'<') } else { word.contains(&b'\n') };
        if has_overrun {
            return Err(self.damaged(&format!("a `{}` is missing", char::from(stop))));
        }
        self.position += length + 1;
        Ok(word)
    }

    fn line(&self) -> usize {
        self.bytes[..self.position].split(|&byte| byte == b'\n').count()
    }

    fn damaged(&self, how: &str) -> String {
        format!("is damaged on line {}: {how}. {RESTORE}", self.line())
    }
}
