import { hasMarks, type Rule } from '@engine/rules'
import type { PasteMode } from './script'

/**
 * A mode's number is a truth table. From the lowest, its bits say what is left by a live cell on a
 * live one, live on dead, dead on live, and dead on dead.
 */
const NAMES = 'ZERO AND 0010 COPY DIFF Y XOR OR NOR XNOR NOTY 1011 NOTX 1101 NAND ONE'.split(' ')
const COPY = 3
/** The modes that negate nothing. What the others mean is plain only for cells that are alive or dead. */
const OF_STATES = [0, 1, COPY, 5, 6, 7]
const HISTORY = 2

function numberOf(word: string): number {
  if (/^[01]{4}$/.test(word)) return parseInt(word, 2)
  if (/^\d+$/.test(word)) return Number(word) < NAMES.length ? Number(word) : -1
  return word === 'X' ? COPY : NAMES.indexOf(word)
}

/** Reads a PASTEMODE under a rule. It gives nothing for one that cannot be played. */
export function modeReader({ name, file, states }: Rule): (word: string) => PasteMode | undefined {
  const marked = hasMarks({ rule: name, ruleFile: file })
  const killed = /history$/i.test(name) ? HISTORY : 0

  const modes = NAMES.map((_, table): PasteMode | undefined => {
    // In LifeViewer, dead on dead stays dead in a two-state rule, whatever the mode.
    if (states > 2 && (marked ? table > 7 : !OF_STATES.includes(table))) return undefined
    const where = (bit: number, cells: number): number => (table & bit ? cells : 0)
    const bitwise = (pasted: number, ground: number): number =>
      where(1, pasted & ground) | where(2, pasted & ~ground) | where(4, ~pasted & ground)

    /** Only life and death are combined, so a cell keeps its mark unless it is born or killed. */
    function byLife(pasted: number, ground: number): number {
      const alive = bitwise(pasted, ground) & 1
      return alive === (ground & 1) ? ground : alive || killed
    }
    return {
      states,
      clears: !(table & 4),
      combine:
        marked && table !== COPY
          ? byLife
          : (pasted, ground) => Math.min(states - 1, bitwise(pasted, ground)),
    }
  })
  return (word) => modes[numberOf(word)]
}
