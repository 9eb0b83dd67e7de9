import { PatternPreview } from 'lifeboard'
import { BookmarkPlus, Trash2 } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useKeeper, useKeeping } from '../keep/keeper'
import { listBoards, readBoard, type Summary } from '../keep/shelf'
import { Button } from '../shell/Button'
import { announce } from '../ui'
import { abbreviate, plural } from '../words'

const MAX_THUMBNAIL_POPULATION = 20_000

export function SavedBoards(): ReactElement {
  const keeper = useKeeper()
  const revision = useKeeping((keeping) => keeping.revision)
  const [shelf, setShelf] = useState<Awaited<ReturnType<typeof listBoards>> | 'blocked'>()
  useEffect(() => {
    listBoards().then(setShelf, () => setShelf('blocked'))
  }, [revision])
  const { boards = [], unknown = 0 } = typeof shelf === 'object' ? shelf : {}

  return (
    <>
      <h3>Saved in this browser</h3>
      <p className="hint">
        {shelf === 'blocked'
          ? 'This browser lets nothing be saved.'
          : 'Your board is saved as you work. Nothing leaves this list unless you delete it.'}
        {unknown > 0 && ` Left untouched, in an unknown format: ${plural(unknown, 'board')}.`}
      </p>
      <Button
        disabled={shelf === 'blocked'}
        data-tip="Later changes are saved apart from this copy"
        action={() => keeper.keepCopy().then(() => announce('A copy is in the list.'))}
      >
        <BookmarkPlus /> Keep a copy
      </Button>
      <ul className="rows" aria-label="Saved boards">
        {boards.map((saved) => (
          <SavedBoard key={saved.id} {...saved} />
        ))}
      </ul>
    </>
  )
}

function SavedBoard({ id, name, generation, population, savedAt }: Summary): ReactElement {
  const keeper = useKeeper()
  const current = useKeeping((keeping) => keeping.id === id)
  const [deleting, setDeleting] = useState(false)
  const [cells, setCells] = useState<string>()
  const small = population <= MAX_THUMBNAIL_POPULATION
  useEffect(() => {
    if (!small) return
    readBoard(id).then(
      (snapshot) => setCells(snapshot?.cells),
      () => setCells(undefined),
    )
  }, [id, small, savedAt])
  const title = name || 'Untitled'
  const when = new Date(savedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  })

  return (
    <li>
      {small && cells ? (
        <PatternPreview className="thumbnail" pattern={cells} aria-hidden />
      ) : (
        <span className="thumbnail" />
      )}
      <div>
        <h4>{title}</h4>
        <p className="hint">
          {abbreviate(population)} alive · gen {abbreviate(generation)}
          <br />
          {current ? 'Open in this tab' : when}
        </p>
      </div>
      <div className="group">
        {deleting ? (
          <Button className="danger" action={() => keeper.delete(id)}>
            Delete
          </Button>
        ) : (
          !current && (
            <Button aria-label={`Reopen ${title}`} action={() => keeper.reopen(id)}>
              Reopen
            </Button>
          )
        )}
        <Button
          className={deleting ? '' : 'quiet'}
          aria-label={deleting ? undefined : `Delete ${title}`}
          action={() => setDeleting(!deleting)}
        >
          {deleting ? 'Keep' : <Trash2 />}
        </Button>
      </div>
    </li>
  )
}
