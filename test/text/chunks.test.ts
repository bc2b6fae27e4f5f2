import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findInChunks, replaceInChunks } from "../../src/text/chunks.ts";

const word = (minLength: number) => fc.string({ unit: fc.constantFrom("a", "b", "é"), minLength, maxLength: 4 });
const chunks = fc.array(word(0), { maxLength: 12 });
const streamOf = (parts: string[]) => Readable.from(parts.map((part) => Buffer.from(part)));

test("finds what a search of the whole text finds, wherever the chunks end", () =>
  fc.assert(
    fc.asyncProperty(chunks, fc.array(word(1)), async (parts, wanted) => {
      expect(await findInChunks(streamOf(parts), wanted)).toEqual(wanted.filter((it) => parts.join("").includes(it)));
    }),
  ));

test("replaces as in the whole text, wherever the chunks end", () =>
  fc.assert(
    fc.asyncProperty(chunks, word(1), async (parts, wanted) => {
      expect(await text(replaceInChunks(streamOf(parts), wanted, "*"))).toBe(parts.join("").replaceAll(wanted, "*"));
    }),
  ));
