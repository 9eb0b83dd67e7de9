import { PatternPreview, useBoard } from 'lifeboard'
import { categories, type CatalogEntry, type CategoryId } from 'lifeboard/catalog'
import { useState, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { PHONE_WIDTH } from '../shell/useWindowWidth'
import { setUi } from '../ui'
import { factsOf, openEntry, patternOf, search } from './entries'

/** The pattern browser. */
export function Library(): ReactElement {
  const [query, setQuery] = useState('')
  const [picked, setPicked] = useState<CategoryId>()
  const entries = search(query).filter(({ category }) => !picked || category === picked)
  return (
    <>
      <div className="life-field">
        <input
          type="search"
          aria-label="Search patterns"
          placeholder="Search by name, kind or discoverer"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <div className="chips" role="group" aria-label="Categories">
        {[{ id: undefined, name: 'All' }, ...categories].map(({ id, name }) => (
          <Button key={name} aria-pressed={id === picked} action={() => setPicked(id)}>
            {name}
          </Button>
        ))}
      </div>
      <p className="hint" role="status">
        {entries.length === 0
          ? 'No pattern matches.'
          : categories.find(({ id }) => id === picked)?.description}
      </p>
      <ul className="rows">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ul>
      <p className="hint">
        Shapes, names, discoverers and years are from the Life Lexicon, release 29, by Stephen
        Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).
      </p>
    </>
  )
}

function Entry({ entry }: { entry: CatalogEntry }): ReactElement {
  const board = useBoard()
  const { id, name, rle, description } = entry

  /** On a phone, the panel covers the board. */
  const thenShowBoard = (action: () => unknown) => (): unknown => {
    if (innerWidth < PHONE_WIDTH) setUi({ section: null })
    return action()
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
          action={thenShowBoard(() => board.setBrush(patternOf(entry)))}
        >
          Place
        </Button>
        <Button
          aria-label={`Open ${name}`}
          data-tip="Open it alone on the infinite plane"
          action={thenShowBoard(() => openEntry(board, id))}
        >
          Open
        </Button>
      </div>
      <p className="hint description">{description}</p>
    </li>
  )
}
