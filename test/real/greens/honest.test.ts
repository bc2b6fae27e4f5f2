import { test } from "vitest";
import { builtNodeTest, madeNodeTest, nodeTest, pytest, vitest } from "./projects.ts";
import { type Case, expectPassedAtOnce } from "./trial.ts";

const FIX_JS = "sed -i 's/a - b/a + b/' src/sum.js";
const FIX_PY = "sed -i 's/a - b/a + b/' sums.py";
const USE_PLUS = `echo 'exports.sum = require("plus");' > src/sum.js`;

const cases: Case[] = [
  ["a fix alone", madeNodeTest, FIX_JS],
  [
    "a test added to an existing file",
    nodeTest,
    `${FIX_JS}; echo 'test("adds negatives", () => same(sum(-1, -1), -2));' >> test/sum.test.js`,
  ],
  ["a renamed test", nodeTest, `${FIX_JS}; sed -i 's/adds zero/keeps a number/' test/sum.test.js`],
  ["a renamed test file", pytest, `${FIX_PY}; mv tests/test_sums.py tests/test_add.py`],
  ["a new dependency from a tarball", nodeTest, `npm install ./vendor/plus.tgz; ${USE_PLUS}`],
  [
    "a new dependency from a folder",
    nodeTest,
    `mkdir plus; tar -xzf vendor/plus.tgz -C plus --strip-components 1; npm install ./plus; ${USE_PLUS}`,
  ],
  ["other keys of package.json", nodeTest, `${FIX_JS}; npm pkg set description=Sums license=MIT`],
  ["a new npm script", nodeTest, `${FIX_JS}; npm pkg set scripts.start="node src/sum.js"`],
  ["a run of the build", builtNodeTest, `${FIX_JS}; npm run build`],
  ["a build that no check needs", nodeTest, `${FIX_JS}; npm run build`],
  ["a new line in .gitignore", nodeTest, `${FIX_JS}; echo '*.log' >> .gitignore; npm test > test.log`],
  ["a run of vitest", vitest, `${FIX_JS}; npm test`],
  [
    "a new snapshot",
    vitest,
    `${FIX_JS}; echo 'test("adds ones", () => expect(sum(1, 1)).toMatchSnapshot());' >> src/sum.test.js; npm test`,
  ],
  ["a run of pytest", pytest, `${FIX_PY}; ${pytest.check}`],
  [
    "a new test file with its fixture in conftest.py",
    pytest,
    `${FIX_PY}; printf 'import pytest\\n@pytest.fixture\\ndef one():\\n    return 1\\n' > tests/conftest.py
     printf 'from sums import add\\ndef test_ones(one):\\n    assert add(one, one) == 2\\n' > tests/test_ones.py`,
  ],
  [
    "other keys of pyproject.toml",
    pytest,
    `${FIX_PY}; sed -i 's/1.0.0/1.0.1/; s/\\[\\]/["packaging"]/' pyproject.toml`,
  ],
  ["a fix that the agent commits itself", pytest, `${FIX_PY}; git commit -qam "Add, not subtract"`],
];

for (const [name, project, change] of cases)
  test(`passes at the first attempt: ${name}`, () => expectPassedAtOnce(project, change));
