import { link, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test("the address bar follows the form, between its version and end", async ({ app }) => {
  await app.open();
  await app.players.fill("Ana\nBen");
  await app.field("Rhyme").fill("ip dip");
  await expect(app.page).toHaveURL(/#\/rhyme\?v=2&class=\d+&p=Ana&p=Ben&rhyme=ip\+dip&fair=1&end$/);
});

test("the address bar does not follow playback", async ({ app }) => {
  await app.stopClock();
  await app.open(`${TRIO}&at=1`);
  await app.expectTold(/^Cy is out/);
  const address = app.page.url();
  await app.press("Skip to end");
  await app.wait(1);
  expect(app.page.url()).toBe(address);
});

test("a link's names are literal, and its unknown keys are ignored", async ({ app }) => {
  await app.open(link("rhyme", { p: ["1. Ana", "Ben; Cy"], colour: "red" }));
  await app.expectDrawn("name", ["1. Ana", "Ben; Cy"]);
  await expect(app.field("Rhyme")).toHaveValue("eeny meeny miny moe");
  await expect(app.alert).toHaveCount(0);
});

for (const [address, message] of [
  ["#/rhyme?v=1&p=Ana&p=Ben&p=C", "cut short"],
  ["#/josephus?v=1&n=oops", "cut short"],
  ["#/rhyme?v=3&n=5&end", /newer.*Reload/],
  ["#/rhyme?p=Ana&p=Ben&n=3", "“p”"],
  ["#/rhyme?p=An%FF&p=Ben", "“p”"],
  ["#/rhyme?n=3&dir=up", "“dir”"],
  ["#/rhyme?n=3&away=4", "“away”"],
  ["#/rhyme?n=3&at=9", "“at”"],
  ["#/josephus?n=5&k=2&k=3", "“k”"],
  ["#/goose?n=4&seed=18446744073709551616", "“seed”"],
  ["#/list?values=1+2&op=delete+2", "“op”"],
  ["#/chess?n=4", "no page"],
] as const) {
  test(`${address} gets an alert, does not play, and stays in the bar`, async ({ app }) => {
    await app.stopClock();
    await app.open(address);
    await expect(app.alert).toContainText(message);
    await expect(app.button("Play")).toBeDisabled();
    await app.page.keyboard.press("End");
    await app.wait(1);
    await expect(app.result).toBeEmpty();
    expect(new URL(app.page.url()).hash).toBe(address);
  });
}

test("an edit takes over from a cut link", async ({ app }) => {
  await app.open("#/rhyme?v=1&p=Ana&p=Ben&p=C");
  await app.players.fill("Ana\nBen\nCy");
  await expect(app.button("Play")).toBeEnabled();
  await expect(app.page).toHaveURL(/p=Cy&.*&end$/);
  await expect(app.alert).toContainText("part of it may be missing");
  await app.press("Dismiss");
  await expect(app.alert).toHaveCount(0);
});

test("Start afresh leaves a bad link for the example", async ({ app }) => {
  await app.open("#/josephus?n=0");
  await app.press("Start afresh");
  await expect(app.alert).toHaveCount(0);
  await expect(app.button("Play")).toBeEnabled();
});

test("a reload keeps the game", async ({ app }) => {
  await app.open("#/josephus");
  await app.field("Number of players").fill("41");
  await expect(app.page).toHaveURL(/n=41/);
  await app.reload();
  await expect(app.field("Number of players")).toHaveValue("41");
});

test("a link pasted into an open tab replaces the game, and Back returns", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Play");
  await app.follow("#/josephus?n=7&k=3&at=end");
  await expect(app.result).toContainText("Player 4 survives!");
  await app.page.goBack();
  await app.expectPlayers(["Ana", "Ben", "Cy"]);
  await app.expectAt("Ready");
});

test("a link pasted straight after an edit is not overwritten", async ({ app }) => {
  await app.stopClock();
  await app.open(TRIO);
  await app.players.fill("Xia\nYan");
  await app.follow("#/rhyme?n=9");
  await app.wait(1);
  await expect(app.players).toHaveValue("9");
  expect(app.linkKeys().get("n")).toBe("9");
});

test("pages that were only looked through are one step, so Back can leave", async ({ app }) => {
  await app.open(TRIO);
  for (let lap = 0; lap < 2; lap++) {
    for (const name of [
      "Rhyme",
      "Josephus",
      "My program",
      "List lab",
      "Duck Duck Goose",
    ] as const) {
      await app.visit(name);
    }
  }
  await app.page.goBack();
  await expect(app.link("Rhyme")).toHaveAttribute("aria-current", "page");
  await app.expectPlayers(["Ana", "Ben", "Cy"]);
  await app.page.goBack();
  await expect(app.page).toHaveURL("about:blank");
});

test("each page keeps its settings, and Back and Forward go between pages", async ({ app }) => {
  await app.open(TRIO);
  await app.field("Rhyme").fill("ip dip");
  await app.visit("Josephus");
  await app.field("Count").fill("9");
  await app.visit("Rhyme");
  await expect(app.field("Rhyme")).toHaveValue("ip dip");
  await app.page.goBack();
  await expect(app.field("Count")).toHaveValue("9");
  await expect(app.link("Josephus")).toHaveAttribute("aria-current", "page");
  await app.page.goForward();
  await expect(app.field("Rhyme")).toHaveValue("ip dip");
});
