// Starts Chromium, Firefox or WebKitGTK, as BROWSER says. Each gives tabs with the same few methods.

import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export const BROWSER = process.env.BROWSER ?? "chromium";
export const PHONE = { width: 390, height: 844, deviceScaleFactor: 1, hasTouch: true, isMobile: true };

const find = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export function launch(profile, options = {}) {
  return BROWSER === "webkit" ? launchWebKit() : launchByPuppeteer(profile, options);
}

async function launchByPuppeteer(userDataDir, { language = "en-GB", args = [] }) {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium has no sandbox for root.
  const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const own =
    BROWSER === "firefox"
      ? {
          browser: "firefox",
          executablePath: find("firefox"),
          extraPrefsFirefox: { "intl.accept_languages": language },
        }
      : { executablePath: find("chromium"), args: [...quiet, ...asRoot, `--accept-lang=${language}`, ...args] };
  const browser = await puppeteer.launch({ userDataDir, ...own });
  return {
    browser,
    close: () => browser.close(),
    async newTab(viewport = PHONE) {
      const page = await browser.newPage();
      await page.setViewport(BROWSER === "firefox" ? { width: viewport.width, height: viewport.height } : viewport);
      return {
        page,
        goto: (url) => page.goto(url),
        reload: () => page.reload(),
        run: (code, ...values) => page.evaluate(code, ...values),
        key: (key) => page.keyboard.press(key),
        async stroke([first, ...rest]) {
          await page.touchscreen.touchStart(...first);
          for (const point of rest) await page.touchscreen.touchMove(...point);
          await page.touchscreen.touchEnd();
        },
      };
    },
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** By WebDriver, which needs a display. It has one tab, and a mouse in place of a finger. */
async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await send("/status", undefined, "GET").catch(() => {}))) await sleep(100);
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const act = (source, actions) => send(`${session}/actions`, { actions: [{ ...source, actions }] });
  const keys = {
    ArrowLeft: "\uE012",
    ArrowUp: "\uE013",
    ArrowRight: "\uE014",
    ArrowDown: "\uE015",
    Enter: "\uE007",
    Escape: "\uE00C",
  };
  const tab = {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    run: (code, ...args) => send(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    key: (key) =>
      act(
        { type: "key", id: "keys" },
        ["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] ?? key })),
      ),
    async upload(text) {
      const input = await send(`${session}/element`, { using: "css selector", value: "input[type=file]" });
      await send(`${session}/element/${Object.values(input)[0]}/value`, { text });
    },
    stroke(points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
      return act({ type: "pointer", id: "mouse" }, [
        first,
        { type: "pointerDown", button: 0 },
        ...rest,
        { type: "pointerUp", button: 0 },
      ]);
    },
  };
  return {
    async newTab({ width, height } = PHONE) {
      await send(`${session}/window/rect`, { width, height });
      return tab;
    },
    close: () => send(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}
