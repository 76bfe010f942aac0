// Wasm memory. It never shrinks, so its size is also its peak.
import { expect } from "@playwright/test";
import { type App, TABS } from "../support/app.ts";
import { link, names, rhyme, values } from "../support/inputs.ts";
import { type Bench, megabytes } from "./rig.ts";

const LIMIT_BYTES = 64e6;
const EDITS = 200;
/** The allocator gets this many edits to settle, before memory must be flat. */
const SETTLING_EDITS = 10;

/** Call it before the page loads. It returns a way to read the bytes of the page and its workers. */
export async function watchMemory({ page }: App): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...inputs) => {
      const made = await instantiate(...inputs);
      // The first module owns the memory. Those fetched later share it.
      if (!("wasm_bindgen" in window)) {
        Reflect.set(window, "wasm_bindgen", () => made.instance.exports);
      }
      return made;
    };
    // A worker is ended as soon as it answers, which would leave nothing to measure.
    Worker.prototype.terminate = () => {};
  });
  // Once a worker is running, its `wasm_bindgen` returns the module's exports.
  const bytes = `(async () => Object.values(await wasm_bindgen())
    .find((exported) => exported instanceof WebAssembly.Memory).buffer.byteLength)()`;
  return async () => {
    const inWorkers = page.workers().map((worker) => worker.evaluate<number>(bytes));
    const sizes = await Promise.all([page.evaluate<number>(bytes), ...inWorkers]);
    return sizes.reduce((sum, size) => sum + size);
  };
}

/** Edits `field` to each of `texts` in turn, and each time plays to the end. */
async function editAndReplay(app: App, field: string, texts: string[], edits: number) {
  const skip = await app.button("Skip to end").elementHandle();
  await app.field(field).evaluate(
    async (field: HTMLInputElement, { skip, texts, edits }) => {
      for (let edit = 0; edit < edits; edit++) {
        field.value = texts[edit % texts.length] ?? "";
        field.dispatchEvent(new InputEvent("input", { bubbles: true }));
        await new Promise((next) => setTimeout(next));
        (skip as HTMLElement).click();
        await new Promise((next) => setTimeout(next));
      }
    },
    { skip, texts, edits },
  );
}

export const memory: Bench = async function* (rig) {
  const longest = names(10_000).map((name) => name.padEnd(200, "x"));
  // One more pair would pass the lab's limit on pointer writes.
  const sorts = ["reverse", "sort", "reverse", "sort"];
  const lists = [1, 2].map((seed) => values(10_000, seed).join(" "));
  for (const [game, address, field, texts] of [
    ["rhyme", "#/rhyme", "Rhyme", [rhyme(1000), rhyme(999)]],
    ["josephus", "#/josephus?n=10000", "Count", ["1e18", "999999"]],
    ["goose", "#/goose?seed=1", "Rounds", ["10000", "9999"]],
    ["list", link("list", { values: "1", op: sorts }), "Values", lists],
  ] as const) {
    const [settled, last] = await rig.fresh(async (app) => {
      const bytes = await watchMemory(app);
      await app.open(address);
      if (await app.players.isVisible()) await app.paste(app.players, longest.join("\n"));
      for (const tab of TABS.toReversed()) {
        await app.show(tab);
        await editAndReplay(app, field, [...texts], 2);
      }
      await editAndReplay(app, field, [...texts], SETTLING_EDITS);
      await expect(app.result).not.toBeEmpty();
      const settled = await bytes();
      await editAndReplay(app, field, [...texts], EDITS);
      return [settled, await bytes()] as const;
    });
    yield {
      what: `Wasm memory, ${game} at its limit`,
      target: `at most 64 MB, and flat (within 5%) over ${EDITS} edits and replays`,
      figure: `${megabytes(settled)}, then ${megabytes(last)}`,
      met: last <= LIMIT_BYTES && last <= 1.05 * settled,
    };
  }
};
