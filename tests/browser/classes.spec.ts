// A class, however its teacher comes back to it. `storage.spec.ts` has what can go wrong.
import { BLUES, MONDAY, makeClass, REDS, TUESDAY } from "../support/classes.ts";
import { link, SIX, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

const BUT_BEN = SIX.filter((name) => name !== "Ben");

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("several classes are kept with no Save, and open after a reload", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  await makeClass(app, "Blues", BLUES);
  await expect.poll(() => app.linkKeys().getAll("p")).toEqual(BLUES);
  await app.reload();
  await expect(app.className).toHaveValue("Blues");
  await app.openClass("Reds");
  await app.expectPlayers(REDS);
  await app.visit("Duck Duck Goose");
  await app.expectPlayers(REDS);
  await expect(app.className).toHaveValue("Reds");
});

test("a class is renamed and edited in place", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  await app.className.fill("Rubies");
  await app.list([...REDS, "Guest"]);
  await app.open();
  await app.expectPlayers([...REDS, "Guest"]);
  await app.press("Classes");
  await expect(app.button(/^Delete/)).toHaveAccessibleName("Delete Rubies");
});

test("tomorrow, whoever was away is back, and the turns stand", async ({ app }) => {
  await app.page.clock.setSystemTime(MONDAY);
  await app.open();
  await app.list(SIX);
  await app.choose("Pick one");
  await app.part("face").nth(1).click();
  await app.expectDrawn("name", BUT_BEN);
  const picked = await app.pick();
  await app.reload();
  await app.expectPlayers(SIX);
  await expect(app.button("Ben is away · Bring back")).toBeVisible();
  await expect(app.result).toContainText(`${picked} is it!`);

  await app.page.clock.setSystemTime(TUESDAY);
  await app.reload();
  await app.expectDrawn("name", SIX);
  await app.expectTurns("1 of 6");
});

test("a tab left open overnight has everyone back", async ({ app }) => {
  await app.page.clock.install({ time: MONDAY });
  await app.open();
  await app.list(SIX);
  await app.toggleAway("Ben");
  await app.expectDrawn("name", BUT_BEN);
  await app.page.clock.fastForward("14:00:00");
  await app.expectDrawn("name", BUT_BEN);
  await app.page.clock.fastForward("02:00:00");
  await app.expectDrawn("name", SIX);
  await expect(app.tally("6 players")).toBeVisible();
});

test("a bookmark finds the class as it is now, however old it is", async ({ app }) => {
  await app.open();
  await expect(app.page).toHaveURL(/&end$/);
  const bookmarks = [app.page.url()];
  await app.list(SIX.slice(0, 4));
  bookmarks.push(app.page.url());
  await app.list(SIX);
  await app.toggleAway("Ben");
  for (const bookmark of bookmarks) {
    await app.open(bookmark);
    await app.expectPlayers(SIX);
    await app.expectDrawn("name", BUT_BEN);
  }
});

test("typing another list over a class begins a new one beside it", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  await app.choose("Pick one");
  await app.pick();
  await app.players.press("ControlOrMeta+a");
  await app.page.keyboard.type(SIX.join("\n"));
  await expect(app.text("This is a new class. “Reds” is kept")).toBeVisible();
  await app.expectTurns("0 of 6");
  await app.press("Classes");
  await expect(app.button(/^Delete/)).toHaveCount(2);
  await app.openClass("Reds");
  await app.expectPlayers(REDS);
  await app.expectTurns("1 of 3");
});

test("removing a player says so, and Undo brings back their turn too", async ({ app }) => {
  await app.open();
  await app.list(SIX);
  await app.choose("Pick one");
  const picked = await app.pick();
  await app.list(SIX.filter((name) => name !== picked));
  await expect(app.text(`Removed ${picked}.`)).toBeVisible();
  await app.press("Undo");
  await app.expectPlayers(SIX);
  await app.expectTurns("1 of 6");
});

test("two classes that are both just 28 have their own turns", async ({ app }) => {
  await app.open();
  await app.choose("Pick one");
  for (const [title, picks] of [
    ["3A", 2],
    ["3B", 1],
  ] as const) {
    await makeClass(app, title, ["28"]);
    for (let done = 0; done < picks; done++) await app.pick();
    await app.expectTurns(`${picks} of 28`);
  }
  await app.openClass("3A");
  await app.expectTurns("2 of 28");
});

test("one Sam's absence is not another's", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", [...REDS, "Sam"]);
  await app.toggleAway("Sam");
  await makeClass(app, "Blues", [...BLUES, "Sam"]);
  await app.expectDrawn("name", [...BLUES, "Sam"]);
  await app.openClass("Reds");
  await app.expectDrawn("name", REDS);
});

test("a double click deletes one class, and Undo brings it back", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  await makeClass(app, "Blues", BLUES);
  await app.press("Classes");
  await app.button("Delete Blues").dblclick();
  await expect(app.dialog).toContainText("Deleted “Blues”");
  await expect(app.button(/^Delete/)).toHaveAccessibleName("Delete Reds");
  expect(JSON.stringify(await app.stored())).not.toContain("Bea");
  await app.press("Undo");
  await app.reload();
  await app.openClass("Blues");
  await app.expectPlayers(BLUES);
});

test("no list is evicted, named or not", async ({ app }) => {
  await app.open();
  for (const letter of "ABCDEFG") await app.list([1, 2].map((size) => letter.repeat(3 * size)));
  await app.reload();
  await app.press("Classes");
  await expect(app.button(/^Delete/)).toHaveCount(7);
});

test("the bare address has the last class, rhyme, mode and speed", async ({ app }) => {
  await app.open();
  await app.list(REDS);
  await app.field("Rhyme").fill("my own rhyme");
  await app.choose("Order");
  await app.speed.selectOption("4×");
  await app.open();
  await app.expectPlayers(REDS);
  await expect(app.field("Rhyme")).toHaveValue("my own rhyme");
  await expect(app.option("Order")).toBeChecked();
  await expect(app.speed.locator(":checked")).toHaveText("4×");
});

test("the bare address is a fair draw, whatever was chosen last", async ({ app }) => {
  await app.open();
  await app.option("As typed").check();
  await app.open();
  await expect(app.option("Fair draw")).toBeChecked();
});

test("a tap on a face says who is away, with Undo", async ({ app }) => {
  await app.open(TRIO);
  const place = await app.play.boundingBox();
  await app.part("face").nth(1).click();
  await expect(app.text("Ben is away today.")).toBeInViewport();
  await app.expectDrawn("name", ["Ana", "Cy"]);
  expect(await app.play.boundingBox()).toEqual(place);
  await app.press("Undo");
  await app.expectDrawn("name", ["Ana", "Ben", "Cy"]);
});

test("the register marks players away and back, and two must stay", async ({ app }) => {
  await app.open(TRIO);
  await app.toggleAway("Ana");
  await expect(app.button("Ana")).toHaveAttribute("aria-pressed", "true");
  await app.toggleAway("Ben");
  await app.expectFault("Players", "At least 2");
  await app.press("Ana is away · Bring back");
  await app.expectDrawn("name", ["Ana", "Cy"]);
});

test("two tabs see each other's classes, and lose none", async ({ app, secondTab }) => {
  await app.open();
  await secondTab.open();
  await makeClass(app, "Reds", REDS);
  await makeClass(secondTab, "Blues", BLUES);
  await app.openClass("Blues");
  await app.expectPlayers(BLUES);
  await secondTab.openClass("Reds");
  await secondTab.expectPlayers(REDS);
});

test("absences and turns made in two tabs all hold, and show in both", async ({
  app,
  secondTab,
}) => {
  await app.open();
  await app.choose("Pick one");
  await app.list(SIX);
  await secondTab.open(app.page.url());
  await app.toggleAway("Ana");
  await secondTab.expectDrawn("name", SIX.slice(1));
  await secondTab.toggleAway("Ben");
  const picked = [];
  for (const tab of [app, secondTab, app, secondTab]) {
    await tab.expectDrawn("name", SIX.slice(2));
    await tab.expectTurns(`${picked.length} of 4`);
    picked.push(await tab.pick());
  }
  expect(picked.sort()).toEqual(SIX.slice(2));
});

test("neither opening a link nor playing it changes storage", async ({ app }) => {
  await app.open();
  await makeClass(app, "Reds", REDS);
  const before = await app.stored();
  for (const address of [
    `${TRIO}&seed=5`,
    "#/goose?p=Rae&p=Raj",
    link("rhyme", { p: REDS }),
    link("rhyme", { p: SIX, pick: "first", fair: 1, class: 12 }),
  ]) {
    await app.open(address);
    await app.draw();
  }
  await app.open();
  expect(await app.stored()).toEqual(before);
  await app.expectPlayers(REDS);
});

test("a link depends on nothing that is stored", async ({ app, stranger }) => {
  await app.open();
  await app.list(REDS);
  await app.choose("Order");
  await app.open("#/rhyme?at=end");
  await stranger.open("#/rhyme?at=end");
  await expect(app.result).toHaveText(await stranger.part("headline").innerText());
  await expect(app.option("As typed")).toBeChecked();
});

test("a link's players are kept on request", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Keep this class");
  await app.open();
  await app.expectPlayers(["Ana", "Ben", "Cy"]);
});
