//! Writing a rig as binary glTF.

use super::{Move, Part, Place, Rig};
use crate::Vec3;
use serde_json::{json, Value};

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    /// Returns the new accessor's index.
    fn add(&mut self, bytes: &[u8], mut accessor: Value) -> usize {
        self.views.push(json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() }));
        self.bytes.extend(bytes);
        accessor["bufferView"] = self.accessors.len().into();
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }

    fn floats(&mut self, kind: &str, width: usize, values: &[f32]) -> usize {
        /// glTF's code for an `f32`.
        const FLOAT: u32 = 5126;

        let column = |index: usize| values.iter().copied().skip(index).step_by(width);
        let least: Vec<_> = (0..width).map(|index| crate::least(column(index))).collect();
        let most: Vec<_> = (0..width).map(|index| crate::most(column(index))).collect();
        let bytes: Vec<_> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.add(
            &bytes,
            json!({ "componentType": FLOAT, "type": kind, "count": values.len() / width, "min": least, "max": most }),
        )
    }

    fn points(&mut self, points: &[Vec3]) -> usize {
        self.floats("VEC3", 3, &points.iter().flatten().copied().collect::<Vec<_>>())
    }
}

impl Rig {
    pub fn glb(&self) -> Vec<u8> {
        let mut buffer = Buffer::default();
        let rest = self.local(Move::Rest, 0.0);
        let node = |part: Part| {
            let children: Vec<_> =
                Part::ALL.iter().filter(|&&it| self.parent(it) == Some(part)).map(|it| it.index()).collect();
            let place = rest[part.index()];
            json!({ "name": self.name(part), "children": children, "translation": place.translation.vector.as_slice(),
                "rotation": place.rotation.coords.as_slice() })
        };
        let mut document = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": Part::ALL.map(node),
            "animations": self.clips.iter().map(|(name, what)| self.animation(name, *what, &mut buffer)).collect::<Vec<_>>(),
        });
        if self.is_skinned {
            self.add_skin(&mut document, &mut buffer);
        } else {
            self.add_meshes(&mut document, &mut buffer);
        }
        document["buffers"] = json!([{ "byteLength": buffer.bytes.len() }]);
        document["bufferViews"] = buffer.views.into();
        document["accessors"] = buffer.accessors.into();

        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let chunk = |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
        let chunks = [chunk(b"JSON", &text), chunk(b"BIN\0", &buffer.bytes)].concat();
        [b"glTF", &2u32.to_le_bytes(), &(12 + chunks.len() as u32).to_le_bytes(), &chunks[..]].concat()
    }

    fn add_meshes(&self, document: &mut Value, buffer: &mut Buffer) {
        let mut meshes = Vec::new();
        for part in Part::ALL.into_iter().filter(|&part| self.flesh(part).is_some()) {
            document["nodes"][part.index()]["mesh"] = meshes.len().into();
            meshes.push(
                json!({ "primitives": [{ "attributes": { "POSITION": buffer.points(&self.triangles(part)) } }] }),
            );
        }
        document["meshes"] = meshes.into();
    }

    fn add_skin(&self, document: &mut Value, buffer: &mut Buffer) {
        /// glTF's code for a `u8`.
        const BYTE: u32 = 5121;

        let placed = self.placed(Move::Rest, 0.0);
        let (mut points, mut joints) = (Vec::new(), Vec::new());
        for part in Part::ALL {
            for corner in self.triangles(part) {
                points.push(placed[part.index()].transform_point(&corner.into()).coords);
                joints.extend([part.index() as u8, 0, 0, 0]);
            }
        }
        let attributes = json!({
            "POSITION": buffer.points(&points),
            "JOINTS_0": buffer.add(&joints, json!({ "componentType": BYTE, "type": "VEC4", "count": points.len() })),
            "WEIGHTS_0": buffer.floats("VEC4", 4, &[1.0, 0.0, 0.0, 0.0].repeat(points.len())),
        });
        let inverses: Vec<_> =
            placed.iter().flat_map(|place| place.inverse().to_matrix().as_slice().to_vec()).collect();
        let joints: Vec<_> = (0..placed.len()).collect();
        document["meshes"] = json!([{ "primitives": [{ "attributes": attributes }] }]);
        document["skins"] = json!([{ "joints": joints, "inverseBindMatrices": buffer.floats("MAT4", 16, &inverses) }]);
        document["nodes"].as_array_mut().unwrap().push(json!({ "name": "Body", "mesh": 0, "skin": 0 }));
        document["scenes"][0]["nodes"] = json!([0, placed.len()]);
    }

    /// As exporters do, it leaves out whatever stays at rest.
    fn animation(&self, name: &str, what: Move, buffer: &mut Buffer) -> Value {
        let keys = self.keys(what);
        let rest = self.local(Move::Rest, 0.0);
        let times = buffer.floats("SCALAR", 1, &keys.iter().map(|&(time, _)| time).collect::<Vec<_>>());
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for part in Part::ALL.map(Part::index) {
            let mut add = |path: &str, output: usize| {
                channels.push(json!({ "sampler": samplers.len(), "target": { "node": part, "path": path } }));
                samplers.push(json!({ "input": times, "output": output }));
            };
            let places: Vec<Place> = keys.iter().map(|(_, pose)| pose[part]).collect();
            let positions: Vec<_> = places.iter().map(|place| place.translation.vector).collect();
            if part == 0 || positions.iter().any(|at| (at - rest[part].translation.vector).norm() > 1e-4 * self.units) {
                add("translation", buffer.points(&positions));
            }
            if places.iter().any(|place| place.rotation.angle_to(&rest[part].rotation) > 2e-3) {
                // Like Blender, it switches sign wherever that keeps a part of the quaternion positive.
                let signed = |place: &Place| place.rotation.coords * place.rotation.i.signum();
                let parts: Vec<_> = places.iter().flat_map(|place| <[f32; 4]>::from(signed(place))).collect();
                add("rotation", buffer.floats("VEC4", 4, &parts));
            }
        }
        json!({ "name": name, "samplers": samplers, "channels": channels })
    }
}
