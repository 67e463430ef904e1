use super::{BrainContext, Journey, Pilot};
use crate::base::{Event, Intent, NodeHandle};

/// A pilot that tells game code, once, how its trip to a node ended.
#[derive(Debug, Default)]
pub struct Trip {
    pilot: Pilot,
    told: Option<(NodeHandle, Journey)>,
}

impl Trip {
    pub(crate) fn go_to(
        &mut self,
        context: &BrainContext,
        spot: NodeHandle,
        pace: f32,
        intent: &mut Intent,
    ) -> Option<Journey> {
        let (world, actor) = (&context.world, context.body.node);
        let journey = self.pilot.go_to(context, world.pose(spot)?.position, 0.0, pace, intent);
        if self.told.replace((spot, journey)) != Some((spot, journey)) {
            match journey {
                Journey::Underway => {}
                Journey::Arrived => world.emit(Event::Arrived { actor, spot }),
                Journey::Unreachable => {
                    world.emit(Event::Unreachable { actor, spot });
                    let spot = world.name(spot);
                    world.advise(
                        context.node,
                        &format!("cannot reach \"{spot}\". Clear the way, or cover it with a navmesh."),
                    );
                }
            }
        }
        Some(journey)
    }
}
