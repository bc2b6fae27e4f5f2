// The demo's agent. No model is behind it: it replays fixed edits, chosen by round and attempt.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { followUp, upstreamFix, wrongEdit } from "./minimist-project.ts";

const { LOOP_ROUND, LOOP_ATTEMPT, LOOP_DIR } = process.env;
if (!LOOP_DIR) throw new Error('LOOP_DIR is not set; this agent is started by "npm start"');

function replay() {
  if (LOOP_ROUND !== "1") return { ...followUp, summary: "Test a URL as a short option's value" };
  if (LOOP_ATTEMPT === "1") return { path: "index.js", text: wrongEdit(), summary: "Keep what follows the first =" };
  return { path: "index.js", text: upstreamFix(), summary: "Parse values with = and - as minimist 1.2.8 does" };
}

const { path, text, summary } = replay();
writeFileSync(path, text);
writeFileSync(join(LOOP_DIR, "summary.md"), `${summary}\n`);
console.log(summary);
