/**
 * Runs each pattern file in a folder here and in bgolly, and lists the disagreements.
 *
 *     pnpm conformance <folder> [generations]
 *
 * The cells are compared at load, after the generations, and as bgolly opens each of our outputs.
 */
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { everyFamily, LIFE, ruleOf } from '@engine/rules'
import {
  createUniverse,
  formatPattern,
  LifeError,
  parsePattern,
  readPattern,
  type Pattern,
  type PatternFormat,
} from '@lifeboard/engine'

const PATTERN_FILE = /\.(rle|cells|lif|life|mc|mcl|gz)$/i
const FORMATS: PatternFormat[] = ['rle', 'plaintext', 'life106', 'macrocell']
/** Above this, only macrocell is written: the other formats list every cell. */
const MAX_LISTED_CELLS = 2_000_000
const GOLLY_RULES = process.env.GOLLY_RULES ?? '/usr/share/golly/Rules'

const [folder, generationsText = '64'] = process.argv.slice(2)
const generations = Number(generationsText)
if (!folder || !Number.isInteger(generations) || generations < 1) {
  stop('Usage: pnpm conformance <folder> [generations]')
}
if (spawnSync('bgolly').error) stop("bgolly is not on the PATH. Debian's golly package has it.")

const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => PATTERN_FILE.test(name))
  .sort()
if (files.length === 0) stop(`${folder} holds no pattern files.`)

const ruleFiles = (existsSync(GOLLY_RULES) ? readdirSync(GOLLY_RULES) : [])
  .filter((name) => name.endsWith('.rule'))
  .map((name) => readFileSync(join(GOLLY_RULES, name), 'latin1'))
const options = { ruleFiles }

const scratch = mkdtempSync(join(tmpdir(), 'lifeboard-conformance-'))
const tally = { agree: 0, refused: 0, disagree: 0 }
for (const name of files) {
  const [verdict, detail] = await judge(join(folder, name))
  tally[verdict]++
  if (verdict !== 'agree') console.log(`${verdict.padEnd(8)} ${name}: ${detail}`)
}
rmSync(scratch, { recursive: true })
console.log(
  `${files.length} files, ${generations} generations: ${tally.agree} agree, ` +
    `${tally.refused} refused by name, ${tally.disagree} disagree`,
)
process.exitCode = tally.disagree > 0 ? 1 : 0

function stop(message: string): never {
  console.error(message)
  process.exit(2)
}

async function judge(path: string): Promise<[keyof typeof tally, string]> {
  try {
    const faults = [...compare(path, await readPattern(readFileSync(path), options))]
    return [faults.length > 0 ? 'disagree' : 'agree', faults.join('; ')]
  } catch (error) {
    if (!(error instanceof LifeError)) return ['disagree', String(error)]
    // A rule table's name cannot be told from a misspelt one, so both count as refusals by name.
    const byName = error.code.startsWith('unsupported') || /" is unknown/.test(error.message)
    return [byName ? 'refused' : 'disagree', error.message]
  }
}

function* compare(path: string, loaded: Pattern): Generator<string> {
  const text = textOf(path)
  const algorithm = algorithmFor(loaded)
  const original = (steps: number): Pattern => runGolly(path, loaded, loaded.generation, steps)
  // Plaintext has no coordinates, and Golly counts its blank lines in a way of its own.
  const placed = writesMacrocell(algorithm) && !/^\s*[!.O*]/.test(text)

  yield* differences('at load', loaded, original(0), placed)
  const universe = createUniverse({ pattern: loaded })
  universe.step(generations)
  yield* differences(`after ${generations}`, universe.toPattern(), original(generations), placed)
  universe.dispose()

  for (const format of loaded.population > MAX_LISTED_CELLS ? FORMATS.slice(-1) : FORMATS) {
    // Golly opens macrocell only in an algorithm that hashes and with a rule of its own, and
    // plaintext only as Life.
    if (
      format === 'macrocell'
        ? !writesMacrocell(algorithm) || /^@RULE /m.test(text)
        : format !== 'rle' && algorithm !== 'HashLife' && algorithm !== 'Generations'
    )
      continue
    const written = join(scratch, 'written')
    try {
      writeFileSync(written, formatPattern(loaded, format))
    } catch (error) {
      if (error instanceof LifeError && ['does-not-fit', 'limit'].includes(error.code)) continue
      throw error
    }
    const opened = runGolly(written, loaded, 0, 0)
    if (format === 'plaintext')
      yield* differences(
        format,
        { ...loaded, rule: opened.rule, grid: undefined, tube: undefined },
        opened,
        false,
      )
    else yield* differences(format, loaded, opened, writesMacrocell(algorithm))
  }
}

function algorithmFor({ rule, ruleFile }: Pattern): string {
  const { family, states } = ruleOf({ rule, ruleFile }, everyFamily)
  if (family === 'life') return states > 2 ? 'Generations' : 'HashLife'
  if (family === 'table') return 'RuleLoader'
  return family === 'larger' ? 'Larger than Life' : family === 'marks' ? 'Super' : 'QuickLife'
}

/** The others write RLE, which keeps no position. */
function writesMacrocell(algorithm: string): boolean {
  return algorithm !== 'QuickLife' && algorithm !== 'Larger than Life'
}

function textOf(path: string): string {
  const bytes = readFileSync(path)
  return (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString('latin1')
}

/** What bgolly makes of a file, by way of the file that it writes. */
function runGolly(path: string, loaded: Pattern, start: number, steps: number): Pattern {
  const algorithm = algorithmFor(loaded)
  const output = join(scratch, writesMacrocell(algorithm) ? 'golly.mc' : 'golly.rle')
  rmSync(output, { force: true })
  const stride = steps > 0 ? ['-i', String(steps)] : []
  const { stdout, stderr } = spawnSync(
    'bgolly',
    [
      '-a',
      algorithm,
      '-s',
      `${GOLLY_RULES}/`,
      '-m',
      String(start + steps),
      ...stride,
      '-o',
      output,
      path,
    ],
    { encoding: 'utf8', timeout: 120_000 },
  )
  const count = [...stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1]
  if (count === undefined)
    throw new Error(`bgolly failed: ${(stderr || stdout).trim().split('\n').at(-1)}`)
  // Its output names a rule that the file carried, but leaves out the definition.
  const rules = loaded.ruleFile ? [loaded.ruleFile, ...ruleFiles] : ruleFiles
  const pattern = parsePattern(readFileSync(output, 'latin1'), { ...options, ruleFiles: rules })
  // Its own count guards against a fault that our reader would make on both sides alike.
  const counted = pattern.warnings.length > 0
  if (!counted && pattern.population !== Number(count.replaceAll(',', ''))) {
    throw new Error(`bgolly counts ${count} cells, but its output reads as ${pattern.population}`)
  }
  return pattern
}

function* differences(
  stage: string,
  ours: Pattern,
  golly: Pattern,
  placed: boolean,
): Generator<string> {
  const setting = ({ rule = LIFE, grid, tube }: Pattern): string =>
    JSON.stringify([rule, grid ?? tube])
  const outline = ({ population, bounds }: Pattern): string =>
    JSON.stringify({ population, ...bounds })
  if (setting(ours) !== setting(golly)) {
    yield `${stage}: ${setting(ours)} here, ${setting(golly)} in bgolly`
  } else if (cellText(ours, placed) !== cellText(golly, placed)) {
    yield `${stage}: cells differ, ${outline(ours)} here, ${outline(golly)} in bgolly`
  }
}

/** Equal cells give equal text. Macrocell holds their place, and RLE's data only their shape. */
function cellText(pattern: Pattern, placed: boolean): string {
  return formatPattern(pattern, placed ? 'macrocell' : 'rle').replace(/^[#x].*\n/gm, '')
}
