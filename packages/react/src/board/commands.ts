import { checkChoice, checkInteger } from '@engine/limits'
import { unwrapPattern } from '@engine/pattern'
import { checkRegion, containsCell } from '@engine/topology'
import type { Board } from './board'
import { beginCopy } from './core/beginCopy'
import { cellUnder } from './core/camera/camera'
import type { Core } from './core/core'
import { clip, onBoard } from './core/document/regions'
import { catchUp } from './core/frames'
import { checked } from './core/options/table'
import { showsJump, stopJumps, supersede, type Manner } from './core/queue/interrupt'
import type { Kind, Turn } from './core/queue/queue'
import { gridOf } from './core/store/selectors'
import type { BoardState, Tool } from './core/store/state'
import type { FullCommands } from './full'

type Work<Result = void> = (full: FullCommands, turn: Turn) => Promise<Result>

const TOOLS: Tool[] = ['draw', 'erase', 'select', 'pan']
/** Settings that the host hears of. */
const CHOICES = {
  following: 'onFollowingChange',
  colorMode: 'onColorModeChange',
  palette: 'onPaletteChange',
} as const

/** What each command does at the moment of its call: most join the queue, and the others act at once. */
export function commandsOf(
  core: Core,
  loadFull: () => Promise<FullCommands>,
): Omit<Board, 'getState' | 'dispose' | 'restart'> {
  const { store, host, notices, queue, view, camera, run, undoBudget } = core

  const queued = <Result>(work: Work<Result>, kind: Kind = 'command'): Promise<Result> =>
    queue.add(kind, async (turn) => work(await loadFull(), turn))

  const queueEdit = (work: Work, kind?: Kind): Promise<void> =>
    queued((full, turn) => (undoBudget.noteEdit(), work(full, turn)), kind)

  /** There is no use in finishing a long jump whose cells are about to be replaced. */
  function queueRefill(isWhole: boolean, work: Work): Promise<void> {
    if (isWhole || showsJump(core)) stopJumps(core, 'forward')
    return queueEdit(work)
  }

  /** A move in time. If a later move takes it over, it resolves along with that one. */
  function queueMove(manner: Manner, work: Work): Promise<void> {
    if (manner !== 'forward') run.set(false)
    const earlier = supersede(core, manner)
    const outcome = queued(
      async (full, turn) => (await work(full, turn), full.isSeeking() && turn),
      manner === 'back' ? 'stepBack' : 'jump',
    ).then((unfinished) => (unfinished ? unfinished.successor : undefined))
    for (const turn of earlier) turn.successor ??= outcome.catch(() => {})
    return outcome
  }

  /** Changes the selection or the brush at once, and again after any earlier command that might. */
  function pick(apply: () => void): void {
    const waiting = queue.turns.map(({ kind }) => kind)
    if (waiting.some((kind) => kind !== 'upkeep')) queue.background(async () => apply(), 'pick')
    if (!waiting.includes('selection')) apply()
  }

  function choose<Name extends keyof typeof CHOICES>(name: Name, value: BoardState[Name]): void {
    const changes = checked({ [name]: value })
    if (value === store.getState()[name]) return
    store.changeSettings(changes)
    host.emit(CHOICES[name], value as never)
  }

  function stop(): void {
    stopJumps(core, 'all')
    run.set(false)
  }

  return {
    step: (generations) => queueMove('forward', (full, turn) => full.step(turn, generations)),
    stepBack: () => queueMove('back', (full, turn) => full.stepBack(turn)),
    goTo: (generation, options) =>
      queueMove(Number.isSafeInteger(generation) ? 'elsewhere' : 'idle', (full, turn) =>
        full.goTo(turn, generation, options),
      ),
    reset: (options) => queueMove('elsewhere', (full, turn) => full.reset(turn, options)),
    undo: () =>
      queueMove(undoBudget.bytes ? 'elsewhere' : 'idle', (full, turn) =>
        full.revisit(turn, 'undo'),
      ),
    redo: () => queueMove('idle', (full, turn) => full.revisit(turn, 'redo')),
    clearHistory: () => queued((full) => full.clearHistory()),

    load: (source) => queueRefill(true, (full) => full.load(source)),
    open: (source, options) => queueRefill(true, (full) => full.open(source, options)),
    paste: (source) => queueRefill(false, (full) => full.paste(source)),
    clear: (region) => queueRefill(!region, (full) => full.clear(region)),
    randomize: (options) => queueRefill(!options?.region, (full) => full.randomize(options)),
    setRule: (rule) => queueEdit((full) => full.setRule(rule)),
    setGrid: (grid) => queueEdit((full) => full.setGrid(grid)),
    // It is only a zoom, unless it decides how many cells fit.
    setCellSize: (pixels) =>
      (store.getState().fills ? queueEdit : queued)((full) => full.setCellSize(pixels)),
    // The list is copied now, as the caller may reuse it.
    setCells: async ([...cells]) => queueEdit((full) => full.setCells(cells)),
    place: (x, y) => queueEdit((full) => full.placeBrush(x, y), 'selection'),
    moveSelection: (dx, dy) => queueEdit((full) => full.moveSelection(dx, dy), 'selection'),
    transform: (kind) => queueEdit((full) => full.transform(kind), 'selection'),
    advance: (generations) => queueEdit((full) => full.advance(generations), 'selection'),
    cut: () => beginCopy((begun) => queueEdit((full) => full.cut(begun), 'selection')),

    copy: () => beginCopy((begun) => queued((full) => full.copy(begun), 'selection')),
    inspect: (x, y) => queued(async (full) => store.showInspection(await full.inspectionOf(x, y))),
    getPattern: (region) => queued((full) => full.getPattern(region)),
    // These three take their cells in turn, and then work on them while the queue moves on.
    async getText(format, part) {
      const cells =
        part && 'cells' in part ? unwrapPattern(part) : await queued((full) => full.cellsIn(part))
      return (await loadFull()).write(cells, format)
    },
    async identify(region) {
      const cells = await queued((full) => full.objectsIn(region))
      return (await loadFull()).identify(cells)
    },
    async census(region) {
      const cells = await queued((full) => full.objectsIn(region))
      return (await loadFull()).census(cells)
    },

    subscribe: (listener) => store.subscribe(listener),
    play: () => run.set(true),
    pause: stop,
    cancel() {
      if (showsJump(core)) stopJumps(core, 'all')
      else if (store.getState().progress) loadFull().then((full) => full.cancelTask())
    },
    setSpeed(speed) {
      checked({ speed })
      const controlled = host.controls('speed')
      if (!controlled && speed === store.getState().speed) return
      if (!controlled || speed === host.options.speed) store.changeSettings({ speed })
      host.emit('onSpeedChange', speed)
    },
    setStopWhen: (stopWhen) => store.changeSettings(checked({ stopWhen })),
    setColorMode: (colorMode) => choose('colorMode', colorMode),
    setPalette: (palette) => choose('palette', palette),
    setFollowing(following) {
      choose('following', following)
      if (following) queue.background(() => catchUp(core))
    },
    setInspecting(inspecting) {
      if (inspecting) stop()
      store.setInspecting(inspecting)
    },
    setTool(tool) {
      checkChoice('tool', tool, TOOLS)
      pick(() => store.pickTool(tool))
    },
    setDrawState(state) {
      checkInteger('The state to draw', state, 1, store.getState().states - 1)
      store.pickState(state)
    },
    setBrush(pattern) {
      const single = !pattern || unwrapPattern(pattern).tree.population <= 1
      pick(() => store.pickBrush(single ? null : pattern))
    },
    select(region) {
      const wanted = region && checkRegion(region)
      pick(() => store.select(wanted && clip(wanted, gridOf(store.getState()))))
    },
    setCamera: (changes) => camera.set(changes),
    fit: (region, options) => camera.fit(region, options?.duration),
    cellFromPoint(clientX, clientY) {
      const [state, { size }, pixel] = [store.getState(), view, view.pixelAt(clientX, clientY)]
      const inView = pixel && containsCell({ x: 0, y: 0, ...size }, pixel.x, pixel.y)
      const cell = inView && cellUnder(state.camera, size, pixel)
      return cell && onBoard(cell, gridOf(state)) ? cell : null
    },
    report: notices.report,
    dismiss: store.dismiss,
  }
}
