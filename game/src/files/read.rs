use crate::base::FileError;
use encoding_rs::{Encoding, UTF_8};
use std::{fs::File, io::Read, path::Path};

const MEBIBYTE: u64 = 1 << 20;
/// Of a scene, a saved game or a resource, in bytes.
pub(super) const LARGEST_RESOURCE: u64 = 512 * MEBIBYTE;

/// A whole file of at most `limit` bytes, so that a wrong path cannot use up the memory.
pub(super) fn read_within_limit(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error| FileError::new(path, format!("cannot be read: {error}. Check the path"));
    let too_large = || {
        let cause = format!("is larger than the limit of {} MiB. Check that it is the right file", limit / MEBIBYTE);
        FileError::new(path, cause)
    };

    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to go by, so the reading is bounded too.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// A scene, a saved game or a resource, as its loader is given it.
pub(super) fn read_resource(path: &Path) -> Result<Vec<u8>, FileError> {
    read_within_limit(path, LARGEST_RESOURCE).map(as_utf8)
}

/// Text that begins with a byte-order mark, as Windows tools write it, becomes plain UTF-8. All else is unchanged.
pub(super) fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some(_) => UTF_8.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    }
}

/// A file that people write: UTF-8 with or without a byte-order mark, or UTF-16.
pub(super) fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let bytes = read_within_limit(path, limit)?;
    let mut decoder = UTF_8.new_decoder();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    // As if more were to come, because a file that is cut short may end inside a character.
    let (_, _, is_malformed) = decoder.decode_to_string(&bytes, &mut text, false);
    if is_malformed {
        return Err(FileError::new(path, "is not text. Save it as UTF-8".into()));
    }
    // Text that is pasted from a web page has no-break spaces.
    Ok(text.replace('\u{A0}', " "))
}
