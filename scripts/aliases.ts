import { fileURLToPath } from 'node:url'
import type { Alias } from 'vite'
import tsconfig from '../tsconfig.json' with { type: 'json' }

/** The `paths` of tsconfig.json for Vite, so that tests and stories run on the source. */
export const sourceAliases: Alias[] = Object.entries(tsconfig.compilerOptions.paths).map(
  ([name, [target]]) => ({
    find: new RegExp(`^${name.replace('*', '(.*)')}$`),
    replacement: fileURLToPath(new URL(`../${target}`, import.meta.url)).replace('*', '$1'),
  }),
)
