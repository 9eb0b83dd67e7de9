import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packages } from '../packages.ts'
import type { Item } from './item.ts'

const SOURCES = join(packages.react.folder, 'src')

/** A line of a comment in a stylesheet: ` * .life-button: Every button.` */
const DOC = /^ \* (\.life-[\w-]+|--life-[\w-]+): (.+)$/gm
const CLASS = /\.life-[\w-]+/g
/** Its default may have brackets of its own, two deep. */
const VARIABLE = /var\((--life-[\w-]+)(?:,\s*((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)/g

const read = (files: RegExp): string =>
  readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((file) => files.test(file) && !/\.(test|stories)\./.test(file))
    .sort()
    .map((file) => readFileSync(join(SOURCES, file), 'utf8'))
    .join('\n')

/** Reads every class that a stylesheet styles or describes, and every variable that the source reads. */
export function readStyles(boardColors: string[]): Item[] {
  const sheets = read(/\.css$/)
  const docs = new Map([...sheets.matchAll(DOC)].map(([, name, doc]) => [name, doc]))
  const item = (name: string, kind: Item['kind'], signature = ''): Item => ({
    name,
    kind,
    entries: [],
    signature,
    doc: docs.get(name) ?? '',
    members: [],
  })
  const uses = [...[...boardColors, read(/\.tsx?$/), sheets].join('\n').matchAll(VARIABLE)]
  const variables = [...new Set(uses.map(([, name]) => name))].map((name) => {
    const usual = uses.find((use) => use[1] === name && use[2] && !use[2].includes('--_'))?.[2]
    return item(name, 'variable', usual && `default: ${usual}`)
  })
  return [...[...new Set(sheets.match(CLASS))].map((name) => item(name, 'class')), ...variables]
}
