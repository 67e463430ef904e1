//! Fyrox's binary format, which Export Project writes and saved games use.
//!
//! A region is its name, its fields and its children, each after a 32-bit count. A field is its name, the number of
//! its type, and its value.

use super::{field::Encoded, Field, Kind, Outline};

/// The magic number and the version, in bytes.
const HEADER: usize = 8;
/// An array's type and that type's size, in bytes.
const ARRAY_HEADER: usize = 5;

pub(super) fn read(bytes: &[u8]) -> Result<Outline<'_>, String> {
    let mut reader = Reader { bytes, position: 0, outline: Outline::default() };
    reader.take(HEADER)?;
    reader.region(0)?;
    if reader.position < bytes.len() {
        return Err(reader.damaged());
    }
    Ok(reader.outline)
}

struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
    outline: Outline<'a>,
}

impl<'a> Reader<'a> {
    fn region(&mut self, depth: usize) -> Result<(), String> {
        let name = self.counted_bytes()?;
        let region = self.outline.open(name, depth)?;
        for _ in 0..self.count()? {
            let field = self.field()?;
            self.outline.fields.push(field);
        }
        for _ in 0..self.count()? {
            self.region(depth + 1)?;
        }
        self.outline.close(region);
        Ok(())
    }

    fn field(&mut self) -> Result<Field<'a>, String> {
        const BLOB: u8 = 14;
        const ARRAY: u8 = 21;
        const STRING: u8 = 50;

        let name = self.counted_bytes()?;
        let [type_number] = self.take_array()?;
        let (kind, value) = match type_number {
            BLOB => (Kind::Blob, self.counted_bytes()?),
            STRING => (Kind::String, self.counted_bytes()?),
            ARRAY => (Kind::Array, self.array()?),
            _ => {
                let (kind, size) = kind_and_size(type_number).ok_or_else(|| self.damaged())?;
                (kind, self.take(size)?)
            }
        };
        Ok(Field { name, kind, value: Encoded::Binary(value) })
    }

    fn array(&mut self) -> Result<&'a [u8], String> {
        let start = self.position;
        self.take(ARRAY_HEADER)?;
        let length = u64::from_le_bytes(self.take_array()?);
        self.take(usize::try_from(length).unwrap_or(usize::MAX))?;
        Ok(&self.bytes[start..self.position])
    }

    fn counted_bytes(&mut self) -> Result<&'a [u8], String> {
        let length = self.count()?;
        self.take(length)
    }

    fn count(&mut self) -> Result<usize, String> {
        Ok(u32::from_le_bytes(self.take_array()?) as usize)
    }

    fn take_array<const N: usize>(&mut self) -> Result<[u8; N], String> {
        self.take(N)?.try_into().map_err(|_| self.damaged())
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], String> {
        let taken = self.bytes[self.position..].get(..length).ok_or_else(|| self.damaged())?;
        self.position += length;
        Ok(taken)
    }

    fn damaged(&self) -> String {
        format!("is damaged or cut short at byte {}. Export it again, or restore it from a backup", self.position)
    }
}

/// For the types of a fixed size, which is in bytes.
fn kind_and_size(type_number: u8) -> Option<(Kind, usize)> {
    /// From here on, each type of part has a vector of two, of three and of four.
    const FIRST_VECTOR: u8 = 23;
    /// Those of `f64`, and then of signed and unsigned integers.
    const PART_SIZES: [usize; 9] = [8, 1, 1, 2, 2, 4, 4, 8, 8];

    Some(match type_number {
        1 => (Kind::Unsigned, size_of::<u8>()),
        2 => (Kind::Other, size_of::<i8>()),
        3 => (Kind::Unsigned, size_of::<u16>()),
        4 => (Kind::Other, size_of::<i16>()),
        5 => (Kind::Unsigned, size_of::<u32>()),
        6 => (Kind::Other, size_of::<i32>()),
        7 => (Kind::Unsigned, size_of::<u64>()),
        8 => (Kind::Other, size_of::<i64>()),
        9 => (Kind::Floats, size_of::<f32>()),
        10 => (Kind::Other, size_of::<f64>()),
        11 => (Kind::Floats, size_of::<[f32; 3]>()),
        12 => (Kind::Rotation, size_of::<[f32; 4]>()),
        13 => (Kind::Floats, size_of::<[[f32; 4]; 4]>()),
        15 => (Kind::Bool, size_of::<bool>()),
        16 => (Kind::Floats, size_of::<[[f32; 3]; 3]>()),
        17 | 20 => (Kind::Floats, size_of::<[f32; 2]>()),
        18 | 22 => (Kind::Floats, size_of::<[f32; 4]>()),
        19 => (Kind::Uuid, size_of::<u128>()),
        _ => {
            let vector = usize::from(type_number.checked_sub(FIRST_VECTOR)?);
            (Kind::Other, PART_SIZES.get(vector / 3)? * (2 + vector % 3))
        }
    })
}
