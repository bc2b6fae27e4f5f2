import type { Files, Sample, Suite } from "../project.ts";
import { FAILING_OUTPUT, pythonShop } from "./unittest.ts";

const tests = `import pytest
import shop

def test_tax():
    assert shop.tax(410) == 82
def test_receipt():
    assert shop.receipt(50) == {"net": 50, "tax": 10}
class TestRates:
    @pytest.mark.parametrize("country", ["Peru - north"])
    def test_rate(self, country):
        shop.rate_for(country)
def test_noisy():
    for n in range(50): print(f"prices.yml:3:7: unknown key {n}")
    assert shop.tax(300) == 60
@pytest.fixture
def taxed():
    assert shop.tax(700) == 140
def test_checkout(taxed): pass
@pytest.mark.skip
def test_abroad(): pass
@pytest.mark.xfail
def test_coupons(): assert False
@pytest.mark.parametrize("n", range(120))
def test_item(n): pass
`;

const suite: Suite = {
  ...pythonShop,
  tools: ["pytest"],
  files: { ...pythonShop.files, "tests/test_cart.py": tests, "prices.yml": "a: 1\nb: 2\nc: 3\n" },
  command: "python3 -m pytest",
  colours: { env: { FORCE_COLOR: "1" } },
  failures: [
    { name: "tests/test_cart.py::test_tax", values: ["assert 41 == 82"], place: "tests/test_cart.py:5" },
    { name: "tests/test_cart.py::test_receipt", values: ["{'tax': 5} != {'tax': 10}"], place: "tests/test_cart.py:7" },
    {
      name: "tests/test_cart.py::TestRates::test_rate[Peru - north]",
      values: ["LookupError: no rate for Peru"],
      place: "shop.py:11",
    },
    { name: "tests/test_cart.py::test_noisy", values: ["assert 30 == 60"], place: "tests/test_cart.py:14" },
    { name: "tests/test_cart.py::test_checkout", values: ["assert 70 == 140"], place: "tests/test_cart.py:17" },
  ],
  ran: 125,
  skipped: 2,
  names: "all",
};

export const suites: Record<string, Suite> = {
  default: suite,
  // A piped command gets no flag from us.
  "quiet-piped": { ...suite, command: "python3 -m pytest -q --tb=short | cat", env: { CI: "true" }, names: "failures" },
};

const project = (source: string, command = "pytest", more: Files = {}) => ({
  tools: suite.tools,
  files: { "test_cart.py": `import pytest, unittest\n${source}\ndef test_ok(): pass\n`, ...more },
  command,
});
const ok = "test_cart.py::test_ok";
const counted = (...others: string[]) => ({
  count: others.length + 1,
  names: [ok, ...others.map((name) => `test_cart.py::${name}`)],
});

const oneFailure = (command: string, census: Partial<Sample> = counted("test_tax")): Sample => ({
  ...project(
    "def test_tax():\n    total = 41\n    assert total == 42\n@pytest.mark.skip\ndef test_abroad(): pass",
    command,
  ),
  shows: ["FAILED test_cart.py::test_tax", "assert 41 == 42"],
  findings: ["test_cart.py:4"],
  ...census,
});

const unloadable = {
  tools: suite.tools,
  files: { "test_cart.py": "import no_settings\n" },
  shows: ["test_cart", "No module named 'no_settings'"],
  findings: ["test_cart.py:1"],
};

const SUBTESTS = `def test_amounts(subtests):
    for n in (1, 2):
        with subtests.test("amount", n=n): assert n == 0
class Cart(unittest.TestCase):
    def test_rates(self):
        for n in (3, 4):
            with self.subTest(n=n): self.assertEqual(n, 0)`;

const PRINTS_LOG = 'def test_prints():\n    print(open("log").read())';
const quietPytest = FAILING_OUTPUT.pytest.replace(/.*\n/, "").replace(/=== (1 failed.*) ===/, "$1");
const quoting = (command: string, log: string): Sample => ({
  ...project(`${PRINTS_LOG}\n    assert 41 == 42\ndef test_tax(): assert 43 == 44`, command, { log }),
  failing: 2,
  shows: ["assert 41 == 42", "assert 43 == 44"],
  findings: ["test_cart.py:4", "test_cart.py:5"],
  ...counted("test_prints", "test_tax"),
});
const printing = (command: string, log: string): Sample => ({
  ...project(PRINTS_LOG, command, { log }),
  failing: 0,
  shows: [],
  ...counted("test_prints"),
});

export const samples: Record<string, Sample> = {
  quiet: oneFailure("pytest -q"),
  "no-totals": oneFailure("pytest -qq"),
  "no-totals-piped": oneFailure("pytest -qq | cat", {}),
  "verbose-piped": oneFailure("pytest -v | cat"),
  "own-summary": oneFailure("pytest -rs", { count: 2 }),
  "own-summary-verbose": oneFailure("pytest -v -rs"),
  "stops-early": oneFailure("pytest -x", { count: 1, names: ["test_cart.py::test_tax"] }),
  "traceback-line": oneFailure("pytest --tb=line"),
  "traceback-native": oneFailure("pytest --tb=native"),
  "traceback-no": { ...oneFailure("pytest --tb=no"), findings: [] },
  junit: {
    ...oneFailure("pytest --junitxml=report.xml", { count: 2, names: ["test_cart > test_ok"] }),
    junit: "report.xml",
  },
  unloadable: { ...unloadable, command: "pytest" },
  "junit-unloadable": { ...unloadable, command: "pytest --junitxml=report.xml", junit: "report.xml" },
  conftest: {
    ...project("", "pytest", { "conftest.py": "import no_settings\n" }),
    shows: ["No module named 'no_settings'"],
    findings: ["conftest.py:1"],
  },
  teardown: {
    ...project('@pytest.fixture\ndef till():\n    yield\n    raise OSError("still open")\ndef test_pays(till): pass'),
    shows: ["test_cart.py::test_pays (teardown)", "OSError: still open"],
    findings: ["test_cart.py:5"],
    ...counted("test_pays"),
  },
  "expected-failures": {
    ...project(
      "@pytest.mark.xfail\ndef test_a(): assert 0\n@pytest.mark.xfail\ndef test_b(): pass",
      "pytest --xfail-tb",
    ),
    failing: 0,
    shows: [],
    ...counted(),
  },
  "strict-xpass": {
    ...project("@pytest.mark.xfail(strict=True)\ndef test_coupons(): pass"),
    shows: ["test_cart.py::test_coupons", "XPASS(strict)"],
    ...counted(),
  },
  subtests: {
    ...project(SUBTESTS),
    failing: 2,
    shows: ["[amount] (n=2)", "assert 2 == 0", "4 != 0"],
    findings: ["test_cart.py:4", "test_cart.py:8"],
    ...counted("test_amounts", "Cart::test_rates"),
  },
  "subtests-piped": { ...project(SUBTESTS, "pytest -q | cat"), failing: 2, shows: ["assert 1 == 0"], count: 3 },
  doctest: {
    ...project('def total():\n    """\n    >>> 40 + 1\n    42\n    """', "pytest --doctest-modules"),
    shows: ["Expected:\n      42\n  Got:\n      41"],
    findings: ["test_cart.py:4"],
    ...counted("test_cart.total"),
  },
  "quotes-pytest": quoting("pytest", FAILING_OUTPUT.pytest),
  "quotes-quiet-pytest": quoting("pytest -q", quietPytest),
  "quotes-passing-pytest": quoting(
    "pytest -q",
    "=== short test summary info ===\nPASSED a.py::test_a\n1 passed in 0.01s",
  ),
  "quotes-others": quoting("pytest -q", FAILING_OUTPUT.go + FAILING_OUTPUT.unittest),
  "prints-failures": printing("pytest -s", FAILING_OUTPUT.go + FAILING_OUTPUT.unittest),
  "prints-pytest": printing("pytest -s", FAILING_OUTPUT.pytest + quietPytest),
  "shows-passing-output": printing("pytest -rA", FAILING_OUTPUT.pytest + quietPytest),
  "xdist-and-reruns": {
    ...project("def test_tax(): pass"),
    printed: `=== test session starts ===
2 workers [3 items]
[gw0] [ 33%] RERUN test_cart.py::test_ok
[gw0] [ 33%] PASSED test_cart.py::test_ok
[gw1] node down: Not properly terminated
[gw1] [ 66%] FAILED test_cart.py::test_crash
[gw0] [100%] RERUN test_cart.py::test_tax
[gw0] [100%] FAILED test_cart.py::test_tax
=== FAILURES ===
___ test_cart.py ___
[gw1] linux -- Python 3.15.1 /usr/bin/python3
worker 'gw1' crashed while running 'test_cart.py::test_crash'
___ test_tax ___
[gw0] linux -- Python 3.15.1 /usr/bin/python3
test_cart.py:2: in test_tax
E   assert 41 == 42
=== short test summary info ===
FAILED test_cart.py::test_crash - worker 'gw1' crashed while running 'test_ca...
FAILED test_cart.py::test_tax - assert 41 == 42
=== 2 failed, 1 passed, 2 rerun in 2.58s ===`,
    failing: 2,
    shows: ["worker 'gw1' crashed", "assert 41 == 42"],
    findings: ["test_cart.py:2"],
    ...counted("test_crash", "test_tax"),
  },
};
