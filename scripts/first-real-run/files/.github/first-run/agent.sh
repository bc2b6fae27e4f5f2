# The scripted agent. No model is behind it: it fixes the one bug of this project, and adds a test for it.
set -eu

cat > sum.js <<'END'
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
END

cat >> sum.test.js <<'END'

test("the sum of no numbers is 0", () => {
  assert.equal(sum([]), 0);
});
END

echo "Return 0 for an empty list" > "$LOOP_DIR/summary.md"
