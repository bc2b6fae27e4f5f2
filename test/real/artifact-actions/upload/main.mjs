import { cpSync, existsSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
const source = input("path");
const artifact = join(process.env.LOCAL_ARTIFACTS, input("name"));

if (existsSync(source)) {
  if (input("overwrite") === "true") rmSync(artifact, { recursive: true, force: true });
  if (existsSync(artifact)) throw new Error(`this run already has an artifact named ${input("name")}`);
  // As on GitHub, links are followed and hidden files are left out.
  cpSync(source, statSync(source).isDirectory() ? artifact : join(artifact, basename(source)), {
    recursive: true,
    dereference: true,
    filter: (path) => !basename(path).startsWith("."),
  });
} else {
  console.log(`there is nothing to upload at ${source}`);
  if (input("if-no-files-found") === "error") process.exitCode = 1;
}
