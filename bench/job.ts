// The program that times Lifeboard. It is bundled first, so that no loader shares its process.
import {
  createUniverse,
  readPattern,
  type Algorithm,
  type Pattern,
  type UniverseOptions,
} from '@lifeboard/engine'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { JUMPERS } from './jumpers'
import { peakMemory } from './processes'
import { timeSoups } from './soups'
import { median } from './table'

export interface Job {
  file: string
  /** Whether the file holds `Soups` as JSON, and not a pattern. */
  soups?: true
  /** Without it, the job is to read the file. */
  generations?: number
  /** The path of the pattern's .rule file, if it needs one. */
  ruleFile?: string
  algorithm?: Algorithm
  memoryLimit?: number
  through?: keyof typeof JUMPERS
  /** Whether to do without WebAssembly. */
  plain?: true
  /** Whether to leave out the warm runs. */
  cold?: true
}

export interface Measurement {
  /** CPU milliseconds, the first time that a new process does the work. */
  first: number
  /** The same, once the JavaScript engine has compiled the code. */
  warm: number
  /** In MiB. */
  peak: number
  population: number
}

const MOST_WARM_RUNS = 7
/** No further run begins after this much. In work so long, compiling counts for little. */
const WARM_BUDGET_MS = 700

async function cpuTimeOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** First lets the compiler and collector threads finish with whatever came before. */
async function timeFromRest(work: () => unknown): Promise<number> {
  while ((await cpuTimeOf(() => sleep(20))) > 1);
  return cpuTimeOf(work)
}

let isCompiled = false

/** A process compiles a rule once, as a universe is made. That is part of the work, though loading cells is not. */
async function timeCompiling({ rule, grid }: Pattern, options: UniverseOptions): Promise<number> {
  if (isCompiled) return 0
  isCompiled = true
  return timeFromRest(() => createUniverse({ rule, ...grid, ...options }).dispose())
}

async function runOnce({
  file,
  soups,
  generations,
  ruleFile,
  algorithm,
  memoryLimit,
  through = 'universe',
}: Job): Promise<[ms: number, population: number]> {
  const bytes = readFileSync(file)
  if (soups) return timeSoups(JSON.parse(bytes.toString()), timeFromRest)
  if (generations === undefined) {
    let population = 0
    const ms = await timeFromRest(async () => ({ population } = await readPattern(bytes)))
    return [ms, population]
  }
  const ruleFiles = ruleFile ? [readFileSync(ruleFile, 'utf8')] : []
  const pattern = await readPattern(bytes, { ruleFiles })
  const compiling = await timeCompiling(pattern, { ruleFiles, algorithm })
  const jumper = await JUMPERS[through](pattern, { algorithm, memoryLimit })
  const ms = await timeFromRest(() => jumper.step(generations))
  const { population } = jumper
  jumper.dispose()
  return [compiling + ms, population]
}

const job: Job = JSON.parse(process.argv[2])
if (job.plain) Reflect.deleteProperty(globalThis, 'WebAssembly')
const [first, population] = await runOnce(job)
const peak = peakMemory(process.pid)
const later: number[] = []
const mostRuns = job.cold ? 0 : MOST_WARM_RUNS
for (let spent = first; later.length < mostRuns && spent < WARM_BUDGET_MS;) {
  const [ms] = await runOnce(job)
  later.push(ms)
  spent += ms
}
const measurement: Measurement = {
  first,
  warm: later.length > 0 ? median(later) : first,
  peak,
  population,
}
console.log(JSON.stringify(measurement))
