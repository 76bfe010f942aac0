import type { App } from "../support/app.ts";
import { link, names, rhyme, SIX } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

const THREE = ["Ana", "Ben", "Cy"];

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function begin(app: App, players: string[]): Promise<void> {
  await app.open();
  await app.choose("Pick one");
  await app.list(players);
}

test("30 picks from 30 names, across reloads, give each name once", async ({ app }) => {
  const everyone = names(30);
  await begin(app, everyone);
  const picked: string[] = [];
  while (picked.length < 30) {
    picked.push(await app.pick());
    if (picked.length % 7 === 0) await (picked.length % 2 ? app.reload() : app.open());
  }
  expect(picked.toSorted()).toEqual(everyone.toSorted());
  await app.expectTurns("30 of 30");

  expect(await app.pick()).not.toBe(picked.at(-1));
  await app.expectTurns("1 of 30");
});

test("the count ends anywhere in the ring, and nobody changes seats", async ({ app }) => {
  const seats = () =>
    app
      .part("name")
      .evaluateAll((names) =>
        names.map((name) => [name.textContent, (name as SVGElement).style.transform].join()),
      );
  await begin(app, SIX);
  await app.expectDrawn("name", SIX);
  await app.page.evaluate(() => document.fonts.ready);
  const before = await seats();
  // Each pick is of another player, so each count ends at another seat.
  for (const _ of SIX.slice(1)) {
    const picked = await app.pick();
    await app.press("Step back");
    await app.expectTold(`${picked} says “moe”`);
    await expect.poll(seats).toEqual(before);
    await app.press("Skip to end");
  }
});

for (const [n, beats] of [
  [30, 10],
  [10_000, 1000],
] as const) {
  test(`a pick among ${n} with ${beats} beats plays within five seconds`, async ({ app }) => {
    await app.stopClock();
    await app.open(link("rhyme", { n, rhyme: rhyme(beats), pick: "first", fair: 1 }));
    await app.press("Play");
    await expect(app.result).toBeEmpty();
    await app.expectTurns(`0 of ${n.toLocaleString("en")}`);
    await app.wait(5);
    await expect(app.result).toContainText("is it!");
  });
}

for (const [act, perform] of [
  ["a double click", (app) => app.play.dblclick()],
  ["a double tap on the ring", (app) => app.part("middle").dblclick()],
  [
    "pausing with Space and going on",
    async (app) => {
      await app.play.click();
      for (const label of ["Play", "Pause"]) {
        await app.wait(0.5);
        await app.page.keyboard.press("Space");
        await expect(app.play).toHaveText(label);
      }
    },
  ],
] satisfies [string, (app: App) => Promise<void>][]) {
  test(`${act} uses one turn`, async ({ app }) => {
    await app.stopClock();
    await app.open(link("rhyme", { p: SIX, pick: "first", fair: 1 }));
    for (const turns of ["1 of 6", "2 of 6"]) {
      // Once from rest, and once from a result.
      await perform(app);
      await app.page.keyboard.press("End");
      await app.expectTurns(turns);
    }
  });
}

test("it shows who has been, with Undo, and a reset that can be undone", async ({ app }) => {
  await begin(app, THREE);
  await expect(app.button("Undo turn")).toBeDisabled();
  const [first, second] = [await app.pick(), await app.pick()];
  await expect(app.tally(`${first} and ${second}`)).toBeVisible();
  await app.press("Undo turn");
  await app.expectTurns("1 of 3");
  await expect(app.part("headline")).toHaveText(`${first} is it!`);
  await app.press("Reset turns");
  await app.expectTurns("0 of 3");
  await app.press("Undo");
  await app.expectTurns("1 of 3");
});

test("each rota has its own turns, and its name is the stage's title", async ({ app }) => {
  await begin(app, SIX);
  await app.field("Rota name").fill("Helper");
  await app.pick();
  await app.pick();
  await app.press("New rota");
  await app.field("Rota name").fill("Reader");
  await app.pick();
  await app.expectTurns("1 of 6");
  await app.reload();
  await app.press("Helper");
  await app.expectTurns("2 of 6");
  await app.press("Delete rota");
  await app.expectTurns("1 of 6");
  await app.press("Undo");
  await app.expectTurns("2 of 6");
  await app.press("Present");
  await expect(app.tally("Helper").filter({ visible: true })).toBeInViewport();
});

test("with repeats allowed, a pick uses no turn", async ({ app }) => {
  await begin(app, THREE);
  await app.pick();
  await app.option("Allow repeats").check();
  for (const _ of THREE) await app.pick();
  await app.option("Allow repeats").uncheck();
  await app.expectTurns("1 of 3");
});

test("someone who is away is not picked", async ({ app }) => {
  await begin(app, THREE);
  await app.toggleAway("Ben");
  expect([await app.pick(), await app.pick()].sort()).toEqual(["Ana", "Cy"]);
  await app.expectTurns("2 of 2");
});

test("turns follow a player through a mended spelling, a newcomer and another page", async ({
  app,
}) => {
  const everyone = ["Amelia", "Benedict", "Cyrus", "Devika"];
  await begin(app, everyone);
  const [first, second] = [await app.pick(), await app.pick()];
  const mended = everyone.map((name) => (name === first ? `${name}h` : name));
  await app.list(mended);
  await app.list([...mended, "Eve"]);
  await app.visit("Duck Duck Goose");
  await app.draw();
  await app.visit("Rhyme");
  await app.expectTurns("2 of 5");
  const rest = [await app.pick(), await app.pick(), await app.pick()];
  expect([`${first}h`, second, ...rest].sort()).toEqual([...mended, "Eve"]);
});

test("scrubbing, watching again and reloading are not turns", async ({ app }) => {
  await begin(app, THREE);
  const picked = await app.pick();
  const stored = await app.stored();
  await app.scrub(0.3);
  await app.press("Play");
  await app.press("Restart");
  expect(await app.pick()).toBe(picked);
  await app.reload();
  await expect(app.result).toContainText(`${picked} is it!`);
  await app.expectTurns("1 of 3");
  expect(await app.stored()).toEqual(stored);
});

test("a turn's result cannot be tapped away", async ({ app }) => {
  await begin(app, THREE);
  const picked = await app.pick();
  await app.part("face").first().dispatchEvent("click");
  await expect(app.result).toContainText(picked);
  await expect(app.tally("3 players")).toBeVisible();
});

test("first names only keeps turns and absences", async ({ app }) => {
  await begin(app, ["Ana Lopez", "Ben Okafor", "Cy Young"]);
  await app.part("face").first().click();
  await app.pick();
  await app.press("First names only");
  await expect(app.button("Ana is away · Bring back")).toBeVisible();
  await app.expectTurns("1 of 2");
});

test("someone marked away on one page is away on the other", async ({ app }) => {
  await begin(app, THREE);
  await app.visit("Duck Duck Goose");
  await app.visit("Rhyme");
  await app.part("face").first().click();
  await app.visit("Duck Duck Goose");
  await expect(app.tally("2 players, 1 away")).toBeVisible();
});

test("rotas with no name can be told apart", async ({ app }) => {
  await app.open();
  await app.choose("Pick one");
  await app.press("New rota", 2);
  const rotas = app.page.getByRole("group", { name: "Rotas" }).getByRole("button");
  await expect(rotas).toHaveText(["Turns", "Turns 2", "Turns 3"]);
});

test("a double click on Play does not pause it", async ({ app }) => {
  await app.open();
  await app.play.dblclick();
  await expect(app.play).toHaveText("Pause");
});
