//! Characters as artists export them, with any bone names, axes, units and clip names.
//!
//! A rig is posed upright in metres, facing +Z, with every bone square to the world. Only as it is written is it put
//! into the file's own space, and each bone given its own axes.

mod fbx;
mod gltf;
mod moves;
mod soles;

pub use moves::{Move, Stride};
pub use soles::Soles;

use crate::*;
use fyrox::core::algebra::Isometry3;

/// Keys in each second of a clip.
const KEY_RATE: f32 = 30.0;

const PARTS: usize = 16;

type Place = Isometry3<f32>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Root,
    Hips,
    Chest,
    Head,
    /// 1 is its left, and -1 its right.
    Arm(f32),
    Thigh(f32),
    Shin(f32),
    Foot(f32),
    /// A control that copies the shin, and moves no mesh.
    Control(f32),
    /// See [`Gear`].
    Gear(f32),
}

/// Something on each side of a character that is no part of its body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gear {
    None,
    /// They hang from the waist, and sweep the floor.
    CoatTails,
    /// They point down from the hands, and far through the floor.
    Swords,
    /// They reach far over the head.
    Spears,
}

impl Part {
    const ALL: [Self; PARTS] = {
        use Part::{Arm, Chest, Control, Foot, Gear, Head, Hips, Root, Shin, Thigh};
        [
            Root,
            Hips,
            Chest,
            Head,
            Arm(1.0),
            Arm(-1.0),
            Thigh(-1.0),
            Shin(-1.0),
            Foot(-1.0),
            Thigh(1.0),
            Shin(1.0),
            Foot(1.0),
            Control(1.0),
            Control(-1.0),
            Gear(1.0),
            Gear(-1.0),
        ]
    };

    fn index(self) -> usize {
        Self::ALL.iter().position(|&part| part == self).unwrap()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Mixamo,
    Blender,
    /// Bone_7 and the like.
    Numbered,
}

#[derive(Clone, Debug)]
pub struct Rig {
    /// In metres.
    pub height: f32,
    /// From the hips to the floor, as a share of the height.
    pub leg_share: f32,
    pub naming: Naming,
    /// The file's units in a metre.
    pub units: f32,
    /// From upright and facing +Z to how it lies in the file.
    pub lie: Quat,
    /// Where its feet are in the file, in metres.
    pub origin: Vec3,
    /// Seeds each bone's own axes.
    pub axes: u64,
    pub is_skinned: bool,
    /// They hang from the root, as IK targets do.
    pub has_loose_feet: bool,
    pub gear: Gear,
    pub clips: Vec<(String, Move)>,
}

impl Rig {
    pub fn plain(clips: &[(&str, Move)]) -> Self {
        Self {
            height: 1.8,
            leg_share: 0.5,
            naming: Naming::Blender,
            units: 1.0,
            lie: Quat::identity(),
            origin: Vec3::zeros(),
            axes: 0,
            is_skinned: true,
            has_loose_feet: false,
            gear: Gear::None,
            clips: clips.iter().map(|&(name, what)| (name.into(), what)).collect(),
        }
    }

    /// With no clips yet.
    pub fn any(random: &mut StdRng) -> Self {
        let up = if random.gen() { Quat::identity() } else { turn(Vec3::x(), 90.0) };
        Self {
            height: random.gen_range(1.4..2.1),
            leg_share: random.gen_range(0.42..0.53),
            naming: [Naming::Mixamo, Naming::Blender, Naming::Numbered][random.gen_range(0..3)],
            units: [1.0, 100.0, 1000.0, 1.0 / 0.0254][random.gen_range(0..4)],
            lie: up * turn(Vec3::y(), 90.0 * random.gen_range(0..4) as f32),
            origin: if random.gen() { Vec3::zeros() } else { any_vector(random, 2.0) },
            axes: random.gen(),
            is_skinned: random.gen(),
            has_loose_feet: random.gen_bool(0.25),
            gear: [Gear::None, Gear::CoatTails, Gear::Swords, Gear::Spears][random.gen_range(0..4)],
            clips: Vec::new(),
        }
    }

    pub fn name(&self, part: Part) -> String {
        let (word, side) = match part {
            Part::Root => ("Armature", 0.0),
            Part::Hips => ("Hips", 0.0),
            Part::Chest => ("Spine", 0.0),
            Part::Head => ("Head", 0.0),
            Part::Arm(side) => ("Arm", side),
            Part::Thigh(side) => ("UpLeg", side),
            Part::Shin(side) => ("Leg", side),
            Part::Foot(side) => ("Foot", side),
            Part::Control(side) => ("LegControl", side),
            Part::Gear(side) => ("Gear", side),
        };
        let by_side = |names: [&'static str; 3]| names[(side + 1.0f32) as usize];
        match self.naming {
            Naming::Mixamo => format!("mixamorig:{}{word}", by_side(["Right", "", "Left"])),
            Naming::Blender => format!("{}{}", word.to_lowercase(), by_side([".R", "", ".L"])),
            Naming::Numbered => format!("Bone_{}", part.index()),
        }
    }

    fn parent(&self, part: Part) -> Option<Part> {
        Some(match part {
            Part::Root => return None,
            Part::Hips | Part::Control(_) => Part::Root,
            Part::Foot(_) if self.has_loose_feet => Part::Root,
            Part::Foot(side) => Part::Shin(side),
            Part::Shin(side) => Part::Thigh(side),
            Part::Gear(side) if self.gear != Gear::CoatTails => Part::Arm(side),
            Part::Chest | Part::Thigh(_) | Part::Gear(_) => Part::Hips,
            Part::Head | Part::Arm(_) => Part::Chest,
        })
    }

    pub fn leg_length(&self) -> f32 {
        self.height * self.leg_share
    }

    fn ankle_height(&self) -> f32 {
        0.05 * self.height
    }

    /// From under the ankle to the heel and to the toe, in metres ahead.
    pub fn sole(&self) -> [f32; 2] {
        [-0.035 * self.height, 0.1 * self.height]
    }

    /// The middle and the size of a part's box, from its joint.
    fn flesh(&self, part: Part) -> Option<(Vec3, Vec3)> {
        let bone = (self.leg_length() - self.ankle_height()) / 2.0;
        let trunk = (self.height - self.leg_length()) / 3.0;
        let [heel, toe] = self.sole();
        match part {
            Part::Root | Part::Control(_) => None,
            Part::Gear(_) => {
                let upright = |length: f32| Some((Vec3::y() * length / 2.0, v(0.06, length.abs(), 0.06)));
                match self.gear {
                    Gear::None => None,
                    Gear::CoatTails => upright(-self.leg_length() - trunk / 2.0),
                    Gear::Swords => upright(-1.15 * self.height),
                    Gear::Spears => upright(0.6 * self.height),
                }
            }
            Part::Hips => Some((v(0.0, trunk / 2.0, 0.0), v(0.32, trunk, 0.2))),
            Part::Chest => Some((v(0.0, trunk / 2.0, 0.0), v(0.36, trunk, 0.22))),
            Part::Head => Some((v(0.0, trunk / 2.0, 0.0), v(0.2, trunk, 0.2))),
            Part::Arm(side) => Some((v(side * 0.3, 0.0, 0.0), v(0.6, 0.08, 0.08))),
            Part::Thigh(_) | Part::Shin(_) => Some((v(0.0, -bone / 2.0, 0.0), v(0.11, bone, 0.11))),
            Part::Foot(_) => {
                Some((v(0.0, -self.ankle_height() / 2.0, (heel + toe) / 2.0), v(0.1, self.ankle_height(), toe - heel)))
            }
        }
    }

    /// The corners of a part's triangles, in its own space in the file.
    fn triangles(&self, part: Part) -> Vec<Vec3> {
        /// Bits 0, 1 and 2 of each number say which end of X, Y and Z a corner is at.
        const FACES: [[u8; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

        let Some((middle, size)) = self.flesh(part) else { return Vec::new() };
        let corner =
            |bits: u8| middle + size.component_mul(&Vec3::from_fn(|axis, _| f32::from(bits >> axis & 1) - 0.5));
        let corners = FACES.iter().flat_map(|&[a, b, c, d]| [a, b, c, a, c, d]).map(corner);
        corners.map(|corner| self.own_axes(part).inverse() * corner * self.units).collect()
    }

    fn own_axes(&self, part: Part) -> Quat {
        let mut random = StdRng::seed_from_u64(self.axes.wrapping_add(part.index() as u64));
        Quat::from_scaled_axis(any_vector(&mut random, 1.5))
    }

    /// Each part's place in the file's space.
    fn placed(&self, what: Move, share: f32) -> [Place; PARTS] {
        let pose = what.pose(self, share);
        Part::ALL.map(|part| {
            let place = pose[part.index()];
            let position = self.lie * (place.translation.vector + self.origin) * self.units;
            Place::from_parts(position.into(), self.lie * place.rotation * self.own_axes(part))
        })
    }

    /// The same, relative to each part's parent.
    fn local(&self, what: Move, share: f32) -> [Place; PARTS] {
        let placed = self.placed(what, share);
        Part::ALL.map(|part| {
            self.parent(part).map_or(Place::identity(), |it| placed[it.index()]).inv_mul(&placed[part.index()])
        })
    }

    /// The time of each key, and the pose there.
    fn keys(&self, what: Move) -> Vec<(f32, [Place; PARTS])> {
        let gaps = (what.seconds() * KEY_RATE).round();
        (0..=gaps as usize)
            .map(|key| key as f32 / gaps)
            .map(|share| (share * what.seconds(), self.local(what, share)))
            .collect()
    }
}
