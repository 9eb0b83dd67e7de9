import { LifeError } from '../../errors'
import { plural } from '../../limits'
import type { PatternData } from '../../pattern/pattern'
import type { RuleContext } from '../../rules/rule'
import { parsePatternData } from '../parsePatternData'
import { decodeText } from '../read/decodeText'
import { unpackText } from '../read/gunzip'
import { filesIn, type ZipFile } from './directory'

/** Reads the text that a file holds. */
export type TextReader = (text: string, context: RuleContext) => PatternData | Promise<PatternData>

/** Folders, and what archivers and file managers leave behind. */
const HIDDEN = /\/$|(^|\/)(\.[^./]|__MACOSX\/)/
const PATTERN_NAME = /\.(rle|cells|lif|life|mc|mcl|l)(\.gz)?$/i
/** These may hold anything, so only their content can tell. */
const PLAIN_NAME = /(\.(txt|csv|tsv|json)|(^|\/)[^./]+)$/i
const NOTES = /read.?me|licen[cs]e|copying/i

const visibleFiles = async (zip: Uint8Array): Promise<ZipFile[]> =>
  (await filesIn(zip)).filter(({ path }) => !HIDDEN.test(path))

/** The files that are named as patterns, and then the others that hold one. */
async function patternsAmong(files: ZipFile[]): Promise<ZipFile[]> {
  const patterns = files.filter(({ path }) => PATTERN_NAME.test(path))
  for (const file of files) {
    const { path } = file
    const isPlain = PLAIN_NAME.test(path) && !PATTERN_NAME.test(path) && !NOTES.test(path)
    if (isPlain && (await holdsPattern(file))) patterns.push(file)
  }
  return patterns
}

/** A damaged pattern counts, so that its fault is told. */
async function holdsPattern(file: ZipFile): Promise<boolean> {
  try {
    parsePatternData(decodeText(await file.unpack()))
    return true
  } catch (error) {
    if (error instanceof LifeError) return error.code !== 'no-pattern'
    throw error
  }
}

export const patternPaths = async (zip: Uint8Array): Promise<string[]> =>
  (await patternsAmong(await visibleFiles(zip))).map(({ path }) => path)

/** Reads the pattern at a path, or else the first, with the zip's rule files at hand. */
export async function readZip(
  zip: Uint8Array,
  read: TextReader,
  { entry, ...context }: RuleContext & { entry?: string } = {},
): Promise<PatternData> {
  const files = await visibleFiles(zip)
  const patterns =
    entry === undefined ? await patternsAmong(files) : files.filter(({ path }) => path === entry)
  const [file] = patterns
  if (!file) {
    throw entry === undefined
      ? new LifeError('no-pattern', 'The zip holds no pattern.')
      : new LifeError('bad-argument', `The zip holds no entry "${entry}".`)
  }
  // The rule files nearest to the pattern come first.
  const folder = file.path.replace(/[^/]*$/, '')
  const rules = files.filter(({ path }) => /\.rule$/i.test(path))
  const ruleFiles: string[] = []
  for (const rule of rules.sort((a, b) => +b.path.startsWith(folder) - +a.path.startsWith(folder)))
    ruleFiles.push(await naming(rule.path, async () => decodeText(await rule.unpack())))

  const pattern = await naming(file.path, async () =>
    read(unpackText(await file.unpack()), {
      ...context,
      ruleFiles: ruleFiles.concat(context.ruleFiles ?? []),
    }),
  )
  if (patterns.length === 1) return pattern
  const message = `The zip holds ${plural(patterns.length, 'pattern')}. Only the first, "${file.path}", is read.`
  return { ...pattern, warnings: [{ code: 'more-patterns', message }, ...pattern.warnings] }
}

/** Says which file a refusal is about. */
const naming = <T>(path: string, read: () => Promise<T>): Promise<T> =>
  read().catch((error: unknown) => {
    throw error instanceof LifeError
      ? new LifeError(error.code, `In "${path}": ${error.message}`, error.line)
      : error
  })
