//! The pop of a value that has just been entered. One animation serves every move, as a CSS one is built anew each time.

use js_sys::{JSON, Object};
use wasm_bindgen::JsCast;
use web_sys::{Animation, Element, KeyframeEffect, MediaQueryList};

use super::page;

const MILLIS: f64 = 200.0;
const FRAMES: &str = r#"{"scale":["0.4","1.12","1"],"offset":[0,0.65,1],"easing":"cubic-bezier(0.2,0.8,0.3,1)"}"#;

struct Pop {
    effect: KeyframeEffect,
    animation: Animation,
    reduced: MediaQueryList,
}

impl Pop {
    fn new() -> Option<Self> {
        let frames: Object = JSON::parse(FRAMES).ok()?.unchecked_into();
        let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(None, Some(&frames), MILLIS).ok()?;
        let animation = Animation::new_with_effect(Some(&effect)).ok()?;
        Some(Self { effect, animation, reduced: page::media("(prefers-reduced-motion: reduce)")? })
    }
}

thread_local! {
    static POP: Option<Pop> = Pop::new();
}

pub fn pop(element: &Element) {
    POP.with(|pop| {
        if let Some(Pop { effect, animation, .. }) = pop.as_ref().filter(|pop| !pop.reduced.matches()) {
            effect.set_target_opt_element(Some(element));
            animation.set_current_time(Some(0.0));
            animation.play().ok();
        }
    });
}
