import { createBoard, PatternPreview, type CensusEntry, type Identity } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { useEffect, useState, type ReactElement } from 'react'
import { unnamedObjectLabel } from '../../src/components/outcomeLabel'
import './comparison.css'
import { FIGURES, figuresOf, type Figure } from './figures'

type Entries = readonly CatalogEntry[]

/** Patterns side by side, with the figures that the engine measures as the page opens. */
export function Comparison({ entries }: { entries: Entries }): ReactElement {
  const { identities, problem } = useIdentities(entries)
  const rows = identities.map((identity, index) => figuresOf(entries[index].rle, identity))
  const columns = (Object.keys(FIGURES) as Figure[]).filter((name) => rows.some((row) => row[name]))
  const hasAsh = identities.some(({ ash }) => ash)
  const done = identities.length === entries.length
  return (
    <div className="comparison sb-unstyled">
      <div role="region" aria-label="The patterns compared" tabIndex={0}>
        <table aria-busy={!done && !problem}>
          <thead>
            <tr>
              <th scope="col">Pattern</th>
              {columns.map((name) => (
                <th scope="col" key={name}>
                  {name}
                </th>
              ))}
              {hasAsh && (
                <th scope="col" className="leavings">
                  Leaves behind
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {entries.map(({ id, name, rle }, index) => (
              <tr key={id}>
                <th scope="row">
                  <span>
                    <PatternPreview pattern={rle} aria-hidden /> {name}
                  </span>
                </th>
                {columns.map((column) => (
                  <td key={column}>{rows[index] && (rows[index][column] ?? '–')}</td>
                ))}
                {hasAsh && (
                  <td className="leavings">{rows[index] && <Ash {...identities[index]} />}</td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        {problem ?? (done ? 'The engine measured these as the page opened.' : 'Measuring…')}
        {columns.map(
          (name) =>
            FIGURES[name] && (
              <span key={name}>
                {' '}
                <b>{name}</b> {FIGURES[name]}
              </span>
            ),
        )}
      </p>
    </div>
  )
}

function Ash({ ash, outcome }: Identity): ReactElement {
  if (!ash) return <>{outcome.kind === 'dies' ? 'Nothing' : '–'}</>
  return (
    <ul>
      {ash.map((entry) => (
        <li key={entry.apgcode}>
          {entry.apgcode && <PatternPreview pattern={entry.apgcode} aria-hidden />}
          <b>{entry.count}</b> × {nameOf(entry)}
        </li>
      ))}
    </ul>
  )
}

const nameOf = ({ name, apgcode }: CensusEntry): string =>
  name ?? (apgcode ? unnamedObjectLabel(apgcode) : 'Unsettled')

/** Identifies one pattern after another. A board does that in a worker, so the page never waits. */
function useIdentities(entries: Entries): { identities: Identity[]; problem?: string } {
  const [identities, setIdentities] = useState<Identity[]>([])
  const [problem, setProblem] = useState<string>()
  const pattern = entries[identities.length]?.rle
  useEffect(() => {
    if (!pattern) return
    let wanted = true
    const board = createBoard({ pattern, topology: 'infinite' })
    board.identify().then(
      (identity) => wanted && setIdentities((known) => [...known, identity]),
      (error: Error) => wanted && setProblem(error.message),
    )
    return () => {
      wanted = false
      board.dispose()
    }
  }, [pattern])
  return { identities, problem }
}
