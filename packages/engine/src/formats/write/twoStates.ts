// What plaintext and Life 1.06 have in common.
import { LifeError } from '../../errors'
import { LIFE } from '../../rules/rule'
import { asLines, type PatternFile } from './file'

/**
 * Fields as comments such as "Name: Glider". Readers take the first of each label, so an empty one
 * is written where a comment could be mistaken for it.
 */
export function labelledNotes(
  mark: string,
  fields: Record<string, string>,
  comments: string[],
): string {
  const labelled = Object.entries(fields).map(([label, value]) => {
    const lookalike = new RegExp(`^${label} ?:`, 'i')
    const needed = value || comments.some((text) => lookalike.test(text))
    return Boolean(needed) && `${mark}${label}: ${value}`
  })
  return asLines([...labelled, ...comments.map((text) => `${mark.trimEnd()} ${text}`)])
}

/** The rule to write. Life goes without saying, unless a comment could be taken to state another. */
export function ruleToWrite({ ruleText = LIFE, name, comments }: PatternFile): string {
  const statesRule = (text: string): boolean => /(^\s*(the )?|")rule\w*\W+[\w/]/i.test(text)
  return ruleText === LIFE && ![name, ...comments].some(statesRule) ? '' : ruleText
}

export function checkTwoStates({ tree }: PatternFile, format: string): void {
  if (tree.planes.length === 1) return
  throw new LifeError(
    'does-not-fit',
    `${format} holds only live and dead cells, and this pattern has more states. Use RLE or macrocell.`,
  )
}
