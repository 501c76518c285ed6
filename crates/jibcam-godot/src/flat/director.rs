//! `JibDirector2D`.

use std::cell::Cell;

use godot::prelude::*;

use super::finish::{Finish, Grid};
use super::{Flat, JibCamera2D, JibShot2D};
use crate::convert::{Convert, Plain, choices, from_canvas};
use crate::director::node::director_node;
use crate::report;

choices!(Grid: Off, WorldPixels, ScreenPixels);

director_node! {
    /// Drives its parent `Camera2D`: it picks one of the `JibCamera2D` nodes in its viewport,
    /// blends to it, adds shake and keeps the view inside its bounds. With no bounds, the
    /// `Camera2D`'s own limits hold. Its smoothing and drag margins are turned off meanwhile.
    JibDirector2D in &Flat;
    camera: JibCamera2D, shot: JibShot2D, shake: "JibShake2D", offset: Vector2 => from_canvas;
    fields {
        /// Keeps the view on whole pixels of the world or of the screen, through blends and shake.
        /// Inside a `JibPixelView` it is not needed.
        #[export_group(name = "Pixel Art")]
        #[export(enum = (Off, WorldPixels, ScreenPixels))]
        #[var(get, set)]
        pixel_snap: PhantomVar<i32>,
        grid: Cell<Grid>,
    }
    api {
        /// The view may lie between pixels.
        #[constant]
        const PIXEL_SNAP_OFF: i32 = 0;
        /// The view moves in whole pixels of the world, however large they are drawn.
        #[constant]
        const PIXEL_SNAP_WORLD_PIXELS: i32 = 1;
        /// The view moves in whole pixels of the screen.
        #[constant]
        const PIXEL_SNAP_SCREEN_PIXELS: i32 = 2;

        #[func]
        fn get_pixel_snap(&self) -> i32 {
            Plain::to_godot(&self.grid.get())
        }

        #[func]
        fn set_pixel_snap(&self, snap: i32) {
            let Some(grid) = Plain::to_core(snap) else {
                return report::error(&self.link.node, "pixel_snap", format!("cannot be {snap}."));
            };
            self.grid.set(grid);
            self.link.edit(move |director| director.addon::<Finish>().grid = grid);
        }
    }
}
