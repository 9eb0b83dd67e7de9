import { readPattern } from 'lifeboard/engine'
import { flushSync } from 'react-dom'
import { setUi, useUi } from '../ui'
import { headOf } from './headOf'

const RULE_START = /^\s*@RULE[ \t]+(\S+)/
/** On the forums, a rule often comes before its pattern, in one text. */
const PATTERN_HEADER = /^x\s*=\s*\d+\s*,\s*y\s*=/im
const DEFINITION = /^@(TABLE|TREE)[ \t]*$/m
/** An apgsearch log may begin with @RULE too. */
const CENSUS = /^@(SYMMETRY|CENSUS) /m
const HEAD_BYTES = 1024

export const nameOfRule = (file: string): string => RULE_START.exec(file)?.[1] ?? ''

/** The text of a source that holds a rule file and no pattern. */
export async function ruleFileIn(source: File | string): Promise<string | null> {
  const head = typeof source === 'string' ? source : await headOf(source, HEAD_BYTES)
  if (!RULE_START.test(head)) return null
  const text = typeof source === 'string' ? source : await source.text()
  // An example in the rule's description is part of the rule file.
  const afterDescription = text.slice(Math.max(0, text.search(DEFINITION)))
  return PATTERN_HEADER.test(afterDescription) || CENSUS.test(text) ? null : text
}

const emptyPatternUnder = (rule: string): Blob => new Blob([`x = 0, y = 0, rule = ${rule}\n!`])

/** Gives the board these rules until the page closes. If any has a mistake, it throws and takes none. */
export async function learnRules(files: string[]): Promise<void> {
  const names = files.map(nameOfRule)
  for (const rule of names) await readPattern(emptyPatternUnder(rule), { ruleFiles: files })
  const older = useUi.getState().ruleFiles.filter((file) => !names.includes(nameOfRule(file)))
  // The board must have them before the next command.
  flushSync(() => setUi({ ruleFiles: [...files, ...older] }))
}
