// A plain static host on loopback, with the site under a sub-path as on GitHub Pages.
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = resolve(process.env.EENY_DIST ?? join(import.meta.dirname, "../../dist"));
export const PORT = Number(process.env.EENY_PORT ?? 4173);

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** Folders by the sub-path that serves each. Changing one deploys it. */
export type Mounts = Record<string, string>;

/** How a host differs from a plain one. A change counts from the next request. */
export interface Habits {
  /** Lets browsers keep whatever it sends from a release's folder for ever. */
  caches?: boolean;
  /** Answers a missing file with the page, and status 200. */
  fallsBack?: boolean;
  /** The paths that are missing. */
  lacks?: RegExp;
  /** The paths that get no answer until `resume`. */
  hangs?: RegExp;
  /** The paths whose last few bytes wait for `resume`. */
  stalls?: RegExp;
}

export interface Server {
  url: string;
  mounts: Mounts;
  habits: Habits;
  /** The path of each request so far. */
  requests: string[];
  resume(): void;
  stop(): void;
}

export function siteUrl(port: number): string {
  return `http://127.0.0.1:${port}/eeny/`;
}

/** The file for a path, from the deepest mount that holds it. */
function locate(mounts: Mounts, path: string): string {
  const base = Object.keys(mounts)
    .sort()
    .findLast((base) => path.startsWith(base));
  const folder = base && mounts[base];
  if (!folder) throw new Error(`Nothing is mounted at ${path}`);
  return join(folder, path.slice(base.length) || "index.html");
}

const compressed = new Map<string, Buffer>();

/** Each file is compressed once, as a real host does. */
function gzipped(plain: Buffer): Buffer {
  const key = hash("sha1", plain);
  const body = compressed.get(key) ?? gzipSync(plain, { level: 9 });
  compressed.set(key, body);
  return body;
}

/** Port 0 is any free port. */
export async function serve(mounts: Mounts = { "/eeny/": DIST }, port = 0): Promise<Server> {
  const [habits, requests, held]: [Habits, string[], (() => void)[]] = [{}, [], []];
  const resumed = () => new Promise<void>((resume) => held.push(resume));
  const find = (path: string) => {
    const file = locate(mounts, path);
    if (existsSync(file) && !habits.lacks?.test(path)) return file;
    if (habits.fallsBack) return locate(mounts, "/eeny/");
    throw new Error(`${path} is missing`);
  };
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves any `..`, so the path stays inside its folder.
      const path = new URL(request.url ?? "", siteUrl(port)).pathname;
      requests.push(path);
      if (habits.hangs?.test(path)) await resumed();
      const file = find(path);
      const plain = await readFile(file);
      const type = TYPES[extname(file)] ?? "text/plain";
      const body = /png|woff/.test(type) ? plain : gzipped(plain);
      if (body !== plain) response.setHeader("Content-Encoding", "gzip");
      const life = habits.caches && path.includes("/release-") ? "max-age=31536000" : "no-store";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": life });
      if (!habits.stalls?.test(path)) return void response.end(body);
      response.write(body.subarray(0, -100));
      await resumed();
      response.end(body.subarray(-100));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: siteUrl((server.address() as AddressInfo).port),
    mounts,
    habits,
    requests,
    resume: () => {
      habits.hangs = habits.stalls = undefined;
      for (const resume of held.splice(0)) resume();
    },
    stop: () => server.close().closeAllConnections(),
  };
}
