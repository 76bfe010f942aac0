// Finds out whether a page is idle.
import type { Page } from "@playwright/test";

export interface Activity {
  timers: number;
  frames: number;
  animations: number;
}

export const IDLE: Activity = { timers: 0, frames: 0, animations: 0 };

/** Call it before the page loads. It returns a way to count what the page has scheduled. */
export async function watchActivity(page: Page): Promise<() => Promise<Activity>> {
  await page.addInitScript(() => {
    const pending = { timers: new Set<number>(), frames: new Set<number>() };
    for (const [ids, start, stop] of [
      [pending.timers, "setTimeout", "clearTimeout"],
      [pending.timers, "setInterval", "clearInterval"],
      [pending.frames, "requestAnimationFrame", "cancelAnimationFrame"],
    ] as const) {
      const [schedule, cancel] = [Reflect.get(window, start), Reflect.get(window, stop)];
      Reflect.set(window, start, (then: (time: number) => void, millis?: number) => {
        const id: number = Reflect.apply(schedule, window, [
          (time: number) => {
            if (start !== "setInterval") ids.delete(id);
            then(time);
          },
          millis,
        ]);
        ids.add(id);
        return id;
      });
      Reflect.set(window, stop, (id: number) => {
        ids.delete(id);
        cancel(id);
      });
    }
    Reflect.set(window, "pending", pending);
  });
  return () =>
    page.evaluate(() => {
      const { timers, frames } = Reflect.get(window, "pending");
      const running = document.getAnimations().filter(({ playState }) => playState === "running");
      return { timers: timers.size, frames: frames.size, animations: running.length };
    });
}
