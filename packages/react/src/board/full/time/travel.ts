import { LifeError } from '@engine/errors'
import { checkGeneration, checkInteger, spell } from '@engine/limits'
import { firstGeneration } from '../../core/document/document'
import { refresh } from '../../core/frames'
import type { Turn } from '../../core/queue/queue'
import { loopEnd } from '../../core/run/loopEnd'
import { agreeOnGeneration } from '../askParent'
import type { Full } from '../full'
import { presentMoment } from '../history/moment'

/** The most generations that one frame of a run asks a parent for. */
const MAX_ASKED_STRIDE = 256

/** The generation that a relative move counts from. */
const asked = ({ store, target }: Full): number => target() ?? store.getState().generation
const first = ({ document }: Full): number => firstGeneration(document())

export const isSeeking = ({ target }: Full): boolean => target() !== undefined

/** Goes to a generation, as an undo step unless `amend` is set. */
export async function goTo(
  full: Full,
  turn: Turn,
  wanted: number,
  options?: { amend?: boolean },
): Promise<void> {
  const { host, history, undoBudget } = full
  let target: number | undefined
  try {
    const agreed = reachable(full, agreeOnGeneration(full, reachable(full, wanted)))
    // A generation that the parent controls is not the board's to undo.
    const undoable = undoBudget.bytes > 0 && !options?.amend && !host.controls('generation')
    const before = undoable && agreed !== asked(full) && (await presentMoment(full))
    // Undo is a way out of a long jump forward, so that jump has its step at once.
    if (before) history[agreed < before.cells.generation ? 'defer' : 'record'](before)
    target = agreed
  } finally {
    // Even a refused move must finish a jump that it took over.
    await full.seek(turn, target)
  }
}

export async function step(full: Full, turn: Turn, generations = 1): Promise<void> {
  checkInteger('The number of generations', generations, 0)
  const [start, end, target] = [first(full), loopEnd(full), asked(full) + generations]
  await goTo(full, turn, target > end ? start + ((target - start) % (end - start + 1)) : target)
}

export const stepBack = (full: Full, turn: Turn): Promise<void> =>
  goTo(full, turn, Math.max(first(full), asked(full) - 1))

export async function reset(full: Full, turn: Turn, options?: { view?: boolean }): Promise<void> {
  await goTo(full, turn, first(full))
  const [{ host, view, camera }, state] = [full, full.store.getState()]
  if (!options?.view || state.generation !== state.timeline.start) return
  const usual = host.options.defaultView ?? 'overview'
  const shot = camera.startingView(state.runStart) ?? {
    camera: view.cameraAt(usual, state),
    home: usual,
  }
  camera.set(shot.camera)
  camera.setHome(shot.home)
  camera.reframe()
  await refresh(full)
}

/** With no generations to do, the run has reached the end of its loop. */
export async function moveRun(full: Full, turn: Turn, generations: number): Promise<void> {
  const { generation, timeline } = full.store.getState()
  const stride = Math.min(generations, MAX_ASKED_STRIDE)
  const target = agreeOnGeneration(full, stride > 0 ? generation + stride : timeline.start)
  if (target >= timeline.start) await full.seek(turn, target)
}

function reachable(full: Full, generation: number): number {
  checkInteger('A generation', generation, 0)
  checkGeneration(generation)
  if (generation >= first(full)) return generation
  const start = `generation ${spell(first(full))}`
  throw new LifeError('bad-argument', `This run starts at ${start}, and nothing earlier is known.`)
}
