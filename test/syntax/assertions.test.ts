import { describe, expect, test } from "vitest";
import { testsWrittenIn } from "../../src/syntax/assertions/tests.ts";
import { parse } from "../../src/syntax/parse.ts";

async function testsIn(path, text, others = {}, isSource = false) {
  const file = await parse(path, text);
  expect(file.errorLine).toBeUndefined();
  return testsWrittenIn(file, isSource, async function* () {
    for (const [path, text] of Object.entries(others)) yield { path, text };
  });
}

const verdicts = async (...given) => (await testsIn(...given)).map(({ asserts }) => asserts);

function bodies(path, around, asserting, idle) {
  describe(path, () => {
    test.each(asserting)("%j asserts", async (code) => expect(await verdicts(path, around(code))).toEqual([true]));
    test.each(idle)("%j asserts nothing", async (code) => expect(await verdicts(path, around(code))).toEqual([false]));
  });
}

for (const path of ["a.test.js", "a.test.ts"])
  bodies(
    path,
    (code) => `import { strictEqual as same } from "node:assert";
      const check = (text) => inner(text);
      function inner(text) { expect(minutes(text)).toBe(5); }
      function again() { again(); minutes("5m"); }
      test("minutes", async (t) => { ${code} });`,
    [
      'expect(minutes("5m")).toBe(5);',
      'expect(minutes("5m")).to.be.ok;',
      'await expect(load("a")).rejects.toThrow();',
      'assert(minutes("5m"));',
      'same(minutes("5m"), 5);',
      't.is(minutes("5m"), 5);',
      'await request(app).get("/").expect(200);',
      'if (minutes("5m") !== 5) throw new Error("wrong");',
      'try { minutes(""); expect(true).toBe(false); } catch {}',
      'check("5m");',
      '["5m"].forEach(check);',
    ],
    [
      'minutes("5m");',
      'expect(minutes("5m"));',
      'minutes("5m"); expect(true).toBe(true);',
      'minutes("5m"); assert.ok(true, "ran");',
      'minutes("5m"); same(1, 1);',
      'minutes("5m"); expect.assertions(0);',
      'const expected = minutes("5m"); expected.toString();',
      'retry(() => { throw new Error("down"); });',
      '// expect(minutes("5m")).toBe(5);\n',
      'console.log("assert(x)");',
      "again();",
    ],
  );

bodies(
  "test_a.py",
  (code) => `import pytest\ndef check(text):\n    assert minutes(text) == 5\ndef test_minutes(self):\n    ${code}\n`,
  [
    'assert minutes("5m") == 5',
    'self.assertEqual(minutes("5m"), 5)',
    'with pytest.raises(ValueError): minutes("")',
    "clock.tick.assert_called_with(1)",
    'if minutes("5m") != 5: assert False',
    'check("5m")',
  ],
  ['minutes("5m")', 'minutes("5m"); assert True', "assert 1 == 1", "self.assertTrue(True)", "pass"],
);

bodies(
  "a_test.go",
  (code) => `package clock
    func check(t *testing.T, text string) { if Minutes(text) != 5 { t.Fatal("wrong") } }
    func TestMinutes(t *testing.T) {\n${code}\n}`,
  [
    'if Minutes("5m") != 5 { t.Errorf("wrong") }',
    'require.Equal(t, 5, Minutes("5m"))',
    't.Run("short", func(t *testing.T) { check(t, "5m") })',
  ],
  ['Minutes("5m")', 't.Log(Minutes("5m"))', 'Report(fmt.Errorf("down"))', '_, err := Parse(""); t.Log(err.Error())'],
);

bodies(
  "tests/a.rs",
  (code) => `fn check(text: &str) { assert_eq!(minutes(text), 5); }
    macro_rules! same { ($a:expr, $b:expr) => { assert_eq!($a, $b) }; }
    #[test]\nfn short() { ${code} }`,
  [
    'assert_eq!(minutes("5m"), 5);',
    'parse("5m").unwrap();',
    'parse("5m")?;',
    'match parse("") { Err(_) => {}, Ok(_) => panic!("parsed") }',
    'check("5m");',
    'same!(minutes("5m"), 5);',
  ],
  ['minutes("5m");', 'let _ = parse("5m"); assert!(true);', 'println!("{}", minutes("5m"));', "todo!()"],
);

bodies(
  "ATest.java",
  (code) => `class ATest {
    void check(String text) { assertEquals(5, minutes(text)); }
    @Test void shortOne() { ${code} } }`,
  [
    'assertEquals(5, minutes("5m"));',
    'assertThat(minutes("5m")).isEqualTo(5);',
    'assertThat(minutes("5m"), is(5));',
    "verify(clock).tick();",
    'Expect expect = Expect.create(); expect.that(minutes("5m")).isEqualTo(5);',
    'check("5m");',
  ],
  ['minutes("5m");', 'assertThat(minutes("5m"));', "Assertions.assertTrue(true);"],
);

bodies(
  "a_spec.rb",
  (code) => `def check\n  assert_equal 5, minutes("5m")\nend\nit "reads minutes" do\n  ${code}\nend\n`,
  [
    'expect(minutes("5m")).to eq(5)',
    'assert_raises(ArgumentError) { minutes("") }',
    "is_expected.to be_valid",
    "check",
  ],
  ['minutes("5m")', 'expect(minutes("5m"))', "assert true", "expect(true).to eq(true)"],
);

test.each([
  ["tests/a.rs", '#[test]\n#[should_panic]\nfn empty() { minutes(""); }'],
  ["ATest.java", 'class ATest { @Test(expected = Wrong.class) void empty() { minutes(""); } }'],
  ["a_test.go", 'package clock\nfunc ExampleMinutes() {\nfmt.Println(Minutes("5m"))\n// Output: 5\n}'],
])("%s asserts outside its statements", async (path, text) => expect(await verdicts(path, text)).toEqual([true]));

test("helpers are followed through other test files of the language", async () => {
  const text = 'test("a", () => check("5m")); test("b", () => show("5m")); test("c", () => foreign("5m"));';
  const others = {
    "test/check.ts": "export const check = (text) => compare(minutes(text), 5);\nexport function show(text) {}",
    "test/compare.js": "exports.compare = function (a, b) { assert.equal(a, b); };",
    "test/other.py": "def foreign(text):\n    assert text\n",
  };
  expect(await verdicts("a.test.js", text, others)).toEqual([true, false, false]);
});

test("a helper of the file's own hides one of the same name elsewhere", async () => {
  const others = { "test/b.test.js": "function run(text) { assert(text); }" };
  expect(await verdicts("a.test.js", 'function run() {}\ntest("a", () => run());', others)).toEqual([false]);
});

test("in a source file, the code under test is no helper", async () => {
  const text = `/// \`\`\`
/// assert_eq!(clock::minutes("5m"), 5);
/// \`\`\`
pub fn minutes(text: &str) -> u32 { text.parse().unwrap() }
#[cfg(test)]
mod tests {
    fn check() { assert_eq!(minutes("5"), 5); }
    #[test]
    fn runs() { minutes("5"); }
    #[test]
    fn checks() { check(); }
}`;
  expect(await testsIn("src/lib.rs", text, {}, true)).toMatchObject([
    { name: "minutes", line: 1, asserts: true },
    { name: "runs", line: 9, asserts: false },
    { name: "checks", line: 11, asserts: true },
  ]);
});

test("a Python doctest asserts if it expects output", async () => {
  const text = 'def a():\n    """\n    >>> a()\n    5\n    """\ndef b():\n    """\n    >>> _ = b()\n    """\n';
  expect(await verdicts("clock.py", text, {}, true)).toEqual([true, false]);
});
