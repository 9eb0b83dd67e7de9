import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { testServerAlias } from './aliases.ts'
import { root } from './packages.ts'
import { serveSite } from './site.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** The addresses of the demo, and of the page that shows the library's parts. */
    sites: { demo: string; harness: string }
  }
}

/** Vitest's own NODE_ENV would otherwise choose React's build. */
export const withReact = (mode: 'development' | 'production'): object => ({
  define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
  oxc: { jsx: { development: mode === 'development' } },
})

/** Builds and serves each site once for all the test files, and again for a rerun. */
export default async function setup(project: TestProject): Promise<() => Promise<unknown>> {
  async function serve(): Promise<() => Promise<unknown>> {
    const [demo, harness] = await Promise.all([
      serveSite(join(root, 'apps/demo'), withReact('production')),
      // StrictMode acts only in development.
      serveSite(join(root, 'packages/react/test/harness'), {
        ...withReact('development'),
        resolve: { alias: [testServerAlias] },
      }),
    ])
    project.provide('sites', { demo: demo.url, harness: harness.url })
    return () => Promise.all([demo.close(), harness.close()])
  }
  let close = await serve()
  project.onTestsRerun(async () => {
    await close()
    close = await serve()
  })
  return () => close()
}
