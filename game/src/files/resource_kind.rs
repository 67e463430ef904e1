//! What a file's name says about its contents.

use std::path::Path;

/// In one of Fyrox's own two formats, besides scenes.
const NATIVE: [&str; 8] = ["material", "surface", "curve", "crv", "ui", "style", "tileset", "tile_map_brush"];
const OTHER_TEXT: [&str; 3] = ["shader", "gltf", "options"];

pub fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|extension| wanted.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)))
}

pub fn is_scene(path: &Path) -> bool {
    has_extension(path, &["rgs"])
}

pub(super) fn is_native(path: &Path) -> bool {
    is_scene(path) || has_extension(path, &NATIVE)
}

/// Whether its first bytes could be a byte-order mark. In any other file they are data.
pub(super) fn may_be_text(path: &Path) -> bool {
    is_native(path) || has_extension(path, &OTHER_TEXT)
}

/// Whether it is what Fyrox keeps about resources.
#[cfg(feature = "command-line")]
pub fn is_bookkeeping(path: &Path) -> bool {
    has_extension(path, &["meta", "registry", "options"])
}

/// Whether Fyrox would take it for a resource, or for a part of one.
#[cfg(feature = "command-line")]
pub fn is_resource(path: &Path) -> bool {
    const MEDIA: [&str; 16] = [
        "glb", "bin", "fbx", "png", "jpg", "jpeg", "tga", "dds", "bmp", "gif", "tif", "tiff", "wav", "ogg", "ttf",
        "otf",
    ];

    may_be_text(path) || has_extension(path, &MEDIA)
}
