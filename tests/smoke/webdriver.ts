// Just enough of the W3C WebDriver protocol to drive browsers that Playwright did not build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface Engine {
  name: string;
  driver: string;
  capabilities: object;
}

/** Sends one command to the open session: a POST if it has a body, or else a GET. */
export type Send = <T>(path: string, body?: object) => Promise<T>;

/** Repeats `attempt` until it stops throwing, for at most 30 seconds. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function call<T>(url: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

export async function withBrowser(
  engine: Engine,
  use: (send: Send) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const root = `http://127.0.0.1:${port}`;
  const driver = spawn(engine.driver, [`--port=${port}`], { stdio: "ignore" });
  try {
    await eventually(() => call(`${root}/status`));
    const { sessionId } = await call<{ sessionId: string }>(`${root}/session`, {
      capabilities: { alwaysMatch: engine.capabilities },
    });
    const session = `${root}/session/${sessionId}`;
    try {
      await use((path, body) => call(`${session}/${path}`, body));
    } finally {
      await call(session, undefined, "DELETE");
    }
  } finally {
    driver.kill();
  }
}
