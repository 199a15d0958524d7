// The page's own words. They must not need the app, which may be what failed to load.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, setUp } from "./player.js";

test("a page whose module does not load says so in the browser's language", async (t) => {
  const device = await setUp(t);
  device.site.hold = (file) => assert.ok(!file.endsWith(".wasm"));
  for (const [tags, title, button, description] of [
    [["zh-TW", "zh-HK", "zh-MO", "zh-Hant"], "華容道", "重新開啟華容道", /拼圖/],
    [["zh", "zh-CN", "zh-SG", "zh-Hans-HK"], "华容道", "重新打开华容道", /拼图/],
    [["de", "de-CH"], "Huarong", "Huarong neu öffnen", /Suchbilder/],
    [["es-419"], "Huarong", "Volver a abrir Huarong", /rompecabezas/],
    [["en-US", "qaa", "C"], "Huarong", "Open Huarong again", /jigsaws/],
  ]) {
    for (const tag of tags) {
      const { page } = await device.newPlayer();
      await page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "language", { value }), tag);
      await page.goto(device.site.url);
      const shown = await page.waitForSelector("#cover button", { visible: true });
      assert.deepEqual([tag, await page.title(), await shown.evaluate((it) => it.textContent)], [tag, title, button]);
      assert.match(await page.$eval("meta[name=description]", (it) => it.content), description);
      await page.close();
    }
  }
});

test("the installed app's name and shortcut are translated", () => {
  const manifest = JSON.parse(readFileSync(join(SITE, "manifest.json"), "utf8"));
  assert.equal(manifest.name_localized["zh-HK"], "華容道");
  assert.equal(manifest.shortcuts[0].name_localized.de, "Tagesrätsel");
});
