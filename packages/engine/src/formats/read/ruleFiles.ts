const RULE_START = /^@RULE[ \t]/m
const CODE_END = /^(```|\[\/code\])/im
const PATTERN_START = /^(```|\[\/code\]|#CXRLE|x\s*=\s*\d)/im
/** Golly knows no way to put a rule in a macrocell, so there it is a comment with a tag of its own. */
const MACROCELL_RULE_LINE = /^#T(?: |$)(.*)(?:\r\n?|\n)/gm

/** Parts a pattern's text from the .rule files that it carries. */
export function splitRuleFiles(text: string): { cells: string; ruleFiles: string[] } {
  const start = text.startsWith('[M2]') ? text.search(/^#T @RULE/m) : text.search(RULE_START)
  if (start < 0) return { cells: text, ruleFiles: [] }
  const [before, rest] = [text.slice(0, start), text.slice(start)]
  if (rest[0] === '#') {
    const file = [...rest.matchAll(MACROCELL_RULE_LINE)].map(([, line]) => `${line}\n`).join('')
    const cells = before + rest.replace(MACROCELL_RULE_LINE, '\n')
    return { cells, ruleFiles: [linesOf(before) + file] }
  }
  // On the forums, a rule often comes before its pattern. An example in its description is not that pattern.
  const described = Math.max(0, rest.search(/^@(TABLE|TREE)[ \t]*$/m))
  const end = rest.slice(described).search(/!/.test(before) ? CODE_END : PATTERN_START)
  const file = end < 0 ? rest : rest.slice(0, described + end)
  const after = rest.slice(file.length)
  return { cells: before + (after && linesOf(file) + after), ruleFiles: [linesOf(before) + file] }
}

/** As many empty lines, so that a mistake further on has its line's number in the whole text. */
const linesOf = (text: string): string => '\n'.repeat(text.split(/\r\n?|\n/).length - 1)
