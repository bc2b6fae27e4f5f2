import { isDeepStrictEqual } from "node:util";
import { orUnknown, type Scope, typedValueOf, Unknown, type Values } from "./expressions.ts";

/** GitHub's own limit. */
const MOST_ENTRIES = 256;
/** Before `exclude` is applied. */
const MOST_COMBINATIONS = 4096;

const isMapping = (value: unknown): value is Values => !!value && typeof value === "object" && !Array.isArray(value);

/** A matrix's entries, by GitHub's rules for `include` and `exclude`. A job without a matrix has one empty entry. */
export function matrixEntries(written: unknown, scope: Scope): Values[] | Unknown {
  const matrix = orUnknown(() => withValues(written ?? {}, scope));
  if (matrix instanceof Unknown) return matrix;
  const { include, exclude, ...axes } = isMapping(matrix) ? matrix : {};
  const mappingsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isMapping) : []);
  let combinations: Values[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, axis] of Object.entries(axes)) {
    const values = [axis].flat().slice(0, MOST_ENTRIES);
    combinations = combinations
      .flatMap((entry) => values.map((value) => ({ ...entry, [key]: value })))
      .slice(0, MOST_COMBINATIONS);
  }
  const entries = combinations.filter((entry) => !mappingsIn(exclude).some((unwanted) => contains(entry, unwanted)));
  const added: Values[] = [];
  for (const extra of mappingsIn(include)) {
    const fits = (entry: Values) =>
      Object.keys(axes).every((key) => !(key in extra) || isDeepStrictEqual(entry[key], extra[key]));
    const fitting = entries.filter(fits);
    for (const entry of fitting) Object.assign(entry, extra);
    if (fitting.length === 0) added.push(extra);
  }
  const all = [...entries, ...added].slice(0, MOST_ENTRIES);
  return all.length > 0 ? all : [{}];
}

function withValues(value: unknown, scope: Scope): unknown {
  if (Array.isArray(value)) return value.map((item) => withValues(item, scope));
  if (!isMapping(value)) return typedValueOf(value, scope);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withValues(item, scope)]));
}

function contains(whole: unknown, part: unknown): boolean {
  if (!isMapping(whole) || !isMapping(part)) return isDeepStrictEqual(whole, part);
  return Object.entries(part).every(([key, value]) => contains(whole[key], value));
}

/** An entry's settings as pairs of text, with those of nested mappings. */
export function settingsOf(entry: Values): [key: string, value: string][] {
  return Object.entries(entry).flatMap<[string, string]>(([key, value]) =>
    isMapping(value) ? settingsOf(value) : [[key, String(value ?? "")]],
  );
}

/** Marks a version, a platform or a set of dependencies that is not the one that people work with. */
const UNUSUAL =
  /(?<![a-z])(nightly|beta|alpha|rc|dev|head|tip|canary|next|preview|ea|experimental|pypy|graal\w*|jruby|truffleruby|lowest|old(er|est\w*|stable)?|alternative|min(imal|imum)?|msrv|legacy|compat\w*|musl\w*|arm\w*|aarch64|i[3-6]86|x86(?!_64)|s390x|powerpc\w*|ppc\w*|riscv\w*|wasm\w*|cross|fuzz\w*|\w*san(itizer?)?|valgrind|miri|external)(?![a-z])|\d\.\d+t\b/i;

export const isUnusual = (text: string): boolean => UNUSUAL.test(text);

/** How far an entry is from a plain build. An extra flag counts for less than an unusual version or platform. */
export function unusualness(entry: Values): number {
  const settings = settingsOf(entry);
  const unusual = settings.filter(([key, value]) => isUnusual(value === "true" ? key : value));
  const flags = settings.filter(([, value]) => /^-(?!-(all|workspace)\b)/.test(value));
  return (foreignTargetOf(entry) ? 10_000 : 0) + unusual.length * 100 + flags.length;
}

/** The target of an entry that is compiled for another processor, such as "aarch64-unknown-linux-gnu". */
export function foreignTargetOf(entry: Values): string | undefined {
  const isForeign = /^(i[3-6]86|arm\w*|aarch64|powerpc\w*|s390x|riscv\w*|mips\w*|sparc\w*|loongarch64)-\w+-|^wasm\d+-/;
  return settingsOf(entry).find(([, value]) => isForeign.test(value))?.[1];
}

/** Sorts entries with newer versions first. "stable" and "lts" are newest, and "latest" comes after every number. */
export function byNewestVersions(one: Values, other: Values): number {
  const others = new Map(settingsOf(other));
  const versionIn = (value = "") => (/stable|lts/i.test(value) ? "9999" : (/\d[\d.]*/.exec(value)?.[0] ?? ""));
  for (const [key, value] of settingsOf(one)) {
    if (/^(os|platform|runner|runs-on|name)$/i.test(key)) continue;
    const order = versionIn(others.get(key)).localeCompare(versionIn(value), "en", { numeric: true });
    if (order !== 0) return order;
  }
  return 0;
}

const SHARD_KEY = /shard|chunk|partition|split|(^|[-_])(group|index|part|slice)$/i;
const WORK_KEY =
  /(^|[-_])(task|command|cmd|run|script|check|target|package|project|app|service|dir|directory|folder|path|module|workspace|crate|suite|session|tox|tox[-_]?env)s?$/i;
const VERSION_PLATFORM_OR_SWITCH = /^py(py)?\d|^v?\d|-(linux|unknown|pc|apple)-|^wasm|^(true|false|on|off)$/i;

/**
 * The share of the work that an entry does, such as one shard or one package, or "" for all of it. One entry can stand
 * for the others only if they do the same work with other versions.
 */
export function shareOf(entry: Values): string {
  return settingsOf(entry)
    .filter(([key, value]) => SHARD_KEY.test(key) || (WORK_KEY.test(key) && !VERSION_PLATFORM_OR_SWITCH.test(value)))
    .map(([, value]) => value)
    .filter(Boolean)
    .join(" ");
}
