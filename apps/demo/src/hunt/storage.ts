// Hunts have a database of their own, so that saving a large one holds up no board.
import { createStore, del, get, keys, set, update } from 'idb-keyval'
import type { SearchSymmetry } from 'lifeboard/search'
import type { Ground, Hunt } from './hunt'

const HUNT = 'hunt.1'
const LAST = 'last.1'

/** Blocked storage throws at once, so each function here is async, which makes that a rejection. */
const store = createStore('lifeboard-hunts', 'hunts')

const keyOf = ({ rule, symmetry }: Ground): string => [HUNT, symmetry, rule].join(' ')

export const readHunt = async (ground: Ground): Promise<Hunt | undefined> =>
  get(keyOf(ground), store)

export const deleteHunt = async (ground: Ground): Promise<void> => del(keyOf(ground), store)

/** The grounds that have a hunt. */
export const readGrounds = async (): Promise<Ground[]> =>
  (await keys<string>(store))
    .map((key) => key.split(' '))
    .filter(([kind]) => kind === HUNT)
    .map(([, symmetry, rule]) => ({ rule, symmetry: symmetry as SearchSymmetry }))

export const readLastGround = async (): Promise<Ground | undefined> => get(LAST, store)

export const writeLastGround = async ({ rule, symmetry }: Ground): Promise<void> =>
  set(LAST, { rule, symmetry }, store)

/**
 * Stores a hunt, unless its ground has one of another seed, or a longer one, and gives the one that
 * stands. Hauls replace each other and are never added here, so no two tabs can count a soup twice.
 */
export async function writeHunt(hunt: Hunt): Promise<Hunt> {
  let standing = hunt
  const choose = (stored = hunt): Hunt =>
    (standing = stored.seed !== hunt.seed || stored.haul.soups > hunt.haul.soups ? stored : hunt)
  await update(keyOf(hunt), choose, store)
  return standing
}
