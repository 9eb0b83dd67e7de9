/**
 * Bundles an app that imports only <LifeBoard> from the built package. For size-limit to measure, it
 * writes the chunks that load up front, those that running adds, and those that editing adds. It
 * fails if either of the first two holds anything that should come later.
 */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { build, type Rolldown } from 'vite'
import { packages, root } from './packages.ts'

const { dist } = packages.react
const outDir = join(root, 'node_modules/.cache/size')

const STEPPING = /^react\/board\/stepping\./
const EDITOR = /^react\/board\/editor\./

const NOT_FOR_RUNNING = {
  'the catalogue': /^engine\/catalog\//,
  'the controls': /^react\/controls\//,
  'the rarer formats':
    /^engine\/formats\/(paste|write|read\/(apgcode|life|macrocell|mcell|gunzip))/,
  'the editor': EDITOR,
  HashLife: /^engine\/steppers\/hashlife\//,
  'the worker': /^react\/runner\/(worker|pool)/,
}
const NOT_UP_FRONT = { ...NOT_FOR_RUNNING, 'the steppers': /^engine\/steppers\/(kernel|plane)\// }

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
const running = withImports(app, (chunk) => chunk.isEntry || holds([chunk], STEPPING))
const editing = withImports(app, (chunk) => holds([chunk], EDITOR))
const everything = await bundle(`import * as all from ${entry}; use(all)`)

for (const [name, part] of Object.entries(NOT_UP_FRONT)) {
  if (!holds(everything, part)) throw new Error(`${part} no longer matches ${name}.`)
  if (holds(bare, part)) throw new Error(`A bare <LifeBoard> loads ${name} up front.`)
  if (name in NOT_FOR_RUNNING && holds(running, part)) throw new Error(`Running loads ${name}.`)
}
if (!holds(running, NOT_UP_FRONT['the steppers'])) throw new Error('Running loads no stepper.')

rmSync(outDir, { recursive: true, force: true })
for (const chunk of new Set([...running, ...editing])) {
  const stage = bare.includes(chunk) ? 'up-front' : running.includes(chunk) ? 'running' : 'editing'
  mkdirSync(join(outDir, stage), { recursive: true })
  writeFileSync(join(outDir, stage, basename(chunk.fileName)), chunk.code)
}
