//! Shows a mesh partly, by discarding a pattern of its pixels. Fyrox's transparent path is
//! unlit, so fading through that would pop.
//!
//! While a node is faded, each of its surfaces has a copy of its material. The copy's shader is the
//! original with its `main` wrapped in a test against an ordered (Bayer) pattern, so it is lit just
//! as before. The original material, which other meshes may share, is never changed.
//!
//! Meanwhile the original surfaces are in a *keeper*: a hidden mesh under the faded one. It is saved
//! and copied with that, so whoever meets a keeper can give the surfaces back.

use crate::base::{self_and_ancestors, NodeHandle, NodeMap};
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
        base::BaseBuilder,
        graph::Graph,
        mesh::{surface::Surface, BatchingMode, Mesh, MeshBuilder, RenderPath},
        node::Node,
    },
};

const DEFERRED_PASS: &str = "GBuffer";
/// The group of a shader's properties that the opacity is added to.
const GROUP: &str = "properties";
const OPACITY: &str = "tetherOpacity";
/// What the name of a fading shader ends with.
const FADING: &str = "TetherFading";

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

/// Saved scenes know a keeper by this name.
const KEEPER: &str = "Tether borrowed: surfaces";

/// A mesh whose materials have been swapped for fading copies.
struct Swap {
    keeper: NodeHandle,
    copies: Vec<MaterialResource>,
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
                    give_back(swap.keeper, graph);
                }
            }
            is_faded
        });
        for (&node, &opacity) in opacities {
            if !self.swaps.contains_key(&node) {
                let swaps = self.swap_all(node, graph);
                self.swaps.insert(node, swaps);
            }
            for copy in self.swaps[&node].iter().flat_map(|swap| &swap.copies) {
                let mut material = copy.data_ref();
                let properties = material.try_get_or_insert_property_group(self.group_name.clone());
                properties.set_property(self.opacity_name.clone(), opacity);
            }
        }
    }

    /// If a new node is a keeper that came in a copy or a file, gives its mesh its own surfaces back.
    pub fn give_back_if_kept(&self, node: NodeHandle, graph: &mut Graph) {
        let is_own = || self.swaps.values().flatten().any(|swap| swap.keeper == node);
        if graph.try_get_node(node).is_ok_and(is_keeper) && !is_own() {
            give_back(node, graph);
        }
    }

    /// Gives a fading material to each surface of a node and all under it.
    fn swap_all(&mut self, root: NodeHandle, graph: &mut Graph) -> Vec<Swap> {
        meshes(graph, root).into_iter().filter_map(|mesh| self.swap(mesh, graph)).collect()
    }

    fn swap(&mut self, mesh: NodeHandle, graph: &mut Graph) -> Option<Swap> {
        let mut copies = Vec::new();
        let mut originals = Vec::new();
        for surface in graph[mesh].cast_mut::<Mesh>()?.surfaces_mut() {
            let mut fading = surface.clone();
            let Some(copy) = self.fading_copy(surface.material()) else {
                originals.push(fading);
                continue;
            };
            fading.set_material(copy.clone());
            copies.push(copy);
            originals.push(std::mem::replace(surface, fading));
        }
        if copies.is_empty() {
            return None;
        }
        let hidden = BaseBuilder::new().with_name(KEEPER).with_visibility(false).with_enabled(false);
        let keeper = MeshBuilder::new(hidden).with_surfaces(originals).build(graph).transmute();
        graph.link_nodes(keeper, mesh);
        Some(Swap { keeper, copies })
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

    /// The meshes on and under a node that cannot fade, each with the rest of a sentence that says why.
    pub fn faults(graph: &Graph, root: NodeHandle) -> impl Iterator<Item = (NodeHandle, &'static str)> + '_ {
        let is_static_batch =
            |node: NodeHandle| graph[node].cast::<Mesh>().is_some_and(|it| it.batching_mode() == BatchingMode::Static);
        meshes(graph, root).into_iter().filter_map(move |node| {
            let mesh = graph[node].cast::<Mesh>()?;
            let fault = if self_and_ancestors(graph, node).any(is_static_batch) {
                "is in a static batch. Move it out of the batch, or set that mesh's Batching Mode to None."
            } else if mesh.render_path() == RenderPath::Forward {
                "is on the forward path. Set its Render Path to Deferred."
            } else if mesh.surfaces().iter().any(|surface| lacks_deferred_pass(surface.material())) {
                "has a shader with no GBuffer pass or no `properties` group. Give it a standard material."
            } else {
                return None;
            };
            Some((node, fault))
        })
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

fn is_keeper(node: &Node) -> bool {
    node.name() == KEEPER
}

/// Removes a keeper, whose surfaces go back to its parent. One that the game has given another material keeps that.
fn give_back(keeper: NodeHandle, graph: &mut Graph) {
    let Ok(node) = graph.try_get_mut_of_type::<Mesh>(keeper) else { return };
    let mesh = node.parent();
    let originals: Vec<Surface> = node.set_surfaces(Vec::new());
    graph.remove_node(keeper);
    let Ok(mesh) = graph.try_get_mut_of_type::<Mesh>(mesh) else { return };
    for (surface, original) in mesh.surfaces_mut().iter_mut().zip(originals) {
        if is_fading(surface.material()) {
            *surface = original;
        }
    }
}

fn is_fading(material: &MaterialResource) -> bool {
    let shader = material.data_ref().as_loaded_ref().map(|material| material.shader().clone());
    shader
        .is_some_and(|shader| shader.data_ref().as_loaded_ref().is_some_and(|it| it.definition.name.ends_with(FADING)))
}

/// A material that is still loading has no fault yet.
fn lacks_deferred_pass(material: &MaterialResource) -> bool {
    let Some(shader) = material.data_ref().as_loaded_ref().map(|material| material.shader().clone()) else {
        return false;
    };
    let shader = shader.data_ref();
    shader.as_loaded_ref().map(|shader| &shader.definition).is_some_and(|definition| {
        definition.passes.iter().all(|pass| pass.name != DEFERRED_PASS)
            || definition.resources.iter().all(|resource| resource.name.as_str() != GROUP)
    })
}

fn meshes(graph: &Graph, root: NodeHandle) -> Vec<NodeHandle> {
    if !graph.is_valid_handle(root) {
        return Vec::new();
    }
    graph
        .traverse_iter(root)
        .filter(|(_, node)| node.cast::<Mesh>().is_some() && !is_keeper(node))
        .map(|(handle, _)| handle)
        .collect()
}

/// `None` for a shader that is not loaded, has no deferred pass or no property group, or fades already.
fn fading_shader(shader: &ShaderResource) -> Option<ShaderResource> {
    let mut definition = shader.data_ref().as_loaded_ref()?.definition.clone();
    let source = &mut definition.passes.iter_mut().find(|pass| pass.name == DEFERRED_PASS)?.fragment_shader.0;
    // Under two Fadeable scripts, the first to fade a mesh keeps it.
    if source.contains(OPACITY) {
        return None;
    }
    *source = format!("\n#define main tetherOpaqueMain\n{source}{MAIN}");
    let group = definition.resources.iter_mut().find(|resource| resource.name.as_str() == GROUP)?;
    let ShaderResourceKind::PropertyGroup(properties) = &mut group.kind else { return None };
    properties.push(ShaderProperty { name: OPACITY.into(), kind: ShaderPropertyKind::Float { value: 1.0 } });
    definition.name.push_str(FADING);
    // With the original's cache index, the renderer would use the original's compiled program.
    Some(ShaderResource::new_embedded(Shader { definition, cache_index: Default::default() }))
}
