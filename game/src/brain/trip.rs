use super::{BrainContext, Journey, Pilot};
use crate::base::{Event, Intent, NodeHandle};
use serde::{Deserialize, Serialize};

/// A pilot that tells game code, once, how its trip to a node ended.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Trip {
    pilot: Pilot,
    last_report: Option<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Report {
    spot: NodeHandle,
    journey: Journey,
}

impl Trip {
    /// `None` if the spot is missing, deleted or disabled.
    pub(crate) fn go_to(
        &mut self,
        context: &BrainContext,
        spot: NodeHandle,
        pace: f32,
        intent: &mut Intent,
    ) -> Option<Journey> {
        let goal = context.world.pose(spot)?.position;
        let journey = self.pilot.go_to(context, goal, 0.0, pace, intent);

        // The pilot gives its answer in every tick, and an event is only for a change.
        let report = Report { spot, journey };
        if self.last_report != Some(report) {
            self.last_report = Some(report);
            report.announce(context);
        }
        Some(journey)
    }
}

impl Report {
    fn announce(self, context: &BrainContext) {
        let world = &context.world;
        let actor = context.body.node;
        match self.journey {
            Journey::Underway => {}
            Journey::Arrived => world.emit(Event::Arrived { actor, spot: self.spot }),
            Journey::Unreachable => {
                world.emit(Event::Unreachable { actor, spot: self.spot });
                let name = world.name(self.spot);
                let message = format!("cannot reach \"{name}\". Clear the way, or cover it with a navmesh.");
                world.advise(context.node, &message);
            }
        }
    }
}
