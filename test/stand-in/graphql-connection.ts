import { Refusal } from "./refusal.ts";
import type { Json } from "./schemas.ts";

const cursorOf = (index: number) => Buffer.from(`cursor:${index}`).toString("base64");
const indexOf = (cursor: string) => Number(Buffer.from(cursor, "base64").toString().replace("cursor:", ""));

/** A resolver for a paged list. `filters` names the arguments that `list` obeys; any other is not implemented. */
export function connection<T>(list: (args: Json) => T[], toNode: (item: T) => object, filters: string[] = []) {
  return ({ first, last, after, before, ...args }: Json, _context: unknown, info: Json) => {
    const name = info.fieldName;
    const written: string[] = info.fieldNodes[0].arguments.map((argument: Json) => argument.name.value);
    const ignored = written.find((argument) => argument in args && !filters.includes(argument));
    if (ignored) throw new Error(`the argument ${ignored} of ${name} is not implemented`);
    const size = first ?? last;
    if (size > 100) {
      throw new Refusal(
        400,
        `Requesting ${size} records on the \`${name}\` connection exceeds the limit of 100 records.`,
      );
    }
    const items = list(args);
    let start = after ? indexOf(after) + 1 : 0;
    let end = before ? indexOf(before) : items.length;
    if (typeof first === "number") end = Math.min(end, start + first);
    if (typeof last === "number") start = Math.max(start, end - last);
    const nodes = () => {
      if (typeof size === "number") return items.slice(start, end).map(toNode);
      throw new Refusal(
        400,
        `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`,
      );
    };
    return {
      totalCount: items.length,
      nodes,
      edges: () => nodes().map((node, index) => ({ node, cursor: cursorOf(start + index) })),
      pageInfo: {
        hasNextPage: end < items.length,
        hasPreviousPage: start > 0,
        startCursor: end > start ? cursorOf(start) : null,
        endCursor: end > start ? cursorOf(end - 1) : null,
      },
    };
  };
}
