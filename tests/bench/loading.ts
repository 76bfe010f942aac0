// A first visit: its size, what shows while it arrives, and how soon it can be played.
import { FIRST_LOAD_BUDGET, firstLoad, pages } from "../support/first-load.ts";
import { layoutShift } from "../support/looks.ts";
import { DIST, serve } from "../support/server.ts";
import { type Bench, count, median, millis, repeat } from "./rig.ts";
import { control, PHONE, slowDown, timeToPlay } from "./slow-phone.ts";

/** Wheel of Names can be played at 1.39x the control. */
const TWICE_THE_PEER = 0.69;

export const visit: Bench = async function* (rig) {
  const host = await serve({ "/eeny/": DIST, "/control/": control() });
  const time = (path: string, locale: string) =>
    rig.fresh((app) => slowDown(app).then(() => timeToPlay(app, new URL(path, host.url).href)), {
      ...PHONE,
      locale,
    });
  try {
    const bare = median(await repeat(5, () => time("../control/", "en")));
    for (const { name, link } of await rig.fresh(pages)) {
      const english = median(await repeat(5, () => time(link, "en")));
      const arabic = median(await repeat(5, () => time(link, "ar")));
      const ratio = (taken: number) => `${(taken / bare).toFixed(2)}x (${millis(taken)})`;
      yield {
        what: `First visit to ${name}, until it can be played`,
        target: `at most ${TWICE_THE_PEER}x the control`,
        figure: `English ${ratio(english)}, Arabic ${ratio(arabic)}`,
        met: Math.max(english, arabic) / bare <= TWICE_THE_PEER,
      };
    }
  } finally {
    host.stop();
  }
};

export const load: Bench = async function* (rig) {
  for (const { name, link } of await rig.fresh(pages)) {
    const { total } = await rig.fresh((app) => firstLoad(app, link));
    yield {
      what: `First load of ${name}, brotli`,
      target: `at most ${count(FIRST_LOAD_BUDGET)} B`,
      figure: `${count(total)} B`,
      met: total <= FIRST_LOAD_BUDGET,
    };
  }
};

export const paint: Bench = async function* (rig) {
  const { painted, arrived, shift } = await rig.fresh(async (app) => {
    await slowDown(app);
    await app.open();
    await app.page.waitForLoadState("networkidle");
    const times = await app.page.evaluate(() => {
      const wasm = performance
        .getEntriesByType("resource")
        .find(({ name }) => /\.wasm$/.test(name));
      return {
        painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
        arrived: wasm ? wasm.startTime + wasm.duration : NaN,
      };
    });
    return { ...times, shift: await layoutShift(app.page) };
  }, PHONE);
  yield {
    what: "First paint, phone on slow 4G, CPU 4x",
    target: "before the wasm; no layout shift",
    figure: `${millis(painted)}, wasm at ${millis(arrived)}; shift ${shift.toFixed(4)}`,
    met: painted < arrived && shift === 0,
  };
};
