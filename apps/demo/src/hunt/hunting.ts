import { mergeHauls, searchSoups, type Haul } from 'lifeboard/search'
import { create } from 'zustand'
import { announce, complain, setUi, useUi } from '../ui'
import { nameOfGround, newHunt, type Ground, type Hunt } from './hunt'
import { rateMeter } from './rateMeter'
import * as storage from './storage'

interface Hunting {
  /** The hunt on show, which is the only one that can be running. */
  hunt: Hunt
  /** Soups a second, once a run has gone on long enough to tell. */
  rate?: number
  /** The grounds that have a hunt in storage. */
  grounds: Ground[]
  /** The hunts that storage has refused, by the name of their ground. They last for this visit. */
  unsaved: Record<string, Hunt | undefined>
}

export const useHunting = create<Hunting>(() => ({
  hunt: newHunt({ rule: 'B3/S23', symmetry: 'C1' }),
  grounds: [],
  unsaved: {},
}))

const { getState, setState } = useHunting

let run: AbortController | undefined
let hasChosen = false

/** Storage that refuses to be read has nothing to give, and the page says so at the first save. */
const ignore = (): undefined => undefined

const listGrounds = (): Promise<void> =>
  storage.readGrounds().then((grounds) => setState({ grounds }), ignore)

/** At a visit's first call, shows the hunt that last ran. */
export async function showLastHunt(): Promise<void> {
  const last = await storage.readLastGround().catch(ignore)
  await (last && !hasChosen ? choose(last) : catchUp())
}

/** Shows a ground's hunt, paused. */
export async function choose(ground: Ground): Promise<void> {
  pause()
  hasChosen = true
  setState({ hunt: getState().unsaved[nameOfGround(ground)] ?? newHunt(ground) })
  await catchUp()
}

/** Shows what storage holds, which another tab may have added to. */
export async function catchUp(): Promise<void> {
  const { hunt } = getState()
  const [stored] = await Promise.all([storage.readHunt(hunt).catch(ignore), listGrounds()])
  const isAhead = stored && stored.haul.soups > hunt.haul.soups
  if (isAhead && getState().hunt === hunt && !useUi.getState().hunting) setState({ hunt: stored })
}

export function pause(): void {
  run?.abort()
  setUi({ hunting: false })
  setState({ rate: undefined })
}

/** Goes on from the longest haul that any tab has stored, until it is paused. */
export async function start(): Promise<void> {
  pause()
  const { signal } = (run = new AbortController())
  hasChosen = true
  setUi({ hunting: true })
  const from = await save(getState().hunt)
  if (signal.aborted) return
  setState({ hunt: from })
  storage.writeLastGround(from).then(listGrounds, ignore)
  const measure = rateMeter()

  async function onProgress(haul: Haul): Promise<void> {
    const hunt = { ...from, haul: mergeHauls(from.haul, haul) }
    setState({ hunt, rate: measure(haul.soups) })
    const standing = await save(hunt)
    if (standing === hunt || signal.aborted) return
    pause()
    setState({ hunt: standing })
    announce('Another tab is further on with this hunt, so it is paused here.')
  }

  const { seed, rule, symmetry, haul } = from
  // One core is left for the board.
  const workers = Math.max(1, navigator.hardwareConcurrency - 1)
  const soups = { seed, rule, symmetry, first: haul.soups, count: Infinity }
  await searchSoups({ ...soups, workers, signal, onProgress }).catch((error) => {
    if (signal.aborted) return
    pause()
    complain(error)
  })
}

/** Deletes the hunt on show. Its ground's next one has a new seed. */
export async function discard(): Promise<void> {
  const { hunt } = getState()
  pause()
  setState({ hunt: newHunt(hunt) })
  noteUnsaved(hunt, undefined)
  await storage.deleteHunt(hunt).then(listGrounds, ignore)
}

/** Gives the hunt that stands, which is this one if storage refuses it. */
async function save(hunt: Hunt): Promise<Hunt> {
  const standing = await storage.writeHunt(hunt).catch(ignore)
  noteUnsaved(hunt, standing ? undefined : hunt)
  return standing ?? hunt
}

const noteUnsaved = (ground: Ground, hunt: Hunt | undefined): void =>
  setState(({ unsaved }) => ({ unsaved: { ...unsaved, [nameOfGround(ground)]: hunt } }))
