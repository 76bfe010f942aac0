import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "./server.ts";

export const FIRST_LOAD_BUDGET = 126_000;

export interface FirstLoad {
  files: { path: string; bytes: number }[];
  total: number;
}

/** The HTML, CSS, JS and wasm needed to play, each at brotli's highest quality (Node's default). */
export function firstLoad(dist = DIST): FirstLoad {
  const html = readFileSync(join(dist, "index.html"), "utf8");
  const linked = html.match(/(?<=(?:src|href)=")[^"]+\.(?:css|js|wasm)(?=")/g) ?? [];
  const files = ["index.html", ...linked].map((path) => ({
    path,
    bytes: brotliCompressSync(readFileSync(join(dist, path))).length,
  }));
  return { files, total: files.reduce((sum, file) => sum + file.bytes, 0) };
}
