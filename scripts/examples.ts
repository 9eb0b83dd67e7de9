/** Compiles each ```ts and ```tsx block in the docs, as a whole module, against the built entries. */
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import ts from 'typescript'
import { entries, packages, root } from './packages.ts'
import { compilerOptions } from './typescript.ts'

interface Example {
  doc: string
  /** The line of the doc on which the code starts, counted from 1. */
  line: number
  code: string
}

const BLOCK = /^( *)```(tsx?)\b.*\n([^]*?)^\1```/gm

const markdownIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name))

const folders = [root, join(root, 'docs'), ...Object.values(packages).map(({ folder }) => folder)]

/** The examples, by the name of a file that exists only for the compiler. */
const examples = new Map<string, Example>()
for (const doc of folders.flatMap(markdownIn)) {
  const text = readFileSync(doc, 'utf8')
  for (const { 2: language, 3: code, index } of text.matchAll(BLOCK)) {
    const line = text.slice(0, index).split('\n').length + 1
    examples.set(`${doc}.${line}.${language}`.replaceAll('\\', '/'), { doc, line, code })
  }
}
if (examples.size === 0) throw new Error('No examples were found in the docs.')

const options = compilerOptions({
  moduleDetection: 'force',
  noUnusedLocals: false,
  paths: Object.fromEntries(entries.map(({ specifier, types }) => [specifier, [types]])),
})
const host = ts.createCompilerHost(options)
host.readFile = (file) => examples.get(file)?.code ?? ts.sys.readFile(file)
const program = ts.createProgram([...examples.keys()], options, host)

for (const { file, start = 0, messageText } of ts.getPreEmitDiagnostics(program)) {
  const example = file && examples.get(file.fileName)
  const place = example
    ? `${relative(root, example.doc)}:${example.line + file.getLineAndCharacterOfPosition(start).line}`
    : (file?.fileName ?? 'tsconfig.json')
  console.error(`${place}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`)
  process.exitCode = 1
}
if (!process.exitCode) console.log(`All ${examples.size} examples compile.`)
