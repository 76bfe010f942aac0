// Exports, old formats, and storage that fails.
import { type App, upload } from "../support/app.ts";
import { BLUES, makeClass, openWithStored, REDS } from "../support/classes.ts";
import { fixture, SIX } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

const VERSION_1 = fixture("circles-v1.txt").toString();
/** The day of that file's absence. */
const DAY_20400 = "2025-11-08T09:00:00";
const FULL = `{ Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; 0 }`;

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function exported(app: App): Promise<string> {
  await app.press("Classes");
  const text = await app.download("Export all");
  await app.press("Close");
  return text;
}

/** Leaves the dialog open. */
async function importText(app: App, text: string): Promise<void> {
  if (!(await app.dialog.isVisible())) await app.press("Classes");
  await app.fileInput("Import").setInputFiles(upload("classes.txt", text));
}

test("an export imports on another device, once", async ({ app, stranger }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  await makeClass(app, "Blues", BLUES);
  const file = await exported(app);
  await stranger.open();
  for (const news of ["added: 2", "added: 0. Updated: 0. Already up to date: 2"]) {
    await importText(stranger, file);
    await expect(stranger.dialog).toContainText(news);
  }
  await stranger.openClass("Reds");
  await stranger.expectPlayers(REDS);
  await stranger.openClass("Blues");
  await stranger.expectPlayers(BLUES);
});

test("an import brings newer turns, and can be undone", async ({ app, stranger }) => {
  for (const device of [app, stranger]) {
    await device.open();
    await device.choose("Pick one");
  }
  await app.list(SIX);
  await app.pick();
  await importText(stranger, await exported(app));
  await stranger.expectTurns("1 of 6");
  await app.pick();
  await importText(stranger, await exported(app));
  await expect(stranger.dialog).toContainText("Updated: 1");
  await stranger.expectTurns("2 of 6");
  await stranger.press("Undo");
  await stranger.expectTurns("1 of 6");
});

test("two classes of one title are both kept", async ({ app, stranger }) => {
  for (const each of [app, stranger]) await each.open();
  await makeClass(app, "3B", REDS);
  await makeClass(stranger, "3B", BLUES);
  await importText(stranger, await exported(app));
  await expect(stranger.button("Delete 3B")).toBeVisible();
  await expect(stranger.button("Delete 3B (2)")).toBeVisible();
});

test("an import that is not a whole export names the cause, and changes nothing", async ({
  app,
}) => {
  const whole = fixture("classes-v2.txt").toString();
  await app.open();
  for (const [text, cause] of [
    [whole.slice(0, -30), "cut short"],
    ["Ana\nBen", "not an export"],
    [VERSION_1.slice(0, -12), "cut short"],
    [whole.replace("export=2", "export=3"), "newer Eeny"],
  ] as const) {
    await importText(app, text);
    await expect(app.alert).toContainText(cause);
  }
  expect(await app.stored()).toEqual({});
});

for (const source of ["storage", "an export"]) {
  test(`version 1 in ${source} opens whole, with its turns and absences`, async ({ app }) => {
    await app.page.clock.setSystemTime(DAY_20400);
    if (source === "storage") {
      const lines = VERSION_1.trim().split("\n");
      const entries = lines.map((line, index) => [`eeny.circle.${index + 1}`, line]);
      await openWithStored(app, Object.fromEntries(entries));
    } else {
      await app.open();
      await importText(app, VERSION_1);
      await app.openClass("Class 3B");
    }
    await app.expectPlayers(["Ana", "Ben", "Chloé", "Sam", "Sam"]);
    await expect(app.button("Ben is away · Bring back")).toBeVisible();
    await app.choose("Pick one");
    await app.expectTurns("2 of 4");
    expect([await app.pick(), await app.pick()].sort()).toEqual(["Ana", "Sam"]);
    expect((await app.stored())["eeny.class.1"]).toMatch(/^v=2&/);
    await app.press("Classes");
    await expect(app.button(/^Delete/)).toHaveCount(3);
  });
}

for (const [trouble, script] of [
  ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"],
  ["full", FULL],
] as const) {
  test(`with storage ${trouble}, classes last for the visit and can be exported`, async ({
    app,
  }) => {
    await app.page.addInitScript(script);
    await app.open();
    await makeClass(app, "Reds", REDS);
    await makeClass(app, "Blues", BLUES);
    await expect(app.alert).toContainText("blocked or full");
    expect(await app.download("Export all")).toMatch(/Reds.*Rae/);
    await app.openClass("Reds");
    await app.expectPlayers(REDS);
    expect(await app.draw()).toMatch(/^R\w+ is the winner!/);
  });
}

test("an edit that does not fit leaves the stored class whole, and says so", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  const before = await app.stored();
  await app.page.evaluate(FULL);
  await app.list([...REDS, "Rumi"]);
  await expect(app.alert).toContainText("Not saved");
  await expect(app.alert).toBeInViewport();
  expect(await app.download("Export all")).toContain("Rumi");
  expect(await app.stored()).toEqual(before);
  await app.open();
  await app.expectPlayers(REDS);
});

test("what is damaged or newer is reported, left alone, and exported", async ({ app }) => {
  const garbage = { "eeny.circle.1": "{%\u0000", "eeny.class.2": "v=9&id=2&p=A&p=B&end" };
  await openWithStored(app, garbage);
  await expect(app.alert).toContainText("is left as it is");
  await makeClass(app, "Reds", REDS);
  await app.press("Classes");
  await expect(app.dialog.getByRole("alert")).toContainText("2 stored classes are damaged");
  await app.press("Close");
  expect(await app.stored()).toMatchObject(garbage);
  await app.reload();
  expect(await exported(app)).toContain(garbage["eeny.class.2"]);
});
