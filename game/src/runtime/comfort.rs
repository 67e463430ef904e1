use crate::{
    base::{script, self_and_children, NodeHandle},
    math::Vec2,
    registry::Component,
    world::World,
};

script! {
    /// The player's preferences for every camera. Put it on the controller or a child, and let an options menu edit it.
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
        /// A factor on camera shake. 0 turns it off.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.1, tag = "unit: ×")]
        shake: f32 = 1.0,
        /// Lets cameras recentre by themselves. The recenter button works either way.
        recentering: bool = true,
    }
}

impl Component for Comfort {}

impl Comfort {
    /// That on a controller or on one of its children.
    pub(crate) fn of<'a>(controller: NodeHandle, world: &World<'a>) -> Option<&'a Self> {
        self_and_children(world.graph(), controller).find_map(|node| world.script(node))
    }

    pub(crate) fn look_factor(&self) -> Vec2 {
        let sign = |inverted: bool| if inverted { -1.0 } else { 1.0 };
        self.sensitivity.component_mul(&Vec2::new(sign(*self.invert_x), sign(*self.invert_y)))
    }
}
