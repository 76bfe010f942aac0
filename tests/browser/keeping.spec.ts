import type { App } from "../support/app.ts";
import { expect, test } from "../support/test.ts";

interface Browser {
  vendor: string;
  standalone?: boolean;
  persists: boolean;
}

/** Has the page take this for its browser. Each request for lasting storage is counted. */
async function pretend({ page }: App, browser: Browser): Promise<() => number> {
  let asked = 0;
  await page.exposeFunction("asked", () => asked++);
  await page.addInitScript(({ vendor, standalone, persists }) => {
    Object.defineProperties(navigator, {
      vendor: { value: vendor },
      standalone: { value: standalone },
    });
    navigator.storage.persist = () => Reflect.get(window, "asked")().then(() => persists);
  }, browser);
  return () => asked;
}

const SAFARI = { vendor: "Apple Computer, Inc.", standalone: false, persists: false };
const warning = (app: App) => app.page.getByRole("note");

test("Safari's user is told once that it may erase her class, and how to keep it", async ({
  app,
}) => {
  const asked = await pretend(app, SAFARI);
  await app.open("#/rhyme?p=Xia&p=Yan");
  await app.page.waitForLoadState("networkidle");
  expect(asked()).toBe(0);
  await app.players.fill("Ana\nBen\nCy");
  await expect(warning(app)).toContainText("Add to Home Screen");
  expect(await app.download("Export all")).toContain("name=Ben");
  await app.press("Got it");
  await expect(warning(app)).toBeHidden();
  await app.reload();
  await expect.poll(asked).toBe(2);
  await app.page.waitForLoadState("networkidle");
  await expect(warning(app)).toBeHidden();
});

test("that warning leaves the line about a paste in view", async ({ app }) => {
  await pretend(app, SAFARI);
  await app.open();
  await app.paste(app.players, "Name,Year\nAna Lopez,5\nBen Okafor,5");
  await expect(warning(app)).toBeAttached();
  await expect(app.button("Review")).toBeInViewport({ ratio: 1 });
});

for (const [where, browser] of Object.entries({
  "in Chrome": { vendor: "Google Inc.", persists: false },
  "once installed": { ...SAFARI, standalone: true },
  "where Safari agrees": { ...SAFARI, persists: true },
})) {
  test(`lasting storage is asked for without a word ${where}`, async ({ app }) => {
    const asked = await pretend(app, browser);
    await app.open();
    await app.players.fill("Ana\nBen\nCy");
    await expect.poll(asked).toBe(1);
    await app.press("Skip to end");
    await expect(app.result).toContainText("winner");
    await expect(warning(app)).toBeHidden();
  });
}

test("the screen stays awake in Present, also after a look at another tab", async ({ app }) => {
  await app.open();
  const locks = await app.page.evaluateHandle(() => {
    const locks: { released: boolean }[] = [];
    const request = async () => {
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    return locks;
  });
  const released = () => locks.evaluate((locks) => locks.map((lock) => lock.released));
  await app.press("Present");
  await expect.poll(released).toEqual([false]);
  await app.page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect.poll(released).toEqual([true, false]);
  await app.press("Exit");
  await expect.poll(released).toEqual([true, true]);
});

test("a browser with no locks and no lasting storage presents a class all the same", async ({
  app,
}) => {
  await app.page.addInitScript(() => {
    for (const name of ["wakeLock", "storage", "locks"]) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
  });
  await app.open();
  await app.players.fill("Ana\nBen\nCy");
  await app.press("Present");
  await app.page.keyboard.press("End");
  await app.page.waitForLoadState("networkidle");
  await expect(app.result).toContainText("winner");
  await expect(app.alert).toHaveCount(0);
});
