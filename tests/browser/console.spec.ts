import type { App } from "../support/app.ts";
import { GAMES, link, rhyme, TRANSCRIPTS, TRIO, transcript } from "../support/inputs.ts";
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

test("a transcript past 50 MB is refused, and the order offered", async ({ app }) => {
  await app.open(link("rhyme", { n: 10_000, rhyme: rhyme(1000) }));
  await app.show("Console");
  await app.press("Download");
  await expect(app.alert).toContainText("50 MB", { timeout: 40_000 });
  const rows = (await app.download("Download the order instead")).trimEnd().split("\r\n");
  expect(rows).toHaveLength(10_001);
  expect(rows[1]).toBe("1,1000,out");
});

test("a refused clipboard gets a message", async ({ app }) => {
  await app.page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.open(TRIO);
  await app.show("Console");
  await app.press("Copy");
  await expect(app.alert).toContainText("did not allow copying");
});

test.describe("Check my output", () => {
  async function check(app: App, link: string, output: string): Promise<void> {
    await app.open(link);
    await app.show("Console");
    await app.unfold("Check my output");
    await app.field("Your output").fill(output);
  }

  for (const file of ["rhyme-numbers.txt", "josephus-7-3.txt", "list.txt"]) {
    test(`accepts ${file}, whatever its blank lines and trailing spaces`, async ({ app }) => {
      const { link, text } = transcript(file);
      await check(app, link.replace("&at=end", ""), text.replaceAll("\n", "  \n\n"));
      await expect(app.panel).toContainText("Your output matches");
    });
  }

  test("does not ask for the lines that are ours", async ({ app }) => {
    const { link, text } = transcript("rhyme-numbers.txt");
    await check(app, link, text.replace(/^(Rhyme:|Players:|.* is the winner).*\n/gm, ""));
    await expect(app.panel).toContainText("Your output matches");
  });

  test("accepts the lab's output without the typed input", async ({ app }) => {
    const { link, text } = transcript("list.txt");
    const prompts = /(input data|your data|q = quit|to insert|to get|to delete): .*\n/g;
    await check(app, link, text.replace(prompts, "$1: "));
    await expect(app.panel).toContainText("Your output matches");
  });

  test("shows the first line that differs, and follows the game", async ({ app }) => {
    const { link, text } = transcript("josephus-5-2.txt");
    await check(app, link, text.replace("Survived: 3", "Survived: 4"));
    await expect(app.panel).toContainText(/Line 3 differs.*Survived: 3.*Survived: 4/);
    await app.field("Count").fill("3");
    await expect(app.panel).toContainText("Your output matches");
  });

  test("notices an output that stops early", async ({ app }) => {
    await check(app, "#/josephus?n=3", "List: 3 2 1");
    await expect(app.panel).toContainText(/Line 2 differs.*After ordering: 1 2 3.*no more output/);
  });

  test("is not offered where the output is random", async ({ app }) => {
    for (const link of [GAMES.goose, `${TRIO}&seed=1`]) {
      await app.open(link);
      await app.show("Console");
      await expect(app.log).toBeVisible();
      await expect(app.text("Check my output")).toHaveCount(0);
    }
  });
});
