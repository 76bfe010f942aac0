// Playwright's `test`, with the page object. Any console error or page error fails a test.
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { App } from "./app.ts";

export { expect };

interface Fixtures {
  errors: string[];
  app: App;
  /** The app in another profile, which shares no storage with `app`. */
  stranger: App;
  /** The app in a second tab of the same profile. */
  secondTab: App;
}

function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? String(thrown.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  permissions: ["clipboard-read", "clipboard-write"],
  actionTimeout: 15_000,
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors, "console errors and page errors").toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page }, use) => use(new App(page)),
  stranger: async ({ browser, errors }, use) => {
    const context = await browser.newContext();
    collectErrors(context, errors);
    await use(new App(await context.newPage()));
    await context.close();
  },
  secondTab: async ({ context }, use) => use(new App(await context.newPage())),
});
