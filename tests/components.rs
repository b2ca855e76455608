//! The components, mounted in a real browser and worked through the names that users meet.

#![cfg(target_arch = "wasm32")]

use loops_and_luck::components::{App, DeckViewer, LoopPlayground, RouletteConsole, RouletteTable};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, EventInit, HtmlElement, window};
use yew::{AppHandle, BaseComponent, Renderer, scheduler::flush};

wasm_bindgen_test_configure!(run_in_browser);

struct Page<C: BaseComponent> {
    root: Element,
    app: Option<AppHandle<C>>,
}

impl<C: BaseComponent<Properties = ()>> Page<C> {
    async fn open(hash: &str) -> Self {
        let window = window().unwrap();
        window.history().unwrap().replace_state_with_url(&JsValue::NULL, "", Some(hash)).unwrap();
        let document = window.document().unwrap();
        let root = document.create_element("div").unwrap();
        document.body().unwrap().append_child(&root).unwrap();
        let app = Some(Renderer::<C>::with_root(root.clone()).render());
        flush().await;
        Page { root, app }
    }

    fn all(&self, selector: &str) -> impl Iterator<Item = HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(move |index| nodes.item(index).unwrap().unchecked_into())
    }

    fn text(&self, selector: &str) -> String {
        self.all(selector).filter_map(|element| element.text_content()).collect()
    }

    fn named(&self, name: &str) -> String {
        self.text(&format!("[aria-label='{name}']"))
    }

    /// The first control whose name begins so.
    fn control(&self, selector: &str, name: &str) -> HtmlElement {
        let is_named = |control: &HtmlElement| {
            control
                .get_attribute("aria-label")
                .or(control.text_content())
                .unwrap()
                .starts_with(name)
        };
        self.all(selector).find(is_named).unwrap_or_else(|| panic!("nothing is named {name}"))
    }

    async fn press(&self, name: &str) {
        self.control("button", name).click();
        flush().await;
    }

    async fn enter(&self, label: &str, text: &str) {
        let id = self.control("label", label).get_attribute("for").unwrap();
        let field = self.all(&format!("#{id}")).next().unwrap();
        js_sys::Reflect::set(&field, &"value".into(), &text.into()).unwrap();
        let bubbling = EventInit::new();
        bubbling.set_bubbles(true);
        for kind in ["input", "change"] {
            field
                .dispatch_event(&Event::new_with_event_init_dict(kind, &bubbling).unwrap())
                .unwrap();
        }
        flush().await;
    }

    /// There is nothing to skip where the system asks for reduced motion.
    async fn skip_the_spin(&self) {
        self.all(".skip-spin").for_each(|skip| skip.click());
        flush().await;
    }
}

impl<C: BaseComponent> Drop for Page<C> {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

// Seed 115 spins 31 and then 16 on the classic wheel.

#[wasm_bindgen_test]
async fn the_table_plays_a_game_to_its_report() {
    let page = Page::<RouletteTable>::open("#/roulette?seed=115").await;
    for (stake, bet, chips) in [("5", "0 green", "95"), ("50", "Red", "145")] {
        page.enter("Amount", stake).await;
        page.press(bet).await;
        page.press("Spin").await;
        page.skip_the_spin().await;
        assert_eq!(page.named("Chips"), chips);
    }
    assert!(page.named("Result").starts_with("16 red You won 50 chips."));
    page.press("Cash out").await;
    assert_eq!(page.text("#report"), "Thanks for playing, you won a total of 45 chips");
}

#[wasm_bindgen_test]
async fn each_felt_has_a_button_for_each_bet_and_one_tab_stop() {
    for (wheel, bets) in [("classic", 39), ("european", 157), ("american", 161)] {
        let page = Page::<RouletteTable>::open(&format!("#/roulette?wheel={wheel}&seed=1")).await;
        assert_eq!(page.all("[aria-label='Betting layout'] button").count(), bets);
        assert_eq!(page.all("[aria-label='Betting layout'] [tabindex='0']").count(), 1);
    }
}

#[wasm_bindgen_test]
async fn a_stake_beyond_the_bank_is_refused() {
    let page = Page::<RouletteTable>::open("#/roulette?seed=1").await;
    page.press("100 chips").await;
    page.press("Black").await;
    page.press("Black").await;
    assert_eq!(page.text("[role=alert]"), "That would stake 200 chips, and you have 100.");
}

#[wasm_bindgen_test]
async fn a_spin_is_saved_before_it_is_shown() {
    let storage = window().unwrap().local_storage().unwrap().unwrap();
    let new_game = "loops-and-luck roulette 1\nwheel classic\nseed 115\nchips 100\n";
    storage.set_item("loops-and-luck:/:roulette", new_game).unwrap();
    let page = Page::<RouletteTable>::open("#/roulette").await;
    page.press("Red").await;
    page.press("Spin").await;
    drop(page);
    assert_eq!(Page::<RouletteTable>::open("#/roulette").await.named("Chips"), "95");
    storage.clear().unwrap();
}

#[wasm_bindgen_test]
async fn the_console_reproduces_the_sample_run() {
    let sample = include_str!("fixtures/console-sample.txt");
    let page = Page::<RouletteConsole>::open("#/roulette/console?seed=115").await;
    for (_, answer) in sample.lines().filter_map(|line| line.split_once("]: ")) {
        page.enter("Your answer", answer).await;
        page.press("Enter").await;
    }
    assert_eq!(page.named("Output"), sample);
}

#[wasm_bindgen_test]
async fn a_loop_follows_its_fields_and_keeps_a_bad_entry() {
    let page = Page::<LoopPlayground>::open("#/loops?loop=green&from=2&to=9").await;
    page.enter("Step size", "3").await;
    assert_eq!(page.named("Output"), "2\n5\n8\n");
    page.enter("Step size", "1.5").await;
    assert!(page.text("#step-problem").starts_with("step: “1.5” is not a whole number."));
    assert_eq!(
        js_sys::Reflect::get(&page.all("#step").next().unwrap(), &"value".into()).unwrap(),
        "1.5"
    );
}

#[wasm_bindgen_test]
async fn the_stepper_lights_each_part_in_turn() {
    let page = Page::<LoopPlayground>::open("#/loops?from=1&to=1").await;
    for part in ["i += step", "System.out.println(i)", "i <= upperBound", "int i = lowerBound"] {
        page.press("Step back").await;
        assert_eq!(page.text("[aria-label='Java code'] mark"), part);
    }
    assert_eq!(page.named("Output"), "");
}

#[wasm_bindgen_test]
async fn a_hand_goes_back_to_the_bottom_and_can_be_undone() {
    let page = Page::<DeckViewer>::open("#/deck?shuffle=off").await;
    assert!(page.named("Output").starts_with("Player 1 gets [AS, 2S, 3S, 4S, 5S]\n"));
    page.press("Player 1").await;
    page.press("Return to bottom").await;
    assert_eq!(page.text(".calls [aria-current]"), "returnCards([AS, 2S, 3S, 4S, 5S])");
    assert_eq!(page.all("button.card").count(), 25);
    page.press("Undo").await;
    assert_eq!(page.all("button.card").count(), 30);
}

#[wasm_bindgen_test]
async fn the_shell_opens_the_view_that_the_address_names() {
    for (hash, heading) in
        [("#/roulette", "Roulette"), ("#/DECK", "A deck of cards"), ("#main", "No such table")]
    {
        assert_eq!(Page::<App>::open(hash).await.text("h1"), heading);
    }
}
