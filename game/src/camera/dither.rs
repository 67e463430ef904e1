//! Shows a mesh partly, by discarding a pattern of its pixels. Fyrox's transparent path is
//! unlit, so fading through that would pop.
//!
//! While a node is faded, each of its surfaces has a copy of its material. The copy's shader is the
//! original with its `main` wrapped in a test against an ordered (Bayer) pattern, so it is lit just
//! as before. The original material, which other meshes may share, is never changed.

use crate::base::{NodeHandle, NodeMap};
use fyrox::{
    core::sstorage::ImmutableString,
    fxhash::FxHashMap,
    graph::SceneGraph,
    graphics::gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
    material::{
        shader::{Shader, ShaderResource},
        Material, MaterialResource, MaterialResourceBinding,
    },
    scene::{
        graph::Graph,
        mesh::{surface::Surface, Mesh},
    },
};

/// The group of a shader's properties that the opacity is added to.
const GROUP: &str = "properties";
const OPACITY: &str = "tetherOpacity";

/// An ordered pattern of 16 levels, in cells of 2 by 2 pixels because FXAA erases single ones.
const MAIN: &str = "
#undef main
void main() {
    ivec2 cell = (ivec2(gl_FragCoord.xy) >> 1) & 3;
    int crossed = cell.x ^ cell.y;
    int rank = ((crossed & 1) << 3) | ((cell.y & 1) << 2) | (crossed & 2) | (cell.y >> 1);
    if ((float(rank) + 0.5) / 16.0 > properties.tetherOpacity) discard;
    tetherOpaqueMain();
}
";

/// A surface whose material has been swapped for a fading copy.
struct Swap {
    mesh: NodeHandle,
    surface_index: usize,
    original: Surface,
    copy: MaterialResource,
}

pub(crate) struct Dither {
    swaps: NodeMap<Vec<Swap>>,
    /// By the key of the shader that each was made from. `None` for one that cannot fade.
    shaders: FxHashMap<u64, Option<ShaderResource>>,
    /// [`GROUP`] and [`OPACITY`], made once and not in every tick.
    group_name: ImmutableString,
    opacity_name: ImmutableString,
}

impl Default for Dither {
    fn default() -> Self {
        Self {
            swaps: NodeMap::default(),
            shaders: FxHashMap::default(),
            group_name: ImmutableString::new(GROUP),
            opacity_name: ImmutableString::new(OPACITY),
        }
    }
}

impl Dither {
    /// Gives these nodes their opacities, and all others their own surfaces back.
    pub fn show(&mut self, opacities: &NodeMap<f32>, graph: &mut Graph) {
        self.swaps.retain(|node, swaps| {
            let is_faded = opacities.contains_key(node);
            if !is_faded {
                for swap in swaps.drain(..) {
                    swap.undo(graph);
                }
            }
            is_faded
        });
        for (&node, &opacity) in opacities {
            if !self.swaps.contains_key(&node) {
                let swaps = self.swap_all(node, graph);
                self.swaps.insert(node, swaps);
            }
            for swap in &self.swaps[&node] {
                let mut material = swap.copy.data_ref();
                let properties = material.try_get_or_insert_property_group(self.group_name.clone());
                properties.set_property(self.opacity_name.clone(), opacity);
            }
        }
    }

    /// Gives a fading material to each surface of a node and all under it.
    fn swap_all(&mut self, root: NodeHandle, graph: &mut Graph) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for mesh in meshes(graph, root) {
            let Ok(node) = graph.try_get_mut_of_type::<Mesh>(mesh) else { continue };
            for (surface_index, surface) in node.surfaces_mut().iter_mut().enumerate() {
                let Some(copy) = self.fading_copy(surface.material()) else { continue };
                let mut fading = surface.clone();
                fading.set_material(copy.clone());
                let original = std::mem::replace(surface, fading);
                swaps.push(Swap { mesh, surface_index, original, copy });
            }
        }
        swaps
    }

    /// Makes the shaders that a node will need, so that they can be compiled before it fades.
    pub fn prepare(&mut self, root: NodeHandle, graph: &Graph) {
        for mesh in meshes(graph, root).into_iter().filter_map(|mesh| graph[mesh].cast::<Mesh>()) {
            for surface in mesh.surfaces() {
                // Only the shader that this leaves in the cache is wanted.
                self.fading_copy(surface.material());
            }
        }
    }

    pub fn shaders(&self) -> impl Iterator<Item = &ShaderResource> {
        self.shaders.values().flatten()
    }

    fn fading_copy(&mut self, material: &MaterialResource) -> Option<MaterialResource> {
        let material = material.data_ref();
        let material = material.as_loaded_ref()?;
        let shader = material.shader();
        let shader = self.shaders.entry(shader.key()).or_insert_with(|| fading_shader(shader)).clone()?;
        let mut copy = Material::from_shader(shader);
        for (name, binding) in material.bindings() {
            copy.bind(name.clone(), MaterialResourceBinding::clone(binding));
        }
        Some(MaterialResource::new_embedded(copy))
    }
}

impl Swap {
    /// A surface that game code has given another material in the meantime keeps that one.
    fn undo(self, graph: &mut Graph) {
        let Ok(mesh) = graph.try_get_mut_of_type::<Mesh>(self.mesh) else { return };
        let Some(surface) = mesh.surfaces_mut().get_mut(self.surface_index) else { return };
        if surface.material().key() == self.copy.key() {
            *surface = self.original;
        }
    }
}

fn meshes(graph: &Graph, root: NodeHandle) -> Vec<NodeHandle> {
    if !graph.is_valid_handle(root) {
        return Vec::new();
    }
    graph.traverse_iter(root).filter(|(_, node)| node.cast::<Mesh>().is_some()).map(|(handle, _)| handle).collect()
}

/// `None` for a shader that is not loaded, has no deferred pass or no property group, or fades already.
fn fading_shader(shader: &ShaderResource) -> Option<ShaderResource> {
    let mut definition = shader.data_ref().as_loaded_ref()?.definition.clone();
    let source = &mut definition.passes.iter_mut().find(|pass| pass.name == "GBuffer")?.fragment_shader.0;
    // Under two Fadeable scripts, the first to fade a mesh keeps it.
    if source.contains(OPACITY) {
        return None;
    }
    *source = format!("\n#define main tetherOpaqueMain\n{source}{MAIN}");
    let group = definition.resources.iter_mut().find(|resource| resource.name.as_str() == GROUP)?;
    let ShaderResourceKind::PropertyGroup(properties) = &mut group.kind else { return None };
    properties.push(ShaderProperty { name: OPACITY.into(), kind: ShaderPropertyKind::Float { value: 1.0 } });
    definition.name.push_str("Fading");
    // With the original's cache index, the renderer would use the original's compiled program.
    Some(ShaderResource::new_embedded(Shader { definition, cache_index: Default::default() }))
}
