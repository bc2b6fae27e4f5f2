import { addTo } from "../../model/lists.ts";
import type { Failure } from "./failure.ts";

// pytest titles a traceback in one way and lists the failure in another. These tell which belong together.

const TITLE_PREFIX = /^(?:ERROR (?:at \w+ of|collecting)|\[doctest\]) /;
/** "test_tax [message] (rate=2)", but not the parameter in "test_tax[a (b)]". */
export const SUBTEST_TITLE = /^([^\s[]+(?:\[.*?\])?) ([[(].*[\])])$/;

/** A traceback. Its `name` is its title, which has no file in it, so the node id must come from another line. */
export type Block = Failure;

/** A failure or an error in the closing summary. `text` is the node id, and perhaps " - " and a message. */
export interface Listed {
  text: string;
  at?: number;
  isSubtest: boolean;
}

export interface Problem {
  id: string;
  message: string;
  at?: number;
  isSubtest: boolean;
  block?: Block;
}

/** The title that pytest gives a test's traceback: "CartTest.test_tax[1]" for "test_cart.py::CartTest::test_tax[1]". */
export function titleOf(id: string): string {
  return id.replace(/^[^[]*/, (path) => path.split("::").slice(1).join(".") || path);
}

/** The title of the test that a block is about. */
export function ownerOf({ name }: Block): string {
  const title = name.replace(TITLE_PREFIX, "");
  return SUBTEST_TITLE.exec(title)?.[1] ?? title;
}

/** Cuts the message off. A parameter may hold " - " too, so an id that a traceback confirms is preferred. */
export function idIn(text: string, isTitle: (title: string) => boolean = () => false): string {
  const ends = [...text.matchAll(/ - /g)].slice(0, 20).map(({ index }) => index);
  const ids = [...ends, text.length].map((end) => text.slice(0, end));
  const whole = ids.filter((id) => !/::.*\[/.test(id) || /\](?:@\S+)?$/.test(id));
  const isBalanced = (id: string) => id.split("[").length === id.split("]").length;
  return whole.find((id) => isTitle(titleOf(id))) ?? whole.find(isBalanced) ?? whole[0] ?? text;
}

/** Pairs each listed failure with its traceback. Both come in the same order, unless a test printed such lines itself. */
export function paired(listed: readonly Listed[], blocks: readonly Block[]): Problem[] {
  const byTitle = new Map<string, Block[]>();
  for (const block of blocks) addTo(byTitle, ownerOf(block), block);
  return listed.map(({ text, at, isSubtest }, index) => {
    const id = idIn(text, (title) => byTitle.has(title));
    const block = listed.length === blocks.length ? blocks[index] : byTitle.get(titleOf(id))?.shift();
    return { id, message: text.slice(id.length + 3), at, isSubtest, block };
  });
}
