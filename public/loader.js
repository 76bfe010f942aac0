// Chooses the language, fetches its catalogue beside the wasm, and says so when the app
// cannot start or has stopped. A release has it inside the page, where no host can lose it.

/** @typedef {"frame_not_loaded" | "frame_old_browser" | "frame_crashed"} Trouble */
/** @typedef {Trouble | "language_direction" | "frame_title" | "frame_loading" | "frame_reload"} Id */

/** A module with one SIMD type, which Safari has had since 16.4. */
const SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** After this long with nothing to play, it is likelier that the network has hung than that it is slow. */
const PATIENCE_MS = 20_000;

/** A kept copy should start within this long, and is only slowed by drawing something first. */
const KEPT_START_MS = 700;

const root = document.documentElement;
const code = /** @type {HTMLLinkElement} */ (document.getElementById("wasm")).href;
const box = /** @type {HTMLElement} */ (document.getElementById("trouble"));

/** @type {Map<string, Record<Id, string>>} scripts/packer has left these in the page. */
const languages = new Map(
  Object.entries(JSON.parse(document.getElementById("languages")?.textContent ?? "{}")),
);

/** @param {Id} id */
const words = (id) => languages.get(root.lang)?.[id] ?? "";

function rememberedLanguage() {
  try {
    return localStorage.getItem("eeny.language") ?? "";
  } catch {
    return "";
  }
}

/** Whether the service worker has served the page. In a sandboxed frame, even asking fails. */
function isKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

function chooseLanguage() {
  const wanted = [rememberedLanguage(), ...navigator.languages];
  const tags = wanted.flatMap((tag) => [tag, tag.toLowerCase().replace(/[-_].*/, "")]);
  root.lang = tags.find((tag) => languages.has(tag)) ?? "en";
  root.dir = words("language_direction");
  document.title = words("frame_title");
  document.querySelector(".stand-in")?.append(words("frame_loading"));
}

/** The wasm will ask for it, but only once it has arrived itself. */
function preloadCatalogue() {
  if (root.lang === "en") return;
  // The whole of it may be kept already. Otherwise Play waits only for its own words.
  const ending = isKept() ? "txt" : "opening.txt";
  const href = new URL(`locales/${root.lang}.${ending}`, code);
  const link = { id: "catalogue", rel: "preload", as: "fetch", crossOrigin: "", href };
  document.head.append(Object.assign(document.createElement("link"), link));
  // Their data is loaded on first use, for which there is time now.
  new Intl.PluralRules(root.lang).select(0);
}

function showStillFrame() {
  const still = /** @type {HTMLElement} */ (document.getElementById("app"));
  if (isKept()) setTimeout(() => still.removeAttribute("hidden"), KEPT_START_MS);
  else still.hidden = false;
}

/** @param {Trouble} trouble */
function show(trouble) {
  if (!box.hidden) return;
  const text = document.createElement("p");
  text.textContent = words(trouble);
  const reload = document.createElement("button");
  reload.textContent = words("frame_reload");
  reload.onclick = () => location.reload();
  box.setAttribute("role", "alert");
  box.hidden = false;
  box.replaceChildren(text, reload);
  reload.focus();
}

/**
 * A Rust panic surfaces as a trap, after which the app's state cannot be trusted.
 * @param {unknown} error
 */
function noticeTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) show("frame_crashed");
}

async function start() {
  addEventListener("error", (event) => noticeTrap(event.error));
  addEventListener("unhandledrejection", (event) => noticeTrap(event.reason));
  const patience = setTimeout(show, PATIENCE_MS, "frame_not_loaded");
  addEventListener("playable", () => {
    clearTimeout(patience);
    box.hidden = true;
    // Without it, Eeny still works online.
    import(new URL("offline.js", code).href).catch(console.warn);
  });
  preloadCatalogue();
  try {
    // @ts-expect-error: wasm-bindgen writes it.
    const glue = await import("./eeny.js");
    await glue.default();
  } catch (error) {
    console.error(error);
    noticeTrap(error);
    show("frame_not_loaded");
  }
}

/** Chrome has had `:has` since 105, and Firefox since 121. */
const isNewEnough = () =>
  typeof WebAssembly === "object" &&
  WebAssembly.validate(SIMD) &&
  CSS.supports("selector(:has(a))");

chooseLanguage();
showStillFrame();
if (isNewEnough()) void start();
else show("frame_old_browser");
