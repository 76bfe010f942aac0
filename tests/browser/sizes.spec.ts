import { type App, PARTS, TABS } from "../support/app.ts";
import { josephusOrder, link, rhyme } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const FIRST = "Alexandria Maximilian Christopher Oluwaseun Guadalupe Mohammed".split(" ");
const LAST = "Montgomery Papadopoulos Ramaswamy Wojciechowski Nguyễn O'Sullivan".split(" ");
const LONG_NAMES = LAST.flatMap((_, shift) =>
  FIRST.map((first, index) => `${first} ${LAST[(index + shift) % LAST.length]}`),
);

/** Each line of a name that runs into another, or off the stage or the screen. */
function collisions(app: App): Promise<string[]> {
  return app.stage.evaluate((stage, selector) => {
    const lines = [...stage.querySelectorAll(`${selector} text`)]
      .filter((line) => line.textContent)
      .map((line) => {
        // A line's box takes in the font's blank ascent and descent. Its letters fill one em.
        const { left, right, top, height } = line.getBoundingClientRect();
        const em = parseFloat(getComputedStyle(line).fontSize);
        const blank = (height - em * ((line as SVGTextElement).getScreenCTM()?.a ?? 1)) / 2;
        const [name, parent] = [line.textContent, line.parentNode];
        return { name, parent, left, right, top: top + blank, bottom: top + height - blank };
      });
    const edge = stage.getBoundingClientRect();
    return lines.flatMap((a, index) => {
      const isInside =
        a.left >= Math.max(edge.left, 0) &&
        a.right <= Math.min(edge.right, innerWidth) &&
        a.top >= Math.max(edge.top, 0) &&
        a.bottom <= Math.min(edge.bottom, innerHeight);
      const hit = lines
        .slice(0, index)
        .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        .map((b) => `${a.name} overlaps ${b.name}`);
      return isInside ? hit : [...hit, `${a.name} is off the stage`];
    });
  }, PARTS.name);
}

/** What is wrong with the Result that stands in the ring. */
function headlineFaults(app: App): Promise<string[]> {
  return app.result.evaluate((result) => {
    const size = (words: Element) =>
      parseFloat(getComputedStyle(words).fontSize) *
      (words instanceof SVGGraphicsElement ? (words.getScreenCTM()?.a ?? 0) : 1);
    const sentence = result.querySelector("p") as Element;
    const [box, room] = [sentence.getBoundingClientRect(), result.getBoundingClientRect()];
    const face = document.querySelector(".winner")?.getBoundingClientRect() ?? box;
    const rivals = [...document.querySelectorAll(".name text, p, button")].filter(
      (words) => words !== sentence && words.checkVisibility() && size(words) >= size(sentence),
    );
    return [
      box.height > room.height + 2 || box.width > room.width + 1 ? "It overflows" : "",
      box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ? "It is clipped" : "",
      face.bottom > box.top || face.top < 0 ? "The face is not above it" : "",
      ...rivals.map((words) => `“${words.textContent}” is as large`),
    ].filter(Boolean);
  });
}

for (const page of ["rhyme", "goose"] as const) {
  for (const view of ["the page", "Present"]) {
    test(`8 to 36 long names are whole and apart: ${page}, in ${view}`, async ({ app }) => {
      await app.open(`#/${page}`);
      await app.page.evaluate(() => document.fonts.ready);
      if (view === "Present") await app.press("Present");
      for (const count of [8, 11, 16, 20, 25, 30, 33, 36]) {
        const names = LONG_NAMES.slice(0, count);
        await app.follow(link(page, { p: names }));
        // The picker stands outside the ring, and is named in the middle.
        const seated = names.slice(page === "goose" ? 1 : 0);
        const words = async () => (await app.drawn("name")).join(" ");
        await expect.poll(words, `${count} names`).toBe(seated.join(" "));
        expect.soft(await collisions(app), `${count} names`).toEqual([]);
      }
    });
  }
}

test("28 full names are at least 14 px with both side cards open", async ({ app }) => {
  const names = LONG_NAMES.slice(0, 28).map((name) => name.replace(/ (.{7}).+/, " $1"));
  await app.open(link("rhyme", { p: names }));
  await expect.poll(async () => (await app.drawn("name")).join(" ")).toBe(names.join(" "));
  const size = (line: SVGTextElement) =>
    parseFloat(getComputedStyle(line).fontSize) * (line.getScreenCTM()?.a ?? 0);
  expect(await app.part("name").locator("text").first().evaluate(size)).toBeGreaterThan(13.99);
});

test("the browser puts each face where the ring's geometry has it", async ({ app }) => {
  await app.open(link("rhyme", { n: 30 }));
  await app.press("Present");
  await expect(async () => {
    const faces = await app.part("face").evaluateAll((faces) =>
      faces.map((face) => {
        const { a, b, d, e, f } = (face as SVGGElement).getScreenCTM() ?? new DOMMatrix();
        return { x: e, y: f, skew: Math.abs(a - d) + Math.abs(b) };
      }),
    );
    const gaps = faces.map(({ x, y }, seat) => {
      const before = faces.at(seat - 1) ?? { x, y };
      return Math.hypot(x - before.x, y - before.y);
    });
    const across = faces.map(({ x }) => x);
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(1000);
    expect(Math.min(...gaps) / Math.max(...gaps)).toBeGreaterThan(0.9);
    expect(Math.max(...faces.map(({ skew }) => skew))).toBeLessThan(0.001);
  }).toPass();
});

test("names stay whole and apart when the result takes its room", async ({ app }) => {
  await app.open(link("rhyme", { p: LONG_NAMES, at: "end" }));
  await app.page.evaluate(() => document.fonts.ready);
  await expect.poll(async () => (await app.drawn("name")).join(" ")).toBe(LONG_NAMES.join(" "));
  expect(await collisions(app)).toEqual([]);
});

const LONGEST = "Maximiliana Wolfeschlegelsteinhausen Montgomery-Papadopoulos";
for (const [screen, viewport] of Object.entries({
  projector: { width: 1280, height: 720 },
  phone: { width: 320, height: 640 },
})) {
  test(`the Result is whole, under the face, and the largest words: ${screen}`, async ({ app }) => {
    await app.page.setViewportSize(viewport);
    await app.open();
    await app.page.evaluate(() => document.fonts.ready);
    await app.press("Present");
    for (const winner of ["Mo", "Ana Lopez", LONGEST, "W".repeat(60), "王".repeat(60)]) {
      for (const others of [["Bo"], LONG_NAMES.slice(0, 6), LONG_NAMES.slice(1)]) {
        const p = [winner, ...others];
        await app.follow(link("rhyme", { p, pick: "first", rhyme: "you", at: "end" }));
        await expect(app.result).toHaveText(`${winner} is it!`);
        await expect(app.part("face")).toHaveCount(p.length + 1);
        await expect.poll(() => headlineFaults(app), `${winner} of ${p.length}`).toEqual([]);
      }
    }
  });
}

test("at every size the centre names the speaker", async ({ app }) => {
  await app.open();
  for (const n of [2, 60, 250, 10_000]) {
    await app.follow(link("rhyme", { n }));
    await expect(app.players).toHaveValue(String(n));
    await app.press("Step forward", 2);
    await app.expectDrawn("speaker", ["Player 2"]);
  }
});

for (const tab of TABS) {
  test(`10,000 players and 1,000 beats skip and scrub in few elements: ${tab}`, async ({ app }) => {
    await app.open(link("rhyme", { n: 10_000, rhyme: rhyme(1000) }));
    await app.show(tab);
    await app.press("Skip to end");
    await expect(app.result).toContainText(`Player ${josephusOrder(10_000, 1000).at(-1)} is the`);
    expect(await app.elementCount()).toBeLessThan(3000);
    for (const [share, place] of [
      [0.50005, /^Round (5,000|4,999) /],
      [0.01005, /^Round 10[01] /],
      [0.90005, /^Round 9,00[01] /],
    ] as const) {
      await app.scrub(share);
      await app.expectAt(place);
      expect(await app.elementCount()).toBeLessThan(3000);
    }
  });
}

for (const [page, field, limit] of [
  ["rhyme", "Rhyme", "1,000 beats"],
  ["list", "Values", "10,000 values"],
] as const) {
  test(`a huge paste stays out of ${field}, which says why`, async ({ app }) => {
    await app.open(`#/${page}`);
    const before = await app.field(field).inputValue();
    await app.paste(app.field(field), "7\n".repeat(200_000));
    await expect(app.alert).toContainText(limit);
    await expect(app.field(field)).toHaveValue(before);
    await expect(app.play).toBeEnabled();
    await app.field(field).fill("1 2 3");
    await expect(app.alert).toHaveCount(0);
  });
}
