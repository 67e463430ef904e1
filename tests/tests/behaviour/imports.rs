//! glTF files as exporters write them.

use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        graph::Graph,
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::Surface,
        },
        Scene,
    },
};
use serde_json::{json, Value};
use tests::*;

/// Mesh `n` is one triangle that is `n + 1` metres wide.
const MESHES: usize = 3;

/// The meshes share a buffer in a file of its own, and have no normals, as the format allows.
fn document(project: &Project, nodes: Value) -> Value {
    /// glTF's code for an `f32`.
    const FLOAT: u32 = 5126;
    /// Three corners of three floats.
    const MESH_BYTES: usize = 36;

    let corners = |mesh: usize| [0.0, 0.0, 0.0, mesh as f32 + 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    let bytes: Vec<u8> = (0..MESHES).flat_map(corners).flat_map(f32::to_le_bytes).collect();
    project.write("data/some shapes.bin", &bytes);
    let accessor = |mesh: usize| {
        json!({ "bufferView": 0, "byteOffset": mesh * MESH_BYTES, "componentType": FLOAT, "count": 3, "type": "VEC3",
            "min": [0, 0, 0], "max": [mesh + 1, 1, 0] })
    };
    let mesh = |mesh: usize| json!({ "primitives": [{ "attributes": { "POSITION": mesh } }] });
    json!({
        "asset": { "version": "2.0" },
        "scene": 0,
        "scenes": [{ "nodes": (0..nodes.as_array().unwrap().len()).collect::<Vec<_>>() }],
        "nodes": nodes,
        "meshes": (0..MESHES).map(mesh).collect::<Vec<_>>(),
        "accessors": (0..MESHES).map(accessor).collect::<Vec<_>>(),
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "buffers": [{ "uri": "some%20shapes.bin", "byteLength": bytes.len() }],
    })
}

/// Nodes named Near and Far, each with a texture from one of these files.
fn textured(project: &Project, files: [&str; 2]) -> Value {
    let mut model = document(project, json!([{ "name": "Near", "mesh": 0 }, { "name": "Far", "mesh": 1 }]));
    model["images"] = files.map(|uri| json!({ "uri": uri })).into();
    model["textures"] = json!([{ "source": 0 }, { "source": 1 }]);
    let material = |index| json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": index } } });
    model["materials"] = [0, 1].map(material).into();
    for mesh in 0..2 {
        model["meshes"][mesh]["primitives"][0]["material"] = mesh.into();
    }
    model
}

/// The same document in the binary container.
fn packed(model: &Value) -> Vec<u8> {
    /// The file's header and the chunk's.
    const HEADER_BYTES: usize = 12 + 8;
    const VERSION: u32 = 2;

    let mut text = model.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let file_length = ((HEADER_BYTES + text.len()) as u32).to_le_bytes();
    let chunk_length = (text.len() as u32).to_le_bytes();
    [b"glTF", &VERSION.to_le_bytes(), &file_length, &chunk_length, b"JSON", &text[..]].concat()
}

/// Puts the model in a scene, saves that as the editor would, and plays it.
fn play(project: &Project, file: &str, content: impl AsRef<[u8]>) -> Simulation {
    project.write(file, content);
    let engine = internal::headless_engine(Tether::new());
    engine.resource_manager.update_or_load_registry();
    let mut scene = Scene::new();
    block_on(engine.resource_manager.request::<Model>(file)).unwrap().instantiate(&mut scene);
    save(&mut scene, "data/level.rgs");
    Simulation::open(Tether::new(), "data/level.rgs").unwrap()
}

/// Each with its node's name.
fn surfaces(graph: &Graph) -> Vec<(&str, &Surface)> {
    let meshes = graph.linear_iter().filter(|node| node.is_mesh());
    meshes.flat_map(|node| node.as_mesh().surfaces().iter().map(|surface| (node.name(), surface))).collect()
}

/// In the order of their nodes' names.
fn sorted_surfaces(graph: &Graph) -> Vec<&Surface> {
    let mut named = surfaces(graph);
    named.sort_by_key(|(name, _)| *name);
    named.into_iter().map(|(_, surface)| surface).collect()
}

fn vertices(surface: &Surface, attribute: VertexAttributeUsage) -> Vec<Vec3> {
    surface.data_ref().data_ref().vertex_buffer.iter().map(|vertex| vertex.read_3_f32(attribute).unwrap()).collect()
}

fn width(surface: &Surface) -> f32 {
    most(vertices(surface, VertexAttributeUsage::Position).iter().map(|corner| corner.x))
}

/// In pixels.
fn texture_width(surface: &Surface) -> Option<u32> {
    let texture = surface.material().data_ref().texture("diffuseTexture")?;
    let size = texture.data_ref().kind().rectangle_size();
    size.map(|size| size.x)
}

fn png_width(project: &Project, file: &str) -> Option<u32> {
    let bytes = std::fs::read(project.path(file)).unwrap();
    // It follows the signature, and the first chunk's length and type.
    Some(u32::from_be_bytes(bytes[16..20].try_into().unwrap()))
}

#[test]
fn each_node_has_its_own_mesh_in_any_order_and_with_no_material() {
    for order in [vec![0, 1, 2], vec![2, 0, 1], vec![1, 1, 0, 1], vec![2]] {
        let project = Project::enter();
        let node = |(index, mesh)| json!({ "name": format!("Node {index}"), "mesh": mesh });
        let model = document(&project, order.iter().enumerate().map(node).collect());
        for (file, content) in [("data/a.gltf", model.to_string().into_bytes()), ("data/b.glb", packed(&model))] {
            let simulation = play(&project, file, content);
            let found = sorted_surfaces(simulation.graph());
            let widths: Vec<_> = found.iter().map(|surface| width(surface)).collect();
            assert_eq!(widths, order.iter().map(|mesh| *mesh as f32 + 1.0).collect::<Vec<_>>(), "{file}");
            assert_eq!(vertices(found[0], VertexAttributeUsage::Normal), [Vec3::z(); 3]);
            assert!(simulation.director().problems().is_empty());
        }
    }
}

#[test]
fn nodes_of_one_name_stay_apart_in_a_saved_scene() {
    let project = Project::enter();
    let model = document(&project, (0..MESHES).map(|mesh| json!({ "name": "Wall", "mesh": mesh })).collect());
    let simulation = play(&project, "data/walls.gltf", model.to_string());
    let mut widths: Vec<_> = surfaces(simulation.graph()).iter().map(|(_, surface)| width(surface)).collect();
    widths.sort_by(f32::total_cmp);
    assert_eq!(widths, [1.0, 2.0, 3.0]);
}

#[test]
fn textures_in_files_of_their_own_arrive() {
    let project = Project::enter();
    std::fs::copy(project.path("data/art/sky_top.png"), project.path("data/art/blue sky.png")).unwrap();
    let model = textured(&project, ["art/grid.png", "art/blue%20sky.png"]);
    for (file, content) in [("data/a.gltf", model.to_string().into_bytes()), ("data/b.glb", packed(&model))] {
        let simulation = play(&project, file, content);
        assert_eq!(surfaces(simulation.graph()).len(), 2);
        for (name, surface) in surfaces(simulation.graph()) {
            let image = if name == "Near" { "data/art/grid.png" } else { "data/art/sky_top.png" };
            assert_eq!(texture_width(surface), png_width(&project, image), "{name} in {file}");
        }
    }
}

#[test]
fn a_texture_that_is_missing_or_no_image_is_named_and_the_model_still_loads() {
    for lost in ["art/gone.png", "tour.ron"] {
        let project = Project::enter();
        let simulation = play(&project, "data/a.gltf", textured(&project, [lost, "art/grid.png"]).to_string());
        let found = sorted_surfaces(simulation.graph());
        let far = texture_width(found[0]);
        let near = texture_width(found[1]);
        assert_eq!((far, near), (png_width(&project, "data/art/grid.png"), None));
        let problems: Vec<_> = simulation.director().problems().iter().map(Problem::to_string).collect();
        assert!(problems.len() == 1 && problems[0].contains(lost) && problems[0].contains("a.gltf"), "{problems:?}");
    }
}

#[test]
fn an_embedded_texture_that_fyrox_cannot_read_is_left_out() {
    let webp = json!({ "extensions": { "EXT_texture_webp": { "source": 0 } } });
    let junk = json!({ "uri": "data:image/png;base64,anVuaw==" });
    for (list, item) in [("images", junk), ("textures", webp)] {
        let project = Project::enter();
        let mut model = textured(&project, ["art/grid.png"; 2]);
        model[list][0] = item;
        model["extensionsRequired"] = json!(["EXT_texture_webp", "KHR_texture_transform"]);
        let simulation = play(&project, "data/a.gltf", model.to_string());
        let textures = surfaces(simulation.graph()).into_iter().filter_map(|(_, surface)| texture_width(surface));
        assert_eq!(textures.count(), 1);
        let problems: Vec<_> = simulation.director().problems().iter().map(Problem::to_string).collect();
        assert!(problems.len() == 1 && problems[0].contains("number 0"), "{problems:?}");
    }
}

#[test]
fn a_models_data_or_texture_that_git_has_not_fetched_is_named() {
    const POINTER: &str = "version https://git-lfs.github.com/spec/v1\n";
    let project = Project::enter();
    project.write("data/pointer.png", POINTER);
    let model = textured(&project, ["pointer.png", "art/grid.png"]).to_string();
    let problems = play(&project, "data/a.gltf", model).director().problems();
    assert!(problems[0].message.contains("pointer.png, that is a Git LFS pointer"), "{problems:?}");

    for (content, cause) in [(POINTER, "is a Git LFS pointer"), ("", "is cut short")] {
        project.write("data/some shapes.bin", content);
        let engine = internal::headless_engine(Tether::new());
        engine.resource_manager.update_or_load_registry();
        let error = block_on(engine.resource_manager.request::<Model>("data/a.gltf")).unwrap_err().to_string();
        assert!(error.contains("some shapes.bin") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_model_is_an_error_that_names_it() {
    let project = Project::enter();
    let mut model = document(&project, json!([{ "mesh": 0 }]));
    model["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(9);
    project.write("data/bad.gltf", model.to_string());
    let engine = internal::headless_engine(Tether::new());
    engine.resource_manager.update_or_load_registry();
    let error = block_on(engine.resource_manager.request::<Model>("data/bad.gltf")).unwrap_err();
    assert!(format!("{error:?}").contains("bad.gltf is damaged"), "{error:?}");
}
