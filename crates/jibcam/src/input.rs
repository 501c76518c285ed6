//! What the player does to a camera, apart from any device.

use glam::{Vec2, Vec3};

use crate::setting::settings;

/// The player's input since the last frame. A rig uses it up in its next update.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Controls {
    /// Degrees to turn: +x right, +y up. A stance's sensitivity scales it.
    pub look: Vec2,
    /// Wheel notches: + moves closer.
    pub zoom: f32,
    /// Held movement, each from -1 to 1: +x right, +y up, +z back.
    pub movement: Vec3,
    /// Whether the player asks for more speed.
    pub boost: bool,
    /// The held aim stick past its dead zone: +x right, +y up.
    pub stick: Vec2,
    /// The pointer in pixels from the top left, while it is over the picture.
    pub pointer: Option<Vec2>,
    /// Pixels that the player dragged the picture: +x right, +y down.
    pub drag: Vec2,
    /// The natural logarithm of how much a pinch grew the picture.
    pub pinch: f32,
    /// Whether a button or a finger holds the picture, so that the screen's edge does not pan it.
    pub grabbing: bool,
    /// The stance whose button is held, by its place in the body's list.
    pub stance: Option<usize>,
}

/// The kind of input that a body listens to, so that a host gathers only that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InputKind {
    /// None at all.
    None,
    /// Look and zoom, with the mouse captured.
    Look,
    /// Look, zoom and movement, with the mouse captured.
    Fly,
    /// Everything, with a free pointer.
    Pointer,
}

settings! {
    /// How mouse and stick motion become a turn.
    ///
    /// ```
    /// use jibcam::glam::Vec2;
    /// use jibcam::input::Sensitivity;
    ///
    /// let turn = Sensitivity::default().stick_turn(Vec2::X, 0.5);
    /// assert_eq!(turn, Vec2::new(90.0, 0.0));
    /// ```
    #[derive(Copy)]
    pub struct Sensitivity {
        /// Degrees of yaw and pitch for each pixel of mouse travel.
        mouse: Vec2 = Vec2::splat(0.002_f32.to_degrees()), in (0.0, 100.0);
        /// Degrees of yaw and pitch a second, with the stick fully over.
        stick: Vec2 = Vec2::new(180.0, 120.0), in (0.0, 10_000.0);
        /// The share of the stick's travel that is ignored.
        dead_zone: f32 = 0.1, in (0.0, 0.99);
        /// Swaps left and right.
        invert_x: bool = false;
        /// Swaps up and down.
        invert_y: bool = false;
    }
}

impl Sensitivity {
    /// The turn for mouse travel in pixels, +y down.
    pub fn mouse_turn(&self, pixels: Vec2) -> Vec2 {
        pixels * Vec2::new(1.0, -1.0) * self.mouse * self.signs()
    }

    /// The turn for a stick, +y up, held for `dt` real seconds.
    pub fn stick_turn(&self, stick: Vec2, dt: f32) -> Vec2 {
        self.past_dead_zone(stick) * self.stick * self.signs() * dt
    }

    /// The stick's deflection, rising from 0 at the dead zone's edge to at most 1.
    pub fn past_dead_zone(&self, stick: Vec2) -> Vec2 {
        let strength = (stick.length() - self.dead_zone) / (1.0 - self.dead_zone);
        stick.normalize_or_zero() * strength.clamp(0.0, 1.0)
    }

    fn signs(&self) -> Vec2 {
        Vec2::select([self.invert_x, self.invert_y].into(), Vec2::NEG_ONE, Vec2::ONE)
    }
}

/// The fingers on a touch screen, which drag and pinch the picture. The first two count.
///
/// ```
/// use jibcam::glam::Vec2;
/// use jibcam::input::{Controls, Touches};
///
/// let (mut touches, mut controls) = (Touches::default(), Controls::default());
/// touches.press(0, Vec2::new(100.0, 100.0));
/// touches.slide(0, Vec2::new(130.0, 100.0), &mut controls);
/// assert_eq!(controls.drag, Vec2::new(30.0, 0.0));
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Touches {
    fingers: [Option<(i32, Vec2)>; 2],
}

impl Touches {
    /// A finger came down at a pixel.
    pub fn press(&mut self, finger: i32, at: Vec2) {
        self.release(finger);
        if let Some(free) = self.fingers.iter_mut().find(|slot| slot.is_none()) {
            *free = at.is_finite().then_some((finger, at));
        }
    }

    /// A finger was lifted.
    pub fn release(&mut self, finger: i32) {
        self.fingers = self.fingers.map(|slot| slot.filter(|(id, _)| *id != finger));
    }

    /// A finger moved to a pixel. Adds the drag and the pinch to `controls`.
    pub fn slide(&mut self, finger: i32, to: Vec2, controls: &mut Controls) {
        let before = self.grip();
        let moved = self.fingers.iter_mut().flatten().find(|(id, _)| *id == finger);
        let Some((_, at)) = moved.filter(|_| to.is_finite()) else { return };
        *at = to;
        if let Some(((from, old_span), (centre, span))) = before.zip(self.grip()) {
            controls.pointer = Some(centre);
            controls.drag += centre - from;
            controls.pinch += (span / old_span).ln();
        }
    }

    /// The point midway between the fingers, and the pixels between them.
    fn grip(&self) -> Option<(Vec2, f32)> {
        let mut places = self.fingers.iter().flatten().map(|(_, at)| *at);
        let first = places.next()?;
        let second = places.next().unwrap_or(first);
        Some((first.midpoint(second), first.distance(second).max(1.0)))
    }
}
