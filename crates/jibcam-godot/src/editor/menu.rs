//! The Jibcam menu in the 2D or 3D toolbar.

use godot::classes::{MenuButton, PackedScene, PopupMenu, ResourceLoader};
use godot::prelude::*;

use super::inbox::Inbox;
use super::{add, scene};

const PRESETS: &str = "res://addons/jibcam/presets";
/// Where the editor remembers, for each project, whether the viewfinder is on.
const MEMORY: (&str, &str) = ("jibcam", "viewfinder");

enum Item {
    /// A preset, or a fixed camera.
    Camera(Option<Gd<PackedScene>>),
    Director,
    Overlay,
    Recorder,
    Viewfinder,
}

pub struct Menu {
    pub button: Gd<MenuButton>,
    popup: Gd<PopupMenu>,
    flat: bool,
    /// By their ids.
    items: Vec<Item>,
    /// `None` as the menu opens, and then the id of what was chosen.
    inbox: Inbox<Option<usize>>,
}

pub fn viewfinder_is_on() -> bool {
    let Some(settings) = scene::editor().get_editor_settings() else { return true };
    settings
        .get_project_metadata_ex(MEMORY.0, MEMORY.1)
        .default(&true.to_variant())
        .done()
        .booleanize()
}

/// The presets whose root is of `class`, each with its title.
fn presets(class: &str) -> Vec<(GString, Gd<PackedScene>)> {
    let files = ResourceLoader::singleton().list_directory(PRESETS);
    let preset = |file: &GString| {
        let scene = try_load::<PackedScene>(&format!("{PRESETS}/{file}")).ok()?;
        let title = file.get_basename().trim_suffix("_2d").trim_suffix("_3d").capitalize();
        (scene.get_state()?.get_node_type(0) == class).then_some((title, scene))
    };
    files.as_slice().iter().filter(|file| file.ends_with("scn")).filter_map(preset).collect()
}

impl Menu {
    pub fn new(flat: bool) -> Self {
        let mut button = MenuButton::new_alloc();
        button.set_name(&scene::class("JibMenu", flat));
        button.set_text("Jibcam");
        button.set_tooltip_text("Add a camera that follows the selected node.");
        button.set_flat(false);
        button.set_theme_type_variation("FlatMenuButton");
        button.set_switch_on_hover(true);
        let (popup, mut inbox) = (button.get_popup().expect("it makes its own"), Inbox::default());
        inbox.listen(&button, "about_to_popup", |_| None);
        inbox.listen(&popup, "id_pressed", |id| Some(id as usize));
        Self { button, popup, flat, items: Vec::new(), inbox }
    }

    pub fn update(&mut self) {
        for request in self.inbox.take() {
            match request.map(|id| self.items.get(id)) {
                None => self.fill(),
                Some(Some(Item::Camera(preset))) => add::camera(preset.as_ref(), self.flat),
                Some(Some(Item::Director)) => add::director(self.flat),
                Some(Some(Item::Overlay)) => add::helper("JibDebugOverlay", &[]),
                Some(Some(Item::Recorder)) => {
                    add::helper("JibRecorder", &[("report_path", "user://camera.html")]);
                }
                Some(Some(Item::Viewfinder)) => {
                    let on = (!viewfinder_is_on()).to_variant();
                    let mut settings = scene::editor().get_editor_settings();
                    settings
                        .iter_mut()
                        .for_each(|it| it.set_project_metadata(MEMORY.0, MEMORY.1, &on));
                }
                Some(None) => {}
            }
        }
    }

    /// Lists the presets afresh, so that a user's own appear.
    fn fill(&mut self) {
        self.popup.clear();
        self.items.clear();
        let open = scene::root().is_some();
        let heading = if open { "Add a Camera" } else { "Open a Scene to Add a Camera" };
        self.popup.add_separator_ex().label(heading).done();
        for (title, preset) in presets(&scene::class("JibCamera", self.flat)) {
            let about = description(&preset);
            self.offer(&title.to_string(), &about, open, Item::Camera(Some(preset)));
        }
        self.offer("Fixed", "Stands where the editor's view is now.", open, Item::Camera(None));
        self.popup.add_separator();
        let about = "Adding a camera does this too, if the scene has none.";
        self.offer("Add Director", about, add::lacks_director(self.flat), Item::Director);
        let about = "Shows over the running game which camera is live, and why.";
        self.offer("Add Debug Overlay", about, open, Item::Overlay);
        let about = "Saves a page with the camera's path and plots each time the game is played.";
        self.offer("Add Flight Recorder", about, open, Item::Recorder);
        self.popup.add_separator();
        self.offer("Viewfinder", "Shown while the scene has a camera.", true, Item::Viewfinder);
        self.popup.set_item_as_checkable(-1, true);
        self.popup.set_item_checked(-1, viewfinder_is_on());
        self.popup.reset_size();
    }

    fn offer(&mut self, title: &str, tooltip: &str, enabled: bool, item: Item) {
        self.popup.add_item_ex(title).id(self.items.len() as i32).done();
        self.popup.set_item_tooltip(-1, tooltip);
        self.popup.set_item_disabled(-1, !enabled);
        self.items.push(item);
    }
}

/// The editor description of a scene's root.
fn description(preset: &Gd<PackedScene>) -> String {
    let found = preset.get_state().and_then(|state| {
        let named = |index: &i32| state.get_node_property_name(0, *index) == "editor_description";
        let index = (0..state.get_node_property_count(0)).find(named)?;
        Some(state.get_node_property_value(0, index).to_string())
    });
    found.unwrap_or_default()
}
