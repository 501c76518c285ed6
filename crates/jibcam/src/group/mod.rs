//! Several subjects that a camera treats as one target.

mod fit;

use glam::Vec3;

use crate::motion::{decay, lerp, smoothstep};
use crate::setting::{FAR, LONG, Ranged, settings};
use crate::{Rig, Target};
pub(crate) use fit::{Room, widening_to_fit};

/// One subject of a group, as it is drawn in this frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Member {
    /// Who it is. No two members of a group may share it.
    pub id: u64,
    /// Where it is.
    pub position: Vec3,
    /// The radius of the sphere round it that is kept in view. `None` is the group's own.
    pub radius: Option<f32>,
    /// How strongly it draws the centre of the view. At 0 it eases out, as if it had left.
    pub weight: f32,
}

impl Member {
    /// A member of weight 1.
    pub fn new(id: u64, position: Vec3) -> Self {
        Self { id, position, radius: None, weight: 1.0 }
    }

    fn counts(&self) -> bool {
        self.weight.within(1e-6, FAR)
            && self.radius.within(0.0, FAR)
            && Target::from(self.position).is_usable()
    }
}

settings! {
    /// How a group treats its members.
    #[derive(Copy)]
    pub struct Gathering {
        /// Seconds in which a member eases in or out. 0 does so at once.
        ease_time: f32 = 2.0, in (0.0, LONG);
        /// The radius that is kept in view round a member with none of its own.
        radius: f32 = 1.0, in (0.0, FAR);
        /// From each member's position to the middle of its sphere.
        offset: Vec3 = Vec3::new(0.0, 0.9, 0.0), in (-FAR, FAR);
        /// Whether the group is the rig's look target, in place of its target.
        looked_at: bool = false;
    }
}

impl Gathering {
    /// The defaults for 2D, in pixels.
    pub fn flat() -> Self {
        Self { radius: 64.0, offset: Vec3::ZERO, ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy)]
struct Seat {
    member: Member,
    /// Whether it is still in the group. If not, it eases out from where it last was.
    staying: bool,
    /// Rises evenly from 0 to 1 as it eases in.
    presence: f32,
    /// Its weight, which trails a change.
    weight: f32,
}

impl Seat {
    fn share(&self) -> f32 {
        smoothstep(0.0, 1.0, self.presence)
    }
}

/// A rig's group. While it has members, their weighted centre is the rig's target, and
/// [`FitGroup`](crate::effect::FitGroup) keeps them all in view.
///
/// ```
/// use jibcam::effect::FitGroup;
/// use jibcam::glam::Vec3;
/// use jibcam::group::Member;
/// use jibcam::{Frame, OpenSpace, Rig};
///
/// let mut rig = Rig::follow().with_effect(FitGroup::default());
///
/// // Each frame:
/// rig.group.set([Member::new(1, Vec3::X * -15.0), Member::new(2, Vec3::X * 15.0)]);
/// let shot = rig.update(Frame::new(0.016), &OpenSpace);
///
/// assert!(shot.sees_point(Vec3::X * 15.0));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Group {
    /// May be changed at any time.
    pub settings: Gathering,
    /// In order of id.
    seats: Vec<Seat>,
    centre: Vec3,
}

impl Group {
    /// Says who is in the group and where they are. Newcomers ease in, and whoever is missing, or
    /// is not finite, eases out. When the last one goes, the view holds. It allocates only to grow,
    /// and is quickest with ids in rising order.
    pub fn set(&mut self, members: impl IntoIterator<Item = Member>) {
        self.seats.iter_mut().for_each(|seat| seat.staying = false);
        let (known, mut next) = (self.seats.len(), 0);
        for member in members.into_iter().filter(Member::counts) {
            let seats = &mut self.seats[..known];
            let found = match seats.get(next) {
                Some(seat) if seat.member.id == member.id => Ok(next),
                _ => seats.binary_search_by_key(&member.id, |seat| seat.member.id),
            };
            if let Ok(index) = found {
                (seats[index].member, seats[index].staying, next) = (member, true, index + 1);
            } else {
                let presence = if known == 0 { 1.0 } else { 0.0 };
                self.seats.push(Seat { member, staying: true, presence, weight: member.weight });
            }
        }
        if self.seats.len() > known {
            self.seats.sort_unstable_by_key(|seat| seat.member.id);
            self.seats.dedup_by_key(|seat| seat.member.id);
        }
    }

    /// Forgets every member at once, so that the rig follows its own target again.
    pub fn clear(&mut self) {
        self.seats.clear();
    }

    /// The members' weighted centre in the last update. `None` if there are none.
    pub fn centre(&self) -> Option<Vec3> {
        (!self.seats.is_empty()).then_some(self.centre)
    }

    /// The centre and radius of each sphere to keep in view. One that is easing in grows out of
    /// the group's centre.
    pub fn spheres(&self) -> impl Iterator<Item = (Vec3, f32)> + Clone {
        self.seats.iter().map(|seat| {
            let (Member { position, radius, .. }, share) = (seat.member, seat.share());
            let radius = radius.unwrap_or(self.settings.radius);
            (lerp(self.centre, position, share) + self.settings.offset, radius * share)
        })
    }

    /// Eases the members on by `dt` seconds, or all the way if `settle`, and moves `target` to their
    /// centre. A rig does this for its own group.
    pub fn place(&mut self, target: &mut Target, dt: f32, settle: bool) {
        // Members that move in steps ease in the same steps.
        let dt = if dt > 0.0 { target.step.unwrap_or(dt) } else { 0.0 };
        self.advance(crate::frame::seconds(dt), settle);
        let lift = if self.settings.looked_at { self.settings.offset } else { Vec3::ZERO };
        target.position = self.centre().map_or(target.position, |centre| centre + lift);
    }

    pub(crate) fn warp(&mut self, offset: Vec3) {
        self.centre += offset;
        self.seats.iter_mut().for_each(|seat| seat.member.position += offset);
    }

    fn advance(&mut self, dt: f32, settle: bool) {
        if !self.seats.iter().any(|seat| seat.staying) {
            return;
        }
        let ease_time = if settle { 0.0 } else { self.settings.ease_time };
        let step = if ease_time > 0.0 { dt / ease_time } else { 1.0 };
        let keep = decay(ease_time / 4.0, dt);
        // Summing offsets from a member keeps the digits that a far-off group would lose.
        let (origin, mut sum, mut total) = (self.seats[0].member.position, Vec3::ZERO, 0.0);
        self.seats.retain_mut(|seat| {
            seat.presence =
                (seat.presence + if seat.staying { step } else { -step }).clamp(0.0, 1.0);
            seat.weight = lerp(seat.member.weight, seat.weight, keep);
            let weight = seat.weight * seat.share();
            sum += (seat.member.position - origin) * weight;
            total += weight;
            seat.staying || seat.presence > 0.0
        });
        if total > 0.0 {
            self.centre = origin + sum / total;
        }
    }
}

impl Rig {
    /// Eases the group's members, and puts their centre in the place of the target.
    pub(crate) fn gather_group(&mut self, dt: f32, settle: bool) {
        if !self.group.seats.is_empty() {
            let looked_at = self.group.settings.looked_at;
            let target = if looked_at { &mut self.look_target } else { &mut self.target };
            self.group.place(target.get_or_insert_default(), dt, settle);
        }
    }
}
