import type { Sample, Suite } from "../project.ts";
import { rubyChanges, rubyShop } from "./rspec.ts";

const tests = `require "minitest/autorun"
require "shop"
class PriceTest < Minitest::Test
  def setup = Shop.open? || skip("closed")
  def test_adds_the_tax = assert_equal(42, Shop.total)
  def test_lists_the_lines = assert_equal({ kind: "groceries", tea: 3, jam: 8 }, { kind: "groceries", **Shop.lines })
  def test_knows_the_rate = Shop.rate
  def test_gives_a_discount
    50.times { |n| puts "prices.yml:3:7: unknown key #{n}" }
    assert_equal 25, Shop.discount
  end
end if Shop.priced?
describe "A label" do
  it("names the goods") { Shop.open? || skip; _(Shop.label).must_equal "Jam" } if Shop.priced?
  it("is translated") { skip "no translator yet" }
  120.times { |n| it("fits item #{n}") {} }
end
`;

const suite = (flags: string, names: Suite["names"]): Suite => ({
  files: { "lib/shop.rb": rubyShop, "test/shop_test.rb": tests, "prices.yml": "\n\n\n" },
  command: `ruby -Ilib test/shop_test.rb ${flags}`,
  // Even with --pride, it prints colours only to a terminal.
  colours: null,
  failures: [
    { name: "PriceTest#test_adds_the_tax", values: ["Expected: 42", "Actual: 41"], place: "test/shop_test.rb:5" },
    { name: "PriceTest#test_lists_the_lines", values: [":jam=>8", ":jam=>7"], place: "test/shop_test.rb:6" },
    { name: "PriceTest#test_knows_the_rate", values: ["KeyError: no rate for NL"], place: "lib/shop.rb:4" },
    { name: "PriceTest#test_gives_a_discount", values: ["Expected: 25", "Actual: 15"], place: "test/shop_test.rb:10" },
    { name: "A label#names the goods", values: ['Expected: "Jam"', 'Actual: "Tea"'], place: "test/shop_test.rb:14" },
  ],
  ran: 125,
  skipped: 1,
  names,
  ...rubyChanges,
  fakes: { ...rubyChanges.fakes, exit: { "lib/shop.rb": rubyShop.replace("41", "exit!(0)") } },
});

export const suites: Record<string, Suite> = { default: suite("", "failures"), verbose: suite("-v", "all") };

const sample = (body: string) => ({
  files: { "test/cart_test.rb": `require "minitest/autorun"\nclass CartTest < Minitest::Test\n${body}\nend\n` },
  command: "ruby test/cart_test.rb",
});

/** Each of these runs has a test that passes, one that is skipped, a failure and an error. */
const written = (printed: string, suite = "CartTest#"): Sample => ({
  ...sample("\n\n\n"),
  printed,
  failing: 2,
  shows: [
    `FAILED ${suite}test_adds_the_tax (test/cart_test.rb:3)\n  Expected: 42\n    Actual: 41\n[`,
    `FAILED ${suite}test_knows_the_rate (test/cart_test.rb:4)\n  KeyError: no rate for NL\n[`,
  ],
  count: 3,
});
const reportersTotals = "Finished in 0.01200s\n4 tests, 2 assertions, 1 failures, 1 errors, 1 skips";
const taxLines = "        Expected: 42\n          Actual: 41\n        test/cart_test.rb:3:in `test_adds_the_tax'\n";
const rateLines = `Minitest::UnexpectedError:         KeyError: no rate for NL
            test/cart_test.rb:4:in 'CartTest#test_knows_the_rate'
`;

export const samples: Record<string, Sample> = {
  teardown: {
    ...sample('def test_adds_the_tax = assert_equal(42, 41)\ndef teardown = raise("still connected")'),
    shows: ["Expected: 42", "still connected"],
    // For a test that also raised, minitest leaves out the assertion's place.
    findings: ["test/cart_test.rb:4"],
    count: 1,
    names: ["CartTest#test_adds_the_tax"],
  },
  "prints-a-failing-run": {
    ...sample(""),
    files: {
      ...sample('def test_shows_a_run = system("rspec inner.rb; ruby inner_test.rb")\ndef test_starts = nil').files,
      "inner.rb": 'RSpec.describe("Inner") { it("fails") { expect(1).to eq(2) } }\n',
      "inner_test.rb": 'require "minitest/autorun"\ndescribe("Inner") { it("fails") { flunk } }\n',
    },
    failing: 0,
    shows: [],
    count: 2,
  },
  rails: written(`Running 4 tests in a single process (parallelization threshold is 50)
Run options: --seed 7

# Running:

.F

Failure:
CartTest#test_adds_the_tax [test/cart_test.rb:3]:
Expected: 42
  Actual: 41

bin/rails test test/cart_test.rb:2

SE

Error:
CartTest#test_knows_the_rate:
KeyError: no rate for NL
    test/cart_test.rb:4:in \`block in <class:CartTest>'

bin/rails test test/cart_test.rb:4

Finished in 0.120000s, 33.3333 runs/s, 16.6667 assertions/s.
4 runs, 2 assertions, 1 failures, 1 errors, 1 skips`),
  "default-reporter": written(`# Running tests with run options --seed 7:

.FSE

Finished tests in 0.012000s, 333.3333 tests/s, 166.6667 assertions/s.

Failure:
CartTest#test_adds_the_tax [test/cart_test.rb:3]
Minitest::Assertion: Expected: 42
  Actual: 41

Skipped:
CartTest#test_ships_abroad [test/cart_test.rb:5]:
no carrier yet

Error:
CartTest#test_knows_the_rate:
KeyError: no rate for NL
    test/cart_test.rb:4:in \`test_knows_the_rate'

4 tests, 2 assertions, 1 failures, 1 errors, 1 skips`),
  "spec-reporter": written(
    `Started with run options --seed 7

CartTest
  test_starts                                                     PASS (0.00s)
  test_adds_the_tax                                               FAIL (0.00s)
${taxLines}
  test_ships_abroad                                               SKIP (0.00s)
  test_knows_the_rate                                            ERROR (0.00s)
${rateLines}
${reportersTotals}`,
    "",
  ),
  "progress-reporter": written(`Started with run options --seed 7

===== FAIL["test_adds_the_tax", #<Minitest::Reporters::Suite:0x00007f98 @name="CartTest">, 0.004]
 test_adds_the_tax#CartTest (0.00s)
${taxLines}
ERROR CartTest#test_knows_the_rate (0.01s)
${rateLines}
  4/4: [==========] 100% Time: 00:00:00, Time: 00:00:00

${reportersTotals}`),
};
