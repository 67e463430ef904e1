//! Fyrox drops textures that are in files of their own, and refuses a model if one is missing.

use super::document::{index, Document};
use fyrox::{asset::io::ResourceIo, resource::texture::Texture};
use serde_json::{json, Map, Value};
use std::{collections::HashSet, path::Path};

/// Brings each image file into the document, and takes out the textures that cannot be had.
/// Returns what is wrong with those, as the rest of a sentence that begins with the model's name.
pub(super) async fn embed(document: &mut Document, io: &dyn ResourceIo) -> Vec<String> {
    let mut images = document.list("images").to_vec();
    let (mut faults, mut lost) = (Vec::new(), HashSet::new());
    for (index, image) in images.iter_mut().enumerate() {
        let Some(uri) = image["uri"].as_str().filter(|uri| !uri.starts_with("data:")) else { continue };
        let fault = match read_near(&document.path, uri, io).await {
            Some(bytes) if Texture::load_from_memory(&bytes, Default::default()).is_ok() => {
                // The type must be given, but Fyrox goes by the content.
                *image = json!({ "bufferView": document.add_view(bytes), "mimeType": "image/png" });
                continue;
            }
            Some(_) => format!("has a texture, {uri}, that is no image which Fyrox can read. Save it as PNG or JPEG."),
            None => {
                let expected = document.beside(uri);
                format!("lacks its texture {}, and is drawn without it. Copy that file there.", expected.display())
            }
        };
        faults.push(fault);
        lost.insert(index);
        *image = json!({ "uri": "lost" });
    }
    document.json.insert("images".into(), images.into());
    remove_textures(document, &lost);
    faults
}

/// Looks beside the model and then in each folder above it, as Fyrox does for other formats.
async fn read_near(model: &Path, uri: &str, io: &dyn ResourceIo) -> Option<Vec<u8>> {
    for folder in model.ancestors().skip(1) {
        let path = folder.join(uri);
        if let Ok(bytes) = io.load_file(&path).await {
            return Some(bytes);
        }
    }
    None
}

fn remove_textures(document: &mut Document, lost_images: &HashSet<usize>) {
    let (mut kept, mut new_indices) = (Vec::new(), Vec::new());
    for texture in document.list("textures") {
        let is_lost = index(&texture["source"]).is_some_and(|image| lost_images.contains(&image));
        new_indices.push((!is_lost).then_some(kept.len()));
        kept.extend((!is_lost).then(|| texture.clone()));
    }
    document.json.insert("textures".into(), kept.into());
    for material in document.objects_mut("materials") {
        let glowed_in_places = material.contains_key("emissiveTexture");
        renumber(material, &new_indices);
        if glowed_in_places && !material.contains_key("emissiveTexture") {
            material.remove("emissiveFactor");
        }
    }
}

/// A material refers to a texture as `"...Texture": { "index": 0 }`, at any depth.
fn renumber(object: &mut Map<String, Value>, new_indices: &[Option<usize>]) {
    object.retain(|key, value| {
        let Some(inner) = value.as_object_mut() else { return true };
        match inner.get("index").and_then(index).filter(|_| key.ends_with("Texture")) {
            Some(old) => {
                let Some(new) = new_indices.get(old).copied().flatten() else { return false };
                inner.insert("index".into(), new.into());
            }
            None => renumber(inner, new_indices),
        }
        true
    });
}
