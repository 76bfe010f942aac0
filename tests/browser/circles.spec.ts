import { type App, upload } from "../support/app.ts";
import { TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

const REDS = ["Rae", "Raj", "Ros"];
const BLUES = ["Bea", "Bo"];

/** Leaves the dialog open. */
async function save(app: App, title: string, names: string[]): Promise<void> {
  if (await app.dialog.isVisible()) await app.press("Close");
  await app.players.fill(names.join("\n"));
  await app.press("Saved circles");
  await app.answer(app.field("Name for this list"), title);
  await expect(saved(app, title)).toBeVisible();
}

function saved(app: App, title: string) {
  return app.dialog.getByRole("button", { name: new RegExp(`^${title} `) });
}

async function expectSaved(app: App, title: string, names: string[]): Promise<void> {
  if (!(await app.dialog.isVisible())) await app.press("Saved circles");
  await saved(app, title).click();
  await app.expectPlayers(names);
}

test("several circles are saved, and open after a reload", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await save(app, "Blues", BLUES);
  await app.reload();
  await expectSaved(app, "Reds", REDS);
  await expectSaved(app, "Blues", BLUES);
  for (const line of Object.values(await app.stored())) expect(line).toMatch(/^v=1&/);
});

test("a circle is renamed, but not to nothing", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await app.press(/^Rename/);
  await app.answer(app.field("New name"), " ");
  await expect(app.alert).toContainText("Give it a name");
  await app.answer(app.field("New name"), "Rubies");
  await expect(saved(app, "Reds")).toBeHidden();
  await app.reload();
  await expectSaved(app, "Rubies", REDS);
});

test("a circle is deleted, and Undo brings it back", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await app.press(/^Delete/);
  await expect(saved(app, "Reds")).toBeHidden();
  expect(await app.stored()).toEqual({});
  await app.press("Undo");
  await app.reload();
  await expectSaved(app, "Reds", REDS);
});

test("saving over a circle can be undone", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await save(app, "Reds", BLUES);
  await app.press("Undo");
  await expect(app.button(/^Reds Rae/)).toBeVisible();
});

test("editing the list leaves the saved circle as it was", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await app.press("Close");
  await app.players.fill("Rae\nRaj\nGuest");
  await expect(app.page).toHaveURL(/Guest/);
  await expectSaved(app, "Reds", REDS);
});

test("an export imports on another device, once", async ({ app, stranger }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await save(app, "Blues", BLUES);
  const file = upload("circles.txt", await app.download("Export all"));
  await stranger.open();
  await stranger.press("Saved circles");
  for (const news of ["Imported 2 circles", "2 here already"]) {
    await stranger.fileInput("Import").setInputFiles(file);
    await expect(stranger.dialog).toContainText(news);
  }
  await expectSaved(stranger, "Reds", REDS);
  await expectSaved(stranger, "Blues", BLUES);
});

test("importing something else is refused", async ({ app }) => {
  await app.open();
  await app.press("Saved circles");
  await app.fileInput("Import").setInputFiles(upload("class.txt", "Ana\nBen"));
  await expect(app.alert).toContainText("not an export");
  expect(await app.stored()).toEqual({});
});

test("a tapped player is away today, across a reload, and back tomorrow", async ({ app }) => {
  await app.page.clock.setFixedTime("2030-03-04T09:00:00");
  await app.open(TRIO);
  await app.part("face").nth(1).click();
  await app.expectDrawn("name", ["Ana", "Cy"]);
  await app.reload();
  await app.expectPlayers(["Ana", "Ben", "Cy"]);
  await expect(app.button("Ben is away · Bring back")).toBeVisible();
  await app.page.clock.setFixedTime("2030-03-05T09:00:00");
  await app.open();
  await app.expectDrawn("name", ["Ana", "Ben", "Cy"]);
});

test("the register marks players away and back, and two must stay", async ({ app }) => {
  await app.open(TRIO);
  await app.unfold("Who is away today?");
  await app.press("Ana");
  await expect(app.button("Ana")).toHaveAttribute("aria-pressed", "true");
  await app.press("Ben");
  await app.expectFault("Players", "At least 2");
  await app.press("Ana is away · Bring back");
  await app.expectDrawn("name", ["Ana", "Cy"]);
});

for (const [trouble, script] of [
  ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"],
  [
    "full",
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
] as const) {
  test(`with storage ${trouble}, circles last for the visit and can be exported`, async ({
    app,
  }) => {
    await app.page.addInitScript(script);
    await app.open();
    await save(app, "Reds", REDS);
    await save(app, "Blues", BLUES);
    expect(await app.download("Export all")).toMatch(/Reds.*Rae/);
    await expectSaved(app, "Reds", REDS);
    await expect(app.alert).toContainText("blocked or full");
    await app.press("Skip to end");
    await expect(app.result).toContainText("is the winner!");
  });
}

test("two tabs see each other's circles, and lose none", async ({ app, secondTab }) => {
  await app.open();
  await secondTab.open();
  await save(app, "Reds", REDS);
  await save(secondTab, "Blues", BLUES);
  await expectSaved(app, "Blues", BLUES);
  await expectSaved(secondTab, "Reds", REDS);
});

test("unreadable stored data is reported and left alone", async ({ app }) => {
  const garbage = { "eeny.circle.1": "{%\u0000", "eeny.circle.2": "v=9&id=2&p=A&p=B&end" };
  await app.open();
  await app.page.evaluate((garbage) => void Object.assign(localStorage, garbage), garbage);
  await app.open();
  await save(app, "Reds", REDS);
  await expect(app.alert).toContainText("2 stored circles could not be read");
  expect(await app.stored()).toMatchObject(garbage);
});

test("neither opening a link nor playing it changes storage", async ({ app }) => {
  await app.open();
  await save(app, "Reds", REDS);
  await expect(app.page).toHaveURL(/Rae/);
  const before = await app.stored();
  for (const link of [`${TRIO}&seed=5`, "#/goose?p=Rae&p=Raj", "#/rhyme?p=Rae&p=Raj&p=Ros"]) {
    await app.open(link);
    await app.press("Play");
    await app.press("Skip to end");
  }
  await app.open();
  expect(await app.stored()).toEqual(before);
  await app.expectPlayers(REDS);
});

test("a link depends on nothing that is stored", async ({ app, stranger }) => {
  await app.open();
  await app.players.fill(REDS.join("\n"));
  await app.option("Shuffled (fair)").check();
  await app.open("#/rhyme?at=end");
  await stranger.open("#/rhyme?at=end");
  await expect(app.result).toHaveText((await stranger.result.textContent()) ?? "");
  await expect(app.option("As typed")).toBeChecked();
});

test("a fresh visit has the last circle and choice of seats, and a new seed", async ({ app }) => {
  await app.open();
  await app.players.fill(REDS.join("\n"));
  await app.option("Shuffled (fair)").check();
  await expect(app.page).toHaveURL(/Rae.*seed=/);
  const seed = app.linkKeys().get("seed");
  await app.open();
  await app.expectPlayers(REDS);
  await expect(app.option("Shuffled (fair)")).toBeChecked();
  await expect(app.page).toHaveURL(/seed=/);
  expect(app.linkKeys().get("seed")).not.toBe(seed);
});
