// The release uses nothing that the oldest supported browsers lack.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { FLOOR, lackedByScript, lackedByStyles } from "../support/floor.ts";
import { filesOf } from "../support/releases.ts";
import { DIST } from "../support/server.ts";

const ROOT = join(import.meta.dirname, "../..");

/** What a browser may lack, and what it then does without. */
const SPARE_STYLES: Record<string, string> = {
  zoom: "A projected diagram is a little smaller.",
  "justify-content: safe": "A row of words starts at its edge, and not in the middle.",
  "@property": "A change of pace restyles more of the picture.",
  "content-visibility": "The Console lays out all of a long line.",
  "contain-intrinsic-height": "It goes with that.",
  "overflow-anchor": "Safari anchors no scrolling.",
  "text-wrap": "A sentence's last line may be short.",
  "scrollbar-width": "A row that scrolls may show its bar.",
  "forced-color-adjust": "Safari forces no colours.",
  ...Object.fromEntries(
    ["size-adjust", "ascent-override", "descent-override", "line-gap-override"].map((name) => [
      name,
      "Text moves a little when the font arrives.",
    ]),
  ),
};
const SPARE_INTERFACES = [
  // Used only where they exist.
  ...["detached", "dispose", "saveData", "share", "wakeLock"],
  // The wasm's own export.
  "memory",
];

/** All that Safari 16.4, Chrome 105 and Firefox 121 have in common, other than threads. */
const WASM_FEATURES = [
  "bulk-memory",
  "exception-handling",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];

const isSpare = (style: string) =>
  style in SPARE_STYLES || style.replace(/:.*/, "") in SPARE_STYLES;

const built = (ending: string) =>
  filesOf().flatMap((path) => (path.endsWith(ending) ? join(DIST, path) : []));

function inPage(tag: "style" | "script"): string {
  const html = readFileSync(join(DIST, "index.html"), "utf8");
  return html.match(new RegExp(`(?<=<${tag}>).*?(?=</${tag}>)`, "gs"))?.join("\n") ?? "";
}

/** The stylesheets that come with a part, just as they were written. */
function sheetsOfParts(): string[] {
  const read = (name: string) => readFileSync(join(ROOT, "style", name), "utf8");
  const names = readdirSync(join(ROOT, "style")).filter((name) => name !== "index.css");
  return names.filter((name) => !read("index.css").includes(`"${name}"`)).map(read);
}

const scripts = () => [inPage("script"), ...built(".js").map((file) => readFileSync(file, "utf8"))];

/** What a `program` says if it fails. */
function complaint(program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8" });
  if (error) throw error;
  return status === 0 ? "" : stdout + stderr;
}

test("the docs state the floor that the build aims at", () => {
  expect(FLOOR).toHaveLength(3);
  for (const doc of ["README.md", "docs/hosting.md"]) {
    const text = readFileSync(join(ROOT, doc), "utf8").toLowerCase();
    for (const browser of FLOOR) expect(text, doc).toContain(browser.join(" "));
  }
});

test("the styles keep to the floor", () => {
  const newer =
    "@starting-style{a:dir(rtl){color:light-dark(red,red);top:1lh;grid-template-rows:subgrid}}";
  expect(lackedByStyles(newer)).toHaveLength(5);
  expect(inPage("style")).toContain(".stage");
  const styles = [inPage("style"), ...sheetsOfParts()].join("\n");
  expect(styles).toContain(".workshop");
  expect(lackedByStyles(styles).filter((name) => !isSpare(name))).toEqual([]);
});

test("the scripts keep to the floor's interfaces", () => {
  expect(lackedByScript("a.showPopover(URL.canParse(a.title))")).toEqual([
    "canParse",
    "showPopover",
  ]);
  expect(
    lackedByScript(scripts().join()).filter((name) => !SPARE_INTERFACES.includes(name)),
  ).toEqual([]);
});

test("the scripts keep to the floor's language", () => {
  const check = (texts: string[]) => {
    const files = texts.map((text, place) => {
      const file = test.info().outputPath(`${place}.js`);
      writeFileSync(file, text);
      return file;
    });
    const browsers = FLOOR.map((browser) => browser.join(" ")).join();
    // wasm-bindgen uses Symbol.dispose only where it exists.
    const options = ["--module", "--checkFeatures", "--noCache", "--ignore", "SymbolDispose"];
    return complaint(
      "es-check",
      "checkBrowser",
      ...files,
      "--browserslistQuery",
      browsers,
      ...options,
    );
  };
  expect(check(["[].toSorted()"])).toContain("ToSorted");
  expect(check(scripts())).toBe("");
});

test("the wasm keeps to the floor", () => {
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const check = (file: string) => complaint("wasm-opt", file, "--mvp-features", ...features);
  const newer = test.info().outputPath("tail-call.wat");
  writeFileSync(newer, "(module (func $again (return_call $again)))");
  expect(check(newer)).toContain("tail-call");
  expect(built(".wasm").length).toBeGreaterThan(4);
  expect(built(".wasm").map(check).join("")).toBe("");
});
