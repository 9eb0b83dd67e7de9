import { PatternPreview } from 'lifeboard'
import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { readBoard, type Summary } from '../keep/shelf'

/** A record with no stored thumbnail is drawn from its cells, if they are quick to read. */
const MAX_READ_POPULATION = 20_000

/** A stored SVG is shown as a mask, so that it takes the theme's colour and never enters the page. */
export function Thumbnail({ record }: { record: Summary }): ReactElement {
  const { id, thumbnail, population } = record
  return (
    <span className="thumbnail" aria-hidden>
      {thumbnail && (
        <span style={{ maskImage: `url("data:image/svg+xml,${encodeURIComponent(thumbnail)}")` }} />
      )}
      {thumbnail === undefined && population <= MAX_READ_POPULATION && <StoredCells id={id} />}
    </span>
  )
}

function StoredCells({ id }: { id: string }): ReactNode {
  const [cells, setCells] = useState<string>()
  useEffect(() => {
    readBoard(id).then(
      (snapshot) => setCells(snapshot?.cells),
      () => {},
    )
  }, [id])
  return cells && <PatternPreview pattern={cells} />
}
