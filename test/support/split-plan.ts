/** A project with a plan in which item n asks for the file n.txt, and whose own check allows no more than `most` of them. */
export function plannedFiles(needs: number[][], { most = 99, loop = "" } = {}) {
  const items = needs.map((earlier, at) => {
    const after = earlier.length > 0 ? `  - needs: ${earlier.join(", ")}\n` : "";
    return `- [ ] Write file ${at + 1}\n  - check: \`test -f ${at + 1}.txt\`\n${after}`;
  });
  return {
    "tasks.md": items.join(""),
    ".github/loops/fix.yml": `plan: tasks.md\nrepeat_until: all_phases_complete\n${loop}\n`,
    "test.sh": `#!/bin/sh\n[ "$(find . -name '[0-9].txt' | wc -l)" -le ${most} ] || { echo "too many files"; exit 1; }\n`,
  };
}

export const WRITE_ITEM = '[ -z "$LOOP_ITEM" ] || echo done > "$LOOP_ITEM.txt"';
