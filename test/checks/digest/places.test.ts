import { expect, test } from "vitest";
import { Allowance, addPlace } from "../../../src/checks/digest/failure.ts";
import { PlaceFinder } from "../../../src/checks/digest/places.ts";
import { scratchFolder } from "../../support/scratch.ts";

const FILES = [
  ...["src/test/java/shop/CartTest.java", "src/test/java/bank/CartTest.java", "target/shop/CartTest.java"],
  ...["packages/web/test/a.js", "packages/api/test/a.js", "packages/api/test/only.js", "node_modules/x/lib.js"],
  ...["main_test.go", "cart/main_test.go", "internal/cart/main_test.go", "app/cart.py", "my docs/a.js", "Shop/Cart.cs"],
];

test.for([
  ["\tat shop.CartTest.addsTax(CartTest.java:7)", "", "src/test/java/shop/CartTest.java"],
  ["\tat app//bank.CartTest$Inner.lambda$adds$0(CartTest.java:7)", "", "src/test/java/bank/CartTest.java"],
  ["\tat shop.CartTest.adds the tax(CartTest.java:7)", "", "src/test/java/shop/CartTest.java"],
  ["\tat org.junit.Assert.fail(Assert.java:7)", "", undefined],
  ["❯ test/a.js:7:1", "packages/web test", "packages/web/test/a.js"],
  ["❯ test/a.js:7:1", "@shop/api:test", "packages/api/test/a.js"],
  ["❯ test/a.js:7:1", "ROOT/packages/api", "packages/api/test/a.js"],
  ["❯ test/a.js:7:1", "", undefined],
  ["❯ test/only.js:7:1", "", "packages/api/test/only.js"],
  ["    main_test.go:7: wrong", "example.com/shop", "main_test.go"],
  ["    main_test.go:7: wrong", "example.com/shop/cart", "cart/main_test.go"],
  ["    main_test.go:7: wrong", "example.com/shop/internal/cart", "internal/cart/main_test.go"],
  ['  File "/srv/in-a-container/app/cart.py", line 7, in total', "", "app/cart.py"],
  ["    at total (ROOT/my docs/a.js:7:3)", "", "my docs/a.js"],
  ["   at Shop.Cart.Total() in ROOT/Shop/Cart.cs:line 7", "", "Shop/Cart.cs"],
  ["    at lib.js:7:3", "", undefined],
  ["    at ../../etc/passwd:7", "", undefined],
  ["connected to packages:7", "", undefined],
])("finds the place of %j in the package %j", ([text, hint, path]) => {
  const root = scratchFolder(Object.fromEntries(FILES.map((file) => [file, ""])));
  const failure = new Allowance(0).newFailure("test");
  addPlace(failure, text.replace("ROOT", root));
  const place = new PlaceFinder({ root, cwd: root }).find(failure.places, hint.replace("ROOT", root));
  expect(place).toEqual(path && { path, line: 7 });
});
