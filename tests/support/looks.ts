// What a person would see at a glance.
import type { Page } from "@playwright/test";
import type { App } from "./app.ts";

/** The words in the largest type on the screen, and its size in pixels. */
export function largestText({ page }: App): Promise<{ words: string; size: number }> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let largest = { words: "", size: 0 };
    while (walker.nextNode()) {
      const { parentElement: parent, textContent: words } = walker.currentNode;
      if (!words?.trim() || !parent?.checkVisibility({ opacityProperty: true })) continue;
      const scale = parent instanceof SVGGraphicsElement ? (parent.getScreenCTM()?.a ?? 0) : 1;
      const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
      if (size > largest.size) largest = { words, size };
    }
    return largest;
  });
}

/** Whatever scrolls or leaves the screen, and each name that leaves its row or breaks mid-word. */
export function misfits({ page }: App): Promise<string[]> {
  return page.evaluate(() => {
    const isWithin = (inner: DOMRect, outer: DOMRect) =>
      Math.min(
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
      ) > -1.5;
    const isBroken = (text: Node) =>
      [...(text.textContent ?? "").matchAll(/\S+/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      });
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return [...document.querySelectorAll("html, main *:not(svg *), .name text")].flatMap((it) => {
      const box = it.getBoundingClientRect();
      if (!it.checkVisibility() || (box.width < 2 && box.height < 2)) return [];
      const row = it.matches("li span") ? it.closest("li")?.getBoundingClientRect() : undefined;
      const clips = it.matches("html") || getComputedStyle(it).overflow !== "visible";
      const excess = Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
      const texts = row ? [it, ...it.children].flatMap((part) => [...part.childNodes]) : [];
      const faults = {
        "is clipped or scrolls": clips && it instanceof HTMLElement && excess > 1,
        "leaves the screen": !isWithin(box, screen),
        "leaves its row": row && !isWithin(box, row),
        "breaks mid-word": texts.some((text) => text instanceof Text && isBroken(text)),
      };
      return Object.entries(faults)
        .filter(([, isSo]) => isSo)
        .map(([fault]) => `${it.localName} “${it.textContent.slice(0, 30)}” ${fault}`);
    });
  });
}

/** The buttons whose ground stands out from the page's as text would. */
export function filledButtons({ page }: App): Promise<string[]> {
  return page.evaluate(() => {
    const ground = (element: Element) =>
      (getComputedStyle(element).backgroundColor.match(/[\d.]+/g) ?? []).map(Number);
    const paper = ground(document.body);
    const isFilled = (button: Element) => {
      const [red = 0, green = 0, blue = 0, alpha = 1] = ground(button);
      const apart = [red, green, blue].map((level, index) => level - (paper[index] ?? 0));
      return alpha * Math.hypot(...apart) > 120;
    };
    return [...document.querySelectorAll("button, .button")]
      .filter((button) => button.checkVisibility() && isFilled(button))
      .map((button) => button.textContent);
  });
}

/** How much has moved since the page opened, as browsers score that. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    return shifts.takeRecords().reduce((sum, entry) => sum + Reflect.get(entry, "value"), 0);
  });
}
