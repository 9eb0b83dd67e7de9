import { PatternPreview } from 'lifeboard'
import { useCallback, type ReactElement, type ReactNode } from 'react'
import type { Preview } from '../keep/records'
import { readSnapshot } from '../keep/storage'
import { useStored } from '../keep/useStored'

/** A version with no stored thumbnail is drawn from its cells, if they are quick to read. */
const MAX_READ_POPULATION = 20_000

interface Place {
  boardId: string
  id: string
}

/** A stored SVG is shown as a mask, so that it takes the theme's colour and never enters the page. */
export function Thumbnail({ preview, ...place }: Place & { preview?: Preview }): ReactElement {
  const { thumbnail, population = Infinity } = preview ?? {}
  return (
    <span className="thumbnail" aria-hidden>
      {thumbnail && (
        <span style={{ maskImage: `url("data:image/svg+xml,${encodeURIComponent(thumbnail)}")` }} />
      )}
      {thumbnail === undefined && population <= MAX_READ_POPULATION && <StoredCells {...place} />}
    </span>
  )
}

function StoredCells({ boardId, id }: Place): ReactNode {
  const snapshot = useStored(useCallback(() => readSnapshot(boardId, id), [boardId, id]))
  return snapshot && <PatternPreview pattern={snapshot.cells} />
}
