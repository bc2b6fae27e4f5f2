import { cpSync, readdirSync } from "node:fs";
import { join, matchesGlob } from "node:path";

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
const store = process.env.LOCAL_ARTIFACTS;
const wanted = input("name");
const names = readdirSync(store).filter((name) =>
  wanted ? name === wanted : matchesGlob(name, input("pattern") || "*"),
);
if (wanted && names.length === 0) throw new Error(`this run has no artifact named ${wanted}`);

// Since its version 5, the real action gives a lone match no folder of its own, even for a pattern.
const flat = names.length === 1 || input("merge-multiple") === "true";
for (const name of names) cpSync(join(store, name), join(input("path"), flat ? "" : name), { recursive: true });
