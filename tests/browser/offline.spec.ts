// What the service worker fetches and keeps, and what then works with no network.
import type { Page } from "@playwright/test";
import { cached, expect, expectOfflineReady, test, update, visit } from "../support/host.ts";
import { filesOf, releaseIn, resealed } from "../support/releases.ts";
import { expectEverythingToWork, expectToPlay, GAME, startWorker } from "../support/site.ts";

test.use({ serviceWorkers: "allow" });

const LANGUAGES = { "locales/aa.txt": "aa", "locales/bb.txt": "bb", "locales/cc.txt": "cc" };

/** Fetches a file from the folder of the page's own release. */
function read(page: Page, file: string): Promise<string> {
  return page.evaluate(async (file) => {
    const worker = document.querySelector("meta[name=worker-tasks]")?.getAttribute("content");
    const response = await fetch(`${worker?.split("/")[0]}/${file}`).catch(() => undefined);
    return response?.ok ? response.text() : "failed";
  }, file);
}

test("after one visit, everything works with no network", async ({ app, page, context, host }) => {
  await visit(page, host.url);
  host.stop();
  await expectEverythingToWork(page);
  await app.press("Help");
  await expect(app.dialog).toContainText("Pick one chooses a player");

  for (const address of ["", "index.html", "?from=chat"]) {
    const tab = await context.newPage();
    await tab.goto(host.url + address + GAME);
    await expectEverythingToWork(tab);
  }
});

test("a return visit and a reload wait for nothing on a network that hangs", async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  host.habits.hangs = /./;
  host.requests.length = 0;
  await visit(page, host.url);
  await expectEverythingToWork(page);
  await page.reload();
  await expectToPlay(page);
  expect(host.requests.filter((path) => /\.(wasm|woff2)$/.test(path))).toEqual([]);
});

test("the page opens from the cache when the host has lost it", async ({ page, host }) => {
  await visit(page, host.url);
  delete host.mounts["/eeny/"];
  await page.reload();
  await expectToPlay(page);
});

test("nothing is fetched ahead until the page can be played", async ({ page, host }) => {
  host.habits.hangs = /whole_page_rhyme/;
  await page.goto(host.url + GAME, { waitUntil: "commit" });
  await expect.poll(() => host.requests.join()).toContain("whole_page_rhyme");
  await page.waitForTimeout(1500);
  expect(host.requests.filter((path) => /service-worker|workbook/.test(path))).toEqual([]);
  host.resume();
  await expectOfflineReady(page, host.url);
});

test("a first visit fetches all the code once, and nothing that offline use can do without", async ({
  page,
  host,
}) => {
  host.habits.caches = true;
  await visit(page, host.url);
  const paths = host.requests.map((path) => path.replace("/eeny/", ""));
  const isCode = (path: string) => /^release-.*\.(js|wasm)$/.test(path);
  expect(paths.filter(isCode).sort()).toEqual(filesOf().filter(isCode).sort());
  expect(paths.filter((path) => /latin-ext|512\.png|preview|\.txt$/.test(path))).toEqual([]);
});

test.describe("with Save-Data", () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      const get = () => !localStorage.getItem("unmetered");
      Object.defineProperty(Reflect.get(navigator, "connection"), "saveData", { get });
    }),
  );

  test("only what she uses is fetched, and that works offline", async ({ app, page, host }) => {
    host.habits.caches = true;
    await visit(page, host.url);
    expect(
      host.requests.filter((path) => /workbook|debugger|split_page_goose|sequel/.test(path)),
    ).toEqual([]);
    await app.visit("Duck Duck Goose");
    expect(await startWorker(page, "tasks")).toBe("ready");
    const used = host.requests.filter((path) => path.endsWith(".wasm"));
    const keptPaths = async () => (await cached(page)).map(({ url }) => new URL(url).pathname);
    await expect.poll(keptPaths).toEqual(expect.arrayContaining(used));
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await visit(page, host.url);
    await expectToPlay(page);
    expect(await startWorker(page, "tasks")).toBe("ready");
    await app.visit("Duck Duck Goose");
    await expect(app.play).toBeEnabled();
  });

  test("an upgrade brings the page's code, and no worker", async ({ page, host, next }) => {
    await visit(page, host.url);
    host.mounts["/eeny/"] = next.folder;
    expect(await update(page)).toBe("activated");
    expect(host.requests.filter((path) => /workbook|debugger/.test(path))).toEqual([]);
    host.stop();
    await visit(page, host.url);
    await expectToPlay(page);
  });

  test("the rest follows once she switches it off", async ({ page, host }) => {
    await visit(page, host.url);
    await page.evaluate(() => localStorage.setItem("unmetered", "yes"));
    await page.reload();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith(".js"));
    host.stop();
    await expectEverythingToWork(page);
  });
});

test("a language is kept if she has fetched it, early or late, and across an upgrade", async ({
  page,
  host,
}, info) => {
  host.mounts["/eeny/"] = resealed(info.outputPath("first"), LANGUAGES).folder;
  host.habits.hangs = /service-worker/;
  await page.goto(host.url + GAME);
  await read(page, "locales/aa.txt");
  host.resume();
  await expectOfflineReady(page, host.url);
  await read(page, "locales/bb.txt");

  const next = resealed(info.outputPath("next"), { ...LANGUAGES, "locales/aa.txt": "mended" });
  host.mounts["/eeny/"] = next.folder;
  expect(await update(page)).toBe("activated");
  host.stop();
  await visit(page, host.url);
  const texts = await Promise.all(Object.keys(LANGUAGES).map((file) => read(page, file)));
  expect(texts).toEqual(["mended", "bb", "failed"]);
  expect(host.requests.filter((path) => path.includes("cc.txt"))).toEqual([]);
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });

  test("one visit keeps her language, and fetches no other", async ({ page, host }) => {
    await visit(page, host.url);
    host.stop();
    await visit(page, host.url);
    await expect(page.locator(".play")).toHaveText(/\p{Script=Arabic}/u);
    const languages = host.requests.flatMap((path) => path.match(/(?<=locales\/)\w+/) ?? []);
    expect(new Set(languages)).toEqual(new Set(["ar"]));
  });
});

test("the page, sent for a missing file, is never kept as that file", async ({ page, host }) => {
  Object.assign(host.habits, { fallsBack: true, caches: true, lacks: /workbook_bg/ });
  await page.goto(host.url + GAME);
  await expect.poll(() => host.requests.join(), { timeout: 30_000 }).toContain("workbook_bg");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration()))
    .toBeUndefined();
  const pages = (await cached(page)).filter(({ type }) => type === "text/html");
  expect(pages.map(({ url }) => url)).toEqual([host.url]);

  // The browser's own cache still has the wrong answer.
  host.habits.lacks = undefined;
  await visit(page, host.url);
  host.stop();
  await expectEverythingToWork(page);
});

test("a cache that is poisoned mends itself", async ({ page, host }) => {
  await visit(page, host.url);
  const files = ["eeny_bg.wasm", "offline.js", "tasks/tasks_bg.wasm"];
  const urls = [host.url, ...files.map((file) => `${host.url}${releaseIn().name}/${file}`)];
  await page.evaluate(async (urls) => {
    const cache = await caches.open((await caches.keys())[0] ?? "");
    for (const url of urls) await cache.put(url, new Response("Sign in to the school's network"));
  }, urls);
  await visit(page, host.url);
  await expectEverythingToWork(page);
  host.stop();
  await visit(page, host.url);
  await expectEverythingToWork(page);
});

test("the manifest makes it installable", async ({ page, context, host }) => {
  await visit(page, host.url);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every Playwright context counts as a private window.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});
