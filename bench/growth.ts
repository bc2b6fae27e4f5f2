import { type Figure, median, ms, sized } from "./figure.ts";
import { serveApi } from "./loopback-api.ts";
import { bundle, bundleProgram, newFolder, weighNode } from "./programs.ts";
import { loopFile, newProject } from "./project.ts";

type Taken = Record<"ms" | "mb", number>;

const times = <T>(count: number, make: (n: number) => T) => Array.from({ length: count }, (_, n) => make(n + 1));

async function checks(count: number): Promise<Taken> {
  const root = await newProject(loopFile({ checks: Object.fromEntries(times(count, (n) => [`c${n}`, `echo ${n}`])) }));
  return weighNode(root, [bundle("cli"), "check"]);
}

async function planItems(count: number): Promise<Taken> {
  const item = (n: number) => `- [ ] Write part ${n}\n${n > 1 ? `  - needs: ${n - 1}\n` : ""}`;
  const root = await newProject({
    "plan.md": times(count, item).join(""),
    "agent.sh": "echo done > work.txt",
    "check.sh": "test ! -f work.txt",
    ...loopFile({ plan: "plan.md", limits: { attempts: 1 } }),
  });
  return weighNode(root, [bundle("cli"), "run", "--json"], { prints: /"outcome": ?"max_attempts"/ });
}

/** A round that reads these tests twice, stores them, and compares them with the census. */
async function roundOfTests(check: object, record: (hasFailures: boolean) => string): Promise<Taken> {
  const root = await newProject({
    ".gitignore": "report.xml\n",
    "red.txt": record(true),
    "green.txt": record(false),
    "state.txt": "red",
    "agent.sh": "printf green > state.txt",
    ...loopFile({ checks: { test: check } }),
  });
  return weighNode(root, [bundle("cli"), "run"], { prints: /^(?!.*No test census).*PASSED/s });
}

const EXIT_BY_STATE = "grep -q green state.txt";

function junitCases(count: number): Promise<Taken> {
  const testCase = (n: number, fails: boolean) =>
    `<testcase classname="suite" name="case ${n}">${fails ? '<failure message="expected 1, not 2"/>' : ""}</testcase>\n`;
  const cases = (hasFailures: boolean) => times(count, (n) => testCase(n, hasFailures && n % 100 === 0)).join("");
  const check = { run: `cp "$(cat state.txt).txt" report.xml; ${EXIT_BY_STATE}`, junit: "report.xml" };
  return roundOfTests(check, (hasFailures) => `<testsuite name="suite">\n${cases(hasFailures)}</testsuite>\n`);
}

function consoleCases(count: number): Promise<Taken> {
  const testCase = (n: number, fails: boolean) =>
    `=== RUN   TestCase${n}\n${fails ? "    cart_test.go:9: expected 1, not 2\n--- FAIL" : "--- PASS"}: TestCase${n} (0.00s)\n`;
  const cases = (hasFailures: boolean) => times(count, (n) => testCase(n, hasFailures && n % 100 === 0)).join("");
  const totals = (hasFailures: boolean) => (hasFailures ? "FAIL\nFAIL\tshop\t1.0s\n" : "PASS\nok  \tshop\t1.0s\n");
  const check = { run: `cat "$(cat state.txt).txt"; ${EXIT_BY_STATE}` };
  return roundOfTests(check, (hasFailures) => cases(hasFailures) + totals(hasFailures));
}

/** The issue's number is also the number of its comments. */
function timelinePage(_path: string, body: string): object {
  const { number: count, entries } = JSON.parse(body).variables;
  const from = Number(entries ?? 0);
  const author = { __typename: "User", login: "writer" };
  const nodes = times(Math.min(100, count - from), (n) => ({
    __typename: "IssueComment",
    id: `IC_${from + n}`,
    fullDatabaseId: String(from + n),
    at: new Date((from + n) * 60_000),
    editedAt: null,
    mine: false,
    actor: author,
    body: `${n % 10 ? "" : "/loop "}${"Some words. ".repeat(40)}`,
  }));
  const timelineItems = { nodes, pageInfo: { hasNextPage: from + 100 < count, endCursor: String(from + 100) } };
  const issue = { title: "Task", body: "", closed: false, author, labels: null, userContentEdits: null, timelineItems };
  return { data: { repository: { defaultBranchRef: { name: "main" }, issueOrPullRequest: issue } } };
}

async function grown(what: string, usual: number, take: (count: number) => Promise<Taken>): Promise<Figure> {
  const turns: { small: Taken; large: Taken }[] = [];
  for (let turn = 0; turn < sized(3, 1); turn++)
    turns.push({ small: await take(usual), large: await take(usual * 10) });
  const of = (size: "small" | "large", key: keyof Taken) => median(turns.map((turn) => turn[size][key]));
  const growthOf = (key: keyof Taken) => of("large", key) / of("small", key);
  const cost = (size: "small" | "large") => `${ms(of(size, "ms"))} and ${of(size, "mb").toFixed(0)} MB`;
  return {
    what: `Growth, ${(usual * 10).toLocaleString("en")} ${what} beside ${usual.toLocaleString("en")}`,
    target: "at most 10×",
    measured: `time ${growthOf("ms").toFixed(2)}×, memory ${growthOf("mb").toFixed(2)}×`,
    met: growthOf("ms") <= 10 && growthOf("mb") <= 10,
    detail: `${cost("large")} beside ${cost("small")}`,
  };
}

export async function growth(): Promise<Figure[]> {
  const folder = newFolder();
  const outfile = await bundleProgram("read-timeline.ts", folder);
  const api = await serveApi(timelinePage);
  const comments = (count: number) =>
    weighNode(folder, [outfile, api.url, String(count)], { prints: new RegExp(`^${count / 10} requests`) });
  try {
    return [
      await grown("checks", 10, checks),
      await grown("plan items", 20, planItems),
      await grown("tests in a JUnit report", sized(20_000, 200), junitCases),
      await grown("tests on the console", sized(20_000, 200), consoleCases),
      await grown("comments in a timeline", 100, comments),
    ];
  } finally {
    await api.close();
  }
}
