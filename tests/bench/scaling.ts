// What ten times the input costs, in time and in wasm memory.
import { type App, PARTS, type Upload, upload } from "../support/app.ts";
import { link, names, rhyme, values } from "../support/inputs.ts";
import { workbook } from "../support/workbook.ts";
import { watchMemory } from "./memory.ts";
import { type Bench, count, median, megabytes, millis, repeat, times } from "./rig.ts";
import { untilPainted } from "./stopwatch.ts";

const RUNS = 3;
const SIZES = [1000, 10_000] as const;

function roster(size: number): string[][] {
  const rows = names(size).map((name, row) => [name, `p${row}@example.org`, String(row % 100)]);
  return [["Name", "Email", "Mark"], ...rows];
}

async function openFile(app: App, file: Upload, size: number): Promise<number> {
  await app.open();
  const redrawn = { selector: PARTS.picture, words: `${count(size)} players` };
  return untilPainted(app, "change", () => app.fileInput().setInputFiles(file), redrawn);
}

async function skipToEnd(app: App, address: string, words: string): Promise<number> {
  await app.open(address);
  const goal = { selector: PARTS.result, words };
  return untilPainted(app, "click", () => app.press("Skip to end"), goal);
}

/** Each sets the page up for an input of `size`, and times the work. */
const WORK: Record<string, (app: App, size: number) => Promise<number>> = {
  roster: (app, size) => openFile(app, upload("class.csv", roster(size).join("\n")), size),
  workbook: (app, size) => openFile(app, upload("class.xlsx", workbook(roster(size))), size),
  rounds: (app, rounds) => skipToEnd(app, link("goose", { n: 30, rounds, seed: 1 }), "races"),
  async "lab sort"(app, size) {
    await app.open(link("list", { values: values(size).join(" "), presort: 0 }));
    await app.show("Console");
    await app.prompt.fill("s");
    const sorted = { selector: PARTS.result, words: "Sorted" };
    return untilPainted(app, "keydown", () => app.prompt.press("Enter"), sorted);
  },
  async "transcript download"(app, rounds) {
    await app.open(link("goose", { n: 30, rounds, seed: 1 }));
    await app.show("Console");
    await app.page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        document.title = this.download;
      };
    });
    const offered = { selector: "title", words: ".txt" };
    return untilPainted(app, "click", () => app.press("Download"), offered);
  },
  async "Check my output"(app, size) {
    await app.open(link("rhyme", { n: 21, rhyme: rhyme(size / 10) }));
    await app.show("Console");
    const output = await app.download("Download");
    await app.unfold("Check my output");
    const judged = { selector: "[role=tabpanel]", words: "Matches" };
    return untilPainted(app, "paste", () => app.paste(app.field("Your output"), output), judged);
  },
};

export const scaling: Bench = async function* (rig) {
  for (const [what, work] of Object.entries(WORK)) {
    const measure = async (size: number) => {
      const runs = await repeat(RUNS, () =>
        rig.fresh(async (app) => {
          const bytes = await watchMemory(app);
          return { time: await work(app, size), bytes: await bytes() };
        }),
      );
      return { time: median(runs.map((run) => run.time)), bytes: runs[0]?.bytes ?? NaN };
    };
    const [small, large] = [await measure(SIZES[0]), await measure(SIZES[1])];
    const [slower, larger] = [large.time / small.time, large.bytes / small.bytes];
    yield {
      what: `Ten times the input: ${what}`,
      target: "at most 13x the time and 10x the memory",
      figure: `${times(slower)} (${millis(large.time)}), ${times(larger)} (${megabytes(large.bytes)})`,
      met: slower <= 13 && larger <= 10,
    };
  }
};
