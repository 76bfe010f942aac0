// Opens each frozen link in Firefox and WebKit, and expects the same Console text as everywhere.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { findOnPath } from "../support/chromium.ts";
import { serve } from "../support/server.ts";
import { type Engine, eventually, type Send, withBrowser } from "./webdriver.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures/console");
const SCREENSHOTS = join(import.meta.dirname, "../test-results/smoke");

const CONSOLE_TAB = "//*[@role='tab'][normalize-space()='Console']";
const CONSOLE_TEXT = `return document.querySelector("[role=log][aria-label='Console output']")?.textContent`;

const ENGINES: Engine[] = [
  {
    name: "firefox",
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { binary: findOnPath("firefox-esr"), args: ["-headless"] },
    },
  },
  { name: "webkit", driver: "WebKitWebDriver", capabilities: {} },
];

async function expectConsole(send: Send, url: string, expected: string): Promise<void> {
  // A link that differs only after # would not load the page afresh.
  await send("url", { url: "about:blank" });
  await send("url", { url });
  // The click is repeated, because the first may land on the static frame.
  await eventually(async () => {
    const tab = await send<object>("element", { using: "xpath", value: CONSOLE_TAB });
    await send(`element/${Object.values(tab)[0]}/click`, {});
    const text = await send<string | null>("execute/sync", { script: CONSOLE_TEXT, args: [] });
    assert.equal(text?.trimEnd(), expected.trimEnd());
  });
}

const fixtures = readdirSync(FIXTURES).filter((file) => file.endsWith(".txt"));
assert(fixtures.length > 0, `No fixtures in ${FIXTURES}`);
mkdirSync(SCREENSHOTS, { recursive: true });
const host = await serve();

for (const engine of ENGINES) {
  await withBrowser(engine, async (send) => {
    await send("window/rect", { width: 1366, height: 860 });
    for (const fixture of fixtures) {
      const name = `${engine.name}-${basename(fixture, ".txt")}`;
      const [link, ...lines] = readFileSync(join(FIXTURES, fixture), "utf8").split("\n");
      try {
        await expectConsole(send, host.url + link, lines.join("\n"));
        console.log(`ok      ${name}`);
      } catch (error) {
        console.error(`FAILED  ${name}\n${error}`);
        process.exitCode = 1;
      }
      writeFileSync(join(SCREENSHOTS, `${name}.png`), await send<string>("screenshot"), "base64");
    }
  });
}

host.stop();
console.log(`Screenshots are in ${SCREENSHOTS}`);
