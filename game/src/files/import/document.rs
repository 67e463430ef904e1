//! A glTF document as plain JSON, with the buffers that it has been given in memory.

use super::overlay::Overlay;
use fyrox::asset::io::ResourceIo;
use percent_encoding::percent_decode_str;
use serde_json::{json, Map, Value};
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) struct Document {
    pub path: PathBuf,
    pub json: Map<String, Value>,
    /// Buffers that exist only in memory, under paths beside the model.
    files: HashMap<PathBuf, Arc<[u8]>>,
}

/// A JSON number as an index, an offset or a length.
pub(super) fn as_usize(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

impl Document {
    /// Reads a .gltf or a .glb. `None` if it is neither.
    pub fn parse(path: &Path, bytes: &[u8]) -> Option<Self> {
        let glb = gltf::Glb::from_slice(bytes).ok();
        // Decoding drops a byte-order mark, which the JSON parser would refuse.
        let (text, ..) = encoding_rs::UTF_8.decode(glb.as_ref().map_or(bytes, |glb| &glb.json));
        let mut document = Self { path: path.into(), json: serde_json::from_str(&text).ok()?, files: HashMap::new() };
        // The mended document is plain JSON, so a .glb's own buffer becomes a file beside it.
        if let Some(chunk) = glb.and_then(|glb| glb.bin) {
            let uri = document.add_file(chunk.into_owned());
            if let Some(buffer) = document.objects_mut("buffers").next() {
                buffer.entry("uri").or_insert(uri.into());
            }
        }
        Some(document)
    }

    /// A file system in which the model's file holds this document.
    pub fn file_system(&self, real: Arc<dyn ResourceIo>) -> Overlay {
        let mut files = self.files.clone();
        files.insert(self.path.clone(), json!(self.json).to_string().into_bytes().into());
        Overlay { files, real }
    }

    /// The path that a relative URI names.
    pub fn beside(&self, uri: &str) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(uri)
    }

    /// One of the top-level arrays, such as `nodes`. It is empty if the document has none.
    pub fn list(&self, key: &str) -> &[Value] {
        self.json.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    pub fn objects_mut(&mut self, key: &str) -> impl Iterator<Item = &mut Map<String, Value>> {
        self.json.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_object_mut)
    }

    pub fn primitives_mut(&mut self) -> impl Iterator<Item = &mut Map<String, Value>> {
        let primitives = self.objects_mut("meshes").filter_map(|mesh| mesh.get_mut("primitives")?.as_array_mut());
        primitives.flatten().filter_map(Value::as_object_mut)
    }

    /// Adds an item to a top-level array, and returns its index.
    pub fn append(&mut self, key: &str, item: Value) -> usize {
        let index = self.list(key).len();
        match self.json.get_mut(key).and_then(Value::as_array_mut) {
            Some(list) => list.push(item),
            None => {
                self.json.insert(key.into(), json!([item]));
            }
        }
        index
    }

    /// Returns the index of a new buffer view that holds these bytes.
    pub fn add_view(&mut self, bytes: Vec<u8>) -> usize {
        let length = bytes.len();
        let uri = self.add_file(bytes);
        let buffer = self.append("buffers", json!({ "uri": uri, "byteLength": length }));
        self.append("bufferViews", json!({ "buffer": buffer, "byteLength": length }))
    }

    /// Returns the index of a new accessor that holds these vectors.
    pub fn add_accessor<const N: usize>(&mut self, vectors: impl ExactSizeIterator<Item = [f32; N]>) -> usize {
        /// glTF's code for 32-bit floats.
        const FLOAT: u32 = 5126;

        let count = vectors.len();
        let view = self.add_view(vectors.flatten().flat_map(f32::to_le_bytes).collect());
        self.append(
            "accessors",
            json!({ "bufferView": view, "componentType": FLOAT, "count": count, "type": format!("VEC{N}") }),
        )
    }

    /// The document as the `gltf` crate has it, which reads data in any layout. `None` if that refuses it.
    pub async fn with_buffers(&self, io: &dyn ResourceIo) -> Option<(gltf::Document, Vec<Option<Vec<u8>>>)> {
        let gltf = gltf::Document::from_json(serde_json::from_value(Value::Object(self.json.clone())).ok()?).ok()?;
        let mut buffers = Vec::new();
        for buffer in self.list("buffers") {
            buffers.push(self.read_buffer(buffer["uri"].as_str().unwrap_or_default(), io).await);
        }
        Some((gltf, buffers))
    }

    /// Returns its URI.
    fn add_file(&mut self, bytes: Vec<u8>) -> String {
        let uri = format!("tether-buffer-{}", self.files.len());
        self.files.insert(self.beside(&uri), bytes.into());
        uri
    }

    /// The bytes of a buffer, wherever they are.
    pub async fn read_buffer(&self, uri: &str, io: &dyn ResourceIo) -> Option<Vec<u8>> {
        if let Some(data) = fyrox::resource::gltf::parse_uri(uri).data {
            return fyrox::resource::gltf::material::decode_base64(data).ok();
        }
        let path = self.beside(uri);
        match self.files.get(&path) {
            Some(bytes) => Some(bytes.to_vec()),
            None => io.load_file(&path).await.ok(),
        }
    }

    /// The bytes of the buffer view that has this index.
    pub async fn read_view(&self, view: &Value, io: &dyn ResourceIo) -> Option<Vec<u8>> {
        let view = self.list("bufferViews").get(as_usize(view)?)?;
        let buffer = self.list("buffers").get(as_usize(&view["buffer"])?)?;
        let bytes = self.read_buffer(buffer["uri"].as_str()?, io).await?;
        let start = as_usize(&view["byteOffset"]).unwrap_or_default();
        let length = as_usize(&view["byteLength"])?;
        Some(bytes.get(start..)?.get(..length)?.to_vec())
    }

    pub fn mend_uris(&mut self) {
        for key in ["buffers", "images"] {
            for uri in self.objects_mut(key).filter_map(|item| item.get_mut("uri")) {
                if let Value::String(text) = uri {
                    *text = mended_uri(text);
                }
            }
        }
    }

    /// Fyrox lists meshes in the order of the nodes that have one, and then looks them up by their own index.
    pub fn give_each_node_its_own_mesh(&mut self) {
        let meshes = self.list("meshes").to_vec();
        let mut in_order = Vec::new();
        for mesh in self.objects_mut("nodes").filter_map(|node| node.get_mut("mesh")) {
            in_order.push(as_usize(mesh).and_then(|index| meshes.get(index)).cloned().unwrap_or_default());
            *mesh = (in_order.len() - 1).into();
        }
        self.json.insert("meshes".into(), in_order.into());
    }

    /// Fyrox drops a primitive that has none.
    pub fn give_each_primitive_a_material(&mut self) {
        // The format's own default is a metal, which is nearly black without a sky to reflect.
        let plain = json!({ "name": "Default", "pbrMetallicRoughness": { "metallicFactor": 0.0 } });
        let plain = self.append("materials", plain);
        for primitive in self.primitives_mut() {
            primitive.entry("material").or_insert(plain.into());
        }
    }

    /// A saved scene finds a model's nodes again by name, and Fyrox tells namesakes apart only by
    /// their ancestors. Without this, siblings of one name, or none, would all reopen as the first.
    pub fn name_siblings_apart(&mut self) {
        let name_of = |node: &Value| node["name"].as_str().unwrap_or_default().to_owned();
        let names: Vec<String> = self.list("nodes").iter().map(name_of).collect();
        let clashing = self.names_that_siblings_share(&names);

        // The first node of each such name keeps it.
        let mut taken = HashSet::new();
        for (index, (node, name)) in self.objects_mut("nodes").zip(&names).enumerate() {
            if clashing.contains(name) && !taken.insert(name) {
                node.insert("name".into(), format!("{name}#{index}").into());
            }
        }
    }

    /// `names` has one for each node. Nodes with no parent are siblings too.
    fn names_that_siblings_share<'a>(&self, names: &'a [String]) -> HashSet<&'a String> {
        let mut parent_of = HashMap::new();
        for (parent, node) in self.list("nodes").iter().enumerate() {
            for child in node["children"].as_array().into_iter().flatten().filter_map(as_usize) {
                parent_of.insert(child, parent);
            }
        }

        let mut seen = HashSet::new();
        let mut shared = HashSet::new();
        for (node, name) in names.iter().enumerate() {
            let is_first_under_its_parent = seen.insert((parent_of.get(&node), name));
            if !is_first_under_its_parent {
                shared.insert(name);
            }
        }
        shared
    }
}

/// Fyrox takes a URI for a path as it stands, and reads only the URL-safe kind of base64.
fn mended_uri(uri: &str) -> String {
    match uri.split_once(',') {
        Some((header, base64)) if uri.starts_with("data:") => {
            let url_safe = base64.trim_end_matches('=').replace('+', "-").replace('/', "_");
            format!("{header},{url_safe}")
        }
        _ => percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/"),
    }
}
