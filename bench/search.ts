import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { bundle } from './bundle'
import { once, scratch, type Contestant } from './contestants'
import { row, time, type Row } from './figures'
import { cpuTime, run } from './processes'

/** The path of a built apgluxe, configured for b3s23 and C1. */
export const { APGLUXE } = process.env
const SEED = 'lifeboard'
/** Compiling our code is a good part of a short search, and little of a long one. */
const [SHORT, LONG] = [20_000, 100_000]
const SEARCH = '../packages/react/src/search'

type Command = [program: string, args: string[]]
type Clock = (...command: Command) => Promise<number>

/** A search on several cores is timed by this, and not by CPU time. */
const wallTime: Clock = async (program, args) => {
  const start = performance.now()
  await run(program, args)
  return performance.now() - start
}

/** A whole process, from its start to its end. */
function timed(name: string, command: () => Promise<Command>, clock: Clock): Contestant {
  return {
    name,
    async measure() {
      const ms = await clock(...(await command()))
      return { first: ms, warm: ms, peak: NaN, population: 0 }
    },
  }
}

const bundleJobs = once(async () => {
  const programs = {
    'searchJob.mjs': 'searchJob.ts',
    'searchWorkersJob.mjs': 'searchWorkersJob.ts',
    'nodeWorker.js': `${SEARCH}/nodeWorker.ts`,
  }
  const replacement = join(import.meta.dirname, SEARCH, 'nodeThreads.ts')
  await bundle(programs, scratch, [{ find: '#threads', replacement }])
  // The worker is looked for under a name that does not say that it is a module.
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }')
})

async function job(name: string, ...args: number[]): Promise<Command> {
  await bundleJobs()
  return [process.execPath, [join(scratch, name), SEED, ...args.map(String)]]
}

const oneHunter = (count: number): Contestant =>
  timed(`${count} soups`, () => job('searchJob.mjs', count), cpuTime)

const twoWorkers = (count: number): Contestant =>
  timed(`${count} soups (two workers)`, () => job('searchWorkersJob.mjs', count, 2), wallTime)

/** With `-t 1` it stops after one haul. It writes that to a file where it runs. */
function apgluxe(program: string, count: number): Contestant {
  const args = [resolve(program), '-n', `${count}`, '-s', SEED, '-t', '1']
  const command: Command = ['sh', ['-c', 'cd "$0" && exec "$@"', scratch, ...args]]
  return timed(`${count} soups (apgluxe)`, async () => command, cpuTime)
}

export function searches(): Row[] {
  if (!APGLUXE) return []
  const [short, long] = [SHORT, LONG].map((count) => time(apgluxe(APGLUXE, count)))
  const work = (count: number, cores: string): string =>
    `Search: ${count.toLocaleString('en-US')} soups on ${cores}`
  return [
    row(work(SHORT, 'one core'), time(oneHunter(SHORT)), 'apgluxe', short, { faster: 1 }),
    row(work(LONG, 'one core'), time(oneHunter(LONG)), 'apgluxe', long, { faster: 1 }),
    row(work(LONG, 'two cores'), time(twoWorkers(LONG)), 'apgluxe on one', long, { faster: 1.7 }),
  ]
}
