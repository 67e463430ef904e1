use crate::{
    base::{script, self_and_children, NodeHandle},
    input::ComfortChanges,
    math::{clamp, Vec2},
    registry::Component,
    world::World,
};

script! {
    /// The player's preferences for every camera. Put it on the controller or a child, as the defaults of an options menu.
    pub struct Comfort("5df7d816-3638-4fe4-b300-7deef534ceaf") {
        /// Widens every camera's vertical field of view by this many degrees.
        #[reflect(min_value = -40.0, max_value = 60.0, step = 1.0, tag = "unit: °")]
        field_of_view: f32 = 0.0,
        /// A factor on how fast look turns the view, sideways and up.
        #[reflect(min_value = 0.01, max_value = 10.0, step = 0.05, tag = "unit: ×")]
        sensitivity: Vec2 = Vec2::repeat(1.0),
        /// Swaps looking left and right.
        invert_x: bool = false,
        /// Swaps looking up and down.
        invert_y: bool = false,
        /// A factor on camera shake, hand-held noise and widening with speed. 0 turns them off.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.1, tag = "unit: ×")]
        shake: f32 = 1.0,
        /// Lets cameras recentre by themselves. The recenter button works either way.
        recentering: bool = true,
    }
}

impl Component for Comfort {}

/// A controller's `Comfort`, with the player's own changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ComfortInForce {
    pub field_of_view: f32,
    pub shake: f32,
    pub recentering: bool,
    /// The sensitivity, which is negative on an inverted axis.
    pub look_factor: Vec2,
}

impl Comfort {
    /// That on a controller or on one of its children.
    pub(crate) fn of<'a>(controller: NodeHandle, world: &World<'a>) -> Option<&'a Self> {
        self_and_children(world.graph(), controller).find_map(|node| world.script(node))
    }

    /// With the player's changes, each brought into its range.
    pub(crate) fn changed_by(&self, changes: &ComfortChanges) -> Self {
        // The same ranges as the fields'.
        let within = |changed: Option<f32>, own: f32, least, most| {
            changed.filter(|value| !value.is_nan()).map_or(own, |value| clamp(value, least, most))
        };
        let sensitivity =
            |axis: usize| within(changes.sensitivity.map(|factors| factors[axis]), self.sensitivity[axis], 0.01, 10.0);
        Self {
            field_of_view: within(changes.field_of_view, *self.field_of_view, -40.0, 60.0).into(),
            sensitivity: Vec2::new(sensitivity(0), sensitivity(1)).into(),
            invert_x: changes.invert_x.unwrap_or(*self.invert_x).into(),
            invert_y: changes.invert_y.unwrap_or(*self.invert_y).into(),
            shake: within(changes.shake, *self.shake, 0.0, 2.0).into(),
            recentering: changes.recentering.unwrap_or(*self.recentering).into(),
        }
    }

    /// Notes in `changes` each field that differs from `before`. One that is back at `authored` is no change.
    pub(crate) fn note_changes(&self, before: &Self, authored: &Self, changes: &mut ComfortChanges) {
        macro_rules! note {
            ($($field:ident),*) => {$(
                if self.$field != before.$field {
                    changes.$field = (self.$field != authored.$field).then_some(*self.$field);
                }
            )*};
        }
        note!(field_of_view, sensitivity, invert_x, invert_y, shake, recentering);
    }
}

impl ComfortInForce {
    pub fn of(controller: NodeHandle, changes: &ComfortChanges, world: &World) -> Self {
        let comfort = Comfort::of(controller, world).unwrap_or(&Comfort::default()).changed_by(changes);
        let sign = |inverted: bool| if inverted { -1.0 } else { 1.0 };
        Self {
            field_of_view: *comfort.field_of_view,
            shake: clamp(*comfort.shake, 0.0, 2.0),
            recentering: *comfort.recentering,
            look_factor: comfort
                .sensitivity
                .component_mul(&Vec2::new(sign(*comfort.invert_x), sign(*comfort.invert_y))),
        }
    }
}

impl Default for ComfortInForce {
    fn default() -> Self {
        Self { field_of_view: 0.0, shake: 1.0, recentering: true, look_factor: Vec2::repeat(1.0) }
    }
}
