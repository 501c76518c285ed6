//! Depth of field that follows the subject.

use glam::Vec3;

use super::Effect;
use crate::motion::{Damping, decay};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage};
use crate::view::Projection;
use crate::{Frame, Shot};

settings! {
    /// Keeps the subject sharp and blurs what is nearer and farther.
    #[derive(Copy)]
    pub struct DepthOfField {
        /// How strong the blur is. 0 is none.
        amount: f32 = 0.1, in (0.0, 1.0);
        /// How far in front of and behind the subject everything is sharp.
        sharp_range: f32 = 1.5, in (0.0, FAR);
        /// How far past that the blur is complete, as a share of the subject's distance.
        softness: f32 = 1.0, in (0.0, 100.0);
        /// Whether things in front of the subject blur too.
        blur_near: bool = true;
        /// Seconds to pull focus half-way to a new distance. 0 follows at once.
        half_life: f32 = 0.1, in (0.0, LONG);
    }
}

/// It changes no shot: the director's [`Autofocus`] reads it from the live camera.
impl Stage for DepthOfField {
    type State = ();

    fn update(&self, _: &mut (), _: &mut Shot, _: &mut Context) {}
}

/// The blur for a renderer to draw. Distances are depths from the eye.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Blur {
    /// How strong it is.
    pub amount: f32,
    /// The depth that is sharpest.
    pub focus: f32,
    /// Things blur in front of this depth. 0 means that nothing does.
    pub near: f32,
    /// How much nearer than that the blur is complete.
    pub near_transition: f32,
    /// Things blur behind this depth.
    pub far: f32,
    /// How much farther than that the blur is complete.
    pub far_transition: f32,
}

/// Pulls focus to the point that the view is turned to, or else to the shot's subject. With
/// neither, or if the live camera has no [`DepthOfField`], the blur fades out.
///
/// ```
/// use jibcam::effect::DepthOfField;
/// use jibcam::glam::Vec3;
/// use jibcam::{Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// let camera = director.add(Rig::default().with_effect(DepthOfField::default()));
/// director[camera].look_at(Vec3::new(0.0, 0.0, -8.0));
/// director.update(Frame::new(0.016), &OpenSpace);
/// assert!((director.layers.autofocus.blur().unwrap().far - 9.5).abs() < 1e-4);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Autofocus {
    settings: Option<DepthOfField>,
    pull: Option<Pull>,
    setback: f32,
}

#[derive(Debug, Clone, Copy)]
struct Pull {
    /// The last settings, with the amount that shows now.
    shown: DepthOfField,
    /// Logarithms of depths, so that focus moves by equal ratios.
    goal: f32,
    lag: f32,
}

impl Autofocus {
    /// The blur of the last shot, if it had any.
    pub fn blur(&self) -> Option<Blur> {
        let Pull { shown, goal, lag } = self.pull?;
        let focus = (goal + lag).exp();
        let near = if shown.blur_near { (focus - shown.sharp_range).max(0.0) } else { 0.0 };
        Some(Blur {
            amount: shown.amount,
            focus: focus + self.setback,
            near: if near > 0.0 { near + self.setback } else { 0.0 },
            near_transition: near * shown.softness / (1.0 + shown.softness),
            far: focus + shown.sharp_range + self.setback,
            far_transition: focus * shown.softness,
        })
    }

    /// Takes its settings from the live camera's effects.
    pub fn choose(&mut self, effects: &[Effect]) {
        self.settings = effects.iter().rev().find_map(|effect| match effect {
            Effect::DepthOfField(it) => Some(it.settings),
            _ => None,
        });
    }

    pub(super) fn update(&mut self, point: Option<Vec3>, shot: &Shot, frame: &Frame) {
        if self.settings.is_none() && self.pull.is_none() {
            return;
        }
        self.setback = shot.lens.setback;
        let ahead = |it: Vec3| (it - shot.position).dot(shot.forward());
        // A view that turns will have the point straight ahead, wherever it is now.
        let turns = shot.lens.projection != Projection::Orthographic;
        let turned_to = point.map(|it| if turns { it.distance(shot.position) } else { ahead(it) });
        let depth = turned_to.or(shot.subject.map(ahead));
        let wanted = self.settings.zip(depth.map(|depth| depth.max(shot.lens.near).ln()));
        if shot.cut {
            self.pull = wanted.map(|(shown, goal)| Pull { shown, goal, lag: 0.0 });
            return;
        }
        let unblurred = |it| DepthOfField { amount: 0.0, ..it };
        let fresh = wanted.map(|(it, goal)| Pull { shown: unblurred(it), goal, lag: 0.0 });
        let Some(last) = self.pull.or(fresh) else { return };
        let (settings, goal) = wanted.unwrap_or((unblurred(last.shown), last.goal));
        let (half_life, dt) = (settings.half_life, frame.real_dt);
        let gap = (last.shown.amount - settings.amount) * decay(half_life, dt);
        let lag = Damping::new(half_life, dt).trail(last.lag, goal - last.goal);
        let shown = DepthOfField { amount: settings.amount + gap, ..settings };
        let shows = (settings.amount > 0.0 || gap > 1e-3) && (goal + lag).is_finite();
        self.pull = shows.then_some(Pull { shown, goal, lag });
    }
}
