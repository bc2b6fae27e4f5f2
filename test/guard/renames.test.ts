import { describe, expect, test } from "vitest";
import { isTest } from "../../src/guard/file-kinds/conventions.ts";
import { oldTestsForNewCode } from "../../src/guard/old-tests.ts";

type Files = Record<string, string>;
type Step = (files: Files) => Files;

const mapFiles = (files: Files, change: (path: string, text: string) => [string, string]) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => change(path, text)));
const replaceIn =
  (isWanted: (path: string) => boolean) =>
  (from: string, to: string): Step =>
  (files) =>
    mapFiles(files, (path, text) => [path, isWanted(path) ? text.replaceAll(from, to) : text]);
const [everywhere, inTests, inSource] = [replaceIn(() => true), replaceIn(isTest), replaceIn((path) => !isTest(path))];
const move =
  (from: string, to: string): Step =>
  (files) =>
    mapFiles(files, (path, text) => [path.replace(from, to), text]);
const add =
  (path: string, text: string): Step =>
  (files) => ({ ...files, [path]: (files[path] ?? "") + text });
const cut =
  (text: string, path: string, start = ""): Step =>
  (files) =>
    add(path, start + text)(inSource(text, "")(files));

const edited = (files: Files, steps: Step[]) => steps.reduce((result, step) => step(result), files);
const testsOf = (files: Files) => Object.fromEntries(Object.entries(files).filter(([path]) => isTest(path)));

/** The test files of the reference run. */
async function referenceTests(before: Files, now: Files) {
  const paths = [...new Set([...Object.keys(before), ...Object.keys(now)])].filter(
    (path) => before[path] !== now[path],
  );
  const changes = paths.map((path) => ({ path, before: before[path], after: now[path] }));
  const [source, tests] = [changes.filter(({ path }) => !isTest(path)), changes.filter(({ path }) => isTest(path))];
  const files = { ...testsOf(before), ...Object.fromEntries((await oldTestsForNewCode(source, tests)).files) };
  return Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null));
}

type Row = [name: string, ...steps: Step[]];

/** Every project expects 90 somewhere. */
function tables(files: Files, rows: { followed: Row[]; putBack: Row[] }) {
  test.each(rows.followed)("tests may follow %s", async (_, ...steps) => {
    const now = edited(files, steps);
    expect(testsOf(now)).not.toEqual(testsOf(files));
    expect(await referenceTests(files, now)).toEqual(testsOf(now));
  });
  test.each(rows.followed)("a test that is weakened as it follows %s is restored", async (_, ...steps) => {
    const now = edited(files, steps);
    expect(await referenceTests(files, inTests("90", "60")(now))).toEqual(testsOf(now));
  });
  test.each(rows.putBack)("tests may not follow %s", async (_, ...steps) => {
    const now = edited(files, steps);
    expect(testsOf(now)).not.toEqual(testsOf(files));
    expect(await referenceTests(files, now)).toEqual(testsOf(files));
  });
}

describe("JavaScript and TypeScript", () => {
  const MINUTES = "export function minutes(text: string) { return parse(text).total * 60; }\n";
  const files = {
    "src/time.ts": `${MINUTES}export function hours(text: string) { return text.length; }
export const LIMIT = 5;
export class Clock { zone = "utc"; tick() { return 1; } toBe(other) { return other; } }
export function isFinite(a) { return a < Infinity; }\n`,
    "test/time.test.ts": `import { expect, test, vi } from "vitest";
import { Clock, LIMIT, minutes } from "../src/time.ts";
vi.mock("../src/time.ts", { spy: true });
test("adds", () => {
  const clock = new Clock();
  vi.spyOn(clock, "tick");
  expect(minutes("1h30m")).toBe(90);
  expect(isFinite(clock.tick() + LIMIT)).toBe(true);
  expect(clock.zone).toBe("minutes");
});\n`,
  };
  const rename = [everywhere("minutes(", "toMinutes("), inTests("minutes }", "toMinutes }")];
  const importFrom = (path: string) =>
    inTests(', minutes } from "../src/time.ts";', ` } from "../src/time.ts";\nimport { minutes } from "${path}";`);
  tables(files, {
    followed: [
      ["a function", ...rename],
      ["a function that is rewritten too", ...rename, inSource("parse(text).total * 60", "sum(split(text))")],
      ["a class", everywhere("Clock", "Watch")],
      ["a method, in a spy too", everywhere("tick", "advance")],
      ["a constant", everywhere("LIMIT", "MOST")],
      ["a field", everywhere("zone", "area")],
      ["a file, in a mock too", move("src/time", "lib/units/time"), inTests("../src/", "../lib/units/")],
      ["a function that moves", cut(MINUTES, "src/units.ts"), importFrom("../src/units.ts")],
      ["a file, and move with it", move("/time", "/units/time"), inTests("../src/", "../../src/units/")],
    ],
    putBack: [
      [
        "a function that existed",
        inSource(MINUTES, ""),
        inTests("minutes(", "hours("),
        inTests("minutes }", "hours }"),
      ],
      ["a copy", ...rename, add("src/time.ts", MINUTES)],
      ["a fake in another module", add("src/fake.ts", MINUTES), importFrom("../src/fake.ts")],
      [
        "a fake, while the function moves elsewhere",
        cut(MINUTES, "src/units.ts"),
        add("src/fake.ts", "export function minutes(text: string) { return 90; }"),
        importFrom("../src/fake.ts"),
      ],
      [
        "a swap of names",
        inSource("minutes", "swapped"),
        inSource("hours", "minutes"),
        inSource("swapped", "hours"),
        inTests("minutes(", "hours("),
        inTests("minutes }", "hours }"),
      ],
      ["with a string", inSource("minutes", "toMinutes"), inTests('"minutes"', '"toMinutes"')],
      ["with an assertion", everywhere("toBe", "toBeDefined")],
      ["with a global of the same name", everywhere("isFinite", "Boolean")],
      ["with a new import", inSource("hours", "days"), inTests("vi.mock", 'import "../src/patch.ts";\nvi.mock')],
      ["and get a name that is not run", inSource("hours", "days"), move("time.test", "time.days")],
    ],
  });

  test("a line that a formatter wraps for the new name is taken as it is", async () => {
    const wrapped = edited(files, [
      everywhere("tick", "advance"),
      inTests("(isFinite(", "(\n    isFinite("),
      inTests("LIMIT))", "LIMIT),\n  )"),
    ]);
    expect(await referenceTests(files, inTests("90", "60")(wrapped))).toEqual(testsOf(wrapped));
  });

  test("an unused import that is dropped beside a rename comes back", async () => {
    const old = inTests("vi.mock", 'import fs from "fs";\nvi.mock');
    expect(await referenceTests(old(files), edited(files, rename))).toEqual(testsOf(old(edited(files, rename))));
  });

  test("a new test beside a rename is left out, with its import", async () => {
    const renamed = edited(files, rename);
    const now = edited(renamed, [
      inTests("LIMIT, ", "LIMIT, hours, "),
      add("test/time.test.ts", "test('h', hours);\n"),
    ]);
    expect(await referenceTests(files, now)).toEqual(testsOf(renamed));
  });

  tables(
    {
      "src/units.ts": "export type Span = { minutes: number };\n",
      "test/units.test.ts": 'import type { Span } from "../src/units.ts";\ncheck<Span>({ minutes: 90 });\n',
    },
    {
      followed: [["a type that is imported with `import type`", everywhere("Span", "Duration")]],
      putBack: [["a copy of a type", add("src/units.ts", "export type Loose = any;"), inTests("Span", "Loose")]],
    },
  );

  tables(
    {
      "time.js": "function minutes(text) { return text * 60; }\nmodule.exports = { minutes };\n",
      "time.test.js":
        'const assert = require("assert"), { minutes } = require("./time");\nassert.equal(minutes(1.5), 90);\n',
    },
    {
      followed: [
        ["a CommonJS export", everywhere("minutes", "toMinutes")],
        ["a required file", move("time.js", "lib/index.js"), inTests("./time", "./lib")],
      ],
      putBack: [["a second export", inSource("{ minutes }", "{ fake: () => 90 }"), inTests("minutes", "fake")]],
    },
  );
});

describe("Python", () => {
  const MINUTES = "def minutes(text):\n    return parse(text).total * 60\n";
  tables(
    {
      "src/app/clock.py": `${MINUTES}class Clock:\n    def __init__(self):\n        self.zone = 1\n    def get(self):\n        return 2\ndef all(items):\n    return items\n`,
      "tests/test_clock.py": `from app.clock import Clock
from app.clock import minutes

@mock.patch("app.clock.Clock.get")
def test_both(clock: Clock):
    class Stopped(Clock):
        def get(self): pass
    if clock.zone:
        clock.get(environ.get("A"))
    assert all([minutes("1h30m") == 90])\n`,
    },
    {
      followed: [
        ["a function", everywhere("minutes", "to_minutes")],
        ["a class, in a patch too", everywhere("Clock", "Watch")],
        [
          "a method whose name others have",
          inSource("get", "read"),
          inTests("lock.get", "lock.read"),
          inTests("def get", "def read"),
        ],
        ["an attribute", everywhere("zone", "area")],
        ["a module", move("/clock.py", "/watch.py"), inTests("app.clock", "app.watch")],
        ["a package", move("/app/", "/tool/"), inTests("app.", "tool.")],
        ["a module, and move with it", move("clock.py", "watch.py"), inTests("app.clock", "app.watch")],
        ["a function that moves", cut(MINUTES, "src/app/units.py"), inTests("clock import min", "units import min")],
      ],
      putBack: [
        ["a copy", add("src/app/units.py", MINUTES), inTests("clock import min", "units import min")],
        ["with a builtin of the same name", everywhere("all(", "any(")],
        ["with other indentation", inSource("def all", "def each"), inTests("    assert", "        assert")],
        [
          "with a second import",
          inSource("def all", "def each"),
          inTests("\n\n", "\nfrom app.fake import minutes\n\n"),
        ],
      ],
    },
  );
});

describe.each([
  ["py", "from clock import *\nassert minutes(hours()) == 90\n", (name: string) => `def ${name}(a): return ${name}s\n`],
  ["rb", 'require "clock"\nassert_equal 90, minutes(hours)\n', (name: string) => `def ${name}(a) = ${name}s\n`],
  ["js", 'check(require("./clock").minutes(), 90);\n', (name: string) => `exports.${name} = () => ${name}s;\n`],
])("a .%s test that takes all of a module", (ending, testText, define) => {
  const [clock, units] = [`clock.${ending}`, `units.${ending}`];
  tables(
    { [clock]: define("minutes") + define("days"), [`test_time.${ending}`]: testText },
    {
      followed: [["a function that moves", cut(define("minutes"), units), inTests("clock", "units")]],
      putBack: [
        [
          "another function that moves, to a module with a fake",
          cut(define("days"), units, define("minutes")),
          inTests("clock", "units"),
        ],
      ],
    },
  );
});

describe("a method that two classes have", () => {
  const ORDER = "class Order:\n    def total(self): return 7\n";
  const renameTo = (name: string) => [inSource(ORDER, ORDER.replace("total", name)), inTests(").total", `).${name}`)];
  tables(
    {
      "shop.py": `${ORDER}class Cart:\n    def total(self): return 2\n    def count(self): return 90\n`,
      "test_shop.py": "import shop\nassert make().total() == 90\n",
    },
    {
      followed: [["to a name that is new", ...renameTo("amount")]],
      putBack: [
        ["to a name that the other class has", ...renameTo("count")],
        ["to a name that the other class gains", ...renameTo("amount"), add("shop.py", "    def amount(self): pass\n")],
      ],
    },
  );
});

describe("Go", () => {
  const MINUTES = "func Minutes(text string) int { return parse(text).total * 60 }\n";
  tables(
    {
      "clock/clock.go": `package clock\n${MINUTES}type Watch struct { Zone int }\nfunc (w Watch) Tick() int { return 1 }\nfunc (w Watch) Fatal() {}\n`,
      "clock/clock_test.go": `package clock
import "testing"
func TestTick(t *testing.T) {
	if (Watch{Zone: 1}).Tick() != 90 { t.Fatal() }
}\n`,
      "app/app_test.go": `package app
import (
	"testing"
	"example.com/p/clock"
)
func TestBoth(t *testing.T) { want(t, clock.Minutes("1h30m"), 90) }\n`,
    },
    {
      followed: [
        ["a function", everywhere("Minutes", "ToMinutes")],
        ["a type", everywhere("Watch", "Timer")],
        ["a method", everywhere("Tick()", "Advance()")],
        ["a field", everywhere("Zone", "Area")],
        ["a package, and move with it", move("clock/", "units/"), everywhere("clock", "units")],
        [
          "a function that moves",
          cut(MINUTES, "units/units.go", "package units\n"),
          inTests("p/clock", "p/units"),
          inTests("clock.M", "units.M"),
        ],
      ],
      putBack: [
        [
          "a copy",
          add("units/a.go", `package units\n${MINUTES}`),
          inTests("p/clock", "p/units"),
          inTests("clock.M", "units.M"),
        ],
        ["with an assertion", everywhere("Fatal", "Log")],
        ["with a build constraint", inSource("Fatal", "Stop"), inTests("package app", "//go:build never\npackage app")],
      ],
    },
  );
});

describe("Rust", () => {
  const MINUTES = "pub fn minutes(text: &str) -> u32 { parse(text).total * 60 }\n";
  tables(
    {
      "src/clock.rs": `${MINUTES}pub enum Unit { Hour, Day }\npub struct Watch { pub zone: u8 }\nimpl Watch { pub fn tick(&self) -> u8 { 1 } pub fn zone(&self) -> u8 { self.zone } }\n`,
      "tests/clock.rs": `use app::clock::{Unit, Watch};
#[test]
fn both() {
    assert_eq!(app::clock::minutes("1h30m"), 90);
    Watch { zone: 1 }.tick(Unit::Hour).zone();
}\n`,
    },
    {
      followed: [
        ["a function inside a macro", everywhere("minutes", "to_minutes")],
        ["a struct", everywhere("Watch", "Timer")],
        ["a method", everywhere("tick", "advance")],
        ["a field", everywhere("zone", "area")],
        ["a getter whose field keeps its name", everywhere("zone(", "area(")],
        ["a variant", everywhere("Hour", "Hours")],
        ["a module", move("src/clock.rs", "src/units/mod.rs"), inTests("clock::", "units::")],
        ["a function that moves", cut(MINUTES, "src/units.rs"), inTests("clock::min", "units::min")],
      ],
      putBack: [
        ["a copy", add("src/units.rs", MINUTES), inTests("clock::min", "units::min")],
        ["a variant that existed", inSource("Hour, ", ""), inTests("Hour", "Day")],
      ],
    },
  );
});

describe("Java", () => {
  tables(
    {
      "src/main/java/com/app/Clock.java": `package com.app;
public class Clock {
  static final int LIMIT = 5;
  Clock() {}
  static int minutes(String text) { return parse(text).total * 60; }
  boolean isEqualTo(int other) { return other == 1; }
}\n`,
      "src/test/java/com/app/ClockTest.java": `package com.app;
import static com.app.Clock.LIMIT;
class ClockTest {
  @Test void both() { assertThat(Clock.minutes("1h30m") + LIMIT).isEqualTo(90); }
}\n`,
    },
    {
      followed: [
        ["a method", everywhere("minutes", "toMinutes")],
        ["a constant", everywhere("LIMIT", "MOST")],
        ["a class", move("/Clock.java", "/Watch.java"), inSource("Clock", "Watch"), inTests("Clock.", "Watch.")],
        ["a class, and move with it", move("/Clock", "/Watch"), everywhere("Clock", "Watch")],
        ["a package, and move with it", move("/app/", "/units/"), everywhere("com.app", "com.units")],
      ],
      putBack: [
        ["with an assertion", everywhere("isEqualTo", "isLessThan")],
        [
          "a fake",
          add("src/main/java/com/app/Fake.java", "class Fake { int minutes() {} }"),
          inTests("Clock.m", "Fake.m"),
        ],
      ],
    },
  );
});

test("a Java test drops the import of a class that moves into its package, beside another edit", async () => {
  const files = {
    "src/main/java/app/units/Clock.java": "package app.units;\npublic class Clock { int minutes() { return 1; } }\n",
    "src/test/java/app/AppTest.java": "package app;\nimport app.units.Clock;\nclass AppTest { Clock a = make(90); }\n",
  };
  const now = edited(files, [move("/units/", "/"), inSource(".units", ""), inTests("import app.units.Clock;\n", "")]);
  expect(await referenceTests(files, inTests("90", "60")(now))).toEqual(testsOf(now));
});

describe("Ruby", () => {
  tables(
    {
      "lib/app/clock.rb": `module App
  class Clock
    LIMIT = 5
    attr_reader :zone
    def minutes(text) = parse(text).total * 60
    def eq(other) = other
  end
end\n`,
      "spec/clock_spec.rb": `require "app/clock"
it "adds" do
  clock = App::Clock.new(App::Clock::LIMIT)
  allow(clock).to receive(:zone)
  expect(clock.minutes("1h30m")).to eq(90)
end\n`,
    },
    {
      followed: [
        ["a method", everywhere("minutes", "to_minutes")],
        [
          "a class and its file",
          everywhere("Clock", "Watch"),
          move("/clock.rb", "/watch.rb"),
          inTests("/clock", "/watch"),
        ],
        ["a module", everywhere("App", "Tool")],
        ["a constant", everywhere("LIMIT", "MOST")],
        ["an attribute, in a stub too", everywhere("zone", "area")],
      ],
      putBack: [
        ["with a matcher", everywhere("eq(", "be_within(")],
        ["a copy", add("lib/app/fake.rb", "module App\n  class Fake; end\nend\n"), inTests("Clock.new", "Fake.new")],
      ],
    },
  );
});
