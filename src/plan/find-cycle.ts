/** A path that ends where it began, if the graph has one. */
export function findCycle<T>(nodes: readonly T[], next: (node: T) => readonly T[]): T[] | undefined {
  const cleared = new Set<T>();
  const path: T[] = [];
  function visit(node: T): T[] | undefined {
    if (cleared.has(node)) return undefined;
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    path.push(node);
    const cycle = firstCycle(next(node));
    path.pop();
    cleared.add(node);
    return cycle;
  }
  function firstCycle(from: readonly T[]): T[] | undefined {
    for (const node of from) {
      const cycle = visit(node);
      if (cycle) return cycle;
    }
    return undefined;
  }
  return firstCycle(nodes);
}
