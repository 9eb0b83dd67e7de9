import { join, resolve } from 'node:path'
import { build } from 'vite'
import { sourceAliases } from '../scripts/aliases'
import { once, scratch, type Contestant } from './contestants'
import { row, time, type Row } from './figures'
import { cpuTime } from './processes'

/** The path of a built apgluxe, configured for b3s23 and C1. */
export const { APGLUXE } = process.env
const SEED = 'lifeboard'

type Command = [program: string, args: string[]]

/** A whole process, from its start to its end. A search on several cores needs another clock than CPU time. */
function timed(name: string, command: () => Promise<Command>, clock = cpuTime): Contestant {
  return {
    name,
    async measure() {
      const ms = await clock(...(await command()))
      return { first: ms, warm: ms, peak: NaN, population: 0 }
    },
  }
}

const searchJob = once(async () => {
  const output = { entryFileNames: 'searchJob.mjs' }
  const ssr = join(import.meta.dirname, 'searchJob.ts')
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    ssr: { noExternal: true },
    build: { ssr, outDir: scratch, emptyOutDir: false, rolldownOptions: { output } },
  })
  return join(scratch, output.entryFileNames)
})

const oneHunter = (count: number): Contestant =>
  timed(`${count} soups`, async () => [process.execPath, [await searchJob(), SEED, `${count}`]])

/** With `-t 1` it stops after one haul. It writes that to a file where it runs. */
const apgluxe = (program: string, count: number): Contestant =>
  timed(`${count} soups (apgluxe)`, async () => [
    'sh',
    [
      '-c',
      'cd "$0" && exec "$@"',
      scratch,
      resolve(program),
      '-n',
      `${count}`,
      '-s',
      SEED,
      '-t',
      '1',
    ],
  ])

/** Compiling our code is a good part of a short search, and nothing of a long one. */
export function searches(): Row[] {
  if (!APGLUXE) return []
  return [20_000, 100_000].map((count) =>
    row(
      `Search: ${count.toLocaleString('en-US')} soups on one core`,
      time(oneHunter(count)),
      'apgluxe',
      time(apgluxe(APGLUXE, count)),
      { faster: 1 },
    ),
  )
}
