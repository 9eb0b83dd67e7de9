import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { bundle } from './bundle'
import type { Job, Measurement } from './job'
import { cpuTime, run, watch } from './processes'
import type { Soups } from './soups'

/** One program on one piece of work. */
export interface Contestant {
  readonly name: string
  /** Runs it once, in a process of its own. Returns nothing if it cannot run or finish. */
  measure(): Promise<Measurement | undefined>
  /** The population that another program says it must reach. */
  expected?(): Promise<number | undefined>
}

/** A pattern file, which is written when first asked for, and how far to run it. */
export interface Work {
  readonly name: string
  readonly file: () => string
  readonly generations?: number
  readonly ruleFile?: string
}

export const hasBgolly = !spawnSync('bgolly').error
export const scratch = mkdtempSync(join(tmpdir(), 'lifeboard-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined
  return () => (made ??= { value: make() }).value
}

export function written(name: string, generations: number | undefined, text: () => string): Work {
  const file = once(() => {
    const path = join(scratch, `${name.replaceAll(/\W+/g, '-')}.rle`)
    writeFileSync(path, text())
    return path
  })
  return { name, file, generations }
}

const jobProgram = once(async () => {
  await bundle({ 'job.mjs': 'job.ts' }, scratch)
  return join(scratch, 'job.mjs')
})

export interface Options
  extends
    Pick<Job, 'algorithm' | 'memoryLimit' | 'through' | 'plain' | 'cold' | 'soups'>,
    Pick<Contestant, 'expected'> {
  /** For work that may be too much: it may run out of these milliseconds, or of memory. */
  timeout?: number
}

export function lifeboard(work: Work, { expected, timeout, ...options }: Options = {}): Contestant {
  return {
    name: `${work.name} ${JSON.stringify(options)}`,
    expected,
    async measure() {
      const job: Job = { ...work, file: work.file(), ...options }
      const running = run(process.execPath, [await jobProgram(), JSON.stringify(job)], { timeout })
      try {
        return JSON.parse((await running).stdout)
      } catch (error) {
        const gaveUp = running.child.killed || String(error).includes('out-of-memory')
        if (!timeout || !gaveUp) throw error
      }
    },
  }
}

/** Lifeboard on soups that it makes itself. */
export const soups = (name: string, describe: () => Soups): Contestant =>
  lifeboard(
    written(name, undefined, () => JSON.stringify(describe())),
    { soups: true },
  )

export function bgolly(
  work: Work,
  algorithm: string,
  program = 'bgolly',
): Contestant & { time(): Promise<number>; population(): Promise<number | undefined> } {
  const args = (generations = 0): string[] => [
    ...['-a', algorithm, '-M', '4000', '-m', `${generations}`, '-i', `${generations || 1}`],
    ...(work.ruleFile ? ['-s', `${dirname(work.ruleFile)}/`] : []),
    work.file(),
  ]
  const exists = !spawnSync(program).error
  // Counting and printing the population takes time, so that has a run of its own.
  const outcome = once(async () => {
    const { output, peak } = await watch(program, args(work.generations))
    const count = /: ([\d,]+)\s*$/.exec(output)?.[1]
    if (count === undefined)
      throw new Error(`bgolly gave no population for ${work.name}:\n${output}`)
    return { peak, population: Number(count.replaceAll(',', '')) }
  })
  const silently = (generations?: number): Promise<number> =>
    cpuTime(program, ['-q', '-q', ...args(generations)])
  const time = async (): Promise<number> => (await silently(work.generations)) - (await silently(0))
  return {
    name: `${work.name} (bgolly)`,
    time,
    population: async () => (exists ? (await outcome()).population : undefined),
    async measure() {
      if (!exists) return
      const ms = await time()
      return { first: ms, warm: ms, ...(await outcome()) }
    },
  }
}

/** Node with nothing to do, for its memory. */
export const idleNode: Contestant = {
  name: 'Node alone',
  async measure() {
    const { peak } = await watch(process.execPath, ['-e', 'setTimeout(() => {}, 100)'])
    return { first: 0, warm: 0, peak, population: 0 }
  },
}
