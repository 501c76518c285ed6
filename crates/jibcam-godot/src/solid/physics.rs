//! The core's `World` on Godot's physics space.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use godot::classes::{
    Camera3D, Engine, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D as RayQuery,
    PhysicsServer3D, PhysicsShapeQueryParameters3D as BallQuery, ProjectSettings, SphereShape3D,
};
use godot::meta::ref_to_arg;
use godot::prelude::*;
use jibcam::glam::Vec3;
use jibcam::{Hit, World};

use super::sampler::body_of;
use crate::convert::{vec3, vector3};
use crate::direct::Direct;

/// Sphere radii are rounded up to this many sizes in each doubling, and each size is made once.
const SIZES: f32 = 16.0;
/// Frames after which what is known of the targets' bodies and of the space is learned afresh.
const MEMORY: u32 = 32;
/// The most bodies of a target that one query finds and leaves out.
const RETRIES: usize = 32;

pub fn is_threaded() -> bool {
    thread_local! {
        static THREADED: bool = ProjectSettings::singleton()
            .get_setting_with_override("physics/3d/run_on_separate_thread")
            .booleanize() && !crate::in_editor();
    }
    THREADED.with(|it| *it)
}

/// With physics on its own thread, it can be asked only in a tick.
pub fn can_query() -> bool {
    !is_threaded() || Engine::singleton().is_in_physics_frame()
}

pub struct Physics {
    camera: Gd<Camera3D>,
    mask: u32,
    age: Cell<u32>,
    queries: RefCell<Queries>,
}

struct Queries {
    space: Option<Space>,
    ray: Direct<RayQuery>,
    ball: Direct<BallQuery>,
    /// The same two in the form that a query takes, which then needs no copy and no cast.
    arguments: (Option<Gd<RayQuery>>, Option<Gd<BallQuery>>),
    /// By size. The one in `ball` is first.
    spheres: Vec<(i32, f32, Option<Gd<Resource>>)>,
    /// The targets, and the bodies that they are part of. Every body under one is left out.
    owners: BTreeSet<InstanceId>,
    excluded: Array<Rid>,
    keys: Keys,
}

struct Keys {
    position: Variant,
    point: Variant,
    normal: Variant,
    collider_id: Variant,
    rid: Variant,
}

impl Physics {
    /// `None` where nothing can block the camera.
    pub fn new(camera: &Gd<Node>, mask: u32) -> Option<Self> {
        let camera = camera.clone().try_cast().ok().filter(|_| mask != 0)?;
        let (mut ray, mut ball) = (RayQuery::new_gd(), BallQuery::new_gd());
        ray.set_collision_mask(mask);
        ray.set_hit_back_faces(false);
        ball.set_collision_mask(mask);
        let [position, point, normal, collider_id, rid] =
            ["position", "point", "normal", "collider_id", "rid"].map(|key| key.to_variant());
        let keys = Keys { position, point, normal, collider_id, rid };
        let (spheres, owners, excluded) = Default::default();
        let arguments = (Some(ray.clone()), Some(ball.clone()));
        let (ray, ball) = (Direct(ray), Direct(ball));
        let queries = RefCell::new(Queries {
            space: None,
            ray,
            ball,
            arguments,
            spheres,
            owners,
            excluded,
            keys,
        });
        Some(Self { camera, mask, age: Cell::new(0), queries })
    }

    pub fn mask(&self) -> u32 {
        self.mask
    }

    pub fn begin_frame(&self) {
        self.age.set((self.age.get() + 1) % MEMORY);
        if self.age.get() == 0 {
            let queries = &mut *self.queries.borrow_mut();
            queries.space = None;
            queries.owners.clear();
            if !queries.excluded.is_empty() {
                queries.excluded.clear();
                queries.exclude();
            }
        }
    }

    /// Leaves out the bodies of `target`. They are found as queries meet them, so those that it
    /// gains later count too.
    pub fn ignore(&self, target: &Gd<Node>) {
        let owners = &mut self.queries.borrow_mut().owners;
        if owners.insert(target.instance_id_unchecked()) {
            owners.extend(body_of(target).map(|body| body.instance_id()));
        }
    }

    /// Runs `query` until it meets something that is no part of a target.
    fn ask<R>(
        &self,
        query: impl Fn(&mut Queries, &mut Space) -> Option<(R, VarDictionary)>,
    ) -> Option<(R, u64)> {
        let queries = &mut *self.queries.borrow_mut();
        let mut space = match queries.space.take().filter(|space| space.alive().is_some()) {
            Some(space) => space,
            None if self.camera.is_instance_valid() && self.camera.is_inside_tree() => {
                Direct(self.camera.get_world_3d()?.get_direct_space_state()?)
            }
            None => return None,
        };
        let mut attempts = (0..RETRIES).map_while(|_| {
            let (result, contact) = query(queries, &mut space)?;
            Some(queries.foreign(&contact).map(|collider| (result, collider)))
        });
        let found = attempts.find_map(|found| found);
        queries.space = Some(space);
        found
    }
}

type Space = Direct<PhysicsDirectSpaceState3D>;

impl Queries {
    fn exclude(&mut self) {
        self.ray.set_exclude(&self.excluded);
        self.ball.set_exclude(&self.excluded);
    }

    /// The id of what was met, or `None` after leaving it out for being part of a target.
    fn foreign(&mut self, contact: &VarDictionary) -> Option<u64> {
        let id: i64 = contact.get_or_nil(&self.keys.collider_id).try_to().unwrap_or(0);
        let node =
            InstanceId::try_from_i64(id).and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let mut lineage = std::iter::successors(node, |node| node.get_parent());
        if !lineage.any(|node| self.owners.contains(&node.instance_id_unchecked())) {
            return Some(id as u64);
        }
        self.excluded.push(contact.get_or_nil(&self.keys.rid).try_to::<Rid>().ok()?);
        self.exclude();
        None
    }

    /// Puts a sphere of at least `radius` at `centre`, and returns its real radius.
    fn place_ball(&mut self, centre: Vec3, radius: f32) -> f32 {
        let size = (radius.clamp(1e-3, 1e3).log2() * SIZES).ceil() as i32;
        if self.spheres.first().is_none_or(|first| first.0 != size) {
            let index = self.spheres.iter().position(|it| it.0 == size).unwrap_or_else(|| {
                let (radius, mut sphere) = ((size as f32 / SIZES).exp2(), SphereShape3D::new_gd());
                sphere.set_radius(radius);
                // A physics thread takes the new size only when something waits for an answer.
                PhysicsServer3D::singleton().shape_get_data(sphere.get_rid());
                self.spheres.push((size, radius, Some(sphere.upcast())));
                self.spheres.len() - 1
            });
            self.spheres.swap(0, index);
            self.ball.set_shape(ref_to_arg(&self.spheres[0].2));
        }
        self.ball.set_transform(Transform3D::new(Basis::IDENTITY, vector3(centre)));
        self.spheres[0].1
    }

    /// The point and normal of a contact.
    fn read(&self, contact: &VarDictionary, point: &Variant) -> Option<(Vec3, Vec3)> {
        let vector = |key| contact.get_or_nil(key).try_to().ok().map(vec3);
        Some((vector(point)?, vector(&self.keys.normal)?.try_normalize()?))
    }

    fn touch(
        &mut self,
        space: &Space,
        centre: Vec3,
        radius: f32,
    ) -> Option<(f32, Vec3, Vec3, VarDictionary)> {
        let radius = self.place_ball(centre, radius);
        let contact =
            Some(space.get_rest_info(ref_to_arg(&self.arguments.1))).filter(|it| !it.is_empty())?;
        let (point, normal) = self.read(&contact, &self.keys.point)?;
        Some((radius, point, normal, contact))
    }
}

impl World for Physics {
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        if !(1e-10..1e14).contains(&from.distance_squared(to)) {
            return None;
        }
        let ((point, normal), collider) = self.ask(|queries, space| {
            queries.ray.set_from(vector3(from));
            queries.ray.set_to(vector3(to));
            let contact = Some(space.intersect_ray(ref_to_arg(&queries.arguments.0)))
                .filter(|it| !it.is_empty())?;
            Some((queries.read(&contact, &queries.keys.position)?, contact))
        })?;
        Some(Hit { distance: from.distance(point), point, normal, collider })
    }

    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let (direction, length) = (to - from).normalize_and_length();
        if !(1e-5..1e7).contains(&length) {
            return None;
        }
        let (hit, collider) = self.ask(|queries, space| {
            let reach = queries.place_ball(from, radius);
            queries.ball.set_motion(vector3(to - from));
            let fractions = space.cast_motion(ref_to_arg(&queries.arguments.1));
            queries.ball.set_motion(Vector3::ZERO);
            let &[safe, touching] = fractions.as_slice() else { return None };
            if safe >= 1.0 {
                return None;
            }
            // The cast is coarse and has no normal. A slightly larger sphere at its end finds the
            // surface, whose plane gives the exact distance.
            let (safe, touching) = (safe * length, touching * length);
            let touch = queries.touch(space, from + direction * touching, reach * 1.02 + 0.002);
            let mut hit = Hit {
                distance: safe,
                point: from + direction * (safe + reach),
                normal: -direction,
                collider: 0,
            };
            let Some((_, point, normal, contact)) = touch else {
                return Some((hit, VarDictionary::new()));
            };
            let facing = -direction.dot(normal);
            if facing > 1e-4 {
                hit.distance =
                    (((from - point).dot(normal) - reach) / facing).max(safe).min(touching);
            }
            Some((Hit { point, normal, ..hit }, contact))
        })?;
        Some(Hit { collider, ..hit })
    }

    fn overlap(&self, centre: Vec3, radius: f32) -> Option<Vec3> {
        let touch = |queries: &mut Queries, space: &mut Space| {
            let (radius, point, normal, contact) = queries.touch(space, centre, radius)?;
            Some((normal * (radius - (centre - point).dot(normal)).max(1e-4), contact))
        };
        centre.is_finite().then(|| self.ask(touch))?.map(|(push, _)| push)
    }
}
