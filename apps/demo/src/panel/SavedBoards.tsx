import { BookmarkPlus } from 'lucide-react'
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react'
import { Virtualizer } from 'virtua'
import { useKeeping } from '../keep/keeping'
import type { Head } from '../keep/records'
import { readEarlierIds } from '../keep/storage'
import { useStored } from '../keep/useStored'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { announce } from '../ui'
import { plural } from '../words'
import { EarlierVersion } from './EarlierVersion'
import { SavedBoard } from './SavedBoard'

/** A guess at a row's height, and how far past the screen rows are made ready, in pixels. */
const ROW_HEIGHT = 110
const BUFFER = 800

type Row = Head | { boardId: string; id: string }

export function SavedBoards(): ReactElement {
  const { keepCopy } = useOpener()
  const blocked = useKeeping((keeping) => keeping.blocked)
  const unknown = useKeeping((keeping) => keeping.unknown)
  const risk = useKeeping((keeping) => keeping.persistent)
    ? 'Clearing this site’s data removes them all'
    : 'The browser may remove them when short of space or after a long absence'

  return (
    <>
      <div className="saved-title">
        <h3>Saved in this browser</h3>
        <Button
          disabled={blocked}
          data-tip="Later changes are saved apart from this copy"
          action={() => keepCopy().then(() => announce('A copy is in the list.'))}
        >
          <BookmarkPlus /> Keep a copy
        </Button>
      </div>
      <p className="hint">
        {blocked
          ? 'This browser lets nothing be saved.'
          : `Boards are saved as you change or name them. ${risk}, so download what matters.`}
        {unknown > 0 && ` Left untouched, in an unknown format: ${plural(unknown, 'board')}.`}
      </p>
      <List />
    </>
  )
}

/** Only the rows near the screen are in the page. It scrolls with the rest of the panel. */
function List(): ReactElement {
  const [expandedId, setExpandedId] = useState<string | null>(null)
  const rows = useRows(expandedId)
  const panel = useRef<HTMLElement>(null)
  const [above, setAbove] = useState<number>()
  const measure = useCallback((list: HTMLElement) => {
    const parent = (panel.current = list.parentElement as HTMLElement)
    const observer = new ResizeObserver(() => setAbove(list.offsetTop - parent.offsetTop))
    observer.observe(list)
    return () => observer.disconnect()
  }, [])

  return (
    <section ref={measure} className="saved-boards" aria-label="Saved boards">
      {rows.length === 0 && <p className="hint none">Draw something, and it will be here.</p>}
      {above !== undefined && (
        <Virtualizer
          as="ul"
          item="li"
          data={rows}
          scrollRef={panel}
          startMargin={above}
          itemSize={ROW_HEIGHT}
          bufferSize={BUFFER}
        >
          {(row) =>
            'boardId' in row ? (
              <EarlierVersion key={`${row.boardId}:${row.id}`} {...row} />
            ) : (
              <SavedBoard
                key={row.id}
                head={row}
                expanded={row.id === expandedId}
                onExpand={setExpandedId}
              />
            )
          }
        </Virtualizer>
      )}
    </section>
  )
}

/** A row for each board, and under one of them a row for each of its earlier versions. */
function useRows(expandedId: string | null): Row[] {
  const heads = useKeeping((keeping) => keeping.heads)
  const openId = useKeeping((keeping) => keeping.openId)
  const expanded = heads.find(({ id }) => id === expandedId)
  const versions = useStored(
    useCallback(async () => {
      if (!expanded) return []
      return (await readEarlierIds(expanded)).map((id) => ({ boardId: expanded.id, id }))
    }, [expanded]),
  )
  return useMemo(
    () =>
      heads
        // Of the drafts, only this tab's is of interest.
        .filter(({ id, draft }) => !draft || id === openId)
        .flatMap((head) => (head.id === versions?.[0]?.boardId ? [head, ...versions] : head)),
    [heads, openId, versions],
  )
}
