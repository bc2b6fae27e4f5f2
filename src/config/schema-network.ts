import * as z from "zod";
import { ECOSYSTEMS } from "../model/network.ts";
import { type Parsed, parseAllowEntry, parsePort } from "./network-entries.ts";
import { atMost, oneOrMore, optionalKeys, TEXT_OR_NUMBER, text } from "./schema-values.ts";

const MOST_HOSTS = 200;
const MOST_PORTS = 50;

/** A list without repeats. No host or port holds a comma or a space, so one text may hold several. */
function entries<T>(expected: string, parse: (written: string) => Parsed<T>) {
  const parseAll = (written: string) => (written.match(/[^\s,]+/g) ?? [written]).map(parse);
  const item = text(expected)
    .superRefine((written, context) => {
      for (const entry of parseAll(written)) if ("problem" in entry) context.addIssue(entry.problem);
    })
    .meta(TEXT_OR_NUMBER);
  return oneOrMore(item, expected).transform((items) => [
    ...new Set(items.flatMap(parseAll).flatMap((entry) => ("value" in entry ? [entry.value] : []))),
  ]);
}

const keys = optionalKeys("what may be reached, such as { allow: [npm], ports: [5432] }, or {} for nothing", {
  allow: entries("ecosystems and hosts, such as [npm, api.example.com]", parseAllowEntry)
    .check(atMost(MOST_HOSTS, "entries"))
    .describe(
      `What may be reached: package ecosystems (${ECOSYSTEMS.join(", ")}), hosts, and patterns such as \`"*.example.org"\`. An entry opens ports 80 and 443, unless it names another, as in \`example.org:8443\`. At most ${MOST_HOSTS}.`,
    ),
  ports: entries("ports such as [5432]", parsePort)
    .check(atMost(MOST_PORTS, "ports"))
    .describe(`Ports of services on this machine's loopback, from 1024. At most ${MOST_PORTS}.`),
});

/** A bare `network:` is null. It closes the network as `{}` does, so that commenting out the last entry cannot open it. */
export const network = z.nullable(keys);
