import { LifeError } from '../../../errors'
import { quote } from '../../read/lines'
import { Evidence, type PatternReader } from '../candidate'

/** Rule files and apgsearch's logs. They hold what looks like patterns, and so are refused by name. */
export const notPatterns: PatternReader = {
  atLine(lines) {
    if (!/^@(RULE|VERSION)\s/.test(lines.line)) return undefined
    const isRule = lines.line[1] === 'R'
    const end = lines.fork()
    do end.next()
    while (end.line && !/^@(RULE\s|VERSION\s|TABLE$|TREE$|MD5|ROOT|SYMMETRY|CENSUS)/.test(end.line))
    if (/^@[MSC]|^@ROOT/.test(end.line)) return { evidence: Evidence.NAMED, read: refuseLog }
    // An example in a rule's description is not what the text is about.
    const described = end.line.startsWith('@T') ? end : undefined
    if (isRule) return { evidence: Evidence.NAMED, read: refuseRuleFile, end: described }
  },
}

function refuseRuleFile({ line }: { line: string }): never {
  const name = quote(line.slice(5).trim())
  const advice = 'Give it in ruleFiles, after the "!" of an RLE that uses it, or in a zip with one.'
  throw new LifeError('unsupported-rule', `${name} is a rule file, with no pattern. ${advice}`)
}

function refuseLog(): never {
  const advice = 'Open one of its apgcodes, such as xs4_33, on its own.'
  throw new LifeError('no-pattern', `This is an apgsearch log, which counts objects. ${advice}`)
}
