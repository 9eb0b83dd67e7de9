import type { Pattern, PatternData } from '@engine/pattern'
import { prefersStillness } from '../board/core/camera/stillness'
import type { Core } from '../board/core/core'
import type { Turn } from '../board/core/queue/queue'
import type { Insides } from '../board/createBoard'
import { findAnchor, withoutAnchor } from '../script/anchor'
import { placedScript, placeScript, readableScript, scriptOf, showsMore } from '../script/placed'
import type { Script } from '../script/script'
import { warningFor } from '../script/warning'
import { perform, type Performance } from './perform'
import { commentaryAt, type Commentary } from './playback'

const NO_COMMENTARY: Commentary = { annotations: [] }

/** Runs that have had their AUTOSTART, and their STARTFROM. Coming back to one, as by undo, repeats neither. */
const begun = /* @__PURE__ */ new WeakSet<PatternData>()
const advanced = /* @__PURE__ */ new WeakSet<PatternData>()
/** Runs that stopped only because their player went away, as it does while an `<Activity>` is hidden. */
const interrupted = /* @__PURE__ */ new WeakSet<PatternData>()

/** What a board's script shows before it plays, which is also what a server renders. */
export function openingCommentary({ store, rules, document }: Insides): Commentary {
  const { start } = document()
  const script = readableScript(start, rules.families)
  if (!script) return NO_COMMENTARY
  const placed = placedScript(start, rules.families) ?? {
    script,
    ...findAnchor(document(), script),
  }
  const generation = start.generation - placed.anchor.generation
  return commentaryAt(placed, { generation, seconds: 0 }, store.getState())
}

/** Plays the script of each pattern that a board holds. Returns a function that ends that. */
export function playScripts(
  board: Insides,
  onCommentary: (commentary: Commentary) => void,
): () => void {
  const { store, host, rules } = board
  let current: { key: string; text: string; performance: Performance } | undefined
  let followed: Pattern | undefined
  let stopped = false
  /** Whether there is a script to prepare. A running board must not step past its beginning meanwhile. */
  let waiting = false

  /** Says whether that stopped the run. */
  function endPerformance(): boolean | undefined {
    const ending = current?.performance
    current = undefined
    const stoppedRun = ending?.end()
    onCommentary(NO_COMMENTARY)
    return stoppedRun
  }

  function followRun(): void {
    // The document changes a moment before the state does.
    const { runStart, generation } = store.getState()
    if (runStart === followed) return
    followed = runStart
    const { start, scriptGuesses } = board.document()
    const placed = placedScript(start, rules.families)
    // A post that is opened again is placed again, and plays from the top.
    if (scriptGuesses && !begun.has(start)) endPerformance()
    // An edit starts a new run of the same script.
    const key = JSON.stringify([start.comments, placed && [...placed.script.ignored]])
    if (key !== current?.key) {
      // A script that has only moved with its cells does not start the run again.
      const text = withoutAnchor(start).join('\n')
      const isNew = text !== current?.text && !begun.has(start)
      endPerformance()
      if (placed) {
        const atTheTop = generation === placed.anchor.generation && isNew
        const isDue = interrupted.delete(start) || atTheTop
        const autostart = Boolean(placed.script.autostart) && isDue && !prefersStillness()
        current = { key, text, performance: perform(board, placed, { autostart, onCommentary }) }
      } else {
        // A script that is yet to be placed has its colours already, so that no others flash by.
        onCommentary({ ...NO_COMMENTARY, scenery: openingCommentary(board).scenery })
      }
      if (start.comments.some((line) => line.includes('[['))) {
        waiting = true
        board.inTurn('jump', prepare)
      }
    }
    begun.add(start)
  }

  /** Places a new script, says what is wrong with it, and goes to its STARTFROM. */
  async function prepare(core: Core, turn: Turn): Promise<void> {
    waiting = false
    const script = !stopped && scriptOf(core.document().start, rules.families)
    if (!script) return
    const { generation } = store.getState()
    if (!placedScript(core.document().start, rules.families)) await place(core, script)
    const { start, scriptGuesses } = core.document()
    const placed = placedScript(start, rules.families)?.script ?? script
    const others = store.getState().codedWarnings.filter(({ code }) => code !== 'script-ignored')
    store.showWarnings([...others, ...warningFor(placed, scriptGuesses)])

    const isFresh = scriptGuesses && !advanced.has(start) && generation === start.generation
    advanced.add(start)
    const target = isFresh ? generation + (script.startFrom ?? 0) : generation
    if (target > store.getState().generation)
      await (await core.load.full()).goTo(turn, target, { amend: true })
  }

  /** The board itself places only a script that pastes cells, and only as it loads that. */
  async function place(core: Core, script: Script): Promise<void> {
    const next = placeScript(core.document(), script)
    const [present, { timeline, selection }] = [await core.driver.save(), store.getState()]
    const underWay = present.generation > next.start.generation
    if (underWay) begun.add(next.start)
    // A resumed run may have missed its pastes. It goes back to its start, and is then replayed.
    const keepsCells = underWay && script.pastes.length === 0
    const at = keepsCells && {
      cells: { ...present, comments: next.start.comments },
      end: timeline.end,
    }
    await core.commit(next, { cause: 'setup', camera: 'stay', at: { ...at, selection } })
  }

  const removePlayer = host.addScript({
    loop: () => current?.performance.loop,
    allowed: (generation) => (waiting ? 0 : (current?.performance.allowed(generation) ?? Infinity)),
    read: (pattern) => readableScript(pattern, rules.families),
    showsMore: (pattern) => showsMore(pattern, rules.families),
  })
  // The board's own setup must have its turn first.
  board.start()
  const unsubscribe = store.subscribe(followRun)
  followRun()
  return () => {
    stopped = true
    unsubscribe()
    removePlayer()
    if (endPerformance()) interrupted.add(board.document().start)
  }
}
