import { ArrowLeft, Download, Trash2 } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { download } from '../exports/deliver'
import { Button } from '../shell/Button'
import { setUi } from '../ui'
import { abbreviate, plural, spell } from '../words'
import { Controls } from './Controls'
import { nameOfGround, type Hunt } from './hunt'
import { catchUp, discard, useHunting } from './hunting'
import { Results } from './Results'
import { csvOf } from './table'
import './hunt.css'

/** The focus goes back to the button that led here. */
function leave(): void {
  flushSync(() => setUi({ HuntPage: null }))
  document.querySelector<HTMLElement>('.hunt-offer')?.focus()
}

const downloadTable = (hunt: Hunt): void =>
  download(new Blob([csvOf(hunt)], { type: 'text/csv' }), 'csv', `Hunt ${nameOfGround(hunt)}`)

/** The page of the Analyse panel that searches random soups. */
export function HuntPage(): ReactElement {
  const { hunt, rate, unsaved } = useHunting()
  const { soups, objects } = hunt.haul
  // It is the question's own hunt that is deleted, and never one that was chosen since.
  const [doomedSeed, setDoomedSeed] = useState<string | null>(null)
  const asking = doomedSeed === hunt.seed
  useEffect(() => {
    addEventListener('focus', catchUp)
    return () => removeEventListener('focus', catchUp)
  }, [])

  return (
    <>
      <div className="hunt-title">
        <Button className="quiet" aria-label="Back to Analyse" autoFocus action={leave}>
          <ArrowLeft />
        </Button>
        <h3>Soup hunt</h3>
        <Button
          className="quiet"
          aria-label="Download the table"
          data-tip="Download the table, as CSV"
          disabled={objects.length === 0}
          action={() => downloadTable(hunt)}
        >
          <Download />
        </Button>
        <Button
          className="quiet"
          aria-label="Delete this hunt"
          data-tip="Delete this hunt"
          aria-expanded={asking}
          disabled={soups === 0}
          action={() => (setDoomedSeed(asking ? null : hunt.seed), catchUp())}
        >
          <Trash2 />
        </Button>
      </div>
      {asking && (
        <div className="hunt-question">
          <p className="hint">Delete all that was found in {plural(soups, 'soup')}?</p>
          <Button action={() => setDoomedSeed(null)}>Keep</Button>
          <Button className="danger" action={discard}>
            Delete
          </Button>
        </div>
      )}
      <Controls />
      {unsaved[nameOfGround(hunt)] && (
        <p className="hint hunt-unsaved" role="status">
          This browser will not save the hunt. Download its table before you leave.
        </p>
      )}
      <dl className="hunt-figures">
        <Figure name="Soups" value={soups < 1e7 ? spell(soups) : abbreviate(soups)} />
        <Figure name="A second" value={rate === undefined ? '–' : abbreviate(rate)} />
        <Figure name="Kinds" value={spell(objects.length)} />
      </dl>
      <Results hunt={hunt} />
    </>
  )
}

function Figure({ name, value }: { name: string; value: string }): ReactElement {
  return (
    <div>
      <dt className="hint">{name}</dt>
      <dd>{value}</dd>
    </div>
  )
}
