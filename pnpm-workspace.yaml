packages:
  - shell
  - mf-*
  - shared
  - e2e
  - platform/*

# Remotes name `poshak` by version, so that one can be copied out of this repository.
linkWorkspacePackages: true
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - better-sqlite3
ignoredBuiltDependencies:
  - esbuild
