// The cost of a step, the frames that play drops, and the quiet of a paused page.
import { watchActivity } from "../support/activity.ts";
import { type App, PARTS, TABS } from "../support/app.ts";
import { GAMES, link, names, rhyme, values } from "../support/inputs.ts";
import { type Bench, count, FRAME_MILLIS, millis, throttleCpu, times } from "./rig.ts";

const STEPS = 60;
const WATCHED_MILLIS = 6000;

const OF_SIZE = {
  rhyme: (size: number) => link("rhyme", { p: names(size), rhyme: rhyme(10) }),
  josephus: (size: number) => link("josephus", { n: size, k: 7 }),
  goose: (size: number) => link("goose", { p: names(size), rounds: 30, seed: 1 }),
  list: (size: number) => link("list", { values: values(size).join(" ") }),
};

/** The mean time of a step and its layout, over a stretch from the middle of the game. */
async function stepTime(app: App): Promise<number> {
  await app.scrub(0.4);
  return app.button("Step forward").evaluate(
    async (button: HTMLElement, { steps, parts }) => {
      const slider = document.querySelector(parts.slider) as HTMLInputElement;
      const start = slider.value;
      let spent = 0;
      for (let step = 0; step < steps; step++) {
        if (slider.value === slider.max) {
          slider.value = start;
          slider.dispatchEvent(new Event("input", { bubbles: true }));
        }
        await new Promise(requestAnimationFrame);
        await new Promise((painted) => setTimeout(painted));
        const before = performance.now();
        button.click();
        // The page follows in microtasks, and this task comes before any other.
        await Reflect.get(window, "scheduler").postTask(
          () => document.body.getBoundingClientRect(),
          { priority: "user-blocking" },
        );
        spent += performance.now() - before;
      }
      return spent / steps;
    },
    { steps: STEPS, parts: PARTS },
  );
}

export const step: Bench = async function* (rig) {
  for (const [page, ofSize] of Object.entries(OF_SIZE)) {
    const measure = (size: number) =>
      rig.fresh(async (app) => {
        await app.open(ofSize(size));
        const spent = [];
        for (const tab of TABS) {
          await app.show(tab);
          spent.push(await stepTime(app));
        }
        return spent;
      });
    const [small, large] = [await measure(30), await measure(10_000)];
    const ratios = large.map((time, index) => time / (small[index] ?? NaN));
    const figures = TABS.map(
      (tab, index) => `${tab} ${times(ratios[index] ?? NaN)} (${millis(large[index] ?? NaN)})`,
    );
    yield {
      what: `One step, ${page}`,
      target: "at 10,000, at most 2x the cost at 30",
      figure: figures.join(", "),
      met: ratios.every((ratio) => ratio <= 2),
    };
  }
};

/** The percentage of frames that are missed over the next few seconds. */
function droppedFrames({ page }: App): Promise<number> {
  return page.evaluate(
    async ({ watched, frame }) => {
      const start = await new Promise(requestAnimationFrame);
      let [now, drawn] = [start, 0];
      for (; now - start < watched; drawn++) now = await new Promise(requestAnimationFrame);
      return Math.max(0, 100 * (1 - drawn / Math.round((now - start) / frame)));
    },
    { watched: WATCHED_MILLIS, frame: FRAME_MILLIS },
  );
}

export const play: Bench = async function* (rig) {
  for (const size of [30, 10_000]) {
    const [idle, chanting, racing] = await rig.fresh(async (app) => {
      await app.open(OF_SIZE.rhyme(size));
      await throttleCpu(app, 4);
      const idle = await droppedFrames(app);
      await app.press("Play");
      const chanting = await droppedFrames(app);
      await app.scrub(0.3);
      await app.press("Play");
      return [idle, chanting, await droppedFrames(app)] as const;
    });
    const percent = (share: number) => `${share.toFixed(1)}%`;
    yield {
      what: `Play, ${count(size)} players, CPU 4x`,
      target: "under 1% of frames dropped, beyond an idle page's",
      figure: `${percent(chanting)} at first, ${percent(racing)} later; idle ${percent(idle)}`,
      met: Math.max(chanting, racing) - idle < 1,
    };
  }
};

export const paused: Bench = async function* (rig) {
  let [timers, frames] = [0, 0];
  for (const address of Object.values(GAMES)) {
    const left = await rig.fresh(async (app) => {
      const activity = await watchActivity(app.page);
      await app.open(address);
      await app.speed.selectOption("½×");
      await app.press("Play");
      await app.press("Pause");
      await app.page.waitForTimeout(1500);
      return activity();
    });
    timers += left.timers;
    frames += left.frames + left.animations;
  }
  yield {
    what: "A paused page, each of the four",
    target: "no timers, no animation frames",
    figure: `${timers} timers, ${frames} frames or animations`,
    met: timers + frames === 0,
  };
};
