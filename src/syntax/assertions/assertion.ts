import type { OfKind, SyntaxNode } from "../node.ts";
import { type SourceFile, statementsOf } from "../source-file.ts";

/** These only name the value. The assertion is the matcher that follows, as in `expect(a).toBe(b)`. */
const NEEDS_MATCHER = /^(expect|assertThat)$/;
/** An assertion that is given all that it checks. Others, such as `mock.assert_called_with(1)`, check their receiver. */
const CHECKS_ITS_ARGUMENTS = /^(self\.|t\.|(\w+\.)*Assert\w*\.|(vitest|chai|@jest\/globals)\.)?(assert|expect)/;

/** Whether this node can make a test fail because of what the code did. */
export function isAssertion(file: SourceFile, node: SyntaxNode): boolean {
  if (node.is("throw")) return !isAlwaysReached(node);
  if (!mayBeAssertingCall(node)) return !!file.language.assertsWithoutCall?.(node);
  const path = file.pathOf(node);
  const calls = callsInChain(node);
  if (!file.language.asserts.test(path) || lacksMatcher(node, calls)) return false;
  return !(CHECKS_ITS_ARGUMENTS.test(path) && alwaysHolds(calls.flatMap((call) => call.arguments)));
}

/** A `throw` with no condition around it checks nothing. It is usually in a mock of something that fails. */
function isAlwaysReached(thrown: SyntaxNode): boolean {
  return statementsOf(thrown.closest("function")?.as("function")?.body).some(({ bare }) => bare === thrown);
}

/** A call, or a statement such as `expect(a).to.be.true`. Not the `expect(a)` at the start of a longer chain. */
function mayBeAssertingCall(node: SyntaxNode): boolean {
  if (node.is("member")) return !!node.parent?.is("wrapper") && callsInChain(node).length > 0;
  const outer = node.parent?.construct;
  const isSubject = outer?.kind === "member" || (outer?.kind === "call" && outer.receiver === node);
  return node.is("call") && !(isSubject && NEEDS_MATCHER.test(node.as("call")?.name ?? ""));
}

/** From the first call to the last. */
function callsInChain(node: SyntaxNode | undefined): OfKind<"call">[] {
  const call = node?.as("call");
  if (call) return [...callsInChain(call.receiver), call];
  return node ? callsInChain(node.as("member")?.object) : [];
}

/** Such as `expect(a)` with nothing after it, or `expect.assertions(1)`. */
function lacksMatcher(node: SyntaxNode, [first, second]: OfKind<"call">[]): boolean {
  if (!node.is("call") || !first || second) return false;
  if (first.receiver) return first.receiver.text === "expect" && !/^(fail|unreachable)$/.test(first.name);
  return first.arguments.length === 1 && NEEDS_MATCHER.test(first.name);
}

/** The value in a matcher that is an argument, as in `expect(a).to eq(b)`. */
function withoutMatcher(given: SyntaxNode): SyntaxNode[] {
  const call = given.as("call");
  return call && !call.receiver && /^(eql?|be|is|equal(To)?)$/.test(call.name) ? call.arguments : [given];
}

/** Such as `assert(true)` and `assertEquals(1, 1)`. `assert(false)` is a way to fail. */
function alwaysHolds(given: SyntaxNode[]): boolean {
  const comparison = given[0]?.as("operation");
  const operands = comparison?.operator === "==" ? comparison.operands : given.flatMap(withoutMatcher);
  if (!operands.every((operand) => operand.as("literal"))) return false;
  const [first, second] = operands.map((operand) => operand.as("literal")?.value);
  const isMessage = second === undefined || typeof second === "string";
  return first !== undefined && (first === second || (first === true && isMessage));
}
