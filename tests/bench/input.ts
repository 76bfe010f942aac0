// Pastes, keystrokes and drags, beside a bare textarea.
import type { Locator } from "@playwright/test";
import { type App, PARTS } from "../support/app.ts";
import { link, names } from "../support/inputs.ts";
import { type Bench, count, FRAME_MILLIS, median, millis, type Rig, repeat, times } from "./rig.ts";
import { game, LARGEST, OF_SIZE } from "./sizes.ts";
import { frameTimes, type Goal, mainThreadTimer, untilPainted } from "./stopwatch.ts";

const PASTES = 5;
const STROKES = 12;
/** The most that the field takes, a list that is read whole, and one that is not. */
const TOO_MANY = [12_000, 100_000, 400_000];

/** A page with only a textarea. It has the site's origin, since the clipboard needs one. */
async function bareTextarea({ page }: App): Promise<Locator> {
  const body = "<textarea rows=8 cols=30 spellcheck=false></textarea>";
  await page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("bare");
  return page.getByRole("textbox");
}

async function pasteTime(app: App, field: Locator, size: number, goal?: Goal): Promise<number> {
  const runs = await repeat(PASTES, async (run) => {
    await field.fill("");
    const text = names(size, run).join("\n");
    return untilPainted(app, "paste", () => app.paste(field, text), goal);
  });
  return median(runs);
}

export const paste: Bench = async function* (rig) {
  for (const size of [30, 1000, 10_000]) {
    const bare = await rig.fresh(async (app) => pasteTime(app, await bareTextarea(app), size));
    const ours = await rig.fresh(async (app) => {
      await app.open();
      const redrawn = { selector: PARTS.picture, words: `${count(size)} players` };
      return pasteTime(app, app.players, size, redrawn);
    });
    yield {
      what: `Paste of ${count(size)} names`,
      target: "at most 1.5x a bare textarea, or one frame more",
      figure: `${times(ours / bare)}: ${millis(ours)} against ${millis(bare)}`,
      met: ours <= Math.max(1.5 * bare, bare + FRAME_MILLIS),
    };
  }
};

/** The first paste of a visit, which replaces the example. */
function firstPaste(rig: Rig, lines: string[], goal: Goal): Promise<number> {
  return rig.fresh(async (app) => {
    await app.open();
    return untilPainted(app, "paste", () => app.paste(app.players, lines.join("\n")), goal);
  });
}

export const replace: Bench = async function* (rig) {
  for (const [kind, lines] of Object.entries({
    // The browser pastes these itself.
    "a plain list": (size: number) => Array<string>(size).fill("Ana Lopez"),
    "a table": (size: number) => names(size).map((name) => `${name}\t7`),
  })) {
    const taken = (size: number) =>
      firstPaste(rig, lines(size), { selector: PARTS.picture, words: `${count(size)} players` });
    const [small, large] = [await taken(1000), await taken(10_000)];
    yield {
      what: `Paste over the example, ${kind} of 10,000`,
      target: "at most 10x the time of 1,000",
      figure: `${times(large / small)}: ${millis(large)} against ${millis(small)}`,
      met: large <= 10 * small,
    };
    const refusals = [];
    for (const size of TOO_MANY) {
      refusals.push(await firstPaste(rig, lines(size), { selector: "[role=alert]", words: "000" }));
    }
    yield {
      what: `Paste over the example, ${kind} of ${TOO_MANY.map(count).join("; ")}`,
      target: "a message within a second",
      figure: refusals.map(millis).join("; "),
      met: Math.max(...refusals) <= 1000,
    };
  }
};

/** Deletes the last character and types it again, so that the form keeps coming back to a game. */
async function strokeTimes(app: App, field: Locator): Promise<number[]> {
  const last = (await field.inputValue()).at(-1) ?? "";
  await field.press("ControlOrMeta+End");
  const timed = await mainThreadTimer(app);
  return repeat(STROKES, (stroke) => {
    const press = () => app.page.keyboard.press(stroke % 2 ? last : "Backspace");
    return timed(() => untilPainted(app, "keydown", press));
  });
}

function bareStrokeTimes(rig: Rig, text: string): Promise<number[]> {
  return rig.fresh(async (app) => {
    const field = await bareTextarea(app);
    await app.paste(field, text);
    return strokeTimes(app, field);
  });
}

/** To get a frame each, even the slowest may take only one frame more than the bare textarea's. */
function paced(what: string, views: [string, number[]][], bare: number[]) {
  const allowed = Math.max(...bare);
  const slowest = views.map(([view, ours]) => `${view} ${millis(Math.max(...ours))}`).join(", ");
  const all = views.flatMap(([, ours]) => ours);
  return {
    what,
    target: "CPU of the slowest: at most one frame more than a bare textarea's",
    figure: `${slowest}, against ${millis(allowed)}; median ${millis(median(all))}`,
    met: Math.max(...all) <= allowed + FRAME_MILLIS,
  };
}

export const keystroke: Bench = async function* (rig) {
  const huge = game(link("josephus", { n: `1${"0".repeat(17)}`, k: 1_000_000 }));
  for (const [name, size, subject] of [
    ["Players", "30 names", OF_SIZE.rhyme(30)],
    ["Players", "10,000 names", LARGEST.rhyme()],
    ["Rhyme", "1,000 beats, 10,000 names", LARGEST.rhyme()],
    ["Count", "10,000 players", LARGEST.josephus()],
    ["Number of players", "10^17", huge],
    ["Rounds", "10,000, 10,000 names", LARGEST.goose()],
    ["Values", "10,000", LARGEST.list()],
    ["C code", "after a run of 10,000", LARGEST.program()],
  ] as const) {
    let text = "";
    const views = await rig.inEachView(subject, async (app) => {
      text = await app.field(name).inputValue();
      return strokeTimes(app, app.field(name));
    });
    yield paced(`Keystroke in ${name} (${size})`, views, await bareStrokeTimes(rig, text));
  }
};

/** Drags the slider in one leap to its middle, then by stages to the far end, and back. */
export async function dragToAndFro(app: App): Promise<void> {
  await app.slider.hover({ position: { x: 5, y: 10 } });
  const { x = 0, y = 0, width = 0 } = (await app.slider.boundingBox()) ?? {};
  await untilPainted(app, "pointerdown", () => app.page.mouse.down());
  const leap = STROKES / 2;
  await repeat(2 * STROKES - leap + 1, (move) => {
    const share = 1 - Math.abs(move + leap - STROKES) / STROKES;
    return untilPainted(app, "pointermove", () => app.page.mouse.move(x + width * share, y + 10));
  });
  await app.page.mouse.up();
}

/** A long move is spread over frames, so it is each frame that counts. */
const dragTimes = (app: App) => frameTimes(app, () => dragToAndFro(app));

export const drag: Bench = async function* (rig) {
  const bare = await bareStrokeTimes(rig, "Ana");
  for (const [what, subject] of [
    ["rhyme, 30 names", OF_SIZE.rhyme(30)] as const,
    ...Object.entries(LARGEST).map(([page, largest]) => [`${page} at 10,000`, largest()] as const),
  ]) {
    yield paced(`Drag of the slider (${what})`, await rig.inEachView(subject, dragTimes), bare);
  }
};
