// Runs the built action on minimist against the stand-in, and photographs what it wrote, in GitHub's Markdown styles.
// Usage: npm run render -- [folder]. It needs chromium on the PATH, and installs Mermaid into .cache/.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { marked } from "marked";
import { bugReport, minimistFiles, offlineEnvironment, upstreamFix, wrongEdit } from "../demo/minimist-project.ts";
import { startStandIn } from "../test/stand-in/index.ts";
import { runJob } from "../test/stand-in/runner.ts";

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

async function photograph(name: string, markdown: string): Promise<void> {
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
      `--window-size=760,${script ? 680 : 460}`,
      `--screenshot=${out}/${name}.png`,
      pathToFileURL(page).href,
    ],
  ]);
  console.log(`${out}/${name}.png`);
}

try {
  mkdirSync(out, { recursive: true });
  if (!existsSync(mermaid)) await execa("npm", ["install", "--prefix", mermaidFolder, "mermaid@11.12.0"]);
  writeFileSync(join(scratch, "wrong.js"), wrongEdit());
  writeFileSync(join(scratch, "fix.js"), upstreamFix());
  for (const [name, scene] of Object.entries(SCENES)) await play(name, scene);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
