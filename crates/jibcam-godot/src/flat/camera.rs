//! `JibCamera2D`.

use godot::classes::Path2D;
use godot::prelude::*;

use super::{Flat, JibDirector2D, JibShot2D};
use crate::camera::node::camera_node;
use crate::report;
use crate::slot::{Aim2D, Body2D, Effect2D, Lens2D};
use crate::space::Space;

camera_node! {
    /// A virtual 2D camera. It says what it wants to see, and a `JibDirector2D` shows it while it
    /// has the highest priority. The node itself never moves; `get_shot` tells where its view is.
    /// The node's rotation is the view's.
    ///
    /// The scenes in `addons/jibcam/presets` are tuned cameras: instance one and set `target`.
    JibCamera2D(Node2D) in &Flat;
    director: JibDirector2D, path: Path2D, shot: JibShot2D, unit: "px",
    slots: (Body2D, Aim2D, Lens2D, Effect2D);
    fields {
        /// The colour behind the world while this camera is live. It blends. Fully transparent
        /// leaves the viewport's own.
        #[export_group(name = "Rendering")]
        #[export]
        #[var(get, set)]
        background: PhantomVar<Color>,
    }
    api {
        #[func]
        fn get_background(&self) -> Color {
            self.link.borrow().dressing.background.unwrap_or(Color::TRANSPARENT_BLACK)
        }

        #[func]
        fn set_background(&self, color: Color) {
            let finite = (color.r + color.g + color.b + color.a).is_finite();
            if report::finite(&self.link.node(), "background", finite) {
                self.link.borrow_mut().dressing.background = Some(color);
            }
        }
    }
}
