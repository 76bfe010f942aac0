import { type App, upload } from "../support/app.ts";
import { fixture, fixturePath, GAMES, names, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";
import { workbook } from "../support/workbook.ts";

const EXPECTED: Record<string, string[]> = JSON.parse(fixture("rosters/expected.json").toString());
const CLASS = ["Ana Lopez", "Ben Okafor", "Chloé Martin"];
const TABLE = "Ana\tRed\nBen\tBlue\nCy\tGreen";

/** The game has these players, and no e-mail address is in the page, the link or storage. */
async function expectRead(app: App, players: string[]): Promise<void> {
  await expect.poll(() => app.linkKeys().getAll("p")).toEqual(players);
  await expect.poll(() => app.stored()).not.toEqual({});
  const kept = [app.page.url(), await app.players.inputValue(), JSON.stringify(await app.stored())];
  const shown = await app.page.locator("body").innerHTML();
  expect([...kept, shown].join("\n")).not.toMatch(/\w(@|%40)\w|example\.org/);
}

for (const [file, players] of Object.entries(EXPECTED)) {
  test(`${file} gives its names, opened`, async ({ app }) => {
    await app.open();
    await app.fileInput().setInputFiles(fixturePath(`rosters/${file}`));
    await app.expectPlayers(players);
    await expectRead(app, players);
  });

  if (file.endsWith(".xlsx")) continue;
  test(`${file} gives its names, pasted`, async ({ app }) => {
    const encoding = file.includes("utf16") ? "utf-16" : "utf-8";
    await app.open();
    await app.paste(app.players, new TextDecoder(encoding).decode(fixture(`rosters/${file}`)));
    await expectRead(app, players);
  });
}

for (const file of ["class.xls", "class.ods"]) {
  test(`${file} gives its names`, async ({ app }) => {
    await app.open();
    await app.fileInput().setInputFiles(fixturePath(`workbooks/${file}`));
    await app.expectPlayers(["Ana Lopez", "Ben O'Brien & Co", "Chloé Martin"]);
  });
}

test("a dropped file is read, on the goose page too", async ({ app }) => {
  await app.open(GAMES.goose);
  await app.drop(upload("class.xlsx", fixture("rosters/class.xlsx")));
  await app.expectPlayers(CLASS);
});

test("a line says what was read and skipped, and Undo brings back the list", async ({ app }) => {
  await app.open(TRIO);
  await app.fileInput().setInputFiles(fixturePath("rosters/zoom.csv"));
  await expect(app.text(/Read 3 names.*Skipped.*Merged 1 repeat/)).toBeVisible();
  await app.press("Undo");
  await app.expectPlayers(["Ana", "Ben", "Cy"]);
});

test("a paste at the end of a list adds to it", async ({ app }) => {
  await app.open(TRIO);
  await app.page.evaluate(() => navigator.clipboard.writeText("Dev <dev@example.org>"));
  for (const key of ["ControlOrMeta+End", "Enter", "ControlOrMeta+v"]) await app.players.press(key);
  await expectRead(app, ["Ana", "Ben", "Cy", "Dev"]);
});

test("an ambiguous table opens a chooser with a preview", async ({ app }) => {
  await app.open();
  await app.paste(app.players, TABLE);
  await expect(app.dialog).toContainText("Red, Blue and Green");
  await app.press(/^Every cell is a name/);
  await app.expectPlayers(["Ana", "Red", "Ben", "Blue", "Cy", "Green"]);
  await expect(app.dialog).toBeHidden();
});

test("closing the chooser leaves the list as it was", async ({ app }) => {
  await app.open(GAMES.goose);
  await app.paste(app.players, TABLE);
  await app.press("Close");
  await app.expectPlayers(["Ana", "Ben", "Cy", "Dev", "Eve"]);
});

test("a workbook of several sheets asks which", async ({ app }) => {
  await app.open();
  await app.fileInput().setInputFiles(fixturePath("workbooks/two-classes.xlsx"));
  await app.press(/^Sheet “3A”/);
  await app.expectPlayers(["Ana", "Ben"]);
});

test("a workbook of 10,000 names is read", async ({ app }) => {
  const rows = ["Name", ...names(10_000)].map((name) => [name]);
  await app.open();
  await app.fileInput().setInputFiles(upload("school.xlsx", workbook(rows)));
  await expect(app.tally("10,000 players")).toBeVisible();
});

for (const [fault, contents, message] of [
  ["is not UTF-8", () => Buffer.from("Chloé\nZoë", "latin1"), "CSV UTF-8"],
  ["is damaged", () => fixture("rosters/class.xlsx").subarray(0, 900), "damaged"],
  ["is empty", () => "", "No names"],
  ["has only addresses", () => "ana@example.org\nben@example.org", "no names"],
  ["has 10,001 names", () => names(10_001).join("\n"), "10,000 names"],
  ["is over 10 MB", () => Buffer.alloc(10_000_001, "a"), "10 MB"],
  ["unpacks to 120 MB", () => workbook([["a".repeat(120_000_000)]]), "50 MB"],
] as const) {
  test(`a file that ${fault} is refused, and the list stays`, async ({ app }) => {
    await app.open(TRIO);
    await app.fileInput().setInputFiles(upload("class", contents()));
    await expect(app.alert).toContainText(message);
    await app.expectPlayers(["Ana", "Ben", "Cy"]);
    await expect(app.button("Play")).toBeEnabled();
  });
}

test("First names only adds an initial where two would clash, and can be undone", async ({
  app,
}) => {
  const full = ["Ana Lopez", "Sam King", "Sam Okafor"];
  await app.open();
  await app.players.fill(full.join("\n"));
  await app.press("First names only");
  await app.expectPlayers(["Ana", "Sam K.", "Sam O."]);
  await app.press("Undo");
  await app.expectPlayers(full);
});
