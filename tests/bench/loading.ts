// The size of the first load, and what shows while it arrives.
import { brotliCompressSync } from "node:zlib";
import { devices } from "@playwright/test";
import { FIRST_LOAD_BUDGET, firstLoad } from "../support/first-load.ts";
import { GAMES } from "../support/inputs.ts";
import { type Bench, count, millis, throttleCpu } from "./rig.ts";

/** Wheel of Names, built from its 2022 source. */
const PEER_BYTES = 252_535;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 9e4 };

export const load: Bench = async function* (rig) {
  const { total } = firstLoad();
  yield {
    what: "First load, brotli",
    target: `at most ${count(FIRST_LOAD_BUDGET)} B`,
    figure: `${count(total)} B, ${(total / PEER_BYTES).toFixed(2)}x Wheel of Names`,
    met: total <= FIRST_LOAD_BUDGET,
  };
  for (const page of ["josephus", "goose", "list"] as const) {
    const bytes = await rig.fresh(async (app) => {
      const parts: Promise<Buffer>[] = [];
      app.page.on("response", (response) => {
        if (/\/(split|chunk)_/.test(response.url())) parts.push(response.body());
      });
      await app.open(GAMES[page]);
      await app.page.waitForLoadState("networkidle");
      const sizes = (await Promise.all(parts)).map((part) => brotliCompressSync(part).length);
      return sizes.reduce((sum, size) => sum + size, total);
    });
    yield {
      what: `The same with its parts, for a link to ${page}`,
      target: `at most ${count(FIRST_LOAD_BUDGET)} B`,
      figure: `${count(bytes)} B`,
      met: bytes <= FIRST_LOAD_BUDGET,
    };
  }
};

export const paint: Bench = async function* (rig) {
  const { painted, arrived, shift } = await rig.fresh(async (app) => {
    const devtools = await app.page.context().newCDPSession(app.page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await throttleCpu(app, 4);
    await app.open();
    await app.page.waitForLoadState("networkidle");
    return app.page.evaluate(() => {
      const shifts = new PerformanceObserver(() => {});
      shifts.observe({ type: "layout-shift", buffered: true });
      const wasm = performance
        .getEntriesByType("resource")
        .find(({ name }) => /\.wasm$/.test(name));
      return {
        painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
        arrived: wasm ? wasm.startTime + wasm.duration : NaN,
        shift: shifts.takeRecords().reduce((sum, entry) => sum + Reflect.get(entry, "value"), 0),
      };
    });
  }, devices["Moto G4"]);
  yield {
    what: "First paint, phone on slow 4G, CPU 4x, uncompressed",
    target: "before the wasm; no layout shift",
    figure: `${millis(painted)}, wasm at ${millis(arrived)}; shift ${shift.toFixed(4)}`,
    met: painted < arrived && shift === 0,
  };
};
