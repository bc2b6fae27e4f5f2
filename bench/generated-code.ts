import type { Files } from "./project.ts";

/** `unit` is ten lines of ordinary code, `table` ten lines of literals, and `test` calls one unit. `id` makes each differ. */
interface Template {
  path(file: number): string;
  testPath(file: number): string;
  wrap?(file: number, body: string): string;
  unit(id: number): string;
  table(id: number): string;
  test(id: number): string;
}

const rows = (id: number, row: (key: string, value: number) => string) =>
  Array.from({ length: 7 }, (_, n) => row(`"zone-${id}-${n}"`, id * 31 + n)).join("\n");

const TEMPLATES: Template[] = [
  {
    path: (file) => `web/orders${file}.ts`,
    testPath: (file) => `web/orders${file}.test.ts`,
    unit: (id) => `export function total${id}(items: Item[], code: string): number {
  if (code === "staff-${id}") return 0;
  let sum = 0;
  for (const { price, count } of items.filter((item) => item.count > 0)) {
    sum += count > ${id % 9} ? price * count * 0.9 : price * count;
  }
  if (!Number.isFinite(sum)) throw new RangeError(\`no total for \${code}\`);
  return Math.round(sum * 100) / 100;
}
`,
    table: (id) => `export const RATES${id} = {\n${rows(id, (key, value) => `  ${key}: ${value},`)}\n};\n`,
    test: (id) => `test("total ${id}", () => expect(total${id}([{ price: 12, count: 2 }], "guest")).toBe(24));`,
  },
  {
    path: (file) => `shop/orders${file}.py`,
    testPath: (file) => `tests/test_orders${file}.py`,
    unit: (id) => `def total${id}(items, code):
    """The price of the items, less any discount."""
    if code == "staff-${id}":
        return 0
    try:
        prices = [item.price * item.count for item in items if item.count > ${id % 9}]
    except AttributeError as error:
        raise ValueError(f"no total for {code}") from error
    return round(sum(prices), 2)
`,
    table: (id) => `RATES${id} = {\n${rows(id, (key, value) => `    ${key}: ${value},`)}\n}\n`,
    test: (id) => `def test_total${id}():\n    assert total${id}([Item(12, 2)], "guest") == 24`,
  },
  {
    path: (file) => `billing/orders${file}.go`,
    testPath: (file) => `billing/orders${file}_test.go`,
    wrap: (_, body) => `package billing\n${body}`,
    unit: (id) => `func Total${id}(items []Item, code string) (sum int, err error) {
	for _, item := range items {
		if item.Count < 0 || code == "closed-${id}" {
			return 0, fmt.Errorf("no total for %s", code)
		}
		sum += item.Price * item.Count
	}
	return sum, nil
}
`,
    table: (id) => `var rates${id} = map[string]int{\n${rows(id, (key, value) => `\t${key}: ${value},`)}\n}\n`,
    test: (id) => `func TestTotal${id}(t *testing.T) { want(t, Total${id}([]Item{{12, 2}}, "guest"), 24) }`,
  },
  {
    path: (file) => `src/orders${file}.rs`,
    testPath: (file) => `tests/orders${file}.rs`,
    unit: (id) => `pub fn total${id}(items: &[Item], code: &str) -> Result<u32, String> {
    let rate = match code {
        "staff-${id}" => 50,
        "" => return Err(format!("no total for {} items", items.len())),
        _ => 100,
    };
    let sum: u32 = items.iter().map(|item| item.price * item.count).sum();
    Ok(sum * rate / 100)
}
`,
    table: (id) =>
      `pub const RATES${id}: [(&str, u32); 7] = [\n${rows(id, (key, value) => `    (${key}, ${value}),`)}\n];\n`,
    test: (id) => `#[test]\nfn totals${id}() { assert_eq!(total${id}(&[item(12, 2)], "guest"), Ok(24)); }`,
  },
  {
    path: (file) => `src/main/java/Orders${file}.java`,
    testPath: (file) => `src/test/java/Orders${file}Test.java`,
    wrap: (file, body) => `class Orders${file} {\n${body}}\n`,
    unit: (id) => `  static int total${id}(List<Item> items, String code) {
    if (code.equals("staff-${id}")) return 0;
    int sum = 0;
    for (Item item : items) {
      if (item.count() < 0) throw new IllegalArgumentException("no total for " + code);
      sum += item.price() * item.count();
    }
    return sum;
  }
`,
    table: (id) =>
      `  static final Object[][] RATES${id} = {\n${rows(id, (key, value) => `    { ${key}, ${value} },`)}\n  };\n`,
    test: (id) => `  @Test void totals${id}() { assertEquals(24, total${id}(List.of(new Item(12, 2)), "guest")); }`,
  },
];

const UNITS_IN_A_FILE = 9;

/** Source files of 100 lines in five languages, and a test file for each. */
export function generatedCode(count: number): { sources: Files; tests: Files } {
  const [sources, tests]: [Files, Files] = [{}, {}];
  for (let file = 0; file < count; file++) {
    const template = TEMPLATES[file % TEMPLATES.length];
    if (!template) continue;
    const { path, testPath, wrap = (_, body) => body, unit, table, test } = template;
    const ids = Array.from({ length: UNITS_IN_A_FILE }, (_, n) => file * 10 + n);
    sources[path(file)] = wrap(file, `${[...ids.map(unit), table(file)].join("\n")}\n`);
    tests[testPath(file)] = wrap(file, `${ids.map(test).join("\n")}\n`);
  }
  return { sources, tests };
}

/** C files of 100 lines. */
export function generatedC(count: number): Files {
  const text = (file: number) =>
    Array.from({ length: 100 }, (_, n) => `int total${file}_${n}(int price) { return price * ${n}; }\n`).join("");
  return Object.fromEntries(Array.from({ length: count }, (_, file) => [`lib/orders${file}.c`, text(file)]));
}
