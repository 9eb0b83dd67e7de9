import { PatternPreview, useBoard } from 'lifeboard'
import { categories, type Landmark } from 'lifeboard/catalog'
import { memo, useEffect, useState, type ReactElement } from 'react'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { plural } from '../words'
import { factsOf, patternOf } from './entries'
import { search, shelved, type Entry } from './search'

interface Shelf {
  name: string
  description?: string
  holds(entry: Entry): boolean
}

const ALL: Shelf = { name: 'All', holds: () => true }
const SHELVES: Shelf[] = [
  ALL,
  ...categories.map(({ id, name, description }): Shelf => ({
    name,
    description,
    holds: ({ category }) => category === id,
  })),
  {
    name: 'Landmarks',
    description: 'Later, larger and stranger finds.',
    holds: ({ kind }) => kind !== undefined,
  },
]

/** The pattern browser. */
export function Library(): ReactElement {
  const [query, setQuery] = useState('')
  const [shelf, setShelf] = useState(ALL)
  const [landmarks, setLandmarks] = useState<readonly Landmark[] | 'failed'>([])
  useEffect(() => {
    import('./landmarks').then(
      (module) => setLandmarks(module.landmarks),
      () => setLandmarks('failed'),
    )
  }, [])
  const matches = search(shelved(landmarks === 'failed' ? [] : landmarks), query)
  const shown = matches.filter(shelf.holds)
  const hidden = query.trim() ? matches.length - shown.length : 0

  return (
    <>
      <div className="life-field">
        <input
          type="search"
          aria-label="Search patterns"
          placeholder="Name, kind or period"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <div className="chips" role="group" aria-label="Categories">
        {SHELVES.map((each) => (
          <Button key={each.name} aria-pressed={each === shelf} action={() => setShelf(each)}>
            {each.name}
          </Button>
        ))}
      </div>
      <p className="hint" role="status">
        {hidden > 0
          ? `“${shelf.name}” hides ${plural(hidden, 'matching pattern')}. Choose All to see every one.`
          : shown.length === 0
            ? 'No pattern matches.'
            : shelf.description}
        {landmarks === 'failed' && ' The landmarks could not be loaded. Reload to try again.'}
      </p>
      <ul className="rows">
        {shown.map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ul>
      <p className="hint">
        Shapes, names, discoverers and years are from the Life Lexicon, release 29, by Stephen
        Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).
      </p>
    </>
  )
}

const Row = memo(function Row({ entry }: { entry: Entry }) {
  const [board, opener] = [useBoard(), useOpener()]
  const { name, rle, category, description } = entry

  function place(): void {
    board.setBrush(patternOf(entry))
    opener.uncover()
  }

  async function open(): Promise<void> {
    await opener.open(patternOf(entry))
    // The others need room to grow or travel.
    if (category === 'stable' || category === 'periodic') board.fit()
  }

  return (
    <li>
      <PatternPreview className="thumbnail" pattern={rle} />
      <div>
        <h3>{name}</h3>
        <p className="hint">{factsOf(entry)}</p>
      </div>
      <div className="group">
        <Button
          aria-label={`Place ${name}`}
          data-tip="Then click the board to place it"
          action={place}
        >
          Place
        </Button>
        <Button
          aria-label={`Open ${name}`}
          data-tip="Open it alone on the infinite plane"
          action={open}
        >
          Open
        </Button>
      </div>
      <p className="hint description">{description}</p>
    </li>
  )
})
