//! Where the panel goes: under the scene's tree, in a column as tall as the editor.

use fyrox::core::ImmutableString;
use fyrox_ui::{
    dock::config::{
        DockingManagerLayoutDescriptor as Layout, SplitTilesDescriptor, TileContentDescriptor as Content,
        TileDescriptor,
    },
    Orientation,
};

pub(super) const WINDOW_NAME: &str = "TetherPanel";
const TREE_NAME: &str = "WorldOutliner";
/// As in Fyrox's usual layout, so that the scene view and the inspector keep their sizes.
const COLUMN_SHARE: f32 = 0.25;
/// Of that column's height.
const TREE_SHARE: f32 = 0.34;

/// Whether the designer has put the panel somewhere, in a tile or afloat.
pub(super) fn is_placed(layout: &Layout) -> bool {
    layout.has_window(WINDOW_NAME)
        || layout.floating_windows.iter().any(|it| it.name.as_str() == WINDOW_NAME && it.is_open)
}

pub(super) fn with_panel(mut layout: Layout) -> Layout {
    let all = layout.root_tile_descriptor.map(|tile| tile.content).unwrap_or_default();
    let rest = without_tree(all.clone());
    let column = if rest == all {
        window(WINDOW_NAME)
    } else {
        split(Orientation::Vertical, TREE_SHARE, [window(TREE_NAME), window(WINDOW_NAME)])
    };
    let content = split(Orientation::Horizontal, COLUMN_SHARE, [column, rest]);
    layout.root_tile_descriptor = Some(TileDescriptor { content });
    layout.floating_windows.retain(|window| window.name.as_str() != WINDOW_NAME);
    layout
}

/// A tree that shares its tile with other tabs stays where it is.
fn without_tree(content: Content) -> Content {
    let Content::SplitTiles(SplitTilesDescriptor { splitter, orientation, children }) = content else { return content };
    let [first, second] = children.map(|tile| without_tree(tile.content));
    if first == window(TREE_NAME) {
        second
    } else if second == window(TREE_NAME) {
        first
    } else {
        split(orientation, splitter, [first, second])
    }
}

fn window(name: &str) -> Content {
    Content::Window(ImmutableString::new(name))
}

fn split(orientation: Orientation, splitter: f32, contents: [Content; 2]) -> Content {
    let children = contents.map(|content| Box::new(TileDescriptor { content }));
    Content::SplitTiles(SplitTilesDescriptor { splitter, orientation, children })
}
