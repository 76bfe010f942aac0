import type { App } from "../support/app.ts";
import { link, names, rhyme, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function pick(app: App): Promise<string> {
  await app.press("Pick next");
  await app.page.keyboard.press("End");
  await expect(app.result).toContainText("is it!");
  return (await app.result.innerText()).split(" is it!")[0] ?? "";
}

async function expectTurns(app: App, count: string): Promise<void> {
  await expect(app.text(`${count} have had a turn`)).toBeVisible();
}

test("30 picks from 30 names, across reloads, give each name once", async ({ app }) => {
  const everyone = names(30);
  await app.open();
  await app.players.fill(everyone.join("\n"));
  const picked: string[] = [];
  while (picked.length < 30) {
    picked.push(await pick(app));
    if (picked.length % 7 === 0) await (picked.length % 2 ? app.reload() : app.open());
  }
  expect(picked.toSorted()).toEqual(everyone.toSorted());
  await expectTurns(app, "30 of 30");

  expect(await pick(app)).not.toBe(picked.at(-1));
  await expectTurns(app, "1 of 30");
});

test("Pick next is on the first screen, and shuffles", async ({ app }) => {
  await app.open();
  await expect(app.button("Pick next")).toBeInViewport();
  await pick(app);
  await expect(app.result).toContainText("shuffled");
});

for (const [n, beats] of [
  [30, 10],
  [10_000, 1000],
] as const) {
  test(`a pick among ${n} with ${beats} beats plays within ten seconds`, async ({ app }) => {
    await app.stopClock();
    await app.open(link("rhyme", { n, rhyme: rhyme(beats) }));
    await app.press("Pick next");
    await expect(app.result).toBeEmpty();
    await expectTurns(app, `0 of ${n.toLocaleString("en")}`);
    await app.wait(10);
    await expect(app.result).toContainText("is it!");
  });
}

test("it shows who has been, with Undo and Reset", async ({ app }) => {
  await app.open(TRIO);
  const [first, second] = [await pick(app), await pick(app)];
  await expect(app.tally(`${first} and ${second}`)).toBeVisible();
  await app.press("Undo turn");
  await expectTurns(app, "1 of 3");
  await expect(app.result).toBeEmpty();
  await app.press("Reset turns");
  await expect(app.text("have had a turn")).toBeHidden();
});

test("someone who is away is not picked", async ({ app }) => {
  await app.open(TRIO);
  await app.unfold("Who is away today?");
  await app.press("Ben");
  expect([await pick(app), await pick(app)].sort()).toEqual(["Ana", "Cy"]);
  await expectTurns(app, "2 of 2");
});

test("a latecomer does not wipe the turns", async ({ app }) => {
  await app.open(TRIO);
  const picked = [await pick(app), await pick(app)];
  await app.players.fill("Ana\nBen\nCy\nDev");
  picked.push(await pick(app), await pick(app));
  expect(picked.sort()).toEqual(["Ana", "Ben", "Cy", "Dev"]);
});

test("scrubbing, replaying and watching a link are not turns", async ({ app }) => {
  await app.open(TRIO);
  const picked = await pick(app);
  const stored = await app.stored();
  await app.scrub(0.3);
  await app.press("Play");
  await app.press("Skip to end");
  await app.reload();
  await app.press("Skip to end");
  await expect(app.result).toContainText(`${picked} is it!`);
  await expectTurns(app, "1 of 3");
  expect(await app.stored()).toEqual(stored);
});

test("a turn's result cannot be shuffled again, nor tapped away", async ({ app }) => {
  await app.open(TRIO);
  const picked = await pick(app);
  await expect(app.button("Shuffle and play again")).toHaveCount(0);
  await app.page.locator("#stage .chosen").click();
  await expect(app.result).toContainText(picked);
  await expect(app.tally("3 players")).toBeVisible();
});

test("first names only keeps turns and absences", async ({ app }) => {
  await app.open(link("rhyme", { p: ["Ana Lopez", "Ben Okafor", "Cy Young"] }));
  await app.part("face").first().click();
  await pick(app);
  await app.press("First names only");
  await expect(app.button("Ana is away · Bring back")).toBeVisible();
  await expectTurns(app, "1 of 2");
});

test("someone marked away on one page is away on the other", async ({ app }) => {
  await app.open();
  await app.players.fill("Ana\nBen\nCy");
  await app.visit("Duck Duck Goose");
  await app.visit("Rhyme");
  await app.part("face").first().click();
  await app.visit("Duck Duck Goose");
  await expect(app.tally("2 players, 1 away")).toBeVisible();
});

test("on a phone, a pick is played in view", async ({ app }) => {
  await app.page.setViewportSize({ width: 375, height: 667 });
  await app.open();
  await app.page.evaluate(() => scrollTo(0, 480));
  await app.press("Pick next");
  await expect(app.stage).toBeInViewport({ ratio: 0.99 });
});

test("a replay stops being one when its players change", async ({ app }) => {
  await app.open(`${TRIO}&seed=7`);
  await app.players.fill("Xia\nYan");
  await expect(app.text("Replay")).toHaveCount(0);
  await expect(app.page).toHaveURL(/p=Xia.*seed=(?!7&)\d/);
});
