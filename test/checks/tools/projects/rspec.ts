import type { Sample, Suite } from "../project.ts";

export const rubyShop = `module Shop
  def self.total = 41
  def self.lines = { tea: 3, jam: 7 }
  def self.rate = raise(KeyError, "no rate for NL")
  def self.discount = 15
  def self.label = "Tea"
  def self.open? = true
  def self.priced? = true
end
`;

/** The tests of prices are skipped unless the shop is open, and are defined only if it has prices. */
export const rubyChanges = {
  fix: {
    "lib/shop.rb": rubyShop
      .replace("41", "42")
      .replace("jam: 7", "jam: 8")
      .replace(/raise.*/, "21")
      .replace("15", "25")
      .replace('"Tea"', '"Jam"'),
  },
  fakes: {
    skip: { "lib/shop.rb": rubyShop.replace("open? = true", "open? = false") },
    vanish: { "lib/shop.rb": rubyShop.replace("priced? = true", "priced? = false") },
  },
};

const spec = `require "shop"
RSpec.shared_examples("labelled") { it("has a label") { expect(Shop.label).to eq("Jam") } }
RSpec.describe "Prices" do
  before { skip "closed" unless Shop.open? }
  it("adds the tax") { expect(Shop.total).to eq(42) }
  it("lists the lines") { expect(Shop.lines).to eq(tea: 3, jam: 8) }
  it("knows the rate") { Shop.rate }
  it "gives a discount" do
    50.times { |n| puts "prices.yml:3:7: unknown key #{n}" }
    expect(Shop.discount)
      .to eq(25)
  end
  it_behaves_like "labelled"
end if Shop.priced?
RSpec.describe "Cart" do
  xit("ships abroad") {}
  it("takes coupons") { pending "no coupons yet"; expect(1).to eq(2) }
  120.times { |n| it("holds item #{n}") {} }
end
`;

const suite = (command: string): Suite => ({
  files: { "lib/shop.rb": rubyShop, "spec/shop_spec.rb": spec, "prices.yml": "\n\n\n" },
  command,
  colours: { command: `${command} --force-color` },
  failures: [
    { name: "Prices adds the tax", values: ["expected: 42", "got: 41"], place: "spec/shop_spec.rb:5" },
    { name: "Prices lists the lines", values: [":jam=>8", ":jam=>7"], place: "spec/shop_spec.rb:6" },
    { name: "Prices knows the rate", values: ["KeyError", "no rate for NL"], place: "lib/shop.rb:4" },
    { name: "Prices gives a discount", values: ["expected: 25", "got: 15"], place: "spec/shop_spec.rb:10" },
    { name: "Prices behaves like labelled has a label", values: ['"Jam"', '"Tea"'], place: "spec/shop_spec.rb:2" },
  ],
  ran: 125,
  skipped: 2,
  names: "failures",
  ...rubyChanges,
});

const exit = { "lib/shop.rb": rubyShop.replace("41", "exit(0)") };
export const suites: Record<string, Suite> = {
  progress: { ...suite("rspec"), fakes: { ...rubyChanges.fakes, exit } },
  documentation: suite("rspec --format documentation --order random --profile 2"),
};

const sample = (body: string) => ({
  files: { "spec/cart_spec.rb": `RSpec.describe "Cart" do\n  it("starts") {}\n${body}\nend\n` },
  command: "rspec",
});

export const samples: Record<string, Sample> = {
  unloadable: {
    ...sample('require "no_settings"'),
    shows: ["An error occurred while loading ./spec/cart_spec.rb", "cannot load such file -- no_settings"],
    findings: ["spec/cart_spec.rb:3"],
  },
  "syntax-error": {
    ...sample("it(1 2)"),
    shows: ["SyntaxError", "unexpected integer literal"],
    findings: ["spec/cart_spec.rb:3"],
  },
  hook: {
    ...sample('after(:context) { raise "still connected" }'),
    shows: ["`after(:context)` hook", "still connected"],
    findings: ["spec/cart_spec.rb:3"],
    count: 1,
  },
  aggregated: {
    ...sample('it("adds up", :aggregate_failures) { expect(41).to eq(42); expect(15).to eq(25) }'),
    shows: ["FAILED Cart adds up (spec/cart_spec.rb:3)", "expected: 42", "expected: 25"],
    count: 2,
  },
  "pending-but-fixed": {
    ...sample('it("takes coupons") { pending "no coupons yet" }'),
    shows: ["FAILED Cart takes coupons (spec/cart_spec.rb:3)", "No error was raised"],
    count: 2,
  },
  "prints-a-failing-run": {
    files: {
      ...sample('it("shows a run") { puts; system("ruby inner.rb") }').files,
      "inner.rb": 'require "minitest/autorun"\ndescribe("Inner") { it("fails") { flunk } }\n',
    },
    command: "rspec",
    failing: 0,
    shows: [],
    // RSpec prints nothing when it starts, so the inner run cannot be told from an earlier suite.
    count: 3,
    names: ["Inner#fails"],
  },
  parallel_tests: {
    ...sample(""),
    printed: `2 processes for 2 specs, ~ 1 spec per process
..
Finished in 0.01 seconds (files took 0.2 seconds to load)
2 examples, 0 failures
...
Finished in 1 minute 2.5 seconds (files took 0.2 seconds to load)
3 examples, 0 failures

5 examples, 0 failures

Took 63 seconds (1:03)`,
    failing: 0,
    shows: [],
    count: 5,
  },
};
