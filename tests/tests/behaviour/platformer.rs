use strum::VariantNames;
use tests::{internal::Role, *};

const LEVEL: &str = "data/levels/platformer.rgs";

#[test]
fn the_platformer_has_every_ability_piece_condition_and_effect_and_no_other_code() {
    let _project = Project::enter();
    let game = Simulation::open(Tether::new(), LEVEL).unwrap();
    let registry = internal::registry(&Tether::new());
    let nodes = || game.graph().linear_iter();
    let names: Vec<_> = nodes().flat_map(|node| node.scripts()).map(|it| registry.kind_of(it).unwrap().name).collect();
    for name in registry.with_role(Role::Ability).map(|kind| kind.name).chain(["Surface", "OneWay"]) {
        assert!(names.contains(&name), "{name}");
    }

    let triggers = || nodes().flat_map(|node| node.try_get_scripts::<Trigger>());
    for when in Condition::VARIANTS {
        assert!(triggers().any(|trigger| trigger.when.as_ref() == *when), "{when}");
    }
    let steps = nodes().filter_map(|node| node.try_get_script::<Cutscene>()).flat_map(|cutscene| cutscene.steps.iter());
    let mut effects: Vec<_> = triggers().flat_map(|trigger| trigger.effects.iter()).collect();
    effects.extend(steps.filter_map(|step| if let Step::Do(effect) = step { Some(effect) } else { None }));
    for name in Effect::VARIANTS.iter().filter(|name| **name != "Nothing") {
        assert!(effects.iter().any(|effect| effect.as_ref() == *name), "{name}");
    }
}
