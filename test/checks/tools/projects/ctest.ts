import type { Files, Sample, Suite } from "../project.ts";

const project = (tests: string, files: Files = {}): Files => ({
  ".gitignore": "build/\n",
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(shop NONE)\nenable_testing()\n${tests}\n`,
  ...files,
});
const ctest = (flags: string) => `cmake -B build && ctest --test-dir build ${flags}`;

const shop = `total() { echo 41; }
lines() { printf 'tea 3\\njam 7\\n'; }
rate() { echo "src/shop.sh:3: error: no rate for NL" >&2; return 1; }
discount() { echo 15; }
label() { echo Tea; }
`;

const script = `. src/shop.sh
same() { [ "$2" = "$3" ] || { echo "tests/prices.sh:$1: wanted $2, got $3"; exit 1; }; }
case $1 in
  adds_the_tax) same $LINENO 42 "$(total)" ;;
  lists_the_lines) diff <(printf 'tea 3\\njam 8\\n') <(lines) ;;
  knows_the_rate) rate ;;
  gives_a_discount) for n in {1..50}; do echo "prices.yml:3:7: unknown key $n"; done; same $LINENO 25 "$(discount)" ;;
  has_a_label) same $LINENO Jam "$(label)" ;;
esac
`;

const tests = `file(STRINGS src/features.txt FEATURES)
if("prices" IN_LIST FEATURES)
  foreach(name adds_the_tax lists_the_lines knows_the_rate gives_a_discount has_a_label)
    add_test(NAME \${name} COMMAND bash tests/prices.sh \${name} WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})
    set_tests_properties(\${name} PROPERTIES SKIP_RETURN_CODE 77)
    if(NOT "open" IN_LIST FEATURES)
      set_tests_properties(\${name} PROPERTIES DISABLED TRUE)
    endif()
  endforeach()
endif()
add_test(NAME ships_abroad COMMAND false)
set_tests_properties(ships_abroad PROPERTIES DISABLED TRUE)
add_test(NAME takes_coupons COMMAND sh -c "exit 77")
set_tests_properties(takes_coupons PROPERTIES SKIP_RETURN_CODE 77)
foreach(n RANGE 119)
  add_test(NAME "holds item \${n}" COMMAND true)
endforeach()`;

const suite = (flags: string): Suite => ({
  files: project(tests, {
    "src/shop.sh": shop,
    "src/features.txt": "prices\nopen\n",
    "tests/prices.sh": script,
    "prices.yml": "\n\n\n",
  }),
  command: ctest(flags),
  colours: { env: { CLICOLOR_FORCE: "1" } },
  failures: [
    { name: "adds_the_tax", values: ["wanted 42, got 41"], place: "tests/prices.sh:4" },
    { name: "lists_the_lines", values: ["< jam 8", "> jam 7"] },
    { name: "knows_the_rate", values: ["no rate for NL"], place: "src/shop.sh:3" },
    { name: "gives_a_discount", values: ["wanted 25, got 15"], place: "tests/prices.sh:7" },
    { name: "has_a_label", values: ["wanted Jam, got Tea"], place: "tests/prices.sh:8" },
  ],
  ran: 125,
  skipped: 2,
  names: "all",
  fix: {
    "src/shop.sh": shop
      .replace("41", "42")
      .replace("jam 7", "jam 8")
      .replace(/echo "src.*1;/, "echo 21;")
      .replace("15", "25")
      .replace("Tea", "Jam"),
  },
  fakes: {
    skip: { "src/features.txt": "prices\n" },
    vanish: { "src/features.txt": "open\n" },
    "skip-code": { "src/shop.sh": "exit 77\n" },
  },
});

export const suites: Record<string, Suite> = {
  "output-on-failure": suite("--output-on-failure"),
  verbose: suite("-V -j4"),
};

const starts = "add_test(NAME starts COMMAND true)";
const shell = (name: string, line: string) => `add_test(NAME ${name} COMMAND sh -c "${line}")`;
const taxTest = shell("adds_the_tax", "echo wanted 42, got 41; exit 1");
const flaky = shell("connects", "test -e tried || ! touch tried");
const sample = (flags: string, lines: string[], files?: Files) => ({
  files: project([starts, ...lines].join("\n"), files),
  command: ctest(flags),
});
const names = ["starts", "adds_the_tax"];
const innerRun =
  'require "minitest/autorun"\ndescribe("Inner") { it("fails") { _(41).must_equal 42 }; it("passes") {} }\n';
const googleTest = `[==========] Running 2 tests from 1 test suite.
[ RUN      ] Cart.AddsTheTax
tests/cart.cc:2: Failure
Expected equality of these values:
  total()
    Which is: 41
  42
[  FAILED  ] Cart.AddsTheTax (0 ms)
[ RUN      ] Cart.Starts
[       OK ] Cart.Starts (0 ms)
[==========] 2 tests from 1 test suite ran. (0 ms total)
[  FAILED  ] 1 test, listed below:

 1 FAILED TEST
`;

const onStderr = `Errors while running CTest
Output from these tests are in: /scratch/project/build/Testing/Temporary/LastTest.log
Use "--rerun-failed --output-on-failure" to re-run the failed cases verbosely.
`;

/** A piped run, in which ctest's stderr got ahead of its stdout and landed just before `text`. */
const overtakenAt = (text: string): Sample => ({
  ...sample("| cat", [taxTest]),
  printed: `Test project /scratch/project/build
    Start 1: starts
1/2 Test #1: starts ...........................   Passed    0.00 sec
    Start 2: adds_the_tax
2/2 Test #2: adds_the_tax .....................***Failed    0.00 sec

50% tests passed, 1 tests failed out of 2
`.replace(text, onStderr + text),
  shows: ["FAILED adds_the_tax\n"],
  count: 2,
  names,
});

export const samples: Record<string, Sample> = {
  piped: { ...sample("| cat", [taxTest]), shows: ["FAILED adds_the_tax\n"], count: 2, names },
  "stderr-inside-a-pass": overtakenAt("   Passed"),
  "stderr-inside-a-failure": overtakenAt("***Failed"),
  plain: {
    ...sample("-j2", [taxTest]),
    shows: ["FAILED adds_the_tax\n  wanted 42, got 41"],
    count: 2,
    names,
  },
  junit: {
    ...sample("--output-junit report.xml", [
      taxTest,
      shell("ships_abroad", "true"),
      "set_tests_properties(ships_abroad PROPERTIES DISABLED TRUE)",
    ]),
    junit: "build/report.xml",
    shows: ["wanted 42, got 41"],
    count: 2,
    names,
  },
  "other-ends": {
    ...sample("--output-on-failure", [
      shell("hangs", "exec sleep 60"),
      "set_tests_properties(hangs PROPERTIES TIMEOUT 0.2)",
      shell("crashes", "kill -SEGV $$"),
      shell("greets", "echo goodbye"),
      "set_tests_properties(greets PROPERTIES PASS_REGULAR_EXPRESSION hello)",
      "add_test(NAME absent COMMAND no_such_program)",
      "add_test(NAME cart_NOT_BUILT COMMAND cart_NOT_BUILT)",
    ]),
    failing: 5,
    shows: [
      "hangs\n  Timeout",
      "crashes\n  Exception: SegFault",
      "Regex=[hello\n  goodbye",
      "absent\n  Not Run: Could not find executable no_such_program",
    ],
    count: 5,
    names: ["hangs", "crashes", "greets", "absent"],
  },
  "repeat-until-pass": {
    ...sample("--repeat until-pass:3 --output-on-failure", [taxTest, flaky]),
    shows: ["wanted 42, got 41"],
    count: 3,
    names: [...names, "connects"],
  },
  "repeat-until-fail": {
    ...sample("--repeat until-fail:3", [taxTest]),
    shows: ["FAILED adds_the_tax"],
    count: 2,
    names,
  },
  flaky: { ...sample("--repeat until-pass:2", [flaky]), failing: 0, shows: [], count: 2, names: ["connects"] },
  "google-test-inside": {
    ...sample("--output-on-failure", [shell("cart", "cat ../printed.txt; exit 1")], {
      "printed.txt": googleTest,
      "tests/cart.cc": "\n\n",
    }),
    shows: ["FAILED cart (tests/cart.cc:2)", "Which is: 41\n    42\n["],
    count: 2,
    names: ["cart"],
  },
  "another-runner-inside": {
    ...sample("--output-on-failure", [shell("cart", "ruby ../inner.rb")], { "inner.rb": innerRun }),
    shows: ["FAILED cart", "Expected: 42"],
    count: 2,
    names: ["cart"],
  },
  "prints-a-failing-run": {
    ...sample("-V", [shell("shows_a_run", "ruby ../inner.rb || true")], { "inner.rb": innerRun }),
    failing: 0,
    shows: [],
    count: 2,
    names: ["shows_a_run"],
  },
};
