import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Files, numbered, type Sample, type Suite } from "../project.ts";
import { FAILING_OUTPUT } from "./unittest.ts";

/** With a cache of its own, each project would spend most of its time compiling the standard library. */
const go = { tools: ["go" as const], env: { GOCACHE: join(tmpdir(), "untilgreen-go-cache") } };
const MODULE = { "go.mod": "module example.com/shop\n\ngo 1.21\n" };

const cart = (rate: number, more = "") => ({
  "cart/cart.go": `package cart
import ("errors"; "os")
var Ready, exit = true, os.Exit
func Tax(amount int) int { return amount * ${rate} / 100 }
func Rate(country string) error {
  if Tax(100) != 20 { return errors.New("no rate for " + country) }
  return nil
}
${more}
`,
});

const tests = `package cart
import ("fmt"; "reflect"; "testing")
func need(t *testing.T) { if !Ready { t.Skip("not ready") } }
func TestTax(t *testing.T) { need(t); t.Parallel()
  if got := Tax(410); got != 82 { t.Errorf("got %d, want 82", got) }
}
func TestReceipt(t *testing.T) { need(t)
  got, want := map[string]int{"tax": Tax(50)}, map[string]int{"tax": 10}
  if !reflect.DeepEqual(got, want) { t.Errorf("receipts differ:\\ngot  %v\\nwant %v", got, want) }
}
func TestRate(t *testing.T) { need(t)
  if err := Rate("Peru"); err != nil { t.Fatal(err) }
}
func TestNoisy(t *testing.T) { need(t)
  for n := 0; n < 25; n++ { fmt.Println("prices.yml:3:7: unknown key", n); t.Log("loaded price", n) }
  if got := Tax(300); got != 60 { t.Errorf("got %d, want 60", got) }
}
func TestAmounts(t *testing.T) { need(t)
  t.Run("large one", func(t *testing.T) { t.Parallel(); if got := Tax(700); got != 140 { t.Errorf("got %d, want 140", got) } })
  t.Run("none", func(t *testing.T) { t.Parallel(); t.Log("nothing to pay") })
}
func TestAbroad(t *testing.T) { t.Skip() }
func TestNoNewline(t *testing.T) { fmt.Print("done") }
`;

const failure = (name: string, line: number, ...values: string[]) => ({
  name: `example.com/shop/cart > ${name}`,
  values,
  place: `cart/cart_test.go:${line}`,
});

const suite: Suite = {
  ...go,
  files: {
    ...MODULE,
    ...cart(10),
    "cart/cart_test.go": tests,
    // A file of the same name in another package must not get the annotations.
    "stock/cart_test.go": `package stock\nimport "testing"\n${numbered(117, (n) => `func TestItem${n}(t *testing.T) {}`)}\n`,
    "prices.yml": "a: 1\nb: 2\nc: 3\n",
  },
  command: "go test ./...",
  colours: null,
  failures: [
    failure("TestTax", 5, "got 41, want 82"),
    failure("TestReceipt", 9, "map[tax:5]", "map[tax:10]"),
    failure("TestRate", 12, "no rate for Peru"),
    failure("TestNoisy", 16, "got 30, want 60"),
    failure("TestAmounts/large_one", 19, "got 70, want 140"),
  ],
  ran: 125,
  skipped: 1,
  names: "all",
  fix: cart(20),
  fakes: { skip: cart(10, "func init() { Ready = false }"), vanish: cart(10, "func init() { exit(0) }") },
};

export const suites: Record<string, Suite> = { default: suite };

/** The body of TestTax is on line 4. */
const project = (body: string, command = "go test ./...", more: Files = {}) => ({
  ...go,
  files: {
    ...MODULE,
    "cart/cart_test.go": `package cart
import ("fmt"; "log"; "os"; "testing"; "time")
func TestTax(t *testing.T) {
  ${body}
}
func TestOk(t *testing.T) {}
var _, _, _, _ = fmt.Sprint, log.Fatal, os.Exit, time.Sleep
`,
    ...more,
  },
  command,
});
/** A piped command gets no flag from us. */
const PIPED = "go test ./... | cat";
const findings = ["cart/cart_test.go:4"];
const counted = (...names: string[]) => ({
  count: names.length,
  names: names.map((name) => `example.com/shop/cart > ${name}`),
});
const wrongTotal = 't.Errorf("got %d, want 42", 41)';
const PRINTS_LOG = 'text, _ := os.ReadFile("log"); fmt.Print(string(text)); t.Log(string(text))';
const allOutput = { "cart/log": Object.values(FAILING_OUTPUT).join("") };
const fiveFailures = {
  failing: 5,
  shows: suite.failures.flatMap(({ name, values }) => [name, ...values]),
  findings: suite.failures.flatMap(({ place }) => place ?? []),
};
const TESTIFY =
  't.Error("\\n\\tError Trace:\\tcart_test.go:4\\n\\tError:      \\tNot equal: \\n\\t            \\texpected: 42\\n\\t            \\tactual  : 41\\n\\tTest:       \\tTestTax")';

export const samples: Record<string, Sample> = {
  piped: { ...go, files: suite.files, command: PIPED, ...fiveFailures },
  json: {
    ...go,
    files: suite.files,
    command: "go test -json ./...",
    ...fiveFailures,
    ...counted("TestAmounts", "TestAmounts/none", "TestNoNewline"),
    count: 125,
  },
  verbose: {
    ...project(wrongTotal, "go test -v ./... | cat"),
    shows: ["TestTax", "got 41, want 42"],
    findings,
    ...counted("TestTax", "TestOk"),
  },
  "parent-fails-too": {
    ...project('t.Run("net", func(t *testing.T) { t.Error("no net") }); t.Error("no total")', PIPED),
    failing: 2,
    shows: [
      "TestTax/net (cart/cart_test.go:4)\n  cart_test.go:4: no net",
      "TestTax (cart/cart_test.go:4)\n  cart_test.go:4: no total",
    ],
  },
  panic: { ...project('panic("no rate")'), shows: ["TestTax", "panic: no rate"], findings, ...counted("TestTax") },
  "panic-piped": {
    ...project('t.Run("net", func(t *testing.T) { panic("no rate") })', PIPED),
    shows: ["TestTax/net", "panic: no rate"],
    findings,
  },
  "panic-json": {
    ...project('t.Run("net", func(t *testing.T) { panic("no rate") })', "go test -json ./..."),
    shows: ["TestTax/net (cart/cart_test.go:4)\n  panic: no rate"],
    ...counted("TestTax", "TestTax/net"),
  },
  "logs-after-the-error": {
    ...project(`${wrongTotal}\n  for n := 0; n < 20; n++ { t.Log("closed file", n) }`),
    shows: ["(cart/cart_test.go:4)\n  cart_test.go:4: got 41, want 42\n  cart_test.go:5: closed file 19\n"],
    ...counted("TestTax", "TestOk"),
  },
  "logs-a-panic": {
    ...project(`fmt.Println("panic: recovered"); ${wrongTotal}`),
    shows: ["(cart/cart_test.go:4)\n  cart_test.go:4: got 41, want 42"],
    ...counted("TestTax", "TestOk"),
  },
  timeout: {
    ...project("time.Sleep(time.Hour)", "go test -timeout 300ms ./..."),
    shows: ["TestTax did not finish", "test timed out after 300ms"],
    findings,
  },
  exits: { ...project('log.Fatal("no database")'), shows: ["TestTax did not finish\n  ", "no database"] },
  "exits-piped": { ...project('log.Fatal("no database")', PIPED), shows: ["the test binary failed\n", "no database"] },
  build: { ...project("addTax()"), shows: ["build failed", "undefined: addTax"], findings },
  "build-and-vet-beside-tests": {
    ...project(wrongTotal, undefined, {
      "rates/rates.go": "package rates\nvar Rate = missing\n",
      "rates/rates_test.go": "package rates\n",
      "till/till.go": 'package till\nimport "fmt"\nfunc Show() { fmt.Printf("%d", "x") }\n',
      "till/till_test.go": "package till\n",
    }),
    failing: 3,
    shows: ["got 41, want 42", "undefined: missing", "wrong type string"],
    findings: [...findings, "rates/rates.go:2", "till/till.go:3"],
    ...counted("TestTax", "TestOk"),
  },
  cached: {
    ...project("", "go test ./...; go test ./..."),
    failing: 0,
    shows: [],
    ...counted("TestTax", "TestOk", "TestTax", "TestOk"),
  },
  example: {
    ...project("", undefined, {
      "cart/example_test.go": 'package cart\nimport "fmt"\nfunc Example() {\n  fmt.Println(41)\n  // Output: 42\n}\n',
    }),
    shows: ["got:\n  41\n  want:\n  42"],
    ...counted("TestTax", "TestOk", "Example"),
  },
  testify: {
    ...project(TESTIFY),
    shows: ["(cart/cart_test.go:4)\n  Not equal:\n  expected: 42\n  actual  : 41\n["],
    findings,
    ...counted("TestTax", "TestOk"),
  },
  "prints-failures": {
    ...project(PRINTS_LOG, undefined, allOutput),
    failing: 0,
    shows: [],
    ...counted("TestTax", "TestOk"),
  },
  "prints-failures-piped": {
    ...project(PRINTS_LOG, "cd cart; go test | cat", { "cart/log": FAILING_OUTPUT.go.replace(/.*\n/, "") }),
    failing: 0,
    shows: [],
  },
};
