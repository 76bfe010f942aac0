// Serves the release site to the browser tests.
import { DIST, PORT, serve } from "./support/server.ts";

console.log((await serve({ "/eeny/": DIST }, PORT)).url);
