// Work that must not grow: over many edits, or with the length of a list. All of it is counted.
import { type App, TABS } from "../support/app.ts";
import { EDITS, editAndReplay, watchFootprint } from "../support/footprint.ts";
import { link, names } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const WASM_PAGE_BYTES = 65_536;

/** Gives each tab its share of the edits. */
async function editOnEveryTab(app: App, field: string, texts: string[], edits: number) {
  if (await app.button("Run").isVisible()) return editAndReplay(app, field, texts, edits);
  for (const tab of TABS) {
    await app.show(tab);
    await editAndReplay(app, field, texts, 2 * Math.ceil(edits / TABS.length / 2));
  }
}

for (const [page, address, field, texts] of [
  ["a rhyme", "#/rhyme", "Players", ["Ana\nBen\nCy\nDev", "Ana\nBen\nCy\nDev\nEve"]],
  ["an order", "#/rhyme?n=6&pick=order&fair=1", "Rhyme", ["ip dip", "ip dip do"]],
  ["groups", "#/rhyme?n=6&pick=teams&fair=1", "Rhyme", ["ip dip", "ip dip do"]],
  ["Josephus", "#/josephus?n=7&k=2", "Number of players", ["8", "9"]],
  ["Duck Duck Goose", "#/goose", "Rounds", ["2", "3"]],
  ["the lab", "#/list?values=1&op=reverse", "Values", ["3 1 2", "5 3 1 2"]],
  ["My program", "#/program", "Input", ["5 2", "6 2"]],
] as const) {
  test(`${EDITS} edits leave no nodes, listeners or memory behind: ${page}`, async ({ app }) => {
    const footprint = await watchFootprint(app);
    await app.open(address);
    await editOnEveryTab(app, field, [...texts], 20);
    const before = await footprint();
    await editOnEveryTab(app, field, [...texts], EDITS);
    // A busy browser may put off its finalisers. What has leaked would never go.
    await expect.poll(async () => (await footprint()).nodes).toBeLessThanOrEqual(before.nodes);
    const after = await footprint();
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
    expect(after.bytes).toBeLessThanOrEqual(before.bytes + WASM_PAGE_BYTES);
  });
}

// Chromium restyles the whole frame at every change if any rule has both `:has()` and a subject
// that any element could match. Each line of the Players field is an element too.
for (const [screen, viewport] of Object.entries({
  laptop: { width: 1280, height: 720 },
  phone: { width: 390, height: 800 },
})) {
  test(`a step leaves the lines of a long list alone: ${screen}`, async ({ app, browser }) => {
    const players = 3000;
    await app.page.setViewportSize(viewport);
    await app.open(link("rhyme", { p: names(players), rhyme: "ip dip" }));
    await app.press("Step forward");
    await browser.startTracing(app.page, { categories: ["devtools.timeline"] });
    await app.press("Step forward", 4);
    await app.expectAt(/^Round 2 /);
    const events: { name: string; args: { elementCount: number } }[] = JSON.parse(
      (await browser.stopTracing()).toString(),
    ).traceEvents;
    const restyled = events
      .filter(({ name }) => name === "UpdateLayoutTree")
      .map(({ args }) => args.elementCount);
    expect(restyled).not.toHaveLength(0);
    expect(Math.max(...restyled)).toBeLessThan(players / 4);
  });
}
