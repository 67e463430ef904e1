//! A model may keep its meshes in files of their own. If one of those is damaged, Fyrox blames the model.

use super::document::{as_usize, Document};
use crate::files::damage;
use fyrox::asset::io::ResourceIo;

/// The error names the first such file that is not whole.
pub(super) async fn check(document: &Document, io: &dyn ResourceIo) -> Result<(), String> {
    for (index, buffer) in document.list("buffers").iter().enumerate() {
        let Some(uri) = buffer["uri"].as_str().filter(|uri| !uri.starts_with("data:")) else { continue };
        let length = used_length(document, index);
        let cause = match document.read_buffer(uri, io).await {
            None => Some("is missing".into()),
            Some(bytes) => {
                damage::lfs_pointer(&bytes).or_else(|| (bytes.len() < length).then(|| "is cut short".into()))
            }
        };
        if let Some(cause) = cause {
            return Err(format!("its data, {}, {cause}", document.beside(uri).display()));
        }
    }
    Ok(())
}

/// In bytes. A buffer may claim to be longer, which does no harm.
fn used_length(document: &Document, buffer: usize) -> usize {
    let number = |value| as_usize(value).unwrap_or_default();
    let views = document.list("bufferViews").iter().filter(|view| as_usize(&view["buffer"]) == Some(buffer));
    views.map(|view| number(&view["byteOffset"]).saturating_add(number(&view["byteLength"]))).max().unwrap_or_default()
}
