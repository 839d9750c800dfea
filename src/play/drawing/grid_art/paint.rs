//! A setter's colours, chosen for white paper, and what stands for each in the dark theme.

use crate::engine::grid::cosmetics::{Pen, Rgba};

/// A value is drawn light in the dark theme, so what lies under one is dimmed to this luma.
const BRIGHTEST_GROUND: i32 = 125;
/// A line or a letter is lightened to this luma, to stand out from dark paper.
const DIMMEST_INK: i32 = 120;
/// In thousandths of a cell: a stroke this wide is a ground for values.
const BROAD: i32 = 110;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Line,
    Area,
    Text,
    /// Rules tell dots apart as black and white, so they keep their colours.
    Dot,
    OnDot,
}

/// The stylesheet takes `--fill` and `--stroke` in the light theme, and their twins in the dark.
pub(super) fn style(pen: &Pen, role: Role) -> String {
    let Pen { fill, mut stroke, mut width, dashes, sharp, .. } = *pen;
    let is_black = fill.hue().is_none() && fill.luma() < 70 && fill.opacity() > 200;
    let dark_fill = match role {
        Role::Dot | Role::OnDot => literal(fill),
        // Rules speak of black cells, and white letters are written on them.
        Role::Area if is_black => literal(fill),
        Role::Text if fill == Rgba::WHITE => literal(fill),
        _ => in_the_dark(fill, role != Role::Text),
    };
    let dark_stroke = match role {
        Role::Dot | Role::Area if is_black && (!pen.strokes() || stroke.luma() < 70) => {
            (stroke, width) = if pen.strokes() { (stroke, width) } else { (Rgba::NONE, 20) };
            "var(--ink-soft)".into()
        }
        Role::Dot | Role::OnDot => literal(stroke),
        Role::Text if fill == Rgba::WHITE => literal(stroke),
        _ => in_the_dark(stroke, role == Role::Line && width >= BROAD),
    };
    let (fill, stroke, width) = (literal(fill), literal(stroke), width.max(0));
    let mut style = format!(
        "--fill:{fill};--stroke:{stroke};--dark-fill:{dark_fill};--dark-stroke:{dark_stroke};stroke-width:{}.{}px;",
        width / 10,
        width % 10
    );
    if dashes.1 > 0 {
        style += &format!("stroke-dasharray:{} {};", dashes.0, dashes.1);
    }
    if !sharp {
        style += "stroke-linecap:round;stroke-linejoin:round;";
    }
    style
}

fn literal(colour: Rgba) -> String {
    format!("#{:08x}", colour.0)
}

/// Greys run from the paper's colour to the ink's. Other colours keep their hue.
fn in_the_dark(colour: Rgba, is_ground: bool) -> String {
    let (luma, opacity) = (colour.luma(), i32::from(colour.opacity()) * 100 / 255);
    let solid = Rgba(colour.0 | 0xff);
    let (ink, share, base) = match colour.hue() {
        _ if !colour.is_visible() => return literal(Rgba::NONE),
        None => ("var(--ink)".into(), ((255 - luma) * if is_ground { 130 } else { 210 } / 255).min(100), "var(--card)"),
        Some(_) if is_ground && luma * opacity > BRIGHTEST_GROUND * 100 => {
            (literal(solid), BRIGHTEST_GROUND * 10_000 / (luma * opacity), "var(--card)")
        }
        Some(_) if luma < DIMMEST_INK && !is_ground => {
            (literal(solid), (255 - DIMMEST_INK) * 100 / (255 - luma), "#fff")
        }
        Some(_) => return literal(colour),
    };
    format!("color-mix(in srgb,color-mix(in srgb,{ink} {share}%,{base}) {opacity}%,transparent)")
}
