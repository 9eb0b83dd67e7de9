/**
 * Compiles each ```ts and ```tsx block in the docs, and the code that each story shows, as a whole
 * module, against the built entries. The type tests, which `tsc` runs on the source, go with them.
 */
import { readdirSync, readFileSync } from 'node:fs'
import { extname, join, relative } from 'node:path'
import { createServer } from 'vite'
import type * as snippets from '../packages/react/stories/code/everySnippet.ts'
import { sourceAliases } from './aliases.ts'
import { compile } from './compile.ts'
import { packages, root } from './packages.ts'

interface Example {
  /** The doc or story that it comes from. */
  source: string
  /** The line there on which the code starts, counted from 1. */
  line: number
  language: string
  code: string
}

const BLOCK = /^( *)```(tsx?)\b.*\n([^]*?)^\1```/gm

function inDocs(): Example[] {
  const folders = [
    root,
    join(root, 'docs'),
    join(root, 'docs/how-to'),
    join(packages.react.folder, 'src/components'),
    ...Object.values(packages).map(({ folder }) => folder),
  ]
  return folders
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((file) => /\.mdx?$/.test(file))
    .flatMap((doc) => {
      const text = readFileSync(doc, 'utf8')
      return [...text.matchAll(BLOCK)].map(({ 2: language, 3: code, index }) => {
        const line = text.slice(0, index).split('\n').length + 1
        return { source: relative(root, doc), line, language, code }
      })
    })
}

function typeTests(): Example[] {
  const folder = join(packages.react.folder, 'types')
  return readdirSync(folder).map((name) => ({
    source: relative(root, join(folder, name)),
    line: 1,
    language: extname(name).slice(1),
    code: readFileSync(join(folder, name), 'utf8'),
  }))
}

async function inStories(): Promise<Example[]> {
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })
  try {
    const loaded = await vite.ssrLoadModule('/packages/react/stories/code/everySnippet.ts')
    const found = [...(loaded as typeof snippets).everySnippet()]
    return found.map(([source, code]) => ({ source, line: 1, language: 'tsx', code }))
  } finally {
    await vite.close()
  }
}

const [docs, stories, types] = [inDocs(), await inStories(), typeTests()]
if ([docs, stories, types].some(({ length }) => length === 0))
  throw new Error('Some examples were not found.')

/** If this passes, the compiler has lost sight of the library's types. */
const mistake: Example = {
  source: 'A deliberate mistake',
  line: 1,
  language: 'tsx',
  code: `import { LifeBoard } from 'lifeboard'\nexport const Wrong = () => <LifeBoard rows="many" />`,
}

const examples = new Map(
  [...docs, ...stories, ...types, mistake].map((example, index) => [
    join(root, `example-${index}.${example.language}`).replaceAll('\\', '/'),
    example,
  ]),
)
const faults = compile(new Map([...examples].map(([file, { code }]) => [file, code])))

let sawMistake = false
for (const { file = 'tsconfig.json', line, message } of faults) {
  const example = examples.get(file)
  if (example === mistake) sawMistake ||= line === 1
  else {
    console.error(`${example?.source ?? file}:${(example?.line ?? 1) + line}: ${message}`)
    process.exitCode = 1
  }
}
if (!sawMistake) throw new Error('A deliberate mistake compiled, so this check proves nothing.')
if (!process.exitCode)
  console.log(
    `All ${docs.length} examples in the docs, ${stories.length} in stories and ${types.length} files of type tests compile.`,
  )
