//! The cameras that players steer in 3D, and the nodes that go with them.

mod first_person;
mod footing;
mod free_fly;
mod methods;
mod modes;
mod mover;
mod shoulder;
mod steered;
mod top_down;
mod weapon;

use godot::prelude::*;
use jibcam::glam::Quat;

use crate::clock;
use crate::convert::{basis, quat};
use crate::director::{DirectorLink, homes};
use crate::solid::Solid;
pub use methods::{set_stance, stance};

/// The director that `named` is, or else the one in the viewport of `node`.
fn director_for(node: &Gd<Node>, named: Option<&Gd<Node>>) -> Option<DirectorLink> {
    if let Some(named) = named.filter(|it| it.is_instance_valid()) {
        return homes::director(named);
    }
    let viewport = node.get_viewport()?.instance_id();
    clock::find_director(|director| director.serves(viewport, &Solid))
}

/// Gives a node a rotation in the world. Its place and scale stay exactly as they are.
fn turn_to(node: &mut Gd<Node3D>, rotation: Quat) {
    if !node.is_instance_valid() || !node.is_inside_tree() {
        return;
    }
    let turn = quat(node.get_global_basis()).conjugate() * rotation;
    if turn.xyz().length_squared() > 1e-12 {
        let own = node.get_basis();
        let rest = basis(quat(own)).transposed() * own;
        let scale = Basis::from_diagonal(rest.rows[0].x, rest.rows[1].y, rest.rows[2].z);
        node.set_basis(basis((quat(own) * turn).normalize()) * scale);
    }
}
