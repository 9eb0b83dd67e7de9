import { join } from 'node:path'
import { build, type Alias } from 'vite'
import { sourceAliases } from '../scripts/aliases'

/**
 * Bundles programs for Node, so that timing one does not time the compiling of TypeScript. `programs`
 * has the source of each, from this folder, under the name of its file in `outDir`.
 */
export async function bundle(
  programs: Record<string, string>,
  outDir: string,
  aliases: Alias[] = [],
): Promise<void> {
  const input = Object.fromEntries(
    Object.entries(programs).map(([name, source]) => [name, join(import.meta.dirname, source)]),
  )
  const output = { entryFileNames: '[name]', chunkFileNames: '[name]-[hash].mjs' }
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: [...aliases, ...sourceAliases] },
    ssr: { noExternal: true },
    build: { ssr: true, outDir, emptyOutDir: false, rolldownOptions: { input, output } },
  })
}
