import type { PlannedItem } from "../model/playbook.ts";
import { listOf, oneLine } from "../text/format.ts";
import { type Entry, type Notice, type Reading, refusal } from "./entry.ts";
import { findCycle } from "./find-cycle.ts";

const NOTHING = /^(?:none|nothing|n\/a|[-–—])?$/;

/** Numbers the entries, and turns each need into the number of exactly one of them. */
export function resolveNeeds(
  path: string,
  { entries, toleratesCycleOfIds }: Reading,
): { items: PlannedItem[]; notices: Notice[] } {
  const known = namesOf(entries);
  const ids = entries.map(({ label, title }) => [label, title].flatMap((name) => (name ? normalizeName(name) : [])));
  const notices: Notice[] = [];

  /** Finished items are often moved out of such a file, so an id that names none is no reason to refuse it. */
  function resolveId({ id, line }: { id: string; line: number }): number[] {
    const name = normalizeName(id);
    const found = ids.flatMap((names, at) => (names.includes(name) ? at + 1 : []));
    if (found.length > 0 || NOTHING.test(name)) return found;
    const parts = id.split(",");
    if (parts.length > 1) return parts.flatMap((part) => resolveId({ id: part.trim(), line }));
    notices.push({ line, text: `the dependency "${oneLine(id, 40)}" is the id of no item, and is ignored` });
    return [];
  }

  function resolve({ text, line }: Entry["needs"][number]): number[] {
    return referencesIn(text, known).flatMap((name) => {
      const found = [...(known.get(name) ?? [])];
      if (found.length === 1) return found;
      const need = `the need "${oneLine(name, 80)}"`;
      if (found.length === 0) {
        throw refusal(path, line, `${need} names no item; use a title, or a number from 1 to ${entries.length}`);
      }
      const lines = listOf(found.map((number) => String(entries[number - 1]?.line)));
      const fix = "use a title that only one item has, or number the items from 1 through the whole plan";
      throw refusal(path, line, `${need} could mean the items on lines ${lines}; ${fix}`);
    });
  }

  const numbered = (needsOf: (entry: Entry) => number[]) =>
    entries.map((entry, at): PlannedItem => {
      const { line: _line, label: _label, ticks: _ticks, needs: _needs, neededIds: _ids, ...written } = entry;
      return { number: at + 1, ...written, needs: [...new Set(needsOf(entry))] };
    });

  let items = numbered(({ needs, neededIds = [] }) => [...needs.flatMap(resolve), ...neededIds.flatMap(resolveId)]);
  let cycle = cycleIn(items, entries);
  if (cycle && toleratesCycleOfIds) {
    const text = `the dependencies form a cycle (${cycle.text}), so all of them are ignored; remove one of these`;
    notices.push({ line: cycle.line, text });
    items = numbered(({ needs }) => needs.flatMap(resolve));
    cycle = cycleIn(items, entries);
  }
  if (cycle) throw refusal(path, cycle.line, `the items form a cycle (${cycle.text}); remove one of these needs`);
  return { items, notices };
}

function cycleIn(items: readonly PlannedItem[], entries: Entry[]): { line: number; text: string } | undefined {
  const numbers = items.map(({ number }) => number);
  const cycle = findCycle(numbers, (number) => items[number - 1]?.needs ?? []);
  if (!cycle) return undefined;
  const shown = cycle.length > 10 ? [...cycle.slice(0, 5), "…", ...cycle.slice(-3)] : cycle;
  const first = entries[(cycle[0] ?? 1) - 1];
  return { line: (first?.needs[0] ?? first?.neededIds?.[0])?.line ?? 1, text: shown.join(" needs ") };
}

function namesOf(entries: Entry[]): Map<string, Set<number>> {
  const known = new Map<string, Set<number>>();
  // If every item is written "1.", Markdown numbers them itself, so the written numbers mean nothing.
  const isAutoNumbered = entries.every(({ label = "1" }) => label === "1");
  for (const [at, { title, label }] of entries.entries()) {
    for (const name of [String(at + 1), title, ...(label && !isAutoNumbered ? [label] : [])].map(normalizeName)) {
      known.set(name, (known.get(name) ?? new Set<number>()).add(at + 1));
    }
  }
  return known;
}

/** Splits a list of needs. A title may contain commas or "and", so text that already names an item is not split. */
function referencesIn(text: string, known: Map<string, unknown>): string[] {
  const split = (separator: RegExp) => (name: string) =>
    known.has(name) ? name : name.split(separator).map(normalizeName);
  return [normalizeName(text)]
    .flatMap(split(/[,;]/))
    .flatMap(split(/(?:^| )(?:and|&) /))
    .flatMap((name) => (/^[#\d ]+$/.test(name) ? split(/ /)(name) : name))
    .filter((name) => known.has(name) || !NOTHING.test(name));
}

function normalizeName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[`"“”*[\]]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "")
    .replace(/^(?:(?:items?|tasks?|steps?) )?#?0*(?=\d)/, "");
}
