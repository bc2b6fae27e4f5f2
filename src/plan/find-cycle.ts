/** Finds a cycle in a graph, and returns it with its first node repeated at the end. */
export function findCycle<T>(nodes: readonly T[], next: (node: T) => readonly T[]): T[] | undefined {
  const cleared = new Set<T>();
  function search(candidates: readonly T[], path: T[]): T[] | undefined {
    for (const node of candidates) {
      if (cleared.has(node)) continue;
      if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
      const cycle = search(next(node), [...path, node]);
      if (cycle) return cycle;
      cleared.add(node);
    }
    return undefined;
  }
  return search(nodes, []);
}
