import type { Script } from './script'
import type { Commands, Words } from './words'

const OF_CELLS = /^(BACKGROUND|(ALIVE|DEAD|DYING)(RAMP)?|GRID(MAJOR)?|BOUND(ED|ARY)|\d{1,3})$/
/** The states of a History rule. */
const STATE_NAMES = ['OFF', 'ON', 'HISTORY', 'MARK1', 'MARKOFF', 'MARK2', 'KILL']
/** The colours of LifeViewer's stars and menus. */
const HOSTS_BUSINESS = /^(STARS|ERROR|HELP|(UI|GRAPH|TITLE|FULLSCREEN|CLOSE)[A-Z]+)$/
export const LONGEST_RAMP = 63

/** The commands for colours. `styles` are those of the annotations to come, by their names. */
export function colorCommands(
  script: Script,
  styles: Record<string, { color?: string }>,
): Commands {
  function color(words: Words): void {
    const subject = words.next()
    const value = readColor(words)
    const state = STATE_NAMES.indexOf(subject)
    if (subject === 'TEXT') script.captionColor = value
    else if (Object.hasOwn(styles, subject)) styles[subject].color = value
    else if (state >= 0) script.colors.set(String(state), value)
    else if (OF_CELLS.test(subject)) script.colors.set(subject, value)
    else if (!HOSTS_BUSINESS.test(subject)) script.ignored.add(`COLOR ${subject}`)
  }

  return {
    COLOR: color,
    COLOUR: color,
    AGESTATES: (words) => (script.ageStates = Math.floor(words.number(0, LONGEST_RAMP))),
    HISTORYSTATES: (words) => (script.historyStates = Math.floor(words.number(0, LONGEST_RAMP))),
    GRIDMAJOR: (words) => (script.gridMajor = words.integer(0)),
  }
}

/** Three numbers, six hexadecimal digits or a name: never any other CSS. */
function readColor(words: Words): string {
  if (words.atNumber) return `rgb(${[0, 1, 2].map(() => words.number(0, 255)).join(' ')})`
  return /^(#[\da-f]{6}|[a-z]+)$/i.test(words.peek()) ? words.next().toLowerCase() : words.refuse()
}
