//! The shape of a model at rest, as points that each belong to one bone.

use super::{least, most, skeleton::Bone, transform_point, Matrix, Skeleton};
use crate::math::{is_sane, Vec3, Vec3Ext};
use fyrox::scene::{
    graph::Graph,
    mesh::{
        buffer::{VertexAttributeUsage, VertexReadTrait},
        surface::Surface,
        Mesh,
    },
    node::NodeTrait,
};

pub struct Skin {
    /// For each bone, the vertices that it moves most. IK targets and other helpers have none.
    points: Vec<Vec<Vec3>>,
    /// For each bone, whether it is a mesh that no clip moves.
    is_fixed_mesh: Vec<bool>,
    /// The heights of its lowest and highest points.
    pub bottom: f32,
    pub top: f32,
}

impl Skin {
    pub fn of(graph: &Graph, skeleton: &Skeleton) -> Self {
        let is_fixed_mesh = |bone: &Bone| graph[bone.node].is_mesh() && !bone.is_animated;
        let mut skin = Self {
            points: vec![Vec::new(); skeleton.bones.len()],
            is_fixed_mesh: skeleton.bones.iter().map(is_fixed_mesh).collect(),
            bottom: 0.0,
            top: 0.0,
        };
        for (index, bone) in skeleton.bones.iter().enumerate() {
            if let Some(mesh) = graph[bone.node].cast::<Mesh>() {
                skin.add_mesh(mesh, index, graph, skeleton);
            }
        }
        let heights: Vec<_> = skin.outline(skeleton, 0).map(|(_, point)| point.y).collect();
        if !heights.is_empty() {
            skin.bottom = least(heights.iter().copied());
            skin.top = most(heights);
        }
        skin
    }

    fn add_mesh(&mut self, mesh: &Mesh, bone: usize, graph: &Graph, skeleton: &Skeleton) {
        let matrix = skeleton.bones[bone].matrix;
        let is_rigid = mesh.surfaces().iter().all(|surface| surface.bones().is_empty());
        if is_rigid && is_square_on(&matrix) {
            // Its box then reaches exactly as far as it does, and is far less to read.
            let corners = mesh.local_bounding_box().corners().map(|corner| transform_point(&matrix, corner));
            self.points[bone].extend(corners.into_iter().filter(|&corner| is_sane(corner)));
            return;
        }
        for surface in mesh.surfaces() {
            self.add_surface(surface, bone, graph, skeleton);
        }
    }

    fn add_surface(&mut self, surface: &Surface, mesh: usize, graph: &Graph, skeleton: &Skeleton) {
        let skinning = |&node| {
            let bone = skeleton.index_of(node)?;
            Some((bone, skeleton.bones[bone].matrix * graph[node].inv_bind_pose_transform()))
        };
        let skinnings: Vec<_> = surface.bones().iter().map(skinning).collect();
        let resource = surface.data_ref().state();
        for vertex in resource.data_ref().into_iter().flat_map(|data| data.vertex_buffer.iter()) {
            let Ok(position) = vertex.read_3_f32(VertexAttributeUsage::Position) else { return };
            let strongest = || {
                let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight).ok()?;
                let indices = vertex.read_4_u8(VertexAttributeUsage::BoneIndices).ok()?;
                *skinnings.get(usize::from(indices[weights.imax()]))?
            };
            let (bone, matrix) = strongest().unwrap_or((mesh, skeleton.bones[mesh].matrix));
            self.points[bone].extend(Some(transform_point(&matrix, position)).filter(|&point| is_sane(point)));
        }
    }

    pub fn height(&self) -> f32 {
        self.top - self.bottom
    }

    /// Whether a bone, or any under it, moves something that is seen.
    pub(super) fn covers(&self, skeleton: &Skeleton, bone: usize) -> bool {
        skeleton.subtree(bone).any(|bone| !self.points[bone].is_empty())
    }

    /// Whether it only hangs on its parent: no clip moves it, and nothing is under it.
    pub(super) fn is_plain_mesh(&self, skeleton: &Skeleton, bone: usize) -> bool {
        self.is_fixed_mesh[bone] && skeleton.subtree(bone).len() == 1
    }

    /// The points of a bone and of all under it, each with its own bone. Where there is no mesh, they are the joints.
    pub fn outline<'a>(&'a self, skeleton: &'a Skeleton, bone: usize) -> impl Iterator<Item = (usize, Vec3)> + 'a {
        let is_bare = !self.covers(skeleton, bone);
        skeleton.subtree(bone).flat_map(move |bone| {
            let joint = is_bare.then(|| skeleton.bones[bone].joint());
            self.points[bone].iter().copied().chain(joint).map(move |point| (bone, point))
        })
    }
}

/// Whether a matrix takes each axis to an axis.
fn is_square_on(matrix: &Matrix) -> bool {
    /// The cosine of about 1°.
    const ALONG: f32 = 0.9999;

    (0..3).all(|axis| matrix.column(axis).xyz().direction().is_some_and(|direction| direction.amax() > ALONG))
}
