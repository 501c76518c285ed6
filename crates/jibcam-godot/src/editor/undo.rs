//! Changes to the scene, each as one step of its history.

use godot::classes::EditorUndoRedoManager;
use godot::prelude::*;

use super::scene;

/// Records what `describe` asks for, and does it.
pub fn action(name: &str, describe: impl FnOnce(&mut Action)) {
    let Some((mut history, root)) = scene::editor().get_editor_undo_redo().zip(scene::root())
    else {
        return;
    };
    history.create_action_ex(name).custom_context(&root).backward_undo_ops(true).done();
    // A resource in a file of its own would otherwise ask for another history than its node.
    history.force_fixed_history();
    let mut action = Action { history, root };
    describe(&mut action);
    action.history.commit_action();
}

pub struct Action {
    history: Gd<EditorUndoRedoManager>,
    root: Gd<Node>,
}

impl Action {
    pub fn set<T: Inherits<Object>>(
        &mut self,
        object: &Gd<T>,
        property: &str,
        value: impl ToGodot,
    ) {
        let object = object.clone().upcast::<Object>();
        self.history.add_do_property(&object, property, &value.to_variant());
        self.history.add_undo_property(&object, property, &object.get(property));
    }

    /// Sets a property of a node that this action has added, which undoing takes away whole.
    pub fn set_new(&mut self, node: &Gd<Node>, property: &str, value: impl ToGodot) {
        self.history.add_do_property(node, property, &value.to_variant());
    }

    /// Adds a new node to the scene. The history frees it if the step is undone for good.
    pub fn add(&mut self, parent: &Gd<Node>, node: &Gd<Node>) {
        self.history.add_do_method(parent, "add_child", vslice![*node, true]);
        self.history.add_do_method(node, "set_owner", vslice![self.root]);
        self.history.add_do_reference(node);
        self.history.add_undo_method(parent, "remove_child", vslice![*node]);
    }
}
