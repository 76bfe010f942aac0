import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, type Request, test } from "@playwright/test";
import { App } from "../support/app.ts";
import { firstLoad, linkedFiles } from "../support/first-load.ts";
import { serve } from "../support/server.ts";
import { expectToPlay, GAME, holdBack, startWorker } from "../support/site.ts";

const PAGE_WASM = "**/eeny_bg.wasm";

/** A module whose start function is one `unreachable`, which is what a Rust panic ends in. */
const TRAP = [
  ...[0, 97, 115, 109, 1, 0, 0, 0], // header
  ...[1, 4, 1, 96, 0, 0], // types: () -> ()
  ...[3, 2, 1, 0], // functions: one of that type
  ...[8, 1, 0], // start: that function
  ...[10, 5, 1, 3, 0, 0, 11], // code: unreachable
];

const isSequel = (request: Request) => request.url().endsWith("/split_sequel.wasm");

async function expectReloadToRecover(page: Page): Promise<void> {
  const reload = page.getByRole("alert").getByRole("button", { name: "Reload" });
  await Promise.all([page.waitForEvent("load"), reload.click()]);
  await expectToPlay(page);
  await expect(page.locator("#trouble")).toBeHidden();
}

test("the rhyme plays with only the files that the page links to, and its own part", async ({
  page,
}) => {
  const { files } = await firstLoad(new App(page), GAME);
  const paths = files.map((file) => file.path).filter((path) => /\.(html|css|js|wasm)$/.test(path));
  const own = paths.filter((path) => !linkedFiles().includes(path));
  expect(paths).toEqual(expect.arrayContaining(linkedFiles()));
  expect(own).toEqual([expect.stringMatching(/\/whole_page_rhyme\.wasm$/)]);
});

test("the budget counts a page's own part, and no font or worker", async ({ page }) => {
  const { files } = await firstLoad(new App(page), "#/goose");
  const paths = files.map((file) => file.path);
  const part = expect.stringMatching(/\/whole_page_goose\.wasm$/);
  expect(paths).toEqual(expect.arrayContaining([...linkedFiles(), part]));
  expect(paths.filter((path) => /\/(fonts|tasks|workbook)\//.test(path))).toEqual([]);
});

test("what a result needs is fetched ahead of it", async ({ page }) => {
  const app = new App(page);
  await Promise.all([page.waitForEvent("requestfinished", isSequel), app.open(GAME)]);
  await page.route("**/split_*.wasm", (route) => route.abort());
  await app.press("Skip to end");
  await expect(app.button("Copy result")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto(GAME);
    const message = page.locator("noscript .trouble");
    await expect(message).toBeInViewport();
    expect(await message.textContent()).toContain("needs JavaScript");
  });
});

for (const [browser, lack] of [
  ["Safari 16.3", () => void Object.assign(WebAssembly, { validate: () => false })],
  ["Firefox 120", () => void Object.assign(CSS, { supports: () => false })],
] as const) {
  test(`a browser like ${browser} is told at once that it is too old`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.route(PAGE_WASM, () => {});
    await page.goto(GAME, { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("Safari 16.4, Chrome 105, Firefox 121");
  });
}

test("a wasm that hangs gets a message, which goes if it comes after all", async ({ page }) => {
  const wasm = await holdBack(page, PAGE_WASM);
  await page.clock.install();
  await page.goto(GAME, { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(21_000);
  await expect(page.getByRole("alert")).toContainText("could not load");
  wasm.release();
  await expectToPlay(page);
  await expect(page.locator("#trouble")).toBeHidden();
});

test("the page's own part is asked for before the wasm is whole, and the font only after", async ({
  page,
}) => {
  const host = await serve();
  host.habits.stalls = /eeny_bg\.wasm/;
  await page.goto(`${host.url}#/list?values=1`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => host.requests.join()).toContain("whole_page_list.wasm");
  await expect(page.locator(".stand-in")).toBeVisible();
  const early = host.requests.length;
  expect(host.requests.filter((path) => /woff2|worker|offline|split_|chunk_/.test(path))).toEqual(
    [],
  );
  host.resume();
  await expect(page.locator(".play")).toBeEnabled();
  expect(host.requests.slice(early).join()).not.toMatch(/page_list\.wasm|eeny_bg/);
  host.stop();
});

test("without WebAssembly, the page says so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(GAME);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByRole("alert")).toBeInViewport();
  expect((await new AxeBuilder({ page }).include("#trouble").analyze()).violations).toEqual([]);
});

for (const [fault, file, response] of [
  ["the wasm is missing", PAGE_WASM, { status: 404 }],
  ["the wasm is damaged", PAGE_WASM, { contentType: "application/wasm", body: "\0asm" }],
] as const) {
  test(`when ${fault}, the page says so`, async ({ page }) => {
    await page.route(file, (route) => route.fulfill(response));
    await page.goto(GAME);
    await expect(page.getByRole("alert")).toContainText("could not load");
    await page.unroute(file);
    await expectReloadToRecover(page);
  });
}

test("without its bundle, a page fetches its modules one by one", async ({ page }) => {
  await page.route("**/whole_page_*", (route) => route.abort());
  await page.goto(GAME);
  await expectToPlay(page);
});

test("a worker whose wasm is missing reports an error", async ({ page, context }) => {
  await context.route("**/workbook_bg.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(GAME);
  expect(await startWorker(page, "workbook")).toBe("failed");
});

test("a panic at the start offers a reload", async ({ page }) => {
  await page.route(PAGE_WASM, (route) =>
    route.fulfill({ contentType: "application/wasm", body: Buffer.from(TRAP) }),
  );
  await page.goto(GAME);
  await expect(page.getByRole("alert")).toContainText("has stopped");
  await page.unroute(PAGE_WASM);
  await expectReloadToRecover(page);
});

for (const place of ["a handler", "a promise"] as const) {
  test(`a panic in ${place} offers a reload that keeps the link`, async ({ page }) => {
    // Served as the site's own script: errors in evaluated code do not reach the page in full.
    const trap = `() => new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${TRAP})))`;
    const body = place === "a handler" ? `setTimeout(${trap})` : `Promise.resolve().then(${trap})`;
    await page.route("**/panic.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
    await page.goto(GAME);
    await expectToPlay(page);
    await page.addScriptTag({ url: "panic.js" });
    await expect(page.getByRole("alert")).toContainText("has stopped");
    await expectReloadToRecover(page);
  });
}
