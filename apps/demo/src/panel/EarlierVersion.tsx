import { useCallback, type ReactElement } from 'react'
import { useKeeping } from '../keep/keeping'
import { timeOf } from '../keep/records'
import { readPreview } from '../keep/storage'
import { useStored } from '../keep/useStored'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { abbreviate, plural, spellTime } from '../words'
import { Thumbnail } from './Thumbnail'

/** A row under a saved board, which opens one of its drawings. */
export function EarlierVersion({ boardId, id }: { boardId: string; id: string }): ReactElement {
  const opener = useOpener()
  const preview = useStored(useCallback(() => readPreview(boardId, id), [boardId, id]))
  const open = useKeeping(({ openId, openVersionId }) => openId === boardId && openVersionId === id)
  return (
    <div className="version">
      <Button aria-current={open || undefined} action={() => opener.reopen(boardId, id)}>
        <Thumbnail boardId={boardId} id={id} preview={preview} />
        <span className="facts">
          <span>
            {preview && plural(preview.population, 'cell')}
            {!!preview?.generation && ` · gen ${abbreviate(preview.generation)}`}
          </span>
          <span className="hint">{spellTime(timeOf(id), { seconds: true })}</span>
        </span>
        <span className="verb">{open ? 'On show' : 'Open'}</span>
      </Button>
    </div>
  )
}
