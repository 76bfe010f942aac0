import type { App } from "../support/app.ts";
import { TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

function isFullScreen(app: App): Promise<boolean> {
  return app.page.evaluate(() => document.fullscreenElement !== null);
}

async function expectPresenting(app: App): Promise<void> {
  for (const hidden of [app.players, app.panel, app.button("Share")]) {
    await expect(hidden).toBeHidden();
  }
  const { width = 0, height = 0 } = app.page.viewportSize() ?? {};
  const stage = await app.stage.boundingBox();
  expect(stage?.width).toBeGreaterThan(0.9 * width);
  expect(stage?.height).toBeGreaterThan(0.75 * height);
}

test("Present fills the screen with the stage, until Exit", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Present");
  await expect.poll(() => isFullScreen(app)).toBe(true);
  await expectPresenting(app);
  await app.press("Exit");
  await expect(app.players).toBeVisible();
  await expect.poll(() => isFullScreen(app)).toBe(false);
});

test("leaving full screen by the browser's own means ends Present", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Present");
  await expect.poll(() => isFullScreen(app)).toBe(true);
  await app.page.evaluate(() => document.exitFullscreen());
  await expect(app.players).toBeVisible();
});

test("a clicker drives it, to a result that is large", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Present");
  for (const [key, word] of [
    ["PageDown", "one"],
    ["ArrowDown", "two"],
    ["PageUp", "one"],
  ] as const) {
    await app.page.keyboard.press(key);
    await app.expectDrawn("word", [word]);
  }
  await app.page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.page.keyboard.press("End");
  const headline = app.result.getByText("Ben is the winner!");
  await expect(headline).toBeInViewport({ ratio: 1 });
  const size = await headline.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(size).toBeGreaterThanOrEqual(40);
});

for (const [browser, script] of [
  [
    "has no Fullscreen API",
    `delete Element.prototype.requestFullscreen;
     for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"])
       delete Document.prototype[name];`,
  ],
  [
    "refuses full screen",
    "Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('Refused'))",
  ],
] as const) {
  test(`where the browser ${browser}, it fills the window until Escape`, async ({ app }) => {
    await app.page.addInitScript(script);
    await app.open(TRIO);
    await app.press("Present");
    await expectPresenting(app);
    await app.page.keyboard.press("Escape");
    await expect(app.players).toBeVisible();
  });
}
