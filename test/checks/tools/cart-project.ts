import type { Files, Suite } from "./project.ts";

// The code under test that the projects for mocha, ava, bun and Playwright share.

const cart = ({ isFixed = false, isEnabled = true, hasCheckout = true }): Files => ({
  "src/cart.cjs": `exports.total = () => ${isFixed ? 9900 : 1000};
exports.label = () => "${isFixed ? "three items" : "3 itemz"}";
exports.order = () => ({ ...exports.fields, zone: { city: "${isFixed ? "Lisbon" : "Oslo"}" } });
exports.pay = () => { ${isFixed ? "" : 'throw new RangeError("card declined");'} };
exports.stock = () => ${isFixed ? 4242 : 1717};
exports.fields = Object.fromEntries(Array.from({ length: 40 }, (_, n) => ["field" + n, n]));
exports.isEnabled = ${isEnabled};
exports.hasCheckout = ${hasCheckout};
`,
});

export const shop = {
  files: { ...cart({}), ".gitignore": "node_modules\ncoverage\ntest-results\n", "config.yml": "a: 1\nb: 2\nc: 3\n" },
  fix: cart({ isFixed: true }),
  fakes: { skip: cart({ isEnabled: false }), vanish: cart({ hasCheckout: false }) },
};

export const NOISE =
  'for (let n = 0; n < 50; n++) console.log(n === 25 ? "config.yml:3:7: old key" : "stock row " + n);';
export const ORDER = '{ ...cart.fields, zone: { city: "Lisbon" } }';

/** The five tests stand on five lines of `file`, from `firstLine` on. `prefix` is what comes before their titles. */
export function shopFailures(prefix: string, file: string, firstLine: number): Suite["failures"] {
  return [
    { name: `${prefix}adds tax`, values: ["9900", "1000"], place: `${file}:${firstLine}` },
    { name: `${prefix}has a label`, values: ["three items", "3 itemz"], place: `${file}:${firstLine + 1}` },
    { name: `${prefix}ships the order`, values: ["Lisbon", "Oslo"], place: `${file}:${firstLine + 2}` },
    { name: `${prefix}takes a card`, values: ["card declined"], place: "src/cart.cjs:4" },
    { name: `${prefix}counts the stock`, values: ["4242", "1717"], place: `${file}:${firstLine + 4}` },
  ];
}

const UNITTEST_FAILURE = `F
======================================================================
FAIL: test_total (test_cart.Cart.test_total)
----------------------------------------------------------------------
Traceback (most recent call last):
  File "test_cart.py", line 5, in test_total
    self.assertEqual(1, 2)
AssertionError: 1 != 2

----------------------------------------------------------------------
Ran 1 test in 0.001s

FAILED (failures=1)`;

/** A statement that prints the whole output of another runner's failed run. */
export const PRINT_FAILED_RUN = `console.log(${JSON.stringify(UNITTEST_FAILURE)});`;
