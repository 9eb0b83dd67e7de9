/**
 * Builds the packages named, or else both.
 *
 *     tsx scripts/build.ts [engine] [react]
 */
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import ts from 'typescript'
import { build, preprocessCSS, resolveConfig } from 'vite'
import { sourceAliases } from './aliases.ts'
import { buildElement } from './buildElement.ts'
import { element, packages, root, type Package } from './packages.ts'
import { standardDecoder } from './standardDecoder.ts'
import { compilerOptions, extract } from './typescript.ts'

const sources = join(root, 'packages')

/** One file a module, so that entries share the engine and an app's bundler drops what it never uses. */
async function buildCode({ folder, dist, entries, inner, external }: Package): Promise<void> {
  await build({
    root: folder,
    configFile: false,
    logLevel: 'warn',
    plugins: [standardDecoder],
    // An app's bundler chooses between the files of `#server` and of `#threads`, so those imports stay as they are.
    resolve: { alias: sourceAliases.filter(({ find }) => !String(find).includes('#')) },
    // A test run sets NODE_ENV, which would otherwise bring in React's development JSX.
    oxc: { jsx: { development: false } },
    // The worker becomes a string, which no later minifier can shrink.
    worker: { rolldownOptions: { output: { minify: true } } },
    build: {
      outDir: dist,
      target: 'es2022',
      minify: false,
      lib: {
        entry: Object.fromEntries([
          ...entries
            .filter((each) => each !== element)
            .map((each) => [basename(each.code, '.js'), each.source]),
          ...inner.map((source) => [relative(sources, source).replace(/\.ts$/, ''), source]),
        ]),
        formats: ['es'],
      },
      rolldownOptions: {
        external: new RegExp(`^(#\\w+|node:\\w+|${external.join('|')})($|/)`),
        // A preserved module does keep its 'use client'.
        checks: { moduleLevelDirective: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: sources,
          entryFileNames: ({ name }) =>
            `${name.replace('/src/', '/').replace(/.*node_modules/, 'vendor')}.js`,
        },
      },
    },
  })
}

/** One declaration file an entry, holding only what its exports reach. */
function buildTypes({ folder, dist, entries }: Package): void {
  const outDir = join(dist, 'declarations')
  const options = compilerOptions({
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: sources,
    outDir,
  })
  const roots = entries.map(({ source }) => source)
  ts.createProgram(roots, options).emit()
  for (const { source, types } of entries) {
    extract(
      folder,
      join(outDir, relative(sources, source)).replace(/\.ts$/, '.d.ts'),
      { dtsRollup: { enabled: true, untrimmedFilePath: types } },
      { '@engine/*': [join(outDir, 'engine/src/*')] },
    )
  }
  rmSync(outDir, { recursive: true })
}

/** One file a stylesheet, with its imports laid in. */
async function buildStyles({ stylesheets }: Package): Promise<void> {
  const config = await resolveConfig({ root, configFile: false }, 'build')
  for (const [source, target] of stylesheets)
    writeFileSync(target, (await preprocessCSS(readFileSync(source, 'utf8'), source, config)).code)
}

/** Code from these is built into `dist`, most of it into the worker and the element, and their licences must go with it. */
const BUILT_IN = [
  'ensure-string',
  '@exodus/bytes',
  '@zip.js/zip.js',
  'pako',
  'd3-dsv',
  'preact',
  'zustand',
]

function copyLicences({ dist }: Package): void {
  const notices = BUILT_IN.map(
    (name) => `# ${name}\n\n${readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`,
  )
  writeFileSync(join(dist, 'LICENSES.md'), notices.join('\n'))
}

const wanted = process.argv.slice(2)
for (const [name, each] of Object.entries(packages)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  await buildCode(each)
  if (each.entries.includes(element)) await buildElement(each.dist)
  buildTypes(each)
  copyLicences(each)
  await buildStyles(each)
}
