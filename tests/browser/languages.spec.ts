import { App } from "../support/app.ts";
import { GAMES, link, TRIO } from "../support/inputs.ts";
import { holdBack } from "../support/site.ts";
import { expect, test } from "../support/test.ts";

const root = (app: App) => app.page.locator("html");

async function prefer(app: App, tags: string[]): Promise<void> {
  await app.page.addInitScript((value) => {
    Object.defineProperty(navigator, "languages", { value });
  }, tags);
}

for (const [preferred, tag] of [
  [["pt-BR"], "pt"],
  [["pl", "DE-ch", "en"], "de"],
  [["zh-Hans-CN"], "zh"],
  [["en-GB", "fr"], "en"],
  [["ko", "constructor"], "en"],
] satisfies [string[], string][]) {
  test(`a browser that prefers ${preferred} gets ${tag}, and no other catalogue`, async ({
    app,
  }) => {
    const fetched: string[] = [];
    app.page.on("request", (request) =>
      fetched.push(...(request.url().match(/locales\/.*/) ?? [])),
    );
    await prefer(app, preferred);
    await app.open();
    await expect(root(app)).toHaveAttribute("lang", tag);
    await expect(app.languages).toHaveValue(tag);
    expect(fetched).toEqual(
      tag === "en" ? [] : [`locales/${tag}.opening.txt`, `locales/${tag}.txt`],
    );
  });
}

test("the menu names each language in itself", async ({ app }) => {
  await app.open();
  const options = app.page.getByRole("combobox", { name: "Language" }).getByRole("option");
  await expect(options).toHaveCount(12);
  expect(await options.allTextContents()).toEqual(
    expect.arrayContaining(["English", "Deutsch", "Español", "हिन्दी", "日本語", "العربية"]),
  );
});

test("a switch keeps the game, its place and what is typed, and is remembered", async ({ app }) => {
  await app.open(`${TRIO}&tab=console`);
  await app.unfold("Check my output");
  await app.field("Your output").fill("half typed");
  await app.press("Step forward", 4);
  const [address, printed] = [app.page.url(), await app.consoleText()];
  const notch = await app.slider.inputValue();
  await app.languages.focus();
  await app.speak("de");
  await expect(app.page.locator(".where")).toHaveText("Runde 1 von 2");
  await expect(app.page.locator(".transport input")).toHaveValue(notch);
  await expect(app.page.locator(".pasted")).toHaveValue("half typed");
  await expect(app.languages).toBeFocused();
  expect((await app.page.getByRole("log").textContent())?.trimEnd()).toBe(printed);
  expect(app.page.url()).toBe(address);
  await app.reload();
  await expect(root(app)).toHaveAttribute("lang", "de");
});

test("a language that does not load says so, and changes nothing", async ({ app }) => {
  await app.open(TRIO);
  await app.page.route("**/de*.txt", (route) => route.fulfill({ body: "<!doctype html>" }));
  await app.languages.selectOption("de");
  await expect(app.alert).toContainText("That language did not load");
  await expect(app.languages).toHaveValue("en");
  await prefer(app, ["de"]);
  await app.reload();
  await expect(app.alert).toContainText("That language did not load");
  await expect(app.play).toBeEnabled();
});

test("the last language chosen wins, whichever arrives last", async ({ app }) => {
  const held = await holdBack(app.page, "**/de.txt");
  await app.open(TRIO);
  await app.languages.selectOption("de");
  await app.speak("fr");
  held.release();
  await app.page.waitForLoadState("networkidle");
  await expect(root(app)).toHaveAttribute("lang", "fr");
});

for (const [locale, count, list] of [
  ["de-DE", "10.000", "2, 4 und 5"],
  ["de-CH", /10['’]000/, "2, 4 und 5"],
  ["fr", "10\u202f000", "2, 4 et 5"],
  ["ja", "10,000", "2、4、5"],
] as const) {
  test(`numbers and lists follow the rules of ${locale}`, async ({ app }) => {
    await prefer(app, [locale]);
    await app.open("#/rhyme?n=10000");
    await expect(app.page.locator(".lead .tally")).toContainText(count);
    await app.open("#/josephus?n=5&k=3&keep=3&at=end");
    await expect(app.page.locator(".headline")).toContainText(list);
  });
}

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("the still frame is Arabic, and the catalogue does not wait for the wasm", async ({
    app,
  }) => {
    await app.page.route("**/eeny_bg.wasm", () => {});
    const catalogue = app.page.waitForResponse("**/locales/ar.opening.txt");
    await app.page.goto("", { waitUntil: "commit" });
    await catalogue;
    await expect(root(app)).toHaveAttribute("dir", "rtl");
    await expect(app.page.locator(".stand-in")).toHaveText(/^\P{Script=Latin}+$/u);
    await expect(app.page).toHaveTitle(/\p{Script=Arabic}/u);
  });

  test("no English shows while the catalogue is late", async ({ app }) => {
    const held = await holdBack(app.page, "**/ar.opening.txt");
    const wasm = app.page.waitForResponse("**/eeny_bg.wasm");
    await app.page.goto("", { waitUntil: "commit" });
    await (await wasm).finished();
    await app.page.waitForTimeout(500);
    expect((await app.page.locator("#app").innerText()).match(/[a-z]+/gi)).toEqual(["Eeny"]);
    held.release();
    await expect(app.page.locator(".play")).toBeEnabled();
  });

  for (const address of Object.values(GAMES)) {
    test(`${address} plays in Arabic before the whole catalogue has come`, async ({ app }) => {
      const held = await holdBack(app.page, "**/ar.txt");
      const latin = async () =>
        (await app.page.locator("#app").innerText()).match(/[a-z]+/gi) ?? [];
      const isOurs = (word: string) => !`Eeny head tail cursor NULL ${address}`.includes(word);
      await app.page.goto(address);
      for (const step of [".restart", ".forward", ".forward", ".skip"]) {
        await app.page.locator(step).click();
        expect((await latin()).filter(isOurs)).toEqual([]);
      }
      await expect(app.languages).toHaveCount(0);
      held.release();
      await expect(app.languages).toHaveValue("ar");
    });
  }

  test("the rest of a catalogue that is lost comes with Try again", async ({ page }) => {
    await page.route("**/ar.txt", (route) => route.fulfill({ body: "<!doctype html>" }));
    await page.goto("");
    const label = page.locator(".players summary");
    await expect(label).toHaveText("Who is away today?");
    await page.unroute("**/ar.txt");
    await page.locator(".host-news button").first().click();
    await expect(label).toHaveText(/^\P{Script=Latin}+$/u);
    await expect(page.locator(".host-news")).toBeHidden();
  });

  test("a count chooses among its six plural forms", async ({ app }) => {
    const forms = new Set();
    for (const beats of [1, 2, 3, 11, 100, 103]) {
      await app.open(link("rhyme", { rhyme: "la ".repeat(beats) }));
      forms.add((await app.page.locator(".tally").last().innerText()).replace(/\d+/, "#"));
    }
    expect(forms.size).toBeGreaterThanOrEqual(4);
    expect(forms.size).toBeLessThan(6);
  });

  test("the page is mirrored, but not the ring, the nodes or the code", async ({
    app,
    browser,
  }) => {
    const english = new App(await (await browser.newContext({ locale: "en" })).newPage());
    const across = (app: App, selector: string) =>
      app.page.locator(selector).evaluateAll((all) => {
        const lefts = all.map((element) => element.getBoundingClientRect().left);
        return lefts.slice(1).map((left, place) => Math.sign(left - (lefts[place] ?? 0)));
      });
    for (const [game, part] of [
      [GAMES.rhyme, "#stage .person"],
      [`${GAMES.list}&tab=pointers`, "#stage .value"],
    ] as const) {
      await Promise.all([app.open(game), english.open(game)]);
      await english.page.locator(part).nth(2).waitFor();
      await expect.poll(() => across(app, part)).toEqual(await across(english, part));
      expect(await across(app, "nav a")).toEqual([-1, -1, -1, -1]);
    }
    await expect(app.page.locator(".listing").last()).toHaveCSS("direction", "ltr");
    await english.page.context().close();
  });

  test("Latin names stand apart in a sentence, in their own order", async ({ app }) => {
    await app.open("#/rhyme?p=Ana+B.&p=Ben&p=Cy&rhyme=a+b+c&keep=2&at=end");
    const names = app.page.locator(".headline bdi");
    await expect(names).toHaveText(["Ana B.", "Ben"]);
    const [first, second] = await Promise.all([0, 1].map((at) => names.nth(at).boundingBox()));
    expect(first && second && (first.x > second.x || first.y < second.y)).toBe(true);
  });
});

test("in Arabic, the lab's Front is on the left, where the head is drawn", async ({ app }) => {
  await app.open("#/list");
  const named = ["Insert front", "Insert back", "Remove front", "Remove back"];
  const buttons = await Promise.all(named.map((name) => app.button(name).elementHandle()));
  await app.speak("ar");
  const [a = 0, b = 0, c = 0, d = 0] = await Promise.all(
    buttons.map(async (button) => (await button?.boundingBox())?.x),
  );
  expect([a < b, c < d]).toEqual([true, true]);
});

test("in Arabic, a Latin heading stands beside its tick, over its column", async ({ app }) => {
  await app.open();
  await app.paste(app.players, "Name,Year\nAlexandria Papadopoulos,5\nBen Okafor,5");
  await app.press("Review");
  const heading = app.dialog.getByRole("columnheader", { name: "Name" });
  await heading.waitFor();
  await app.speak("ar");
  const gap = await heading.locator("bdi").evaluate((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    const tick = name.previousElementSibling?.getBoundingClientRect().left ?? NaN;
    return tick - text.getBoundingClientRect().right;
  });
  expect(Math.abs(gap)).toBeLessThan(12);
});
