//! The jumps of a report: which are worth listing, and how hard each is.

use super::{
    athlete::{Pace, Style},
    bot::RATE,
    crew::Abandoned,
    discoveries::{self, Discoveries},
    era::Era,
    findings::{Reporter, MOST_LISTED},
    leap::Leap,
    map::Areas,
    moves::{Move, Posture},
    replay::{Claim, Route},
    report::Jump,
};

impl Reporter<'_, '_> {
    pub fn add_jumps(&mut self) -> Result<(), Abandoned> {
        let map = &self.found.map;
        let jumps = distinct_jumps(self.found, self.scale());
        let tasks = jumps.iter().take(MOST_LISTED).map(|jump| (map[jump.from].stop.bookmark.clone(), jump.leap));
        let mut ways = self.crew.map(tasks.collect(), |bot, (from, leap)| bot.time_leap(&from, leap))?;
        ways.resize(jumps.len(), Vec::new());

        let claims = jumps.iter().zip(&ways).map(|(jump, ways)| {
            let route = |leap| Route::to(jump.from, map).then(Move::Leap(leap), Some(jump.end));
            ways.iter().map(|way| (route(way.leap), Claim::Arrives)).collect()
        });
        for (proof, ways) in self.prove("jumps", claims.collect())?.into_iter().zip(&ways) {
            let Some(proof) = proof.filter(|proof| !proof.arc.is_empty()) else { continue };
            let way = ways[proof.route];
            let node = proof.last_footing.map(|(_, body)| body).unwrap_or_default();
            self.report.jumps.push(Jump {
                arc: proof.arc,
                node,
                name: self.level.name_of(node),
                milliseconds: (way.window as f32 * 1000.0 / RATE).round() as u32,
                needs: needs(&way.leap),
                replay: proof.replay,
            });
        }
        self.report.jumps.sort_by_key(|jump| jump.milliseconds);
        Ok(())
    }
}

fn needs(leap: &Leap) -> Vec<&'static str> {
    let needs = [
        (leap.pace == Pace::Sprint, "a sprint"),
        (leap.style.has_air_jumps(), "an air jump"),
        (leap.style.has_dash(), "a dash"),
        (matches!(leap.style, Style::WallJumps(_)), "wall jumps"),
        (leap.posture == Posture::Crouched, "a crouch"),
        (leap.via.is_some(), "a turn in the air"),
    ];
    needs.into_iter().filter_map(|(is_needed, name)| is_needed.then_some(name)).collect()
}

/// Those that lead where the ones before them did not, and only in the first era that has both ends.
fn distinct_jumps(found: &Discoveries, scale: f32) -> Vec<&discoveries::Jump> {
    // Two jumps between the same bodies are alike if they end this near to each other, in metres.
    const ALIKE: f32 = 8.0;
    const ALIKE_ON_ONE_BODY: f32 = 2.0;

    let Discoveries { map, eras, jumps, .. } = found;
    let floors = |jump: &discoveries::Jump| [jump.from, jump.to].map(|spot| map[spot].stop.floor);
    let mut pieces = Areas::without_jumps(map);
    let mut distinct: Vec<&discoveries::Jump> = Vec::new();
    for jump in jumps {
        let has_both_ends =
            |era: &Era| [jump.from, jump.to].iter().all(|&it| era.spots.has_one_at(map[it].stop.place, map));
        let is_known = eras[..map[jump.from].era].iter().any(|era| !era.passes() && has_both_ends(era));
        let [from, to] = floors(jump);
        // A whole level may be one mesh.
        let near = scale * if from == to { ALIKE_ON_ONE_BODY } else { ALIKE };
        let is_alike = |other: &&discoveries::Jump| {
            floors(other) == [from, to] && (other.end.offset - jump.end.offset).norm() < near
        };
        let is_new = !pieces.leads_to(pieces.area_of(jump.from), jump.to);
        pieces.link(jump.from, jump.to);
        if is_new && !is_known && from.is_some() && !distinct.iter().any(is_alike) {
            distinct.push(jump);
        }
    }
    distinct
}
