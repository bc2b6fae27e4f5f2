import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildBundles } from "./build-bundles.ts";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
rmSync(dist, { recursive: true, force: true });
await buildBundles(dist);
