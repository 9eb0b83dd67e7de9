import { checkChoice, checkInteger } from '@engine/limits'
import { unwrapPattern } from '@engine/pattern'
import type { Board } from './board'
import { cameraCommands } from './cameraCommands'
import { clip } from './document/regions'
import { beginCopy } from './editing/beginCopy'
import { checkRegion } from './options/checks'
import { checked } from './options/table'
import type { Lazy, Parts } from './playback/parts'
import { showsJump, stopJumps, supersede, type Manner } from './playback/interrupt'
import type { Editor } from './editor'
import type { Follower } from './followOptions'
import { NO_NOTICE } from './store/notices'
import type { Kind, Turn } from './store/queue'
import type { BoardState, Tool } from './store/state'
import { withFamilies } from './withFamilies'
import type { Working } from './working'

type Command = (...args: unknown[]) => Promise<unknown>

const TOOLS: Tool[] = ['draw', 'erase', 'select', 'pan']
/** Settings that the host hears of. */
const CHOICES = {
  following: 'onFollowingChange',
  colorMode: 'onColorModeChange',
  palette: 'onPaletteChange',
} as const

/** What each command does at the moment of its call: most join the queue, and the others act at once. */
export function commandsOf(
  parts: Parts,
  working: Lazy<Working>,
  editor: Lazy<Editor>,
  follower: Follower,
): Omit<Board, 'getState' | 'dispose'> {
  const { store, host, notices, queue, running, screen } = parts

  const queued = <Name extends keyof Editor>(name: Name, kind: Kind = 'command'): Editor[Name] =>
    ((...args: unknown[]) =>
      queue.add(kind, async () => {
        const command = (await editor.load())[name] as Command
        return withFamilies(host, () => command(...args))
      })) as Editor[Name]

  /** There is no use in finishing a long jump whose cells are about to be replaced. */
  function replacing<Name extends keyof Editor>(name: Name, isWhole: boolean): Editor[Name] {
    if (isWhole || showsJump(parts)) stopJumps(parts, 'forward')
    return queued(name)
  }

  /** A move in time. One that is left to a later move resolves along with that. */
  function move(manner: Manner, work: (turn: Turn) => Promise<void>): Promise<void> {
    if (manner !== 'forward') running.set(false)
    const earlier = supersede(parts, manner)
    const outcome = queue
      .add(manner === 'back' ? 'stepBack' : 'jump', async (turn) => {
        await work(turn)
        return working.loaded?.player.target !== undefined && turn
      })
      .then((unfinished) => (unfinished ? unfinished.successor : undefined))
    for (const turn of earlier) turn.successor ??= outcome.catch(() => {})
    return outcome
  }

  /** Changes the selection or the brush at once, and again after any earlier command that might. */
  function pick(changes: () => Partial<BoardState>): void {
    const apply = (): void => store.setState(changes())
    const waiting = queue.turns.map(({ kind }) => kind)
    if (waiting.some((kind) => kind !== 'upkeep')) queue.background(async () => apply(), 'pick')
    if (!waiting.includes('selection')) apply()
  }

  function choose<Name extends keyof typeof CHOICES>(name: Name, value: BoardState[Name]): void {
    const changes = checked({ [name]: value })
    if (value === store.getState()[name]) return
    store.setState(changes)
    host.emit(CHOICES[name], value as never)
  }

  function stop(): void {
    stopJumps(parts, 'all')
    running.set(false)
  }

  return {
    step: (generations) =>
      move('forward', async (turn) => (await working.load()).step(turn, generations)),
    stepBack: () => move('back', async (turn) => (await working.load()).stepBack(turn)),
    goTo: (generation, options) =>
      move(Number.isSafeInteger(generation) ? 'elsewhere' : 'idle', async (turn) =>
        (await working.load()).goTo(turn, generation, options),
      ),
    reset: (options) =>
      move('elsewhere', async (turn) => (await working.load()).reset(turn, options)),
    restart() {
      stopJumps(parts, 'forward')
      return queue.add('command', () => withFamilies(host, follower.restart))
    },
    undo: () =>
      move(host.options.history ? 'elsewhere' : 'idle', async (turn) =>
        (await editor.load()).revisit(turn, 'undo'),
      ),
    redo: () => move('idle', async (turn) => (await editor.load()).revisit(turn, 'redo')),
    clearHistory: queued('clearHistory'),
    load: (source) => replacing('load', true)(source),
    open: (source, options) => replacing('open', true)(source, options),
    paste: (source) => replacing('paste', false)(source),
    clear: (region) => replacing('clear', !region)(region),
    randomize: (options) => replacing('randomize', !options?.region)(options),
    setRule: queued('setRule'),
    setGrid: queued('setGrid'),
    setCellSize: queued('setCellSize'),
    setCells: async (cells) => queued('setCells')([...cells]),
    place: queued('place', 'selection'),
    moveSelection: queued('moveSelection', 'selection'),
    transform: queued('transform', 'selection'),
    copy: () => beginCopy(queued('copy', 'selection')),
    cut: () => beginCopy(queued('cut', 'selection')),
    inspect: queued('inspect'),
    getPattern: queued('getPattern'),
    getText: async (format, part) =>
      part && 'cells' in part
        ? (await editor.load()).writeText(part, format)
        : (await queued('getText')(format, part))(),
    identify: async (region) => (await queued('identify')(region))(),
    census: async (region) => (await queued('census')(region))(),

    ...cameraCommands(parts),
    subscribe: (listener) => store.subscribe(listener),
    play: () => running.set(true),
    pause: stop,
    cancel() {
      if (store.getState().progress?.task === 'jump') stopJumps(parts, 'all')
      else working.loaded?.tasks.cancelShown()
    },
    setSpeed(speed) {
      checked({ speed })
      const controlled = host.controls('speed')
      if (!controlled && speed === store.getState().speed) return
      if (!controlled || speed === host.options.speed) store.setState({ speed })
      host.emit('onSpeedChange', speed)
    },
    setStopWhen: (stopWhen) => store.setState(checked({ stopWhen })),
    setColorMode: (colorMode) => choose('colorMode', colorMode),
    setPalette: (palette) => choose('palette', palette),
    setFollowing(following) {
      choose('following', following)
      if (following) queue.background(() => screen.refresh())
    },
    setInspecting(inspecting) {
      if (inspecting) stop()
      store.setState({ inspecting, inspection: null })
    },
    setTool(tool) {
      checkChoice('tool', tool, TOOLS)
      pick(() => ({ tool, ...(tool !== 'select' && { selection: null }) }))
    },
    setDrawState(drawState) {
      checkInteger('The state to draw', drawState, 1, store.getState().states - 1)
      store.setState({ drawState })
    },
    setBrush(pattern) {
      const single = !pattern || unwrapPattern(pattern).tree.population <= 1
      pick(() => ({
        brush: single ? null : pattern,
        pasting: false,
        tool: 'draw',
        selection: null,
      }))
    },
    select(region) {
      const wanted = region && checkRegion(region)
      pick(() => ({
        selection: wanted && clip(wanted, store.getState().grid ?? store.getState().tube),
      }))
    },
    report: notices.report,
    dismiss: () => store.setState(NO_NOTICE),
  }
}
