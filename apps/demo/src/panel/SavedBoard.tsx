import { ChevronRight, Pencil, Trash2 } from 'lucide-react'
import { memo, useCallback, useRef, useState, type ReactElement } from 'react'
import { useKeeping } from '../keep/keeping'
import { MAX_NAME_LENGTH, titleOf } from '../keep/names'
import type { Head } from '../keep/records'
import { readEarlierIds, readPreview } from '../keep/storage'
import { useStored } from '../keep/useStored'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { complain } from '../ui'
import { abbreviate, plural, spell, spellTime } from '../words'
import { Thumbnail } from './Thumbnail'

interface SavedBoardProps {
  head: Head
  /** Whether its earlier versions are listed under it. */
  expanded: boolean
  onExpand(id: string | null): void
}

/** A board's row in the list. It reads its own picture, so a row that is off screen costs nothing. */
export const SavedBoard = memo(function SavedBoard({ head, expanded, onExpand }: SavedBoardProps) {
  const { id, name, at, generation, population, savedAt, draft } = head
  const opener = useOpener()
  const open = useKeeping(({ openId }) => openId === id)
  const preview = useStored(useCallback(() => readPreview(head.id, head.at), [head]))
  const earlierIds = useStored(useCallback(() => readEarlierIds(head), [head]))
  const [doing, setDoing] = useState<'renaming' | 'deleting' | null>(null)
  const renameButton = useRef<HTMLButtonElement>(null)
  const title = titleOf(name)
  const earlier = earlierIds?.length ?? 0

  function rename(wanted: string): void {
    setDoing(null)
    if (wanted) opener.keeper.rename(id, wanted).catch(complain)
  }

  return (
    <div className="saved" aria-current={open || undefined}>
      <Thumbnail boardId={id} id={at} preview={preview} />
      <div className="facts">
        {doing === 'renaming' ? (
          <NameField title={title} onName={rename} onLeave={() => renameButton.current?.focus()} />
        ) : (
          <h4>{title}</h4>
        )}
        <p className="hint">
          {population > 0 ? `${abbreviate(population)} alive` : 'Died out'} · gen{' '}
          {abbreviate(generation)}
        </p>
        <p className="hint">{open ? <b>Open in this tab</b> : spellTime(savedAt)}</p>
      </div>
      <div className="group">
        <Button
          ref={renameButton}
          className="quiet"
          aria-label={`Rename ${title}`}
          data-tip="Rename"
          action={() => setDoing('renaming')}
        >
          <Pencil />
        </Button>
        {!draft && (
          <Button
            className="quiet"
            aria-label={`Delete ${title}`}
            data-tip="Delete"
            action={() => setDoing(doing === 'deleting' ? null : 'deleting')}
          >
            <Trash2 />
          </Button>
        )}
      </div>
      <div className="actions">
        {draft ? (
          <p className="hint">It is not kept until you change or name it.</p>
        ) : doing === 'deleting' ? (
          <>
            <p className="hint">
              Delete it{earlier > 0 && ` and ${plural(earlier, 'earlier version')}`}?
            </p>
            <Button action={() => setDoing(null)}>Keep</Button>
            <Button className="danger" action={() => opener.keeper.delete(id)}>
              Delete
            </Button>
          </>
        ) : (
          <>
            {earlier > 0 && (
              <Button
                className="earlier"
                aria-label={`Earlier versions of ${title}`}
                aria-expanded={expanded}
                action={() => onExpand(expanded ? null : id)}
              >
                <ChevronRight /> Earlier versions <span className="count">{spell(earlier)}</span>
              </Button>
            )}
            <Button aria-label={`Reopen ${title}`} action={() => opener.reopen(id)}>
              Reopen
            </Button>
          </>
        )}
      </div>
    </div>
  )
})

interface NameFieldProps {
  title: string
  /** It is called when the focus leaves, with no name after Escape. */
  onName(name: string): void
  /** Takes the focus elsewhere. */
  onLeave(): void
}

function NameField({ title, onName, onLeave }: NameFieldProps): ReactElement {
  return (
    <div className="life-field">
      <input
        aria-label="Name"
        autoFocus
        maxLength={MAX_NAME_LENGTH}
        defaultValue={title}
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) => onName(target.value.trim())}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return
          event.preventDefault()
          if (event.key === 'Escape') event.currentTarget.value = ''
          onLeave()
        }}
      />
    </div>
  )
}
