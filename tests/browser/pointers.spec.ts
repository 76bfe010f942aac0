import { GAMES, TRIO } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

for (const [page, link] of Object.entries(GAMES)) {
  test(`on the ${page} page, each step lights one pointer and its line`, async ({ app }) => {
    await app.open(link);
    await app.show("Pointers");
    for (let step = 0; step < 6; step++) {
      await app.press("Step forward");
      await expect(app.part("litPointer")).toHaveCount(1);
      const [, field] = /->(\w+) = /.exec(await app.part("chip").innerText()) ?? [];
      await expect(app.part("litLine")).toContainText(`->${field} = `);
    }
  });
}

test("Restart shows the list being built, write by write, and back", async ({ app }) => {
  await app.open(TRIO);
  await app.show("Pointers");
  await app.press("Restart");
  await app.expectDrawn("marker", ["head = NULL", "tail = NULL"]);
  await app.press("Step forward");
  await expect(app.part("chip")).toHaveText("list->head = Ana");
  await app.expectDrawn("marker", ["head", "tail = NULL"]);
  await app.press("Step forward");
  await expect(app.part("chip")).toHaveText("list->tail = Ana");
  await app.press("Step back");
  await app.expectDrawn("marker", ["head", "tail = NULL"]);
});

for (const values of [["1"], ["1", "2"]]) {
  test(`a ring of ${values.length} closes both ways`, async ({ app }) => {
    await app.open(`#/list?values=${values.join("+")}&circular=1&at=end`);
    await app.show("Pointers");
    await app.expectDrawn("value", values);
    await expect(app.part("nextArrow")).toHaveCount(values.length);
    await expect(app.part("prevArrow")).toHaveCount(values.length);
    const arrows = app.part("nextArrow").or(app.part("prevArrow"));
    const paths = await arrows.evaluateAll((all) => all.map((one) => one.getAttribute("d")));
    expect(new Set(paths).size).toBe(2 * values.length);
    await expect(app.stage).not.toContainText("NULL");
  });
}

test("next and prev differ by more than colour", async ({ app }) => {
  await app.open(TRIO);
  await app.show("Pointers");
  const dashes = (arrow: Element) => getComputedStyle(arrow).strokeDasharray;
  const next = await app.part("nextArrow").first().evaluate(dashes);
  expect(await app.part("prevArrow").first().evaluate(dashes)).not.toBe(next);
});

test("the Josephus listing reverses the circle, then eliminates", async ({ app }) => {
  await app.open(GAMES.josephus);
  await app.show("Pointers");
  await app.press("Step forward");
  await expect(app.panel).toContainText(/rearrange_?circle/i);
  await app.press("Skip to end");
  await expect(app.panel).toContainText("eliminate(");
});

test("changing tabs keeps the moment", async ({ app }) => {
  await app.open(TRIO);
  await app.press("Step forward", 2);
  await app.show("Pointers");
  await app.show("Story");
  await app.expectTold("Ben says “two”");
});
