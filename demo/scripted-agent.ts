// The demo's agent. No model is behind it: it replays fixed edits, chosen by round and attempt.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { followUp, upstreamFix, wrongEdit } from "./minimist-project.ts";

const { LOOP_ROUND, LOOP_ATTEMPT, LOOP_DIR } = process.env;
if (!LOOP_DIR) throw new Error('LOOP_DIR is not set; this agent is started by "npm start"');

const TITLE = "Parse option values that contain = or -";
const FIX = "A short option's value now keeps all that follows its first `=`, and a lone `-` counts as a value.";

/** `summary` becomes the pull request's title and body, so it describes the whole change and not only this edit. */
function replay() {
  if (LOOP_ROUND !== "1") {
    const summary = `${TITLE}, such as URLs\n\n${FIX} A new test covers a URL with a query string.`;
    return { ...followUp, says: "Test a URL as a short option's value", summary };
  }
  if (LOOP_ATTEMPT === "1") {
    const summary = "Keep what follows the first =";
    return { path: "index.js", text: wrongEdit(), says: summary, summary };
  }
  return { path: "index.js", text: upstreamFix(), says: "Apply minimist 1.2.8's fix", summary: `${TITLE}\n\n${FIX}` };
}

const { path, text, says, summary } = replay();
writeFileSync(path, text);
writeFileSync(join(LOOP_DIR, "summary.md"), `${summary}\n`);
console.log(says);
