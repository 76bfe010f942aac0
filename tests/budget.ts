// Fails when the first load has grown past its budget.
import { FIRST_LOAD_BUDGET, firstLoad } from "./support/first-load.ts";

const { files, total } = firstLoad();
for (const { path, bytes } of [...files, { path: "in all, brotli", bytes: total }]) {
  console.log(`${bytes.toLocaleString("en").padStart(8)} B  ${path}`);
}
const spare = FIRST_LOAD_BUDGET - total;
console.log(
  `${Math.abs(spare)} B ${spare < 0 ? "over" : "under"} the budget of ${FIRST_LOAD_BUDGET} B`,
);
if (spare < 0) process.exitCode = 1;
