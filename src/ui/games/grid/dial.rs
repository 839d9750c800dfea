//! Draws the rotary dial.

use yew::prelude::*;

use crate::engine::grid::Symbol;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::dial::{Dial, HUB_RADIUS, INNER_RADIUS, OUTER_RADIUS, Pick};
use crate::ui::creatures::{Naming, hue, mini};
use crate::ui::widgets::{icon, text};

/// Paths are written in tenths of a pixel, as whole numbers.
const SCALE: f32 = 10.0;

#[derive(Clone, PartialEq, Properties)]
pub struct WheelProps {
    pub dial: Dial,
    /// The look of the pressed cell.
    pub look: CellLook,
    pub naming: Naming,
}

#[derive(PartialEq, Properties)]
pub struct DialProps {
    /// Nothing while the dial is closed.
    pub open: Option<WheelProps>,
}

/// A closed dial is only hidden, and keeps its last wheel. Taking a hundred elements away would slow the move.
#[function_component]
pub fn DialCase(DialProps { open }: &DialProps) -> Html {
    let last = use_mut_ref(|| None);
    if open.is_some() {
        last.replace(open.clone());
    }
    let wheel = last.borrow().clone();
    let style = wheel.as_ref().map(|WheelProps { dial, .. }| {
        let (reach, (x, y)) = (OUTER_RADIUS as i32, dial.centre);
        format!("left:{}px;top:{}px;width:{}px", x as i32 - reach, y as i32 - reach, reach * 2)
    });
    html! {
        <div class={if open.is_some() { "dial-case dial" } else { "dial-case" }} {style} aria-hidden="true">
            if let Some(wheel) = wheel { <Wheel ..wheel /> }
        </div>
    }
}

#[function_component]
fn Wheel(WheelProps { dial, look, naming }: &WheelProps) -> Html {
    let picked = |pick| (dial.pick == Some(pick)).then_some("picked");
    let (mut wedges, mut faces) = (Vec::new(), Vec::new());
    for symbol in 0..dial.segments as Symbol {
        let rings = [
            ("inner", Pick::Value(symbol), look.value == Some(symbol), HUB_RADIUS, INNER_RADIUS),
            ("outer", Pick::Note(symbol), look.visible_notes().contains(symbol), INNER_RADIUS, OUTER_RADIUS),
        ];
        for (ring, pick, held, near, far) in rings {
            let class = classes!(ring, hue(symbol), held.then_some("held"), picked(pick));
            let (x, y) = dial.offset(symbol.into(), near * 0.45 + far * 0.55);
            let style = format!("translate:{}px {}px", x as i32, y as i32);
            wedges.push(html! { <path class={class.clone()} d={wedge(dial, symbol, near, far)} /> });
            faces.push(html! { <div {class} {style} data-symbol={symbol.to_string()}>{ face(pick, naming) }</div> });
        }
    }
    let side = (OUTER_RADIUS * SCALE) as i32;
    html! {
        <>
            <svg class="rings" viewBox={format!("-{side} -{side} {0} {0}", side * 2)}>{ for wedges }</svg>
            <div class="faces">{ for faces }</div>
            <div class={classes!("hub", picked(Pick::Clear))}>{ face(Pick::Clear, naming) }</div>
            if let Some(pick) = dial.pick { { preview(pick, look, naming) } }
        </>
    }
}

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

fn face(pick: Pick, naming: &Naming) -> Html {
    match pick {
        Pick::Note(symbol) if *naming == Naming::Creatures => mini(symbol),
        Pick::Value(symbol) | Pick::Note(symbol) => naming.draw(symbol),
        Pick::Clear => icon("erase"),
    }
}

/// Says above the dial, clear of the thumb, what letting go would do.
fn preview(pick: Pick, look: &CellLook, naming: &Naming) -> Html {
    let (hue, label) = match pick {
        Pick::Value(symbol) if *naming == Naming::Creatures => (hue(symbol), naming.name(symbol)),
        Pick::Value(symbol) => (hue(symbol), t!("dial-enter").into()),
        Pick::Note(symbol) if look.visible_notes().contains(symbol) => (hue(symbol), t!("dial-remove-note").into()),
        Pick::Note(symbol) => (hue(symbol), t!("dial-note").into()),
        Pick::Clear => ("", t!("dial-clear").into()),
    };
    html! { <div class={classes!("dial-preview", hue)}>{ face(pick, naming) }{ text("span", "label", label) }</div> }
}
