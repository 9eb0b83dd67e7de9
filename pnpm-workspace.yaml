packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - esbuild
# With no terminal, pnpm would otherwise abort when it finds a stale node_modules.
confirmModulesPurge: false
