//! Fyrox drops textures that are in files of their own, and refuses a model if one is missing.

use super::document::{as_usize, Document};
use crate::files::damage;
use fyrox::{asset::io::ResourceIo, resource::texture::Texture};
use serde_json::{json, Map, Value};
use std::{collections::BTreeMap, path::Path};

/// Stands for an image that no texture uses any more.
const LOST: &str = "lost";
const REMEDY: &str = "Save it as PNG or JPEG.";

/// What is wrong with an image, as the rest of a sentence that begins with the model's name.
pub(super) type Fault = String;

/// Brings each image file into the document, and takes out the textures that cannot be had.
pub(super) async fn embed(document: &mut Document, io: &dyn ResourceIo) -> Vec<Fault> {
    let mut images = document.list("images").to_vec();
    let mut faults = BTreeMap::new();
    for (index, image) in images.iter_mut().enumerate() {
        let Some(uri) = image["uri"].as_str().filter(|uri| !uri.starts_with("data:")) else { continue };
        match read_near(&document.path, uri, io).await {
            // The type must be given, but Fyrox goes by the content.
            Some(bytes) => {
                *image = json!({ "name": uri, "bufferView": document.add_view(bytes), "mimeType": "image/png" });
            }
            None => {
                let expected = document.beside(uri);
                let fault =
                    format!("lacks its texture {}, and is drawn without it. Copy that file there.", expected.display());
                faults.insert(index, fault);
            }
        }
    }
    document.json.insert("images".into(), images.into());
    remove_textures(document, faults)
}

/// Takes out the textures that Fyrox cannot decode. It is slow, and so only for a model that has failed to load.
pub(super) async fn remove_unreadable(document: &mut Document, io: &dyn ResourceIo) -> Vec<Fault> {
    let mut faults = BTreeMap::new();
    for (index, image) in document.list("images").iter().enumerate().filter(|(_, image)| image["uri"] != LOST) {
        let bytes = match image["uri"].as_str() {
            Some(uri) => document.read_buffer(uri, io).await,
            None => document.read_view(&image["bufferView"], io).await,
        };
        if bytes.as_ref().is_none_or(|bytes| Texture::load_from_memory(bytes, Default::default()).is_err()) {
            let name = image["name"].as_str().map_or_else(|| format!("number {index}"), str::to_owned);
            let cause = bytes.and_then(|bytes| damage::find(&bytes)).map(|cause| cause + ".");
            let cause = cause.unwrap_or_else(|| format!("is no image which Fyrox can read. {REMEDY}"));
            faults.insert(index, format!("has a texture, {name}, that {cause}"));
        }
    }
    remove_textures(document, faults)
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

/// Takes out the textures of these images, which are given by index, and those that have no image.
fn remove_textures(document: &mut Document, lost_images: BTreeMap<usize, Fault>) -> Vec<Fault> {
    // A lost image keeps its place, so that the others keep their indices.
    for (index, image) in document.objects_mut("images").enumerate() {
        if lost_images.contains_key(&index) {
            *image = Map::from_iter([("uri".into(), LOST.into())]);
        }
    }

    let mut faults: Vec<_> = lost_images.values().cloned().collect();
    let mut kept = Vec::new();
    let mut new_indices = Vec::new();
    for (number, texture) in document.list("textures").iter().enumerate() {
        let image = as_usize(&texture["source"]);
        if image.is_none() {
            faults.push(format!("has a texture, number {number}, only in a format that Fyrox cannot read. {REMEDY}"));
        }
        if image.is_some_and(|image| !lost_images.contains_key(&image)) {
            new_indices.push(Some(kept.len()));
            kept.push(texture.clone());
        } else {
            new_indices.push(None);
        }
    }

    waive_texture_extensions(document);
    document.json.insert("textures".into(), kept.into());
    for material in document.objects_mut("materials") {
        update_material(material, &new_indices);
    }
    faults
}

/// Without an extension for textures, a model only looks plainer, so it need not be refused for requiring one.
fn waive_texture_extensions(document: &mut Document) {
    if let Some(required) = document.json.get_mut("extensionsRequired").and_then(Value::as_array_mut) {
        required.retain(|name| !name.as_str().is_some_and(|name| name.contains("_texture_")));
    }
}

/// `new_indices` says where each texture has gone, and has `None` for one that was taken out.
fn update_material(material: &mut Map<String, Value>, new_indices: &[Option<usize>]) {
    let glowed_in_places = material.contains_key("emissiveTexture");
    renumber(material, new_indices);
    // The factor alone would make the whole surface glow.
    if glowed_in_places && !material.contains_key("emissiveTexture") {
        material.remove("emissiveFactor");
    }
}

/// A material refers to a texture as `"...Texture": { "index": 0 }`, at any depth.
fn renumber(object: &mut Map<String, Value>, new_indices: &[Option<usize>]) {
    object.retain(|key, value| {
        let Some(inner) = value.as_object_mut() else { return true };
        match inner.get("index").and_then(as_usize).filter(|_| key.ends_with("Texture")) {
            Some(old) => {
                let Some(new) = new_indices.get(old).copied().flatten() else { return false };
                inner.insert("index".into(), new.into());
            }
            None => renumber(inner, new_indices),
        }
        true
    });
}
