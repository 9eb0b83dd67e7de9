import { Pencil, Trash2 } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { MAX_NAME_LENGTH, titleOf } from '../keep/names'
import { useOpener } from '../services'
import type { Summary } from '../keep/shelf'
import { Button } from '../shell/Button'
import { complain } from '../ui'
import { abbreviate } from '../words'
import { Thumbnail } from './Thumbnail'

/** One row of the list. */
export function SavedBoard({ record, open }: { record: Summary; open: boolean }): ReactElement {
  const opener = useOpener()
  const [doing, setDoing] = useState<'renaming' | 'deleting' | null>(null)
  const renameButton = useRef<HTMLButtonElement>(null)
  const { id, name, generation, population, savedAt, draft } = record
  const title = titleOf(name)
  const when = new Date(savedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  })

  function rename(text: string): void {
    const wanted = text.trim()
    setDoing(null)
    if (wanted && wanted !== title) opener.keeper.rename(id, wanted).catch(complain)
  }

  return (
    <li className="saved" aria-current={open || undefined}>
      <Thumbnail record={record} />
      <div className="life-field">
        {doing === 'renaming' ? (
          <input
            aria-label="Name"
            autoFocus
            maxLength={MAX_NAME_LENGTH}
            defaultValue={title}
            onFocus={({ target }) => target.select()}
            onBlur={({ target }) => rename(target.value)}
            onKeyDown={(event) => {
              if (
                event.nativeEvent.isComposing ||
                (event.key !== 'Enter' && event.key !== 'Escape')
              )
                return
              event.preventDefault()
              if (event.key === 'Escape') event.currentTarget.value = title
              renameButton.current?.focus()
            }}
          />
        ) : (
          <h4>{title}</h4>
        )}
      </div>
      <Button
        ref={renameButton}
        className="quiet"
        aria-label={`Rename ${title}`}
        data-tip="Rename"
        action={() => setDoing('renaming')}
      >
        <Pencil />
      </Button>
      <p className="hint">
        {population > 0 || generation === 0 ? `${abbreviate(population)} alive` : 'Died out'} · gen{' '}
        {abbreviate(generation)}
        <br />
        {open ? <b>Open in this tab</b> : when}
        {draft && ', and not kept until you change or name it'}
      </p>
      {!draft && (
        <div className="group">
          {doing === 'deleting' ? (
            <Button className="danger" action={() => opener.keeper.delete(id)}>
              Delete
            </Button>
          ) : (
            <Button aria-label={`Reopen ${title}`} action={() => opener.reopen(record)}>
              Reopen
            </Button>
          )}
          <Button
            className={doing === 'deleting' ? '' : 'quiet'}
            aria-label={doing === 'deleting' ? undefined : `Delete ${title}`}
            action={() => setDoing(doing === 'deleting' ? null : 'deleting')}
          >
            {doing === 'deleting' ? 'Keep' : <Trash2 />}
          </Button>
        </div>
      )}
    </li>
  )
}
