//! Writing a rig as text FBX, with one nameless clip, as Mixamo does. Each bone's own axes are its pre-rotation.

use super::{Move, Part, Rig};
use crate::{Quat, Vec3};

/// FBX's ticks in a second.
const TICKS: f64 = 46_186_158_000.0;

#[derive(Default)]
struct Document {
    objects: String,
    connections: String,
    last_id: usize,
}

fn list(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

fn array(name: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    let values = list(values);
    format!("{name}: *{} {{\na: {values}\n}}\n", values.split(',').count())
}

fn degrees(rotation: Quat) -> Vec3 {
    let (x, y, z) = rotation.euler_angles();
    Vec3::new(x, y, z).map(f32::to_degrees)
}

impl Document {
    /// Returns the object's id. The ids of the bones, which come first, are their indices and 1.
    fn add(&mut self, kind: &str, name: &str, subkind: &str, body: &str, parent: usize) -> usize {
        self.last_id += 1;
        self.objects += &format!("{kind}: {}, \"{kind}::{name}\", \"{subkind}\" {{\n{body}}}\n", self.last_id);
        self.connect(self.last_id, parent, name);
        self.last_id
    }

    fn connect(&mut self, child: usize, parent: usize, property: &str) {
        self.connections += &format!("C: \"OP\",{child},{parent},\"{property}\"\n");
    }

    fn add_model(&mut self, name: &str, position: Vec3, pre_rotation: Quat, parent: usize) -> usize {
        let property =
            |name: &str, value: Vec3| format!("P: \"{name}\", \"Vector3D\", \"Vector\", \"A\",{}\n", list(&value));
        let properties = property("Lcl Translation", position) + &property("PreRotation", degrees(pre_rotation));
        self.add("Model", name, "LimbNode", &format!("Properties70:  {{\n{properties}}}\n"), parent)
    }

    fn add_curves(&mut self, name: &str, bone: usize, keys: &[(f32, Vec3)]) {
        let node = self.add("AnimationCurveNode", name, "X", "", bone);
        for (axis, property) in ["d|X", "d|Y", "d|Z"].into_iter().enumerate() {
            let times = array("KeyTime", keys.iter().map(|&(time, _)| (f64::from(time) * TICKS) as i64));
            let values = array("KeyValueFloat", keys.iter().map(|(_, value)| value[axis]));
            self.add("AnimationCurve", property, "X", &(times + &values), node);
        }
    }
}

impl Rig {
    /// With `has_skin` off, it is only the bones and their clip.
    pub fn fbx(&self, what: Move, has_skin: bool) -> String {
        let mut document = Document::default();
        let rest = self.local(Move::Rest, 0.0);
        for part in Part::ALL {
            let place = rest[part.index()];
            document.add_model(
                &self.name(part),
                place.translation.vector,
                place.rotation,
                self.parent(part).map_or(0, |it| it.index() + 1),
            );
        }
        let keys = self.keys(what);
        for bone in Part::ALL.map(Part::index) {
            let positions: Vec<_> = keys.iter().map(|(time, pose)| (*time, pose[bone].translation.vector)).collect();
            let turns =
                keys.iter().map(|(time, pose)| (*time, degrees(rest[bone].rotation.inverse() * pose[bone].rotation)));
            document.add_curves("T", bone + 1, &positions);
            document.add_curves("R", bone + 1, &turns.collect::<Vec<_>>());
        }
        if has_skin {
            self.add_fbx_skin(&mut document);
        }
        let Document { objects, connections, .. } = document;
        let objects = objects.replace("AnimationCurveNode::", "AnimCurveNode::");
        format!("FBXHeaderExtension:  {{\nFBXVersion: 7400\n}}\nObjects:  {{\n{objects}}}\nConnections:  {{\n{connections}}}\n")
    }

    fn add_fbx_skin(&self, document: &mut Document) {
        let placed = self.placed(Move::Rest, 0.0);
        let corners_of = |part: Part| {
            self.triangles(part)
                .into_iter()
                .map(move |at| placed[part.index()] * fyrox::core::algebra::Point3::from(at))
        };
        let corners: Vec<_> = Part::ALL.into_iter().flat_map(corners_of).collect();
        // The last corner of each face is stored inverted.
        let indices = (0..corners.len() as i32).map(|index| if index % 3 == 2 { !index } else { index });
        let geometry =
            array("Vertices", corners.iter().flat_map(|corner| corner.iter())) + &array("PolygonVertexIndex", indices);

        let mesh = document.add_model("Body", Vec3::zeros(), Quat::identity(), 0);
        let geometry = document.add("Geometry", "Body", "Mesh", &geometry, mesh);
        let skin = document.add("Deformer", "Skin", "Skin", "", geometry);
        let mut first = 0;
        for part in Part::ALL.into_iter().filter(|&part| self.flesh(part).is_some()) {
            let count = self.triangles(part).len();
            let body = array("Indexes", first..first + count)
                + &array("Weights", vec![1.0; count])
                + &array("Transform", placed[part.index()].inverse().to_matrix().iter());
            let cluster = document.add("Deformer", "Cluster", "Cluster", &body, skin);
            document.connect(part.index() + 1, cluster, "Bone");
            first += count;
        }
    }
}
