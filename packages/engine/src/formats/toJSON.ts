import { unwrapPattern, type Pattern } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { LIFE } from '../rules/rule'
import { fileOf } from './write/file'
import { writeMacrocell } from './write/macrocell'

/**
 * Every pattern's `toJSON`. It reads `this`, and so sees what a spread has changed. It writes
 * macrocell, the one format that holds a pattern of any size.
 */
export function toJSON(this: Pattern): string {
  const pattern = unwrapPattern(this)
  const { rule: name = LIFE, ruleFile: file, tree } = pattern
  // The rule is not read, since that might take the further families.
  return finish(writeMacrocell(fileOf(pattern, { name, file, states: 2 ** tree.planes.length })))
}
