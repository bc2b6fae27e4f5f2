import { type Files, numbered } from "./project.ts";

// The Java code that Maven's and Gradle's projects share.

const CART = "src/main/java/shop/Cart.java";

/** Prices are wrong in pounds alone, so the five failures go away if that currency is closed or dropped. */
function cart({ isFixed = false, currencies = '"EUR", "GBP"', closed = "" }): Files {
  return {
    [CART]: `package shop;
import java.util.*;
public record Cart(String currency) {
  public static List<String> currencies() { return List.of(${currencies}); }
  public boolean isOpen() { return !currency.equals("${closed}"); }
  boolean isRight() { return ${isFixed} || currency.equals("EUR"); }
  public int total() { return isRight() ? 4200 : 4100; }
  public String label() { return isRight() ? "two pens" : "two pans"; }
  public List<List<String>> lines() { return List.of(List.of("pen", "blue"), List.of("ink", isRight() ? "red" : "green")); }
  public int rate() { if (!isRight()) throw new IllegalStateException("no rate for " + currency); return 1; }
  public int stock() { return isRight() ? 77 : 66; }
}
`,
  };
}

export const changes = {
  fix: cart({ isFixed: true }),
  fakes: { skip: cart({ closed: "GBP" }), vanish: cart({ currencies: '"EUR"' }) },
};

const NOISE = 'for (int n = 0; n < 50; n++) System.out.println("stock.yml:3:7: loading shelf " + n);';
const BODIES = {
  addsTheTax: "assertEquals(4200, cart.total());",
  printsTheLabel: 'assertEquals("two pens", cart.label());',
  listsTheLines: 'assertEquals(List.of(List.of("pen", "blue"), List.of("ink", "red")), cart.lines());',
  findsTheRate: "assertEquals(1, cart.rate());",
  countsTheStock: `${NOISE} assertEquals(77, cart.stock());`,
};
const eachTest = (line: (method: string, body: string) => string) =>
  Object.entries(BODIES)
    .map(([method, body]) => line(method, body))
    .join("\n");

export const JUNIT_4 =
  "package shop; import java.util.*; import org.junit.*; import org.junit.runner.*; import org.junit.runners.*; " +
  "import static org.junit.Assert.*; import static org.junit.Assume.*;";
export const JUNIT_5 =
  "package shop; import java.util.*; import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; " +
  "import org.junit.jupiter.params.provider.*; import static org.junit.jupiter.api.Assertions.*; " +
  "import static org.junit.jupiter.api.Assumptions.*;";

export const testPath = (name: string) => `src/test/java/shop/${name}.java`;

/** A test class whose members start on line 3. */
export const testClass = (imports: string, name: string, members: string, annotation = ""): Files => ({
  [testPath(name)]: `${imports}\n${annotation} public class ${name} {\n${members}\n}\n`,
});

const passing = numbered(115, (n) => `@Test public void holdsItem${n}() {}`);

/** 125 tests run, and 2 are skipped. */
export const junit4Sources: Files = {
  ...cart({}),
  ...testClass(
    JUNIT_4,
    "CartTest",
    `${eachTest((method, body) => `@Test public void ${method}() { ${body} }`)}
    @Parameterized.Parameters(name = "{0}") public static List<String> currencies() { return Cart.currencies(); }
    Cart cart;
    public CartTest(String currency) { cart = new Cart(currency); }
    @Before public void open() { assumeTrue(cart.isOpen()); }`,
    "@RunWith(Parameterized.class)",
  ),
  ...testClass(
    JUNIT_4,
    "ShelfTest",
    `${passing}\n@Ignore @Test public void later() {}\n@Test public void abroad() { assumeTrue(false); }`,
  ),
};

export const junit5Sources: Files = {
  ...cart({}),
  ...testClass(
    JUNIT_5,
    "CartTest",
    eachTest(
      (method, body) =>
        `@ParameterizedTest(name = "${method} in {0}") @MethodSource("shop.Cart#currencies") ` +
        `void ${method}(String currency) { var cart = new Cart(currency); assumeTrue(cart.isOpen()); ${body} }`,
    ),
  ),
  ...testClass(
    JUNIT_5,
    "ShelfTest",
    `${passing}\n@Disabled @Test void later() {}\n@Test void abroad() { assumeTrue(false); }`,
  ),
};

/** The five failures, as a tool that names a method this way reports them. A trimmed trace has only the test's frames. */
export function failuresNamed(nameOf: (method: string) => string, { isTrimmed = false, isJunit4 = false } = {}) {
  const labels = isJunit4 ? ["two p[e]ns", "two p[a]ns"] : ["two pens", "two pans"];
  const inTest = (line: number) => `${testPath("CartTest")}:${line}`;
  return [
    { name: nameOf("addsTheTax"), values: ["4200", "4100"], place: inTest(3) },
    { name: nameOf("printsTheLabel"), values: labels, place: inTest(4) },
    { name: nameOf("listsTheLines"), values: ["[ink, red]", "[ink, green]"], place: inTest(5) },
    {
      name: nameOf("findsTheRate"),
      values: ["IllegalStateException", "no rate for GBP"],
      place: isTrimmed ? inTest(6) : `${CART}:10`,
    },
    { name: nameOf("countsTheStock"), values: ["77", "66"], place: inTest(7) },
  ];
}

export const inModule = (module: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${module}/${path}`, text]));

export const doesNotCompile: Files = {
  [CART]: 'package shop;\nclass Cart {\n  int total() { return tax; }\n  int count() { return "2"; }\n}\n',
};

const TAP = ["TAP version 13", "not ok 1 - adds the tax", "1..1", "# tests 1", "# pass 0", "# fail 1"];
const PYTEST = [
  "============================= test session starts ==============================",
  "=========================== short test summary info ============================",
  "FAILED test_cart.py::test_total - assert 41 == 42",
  "========================= 1 failed, 2 passed in 0.03s ==========================",
];
/** A string literal, for Java or C#, that holds the whole failing output of two other runners. */
export const OTHER_RUNNERS = JSON.stringify([...TAP, ...PYTEST].join("\n"));
