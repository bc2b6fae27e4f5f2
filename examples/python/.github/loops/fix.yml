agent: claude
# The sandbox has no sudo, so the packages go into the project. List .venv/ and reports/ in .gitignore.
setup: python3 -m venv .venv && .venv/bin/pip install -e . pytest ruff
format: .venv/bin/ruff format .
checks:
  ruff: .venv/bin/ruff check .
  # With the report, a test that goes missing or is skipped counts as a changed test.
  test: { run: .venv/bin/pytest --junitxml=reports/pytest.xml, junit: reports/pytest.xml }
