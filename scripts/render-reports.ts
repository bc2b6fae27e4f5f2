// Runs the built action on minimist against the stand-in, and photographs what it wrote, in GitHub's Markdown styles.
// It does the same with `list --markdown`, on made-up tasks.
// Usage: npm run render -- [folder] [conversation|rounds|list|readme]. It needs chromium, and installs Mermaid into .cache/.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { marked } from "marked";
import { scriptedAgent } from "../demo/choose-agent.ts";
import { bugReport, minimistFiles, offlineEnvironment, upstreamFix, wrongEdit } from "../demo/minimist-project.ts";
import { gitEnvironment } from "../test/stand-in/bare-repository.ts";
import { startStandIn } from "../test/stand-in/index.ts";
import { runJob } from "../test/stand-in/runner.ts";
import { sampleLedgers, storeTasks } from "../test/support/sample-tasks.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = resolve(process.env.TEST_DIST ?? join(root, "dist"));
const out = resolve(process.argv[2] ?? join(root, ".cache/reports"));
const mermaidFolder = join(root, ".cache/mermaid-11.12.0");
const mermaid = join(mermaidFolder, "node_modules/mermaid/dist/mermaid.min.js");
const scratch = mkdtempSync(join(tmpdir(), "untilgreen-render-"));

const put = (file: string) => `cp ${scratch}/${file} index.js; echo "// $LOOP_ROUND.$LOOP_ATTEMPT" >> index.js`;
const SCENES = {
  pass: { rounds: 1, attempts: 3, script: `[ $LOOP_ATTEMPT = 1 ] && { ${put("wrong.js")}; } || { ${put("fix.js")}; }` },
  failure: { rounds: 1, attempts: 2, script: put("wrong.js") },
  question: {
    rounds: 1,
    attempts: 3,
    script: `${put("wrong.js")}; echo "Should a lone - be a value, or stay a positional argument?" > $LOOP_DIR/blocked.md`,
  },
  "ten-rounds": {
    rounds: 10,
    attempts: 1,
    script: `[ $LOOP_ROUND -lt 10 ] && { ${put("wrong.js")}; } || { ${put("fix.js")}; }`,
  },
};

async function play(name: string, scene: (typeof SCENES)["pass"]): Promise<void> {
  const gh = await startStandIn({ files: minimistFiles() });
  try {
    writeFileSync(join(scratch, "agent.sh"), scene.script);
    const inputs = {
      "agent-command": `sh ${scratch}/agent.sh`,
      check: "npm test",
      "max-attempts": String(scene.attempts),
    };
    const alice = gh.as("alice");
    const issue = await alice.openIssue(bugReport);
    for (let round = 1; round <= scene.rounds; round++) {
      const event = await (round === 1 ? alice.label(issue, "loop") : alice.comment(issue, "/loop try once more"));
      await runJob(gh, { dist, event, inputs, env: offlineEnvironment(process.env.PATH ?? "") });
    }
    const comment = gh.comments(issue + 1).find(({ body }) => body.includes("untilgreen:status"));
    await photograph(`${name}-comment`, comment?.body ?? "");
    await photograph(`${name}-check-run`, gh.checkRuns.at(-1)?.output.summary ?? "");
  } finally {
    await gh.close();
  }
}

const SUMMARY = `Accept a lone dash as an option's value

## What changed

\`--file -\` set \`file\` to \`true\`, because \`-\` was taken for the next flag. Fixes #1, as @alice asked.

- A lone \`-\` is now a value, as in most Unix tools.
- Anything else that starts with a dash is still a flag.

\`\`\`js
parse(["--file", "-"]); // { _: [], file: "-" }
\`\`\`

## Checklist

- [x] Tests pass
- [ ] Changelog updated`;
const REPLY =
  "The pattern needs **one more character** after the dashes:\n\n```js\n/^(-|--)[^-]/\n```\n\nSo `-` does not match.";
const QUESTION = "What should `--file --` mean?\n\n1. The end of the options, as now.\n2. The value `--`.";

/** A pull request's life after round one: a thread, a question, its plain answer, a held test and an approval. */
async function playConversation(): Promise<void> {
  const workflow = { ".github/workflows/untilgreen.yml": readFileSync(join(root, "examples/with-app.yml"), "utf8") };
  const gh = await startStandIn({ files: { ...minimistFiles(), ...workflow } });
  try {
    const script = `case $LOOP_ROUND in
      1) ${put("fix.js")}; cp ${scratch}/summary.md $LOOP_DIR;;
      2) cp ${scratch}/replies.json $LOOP_DIR; echo "The pattern is right as it is. The thread says why." > $LOOP_DIR/summary.md;;
      3) cp ${scratch}/blocked.md $LOOP_DIR;;
      4) git rm -q test/dash.js; echo "They test the old meaning of two dashes." > $LOOP_DIR/test-changes.md;;
    esac`;
    const files = { "agent.sh": script, "summary.md": SUMMARY, "blocked.md": QUESTION };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
    const inputs = { "agent-command": `sh ${scratch}/agent.sh`, check: "npm test" };
    const alice = gh.as("alice");
    const issue = await alice.openIssue(bugReport);
    const pull = issue + 1;
    const wake = async () => {
      const event = await alice.dispatch("untilgreen.yml", { number: String(issue) });
      await runJob(gh, { dist, event, inputs, env: offlineEnvironment(process.env.PATH ?? "") });
    };
    const lastComment = () => gh.comments(pull).at(-1)?.body ?? "";

    await alice.label(issue, "loop");
    await wake();
    await photograph("pull-request", `# ${gh.pulls[0]?.title}\n\n${gh.pulls[0]?.body}`, 640);
    await alice.review(pull, { comments: [{ path: "index.js", line: 1, body: "Why does this work?" }] });
    const [thread] = gh.threads(pull);
    writeFileSync(join(scratch, "replies.json"), JSON.stringify({ [thread?.id ?? ""]: REPLY }));
    await wake();
    await photograph("reply", thread?.comments.at(-1)?.body ?? "", 220);
    await photograph("answer", lastComment(), 220);
    await alice.comment(pull, "/loop Handle two dashes too");
    await wake();
    await photograph("question", lastComment(), 220);
    await alice.comment(pull, "The second.");
    await wake();
    await photograph("needs-approval", lastComment(), 220);
    await alice.review(pull, { state: "approved" });
    await wake();
    await photograph("approved", lastComment(), 220);
  } finally {
    await gh.close();
  }
}

/** docs/img/pull-request.png: the title, the body and the status comment after the first round of `npm start`. */
async function playReadme(): Promise<void> {
  const gh = await startStandIn({ files: minimistFiles() });
  try {
    const alice = gh.as("alice");
    const issue = await alice.openIssue(bugReport);
    const event = await alice.label(issue, "loop");
    await runJob(gh, { dist, event, inputs: scriptedAgent().inputs, env: offlineEnvironment(process.env.PATH ?? "") });
    const comment = gh.comments(issue + 1).find(({ body }) => body.includes("untilgreen:status"));
    const box = (markdown = "") =>
      `<div style="border:1px solid #d1d9e0;border-radius:6px;padding:0 16px;min-width:0">\n\n${markdown}\n\n</div>`;
    const boxes = box(`## ${gh.pulls[0]?.title}\n\n${gh.pulls[0]?.body}`) + box(comment?.body);
    await photograph(
      "readme",
      `<div style="display:grid;grid-template-columns:2fr 3fr;gap:16px">${boxes}</div>`,
      700,
      1080,
    );
  } finally {
    await gh.close();
  }
}

/** The number of tasks in each picture of `list --markdown`, with its height. */
const LISTS = [
  { tasks: 0, height: 220 },
  { tasks: 3, height: 1050 },
  { tasks: 200, height: 1750 },
];

/** A step summary is wider than a comment. */
const SUMMARY_WIDTH = 1000;

async function playLists(): Promise<void> {
  for (const { tasks, height } of LISTS) {
    const cwd = mkdtempSync(join(scratch, "project-"));
    const options = { cwd, env: gitEnvironment(), extendEnv: false };
    await execa("git", ["init"], options);
    await execa("git", ["commit", "--allow-empty", "--message=Start"], options);
    storeTasks(cwd, sampleLedgers(tasks));
    const { stdout } = await execa(process.execPath, [join(dist, "cli.js"), "list", "--markdown"], options);
    await photograph(`list-${tasks}`, stdout, height, SUMMARY_WIDTH);
  }
}

async function photograph(name: string, markdown: string, height?: number, width = 760): Promise<void> {
  const body = (await marked.parse(markdown))
    .replace(
      /<pre><code class="language-mermaid">([\s\S]*?)<\/code>/g,
      '<pre class="mermaid" style="background:none;padding:0">$1',
    )
    .replace(/<blockquote>\n<p>\[!(\w+)\]([\s\S]*?)<\/blockquote>/g, (_, kind: string, text: string) => {
      return `<div class="markdown-alert markdown-alert-${kind.toLowerCase()}"><p class="markdown-alert-title">${kind}</p><p>${text}</div>`;
    });
  const styles = readFileSync(join(root, "node_modules/github-markdown-css/github-markdown-light.css"), "utf8");
  const page = join(scratch, `${name}.html`);
  const script = body.includes('class="mermaid"')
    ? `<script src="${pathToFileURL(mermaid)}"></script><script>mermaid.initialize({ startOnLoad: false }); mermaid.run()</script>`
    : "";
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${styles}</style><article class="markdown-body" style="padding:16px;font-size:14px">${body}</article>${script}`,
  );
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  await execa("chromium", [
    ...[
      "--headless",
      "--hide-scrollbars",
      "--virtual-time-budget=5000",
      ...quiet,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    ...[
      `--user-data-dir=${scratch}/profile`,
      `--window-size=${width},${height ?? (script ? 680 : 460)}`,
      `--screenshot=${out}/${name}.png`,
      pathToFileURL(page).href,
    ],
  ]);
  console.log(`${out}/${name}.png`);
}

async function playRounds(): Promise<void> {
  for (const [name, scene] of Object.entries(SCENES)) await play(name, scene);
}

const GROUPS = { conversation: playConversation, rounds: playRounds, list: playLists, readme: playReadme };

try {
  const wanted = process.argv[3];
  const groups = Object.entries(GROUPS).filter(([name]) => !wanted || name === wanted);
  if (groups.length === 0)
    throw new Error(`there is no group "${wanted}"; choose from ${Object.keys(GROUPS).join(", ")}`);
  mkdirSync(out, { recursive: true });
  if (!existsSync(mermaid)) await execa("npm", ["install", "--prefix", mermaidFolder, "mermaid@11.12.0"]);
  writeFileSync(join(scratch, "wrong.js"), wrongEdit());
  writeFileSync(join(scratch, "fix.js"), upstreamFix());
  for (const [, playGroup] of groups) await playGroup();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
