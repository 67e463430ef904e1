use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};
use tests::*;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6c1f7a52-3b0e-4d7a-8f43-5e2d9c0b7a11")]
struct Careless {
    #[reflect(tag = "units: m")]
    wrong_key: f32,
    #[reflect(tag = "drags: camera_arm")]
    wrong_part: f32,
    #[reflect(tag = "points at: rail")]
    wrong_script: NodeHandle,
    #[reflect(tag = "unit: m; drags: camera arm")]
    no_comma: f32,
    #[reflect(tag = "Group.Tuning, unit: m")]
    shared_with_another_tool: f32,
}

impl ScriptTrait for Careless {}

impl MovementMode for Careless {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        Drive::coasting(context.body)
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("Nowhere")
    }
}

#[test]
fn the_built_in_scripts_have_no_faults() {
    assert_eq!(internal::registry(&Tether::new()).faults(), [""; 0]);
}

#[test]
fn a_taken_name_a_missing_camera_and_each_misspelt_tag_are_reported() {
    let faults = internal::registry(&Tether::new().with_movement::<Careless>("Grounded")).faults();
    let expected = ["another name", "\"Nowhere\"", "`wrong_key`", "`wrong_part`", "`wrong_script`", "`no_comma`"];
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    for (fault, words) in faults.iter().zip(expected) {
        assert!(fault.contains(words) && fault.contains("\"Grounded Movement\""), "{fault}");
    }
}
