import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { hasMarks, type Rule } from '@engine/rules'
import { annotationCommands } from './annotationCommands'
import { pasteCommands } from './pasteCommands'
import { ORIGIN, type Script } from './script'
import { sectionsOf } from './sections'
import { gridMajorOf } from './themes'
import { tourCommands } from './tourCommands'
import { Unplayable, Words } from './words'

const MAX_COMMANDS = 10_000
/** LifeViewer's 3D effects, and the commands for its own window and menus, which are for the page to choose. */
const HOSTS_BUSINESS =
  /^(LAYERS|DEPTH|STARS|(POPUP)?(WIDTH|HEIGHT)|TITLE|SUPPRESS|AUTOHIDEGUI|SHOW(GENSTATS|INFOBAR|TIMING)|EXTENDEDTIMING|GRAPH(OPACITY|POINTS)?|(THUMB|NO).+)$/
const LIKE_A_COMMAND = /^(?!(OFF|ON|ALL|FIXED|INITIAL|CUSTOM|LEFT|RIGHT|CENTER)$)[A-Z][A-Z\d]{2,}$/
const TAKES_TEXT = /^(TITLE|RANDSEED|LABEL)$/
/** A label's fields that `fillIn` leaves as they are. */
const UNKNOWN_FIELD = /#[ABDEFSTZ\d]/g

/** The script in a pattern's comments, under a rule. It throws only past the limit. */
export function parseScript(comments: readonly string[], rule: Rule): Script | undefined {
  const script: Script = {
    offset: ORIGIN,
    waypoints: [{ generation: 0, seconds: 0, linear: {} }],
    annotations: [],
    pastes: [],
    colors: new Map(),
    ignored: new Set(),
  }
  const commands = new Map(
    Object.entries({
      ...tourCommands(script),
      ...annotationCommands(script),
      ...pasteCommands(script, rule),
    }),
  )
  const nameOf = (word: string): string => (word[0] === '"' ? '"' : word)
  let [count, found] = [0, false]

  function skipArguments(name: string, words: Words): void {
    const isArgument = (word: string): boolean =>
      word[0] === '"' ? TAKES_TEXT.test(name) : !commands.has(word) && !LIKE_A_COMMAND.test(word)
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
  return found ? reconciled(script, rule) : undefined
}

/** Settles what one command means for another, and names what is sound by itself and yet cannot be played. */
function reconciled(script: Script, rule: Rule): Script {
  const { track, trackPeriod, waypoints, annotations, ignored } = script
  // LifeViewer loops only when the bold lines of its grid are back in their places too.
  if (trackPeriod) script.loop = trackPeriod * (gridMajorOf(script, waypoints[0].theme) || 1)
  if (track && waypoints.length > 1) {
    script.track = script.spread = undefined
    ignored.add('TRACK in a tour')
  }
  // A board remembers the deaths of only two-state cells. History has a state for them.
  const { colors, historyStates } = script
  const showsDeaths = historyStates ?? (colors.has('DEADRAMP') || colors.has('DEAD'))
  if (showsDeaths && rule.states > 2 && !hasMarks({ rule: rule.name }))
    ignored.add('the colours of dead cells')
  if (script.loop === 1) ignored.add('a loop of one generation')
  for (const { text = '' } of [
    ...annotations,
    ...waypoints.map(({ caption }) => ({ text: caption })),
  ]) {
    for (const [field] of text.replaceAll('##', '').matchAll(UNKNOWN_FIELD)) ignored.add(field)
  }
  return script
}
