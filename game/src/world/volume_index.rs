//! Finding the volumes at a place, among many.
//!
//! Fyrox does not say when a node has moved or a field has been set, so each volume is read in every tick. That is all
//! that a far one costs, however many actors and props there are.

use super::Volume;
use parry3d::{
    bounding_volume::{Aabb, BoundingVolume},
    partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace},
};

/// Each volume is found from this far outside it, in metres. No caller's own margin may be wider.
const MARGIN: f32 = 0.2;

/// Volumes, each with what it stands for.
pub(crate) struct VolumeIndex<T> {
    entries: Vec<(Volume, T)>,
    /// Its leaves are indices of `entries`.
    tree: Bvh,
    workspace: BvhWorkspace,
    /// A box round all that the last refresh changed, both as it was and as it is.
    changed: Option<Aabb>,
}

impl<T> Default for VolumeIndex<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), tree: Bvh::new(), workspace: BvhWorkspace::default(), changed: None }
    }
}

impl<T: PartialEq> VolumeIndex<T> {
    /// Takes in the volumes as they now are.
    pub fn refresh(&mut self, now: impl Iterator<Item = (Volume, T)>) {
        let count_before = self.entries.len();
        let mut changed: Option<Aabb> = None;
        let mut note_change = |volume: &Volume| {
            let bounds = volume.bounding_box(MARGIN);
            changed = Some(changed.map_or(bounds, |changed| changed.merged(&bounds)));
        };
        let mut count = 0;
        for entry in now {
            match self.entries.get_mut(count) {
                Some(known) if *known == entry => {}
                Some(known) => {
                    note_change(&known.0);
                    note_change(&entry.0);
                    self.tree.insert_or_update_partially(entry.0.bounding_box(MARGIN), count as u32, 0.0);
                    *known = entry;
                }
                None => {
                    note_change(&entry.0);
                    self.entries.push(entry);
                }
            }
            count += 1;
        }
        for (volume, _) in self.entries.drain(count..) {
            note_change(&volume);
        }

        if count != count_before {
            let leaves = self.entries.iter().map(|(volume, _)| volume.bounding_box(MARGIN)).enumerate();
            self.tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        } else if changed.is_some() {
            self.tree.refit(&mut self.workspace);
        }
        self.changed = changed;
    }
}

impl<T> VolumeIndex<T> {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// In the last refresh.
    pub fn has_changed(&self) -> bool {
        self.changed.is_some()
    }

    /// False only if the last refresh changed nothing there.
    pub fn has_changed_in(&self, bounds: &Aabb) -> bool {
        self.changed.is_some_and(|changed| changed.intersects(bounds))
    }

    /// Those that may reach into a box. They come in the order that they were given in, because the tree's own order
    /// depends on its past, which a loaded game does not share.
    pub fn near(&self, bounds: Aabb) -> impl Iterator<Item = &(Volume, T)> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let index = self.tree.intersect_aabb(&bounds).filter(|&index| index >= from).min()?;
            from = index + 1;
            self.entries.get(index as usize)
        })
    }
}
