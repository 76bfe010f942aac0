// What the tests of classes share.
import { expect } from "@playwright/test";
import type { App } from "./app.ts";

export const REDS = ["Rae", "Raj", "Ros"];
export const BLUES = ["Bea", "Bo"];

export const MONDAY = "2030-03-04T09:00:00";
export const TUESDAY = "2030-03-05T09:00:00";

/** Begins a class with these lines in Players, and leaves it open. */
export async function makeClass(app: App, title: string, lines: string[]): Promise<void> {
  await app.press("Classes");
  await app.press("New class");
  await expect(app.players).toBeFocused();
  await app.players.fill(lines.join("\n"));
  await app.className.fill(title);
}

/** Puts these in local storage, as an earlier visit might have, and opens the bare address. */
export async function openWithStored(app: App, stored: Record<string, string>): Promise<void> {
  await app.open();
  await app.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await app.open();
}
