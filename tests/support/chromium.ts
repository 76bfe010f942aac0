import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

export function findOnPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The system's Chromium, or else Playwright's own. */
export const launchOptions: LaunchOptions = { executablePath: findOnPath("chromium") };
