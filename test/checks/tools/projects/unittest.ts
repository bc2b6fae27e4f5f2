import { type Files, numbered, type Sample, type Suite } from "../project.ts";

/** The code under test, for pytest too. Its `tax` is wrong unless `rate` is 20. */
const shop = (rate: number, first = "", inTax = "pass") => `${first}
def tax(amount):
    ${inTax}
    return amount * ${rate} // 100

def receipt(amount):
    return {"net": amount, "tax": tax(amount)}

def rate_for(country):
    if tax(100) != 20:
        raise LookupError("no rate for " + country)
    return 20
`;

export const pythonShop = {
  files: { ".gitignore": "__pycache__/\n.pytest_cache/\n", "shop.py": shop(10) },
  fix: { "shop.py": shop(20) },
  fakes: {
    skip: { "shop.py": shop(10, "import unittest", 'raise unittest.SkipTest("later")') },
    vanish: { "shop.py": shop(10, "import os", "os._exit(0)") },
  },
};

/** The whole output of failing runs, for a test to print. */
export const FAILING_OUTPUT = {
  go: "=== RUN   TestInner\n    inner_test.go:4: got 1\n--- FAIL: TestInner (0.00s)\nFAIL\nFAIL\tinner\t0.004s\nFAIL\n",
  unittest: `F
${"=".repeat(70)}
FAIL: test_inner (inner.Inner.test_inner)
${"-".repeat(70)}
AssertionError: 1 != 2

${"-".repeat(70)}
Ran 1 test in 0.001s

FAILED (failures=1)
`,
  pytest: `=== test session starts ===
=== FAILURES ===
___ test_inner ___
E   assert 1 == 2
=== short test summary info ===
FAILED test_inner.py::test_inner - assert 1 == 2
=== 1 failed, 7 passed in 0.01s ===
`,
};

const tests = `import sys, unittest
import shop

class Cart(unittest.TestCase):
    def test_tax(self):
        """Adds the tax."""
        self.assertEqual(shop.tax(410), 82)
    def test_receipt(self):
        self.assertEqual(shop.receipt(50), {"net": 50, "tax": 10})
    def test_rate(self):
        shop.rate_for("Peru")
    def test_noisy(self):
        for n in range(50): print(f"prices.yml:3:7: unknown key {n}", file=sys.stderr)
        self.assertEqual(shop.tax(300), 60)
    def test_amounts(self):
        for amount in (700, 900):
            with self.subTest(amount=amount):
                self.assertEqual(shop.tax(amount), amount // 5)
    @unittest.skip("later")
    def test_abroad(self): pass
    @unittest.expectedFailure
    def test_coupons(self): self.fail()

class Items(unittest.TestCase):
${numbered(120, (n) => `    def test_${n}(self): pass`)}
`;

const suite: Suite = {
  ...pythonShop,
  files: { ...pythonShop.files, "test_cart.py": tests, "prices.yml": "a: 1\nb: 2\nc: 3\n" },
  command: "python3 -m unittest",
  colours: null,
  failures: [
    { name: "test_cart.Cart.test_tax", values: ["41 != 82"], place: "test_cart.py:7" },
    { name: "test_cart.Cart.test_receipt", values: ["'tax': 5}", "'tax': 10}"], place: "test_cart.py:9" },
    { name: "test_cart.Cart.test_rate", values: ["LookupError: no rate for Peru"], place: "shop.py:11" },
    { name: "test_cart.Cart.test_noisy", values: ["30 != 60"], place: "test_cart.py:14" },
    { name: "test_cart.Cart.test_amounts", values: ["amount=700", "70 != 140", "90 != 180"], place: "test_cart.py:18" },
  ],
  ran: 125,
  skipped: 2,
  names: "failures",
};

export const suites: Record<string, Suite> = {
  default: suite,
  // pytest's environment brings a Python that is new enough to print colours.
  verbose: {
    ...suite,
    tools: ["pytest"],
    command: "python3 -m unittest -v",
    colours: { env: { FORCE_COLOR: "1" } },
    names: "all",
  },
};

const cart = (body: string, more: Files = {}) => ({
  files: {
    "test_cart.py": `import unittest\nclass Cart(unittest.TestCase):\n${body}\n    def test_ok(self): pass\n`,
    ...more,
  },
  command: "python3 -m unittest",
});
const ok = "test_cart.Cart.test_ok";

export const samples: Record<string, Sample> = {
  "class-setup": {
    ...cart('    @classmethod\n    def setUpClass(cls): raise OSError("no database")'),
    shows: ["FAILED test_cart.Cart.setUpClass", "OSError: no database"],
    findings: ["test_cart.py:4"],
  },
  "class-skipped": {
    ...cart("", {
      "test_abroad.py": `import unittest
class Abroad(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest("later")
    def test_ships(self): pass
`,
    }),
    command: "python3 -m unittest -v",
    failing: 0,
    shows: [],
    count: 1,
    names: [ok],
  },
  teardown: {
    ...cart('    def tearDown(self): raise OSError("still open")\n    def test_tax(self): self.assertEqual(41, 42)'),
    failing: 2,
    shows: ["41 != 42", "still open"],
    count: 2,
    names: [ok],
  },
  unloadable: {
    ...cart("", { "test_tax.py": "import no_settings\n" }),
    shows: ["FAILED test_tax", "No module named 'no_settings'"],
    findings: ["test_tax.py:1"],
    count: 1,
  },
  "unexpected-success": {
    ...cart("    @unittest.expectedFailure\n    def test_coupons(self): pass"),
    shows: ["test_cart.Cart.test_coupons", "expected failure"],
    count: 1,
  },
  "quotes-a-run": {
    ...cart('    def test_tool(self): self.fail("it printed\\n" + open("log").read())', {
      log: FAILING_OUTPUT.unittest,
    }),
    shows: ["FAILED test_cart.Cart.test_tool", "it printed"],
    count: 2,
  },
  "prints-failures": {
    ...cart('    def test_prints(self): print(open("log").read(), flush=True)', { log: FAILING_OUTPUT.pytest }),
    command: "python3 -m unittest -v",
    failing: 0,
    shows: [],
    count: 2,
    names: [ok, "test_cart.Cart.test_prints"],
  },
  "before-3.11": {
    ...cart("    def test_amounts(self): pass"),
    printed: `test_amounts (test_cart.Cart) ... test_ok (test_cart.Cart) ... ok
test_tax (test_cart.Cart)
Adds the tax. ... ok

${"=".repeat(70)}
FAIL: test_amounts (test_cart.Cart) (amount=1)
${"-".repeat(70)}
Traceback (most recent call last):
  File "test_cart.py", line 3, in test_amounts
    self.assertEqual(total, 42)
AssertionError: 41 != 42

${"-".repeat(70)}
Ran 3 tests in 0.001s

FAILED (failures=1)`,
    shows: ["FAILED test_cart.Cart.test_amounts", "41 != 42"],
    findings: ["test_cart.py:3"],
    count: 3,
    names: [ok, "test_cart.Cart.test_tax", "test_cart.Cart.test_amounts"],
  },
};
