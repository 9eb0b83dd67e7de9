/**
 * Bundles an app that imports only <LifeBoard> from the built package. It writes the entry chunk and
 * its static imports for size-limit to measure, and likewise the chunk that steps. It fails if the
 * first hold anything that should be lazy.
 */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { build, type Rolldown } from 'vite'
import { packages, root } from './packages.ts'

const { dist } = packages.react
const outDir = join(root, 'node_modules/.cache/size')

const NOT_UP_FRONT = {
  'the catalogue': /^engine\/catalog\//,
  'the controls': /^react\/controls\//,
  'the rarer formats':
    /^engine\/formats\/(paste|write|read\/(apgcode|life|macrocell|mcell|gunzip))/,
  'the steppers': /^engine\/steppers\/(kernel|plane)\//,
  HashLife: /^engine\/steppers\/hashlife\//,
  'the worker': /^react\/runner\/(worker|pool)/,
}

async function bundle(code: string): Promise<Rolldown.OutputChunk[]> {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? code : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app', external: /^react(-dom)?($|\/)/ } },
  })) as Rolldown.RolldownOutput
  return output.filter((file) => file.type === 'chunk')
}

function withImports(
  chunks: Rolldown.OutputChunk[],
  isFirst: (chunk: Rolldown.OutputChunk) => boolean,
): Rolldown.OutputChunk[] {
  const loaded = new Set(chunks.filter(isFirst))
  for (const { imports } of loaded)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk)
  return [...loaded]
}

const holds = (chunks: Rolldown.OutputChunk[], part: RegExp): boolean =>
  chunks.some(({ moduleIds }) =>
    moduleIds.some((id) => part.test(relative(dist, id).replaceAll('\\', '/'))),
  )

const entry = JSON.stringify(join(dist, 'index.js'))
const app = await bundle(`import { LifeBoard } from ${entry}; use(LifeBoard)`)
const bare = withImports(app, (chunk) => chunk.isEntry)
const stepping = withImports(app, (chunk) => holds([chunk], NOT_UP_FRONT['the steppers']))
const everything = await bundle(`import * as all from ${entry}; use(all)`)

for (const [name, part] of Object.entries(NOT_UP_FRONT)) {
  if (!holds(everything, part)) throw new Error(`${part} no longer matches ${name}.`)
  if (holds(bare, part)) throw new Error(`A bare <LifeBoard> loads ${name} up front.`)
}

rmSync(outDir, { recursive: true, force: true })
mkdirSync(join(outDir, 'on-demand'), { recursive: true })
for (const chunk of new Set([...bare, ...stepping])) {
  const folder = bare.includes(chunk) ? outDir : join(outDir, 'on-demand')
  writeFileSync(join(folder, basename(chunk.fileName)), chunk.code)
}
