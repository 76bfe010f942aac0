import { GAMES } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

const PLAYERS = ["Ana", "Ben", "Cy", "Dev", "Eve"];

test("the first player picks from outside the ring, unless another is chosen", async ({ app }) => {
  await app.open(GAMES.goose);
  await app.expectTold(/^Ana is the picker/);
  await app.expectDrawn("name", ["Ben", "Cy", "Dev", "Eve"]);
  await app.field("Who picks first, by number").fill("3");
  await app.expectTold(/^Cy is the picker/);
  await app.expectDrawn("name", ["Ana", "Ben", "Dev", "Eve"]);
});

test("a round is ducks, a goose, a race and a seat", async ({ app }) => {
  await app.open(GAMES.goose);
  const words: string[] = [];
  while (words.length < 12 && words.at(-1) !== "Safe!") {
    await app.press("Step forward");
    words.push(...(await app.drawn("word")));
  }
  expect(words.join(" ")).toMatch(/^(Duck ){1,4}Goose! (Run! )+Safe!$/);
  await app.expectTold(/wins the race and sits down/);
});

test("both runners are named in a chase", async ({ app }) => {
  await app.open(GAMES.goose);
  while (!(await app.drawn("word")).includes("Run!")) await app.press("Step forward");
  await app.press("Step forward");
  const runners = /^(\w+) chases (\w+)/.exec(await app.part("told").last().innerText());
  await app.expectDrawn("runner", runners?.slice(1) ?? ["a chase"]);
});

test("a tap on a face says who is away, with Undo, and the picker stays", async ({ app }) => {
  await app.open(GAMES.goose);
  await app.field("Who picks first, by number").fill("3");
  await app.part("face").first().click();
  await expect(app.text("Ana is away today.")).toBeVisible();
  await app.expectTold(/^Cy is the picker/);
  await app.expectDrawn("name", ["Ben", "Dev", "Eve"]);
  await app.press("Undo");
  await app.expectDrawn("name", ["Ana", "Ben", "Dev", "Eve"]);
});

test("after every round, nobody is lost or doubled", async ({ app }) => {
  await app.open(GAMES.goose);
  await app.field("Rounds").fill("20");
  await app.press("Skip to end");
  await app.show("Console");
  const rounds = [...(await app.download("Download")).matchAll(/Circle: (.*)\.\nPicker: (.*)/g)];
  const casts = rounds.map(([, ring = "", picker]) => [...ring.split(","), picker].sort());
  expect(casts).toEqual(Array(21).fill(PLAYERS));
});

test("the result tallies what the Console told", async ({ app }) => {
  await app.open(`${GAMES.goose}&at=end`);
  await app.show("Console");
  const printed = await app.consoleText();
  const times = (words: string) => printed.split(words).length - 1;
  for (const name of PLAYERS) {
    const [goose, won, picker] = [`${name}: "Goose!"`, `${name} wins`, `${name} walks`].map(times);
    await expect(app.result).toContainText(
      `${name}: goose ${goose}×, won ${won}×, picker ${picker}×`,
    );
  }
});

test("the address holds no draw, and Share replays one elsewhere", async ({ app, stranger }) => {
  await app.open("#/goose?n=6");
  await app.draw();
  expect(app.page.url()).not.toContain("seed");
  await stranger.open(await app.shared("This result"));
  await expect(stranger.text(/^Replay/)).toBeVisible();
  await expect(app.text(/^Replay/)).toBeHidden();
  await stranger.press("Skip to end");
  for (const each of [app, stranger]) await each.show("Console");
  await stranger.expectConsole(await app.consoleText());
});

test("Play again draws a new seed", async ({ app }) => {
  await app.open(`${GAMES.goose}&at=end`);
  await app.press("Play again");
  await expect(app.button("Pause")).toBeVisible();
  expect(await app.shared("This result")).toMatch(/seed=(?!42&)\d+/);
});

test("two players can play 10,000 rounds", async ({ app }) => {
  await app.open("#/goose?n=2&rounds=10000&seed=1&at=end");
  await app.expectAt("Round 10,000 of 10,000");
  await expect(app.result).toContainText("races");
});

for (const [field, text, message] of [
  ["Players", "Ana", "at least 2"],
  ["Rounds", "0", "from 1 to 10,000"],
  ["Rounds", "10001", "from 1 to 10,000"],
] as const) {
  test(`${text} in ${field} gets a message`, async ({ app }) => {
    await app.open(GAMES.goose);
    await app.field(field).fill(text);
    await app.expectFault(field, message);
  });
}

test("on a phone, a replay says so above the chips and the stage", async ({ app }) => {
  await app.page.setViewportSize({ width: 360, height: 720 });
  await app.open("#/goose?n=8&seed=1");
  const { y = NaN, height = 0 } = (await app.text("Replay of an earlier draw").boundingBox()) ?? {};
  const chips = await app.page.locator(".chips").boundingBox();
  expect(y + height).toBeLessThanOrEqual(chips?.y ?? NaN);
});
