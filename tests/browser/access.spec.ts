import type { Locator } from "@playwright/test";
import { type App, MODES, TABS } from "../support/app.ts";
import { GAMES, LONG_CLASS, link, rhyme, SIX, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

/** How far the page or its dialog scrolls sideways. */
function overflow(app: App): Promise<number> {
  return app.page.evaluate(() => {
    const panes = [...document.querySelectorAll("html, dialog[open]")];
    return Math.max(...panes.map((pane) => pane.scrollWidth - pane.clientWidth));
  });
}

// Zooming a 1280x720 window to 200% leaves it 640x360 CSS pixels.
for (const [screen, viewport, deviceScaleFactor] of [
  ["320 px", { width: 320, height: 568 }, 1],
  ["200% zoom", { width: 640, height: 360 }, 2],
] as const) {
  test.describe(`at ${screen}`, () => {
    test.use({ viewport, deviceScaleFactor, contextOptions: { reducedMotion: "reduce" } });

    for (const [page, link] of Object.entries(GAMES)) {
      test(`the ${page} page plays with no sideways scroll`, async ({ app }) => {
        await app.open(link);
        expect(await overflow(app)).toBe(0);
        await app.press("Skip to end");
        await expect(app.result).not.toBeEmpty();
        for (const tab of TABS) {
          await app.show(tab);
          expect(await overflow(app), tab).toBe(0);
        }
      });
    }

    test("each mode plays with no sideways scroll", async ({ app }) => {
      await app.open(link("rhyme", { p: LONG_CLASS.slice(0, 12), fair: 1 }));
      expect((await app.slider.boundingBox())?.width).toBeGreaterThan(100);
      for (const mode of MODES) {
        await app.choose(mode);
        expect(await overflow(app), `${mode}, at rest`).toBe(0);
        await app.draw();
        await expect(app.button("Copy result")).toBeVisible();
        expect(await overflow(app), `${mode}, finished`).toBe(0);
      }
    });

    test("long names and huge numbers fit, in the dialogs too", async ({ app }) => {
      await app.open("#/josephus?n=1e18&k=2");
      await app.press("Show the last ten");
      await expect(app.text("The last 10")).toBeVisible();
      expect(await overflow(app), "10^18").toBe(0);
      await app.open(link("rhyme", { p: ["W".repeat(200), "M".repeat(200)], at: "end" }));
      await app.unfold("Who is away today?");
      expect(await overflow(app), "names").toBe(0);
      await app.className.fill("W".repeat(200));
      await app.press("Classes");
      await expect(app.button(/^Delete/)).toBeVisible();
      expect(await overflow(app), "Classes").toBe(0);
      await app.press("Close");
      await app.press("Share");
      await expect(app.qrCode).toBeVisible();
      expect(await overflow(app), "Share").toBe(0);
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the main controls are large enough for a child", async ({ app }) => {
    await app.open(TRIO);
    for (const name of ["Restart", "Step back", "Play", "Step forward", "Classes", "Share"]) {
      const { width = 0, height = 0 } = (await app.button(name).boundingBox()) ?? {};
      expect(Math.min(width, height), name).toBeGreaterThanOrEqual(44);
    }
    await app.button("Skip to end").tap();
    await expect(app.result).toContainText("Ben is the winner!");
  });
});

test.describe("by keyboard alone", () => {
  /** Presses Tab until `target` has the focus, which must show at every stop. */
  async function tabTo(app: App, target: Locator, key = "Tab"): Promise<void> {
    const wanted = await target.elementHandle();
    for (let stops = 0; stops < 80; stops++) {
      const { arrived, unmarked } = await app.page.evaluate((wanted) => {
        const focus = document.activeElement ?? document.body;
        const marks = [focus, focus.closest("label") ?? focus].map((it) => getComputedStyle(it));
        const isMarked =
          focus.matches("body, [tabindex='-1']") ||
          marks.some(({ outlineStyle }) => outlineStyle !== "none");
        return { arrived: focus === wanted, unmarked: isMarked ? "" : focus.outerHTML };
      }, wanted);
      expect(unmarked, "focus with no outline").toBe("");
      if (arrived) break;
      await app.page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }

  async function use(app: App, target: Locator, key = "Enter"): Promise<void> {
    await tabTo(app, target);
    await app.page.keyboard.press(key);
  }

  test("a game is typed, set up, played and read", async ({ app }) => {
    await app.open();
    await tabTo(app, app.players);
    await app.page.keyboard.type("Ana\nBen\nCy");
    await use(app, app.option("Fair draw"), "ArrowRight");
    await use(app, app.option("Last one left"), "ArrowRight");
    await use(app, app.tab("Story"), "ArrowRight");
    await expect(app.tab("Console")).toBeFocused();
    await use(app, app.button("Skip to end"));
    await expect(app.result).toContainText("Ana is it!");
    await expect(app.log).toContainText("Ana is removed");
  });

  test("each mode is chosen and played", async ({ app }) => {
    await app.open(link("rhyme", { p: SIX, fair: 1 }));
    const headlines = [/is the winner!/, /is it!/, /Here is the order/, /2 groups of 3/];
    for (const [place, mode] of MODES.entries()) {
      await expect(app.option(mode)).toBeChecked();
      await use(app, app.play);
      await app.page.keyboard.press("End");
      await expect(app.result).toContainText(headlines[place] ?? "");
      await tabTo(app, app.option(mode), "Shift+Tab");
      await app.page.keyboard.press("ArrowRight");
    }
  });

  test("a child is moved to another group, and keeps the focus", async ({ app }) => {
    await app.open("#/rhyme?p=Ana&p=Ben&p=Cy&p=Dev&rhyme=go&pick=teams&at=end");
    await use(app, app.result.getByRole("button", { name: "Ana" }));
    await use(app, app.button("Move here: group 2"));
    await expect(app.result.getByRole("list", { name: "Group 1" })).toHaveText("Cy");
    await expect(app.result.getByRole("button", { name: "Ana" })).toBeFocused();
  });

  test("the lab is reached and worked", async ({ app }) => {
    await app.open();
    await use(app, app.link("List lab"));
    await use(app, app.button("Remove back"), "Space");
    await app.page.keyboard.press("End");
    await expect(app.result).toContainText("Removed 13");
  });

  test("a dialog takes the focus, and Escape gives it back", async ({ app }) => {
    await app.open(TRIO);
    await use(app, app.button("Classes"));
    await expect(app.dialog.locator(":focus")).toHaveCount(1);
    await tabTo(app, app.button("New class"));
    await app.page.keyboard.press("Escape");
    await expect(app.button("Classes")).toBeFocused();
  });

  test("marking someone away keeps the focus in the register", async ({ app }) => {
    await app.open(TRIO);
    await use(app, app.text("Who is away today?"));
    await use(app, app.button("Ben"));
    await expect(app.button("Ben is away · Bring back")).toBeVisible();
    await expect(app.button("Ben")).toBeFocused();
  });

  test("going to a round keeps the focus on it", async ({ app }) => {
    await app.open(`${TRIO}&at=end`);
    await use(app, app.button(/^Round 1 /));
    await app.expectAt("Round 1 of 2");
    await expect(app.button(/^Round 1 /)).toBeFocused();
  });
});

test.describe("motion", () => {
  /** Presses a button, and counts the animations that are running two frames later. */
  function animationsAfter(app: App, button: string): Promise<number> {
    return app.button(button).evaluate(async (button: HTMLElement) => {
      button.click();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return document.querySelector("#stage")?.getAnimations({ subtree: true }).length ?? NaN;
    });
  }

  test("a step moves", async ({ app }) => {
    await app.open(`${TRIO}&at=1`);
    expect(await animationsAfter(app, "Skip to end")).toBeGreaterThan(0);
  });

  test("faces and arrows glide on a step, even after a drag, which they keep up with", async ({
    app,
  }) => {
    const gliding = () =>
      app.stage.evaluate((stage) => {
        const all = stage.getAnimations({ subtree: true }) as CSSTransition[];
        return [...new Set(all.map((it) => it.transitionProperty))];
      });
    await app.open(link("list", { values: "9 8 7 6 5 4 3 2 1" }));
    await app.scrub(0.5);
    expect(await gliding()).toEqual([]);
    await animationsAfter(app, "Step forward");
    expect(await gliding()).toEqual(expect.arrayContaining(["transform", "d"]));
  });

  for (const [page, link] of Object.entries(GAMES)) {
    test(`with reduced motion, the ${page} page is a sequence of stills`, async ({ app }) => {
      await app.page.emulateMedia({ reducedMotion: "reduce" });
      await app.open(link);
      for (let step = 0; step < 7; step++) {
        expect(await animationsAfter(app, "Step forward")).toBe(0);
      }
      expect(await animationsAfter(app, "Skip to end")).toBe(0);
    });
  }

  test("with reduced motion, each mode of a fair draw is too", async ({ app }) => {
    await app.page.emulateMedia({ reducedMotion: "reduce" });
    await app.open();
    for (const mode of MODES) {
      await app.choose(mode);
      for (const button of ["Step forward", "Step forward", "Skip to end"]) {
        expect(await animationsAfter(app, button), mode).toBe(0);
      }
      await expect(app.result).not.toBeEmpty();
    }
  });

  test("nothing pops or glides at top speed", async ({ app }) => {
    await app.open(link("rhyme", { n: 30, rhyme: rhyme(500) }));
    await app.speed.selectOption("100×");
    await app.press("Play");
    const running = () => app.stage.evaluate((it) => it.getAnimations({ subtree: true }).length);
    await app.expectAt(/^Round/);
    await expect.poll(running).toBe(0);
    await expect(app.button("Pause")).toBeVisible();
  });
});

test("a screen reader hears rounds, not every word", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Step forward", 3);
  await expect(app.part("announcer")).toBeEmpty();
  await app.press("Step forward");
  await expect(app.part("announcer")).toContainText("Cy is out");
  await app.show("Console");
  await expect(app.log).toHaveAttribute("aria-live", "off");
});

test.describe("right-to-left names", () => {
  const NAMES = ["محمد", "שרה", "ليلى"] as const;

  /** Whether `words` stand from left to right in `sentence`. */
  function readsInOrder(sentence: Locator, words: string[]): Promise<boolean> {
    return sentence.evaluate((sentence, words) => {
      const walker = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
      const texts: Node[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      const lefts = words.map((word) => {
        const text = texts.find((text) => text.textContent?.includes(word)) ?? sentence;
        const [range, start] = [new Range(), text.textContent?.indexOf(word) ?? -1];
        range.setStart(text, start);
        range.setEnd(text, start + word.length);
        return range.getBoundingClientRect().left;
      });
      return lefts.every((left, index) => left > (lefts[index - 1] ?? -Infinity));
    }, words);
  }

  test("keep their order in the result", async ({ app }) => {
    await app.open(link("rhyme", { p: ["Ana", ...NAMES], rhyme: "go", keep: 3, at: "end" }));
    const [first, second, third] = NAMES;
    expect(await readsInOrder(app.result, [first, second, "and", third, "are"])).toBe(true);
  });

  test("keep their order in the Story and the Console", async ({ app }) => {
    await app.open(link("rhyme", { p: [...NAMES, "Ana"], rhyme: "واحد" }));
    await app.press("Step forward");
    expect(await readsInOrder(app.part("told").last(), [NAMES[0], "says", "واحد"])).toBe(true);
    await app.show("Console");
    expect(await readsInOrder(app.log, ["Players:", ...NAMES, "Ana"])).toBe(true);
  });
});
