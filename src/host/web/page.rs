//! What the page's script does for the app. `web/page/page.js` documents each method.

use wasm_bindgen::prelude::*;

use super::errands::PageErrand;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('./page.js').Page")]
    pub type Page;

    #[wasm_bindgen(method)]
    pub fn wake(this: &Page);
    #[wasm_bindgen(method)]
    pub fn blit(this: &Page, address: usize, left: i32, top: i32, width: i32, height: i32);
    #[wasm_bindgen(method)]
    pub fn queue(this: &Page, lane: u32, errand: PageErrand);
    #[wasm_bindgen(method)]
    pub fn forget(this: &Page, lane: u32, is_over: bool);
    #[wasm_bindgen(method, js_name = takeOver)]
    pub fn take_over(this: &Page, lane: u32, other: u32);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str, answer: Answer);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page, answer: Answer);
    #[wasm_bindgen(method)]
    pub fn pick(this: &Page, is_backup: bool, answer: Answer);
    #[wasm_bindgen(method)]
    pub fn share(this: &Page, text: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn play(this: &Page, sound: &str) -> bool;
    #[wasm_bindgen(method, js_name = keepSound)]
    pub fn keep_sound(this: &Page, sound: &str, samples: &[i16], rate: u32);
    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Page, milliseconds: u32);
    #[wasm_bindgen(method, js_name = fetchChineseFont)]
    pub fn fetch_chinese_font(this: &Page, script: &str);
    #[wasm_bindgen(method, js_name = hasChineseFont)]
    pub fn has_chinese_font(this: &Page, script: &str) -> Option<bool>;
    #[wasm_bindgen(method)]
    pub fn fault(this: &Page, file: &str, report: &str);
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Page) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Page) -> String;

    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// A callback for a text that the page supplies later, or for the reason why the page failed.
#[wasm_bindgen]
pub struct Answer(Box<dyn FnOnce(Result<String, String>)>);

impl Answer {
    pub fn new(take: impl FnOnce(Result<String, String>) + 'static) -> Self {
        Self(Box::new(take))
    }
}

#[wasm_bindgen]
impl Answer {
    pub fn give(self, text: String) {
        (self.0)(Ok(text));
    }

    pub fn refuse(self, cause: String) {
        (self.0)(Err(cause));
    }
}
