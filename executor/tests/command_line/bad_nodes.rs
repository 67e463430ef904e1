//! Scenes that parse, with something wrong in their nodes.

use crate::*;
use fyrox::scene::Scene;
use tests::{kit, save, Caption, MovementKind, NodeHandle};

const LEVEL: &str = "data/level.rgs";

/// The text of a level that begins with the root, `Shelf` under that, and `Vase` under that.
fn level(project: &Project) -> String {
    let mut scene = Scene::new();
    let shelf = kit::empty(&mut scene.graph, NodeHandle::NONE, "Shelf", Vec3::zeros());
    kit::empty(&mut scene.graph, shelf, "Vase", Vec3::zeros());
    kit::player(&mut scene.graph, NodeHandle::NONE, MovementKind::Grounded);
    save(&mut scene, project.path(LEVEL));
    project.read(LEVEL)
}

/// Sets the value that follows the last of some marks, each of which is sought after the one before.
fn with_value(text: &str, marks: &[&str], value: &str) -> String {
    let start = marks.iter().fold(0, |from, mark| from + text[from..].find(mark).expect(mark) + mark.len());
    let end = start + text[start..].find('>').unwrap();
    format!("{}{value}{}", &text[..start], &text[end..])
}

#[test]
fn nodes_that_form_no_tree_are_named() {
    let project = Project::copy();
    let whole = level(&project);
    for (marks, value, words) in [
        (&["\"Shelf\"", "Parent[Index<u32:"][..], "2", &["Shelf", "loop of `Parent`"][..]),
        (&["\"Vase\"", "Parent[Index<u32:"], "2", &["Vase", "loop of `Parent`"]),
        (&["\"Vase\"", "Parent[Index<u32:"], "999", &["Vase", "`Parent`"]),
        (&["\"Shelf\"", "Children", "Index<u32:"], "0", &["Shelf", "`Children`"]),
        (&["\"Shelf\"", "Children", "Index<u32:"], "1", &["Shelf", "`Children`"]),
        (&["\"Shelf\"", "Children", "Index<u32:"], "999", &["Shelf", "do not exist"]),
        (&["Children", "Item1[Index<u32:"], "1", &["Shelf", "twice"]),
        (&["Children", "Item1[Index<u32:"], "2", &["Vase", "without being its `Parent`"]),
        (&["SoundContext", "State[IsSome<u8:"], "0", &["`SoundContext`"]),
        (&["Root[Index<u32:"], "999", &["`Root` is no node"]),
        (&["Root[Index<u32:"], "1", &["Shelf", "`Root`"]),
        (&["\"Vase\"", "IsResourceInstance<bool:"], "true", &["Vase", "`Resource`"]),
        (&["FreeStack[Length<u32:"], "1>Item0<u32:2", &["`FreeStack`", "Item2"]),
        (&["Records[Length<u32:"], "4000000000", &["list of nodes"]),
        (&["\"Vase\"", "Properties", "Length<u32:"], "4000000000", &["Vase", "over the limit"]),
    ] {
        project.write(LEVEL, with_value(&whole, marks, value));
        assert_refused_by_every_command(&project, LEVEL, &[words, &[LEVEL]].concat());
    }
}

#[test]
fn a_number_that_would_ruin_the_physics_is_named_in_text_and_in_binary() {
    let project = Project::copy();
    let whole = level(&project);
    for (marks, value, words) in [
        (&["\"Player\"", "LocalRotation[Value<quat:"][..], "1e30; 0; 0; 1", &["Player", "LocalRotation"][..]),
        (&["\"Player\"", "PreRotation[Value<quat:"], "0; 0; 0; 0", &["Player", "PreRotation"]),
        (&["\"Player\"", "LocalPosition[Value<vec3f32:"], "0; NaN; 0", &["Player", "LocalPosition", "NaN"]),
        (&["LocalScale[Value<vec3f32:"], "inf; 1; 1", &["SceneRoot", "LocalScale", "inf"]),
        (&["\"Player\"", "Mass[Value<f32:"], "1e30", &["Player", "Mass", "1e30"]),
        (&["\"Collider\"", "Radius<f32:"], "NaN", &["Collider", "Shape.Radius"]),
        (&["\"Player\"", "LocalScale[Value<vec3f32:"], "20000; 1; 1", &["Player", "LocalScale"]),
        (&["PhysicsWorld", "Gravity[Value<vec3f32:"], "0; -inf; 0", &["Gravity"]),
        (&["NumSolverIterations<u64:"], "4000000000", &["NumSolverIterations"]),
        (&["PredictionDistance<f32:"], "-0.002", &["PredictionDistance"]),
        (&["WarmstartCoefficient<f32:"], "1e12", &["WarmstartCoefficient"]),
        (&["\"Player\"", "AngVel[Value<vec3f32:"], "1e12; 0; 0", &["Player", "AngVel"]),
    ] {
        let text = with_value(&whole, marks, value);
        for content in [as_binary(text.as_bytes()), text.into()] {
            project.write(LEVEL, content);
            assert_refused_by_every_command(&project, LEVEL, &[words, &[LEVEL]].concat());
        }
    }
}

#[test]
fn a_value_that_cannot_be_parsed_is_named() {
    let project = Project::copy();
    project.write(LEVEL, with_value(&level(&project), &["\"Vase\"", "LocalPosition[Value<vec3f32:"], "0; 1,5; 0"));
    assert_refused_by_every_command(&project, LEVEL, &["Vase", "LocalPosition"]);
}

#[test]
fn damage_to_mere_scenery_is_named_and_the_level_plays() {
    let project = Project::copy();
    let whole = level(&project);
    project.write(LEVEL, with_value(&whole, &["\"Vase\"", "LocalRotation[Value<quat:"], "1e30; 0; 0; 1"));
    assert_played_with_a_warning(&project, LEVEL, 1, &["Vase", "LocalRotation"]);
    project.write(LEVEL, with_value(&whole, &["\"Shelf\"", "Children[Length<u32:"], "0"));
    assert_played_with_a_warning(&project, LEVEL, 1, &["Vase", "`Children` of \"Shelf\""]);
}

#[test]
fn a_mesh_that_is_not_as_large_as_it_says_is_named() {
    let project = Project::copy();
    let whole = project.read(GROUNDED);
    for (marks, value) in [
        (&["VertexCount<u32:"][..], "2"),
        (&["VertexSize<u8:"], "0"),
        (&["VertexBuffer", "<podarray:"], "0; 0; AAAA"),
        (&["GeometryBuffer[Data<data:"], "AAAA"),
        (&["GeometryBuffer[Data<data:"], "AAAAAAAAAAD/////"),
    ] {
        project.write(GROUNDED, with_value(&whole, marks, value));
        assert_refused_by_every_command(&project, GROUNDED, &[GROUNDED, "damaged mesh"]);
    }
}

#[test]
fn what_would_make_the_engine_panic_in_a_tick_is_named() {
    const WALKER: &str = "data/prefabs/player_walker.rgs";
    const PLATFORMER: &str = "data/levels/platformer.rgs";
    for (file, marks, value, word) in [
        (WALKER, &["ActiveState[Index<u32:"][..], "40", "`ActiveState`"),
        (WALKER, &["PoseSource[Index<u32:"], "0", "blended from itself"),
        (WALKER, &["TimeSlice[Start<f32:"], "99", "`TimeSlice`"),
        (GROUNDED, &["Chunks[", "Length<u32:"], "0", "takes its shape from"),
        (GROUNDED, &["ChunkSize[Value<vec2f32:"], "inf; 16", "takes its shape from"),
        (GROUNDED, &["Heightmap[IsSome<u8:"], "0", "is damaged"),
        (PLATFORMER, &["PlaybackTime[Value<f32:"], "-1", "`PlaybackTime`"),
    ] {
        let project = Project::copy();
        project.write(file, with_value(&project.read(file), marks, value));
        assert_refused_by_every_command(&project, if file == WALKER { GROUNDED } else { file }, &[file, word]);
    }
}

#[test]
fn a_hierarchy_plays_up_to_the_limit_of_its_depth() {
    const LIMIT: usize = 5000;
    let project = Project::copy();
    let mut scene = Scene::new();
    let mut link = NodeHandle::NONE;
    for _ in 0..LIMIT {
        link = kit::empty(&mut scene.graph, link, "Link", Vec3::zeros());
    }
    save(&mut scene, project.path(LEVEL));
    simulate(&project, LEVEL, STILL, &[]).trace();
    kit::empty(&mut scene.graph, link, "Last", Vec3::zeros());
    save(&mut scene, project.path(LEVEL));
    assert_refused_by_every_command(&project, LEVEL, &["Last", "limit of 5000"]);
}

#[test]
fn any_text_in_a_caption_opens_unless_fyrox_cannot_read_it_back() {
    let project = Project::copy();
    let save_with = |text: &str| {
        let mut scene = Scene::new();
        kit::scripted(&mut scene.graph, NodeHandle::NONE, text, |caption: &mut Caption| *caption.text = text.into());
        save(&mut scene, project.path(LEVEL));
    };
    for text in [r#"Say \"go\" {"#, r#"a \\" b"#, "}}} ]{ <str:\"", "\">", "one\n=======\ntwo", r"C:\games\é"] {
        save_with(text);
        assert_eq!(simulate(&project, LEVEL, STILL, &[]).status, Some(0), "{text}");
    }
    save_with(r"C:\games\");
    assert_refused_by_every_command(&project, LEVEL, &[LEVEL, "on line", "ends in a backslash"]);
}
