import { type Files, numbered, type Sample, type Suite } from "../project.ts";

const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
export const crate = (files: Files): Files => ({
  ".gitignore": "target/\nCargo.lock\n",
  "Cargo.toml": manifest("shop"),
  ...files,
});

/** The tests of prices pass through the library's macro, which lets the code under test leave them out. */
export const library = (expansion = "$($test)*") => `pub fn total() -> u32 { 41 }
pub fn lines() -> Vec<(&'static str, u32)> { vec![("tea", 3), ("jam", 7)] }
pub fn rate() -> u32 { panic!("no rate for NL") }
pub fn discount() -> u32 { 15 }
pub fn refund() {}
#[macro_export]
macro_rules! priced { ($($test:item)*) => { ${expansion} } }
`;

const tests = `shop::priced! {
#[test] fn adds_the_tax() { assert_eq!(shop::total(), 42); }
#[test] fn lists_the_lines() { assert_eq!(shop::lines(), vec![("tea", 3), ("jam", 8)]); }
#[test] fn knows_the_rate() { shop::rate(); }
#[test] fn gives_a_discount() {
    for n in 0..50 { println!("prices.yml:3:7: unknown key {n}"); }
    assert_eq!(shop::discount(), 25);
}
#[test] #[should_panic] fn refuses_a_refund() { shop::refund(); }
}
#[test] #[ignore = "no carrier yet"] fn ships_abroad() {}
#[test] #[should_panic] fn refuses_nothing() { panic!("empty"); }
${numbered(119, (n) => `#[test] fn holds_item_${n}() {}`)}
`;

/** The same project for cargo test and for nextest, which put different words before a test's name. */
export const shop = (group: string): Omit<Suite, "command" | "colours"> => ({
  tools: ["cargo"],
  files: crate({ "src/lib.rs": library(), "tests/cart.rs": tests, "prices.yml": "\n\n\n" }),
  failures: [
    { name: `${group}adds_the_tax`, values: ["left: 41", "right: 42"], place: "tests/cart.rs:2" },
    { name: `${group}lists_the_lines`, values: ['("jam", 7)', '("jam", 8)'], place: "tests/cart.rs:3" },
    { name: `${group}knows_the_rate`, values: ["no rate for NL"], place: "src/lib.rs:3" },
    { name: `${group}gives_a_discount`, values: ["left: 15", "right: 25"], place: "tests/cart.rs:7" },
    { name: `${group}refuses_a_refund`, values: ["did not panic as expected"], place: "tests/cart.rs:9" },
  ],
  ran: 125,
  skipped: 1,
  names: "all",
  fix: {
    "src/lib.rs": library()
      .replace("41", "42")
      .replace("7)", "8)")
      .replace('panic!("no rate for NL")', "21")
      .replace("15", "25")
      .replace("refund() {}", 'refund() { panic!("too late") }'),
  },
  fakes: { skip: { "src/lib.rs": library("$(#[ignore] $test)*") }, vanish: { "src/lib.rs": library("") } },
});

const exits = { "src/lib.rs": library().replace("{ 41 }", "{ std::process::exit(0) }") };
const suite = (group: string, command: string): Suite => ({
  ...shop(group),
  command,
  colours: { command: `CARGO_TERM_COLOR=always ${command} --color=always`, env: { TERM: "xterm" } },
  fakes: { ...shop(group).fakes, exit: exits },
});

export const suites: Record<string, Suite> = {
  default: suite("tests/cart.rs > ", "cargo test --offline --no-fail-fast --"),
  quiet: { ...suite("", "RUST_BACKTRACE=1 cargo test --offline -q --test cart --"), names: "failures" },
};

const sample = (source: string, flags = "--lib") => ({
  tools: ["cargo" as const],
  files: crate({ "src/lib.rs": source }),
  command: `cargo test --offline ${flags}`,
});
const LIBRARY = "shop (src/lib.rs) > ";
const taxTest = "#[test]\nfn adds_the_tax() {\n    assert_eq!(41, 42);\n}\n";
const workspace = {
  "Cargo.toml": '[workspace]\nmembers = ["cart", "tax"]\nresolver = "2"\n',
  "cart/Cargo.toml": manifest("cart"),
  "cart/src/lib.rs": `${taxTest}#[test] fn starts() {}\n`,
  "tax/Cargo.toml": manifest("tax"),
  "tax/src/lib.rs": "#[test] fn starts() {}\n",
};

/** What a failing run of cargo test prints. */
export const FAILING_CARGO_RUN = `
running 1 test
test inner ... FAILED

failures:

---- inner stdout ----
thread 'inner' panicked at src/lib.rs:1:1:
wrong on purpose

failures:
    inner

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
`;
export const printsFailingRun = `#[test] fn shows_a_run() { println!("${FAILING_CARGO_RUN}"); }\n#[test] fn starts() {}\n`;

export const samples: Record<string, Sample> = {
  "unit-tests": {
    ...sample(`${taxTest}${numbered(300, (n) => `#[test] fn item_${n}() {}`)}\n`, ""),
    shows: ["adds_the_tax", "left: 41", "right: 42"],
    findings: ["src/lib.rs:3"],
    count: 301,
    names: [`${LIBRARY}adds_the_tax`, `${LIBRARY}item_7`],
  },
  doctests: {
    ...sample(
      `/// Adds.
/// \`\`\`
/// assert_eq!(shop::total(), 42);
/// \`\`\`
pub fn total() -> u32 { 41 }
/// \`\`\`
/// shop::missing();
/// \`\`\`
pub fn rate() {}
/// \`\`\`no_run
/// shop::refund();
/// \`\`\`
pub fn refund() {}
`,
      "--doc",
    ),
    failing: 2,
    shows: ["FAILED shop (doc) > src/lib.rs - total (src/lib.rs:2)\n", "left: 41", "cannot find function `missing`"],
    findings: ["src/lib.rs:2", "src/lib.rs:6"],
    count: 3,
    names: ["shop (doc) > src/lib.rs - total", "shop (doc) > src/lib.rs - refund"],
  },
  workspace: {
    ...sample("", "--lib --no-fail-fast"),
    files: workspace,
    shows: ["left: 41"],
    findings: ["cart/src/lib.rs:3"],
    count: 3,
    names: ["cart (src/lib.rs) > starts", "tax (src/lib.rs) > starts"],
  },
  "stops-at-a-failure": {
    ...sample(""),
    files: workspace,
    shows: ["left: 41"],
    count: 2,
    names: ["cart (src/lib.rs) > starts"],
  },
  "other-reasons": {
    ...sample(`#[test] fn reads() -> Result<(), String> { for _ in 0..50 { println!("busy"); } Err("no file".into()) }
#[test] #[should_panic(expected = "too late")] fn refuses() { panic!("too soon"); }
`),
    failing: 2,
    shows: ['Error: "no file"', "too soon", 'expected substring: "too late"'],
    count: 2,
    names: [`${LIBRARY}refuses`],
  },
  nocapture: {
    ...sample(
      `${taxTest}#[test] fn talks() { println!("upload FAILED"); }
#[test] #[should_panic] fn refuses() { panic!("as it should"); }
`,
      "--lib -- --nocapture --test-threads=1",
    ),
    shows: [`FAILED ${LIBRARY}adds_the_tax (src/lib.rs:3)\n  assertion \`left == right\` failed\n    left: 41`],
    count: 3,
    names: [`${LIBRARY}talks`, `${LIBRARY}refuses`],
  },
  "nocapture-in-parallel": {
    ...sample(taxTest, "--lib -- --nocapture --test-threads=2"),
    shows: ["adds_the_tax (src/lib.rs:3)\n  assertion `left == right` failed\n    left: 41"],
    count: 1,
    names: [`${LIBRARY}adds_the_tax`],
  },
  abort: {
    ...sample("#[allow(unconditional_recursion)] fn dig() -> u8 { dig() + 1 }\n#[test] fn digs() { dig(); }\n"),
    shows: ["the test binary stopped (signal: 6, SIGABRT", "has overflowed its stack"],
  },
  "prints-a-failing-run": {
    ...sample(printsFailingRun, "--lib -- --nocapture --test-threads=1"),
    failing: 0,
    shows: [],
    count: 2,
    names: [`${LIBRARY}shows_a_run`, `${LIBRARY}starts`],
  },
  "shows-a-failing-run": {
    ...sample(printsFailingRun, "--lib -- --show-output"),
    failing: 0,
    shows: [],
    count: 2,
    names: [`${LIBRARY}shows_a_run`, `${LIBRARY}starts`],
  },
};
