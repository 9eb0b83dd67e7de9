import { Evidence, type PatternReader } from '../candidate'

/** WireWorld's states, in order: empty, an electron's head, its tail, and wire. */
const STATES = ' Ht.'
const ROW = /^[ Ht.]+$/

/** WireWorld as programming exercises have it. */
export const wires: PatternReader = {
  atLine(start) {
    if (!ROW.test(start.line)) return undefined
    const end = start.fork()
    const symbols = new Set<string>()
    let [rows, margin] = [0, Infinity]
    for (; ROW.test(end.line); end.next(), rows++) {
      for (const symbol of 'Ht.') if (end.line.includes(symbol)) symbols.add(symbol)
      margin = Math.min(margin, end.indent)
    }
    return {
      evidence: symbols.size === 3 ? Evidence.DRAWN : Evidence.NONE,
      rows,
      end,
      read(lines, draft) {
        draft.setRule('WireWorld')
        draft.warn('guessed', 'H, t and dots are read as the heads, tails and wire of WireWorld.')
        for (let y = 0; ROW.test(lines.line); lines.next(), y += 1 + lines.blanks) {
          const { line, indent } = lines
          for (let x = 0; x < line.length; x++)
            draft.cells.run(indent - margin + x, y, 1, STATES.indexOf(line[x]))
        }
      },
    }
  },
}
