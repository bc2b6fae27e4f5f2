# yaml-language-server: $schema=../../loop.schema.json
agent: claude
setup: npm ci
# dist/ and the references are committed, and CI fails when they are stale.
format: npx biome check --write . ; npm run references && npm run bundle
checks:
  lint: npm run lint
  test:
    run: npm test -- --reporter=default --reporter=junit --outputFile.junit=.cache/junit.xml
    junit: .cache/junit.xml
    timeout: 15m
protect: [".ci/**"]
