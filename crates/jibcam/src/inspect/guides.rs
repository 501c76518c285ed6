//! The marks that are drawn over a camera's picture, and dragging them.

use glam::Vec2;

use crate::Director;
use crate::aim::Aim;
use crate::body::Body;
use crate::zone::ScreenZones;

/// The settings that size the zones, in the order of [`ScreenZones::rectangles`].
const ZONES: [&str; 3] = ["dead_zone", "soft_zone", "hard_limits"];

/// How the live camera composes its picture. Points are fractions of the view from its top left.
///
/// ```
/// use jibcam::aim::Composer;
/// use jibcam::glam::Vec2;
/// use jibcam::inspect::Guides;
/// use jibcam::{Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// director.add(Rig::default().with_aim(Composer::default()));
/// director.update(Frame::new(0.0), &OpenSpace);
///
/// let grip = Guides::of(&director).grip(Vec2::splat(0.5), Vec2::splat(0.01)).unwrap();
/// assert_eq!(grip.setting, "screen_position");
/// assert_eq!(grip.dragged(Vec2::new(0.25, 0.5)), Vec2::new(0.25, 0.5));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Guides {
    /// The zones of its aim, or else of its body.
    pub zones: Option<ScreenZones>,
    /// Whether the settings here are its aim's, and not its body's.
    pub of_aim: bool,
    /// Where it wants its subjects, each with the name of that setting.
    pub places: [Option<(&'static str, Vec2)>; 2],
    /// Where its subject is.
    pub subject: Option<Vec2>,
}

/// A setting that the pointer has taken hold of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grip {
    /// Its name.
    pub setting: &'static str,
    /// Its value when it was taken.
    pub value: Vec2,
    /// For each axis: -1 for a zone's left or top edge, 1 for the other, and 0 for neither. Both
    /// are 0 for a place.
    pub edges: Vec2,
    centre: Vec2,
}

impl Guides {
    /// The guides of a director's live camera, as of its last update.
    pub fn of(director: &Director) -> Self {
        let Some(rig) = director.live().and_then(|id| director.get(id)) else {
            return Self::default();
        };
        let zoned = |zones: ScreenZones, of_aim| Self {
            zones: Some(zones),
            of_aim,
            places: [Some(("screen_position", zones.screen_position)), None],
            subject: None,
        };
        let guides = match (&rig.aim, &rig.body) {
            (Some(Aim::Composer(it)), _) => zoned(it.settings.zones, true),
            (_, Some(Body::Framing(it))) => zoned(it.settings.zones, false),
            (_, Some(Body::LockOn(it))) if rig.look_target.is_some() => {
                let (own, other) = (it.settings.target_place, it.settings.look_place);
                let places = [Some(("target_place", own)), Some(("look_place", other))];
                Self { places, ..Self::default() }
            }
            _ => Self::default(),
        };
        let subject = director.shot().and_then(|it| Some(it.to_screen(it.subject?)? / it.viewport));
        Self { subject, ..guides }
    }

    /// What lies within `reach` of `point`: a place, or else the edge of the innermost zone.
    pub fn grip(&self, point: Vec2, reach: Vec2) -> Option<Grip> {
        let near = |(_, place): &(_, Vec2)| (*place - point).abs().cmple(reach).all();
        if let Some((setting, value)) = self.places.into_iter().flatten().find(near) {
            return Some(Grip { setting, value, edges: Vec2::ZERO, centre: value });
        }
        let zones = self.zones?;
        let sizes = [zones.dead_zone, zones.soft_zone, zones.hard_limits];
        zones.rectangles().into_iter().enumerate().find_map(|(index, [low, high])| {
            let inside = point.cmpge(low - reach).all() && point.cmple(high + reach).all();
            let (to_low, to_high) = ((point - low).abs(), (point - high).abs());
            let side = Vec2::select(to_low.cmplt(to_high), Vec2::NEG_ONE, Vec2::ONE);
            let edges = Vec2::select(to_low.min(to_high).cmple(reach), side, Vec2::ZERO);
            let (setting, value, centre) = (ZONES[index], sizes[index], zones.screen_position);
            (inside && edges != Vec2::ZERO).then_some(Grip { setting, value, edges, centre })
        })
    }
}

impl Grip {
    /// The setting's value with the pointer at `point`, to the nearest hundredth.
    pub fn dragged(&self, point: Vec2) -> Vec2 {
        let point = point.clamp(Vec2::ZERO, Vec2::ONE);
        let rounded = |value: Vec2| (value * 100.0).round() / 100.0;
        if self.edges == Vec2::ZERO {
            return rounded(point);
        }
        let size = (point - self.centre) * self.edges * 2.0;
        // A zone of no size has both its edges in one place, so it opens either way.
        let size = Vec2::select(self.value.cmpeq(Vec2::ZERO), size.abs(), size.max(Vec2::ZERO));
        Vec2::select(self.edges.cmpeq(Vec2::ZERO), self.value, rounded(size))
    }
}
