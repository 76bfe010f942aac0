// Times the whole Josephus order in the browser: the solver, a Fenwick tree in the same wasm
// module, and the array splice that web visualisers use. Run scripts/build-order-bench first.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

const MODULE = "target/order-bench/order_bench";
const COUNTS = [2, 3, 16, 100, 1000, 1e9];
// The largest size gets fewer runs: the Fenwick tree needs seconds for each count.
const SIZES = [
  { n: 1e5, runs: 3, methods: ["solver", "fenwick", "splice"] },
  { n: 1e6, runs: 3, methods: ["solver", "fenwick"] },
  { n: 1e7, runs: 2, methods: ["solver", "fenwick"] },
] as const;

type Method = "solver" | "fenwick" | "splice";
/** Each method returns a checksum of its order. */
type Methods = Record<Method, (n: number, k: number) => number>;

export interface OrderRow {
  n: number;
  k: number;
  solverMs: number;
  fenwickMs: number;
  /** How many times faster the solver is than the Fenwick tree. */
  ratio: number;
  /** Only at the smallest size, since splicing is quadratic. */
  spliceMs: number | undefined;
}

/** One row for each size and count. Call it from the repository's root; it leaves `page` blank. */
export async function benchOrder(page: Page): Promise<OrderRow[]> {
  // The app's content security policy would refuse the module.
  await page.goto("about:blank");
  const loaded = await page.evaluateHandle(loadMethods, {
    glue: await readFile(`${MODULE}.js`, "base64"),
    wasm: await readFile(`${MODULE}_bg.wasm`, "base64"),
  });

  const rows: OrderRow[] = [];
  for (const { n, runs, methods } of SIZES) {
    for (const k of COUNTS) {
      const best = await loaded.evaluate(race, { n, k, runs, methods: [...methods] });
      const { solver: solverMs = NaN, fenwick: fenwickMs = NaN, splice: spliceMs } = best;
      rows.push({ n, k, solverMs, fenwickMs, ratio: fenwickMs / solverMs, spliceMs });
    }
  }
  return rows;
}

/** Runs in the page. */
async function loadMethods({ glue, wasm }: { glue: string; wasm: string }): Promise<Methods> {
  const bench = await import(`data:text/javascript;base64,${glue}`);
  await bench.default({ module_or_path: `data:application/wasm;base64,${wasm}` });

  // Browsers optimise wasm in the background once it is hot, and only later calls gain from that.
  for (const k of [2, 1000]) {
    bench.solver(1e6, k);
    bench.fenwick(1e6, k);
  }

  return {
    solver: bench.solver,
    fenwick: bench.fenwick,
    splice(n, k) {
      const seats = Array.from({ length: n }, (_, index) => index + 1);
      let checksum = 0;
      let index = 0;
      while (seats.length > 0) {
        index = (index + k - 1) % seats.length;
        const [seat = 0] = seats.splice(index, 1);
        checksum = (Math.imul(checksum, 31) + seat) >>> 0;
      }
      return checksum;
    },
  };
}

/** Runs in the page. The methods take turns, and each keeps its best time in milliseconds. */
function race(
  loaded: Methods,
  { n, k, runs, methods }: { n: number; k: number; runs: number; methods: Method[] },
): Partial<Record<Method, number>> {
  const best: Partial<Record<Method, number>> = {};
  const checksums = new Set<number>();
  for (let run = 0; run < runs; run++) {
    for (const method of methods) {
      const start = performance.now();
      checksums.add(loaded[method](n, k));
      best[method] = Math.min(best[method] ?? Infinity, performance.now() - start);
    }
  }
  if (checksums.size > 1) throw new Error(`The orders differ at n=${n}, k=${k}`);
  return best;
}
