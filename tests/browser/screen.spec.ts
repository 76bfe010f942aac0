// The one button and the modes, on a laptop and on a phone.
import { MODES } from "../support/app.ts";
import { GAMES, link, names, rhyme, SIX, TRIO } from "../support/inputs.ts";
import { filledButtons } from "../support/looks.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a first visit says what to do, and its button is a fair draw", async ({ app }) => {
  await app.open();
  await expect(app.panel).toContainText("Type your names in Players, then press Play");
  await expect(app.option("Last one left")).toBeChecked();
  await app.list(SIX);
  const first = await app.draw();
  // Twenty more of the same have one chance in 10^15.
  let draws = 0;
  while (draws < 20 && (await app.draw()) === first) draws++;
  expect(draws).toBeLessThan(20);
});

test("one button is filled, and it keeps its place, in every mode", async ({ app }) => {
  await app.open();
  const place = await app.play.boundingBox();
  for (const mode of MODES) {
    await app.choose(mode);
    expect(await filledButtons(app), mode).toEqual(["Play"]);
    await app.draw();
    await expect(app.button("Copy result")).toBeVisible();
    expect(await filledButtons(app), mode).toEqual([mode === "Order" ? "Next" : "Play again"]);
    expect(await app.play.boundingBox(), mode).toEqual(place);
  }
});

for (const page of ["josephus", "goose", "list"] as const) {
  test(`one button is filled on the finished ${page} page`, async ({ app }) => {
    await app.open(`${GAMES[page]}&at=end`);
    await expect(app.result).not.toBeEmpty();
    // The lab always opens at its end, before anything has been played.
    expect(await filledButtons(app)).toEqual([page === "list" ? "Play" : "Play again"]);
  });
}

test("28 full names are at least 14 px in every mode, at rest and mid-count", async ({ app }) => {
  await app.page.setViewportSize({ width: 1280, height: 720 });
  await app.open(link("rhyme", { p: names(28), fair: 1 }));
  const size = (line: SVGTextElement) =>
    parseFloat(getComputedStyle(line).fontSize) * (line.getScreenCTM()?.a ?? 0);
  const name = app.part("name").locator("text").first();
  for (const mode of MODES) {
    await app.choose(mode);
    for (const share of [0, 0.5]) {
      await app.scrub(share);
      await expect.poll(() => name.evaluate(size), mode).toBeGreaterThan(13.99);
    }
  }
});

test("the button's type keeps its size under the pointer", async ({ app }) => {
  await app.open();
  const size = await app.play.evaluate((button) => getComputedStyle(button).fontSize);
  await app.play.hover();
  await expect(app.play).toHaveCSS("font-size", size);
});

test("an order is one list with nobody out, and the button steps through it", async ({ app }) => {
  await app.open(`${TRIO}&pick=order`);
  await app.press("Step forward", 4);
  await expect(app.page.getByRole("main")).not.toContainText(/is out|winner/);
  await app.press("Skip to end");
  expect(await app.lists()).toEqual([["Cy", "Ana", "Ben"]]);
  await expect(app.button("Play again")).toBeVisible();
  for (const speaker of ["Ana", "Ben"]) {
    await app.press("Next");
    await expect(app.result.locator("[aria-current]")).toHaveText(speaker);
  }
  await expect(app.play).toHaveText("Play again");
  await app.press("Copy result");
  await expect.poll(() => app.clipboard()).toBe("Here is the order\n1. Cy\n2. Ana\n3. Ben");
});

test("those who are out fade, and are not struck through", async ({ app }) => {
  await app.open(`${TRIO}&at=1`);
  await app.expectDrawn("outName", ["Cy"]);
  await expect(app.part("outName").locator("text").first()).toHaveCSS(
    "text-decoration-line",
    "none",
  );
});

test("folding the panel away gives the stage its room", async ({ app }) => {
  await app.open();
  const width = async () => (await app.stage.boundingBox())?.width ?? 0;
  const before = await width();
  await app.press("Hide the panel");
  await expect.poll(width).toBeGreaterThan(before + 200);
  await app.press("Show the panel");
  await expect(app.panel).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  const WHOLE = { ratio: 0.99 };

  test("the first view has Players, the ring and the button", async ({ app }) => {
    await app.open();
    for (const part of [app.players, app.stage, app.play]) await expect(part).toBeInViewport(WHOLE);
    expect((await app.stage.boundingBox())?.height).toBeGreaterThanOrEqual(240);
    await app.list(names(28));
    for (const part of [app.players, app.play]) await expect(part).toBeInViewport(WHOLE);
  });

  test("the button covers none of a class's ring, nor the group size", async ({ app }) => {
    await app.page.setViewportSize({ width: 390, height: 720 });
    await app.open(link("rhyme", { p: names(28), fair: 1 }));
    for (const mode of ["Last one left", "Groups"] as const) {
      await app.choose(mode);
      if (mode === "Groups") await expect(app.field("Group size")).toBeInViewport(WHOLE);
      const [ring, button] = [await app.stage.boundingBox(), await app.play.boundingBox()];
      expect((ring?.y ?? NaN) + (ring?.height ?? NaN), mode).toBeLessThan(button?.y ?? NaN);
    }
  });

  test("what was read of a paste is said in view", async ({ app }) => {
    await app.open();
    await app.paste(app.players, "Name,Year\nAna Lopez,5\nBen Okafor,5");
    await expect(app.button("Review")).toBeInViewport(WHOLE);
  });

  for (const mode of MODES) {
    test(`Play brings a class's whole ring into view: ${mode}`, async ({ app }) => {
      await app.open(link("rhyme", { p: names(20), fair: 1 }));
      await app.choose(mode);
      await app.play.tap();
      for (const part of [app.stage, app.play]) await expect(part).toBeInViewport(WHOLE);
      expect((await app.stage.boundingBox())?.height).toBeGreaterThanOrEqual(340);
      await app.page.keyboard.press("End");
      for (const part of [app.part("headline"), app.play]) await expect(part).toBeInViewport();
    });
  }

  test("the button stays under the thumb when the result comes", async ({ app }) => {
    await app.open();
    await app.play.tap();
    await expect(app.slider).toBeInViewport(WHOLE);
    const place = await app.play.boundingBox();
    await app.page.keyboard.press("End");
    await expect(app.button("Copy result")).toBeInViewport();
    // A pressed button is a pixel lower.
    expect((await app.play.boundingBox())?.y).toBeCloseTo(place?.y ?? NaN, -1);
  });

  test("news of the list is in view, beside it", async ({ app }) => {
    await app.open();
    await app.list(SIX);
    await app.reload();
    await app.list(SIX.slice(1));
    for (const part of [app.text("Removed Ana."), app.button("Undo"), app.play]) {
      await expect(part).toBeInViewport(WHOLE);
    }
  });

  test("the words keep to one row, which follows the count", async ({ app }) => {
    await app.open(link("rhyme", { n: 5, rhyme: rhyme(10) }));
    const [first, last] = [app.part("chip").first(), app.part("chip").last()];
    expect((await last.boundingBox())?.y).toBe((await first.boundingBox())?.y);
    for (let beat = 0; beat < 10; beat++) await app.page.keyboard.press("ArrowRight");
    await expect(last).toBeInViewport(WHOLE);
    await app.page.keyboard.press("Home");
    await expect(first).toBeInViewport(WHOLE);
  });

  test("an order of 12 is read without scrolling", async ({ app }) => {
    await app.open(link("rhyme", { p: names(12), pick: "order" }));
    await app.draw();
    await expect(app.part("member")).toHaveCount(12);
    await expect(app.part("member").last()).toBeInViewport(WHOLE);
  });
});
