//! Draws the rotary dial. It is built at the first press and then only shown and hidden, as it is over a hundred elements.

use yew::Html;

use crate::engine::grid::Symbol;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::dial::{Dial, HUB_RADIUS, INNER_RADIUS, OUTER_RADIUS, Pick};
use crate::ui::creatures::{Naming, hue};
use crate::ui::kept::{Kept, class_list};

/// Paths are written in tenths of a pixel, as whole numbers.
const SCALE: f32 = 10.0;

fn wedge(dial: &Dial, symbol: Symbol, near: f32, far: f32) -> String {
    let corner = |side: f32, radius: f32| {
        let (x, y) = dial.offset(f32::from(symbol) + side, radius * SCALE);
        format!("{} {}", x as i32, y as i32)
    };
    let arc = |radius: f32, sweep: u8| format!("A{0} {0} 0 0 {sweep} ", (radius * SCALE) as i32);
    format!(
        "M{}{}{}L{}{}{}z",
        corner(-0.5, far),
        arc(far, 1),
        corner(0.5, far),
        corner(0.5, near),
        arc(near, 0),
        corner(-0.5, near)
    )
}

/// What a finger can pick, and the elements that show it.
struct Segment {
    pick: Pick,
    elements: Vec<Kept>,
}

/// All that depends on the symbols.
struct Wheel {
    naming: Naming,
    segments: Vec<Segment>,
    /// What it shows, and its element.
    preview: Option<(Pick, Kept)>,
}

impl Wheel {
    fn new(case: &Kept, dial: &Dial, naming: &Naming) -> Self {
        case.clear();
        let side = (OUTER_RADIUS * SCALE) as i32;
        let rings = case.add("svg", "rings").with("viewBox", &format!("-{side} -{side} {0} {0}", side * 2));
        let (faces, hub) = (case.add("div", "faces"), case.add("div", ""));
        hub.add_sprite("icon", "icon-erase");
        let mut segments = vec![Segment { pick: Pick::Clear, elements: vec![hub] }];
        for symbol in 0..dial.segments as Symbol {
            let inner = (Pick::Value(symbol), HUB_RADIUS, INNER_RADIUS);
            for (pick, near, far) in [inner, (Pick::Note(symbol), INNER_RADIUS, OUTER_RADIUS)] {
                let (x, y) = dial.offset(symbol.into(), near * 0.45 + far * 0.55);
                let mut face = faces.add("div", "").with("data-symbol", &symbol.to_string());
                face.set("style", &format!("translate:{}px {}px", x as i32, y as i32));
                add_face(&face, pick, naming);
                let wedge = rings.add("path", "").with("d", &wedge(dial, symbol, near, far));
                segments.push(Segment { pick, elements: vec![wedge, face] });
            }
        }
        Self { naming: naming.clone(), segments, preview: None }
    }

    fn show(&mut self, case: &Kept, picked: Option<Pick>, look: &CellLook) {
        for Segment { pick, elements } in &mut self.segments {
            let (ring, hue, held) = match *pick {
                Pick::Value(symbol) => ("inner", hue(symbol), look.value == Some(symbol)),
                Pick::Note(symbol) => ("outer", hue(symbol), look.visible_notes().contains(symbol)),
                Pick::Clear => ("hub", "", false),
            };
            let class = class_list(&[(true, ring), (true, hue), (held, "held"), (picked == Some(*pick), "picked")]);
            elements.iter_mut().for_each(|element| element.set("class", &class));
        }
        self.preview.take_if(|(pick, _)| picked != Some(*pick)).inspect(|(_, preview)| preview.remove());
        if self.preview.is_none() {
            self.preview = picked.map(|pick| (pick, preview(case, pick, look, &self.naming)));
        }
    }
}

fn add_face(parent: &Kept, pick: Pick, naming: &Naming) {
    match pick {
        Pick::Value(symbol) => naming.add(parent, symbol),
        Pick::Note(symbol) => naming.add_small(parent, symbol),
        Pick::Clear => _ = parent.add_sprite("icon", "icon-erase"),
    }
}

fn preview(case: &Kept, pick: Pick, look: &CellLook, naming: &Naming) -> Kept {
    let (hue, label) = match pick {
        Pick::Value(symbol) if *naming == Naming::Creatures => (hue(symbol), naming.name(symbol)),
        Pick::Value(symbol) => (hue(symbol), "Enter".into()),
        Pick::Note(symbol) if look.visible_notes().contains(symbol) => (hue(symbol), "Remove note".into()),
        Pick::Note(symbol) => (hue(symbol), "Note".into()),
        Pick::Clear => ("", "Clear".into()),
    };
    let preview = case.add("div", &format!("dial-preview {hue}"));
    add_face(&preview, pick, naming);
    preview.add("span", "label").add_text(&label);
    preview
}

pub struct DialView {
    case: Kept,
    wheel: Option<Wheel>,
}

impl DialView {
    pub fn new() -> Self {
        Self { case: Kept::new("div", "dial-case").with("aria-hidden", "true"), wheel: None }
    }

    /// `look` is the pressed cell's.
    pub fn open(&mut self, dial: &Dial, look: &CellLook, naming: &Naming) {
        self.wheel.take_if(|wheel| wheel.naming != *naming);
        self.wheel.get_or_insert_with(|| Wheel::new(&self.case, dial, naming)).show(&self.case, dial.pick, look);
        let (reach, (x, y)) = (OUTER_RADIUS as i32, dial.centre);
        self.case
            .set("style", &format!("left:{}px;top:{}px;width:{}px", x as i32 - reach, y as i32 - reach, reach * 2));
        self.case.set("class", "dial-case dial");
    }

    pub fn close(&mut self) {
        self.case.set("class", "dial-case");
    }

    pub fn html(&self) -> Html {
        self.case.html()
    }
}
