import createTicket from "./skills/create-ticket.md";
import docs from "./skills/docs.md";
import hotfix from "./skills/hotfix.md";
import implement from "./skills/implement.md";
import implementNextPhase from "./skills/implement-next-phase.md";
import implementNextTask from "./skills/implement-next-task.md";
import plan from "./skills/plan.md";
import review from "./skills/review.md";
import secure from "./skills/secure.md";
import test from "./skills/test.md";
import updateMemory from "./skills/update-memory.md";
import validate from "./skills/validate.md";

export const BUNDLED_SKILLS = new Map([
  ["create-ticket", createTicket],
  ["docs", docs],
  ["hotfix", hotfix],
  ["implement", implement],
  ["implement-next-phase", implementNextPhase],
  ["implement-next-task", implementNextTask],
  ["plan", plan],
  ["review", review],
  ["secure", secure],
  ["test", test],
  ["update-memory", updateMemory],
  ["validate", validate],
]);
