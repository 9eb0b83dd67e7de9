import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, mergeConfig, preview, type InlineConfig } from 'vite'
import { sourceAliases } from './aliases.ts'

export interface Site {
  url: string
  close(): Promise<void>
}

/** Builds a Vite app from the source into a temporary folder, and serves it on a free local port. */
export async function serveSite(root: string, overrides: InlineConfig = {}): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'lifeboard-site-'))
  const config: InlineConfig = mergeConfig(
    {
      root,
      logLevel: 'error',
      resolve: { alias: sourceAliases },
      build: { outDir, emptyOutDir: true },
      preview: { host: '127.0.0.1', port: 0, open: false },
    },
    overrides,
  )
  await build(config)
  const server = await preview(config)
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await server.close()
      await rm(outDir, { recursive: true })
    },
  }
}
