import { link, TRIO, transcript } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test("typing 3 and a rhyme gives the assignment's sample", async ({ app }) => {
  await app.open();
  await app.players.click();
  await app.page.keyboard.type("3");
  await app.field("Rhyme").fill("eeny meeny miny moe");
  await expect(app.tally("3 players")).toBeVisible();
  await expect(app.tally("4 beats")).toBeVisible();
  await app.show("Console");
  await app.press("Skip to end");
  await app.expectConsole(transcript("rhyme-numbers.txt").text);
});

test("awkward names play, step back, and reopen in a fresh profile", async ({ app, stranger }) => {
  const names = ["Tom & Jo", "100%", "<b>x</b>", "محمد", "李明", "👩‍👩‍👧", "a+b=c#d?"];
  await app.open();
  await app.players.fill(names.join("\n"));
  await app.field("Rhyme").fill("one & two, 3% three");
  await app.option("Shuffled (fair)").check();
  await app.expectDrawn("name", names);
  await app.speed.selectOption("100×");
  await app.press("Play");
  await expect(app.result).toContainText("is the winner!");
  const result = await app.result.textContent();
  await app.show("Console");
  const printed = await app.consoleText();
  for (const name of names) expect(printed).toContain(name);
  await app.press("Step back");
  await expect(app.result).toBeEmpty();

  await expect(app.page).toHaveURL(/seed=/);
  await stranger.open(app.page.url());
  await stranger.expectPlayers(names);
  await stranger.press("Skip to end");
  await expect(stranger.result).toHaveText(result ?? "");
  await stranger.show("Console");
  await stranger.expectConsole(printed);
});

test("the circle and the chips follow the form", async ({ app }) => {
  await app.open();
  await app.players.fill("Ana, Ben; Cy");
  await app.field("Rhyme").fill("One potato | two, potato!");
  await app.expectDrawn("name", ["Ana", "Ben", "Cy"]);
  await expect(app.part("chip")).toHaveText(["One potato", "two, potato"]);
});

test("namesakes both play, with a notice", async ({ app }) => {
  await app.open();
  await app.players.fill("Sam\nAna\nSam");
  await app.expectDrawn("name", ["Sam", "Ana", "Sam (2)"]);
  await expect(app.players).toHaveAccessibleDescription(/Sam \(2\)/);
});

test("the menu has at least 12 rhymes in 8 languages, and each plays", async ({ app }) => {
  await app.stopClock();
  await app.open();
  const titles = (await app.rhymes.getByRole("option").allTextContents()).slice(1);
  const languages = new Set<string>();
  for (const title of titles) {
    await app.rhymes.selectOption(title);
    await app.page.clock.fastForward(1000);
    await app.press("Skip to end");
    await expect(app.result).toContainText("is the winner!");
    languages.add(app.linkKeys().get("lang") ?? "en");
  }
  expect(titles.length).toBeGreaterThanOrEqual(12);
  expect(languages.size).toBeGreaterThanOrEqual(8);
});

test("the start and the direction change the count", async ({ app }) => {
  await app.open(TRIO);
  await app.unfold("More options");
  await app.field("Seat that starts").fill("2");
  await app.option("Anticlockwise").check();
  await app.press("Step forward", 3);
  await expect(app.part("told")).toHaveText([/^Ben says/, /^Ana says/, /^Cy says/]);
});

test("the last few can be left", async ({ app }) => {
  await app.open(TRIO);
  await app.unfold("More options");
  await app.field("How many are left").fill("2");
  await app.press("Skip to end");
  await expect(app.result).toContainText("Ana and Ben are the winners!");
});

test("First out is one round", async ({ app }) => {
  await app.open(TRIO);
  await app.option("First out").check();
  await app.press("Skip to end");
  await expect(app.result).toContainText("Cy is it!");
  await app.expectAt("Round 1 of 1");
});

test("those counted out join teams in turn", async ({ app }) => {
  await app.open(link("rhyme", { p: ["Ana", "Ben", "Cy", "Dev", "Eve"], rhyme: "go" }));
  await app.option("Teams").check();
  await app.field("How many teams").fill("3");
  await app.press("Skip to end");
  await expect(app.result).toContainText(/Team 1: Ana and Dev.*Team 2: Ben and Eve.*Team 3: Cy/);
});

test("seats as typed are not called fair, and the result says why", async ({ app }) => {
  await app.open(`${TRIO}&at=end`);
  await expect(app.result).toContainText("the same seats and rhyme always");
  await expect(app.result).not.toContainText(/fair|random|chance/);
});

test("Shuffle and play again draws a new seed each time", async ({ app }) => {
  await app.open(`${TRIO}&seed=7&at=end`);
  await expect(app.text(/^Replay/)).toBeVisible();
  const seeds = ["7"];
  while (seeds.length < 3) {
    await app.press("Shuffle and play again");
    await expect(app.button("Pause")).toBeVisible();
    await expect.poll(() => seeds.includes(app.linkKeys().get("seed") ?? "7")).toBe(false);
    seeds.push(app.linkKeys().get("seed") ?? "");
    await expect(app.text(/^Replay/)).toBeHidden();
    await app.press("Skip to end");
  }
});

test("an edit during play rewinds the game and leaves no stale player", async ({ app }) => {
  await app.stopClock();
  await app.open(TRIO);
  await app.press("Play");
  await app.wait(2.5);
  await app.expectAt("Round 1 of 2");
  await app.players.fill("Xia\nYan");
  await app.wait(1);
  await app.expectAt("Ready");
  await app.expectDrawn("name", ["Xia", "Yan"]);
  await expect(app.page.getByRole("main")).not.toContainText(/\b(Ana|Ben|Cy)\b/);
});

test("shortening the list below the start is refused, until it is mended", async ({ app }) => {
  await app.open(`${TRIO}&start=3`);
  await app.press("Play");
  await app.players.fill("Ana\nBen");
  await app.expectFault("Seat that starts", "from 1 to 2");
  await app.expectDrawn("name", []);
  await app.field("Seat that starts").fill("2");
  await app.press("Skip to end");
  await expect(app.result).toContainText("Ana is the winner!");
});

for (const [input, field, text, message] of [
  ["no players", "Players", "", "at least 2"],
  ["one player", "Players", "Ana", "at least 2"],
  ["10,001 players", "Players", "10001", "10,000"],
  ["a name of 201 characters", "Players", `Ana\n${"x".repeat(201)}`, "200 characters"],
  ["no rhyme", "Rhyme", "", "at least one word"],
  ["a rhyme of punctuation", "Rhyme", "?! … ,", "Punctuation"],
  ["1,001 beats", "Rhyme", "la ".repeat(1001), "1,000 beats"],
] as const) {
  test(`${input}: a message beside the field, and the text stays`, async ({ app }) => {
    await app.open(TRIO);
    await app.field(field).fill(text);
    await app.expectFault(field, message);
    await expect(app.field(field)).toHaveValue(text);
  });
}

test("a name of 200 characters plays", async ({ app }) => {
  const name = "é".repeat(200);
  await app.open(link("rhyme", { p: ["Ana", name], rhyme: "go", at: "end" }));
  await expect(app.result).toContainText(`${name} is the winner!`);
});
