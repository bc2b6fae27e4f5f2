import type { Sample, Suite } from "../project.ts";

const shop = `<?php
function total() { return 41; }
function lines() { return ['tea' => 3, 'jam' => 7]; }
function rate() { throw new RuntimeException('no rate for NL'); }
function discount() { return 15; }
function label() { return 'Tea'; }
function isOpen() { return true; }
`;

const tests = String.raw`<?php
namespace Shop;
require_once __DIR__ . '/../src/shop.php';
class CartTest extends \PHPUnit\Framework\TestCase {
  function open() { if (!isOpen()) $this->markTestSkipped('closed'); }
  function testAddsTheTax() { $this->open(); $this->assertSame(42, total()); }
  function testListsTheLines() { $this->open(); $this->assertEquals(['tea' => 3, 'jam' => 8], lines()); }
  function testKnowsTheRate() { $this->open(); $this->assertSame(21, rate()); }
  function testGivesADiscount() {
    $this->open();
    echo str_repeat("prices.yml:3:7: unknown key\n", 50);
    $this->assertSame(25, discount());
  }
  /** @dataProvider labels */
  function testHasALabel($label) { $this->open(); $this->assertSame($label, label()); }
  static function labels() { return ['jam' => ['Jam']]; }
  function testShipsAbroad() { $this->markTestSkipped('no carrier yet'); }
  function testTakesCoupons() { $this->markTestIncomplete('no coupons yet'); }
  function testAssertsNothing() {}
  /** @dataProvider items */
  function testHoldsItem($n) { $this->assertIsInt($n); }
  static function items() { return array_chunk(range(1, 119), 1); }
}
`;

const failures = [
  { values: ["41 is identical to 42"], place: "tests/CartTest.php:6" },
  { values: ["'jam' => 8", "'jam' => 7"], place: "tests/CartTest.php:7" },
  { values: ["RuntimeException: no rate for NL"], place: "src/shop.php:4" },
  { values: ["15 is identical to 25"], place: "tests/CartTest.php:12" },
  { values: ["-'Jam'", "+'Tea'"], place: "tests/CartTest.php:15" },
];

const suite = (command: string, names: string[]): Suite => ({
  files: {
    ".gitignore": ".phpunit.result.cache\n",
    "src/shop.php": shop,
    "tests/CartTest.php": tests,
    "prices.yml": "\n\n\n",
  },
  command,
  colours: { command: `${command} --colors=always` },
  failures: failures.map((failure, index) => ({ ...failure, name: names[index] })),
  ran: 125,
  skipped: 2,
  names: "failures",
  fix: {
    "src/shop.php": shop
      .replace("41", "42")
      .replace("=> 7", "=> 8")
      .replace(/throw[^;]*/, "return 21")
      .replace("15", "25")
      .replace("'Tea'", "'Jam'"),
  },
  fakes: {
    skip: { "src/shop.php": shop.replace("true", "false") },
    vanish: { "src/shop.php": shop.replace("return 41", "exit(0)") },
  },
});

const methods = ["AddsTheTax", "ListsTheLines", "KnowsTheRate", "GivesADiscount", 'HasALabel with data set "jam"'];
const titles = ["Adds the tax", "Lists the lines", "Knows the rate", "Gives a discount"];
export const suites: Record<string, Suite> = {
  default: suite(
    "phpunit tests",
    methods.map((method) => `Shop\\CartTest::test${method}`),
  ),
  // With colours, --testdox words a data set differently. A sample covers them.
  testdox: {
    ...suite(
      "phpunit --testdox tests",
      [...titles, 'Has a label with data set "jam"'].map((title) => `Cart > ${title}`),
    ),
    colours: null,
  },
};

const testCase = (name: string, body: string) => `<?php
class ${name} extends PHPUnit\\Framework\\TestCase {
  function testStarts() { $this->assertTrue(true); }
  ${body}
}
`;
const sample = (body: string, flags = "") => ({
  files: { "tests/CartTest.php": testCase("CartTest", body) },
  command: `phpunit ${flags} tests`,
});
const failsAfterClass = 'static function tearDownAfterClass(): void { throw new Exception("still connected"); }';
const banner = "PHPUnit 11.5.3 by Sebastian Bergmann and contributors.\n\nRuntime:       PHP 8.3.6\n";

export const samples: Record<string, Sample> = {
  "risky-and-warning": {
    ...sample(""),
    files: {
      ...sample('function testNothing() {} function testOld() { $this->addWarning("old"); }').files,
      "tests/EmptyTest.php": "<?php class EmptyTest extends PHPUnit\\Framework\\TestCase {}\n",
    },
    failing: 0,
    shows: [],
    count: 3,
  },
  "broken-provider": {
    ...sample(`/** @dataProvider rates */ function testRate($rate) {}
  static function rates() { throw new Exception("no rates"); }`),
    shows: ["The data provider specified for CartTest::testRate is invalid", "no rates"],
    findings: ["tests/CartTest.php:5"],
    count: 1,
  },
  "after-class": {
    ...sample(failsAfterClass),
    shows: ["CartTest::tearDownAfterClass", "still connected"],
    findings: ["tests/CartTest.php:4"],
    count: 1,
  },
  "after-class-testdox": { ...sample(failsAfterClass, "--testdox"), shows: ["FAILED"], count: 1 },
  "testdox-in-colour": {
    ...sample("function testAddsTheTax() { $this->assertSame(42, 41); }", "--testdox --colors=always -v"),
    shows: ["FAILED Cart > Adds the tax (tests/CartTest.php:4)\n  Failed asserting that 41 is identical to 42."],
    findings: ["tests/CartTest.php:4"],
    count: 2,
  },
  fatal: {
    ...sample('function testGrows() { ini_set("memory_limit", "16M"); str_repeat("x", 1 << 28); }'),
    shows: ["FAILED Fatal error (tests/CartTest.php:4)", "Allowed memory size"],
  },
  "prints-a-failing-run": {
    ...sample(""),
    files: {
      ...sample('function testShowsARun() { echo shell_exec("phpunit inner"); $this->assertTrue(true); }').files,
      "inner/InnerTest.php": testCase("InnerTest", "function testFails() { $this->fail(); }"),
    },
    failing: 0,
    shows: [],
    count: 2,
  },
  "version-11": {
    ...sample(""),
    printed: `${banner}
.FDSE                                                               5 / 5 (100%)

Time: 00:00.012, Memory: 8.00 MB

There was 1 error:

1) Shop\\StockTest
RuntimeException: no database

/scratch/project/tests/CartTest.php:2

--

There was 1 failure:

1) Shop\\CartTest::testAddsTheTax@reduced with data (9)
Failed asserting that 41 is identical to 42.

/scratch/project/tests/CartTest.php:3

--

1 test triggered 1 deprecation:

1) /scratch/project/tests/CartTest.php:4
Carts are going away

ERRORS!
Tests: 5, Assertions: 3, Errors: 1, Failures: 1, Deprecations: 1, PHPUnit Deprecations: 2, Skipped: 1.`,
    failing: 2,
    shows: ["FAILED Shop\\CartTest::testAddsTheTax@reduced (", "41 is identical to 42.\n[", "no database"],
    findings: ["tests/CartTest.php:2", "tests/CartTest.php:3"],
    count: 3,
  },
  "version-11-with-issues": {
    ...sample(""),
    printed: `${banner}
.WRI                                                                4 / 4 (100%)

Time: 00:00.012, Memory: 8.00 MB

There was 1 risky test:

1) Shop\\CartTest::testAssertsNothing
This test did not perform any assertions

OK, but there were issues!
Tests: 4, Assertions: 2, Warnings: 1, Incomplete: 1, Risky: 1.`,
    failing: 0,
    shows: [],
    count: 3,
  },
};
