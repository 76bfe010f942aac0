import jsQR from "jsqr";
import type { App } from "../support/app.ts";
import { GAMES, link, names, SIX, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test("a result copies as plain text, in the order of going out", async ({ app }) => {
  await app.open(`${TRIO}&at=end`);
  await app.press("Copy result");
  await expect
    .poll(() => app.clipboard())
    .toBe("Ben is the winner!\n1. Cy (out)\n2. Ana (out)\n3. Ben (left in)");
});

test("a result downloads as CSV in which a formula stays text", async ({ app }) => {
  await app.open(link("rhyme", { p: ["=1+1", 'Lopez, "Ana"', "محمد"], rhyme: "go", at: "end" }));
  expect((await app.download("Download CSV")).split("\r\n")).toEqual([
    "\ufeffOrder,Name,Result",
    "1,'=1+1,out",
    '2,"Lopez, ""Ana""",out',
    "3,محمد,left in",
    "",
  ]);
});

test("the goose tally downloads with a row for each player", async ({ app }) => {
  await app.open(`${GAMES.goose}&at=end`);
  expect(await app.download("Download CSV")).toMatch(/Times goose.*\r\n(\d,\w+,\d,\d,\d\r\n){5}$/);
});

test("Share copies the newest link, draws its code, and says it holds names", async ({ app }) => {
  await app.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await app.stopClock();
  await app.open(TRIO);
  await app.players.fill("Xia\nYan");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/\/eeny\/#\/rhyme\?v=1&p=Xia&p=Yan&.*&end$/);
  await expect.poll(() => app.clipboard()).toBe(await app.field("Link").inputValue());
  await expect(app.qrCode).toBeVisible();
  await expect(app.dialog).toContainText("The link holds the names");
  await expect(app.dialog).not.toContainText("Chat apps");
});

/** What a camera would read from the code on the screen. */
async function scan(app: App): Promise<string | undefined> {
  const shot = (await app.qrCode.screenshot()).toString("base64");
  const { width, height, greys } = await app.page.evaluate(async (shot) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    const greens = pen?.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { width, height, greys: greens?.join() ?? "" };
  }, shot);
  const pixels = greys.split(",").flatMap((grey) => [+grey, +grey, +grey, 255]);
  const options = { inversionAttempts: "dontInvert" } as const;
  return jsQR(Uint8ClampedArray.from(pixels), width, height, options)?.data;
}

test.describe("on a sharp screen", () => {
  // A class's code is 100 modules across, which is too fine for this decoder at 300 pixels.
  test.use({ deviceScaleFactor: 2 });

  for (const [what, p, colorScheme] of [
    ["three names, in dark mode too", ["Chloé", "محمد", "李明"], "dark"],
    ["a class of 36", names(36), "light"],
  ] as const) {
    test(`the code decodes to the link of ${what}`, async ({ app }) => {
      await app.page.emulateMedia({ colorScheme });
      await app.open(link("rhyme", { p: [...p] }));
      await app.press("Share");
      await expect(app.qrCode).toHaveCSS("background-color", "rgb(255, 255, 255)");
      expect(await scan(app)).toBe(await app.field("Link").inputValue());
    });
  }
});

test("Share offers the system's sheet where there is one", async ({ app }) => {
  const shared: ShareData[] = [];
  await app.page.exposeFunction("shared", (data: ShareData) => shared.push(data));
  await app.page.addInitScript("navigator.share = (data) => shared(data)");
  await app.open(TRIO);
  await app.press("Share");
  await app.press("Send with…");
  await expect.poll(() => shared).toEqual([{ url: await app.field("Link").inputValue() }]);
});

test("a link past 2,000 characters gets a warning, and still a code", async ({ app }) => {
  await app.open(link("rhyme", { p: names(140) }));
  await app.press("Share");
  await expect(app.dialog).toContainText(/Chat apps may cut a link past 2,000/);
  await expect(app.qrCode).toBeVisible();
});

test("a link too long for a code says so", async ({ app }) => {
  await app.open(link("rhyme", { p: names(400) }));
  await app.press("Share");
  await expect(app.dialog).toContainText("too long for a QR code");
  await expect(app.qrCode).toBeHidden();
});

test("a form at fault has no link to share", async ({ app }) => {
  await app.open(TRIO);
  await app.players.fill("Ana");
  await app.press("Share");
  await expect(app.dialog).toContainText("no game to share");
  await expect(app.field("Link")).toBeHidden();
});

test("a result replays elsewhere, and claims to be no more", async ({ app, stranger }) => {
  await app.open();
  await app.list(SIX);
  await app.toggleAway("Cy");
  const result = await app.draw();
  await stranger.open(await app.shared("This result"));
  await expect(stranger.text("Replay of an earlier draw")).toBeVisible();
  await expect(stranger.part("headline")).toHaveText(result);
  await stranger.expectDrawn("name", ["Ana", "Ben", "Dev", "Eve", "Flo"]);
  expect(await stranger.draw()).toBe(result);
  await expect(stranger.result).not.toContainText(/fair|chance/i);
  expect(await stranger.stored()).toEqual({});
});

test("a set-up has the whole class, and no draw, turn or class id", async ({ app, stranger }) => {
  await app.open();
  await app.list(SIX);
  await app.choose("Pick one");
  await app.toggleAway("Cy");
  await app.pick();
  const address = await app.shared("This set-up");
  expect(address).not.toMatch(/seed|away|been|class/);
  await stranger.open(address);
  await stranger.expectDrawn("name", SIX);
  await expect(stranger.option("Pick one")).toBeChecked();
  await expect(stranger.option("Fair draw")).toBeChecked();
  await expect(stranger.text(/^Replay/)).toBeHidden();
});

test("a shared pick shows who had already been", async ({ app, stranger }) => {
  await app.open(link("rhyme", { p: SIX, pick: "first", fair: 1 }));
  const earlier = [await app.pick(), await app.pick()];
  const third = await app.pick();
  await stranger.open(await app.shared("This result"));
  await stranger.expectDrawn("name", SIX);
  await stranger.expectDrawn("outName", earlier);
  expect(await stranger.pick()).toBe(third);
  await stranger.expectTurns("3 of 6");
});

test("a replay plays its own game where a namesake is away", async ({ app, stranger }) => {
  const replay = link("rhyme", { p: SIX, fair: 1, seed: 3, at: "end" });
  await app.open();
  await app.list(SIX);
  await app.toggleAway("Ben");
  for (const each of [app, stranger]) await each.open(replay);
  await expect(app.result).toHaveText(await stranger.part("headline").innerText());
  await expect(app.tally("6 players")).toBeVisible();
});

test("after any edit, a replay is no longer called one", async ({ app }) => {
  for (const edit of [
    () => app.players.fill("Xia\nYan"),
    () => app.field("Rhyme").fill("ip dip"),
    () => app.choose("Order"),
    () => app.toggleAway("Ben"),
  ]) {
    await app.open(`${TRIO}&seed=7`);
    await expect(app.text(/^Replay/)).toBeVisible();
    await edit();
    await expect(app.text(/^Replay/)).toBeHidden();
    await expect(app.page).not.toHaveURL(/seed=/);
  }
});
