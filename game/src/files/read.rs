use crate::base::FileError;
use std::{fs::File, io::Read, path::Path};

const MEBIBYTE: u64 = 1 << 20;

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

/// UTF-8 with or without a byte-order mark, or the UTF-16 that Windows tools write.
pub(super) fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let bytes = read_within_limit(path, limit)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(FileError::new(path, "is not text. Save it as UTF-8".into()));
    }
    // Text that is pasted from a web page has no-break spaces.
    Ok(text.replace('\u{A0}', " "))
}
