/** What a step's name says about it. We go by that only where its commands do not tell. */

export const saysItPrepares = (name: string): boolean =>
  /^\W*(install|set ?-?up|prepar|creat|init|configur|bootstrap|download|fetch|migrat|seed|start|wait|restor|updat|upgrad|enabl|add |copy|pin |get )/i.test(
    name,
  );

/** True for "Install", but not for "Install and test". */
export const saysItOnlyPrepares = (name: string): boolean => saysItPrepares(name) && !/\band\b|&|,/.test(name);

export const saysItSends = (name: string): boolean =>
  /^\W*(deploy|publish|upload|release|push|notify|send|post |comment|report)/i.test(name);

export const saysItChecks = (name: string): boolean =>
  !saysItSends(name) &&
  !saysItPrepares(name) &&
  !/^\W*(show|print|list|display|debug|dump)\b/i.test(name) &&
  /\b(tests?|check|lint|verify|validate|ensure|exists|build)\b/i.test(name);
