import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.ts";

export interface Release {
  name: string;
  folder: string;
}

export function builtRelease(): Release {
  const name = readdirSync(DIST).find((name) => name.startsWith("release-"));
  if (!name) throw new Error(`No release in ${DIST}: run scripts/build`);
  return { name, folder: DIST };
}

/** The same code under another hash, which to a browser is a whole new release. */
export function nextRelease(folder: string): Release {
  const built = builtRelease().name;
  const name = "release-0123456789ab";
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, built), join(folder, name));
  for (const file of ["index.html", "service-worker.js"]) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(built, name));
  }
  return { name, folder };
}
