import type { Sample, Suite } from "../project.ts";
import { crate, printsFailingRun, shop } from "./cargo.ts";

const tools: Sample["tools"] = ["cargo", "cargo-nextest"];
const run = "cargo nextest run --offline";

export const suites: Record<string, Suite> = {
  default: {
    ...shop("shop::cart > "),
    tools,
    command: `${run} --no-fail-fast`,
    colours: { env: { CARGO_TERM_COLOR: "always" } },
  },
};

const sample = (source: string, flags: string, profile = "") => ({
  tools,
  files: crate({ "src/lib.rs": source, ".config/nextest.toml": `[profile.default]\n${profile}\n` }),
  command: `${run} ${flags}`,
});
const taxTest = "#[test] fn adds_the_tax() { assert_eq!(41, 42); }\n";
const starts = "#[test] fn starts() {}\n";
const flaky = '#[test] fn connects() { assert_eq!(std::env::var("NEXTEST_ATTEMPT").unwrap(), "2"); }\n';
const taxFailure = "FAILED shop > adds_the_tax (src/lib.rs:1)\n  assertion `left == right` failed\n    left: 41";

const oldFailure = `        FAIL [   0.004s] shop        adds_the_tax

--- STDOUT:              shop adds_the_tax ---

running 1 test
test adds_the_tax ... FAILED

failures:

failures:
    adds_the_tax

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

--- STDERR:              shop adds_the_tax ---
thread 'adds_the_tax' panicked at src/lib.rs:1:29:
assertion \`left == right\` failed
  left: 41
 right: 42
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace
`;

export const samples: Record<string, Sample> = {
  "stops-at-a-failure": {
    ...sample(taxTest + starts, "-j1"),
    shows: [taxFailure],
    count: 1,
    names: ["shop > adds_the_tax"],
  },
  "failures-only-and-last": {
    ...sample(taxTest + starts, "--no-fail-fast --status-level none --failure-output final"),
    env: { RUST_BACKTRACE: "1" },
    shows: [taxFailure],
    count: 2,
  },
  retries: {
    ...sample(taxTest + flaky, "--no-fail-fast --retries 2"),
    shows: [taxFailure],
    count: 2,
    names: ["shop > adds_the_tax", "shop > connects"],
  },
  flaky: { ...sample(flaky, "--retries 1"), failing: 0, shows: [], count: 1, names: ["shop > connects"] },
  "timeout-and-signal": {
    ...sample(
      "#[test] fn hangs() { loop { std::thread::park(); } }\n#[test] fn aborts() { std::process::abort(); }\n",
      "--no-fail-fast",
      'slow-timeout = { period = "1s", terminate-after = 2 }',
    ),
    failing: 2,
    shows: ["FAILED shop > hangs\n  (test timed out)", "FAILED shop > aborts\n  (test aborted with signal 6"],
    count: 2,
    names: ["shop > hangs", "shop > aborts"],
  },
  "no-capture": {
    ...sample(taxTest + starts, "--no-fail-fast --no-capture"),
    shows: [taxFailure],
    count: 2,
    names: ["shop > starts"],
  },
  "prints-a-failing-run": {
    ...sample(printsFailingRun, "--no-capture"),
    failing: 0,
    shows: [],
    count: 2,
    names: ["shop > shows_a_run"],
  },
  unindented: {
    ...sample(taxTest, "--failure-output immediate-final"),
    printed: `    Starting 2 tests across 2 binaries (run ID: 5d1a, nextest profile: default)
${oldFailure}
        PASS [   0.003s] shop::cart  starts
------------
     Summary [   0.006s] 2 tests run: 1 passed, 1 failed, 0 skipped
${oldFailure}
error: test run failed`,
    shows: [taxFailure],
    count: 2,
    names: ["shop > adds_the_tax", "shop::cart > starts"],
  },
};
