//! `JibGroup3D` and `JibGroup2D`.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use godot::prelude::*;
use jibcam::group::Gathering;
use jibcam::setting::FAR;

use super::muster::Muster;
use super::nodes_in;
use crate::convert::Canvas;
use crate::report;
use crate::resource::{ListVar, elements, resource};
use crate::slot::Attendant;

/// A group's lists, which the cameras that follow it read.
pub struct Roll {
    /// Shared with scripts, which may change it in place.
    pub members: AnyArray,
    pub weights: Vec<f32>,
    pub radii: Vec<f32>,
    pub scene_group: StringName,
    /// Everyone who was in `members` when it had this length, so that adding one needs no search.
    known: (HashSet<InstanceId>, usize),
}

impl Roll {
    /// A script may have given it a constant.
    fn unlock(&mut self) {
        if self.members.is_read_only() {
            self.members = self.members.duplicate_shallow();
        }
    }

    fn place(&self, node: &Gd<Node>) -> Option<usize> {
        self.members.find(&node.to_variant(), None)
    }

    /// Notes that `node` is to be a member. Returns its place, unless it must still be added.
    fn admit(&mut self, node: &Gd<Node>) -> Option<usize> {
        let count = self.members.len();
        if self.known.1 != count {
            self.known.0 = nodes_in(&self.members).flatten().map(|it| it.instance_id()).collect();
        }
        let place = if self.known.0.insert(node.instance_id()) { None } else { self.place(node) };
        self.known.1 = count + usize::from(place.is_none());
        place
    }
}

/// Sets one entry of a list that may be too short.
fn put(list: &mut Vec<f32>, at: usize, value: f32, filler: f32) {
    list.resize(list.len().max(at + 1), filler);
    list[at] = value;
}

fn all_within(node: &Gd<Node>, what: &'static str, values: &[f32]) -> bool {
    values.iter().all(|value| report::within(node, what, *value, 0.0, FAR))
}

macro_rules! group {
    ($name:ident($base:ident) = $initial:expr, $unit:literal; $($offset:tt)*) => {
        resource! {
            /// Several nodes that a camera treats as one target. Make it the camera's `target` or
            /// `look_target`, and add a `JibFitGroup` effect to keep them all in view. The camera
            /// follows the members' weighted centre; this node itself never moves.
            $name($base): Gathering = $initial;
            settings {
                /// The radius that is kept in view round a member with no entry in `radii`.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = $unit))]
                radius: f32;
                /// From each member's origin to the middle of what is kept in view.
                #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = $unit))]
                $($offset)*;
                /// Seconds in which a member eases in or out. 0 does so at once.
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                ease_time: f32;
            }
            fields {
                /// The members. One that is freed or leaves the tree eases out.
                #[export]
                #[var(get, set)]
                #[allow(dead_code)]
                members: ListVar<Gd<$base>>,
                /// How strongly each of `members` draws the centre of the view. 0 leaves it out,
                /// and one with no entry has 1.
                #[export]
                #[var(get, set)]
                weights: PhantomVar<PackedFloat32Array>,
                /// The radius that is kept in view round each of `members`. 0 is `radius`.
                #[export]
                #[var(get, set)]
                radii: PhantomVar<PackedFloat32Array>,
                /// Every node in this scene group is a member too. Empty adds nobody.
                #[export]
                #[var(get, set)]
                scene_group: PhantomVar<StringName>,
                #[init(val = Rc::new(RefCell::new(Roll {
                    members: Array::<Option<Gd<$base>>>::new().upcast_any_array(),
                    weights: Vec::new(),
                    radii: Vec::new(),
                    scene_group: StringName::default(),
                    known: Default::default(),
                })))]
                roll: Rc<RefCell<Roll>>,
            }
            api {
                /// Adds a member, which eases in, or changes one's weight and radius. A radius
                /// of 0 is the group's `radius`.
                #[func]
                fn add_member(
                    &self,
                    node: Option<Gd<$base>>,
                    #[opt(default = 1.0)] weight: f32,
                    #[opt(default = 0.0)] radius: f32,
                ) {
                    let Some(node) = node else {
                        return report::error(&self.to_gd(), "add_member", "needs a node.");
                    };
                    if !all_within(&self.to_gd().upcast(), "add_member's weight and radius", &[weight, radius]) {
                        return;
                    }
                    self.roll.borrow_mut().unlock();
                    let members = self.get_members().try_cast_array::<Option<Gd<$base>>>();
                    let mut members = members.unwrap_or_default();
                    let roll = &mut *self.roll.borrow_mut();
                    let at = roll.admit(&node.clone().upcast()).unwrap_or_else(|| {
                        members.push(Some(&node));
                        members.len() - 1
                    });
                    put(&mut roll.weights, at, weight, 1.0);
                    put(&mut roll.radii, at, radius, 0.0);
                }

                /// Removes one of `members`, which eases out.
                #[func]
                fn remove_member(&self, node: Option<Gd<$base>>) {
                    let roll = &mut *self.roll.borrow_mut();
                    let Some(at) = node.and_then(|node| roll.place(&node.upcast())) else { return };
                    roll.unlock();
                    roll.members.remove(at);
                    for list in [&mut roll.weights, &mut roll.radii].into_iter().filter(|it| at < it.len()) {
                        list.remove(at);
                    }
                }

                /// Whether `node` is one of `members`.
                #[func]
                fn has_member(&self, node: Option<Gd<$base>>) -> bool {
                    node.is_some_and(|node| self.roll.borrow().place(&node.upcast()).is_some())
                }

                #[func]
                fn get_members(&self) -> AnyArray {
                    self.roll.borrow().members.clone()
                }

                #[func]
                fn set_members(&self, members: AnyArray) {
                    if let Some(members) = elements::<$base>(&self.to_gd(), "members", members) {
                        let roll = &mut *self.roll.borrow_mut();
                        (roll.members, roll.known) = (members.upcast_any_array(), Default::default());
                    }
                }

                #[func]
                fn get_weights(&self) -> PackedFloat32Array {
                    self.roll.borrow().weights.as_slice().into()
                }

                #[func]
                fn set_weights(&self, weights: PackedFloat32Array) {
                    if all_within(&self.to_gd().upcast(), "weights", weights.as_slice()) {
                        self.roll.borrow_mut().weights = weights.to_vec();
                    }
                }

                #[func]
                fn get_radii(&self) -> PackedFloat32Array {
                    self.roll.borrow().radii.as_slice().into()
                }

                #[func]
                fn set_radii(&self, radii: PackedFloat32Array) {
                    if all_within(&self.to_gd().upcast(), "radii", radii.as_slice()) {
                        self.roll.borrow_mut().radii = radii.to_vec();
                    }
                }

                #[func]
                fn get_scene_group(&self) -> StringName {
                    self.roll.borrow().scene_group.clone()
                }

                #[func]
                fn set_scene_group(&self, group: StringName) {
                    self.roll.borrow_mut().scene_group = group;
                }
            }
        }

        impl $name {
            fn muster(node: &Gd<Node>, looked_at: bool) -> Option<Muster> {
                let group = node.clone().try_cast::<Self>().ok()?;
                let roll = group.bind().roll.clone();
                let settings = move || Gathering { looked_at, ..group.bind().core };
                Some(Muster::new(node.clone(), roll, Box::new(settings)))
            }
        }
    };
}

group!(JibGroup3D(Node3D) = Gathering::default(), "m"; offset: Vector3);
group!(JibGroup2D(Node2D) = Gathering::flat(), "px"; offset: Vector2, by Canvas);

/// What feeds a rig from a target or look target that is a group. `None` for a plain node.
pub fn target_attendant(target: &Gd<Node>, is_look_target: bool) -> Option<Box<dyn Attendant>> {
    let muster = JibGroup3D::muster(target, is_look_target);
    Some(Box::new(muster.or_else(|| JibGroup2D::muster(target, is_look_target))?))
}
