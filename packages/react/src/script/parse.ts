import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { annotationCommands } from './annotationCommands'
import { pasteCommands } from './pasteCommands'
import { ORIGIN, type Script } from './script'
import { sectionsOf } from './sections'
import { tourCommands } from './tourCommands'
import { Unplayable, Words } from './words'

const MAX_COMMANDS = 10_000
/** The size and the look of the viewer are for the page to choose. */
const HOSTS_BUSINESS = /^((POPUP)?(WIDTH|HEIGHT)|THEME|GRID(MAJOR)?|TITLE|SUPPRESS|(THUMB|NO).+)$/
const LIKE_A_COMMAND = /^(?!(OFF|ON|ALL|FIXED|INITIAL|CUSTOM|LEFT|RIGHT|CENTER)$)[A-Z][A-Z\d]{2,}$/
const TAKES_TEXT = /^(TITLE|RANDSEED|LABEL)$/
/** A label's fields that `fillIn` leaves as they are. */
const UNKNOWN_FIELD = /#[ABDEFSTZ\d]/g

/** The script in a pattern's comments, for a rule of so many states. It throws only past the limit. */
export function parseScript(comments: readonly string[], states: number): Script | undefined {
  const script: Script = {
    offset: ORIGIN,
    waypoints: [{ generation: 0, seconds: 0, linear: {} }],
    annotations: [],
    pastes: [],
    ignored: new Set(),
  }
  const commands = new Map(
    Object.entries({
      ...tourCommands(script),
      ...annotationCommands(script),
      ...pasteCommands(script, states),
    }),
  )
  const nameOf = (word: string): string => (word[0] === '"' ? '"' : word)
  let [count, found] = [0, false]

  function skipArguments(name: string, words: Words): void {
    const isArgument = (word: string): boolean =>
      word[0] === '"' ? TAKES_TEXT.test(name) : !commands.has(word) && !LIKE_A_COMMAND.test(word)
    if (name === 'THEME' && words.peek()) words.next()
    while (words.peek() && isArgument(words.peek())) words.next()
  }

  function readCommand(words: Words): void {
    // A caption is its own argument.
    const name = nameOf(words.peek()) === '"' ? '"' : words.next()
    const command = commands.get(name)
    found ||= !HOSTS_BUSINESS.test(name)
    try {
      if (command) return void command(words)
      if (!HOSTS_BUSINESS.test(name)) script.ignored.add(name)
    } catch (error) {
      if (!(error instanceof Unplayable)) throw error
      if (name === '"') words.next()
      script.ignored.add(name === '"' ? 'an unclosed quotation' : `${name} as written`)
    }
    skipArguments(name, words)
  }

  for (const section of sectionsOf(comments.join('\n'))) {
    for (const words = new Words(section.words); words.peek(); readCommand(words)) {
      if (++count <= MAX_COMMANDS) continue
      const limit = `the limit of ${spell(MAX_COMMANDS)} commands`
      throw new LifeError('limit', `The pattern's script is past ${limit}, and is not played.`)
    }
  }
  return found ? reconciled(script) : undefined
}

/** Names what is sound by itself, and yet cannot be played. */
function reconciled(script: Script): Script {
  const { track, loop, waypoints, annotations, ignored } = script
  if (track && waypoints.length > 1) {
    script.track = undefined
    ignored.add('TRACK in a tour')
  }
  if (loop === 1) ignored.add('a loop of one generation')
  for (const { text = '' } of [
    ...annotations,
    ...waypoints.map(({ caption }) => ({ text: caption })),
  ]) {
    for (const [field] of text.replaceAll('##', '').matchAll(UNKNOWN_FIELD)) ignored.add(field)
  }
  return script
}
