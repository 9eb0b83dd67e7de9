import { fileURLToPath } from 'node:url'
import type { Alias } from 'vite'
import tsconfig from '../tsconfig.json' with { type: 'json' }

const alias = (name: string, target: string): Alias => ({
  find: new RegExp(`^${name.replace('*', '(.*)')}$`),
  replacement: fileURLToPath(new URL(`../${target}`, import.meta.url)).replace('*', '$1'),
})

/** The `paths` of tsconfig.json for Vite, so that tests, stories and the demo run on the source. */
export const sourceAliases: Alias[] = Object.entries({
  ...tsconfig.compilerOptions.paths,
  '#server': ['packages/react/src/server/none.ts'],
}).map(([name, [target]]) => alias(name, target))

/** With this in front, a test can also render as a server does. */
export const testServerAlias: Alias = alias('#server', 'packages/react/test/server.ts')
