//! Sharing one screen between players.

mod dynamic;

use glam::UVec2;

use crate::setting::settings;
pub use dynamic::{Divider, DynamicSplit};

/// The most players on one screen.
pub const MOST_PLAYERS: usize = 4;

/// How a screen is cut in two. With three players the first has a whole half.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Layout {
    /// Across the screen's longer side.
    #[default]
    Auto,
    /// Into left and right.
    SideBySide,
    /// Into top and bottom.
    Stacked,
}

settings! {
    /// How players share a screen.
    #[derive(Copy)]
    pub struct Split {
        /// Where each player's pane is.
        layout: Layout = Layout::Auto;
        /// Whether two players get a [`DynamicSplit`] in place of panes.
        dynamic: bool = false;
        /// How far apart they may then be in one view, as a share of the picture.
        spread: f32 = 0.5, in (0.01, 1.0);
        /// The width of the line between views, in pixels.
        line_width: f32 = 6.0, in (0.0, 1000.0);
    }
}

/// One player's part of the screen, in pixels from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pane {
    /// Its top left corner.
    pub position: UVec2,
    /// Its width and height.
    pub size: UVec2,
}

impl Pane {
    fn half(mut self, axis: usize, second: bool, gap: u32) -> Self {
        let whole = self.size[axis];
        let first = whole.saturating_sub(gap) / 2;
        let start = if second { first.saturating_add(gap).min(whole) } else { 0 };
        self.position[axis] += start;
        self.size[axis] = if second { whole - start } else { first };
        self
    }
}

impl Layout {
    /// The pane of `player`, counted from 0, with `gap` pixels between panes. Four players sit in
    /// reading order. `None` for a player or a number of players that cannot be.
    ///
    /// ```
    /// use jibcam::glam::UVec2;
    /// use jibcam::split::Layout;
    ///
    /// let right = Layout::Auto.pane(1, 2, UVec2::new(1920, 1080), 0).unwrap();
    /// assert_eq!((right.position.x, right.size.x), (960, 960));
    /// ```
    pub fn pane(self, player: usize, players: usize, screen: UVec2, gap: u32) -> Option<Pane> {
        let whole = Pane { position: UVec2::ZERO, size: screen };
        let axis = usize::from(self == Self::Stacked || self == Self::Auto && screen.y > screen.x);
        (player < players && players <= MOST_PLAYERS).then(|| match (players, player) {
            (1, _) => whole,
            (2, _) | (3, 0) => whole.half(axis, player == 1, gap),
            (3, _) => whole.half(axis, true, gap).half(1 - axis, player == 2, gap),
            _ => whole.half(0, player % 2 == 1, gap).half(1, player >= 2, gap),
        })
    }
}
