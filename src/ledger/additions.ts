import * as z from "zod";
import { parseJson } from "../text/json.ts";
import { evidenceFactsSchema, withEvidence, withoutEvidence } from "./additions/evidence.ts";
import { examinationsSchema, withExaminations, withoutExaminations } from "./additions/examinations.ts";
import { failingTestsSchema, withFailingTests, withoutFailingTests } from "./additions/failing-tests.ts";
import { gatewayFactsSchema, withGatewayFacts, withoutGatewayFacts } from "./additions/gateway-facts.ts";
import { makersSchema, withMakers, withoutMakers } from "./additions/makers.ts";
import { planFactsSchema, withoutPlanFacts, withPlanFacts } from "./additions/plan-facts.ts";
import { roundFactsSchema, withoutRoundFacts, withRoundFacts } from "./additions/round-facts.ts";
import { sourceEditsSchema, withoutSourceEdits, withSourceEdits } from "./additions/source-edits.ts";
import { conversationSchema } from "./conversation.ts";
import type { Ledger } from "./format.ts";
import { hostedSchema } from "./hosted.ts";

// The first release refuses a ledger.json with a field or a value that it does not know, and its app may still be
// running. So those are taken out before the ledger is written, stored in this file, and put back when it is read.
// An older version leaves this file as it is when it writes the ledger, so each part must cope with being out of date.

export const ADDITIONS_FILE = "additions.json";

/** A part that is missing or damaged counts as empty, and the ledger opens without it. */
const additionsSchema = z.object({
  failingTests: failingTestsSchema.catch({}),
  examinations: examinationsSchema.catch({}),
  sourceEdits: sourceEditsSchema.catch([]),
  evidence: evidenceFactsSchema.catch({}),
  roundFacts: roundFactsSchema.catch({}),
  gatewayFacts: gatewayFactsSchema.catch({}),
  makers: makersSchema.catch({}),
  planFacts: planFactsSchema.catch({}),
  conversation: conversationSchema.optional().catch(undefined),
  hosted: hostedSchema.optional().catch(undefined),
});

/** The ledger in format 1, and the text of the file that holds the rest. The text is undefined if there is no rest. */
export function splitAdditions(ledger: Ledger): { format1: Ledger; additions?: string } {
  const { rest: withoutNames, failingTests } = withoutFailingTests(ledger);
  const { rest: withoutFindings, examinations } = withoutExaminations(withoutNames);
  const { rest: withoutFacts, evidence } = withoutEvidence(withoutFindings);
  const { rest: withoutEdits, sourceEdits } = withoutSourceEdits(withoutFacts);
  const { rest: withoutGateway, gatewayFacts } = withoutGatewayFacts(withoutEdits);
  const { rest: withoutModels, makers } = withoutMakers(withoutGateway);
  const { rest: withPlainPlan, planFacts } = withoutPlanFacts(withoutModels);
  const { rest, roundFacts } = withoutRoundFacts(withPlainPlan);
  const { conversation = {}, hosted = {}, ...format1 } = rest;
  const ofRounds = { failingTests, examinations, sourceEdits, evidence, roundFacts, gatewayFacts, makers };
  const parts = Object.entries({ ...ofRounds, planFacts, conversation, hosted }).filter(
    ([, part]) => Object.keys(part).length > 0,
  );
  return { format1, additions: parts.length > 0 ? JSON.stringify(Object.fromEntries(parts)) : undefined };
}

export function withAdditions(ledger: Ledger, file: Buffer | undefined): Ledger {
  const { data } = additionsSchema.safeParse(parseJson(file?.toString()));
  if (!data) return ledger;
  const { failingTests, examinations, sourceEdits, evidence, roundFacts, gatewayFacts, conversation, hosted } = data;
  const judged = withEvidence(withExaminations(withFailingTests(ledger, failingTests), examinations), evidence);
  const whole = withGatewayFacts(withRoundFacts(withSourceEdits(judged, sourceEdits), roundFacts), gatewayFacts);
  const withPlan = withPlanFacts(withMakers(whole, data.makers), data.planFacts);
  return { ...withPlan, ...(conversation && { conversation }), ...(hosted && { hosted }) };
}
