import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { bgolly, lifeboard, type Work } from './contestants'
import { GOLLY_5 } from './families'
import { meanTime, memory, memoryAboveNode, row, time, type Row } from './figures'

/** A pattern is raced over the first power of four generations that takes Golly this long. */
const LEAST_MS = 150
const MOST_GENERATIONS = 2 ** 20
const MEMORY_LIMIT = 2 ** 31
const MEAN = 'Table: geometric mean'

/** The file of a pattern's rule, if that is a table or a tree. A rule on a finite board names no file. */
function ruleFileOf(pattern: string, rules: string): string | undefined {
  const bytes = readFileSync(pattern)
  const text = (pattern.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  const file = join(rules, `${/^(?:x.*rule\s*=|#R)\s*(\S+)/m.exec(text)?.[1]}.rule`)
  return existsSync(file) && /^@(TABLE|TREE)/m.test(readFileSync(file, 'utf8')) ? file : undefined
}

/** Every pattern of Golly's that runs under a table on the plane. */
function tablePatterns(folder: string): Work[] {
  const patterns = join(folder, 'Patterns')
  return readdirSync(patterns, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(rle|mc)(\.gz)?$/.test(name))
    .sort()
    .map((name) => ({
      name,
      file: () => join(patterns, name),
      ruleFile: ruleFileOf(join(patterns, name), join(folder, 'Rules')),
    }))
    .filter(({ ruleFile }) => ruleFile)
}

/** The jump to race a pattern over, unless Golly takes no time over any. */
async function jumpOf(pattern: Work, program: string): Promise<Work | undefined> {
  for (let generations = 1; generations <= MOST_GENERATIONS; generations *= 4) {
    const work = { ...pattern, name: `${pattern.name}, ${generations}`, generations }
    if ((await bgolly(work, 'RuleLoader', program).time()) >= LEAST_MS) return work
  }
}

/** Choosing the jumps runs Golly for minutes, so only the patterns of wanted rows are tried. */
export async function tables(isWanted: (work: string) => boolean): Promise<Row[]> {
  if (!GOLLY_5) return []
  const program = join(GOLLY_5, 'bgolly')
  const races = []
  for (const pattern of tablePatterns(GOLLY_5)) {
    const titles = [MEAN, `Table: ${pattern.name}`, `Table memory: ${pattern.name}`]
    const work = titles.some(isWanted) && (await jumpOf(pattern, program))
    if (!work) continue
    const rival = bgolly(work, 'RuleLoader', program)
    const ours = lifeboard(work, {
      memoryLimit: MEMORY_LIMIT,
      cold: true,
      expected: rival.population,
    })
    races.push({ name: work.name, ours, rival })
  }
  const mean = row(
    `${MEAN} of ${races.length}`,
    meanTime(races.map(({ ours }) => ours)),
    'Golly 5',
    meanTime(races.map(({ rival }) => rival)),
    { faster: 2.5 },
  )
  return [
    ...races.map(({ name, ours, rival }) =>
      row(`Table: ${name}`, time(ours), 'Golly 5', time(rival), { faster: 1 }),
    ),
    mean,
    ...races.map(({ name, ours, rival }) =>
      row(`Table memory: ${name}`, memoryAboveNode(ours), 'Golly 5', memory(rival), {
        within: 1.5,
      }),
    ),
  ]
}
