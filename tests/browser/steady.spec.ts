// What is on the screen stays where it is, as the rest of a first visit arrives.
import { devices } from "@playwright/test";
import { expect, test } from "../support/host.ts";
import { layoutShift } from "../support/looks.ts";

/** Text moves by a pixel or so when its font arrives. */
const UNNOTICED = 0.001;
/** Each page, and something that comes with its last part. */
const PAGES = {
  rhyme: "#rhyme",
  josephus: ".questions",
  goose: "#rounds",
  list: ".advice",
  program: ".results",
};

for (const [screen, { viewport }] of Object.entries({
  phone: devices["Moto G4"],
  laptop: devices["Desktop Chrome"],
})) {
  for (const [name, latecomer] of Object.entries(PAGES)) {
    test(`nothing jumps as ${name} arrives on a ${screen}`, async ({ page, host }) => {
      await page.setViewportSize(viewport);
      host.habits.hangs = /split_(screen|study|console)/;
      await page.goto(`${host.url}#/${name}`);
      await expect(page.locator(".play:enabled, .run:enabled")).toBeVisible();
      await expect.poll(() => host.requests.join()).toMatch(host.habits.hangs);
      host.resume();
      await expect(page.locator(latecomer)).toBeAttached();
      await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
      expect(await layoutShift(page)).toBeLessThan(UNNOTICED);
    });
  }
}
