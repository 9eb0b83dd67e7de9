import { categories } from '@engine/catalog'
import { forwardRef, useState, type ReactElement } from 'react'
import { classes } from '../../components/classes'
import { CommandButton, onEnter, type ControlProps } from '../parts'
import { ENTRIES, isLandmark, type Entry } from './entries'
import { Row, type LibraryActions } from './Row'
import { search } from './search'
import { useLibraryLabels } from './useLibraryLabels'

/** The props of `<PatternLibrary>`: what its buttons do, and any `div` prop. */
export interface PatternLibraryProps extends ControlProps, LibraryActions {}

/** The built-in patterns, to browse or search. Place merges one in as a paste does, and Open shows it alone. */
export const PatternLibrary = forwardRef<HTMLDivElement, PatternLibraryProps>(
  function PatternLibrary({ onPlace, open, className, ...props }, ref) {
    return (
      <div {...props} ref={ref} className={classes('life-library', className)}>
        <Browser onPlace={onPlace} open={open} />
      </div>
    )
  },
)

interface Shelf {
  name: string
  description?: string
  holds(entry: Entry): boolean
}

function useShelves(): Shelf[] {
  const labels = useLibraryLabels()
  return [
    { name: labels.libraryAll, holds: () => true },
    ...categories.map((category): Shelf => ({
      name: labels.patternGroup(category),
      description: labels.libraryDescription(category),
      holds: (entry) => entry.category === category.id,
    })),
    {
      name: labels.libraryLandmarks,
      description: labels.libraryLandmarksDescription,
      holds: isLandmark,
    },
  ]
}

function Browser(actions: LibraryActions): ReactElement {
  const [labels, shelves] = [useLibraryLabels(), useShelves()]
  const [query, setQuery] = useState('')
  const [chosen, choose] = useState(0)
  const shelf = shelves[chosen]
  const matches = search(ENTRIES, query)
  const shown = matches.filter(shelf.holds)
  const hidden = query.trim() ? matches.length - shown.length : 0

  return (
    <>
      <div className="life-field">
        <input
          type="search"
          aria-label={labels.librarySearch}
          placeholder={labels.librarySearchHint}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={onEnter(() => {})}
        />
      </div>
      <div className="life-library-shelves" role="group" aria-label={labels.libraryShelves}>
        {shelves.map(({ name }, at) => (
          <CommandButton key={at} label={name} pressed={at === chosen} command={() => choose(at)} />
        ))}
      </div>
      <p role="status">
        {hidden > 0
          ? labels.libraryHidden(shelf.name, hidden)
          : shown.length === 0
            ? labels.libraryNoMatch
            : shelf.description}
      </p>
      <ul tabIndex={0} aria-label={shelf.name}>
        {shown.map((entry) => (
          <Row key={entry.id} entry={entry} {...actions} />
        ))}
      </ul>
      <p>{labels.libraryCredit}</p>
    </>
  )
}
