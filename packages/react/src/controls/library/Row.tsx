import type { Pattern } from '@engine/pattern'
import { memo } from 'react'
import { gridOf } from '../../board/core/store/selectors'
import { useBoard, useBoardValue } from '../../components/hooks'
import { PatternPreview } from '../../components/PatternPreview'
import { mayPaste } from '../../input/locks'
import { CommandButton } from '../parts'
import { patternOf, type Entry } from './entries'
import { useLibraryLabels } from './useLibraryLabels'

const COLORS = { cell: 'var(--life-cell, currentColor)' }

/** What a host may add to the buttons of a `<PatternLibrary>`. */
export interface LibraryActions {
  /** Called once Place has put a pattern in hand, which is the time to uncover the board. */
  onPlace?: (pattern: Pattern) => void
  /** What Open does with a pattern. The default is the board's own `open`. */
  open?: (pattern: Pattern) => Promise<void>
}

/** One pattern of the library. */
export const Row = memo(function Row({ entry, onPlace, open }: LibraryActions & { entry: Entry }) {
  const [board, labels] = [useBoard(), useLibraryLabels()]
  const [name, description] = [labels.libraryName(entry), labels.libraryDescription(entry)]
  const locked = useBoardValue(() => !mayPaste(board))
  // A paste that does not fit would replace the board.
  const fits = useBoardValue((state) => {
    const { columns = Infinity, rows = Infinity } = gridOf(state) ?? {}
    return entry.width <= columns && entry.height <= rows
  })

  async function place(): Promise<void> {
    const pattern = patternOf(entry, name, description)
    await board.paste(pattern)
    onPlace?.(pattern)
  }

  async function openAlone(): Promise<void> {
    await (open ?? board.open)(patternOf(entry, name, description))
    // The others need room to grow or travel.
    if (entry.category === 'stable' || entry.category === 'periodic') board.fit()
  }

  return (
    <li>
      <PatternPreview pattern={entry.rle} colors={COLORS} />
      <div className="life-library-name">
        <b>{name}</b>
        <small>{labels.libraryFacts(entry)}</small>
      </div>
      <div className="life-library-actions">
        <CommandButton
          label={labels.libraryPlace}
          aria-label={labels.libraryAction(labels.libraryPlace, name)}
          title={fits ? labels.libraryPlaceHint : labels.libraryTooLarge}
          command={place}
          unavailable={locked || !fits}
        />
        <CommandButton
          label={labels.libraryOpen}
          aria-label={labels.libraryAction(labels.libraryOpen, name)}
          title={labels.libraryOpenHint}
          command={openAlone}
          unavailable={locked}
        />
      </div>
      <p>{description}</p>
    </li>
  )
})
