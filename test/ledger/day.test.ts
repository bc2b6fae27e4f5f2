import { describe, expect, test } from "vitest";
import {
  type Entry,
  fullDay,
  leftUsd,
  MOST_RECORD_BYTES,
  parseRecord,
  recordText,
} from "../../src/ledger/day/entries.ts";
import { DayRecord } from "../../src/ledger/day/record.ts";
import type { DayStorage } from "../../src/ledger/day/storage.ts";

const HOUR = 3_600_000;
const NOON = Date.parse("2030-01-02T12:00:00Z");
const FAR = "2099-01-01T00:00:00.000Z";

function entry(hoursAgo: number, spentUsd: number, reservedUsd?: number): Entry {
  const reserved = reservedUsd ? { usd: reservedUsd, holder: "other", deadline: FAR } : undefined;
  return { id: `${hoursAgo}`, task: "t", at: new Date(NOON - hoursAgo * HOUR).toISOString(), spentUsd, reserved };
}

test.each([
  ["nothing", [], 30],
  ["what is spent", [entry(1, 12)], 18],
  ["a reservation in full", [entry(1, 2, 20)], 10],
  ["an agent that has gone past its reservation", [entry(1, 25, 20)], 5],
  ["sums that are not exact", Array.from({ length: 300 }, () => entry(1, 0.1)), 0],
  ["less than a cent as nothing", [entry(1, 29.995)], 0],
  ["an overshoot", [entry(1, 45)], 0],
])("what is left of $30 counts %s", (_, entries, left) => {
  expect(leftUsd(entries, 30)).toBe(left);
});

test.each([
  ["the oldest entry is a day old", [entry(5, 10), entry(1, 20)], "2030-01-03T07:00:00.000Z"],
  ["enough entries are, after an overshoot", [entry(9, 5), entry(5, 10), entry(1, 25)], "2030-01-03T07:00:00.000Z"],
  ["a reservation is, should it all be spent", [entry(2, 0, 30)], "2030-01-03T10:00:00.000Z"],
  ["the next whole minute has come", [entry(1.001, 30)], "2030-01-03T11:00:00.000Z"],
])("a full day has room again when %s", (_, entries, roomAt) => {
  expect(fullDay(entries, 30)?.roomAt).toBe(roomAt);
  expect(leftUsd(parseRecord(Buffer.from(recordText(entries)), Date.parse(roomAt), ""), 30)).toBeGreaterThan(0);
  expect(leftUsd(parseRecord(Buffer.from(recordText(entries)), Date.parse(roomAt) - 60_000, ""), 30)).toBe(0);
});

test.each([
  ["", "is damaged; delete it, which starts the day at $0"],
  ['{"format":1,"entries":[{"spentUsd":-5}]}', "is damaged"],
  ['{"format":2}', "was written by a newer version; upgrade untilgreen"],
  [" ".repeat(MOST_RECORD_BYTES + 1), "is over 4 MiB"],
])("a record that cannot be read is refused (%#)", (text, message) => {
  expect(() => parseRecord(Buffer.from(text), NOON, "delete it")).toThrow(message);
});

describe("a record that several runs share", () => {
  function shared() {
    const state = { text: undefined as string | undefined, ended: new Set<string>(), fault: "" };
    const recordOf = (holder: string) => {
      const storage: DayStorage = {
        holder,
        longestPauseMs: 1000,
        howToReset: "",
        read: async () => (state.text ? { bytes: Buffer.from(state.text), version: state.text } : {}),
        async replace({ version }, text) {
          if (state.fault === "offline") throw new Error("offline");
          if (state.fault === "refused" || version !== state.text) return "no";
          state.text = text;
          const isLost = state.fault === "answer lost";
          state.fault = "";
          return isLost ? "no answer" : undefined;
        },
        hasEnded: async (other) => state.ended.has(other),
      };
      const record = new DayRecord(storage, 30);
      const reserve = (wantedUsd: number, more = {}) =>
        record.reserve({ id: holder, task: holder, wantedUsd, deadline: FAR, ...more });
      return { record, reserve };
    };
    return { state, recordOf };
  }

  test("never hands out more than the cap to runs that ask at once", async () => {
    const { recordOf } = shared();
    const granted = await Promise.all(Array.from({ length: 10 }, (_, at) => recordOf(`${at}`).reserve(8)));
    expect(granted.flatMap((one) => ("usd" in one ? one.usd : [])).sort()).toEqual([6, 8, 8, 8]);
  });

  test.each([
    ["has ended", { isEnded: true }, 27],
    ["is past its deadline", { more: { deadline: "2020-01-01T00:00:00.000Z" } }, 27],
    ["is still running", {}, 10],
  ])("with a holder that %s", async (_, { isEnded, more }: any, left) => {
    const { state, recordOf } = shared();
    const first = recordOf("first");
    await first.reserve(20, more);
    await first.record.note("first", 3);
    if (isEnded) state.ended.add("first");
    expect(await recordOf("second").reserve(30)).toEqual({ kind: "reserved", usd: left });
  });

  test("keeps all that a lost run of split jobs had reserved", async () => {
    const { state, recordOf } = shared();
    await recordOf("first").reserve(30, { countsInFullIfLost: true });
    expect(await recordOf("second").reserve(5)).toMatchObject({ spentUsd: 0, reservedUsd: 30 });
    state.ended.add("first");
    expect(await recordOf("second").reserve(5)).toMatchObject({ spentUsd: 30, assumedUsd: 30, reservedUsd: 0 });
  });

  test("gives a workflow run that is started again its own reservation back, less the spend", async () => {
    const { recordOf } = shared();
    const killed = recordOf("run");
    await killed.reserve(30);
    await killed.record.note("run", 4);
    expect(await recordOf("run").reserve(30)).toEqual({ kind: "reserved", usd: 26 });
  });

  test("reserves once if the answer to the write is lost", async () => {
    const { state, recordOf } = shared();
    state.fault = "answer lost";
    expect(await recordOf("first").reserve(12)).toEqual({ kind: "reserved", usd: 12 });
    expect(await recordOf("second").reserve(30)).toEqual({ kind: "reserved", usd: 18 });
  });

  test("stores a cost that could not be written with the next reservation", async () => {
    const { state, recordOf } = shared();
    const { record, reserve } = recordOf("run");
    await reserve(20);
    state.fault = "offline";
    await expect(record.settle("run", { spentUsd: 7 })).rejects.toThrow("offline");
    state.fault = "";
    expect(await reserve(30, { id: "next" })).toEqual({ kind: "reserved", usd: 23 });
  });
});
