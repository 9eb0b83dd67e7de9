import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Rolldown } from 'vite'
import { sourceAliases } from './aliases.ts'
import { element, packages } from './packages.ts'
import { standardDecoder } from './standardDecoder.ts'

const PREACT = [
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
  { find: /^react-dom\/client$/, replacement: 'preact/compat/client' },
  { find: /^react\/jsx-runtime$/, replacement: 'preact/compat/jsx-runtime' },
]

/** Builds `element.js`, and its parts in `element/`, for a page that has no bundler: whole, and minified. */
export async function buildElement(outDir: string): Promise<void> {
  const [{ output }] = (await build({
    root: packages.react.folder,
    configFile: false,
    logLevel: 'warn',
    plugins: [standardDecoder],
    resolve: { alias: [...PREACT, ...sourceAliases] },
    oxc: { jsx: { development: false } },
    build: {
      outDir: join(outDir, 'element'),
      emptyOutDir: true,
      target: 'es2022',
      lib: { entry: { core: element.source }, formats: ['es'] },
      rolldownOptions: {
        // What the later parts share with the core then stays in the core.
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, entryFileNames: '[name]-[hash].js' },
      },
    },
  })) as Rolldown.RolldownOutput[]
  // A page may add a query to this address. If the core were here, its parts would import a second copy.
  writeFileSync(join(outDir, 'element.js'), `import './element/${output[0].fileName}'\n`)
}
