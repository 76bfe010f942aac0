// What scripts/minify injects into the generated glue, when it puts that in the page.

/** The glue finds the wasm's files beside itself. */
const beside = /** @type {HTMLLinkElement} */ (document.getElementById("wasm")).href;

/**
 * A browser may have cached, for good, a host's answer from a moment when the file was missing.
 * @param {URL | string} url
 */
async function fetchFile(url) {
  const response = await window.fetch(url);
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("html");
  return isFile ? response : window.fetch(url, { cache: "reload" });
}

/**
 * Waits until the rest of the wasm would take about a round trip on a slow network. What is asked
 * for then arrives while the app starts, where asked for sooner it would only hold the wasm up.
 * @param {Promise<Response>} wasm
 */
async function nearlyArrived(wasm) {
  const reader = (await wasm).clone().body?.getReader();
  // @ts-expect-error: scripts/minify defines it.
  let awaited = 0.8 * WASM_BYTES;
  while (awaited > 0) awaited -= (await reader?.read())?.value?.length ?? Infinity;
}

/** The first page's modules by their addresses. */
async function unbundle() {
  /** @type {string[]} */
  const pages = JSON.parse(document.getElementById("pages")?.textContent ?? "[]");
  const page = pages.find((path) => path === location.hash.match(/\w+/)?.[0]) ?? "rhyme";
  const response = fetchFile(new URL(`whole_page_${page}.wasm`, beside));
  const bundle = await WebAssembly.compileStreaming(response);
  const [files, modules] = ["file", "bytes"].map((name) =>
    WebAssembly.Module.customSections(bundle, name),
  );
  const compiled = await Promise.all((modules ?? []).map((bytes) => WebAssembly.compile(bytes)));
  const addressOf = (/** @type {ArrayBuffer} */ file) =>
    new URL(new TextDecoder().decode(file), beside);
  return new Map(files?.map((file, place) => [addressOf(file).href, compiled[place]]));
}

const wasm = fetchFile(beside);

// Without it, each is fetched on its own.
const bundled = nearlyArrived(wasm)
  .then(unbundle)
  .catch(() => new Map());

/** @param {URL | string} url */
async function fetchOrFind(url) {
  if (String(url) === beside) return wasm;
  const isPart = /\/(chunk|split)_\w+\.wasm$/.test(String(url));
  return (isPart && (await bundled).get(String(url))) || fetchFile(url);
}

/**
 * @param {ReturnType<typeof fetchOrFind>} source
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(source, imports) {
  const found = await source;
  return found instanceof Response
    ? window.WebAssembly.instantiateStreaming(found, imports)
    : WebAssembly.instantiate(found, imports);
}

export {
  beside as "import.meta.url",
  fetchOrFind as fetch,
  instantiate as "WebAssembly.instantiateStreaming",
};
