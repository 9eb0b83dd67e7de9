import type { Transform } from '@engine/pattern'
import type { Rule } from '@engine/rules'
import { clipReader, MAX_CELLS, shifted, turned, TURNS } from './clips'
import { clipEvolver } from './evolve'
import { modeReader } from './pasteModes'
import { ORIGIN, type Clip, type Paste, type Schedule, type Script } from './script'
import type { Commands, Words } from './words'

/** Recipes and salvos multiply what one command does. */
const MAX_GENERATIONS = 2 ** 18
const MAX_PASTES = 2 ** 15
/** A clip's name, and in brackets the generations that it is run for. */
const NAME = /^(.*?)(?:\[(\d+)])?$/
/** A word that goes on with RLE. One in capitals alone is the next command. */
const MORE_RLE = /^(?=.*[bo.$!]|\d+[A-X])[\dbo.$A-Xp-y]*!?$/

/** The commands that add cells, under a rule. */
export function pasteCommands(script: Script, rule: Rule): Commands {
  const readClip = clipReader(rule.states, () => script.ignored.add('marks among pasted cells'))
  const [evolved, modeNamed] = [clipEvolver(rule), modeReader(rule)]
  const recipes = new Map<string, number[]>()
  const named = new Map<string, Clip>()
  // Reading and turning take time, and a script may paste one clip thousands of times.
  const read = new Map<string, Clip>()
  const turns = new Map<Clip, Record<string, Clip>>()
  // After a mode or a time that cannot be played, pastes are left out and not misplayed.
  let mode = modeNamed('OR')
  let schedule: Schedule | undefined = [0]
  let delta = ORIGIN
  let [listed, combined] = [0, 0]

  function literal(words: Words): Clip {
    const pieces = [words.next()]
    while (!pieces.at(-1)?.endsWith('!') && !words.atNumber && MORE_RLE.test(words.peek()))
      pieces.push(words.next())
    const rle = pieces.join('')
    const clip = read.get(rle) ?? readClip(rle) ?? words.refuse()
    read.set(rle, clip)
    return clip
  }

  function namedOrLiteral(words: Words): Clip {
    const [, name = '', generations = 0] = NAME.exec(words.peek()) ?? []
    const clip = named.get(name)
    if (!clip) return literal(words)
    words.next()
    return evolved(clip, Number(generations)) ?? words.refuse()
  }

  function placed(clip: Clip, words: Words): Clip {
    const cell = words.atNumber && { x: words.integer(), y: words.atNumber ? words.integer() : 0 }
    const turn = words.take(...(Object.keys(TURNS) as (keyof typeof TURNS)[])) ?? 'IDENTITY'
    // LifeViewer turns cells only after a position.
    if (!cell) return clip
    const known = turns.get(clip) ?? {}
    turns.set(clip, known)
    return shifted((known[turn] ??= (TURNS[turn] as Transform[]).reduce(turned, clip)), cell)
  }

  function readSchedule(words: Words): Schedule {
    if (words.take('EVERY')) {
      const every = words.integer(1)
      const first = words.atNumber ? words.integer(0) : 0
      return { every, first, last: words.atNumber ? words.integer(first) : Infinity }
    }
    const generations = [words.integer(0)]
    while (words.atNumber || recipes.has(words.peek())) {
      const gaps = words.atNumber ? [words.integer()] : (recipes.get(words.next()) ?? [])
      if ((listed += gaps.length) > MAX_GENERATIONS) words.refuse()
      for (const gap of gaps) generations.push(generations[generations.length - 1] + gap)
    }
    // A name here is a recipe that was never defined.
    return /^[^"]*[a-z]/.test(words.peek()) ? words.refuse() : generations.sort((a, b) => a - b)
  }

  /** A slow salvo: the further copies of a paste, each so far along an axis and so long after the last. */
  function readSalvo(words: Words, first: Paste): Paste[] {
    const axis = words.take('XT', 'YT')
    const copies: Paste[] = []
    let time = Array.isArray(first.schedule) ? first.schedule[0] : first.schedule.first
    while (axis && words.atNumber) {
      const [distance, last] = [words.integer(), copies.at(-1) ?? first]
      const clip = shifted(last, axis === 'XT' ? { x: distance, y: 0 } : { x: 0, y: distance })
      copies.push({ ...first, ...clip, schedule: [(time += words.integer())] })
    }
    return copies
  }

  return {
    RLE(words) {
      const name = words.next()
      named.delete(name)
      named.set(name, placed(literal(words), words))
    },
    RECIPE(words) {
      const [name, gaps] = [words.next(), [words.integer(1)]]
      while (words.atNumber) gaps.push(words.integer(1))
      recipes.set(name, gaps)
    },
    PASTE(words) {
      const clip = placed(namedOrLiteral(words), words)
      if (!mode || !schedule) return words.refuse()
      const first = { ...clip, mode, schedule, delta }
      const pastes = [first, ...readSalvo(words, first)]
      // Under more than two states, cells are combined one by one.
      if (rule.states > 2) combined += pastes.length * clip.tree.population
      if (combined > MAX_CELLS || script.pastes.length + pastes.length > MAX_PASTES) words.refuse()
      script.pastes.push(...pastes)
    },
    PASTET(words) {
      schedule = undefined
      schedule = readSchedule(words)
    },
    PASTEDELTA: (words) => (delta = words.cell()),
    PASTEMODE(words) {
      mode = modeNamed(words.next())
      if (!mode) words.refuse()
    },
  }
}
