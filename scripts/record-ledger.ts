import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FORMAT } from "../src/ledger/format.ts";
import { startStandIn } from "../test/stand-in/index.ts";
import { startJob } from "../test/stand-in/runner.ts";
import { buildBundles } from "./build-bundles.ts";

// Runs the bundled action against the stand-in, with a scripted agent, and keeps the repository that it leaves.

const fixture = fileURLToPath(new URL(`../test/ledger/fixtures/format-${FORMAT}.bundle`, import.meta.url));
if (existsSync(fixture)) throw new Error(`${fixture} exists, and later versions must open it as it is; keep it`);

const AGENT = String.raw`echo '{"cost_usd": 0.25, "input_tokens": 1000, "output_tokens": 200}' > "$LOOP_DIR/usage.json"
echo "Attempt $LOOP_ROUND.$LOOP_ATTEMPT" | tee "$LOOP_DIR/summary.md" > "$LOOP_DIR/notes.md"
case $LOOP_ROUND.$LOOP_ATTEMPT in
1.1) echo 40 > answer.txt ;;
1.2) echo 42 > answer.txt ;;
1.*) echo "Attempt $LOOP_ATTEMPT: it is 42." >> NOTES.md ;;
2.*)
  echo 43 > answer.txt
  echo 'grep -qx 43 answer.txt' > test/answer.test.sh
  echo "The review asks for 43." > "$LOOP_DIR/test-changes.md"
  sed -n 's/^### \(.*\): answer.txt.*/{"\1": "It is 43 now."}/p' "$LOOP_DIR/prompt.md" | head -1 > "$LOOP_DIR/replies.json" ;;
*) echo "Round $LOOP_ROUND" >> NOTES.md ;;
esac
`;

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const files = {
  ".github/workflows/untilgreen.yml": /```yaml\n([\s\S]*?)```/.exec(readme)?.[1] ?? "",
  ".github/loops/fix.yml":
    "agent: { command: sh agent.sh }\nchecks: { test: sh test/answer.test.sh }\nsandbox: off\nlimits: { attempts: 2 }\n",
  "agent.sh": AGENT,
  "answer.txt": "41\n",
  "tasks.md": "- [ ] Make the answer 42\n- [ ] Explain it in NOTES.md\n",
  "test/answer.test.sh": "grep -qx 42 answer.txt\n",
};

const dist = mkdtempSync(join(tmpdir(), "untilgreen-record-"));
const gh = await startStandIn({ files });
try {
  await buildBundles(dist);
  const alice = gh.as("alice");
  const run = async (event: Parameters<typeof startJob>[1]["event"], expected: string) => {
    const { outputs, log } = await startJob(gh, { dist, event, inputs: { plan: "tasks.md" } }).done;
    if (outputs.outcome !== expected) throw new Error(`expected ${expected}, not ${outputs.outcome}:\n${log}`);
  };
  const issue = await alice.openIssue({ title: "The answer is off by one", body: "It should be forty-two." });
  await run(await alice.label(issue, "loop"), "passed");
  await alice.review(2, { comments: [{ path: "answer.txt", line: 1, body: "Make it 43 after all." }] });
  await run(await alice.dispatch("untilgreen.yml", { number: "2" }), "needs_approval");
  await run(await alice.comment(2, "/loop continue"), "passed");
  gh.git("bundle", "create", "--quiet", fixture, "--branches", "--glob=refs/untilgreen/*");
} finally {
  await gh.close();
  rmSync(dist, { recursive: true, force: true });
}
