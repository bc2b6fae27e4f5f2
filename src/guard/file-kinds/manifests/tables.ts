/** A parsed JSON object or TOML table. */
export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The table at this key path. If there is none, a new empty table that is not attached to `root`. */
export function tableAt(root: unknown, ...keys: string[]): Table {
  const value = keys.reduce((at, key) => (isTable(at) && Object.hasOwn(at, key) ? at[key] : undefined), root);
  return isTable(value) ? value : {};
}

/** Sets the value at this key path in `current` to the one in `reference`, or deletes it if `reference` has none. */
export function restoreKey(reference: Table, current: Table, [key, ...rest]: string[]): void {
  if (key === undefined) return;
  if (rest.length > 0) {
    const inner = tableAt(current, key);
    restoreKey(tableAt(reference, key), inner, rest);
    if (Object.keys(inner).length > 0) current[key] = inner;
  } else if (Object.hasOwn(reference, key)) current[key] = reference[key];
  else delete current[key];
}

export function keysOf(...tables: Table[]): string[] {
  return [...new Set(tables.flatMap((table) => Object.keys(table)))];
}

/**
 * Undoes each change of where an existing dependency comes from, even if it moved to another group.
 * `sourceOf` is "" for the registry, so a new version, or a return to the registry, stays.
 */
export function undoRedirects(reference: Table[], current: Table[], sourceOf: (spec: unknown) => string): void {
  for (const group of current)
    for (const [name, spec] of Object.entries(group)) {
      const before = reference.filter((old) => Object.hasOwn(old, name)).map((old) => old[name]);
      if (before.length > 0 && sourceOf(spec) && !before.some((old) => sourceOf(old) === sourceOf(spec)))
        group[name] = before[0];
    }
}
