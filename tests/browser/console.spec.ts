import { link, rhyme, TRANSCRIPTS, transcript } from "../support/inputs.ts";
import { expect, test } from "../support/test.ts";

for (const file of TRANSCRIPTS) {
  test(`${file} comes out to the letter`, async ({ app }) => {
    const { link, text } = transcript(file);
    await app.open(link);
    await app.show("Console");
    await app.expectConsole(text);
  });
}

test("the Console stops at the present, but Copy and Download have it all", async ({ app }) => {
  const { link, text } = transcript("rhyme-names.txt");
  await app.open(link.replace("at=end", "at=1"));
  await app.show("Console");
  await app.expectConsole(text.slice(0, text.indexOf("Starting this round from Dev")));
  expect(await app.download("Download")).toBe(text);
  await app.press("Copy");
  await expect.poll(() => app.clipboard()).toBe(text);
  await app.expectAt("Round 1 of 3");
});

test("the page holds a long transcript's last 200 lines", async ({ app }) => {
  await app.open(link("rhyme", { n: 300, at: "end" }));
  await app.show("Console");
  const whole = (await app.download("Download")).trimEnd().split("\n");
  expect(whole).toHaveLength(3 + 299 * 8);
  expect((await app.consoleText()).split("\n").slice(-200)).toEqual(whole.slice(-200));
});

test("a line of 10,000 names is whole, also when it is copied by hand", async ({ app }) => {
  await app.open(link("rhyme", { n: 10_000 }));
  await app.show("Console");
  const players = `Players: ${Array.from({ length: 10_000 }, (_, place) => place + 1)}.`;
  await app.expectConsole(`Rhyme: eeny meeny miny moe\n${players}`);
  await app.log.selectText();
  await expect.poll(() => app.page.evaluate(() => String(getSelection()))).toContain(players);
});

test("rounds that are copied by hand keep their line ends, and gain none", async ({ app }) => {
  for (const n of [5, 2000]) {
    await app.open(link("rhyme", { n, at: 3 }));
    await app.show("Console");
    await expect(app.log).toContainText("Player 4 is removed");
    await app.log.selectText();
    const selected = () => app.page.evaluate(() => String(getSelection()).trim());
    await expect.poll(selected).toBe((await app.log.textContent())?.trim());
  }
});

test("a transcript past 50 MB is refused, and the order offered", async ({ app }) => {
  await app.open(link("rhyme", { n: 10_000, rhyme: rhyme(1000) }));
  await app.show("Console");
  await app.press("Download");
  await expect(app.alert).toContainText("50 MB", { timeout: 40_000 });
  const rows = (await app.download("Download the order instead")).trimEnd().split("\r\n");
  expect(rows).toHaveLength(10_001);
  expect(rows[1]).toBe("1,1000,out");
});
