import { categories } from '@engine/catalog'
import { forwardRef, useState, type ReactElement } from 'react'
import { classes } from '../../components/classes'
import { useBoardValue } from '../../components/hooks'
import { CommandButton, onEnter, type ControlProps } from '../parts'
import { isLandmark, type Entry } from './entries'
import { Row, type LibraryActions } from './Row'
import { useLibraryLabels } from './useLibraryLabels'
import { useMatches } from './useMatches'

/** A search lists this many at first, so that typing stays quick. It is more than are built in. */
const FIRST_ROWS = 100

/** The props of `<PatternLibrary>`: what its buttons do, and any `div` prop. */
export interface PatternLibraryProps extends ControlProps, LibraryActions {}

/** The built-in patterns to browse, and the Life Lexicon to search. Place merges one in as a paste does, and Open shows it alone. */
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
  const { query, byShape, matches, waiting, error, type, toggleShape } = useMatches()
  const hasSelection = useBoardValue((state) => state.selection !== null)
  const [inFull, showInFull] = useState<readonly Entry[]>()
  const [chosen, choose] = useState(0)
  const shelf = shelves[chosen]
  const shown = matches.filter(shelf.holds)
  const hidden = query.trim() || byShape ? matches.length - shown.length : 0
  const listed = inFull === matches ? shown : shown.slice(0, FIRST_ROWS)

  function status(): string | undefined {
    if (error) return labels.libraryFailed(error)
    if (hidden > 0) return labels.libraryHidden(shelf.name, hidden)
    if (shown.length > 0) return shelf.description
    return waiting ? labels.librarySearching : labels.libraryNoMatch
  }

  return (
    <>
      <div className="life-field">
        <input
          type="search"
          aria-label={labels.librarySearch}
          placeholder={labels.librarySearchHint}
          value={query}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onEnter(() => {})}
        />
        <CommandButton
          label={labels.libraryByShape}
          title={labels.libraryByShapeHint}
          pressed={byShape}
          command={toggleShape}
          unavailable={!hasSelection && !byShape}
        />
      </div>
      <div className="life-library-shelves" role="group" aria-label={labels.libraryShelves}>
        {shelves.map(({ name }, at) => (
          <CommandButton key={at} label={name} pressed={at === chosen} command={() => choose(at)} />
        ))}
      </div>
      <p role="status">{status()}</p>
      <ul tabIndex={0} aria-label={shelf.name}>
        {listed.map((entry) => (
          <Row key={entry.id} entry={entry} {...actions} />
        ))}
      </ul>
      {listed.length < shown.length && (
        <CommandButton
          label={labels.libraryMore(shown.length)}
          command={() => showInFull(matches)}
        />
      )}
      <p>{labels.libraryCredit}</p>
    </>
  )
}
