//! Markup that is drawn again only when its inputs change. One component serves every use, which keeps the bundle small.

use std::any::Any;

use yew::prelude::*;

/// Whatever `draw` captures is not compared, so it must mean the same for as long as the parent lives.
pub fn memo<I: PartialEq + 'static>(inputs: I, draw: impl Fn(&I) -> Html + 'static) -> Html {
    mount(Box::new(Recipe { inputs, draw }))
}

fn mount(part: Box<dyn Part>) -> Html {
    html! { <Memo {part} /> }
}

trait Part: Any {
    fn draw(&self) -> Html;
    fn same_as(&self, other: &dyn Any) -> bool;
}

struct Recipe<I, D> {
    inputs: I,
    draw: D,
}

impl<I: PartialEq + 'static, D: Fn(&I) -> Html + 'static> Part for Recipe<I, D> {
    fn draw(&self) -> Html {
        (self.draw)(&self.inputs)
    }

    fn same_as(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.inputs == self.inputs)
    }
}

#[derive(Properties)]
struct MemoProps {
    part: Box<dyn Part>,
}

impl PartialEq for MemoProps {
    fn eq(&self, other: &Self) -> bool {
        self.part.same_as(&*other.part)
    }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = MemoProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        ctx.props().part.draw()
    }
}
