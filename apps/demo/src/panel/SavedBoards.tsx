import { BookmarkPlus } from 'lucide-react'
import { useCallback, useMemo, useState, type ReactElement } from 'react'
import { useKeeping } from '../keep/keeping'
import type { Head } from '../keep/records'
import { readEarlierIds } from '../keep/storage'
import { useStored } from '../keep/useStored'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { announce } from '../ui'
import { plural } from '../words'
import { EarlierVersion } from './EarlierVersion'
import { PanelList } from './PanelList'
import { SavedBoard } from './SavedBoard'

const ROW_HEIGHT = 110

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

function List(): ReactElement {
  const [expandedId, setExpandedId] = useState<string | null>(null)
  return (
    <PanelList
      className="saved-boards"
      label="Saved boards"
      rows={useRows(expandedId)}
      rowHeight={ROW_HEIGHT}
      whenEmpty="Draw something, and it will be here."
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
    </PanelList>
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
