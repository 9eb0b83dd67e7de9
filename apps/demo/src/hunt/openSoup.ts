import { useBoard, type Pattern, type Rect } from 'lifeboard'
import { searchedSoup, type Find } from 'lifeboard/search'
import { useOpener } from '../services'
import { spell } from '../words'
import { withRoom, type Birth } from './birth'
import type { Question } from './birthWorker'
import type { Hunt } from './hunt'
import { setOpenedFind } from './openedFind'
import { nameOfFind } from './table'

/** The cells shown on each side of a soup that is opened. Most soups spend their lives within them. */
const SOUP_ROOM = 56
/** The least that is shown on each side of its find. */
const FIND_ROOM = 32

/** Opens a soup as another board, stopped, with room around it to grow. A find of it is marked, and in view too. */
export function useOpenSoup(
  hunt: Hunt,
): (soup: number, fate: string, find?: Find) => Promise<void> {
  const [board, opener] = [useBoard(), useOpener()]
  const { seed, rule, symmetry } = hunt
  return async (soup, fate, find) => {
    const pattern = searchedSoup({ seed, rule, symmetry, soup })
    await opener.open({
      ...pattern,
      name: `Soup ${spell(soup)}`,
      comments: [`${fate}.`, `Symmetry ${symmetry}, seed ${seed}`],
    })
    const { bounds, revision } = board.getState()
    if (!bounds) return
    const room = withRoom(bounds, SOUP_ROOM)
    board.fit(room)
    if (!find) return

    const birth = await askForBirth(pattern, find)
    if (!birth || board.getState().revision !== revision) return
    setOpenedFind({ name: nameOfFind(find), birth, revision })
    board.fit(around(room, withRoom(birth.bounds, FIND_ROOM)))
  }
}

/** A long-lived soup takes too long for the page's own thread. */
function askForBirth(soup: Pattern, { apgcode }: Find): Promise<Birth | undefined> {
  const worker = new Worker(new URL('./birthWorker.ts', import.meta.url), { type: 'module' })
  return new Promise<Birth | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = () => reject(new Error('The find could not be marked: its worker failed.'))
    worker.postMessage({ cells: [...soup.cells()], rule: soup.rule, apgcode } satisfies Question)
  }).finally(() => worker.terminate())
}

function around(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y }
}
