// Times an action inside the page, so that Playwright's own delays are left out.
import type { App } from "../support/app.ts";

/** An element, and words that it must come to hold. */
export interface Goal {
  selector: string;
  words: string;
}

const PATIENCE_MILLIS = 60_000;
/** A frame in which the page does nothing takes less than this. */
const IDLE_MILLIS = 2;

/** Milliseconds from the first `event` of `act`, until a frame that shows `goal` is painted. */
export async function untilPainted(
  { page }: App,
  event: string,
  act: () => Promise<unknown>,
  goal: Goal = { selector: "body", words: "" },
): Promise<number> {
  const watch = await page.evaluateHandle(
    ({ event, goal, patience }) => {
      const happened = new Promise<Event>((then) =>
        addEventListener(event, then, { capture: true, once: true }),
      );
      const elapsed = happened.then(async ({ timeStamp }) => {
        do {
          await new Promise(requestAnimationFrame);
          if (performance.now() - timeStamp > patience) throw new Error(`No “${goal.words}”`);
        } while (!document.querySelector(goal.selector)?.textContent?.includes(goal.words));
        // A message sent before the paint is received just after it.
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => {
          port1.onmessage = painted;
          port2.postMessage(0);
        });
        return performance.now() - timeStamp;
      });
      return { elapsed };
    },
    { event, goal, patience: PATIENCE_MILLIS },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

export type Timer = (act: () => Promise<unknown>) => Promise<number>;

/** A way to time the CPU of the page's main thread, which other work on the machine adds little to. */
export async function mainThreadTimer({ page }: App): Promise<Timer> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  return async (act) => {
    const before = await spent();
    await act();
    return (await spent()) - before;
  };
}

interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  /** Microseconds of CPU. */
  tdur?: number;
}

/** The CPU time of the page's main thread for each frame during `act`, but for the idle ones. */
export async function frameTimes({ page }: App, act: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser?.startTracing(page, { categories });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "UpdateLayoutTree")?.tid;
  const named = (wanted: string) =>
    events.filter(({ name, tid }) => name === wanted && tid === main);
  const commits = named("Commit").map(({ ts }) => ts);
  const frames = Array<number>(commits.length + 1).fill(0);
  for (const { ts, tdur = 0 } of named("RunTask")) {
    const frame = commits.filter((commit) => commit < ts).length;
    frames[frame] = (frames[frame] ?? 0) + tdur / 1000;
  }
  return frames.filter((time) => time > IDLE_MILLIS);
}
