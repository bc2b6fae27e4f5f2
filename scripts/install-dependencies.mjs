// @ts-check
// Plain JavaScript, because it runs before anything that could load TypeScript is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

const installed = Object.entries(readJson("package-lock.json").packages).every(
  ([folder, locked]) =>
    folder === "" ||
    locked.optional ||
    (existsSync(new URL(`${folder}/package.json`, root)) &&
      readJson(`${folder}/package.json`).version === locked.version),
);

if (!installed) {
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, stdio: "inherit", shell: true });
  process.exit(status ?? 1);
}
