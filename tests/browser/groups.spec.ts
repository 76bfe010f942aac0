import type { App } from "../support/app.ts";
import { link, names, SIX } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function begin(app: App, players: string[], size: number): Promise<void> {
  await app.open();
  await app.choose("Groups");
  await app.field("Group size").fill(String(size));
  await app.list(players);
}

/** The groups on the stage, each in alphabetical order. */
async function groups(app: App): Promise<string[][]> {
  return (await app.lists()).map((group) => group.sort());
}

async function drawGroups(app: App): Promise<string[][]> {
  await app.draw();
  return groups(app);
}

async function keepApart(app: App, pairs: [string, string][]): Promise<void> {
  await app.press("Keep apart");
  for (const [one, other] of pairs) {
    await app.dialog.getByLabel("One player").selectOption(one);
    await app.dialog.getByLabel("The other player").selectOption(other);
    await app.press("Add");
  }
  await expect(app.dialog.getByRole("listitem")).toHaveCount(pairs.length);
  await app.press("Close");
}

test("pairs in a class of 28 are 14 pairs, and 29 has one three", async ({ app }) => {
  for (const [count, sizes] of [
    [28, Array(14).fill(2)],
    [29, [...Array(13).fill(2), 3]],
  ] as const) {
    await app.open(link("rhyme", { p: names(count), pick: "teams", size: 2, fair: 1 }));
    const drawn = await drawGroups(app);
    expect(drawn.map((group) => group.length).sort()).toEqual(sizes);
    expect(drawn.flat().sort()).toEqual(names(count).sort());
  }
});

test("groups are asked for by size or by number, up to half the players", async ({ app }) => {
  await begin(app, SIX, 2);
  await app.field("Number of groups").fill("4");
  await expect(app.field("Group size")).toHaveValue("");
  await app.expectFault("Number of groups", "from 2 to 3");
  await app.field("Number of groups").fill("2");
  expect(await app.draw()).toBe("2 groups of 3");
});

test("those kept apart never meet, and the rules are not shown or shared", async ({ app }) => {
  await begin(app, SIX.slice(0, 4), 2);
  await keepApart(app, [
    ["Ana", "Ben"],
    ["Ana", "Cy"],
  ]);
  await app.reload();
  for (let draws = 0; draws < 6; draws++) {
    expect((await drawGroups(app)).sort()).toEqual([
      ["Ana", "Dev"],
      ["Ben", "Cy"],
    ]);
  }
  await app.press("Copy result");
  await expect.poll(() => app.clipboard()).toContain("Group 1");
  const seen = [await app.result.innerText(), await app.clipboard(), app.page.url()];
  expect([...seen, await app.shared("This result")].join()).not.toMatch(/apart/i);
});

test("rules that cannot be followed get a message, and no groups", async ({ app }) => {
  await begin(app, SIX, 3);
  await keepApart(app, [
    ["Ana", "Ben"],
    ["Ben", "Cy"],
    ["Cy", "Ana"],
  ]);
  await app.press("Play");
  await expect(app.alert).toContainText("keep-apart rule");
  await expect(app.alert).toBeInViewport();
  await expect(app.result).toBeEmpty();
  await app.field("Group size").fill("2");
  expect(await app.draw()).toBe("3 groups of 2");
  await expect(app.alert).toHaveCount(0);
});

for (const [way, arrive] of [
  [
    "added by name",
    async (app) => {
      await app.press("Add a latecomer");
      await app.answer(app.dialog.getByRole("textbox", { name: "Name" }), "Zed");
    },
  ],
  [
    "typed in the list",
    (app) => app.players.press("ControlOrMeta+End").then(() => app.page.keyboard.type("\nZed")),
  ],
  ["brought back", (app) => app.press("Zed is away · Bring back")],
] satisfies [string, (app: App) => Promise<void>][]) {
  test(`a latecomer who is ${way} joins a smallest group, and nobody moves`, async ({ app }) => {
    const [early, wasAway] = [[...SIX, "Gus"], way === "brought back"];
    await begin(app, wasAway ? [...early, "Zed"] : early, 4);
    if (wasAway) await app.toggleAway("Zed");
    const before = await drawGroups(app);
    await arrive(app);
    const after = before.map((group) => (group.length === 3 ? [...group, "Zed"] : group));
    await expect.poll(() => groups(app)).toEqual(after);
    await app.reload();
    expect(await groups(app)).toEqual(after);
  });
}

for (const way of ["two clicks", "dragging"]) {
  test(`a child is moved by ${way}, and the move is kept and shared`, async ({ app, stranger }) => {
    await begin(app, SIX, 3);
    const [[child = "", ...rest] = [], other = []] = await drawGroups(app);
    const button = app.result.getByRole("button", { name: child });
    if (way === "dragging") {
      await button.dragTo(app.result.getByRole("list", { name: "Group 2" }), { force: true });
    } else {
      await button.click();
      await app.press("Move here: group 2");
    }
    const moved = [rest, [...other, child].sort()];
    await expect.poll(() => groups(app)).toEqual(moved);
    await app.reload();
    expect(await groups(app)).toEqual(moved);
    await stranger.open(await app.shared("This result"));
    expect(await drawGroups(stranger)).toEqual(moved);
  });
}

test("names with commas get a card, a block of text and rows for each group", async ({ app }) => {
  const [ana, ben, cy, dev] = ["Lopez, Ana", "Okafor, Ben", "Young, Cy", "Rao, Dev"] as const;
  await app.open(link("rhyme", { p: [ana, ben, cy, dev], rhyme: "go", pick: "teams", at: "end" }));
  expect(await app.lists()).toEqual([
    [ana, cy],
    [ben, dev],
  ]);
  await app.press("Copy result");
  await expect
    .poll(() => app.clipboard())
    .toBe(`2 groups of 2\n\nGroup 1\n${ana}\n${cy}\n\nGroup 2\n${ben}\n${dev}`);
  expect(await app.download("Download CSV")).toBe(
    `\ufeffGroup,Name\r\n1,"${ana}"\r\n1,"${cy}"\r\n2,"${ben}"\r\n2,"${dev}"\r\n`,
  );
});

test("someone who comes after an order is drawn is named as not in it", async ({ app }) => {
  await app.open();
  await app.list(SIX);
  await app.choose("Order");
  await app.draw();
  await app.list([...SIX, "Zed"]);
  await expect(app.text("Not in this order: Zed.")).toBeVisible();
  await app.press("Play again");
  await expect(app.text("Not in this order")).toBeHidden();
});

test("after a reload, a group size has no number of groups beside it", async ({ app }) => {
  await app.open();
  await app.choose("Groups");
  await app.field("Group size").fill("2");
  await expect.poll(() => app.linkKeys().get("size")).toBe("2");
  await app.reload();
  await expect(app.field("Number of groups")).toHaveValue("");
});

test("a stray Play again can be undone, while it counts", async ({ app }) => {
  await begin(app, names(20), 2);
  const told = await drawGroups(app);
  await expect(app.button("Undo draw")).toBeHidden();
  await app.press("Play again");
  await app.press("Undo draw");
  expect(await groups(app)).toEqual(told);
  await expect(app.button("Undo draw")).toBeHidden();
});

test("a size that suited a larger class is lowered for a smaller one", async ({ app }) => {
  await begin(app, names(28), 7);
  await app.list(SIX);
  await expect(app.field("Group size")).toHaveValue("3");
  await expect(app.field("Group size")).toHaveAccessibleDescription(/^Lowered from .?7/);
  expect(await app.draw()).toBe("2 groups of 3");
});
