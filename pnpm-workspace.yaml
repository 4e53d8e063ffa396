packages:
  - apps/*
  - packages/*
  - bench
  - e2e

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - esbuild
