import { LifeError } from '../../errors'
import { plural } from '../../limits'
import type { PatternData } from '../../pattern/pattern'
import type { RuleContext } from '../../rules/rule'
import { ruleFileName } from '../../rules/ruleFileName'
import { parsePatternData } from '../parsePatternData'
import { decodeText, WORKBOOK } from '../read/decodeText'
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

/** Excel's and OpenDocument's files are zips. */
const WORKBOOK_PART = /^(xl\/workbook\.(xml|bin)|content\.xml)$/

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
    if (files.some(({ path }) => WORKBOOK_PART.test(path)))
      throw new LifeError('no-pattern', `The file is ${WORKBOOK}.`)
    throw entry === undefined
      ? new LifeError('no-pattern', 'The zip holds no pattern.')
      : new LifeError('bad-argument', `The zip holds no entry "${entry}".`)
  }
  // The rule files nearest to the pattern come first.
  const folder = file.path.replace(/[^/]*$/, '')
  const rules = files.filter(({ path }) => /\.rule$/i.test(path))
  const text = await naming(file.path, async () => unpackText(await file.unpack()))
  const ruleFiles: string[] = []
  for (const rule of rules.sort(
    (a, b) => +b.path.startsWith(folder) - +a.path.startsWith(folder),
  )) {
    try {
      ruleFiles.push(await naming(rule.path, () => textOfRule(rule)))
    } catch (error) {
      if (!(error instanceof LifeError) || namesRuleAt(rule.path, text)) throw error
    }
  }

  const pattern = await naming(file.path, async () =>
    read(text, { ...context, ruleFiles: ruleFiles.concat(context.ruleFiles ?? []) }),
  )
  if (patterns.length === 1) return pattern
  const message = `The zip holds ${plural(patterns.length, 'pattern')}. Only the first, "${file.path}", is read.`
  return { ...pattern, warnings: [{ code: 'more-patterns', message }, ...pattern.warnings] }
}

async function textOfRule(file: ZipFile): Promise<string> {
  const text = decodeText(await file.unpack())
  if (ruleFileName(text)) return text
  throw new LifeError('bad-rule', "A rule file must begin with @RULE and the rule's name.")
}

/** Whether a pattern's text asks for the rule of a file. A fault in any other file is not its concern. */
function namesRuleAt(path: string, text: string): boolean {
  const name = /(?:rule\s*=\s*|^#(?:R|GOLLY) )([^\s:,]+)/im.exec(text)?.[1]
  return `/${path}`.toLowerCase().endsWith(`/${name}.rule`.toLowerCase())
}

/** Says which file a refusal is about. */
const naming = <T>(path: string, read: () => Promise<T>): Promise<T> =>
  read().catch((error: unknown) => {
    throw error instanceof LifeError
      ? new LifeError(error.code, `In "${path}": ${error.message}`, error.line)
      : error
  })
