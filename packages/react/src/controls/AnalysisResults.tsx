import type { CensusEntry, Identity, Statistics } from '@engine/analysis'
import { useState, type ReactElement, type ReactNode } from 'react'
import { ANALYSIS_LABELS } from '../components/analysisLabels'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { PeriodMap } from './PeriodMap'
import { useSpotlight, type Subject } from './useSpotlight'

/** What a pattern is, what becomes of it, and the figures of its cycle or the census of its ash. */
export function IdentityReport({
  identity,
  subject,
}: {
  identity: Identity
  subject: Subject
}): ReactElement {
  const labels = useControlLabels(ANALYSIS_LABELS)
  const lattice = useBoardState((state) => state.lattice)
  const { kind, name, ash = [], statistics, cellPeriods } = identity
  const outcome = labels.outcome(identity, subject.generation)
  const settlesIn = identity.outcome.kind === 'settles' ? identity.outcome.at : 0
  const repeats = kind === 'still-life' || kind === 'oscillator' || kind === 'spaceship'
  return (
    <>
      {(name || kind !== 'unknown') && <p>{labels.identity(identity, lattice)}</p>}
      {outcome && <p>{outcome}</p>}
      {ash.length > 1 && <CensusTable entries={ash} subject={subject} later={settlesIn} />}
      {cellPeriods && statistics?.rotor !== 0 && <PeriodMap cells={cellPeriods} />}
      {statistics && <StatisticsTable statistics={statistics} />}
      {repeats && !statistics && <p>{labels.statisticsTooLarge}</p>}
    </>
  )
}

function StatisticsTable({ statistics }: { statistics: Statistics }): ReactElement {
  const { statistics: headings, statistic } = useControlLabels(ANALYSIS_LABELS)
  const { minPopulation, maxPopulation, width, height } = statistics
  const row = (key: keyof typeof headings, value: ReactNode): ReactNode =>
    value !== undefined && (
      <tr key={key}>
        <th scope="row">{headings[key]}</th>
        <td>{typeof value === 'number' ? statistic(value) : value}</td>
      </tr>
    )
  const changing = ['heat', 'mod', 'rotor', 'stator', 'volatility', 'strictVolatility'] as const
  return (
    <table>
      <tbody>
        {row('population', [...new Set([minPopulation, maxPopulation])].map(statistic).join('–'))}
        {row('box', `${statistic(width)}×${statistic(height)}`)}
        {statistics.rotor !== 0 && changing.map((key) => row(key, statistics[key]))}
        {(['minRule', 'maxRule'] as const).map((key) =>
          row(key, statistics[key] && <code>{statistics[key]}</code>),
        )}
      </tbody>
    </table>
  )
}

interface CensusTableProps {
  entries: readonly CensusEntry[]
  subject: Subject
  /** How many generations after the subject the census is of. */
  later?: number
}

/** A row shows where its objects are while it is pointed at or focused, and a press keeps that on. */
export function CensusTable({ entries, subject, later = 0 }: CensusTableProps): ReactElement {
  const labels = useControlLabels(ANALYSIS_LABELS)
  const [pointed, point] = useState<CensusEntry>()
  const [chosen, choose] = useState<CensusEntry>()
  const shown = pointed ?? chosen
  useSpotlight(subject, later, shown?.apgcode)
  if (entries.length === 0) return <p>{labels.censusEmpty}</p>
  return (
    <table>
      <thead>
        <tr>
          <th>{labels.censusObject}</th>
          <th>{labels.censusCount}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr
            key={entry.apgcode}
            className="life-census-row"
            data-state={entry === shown ? 'on' : 'off'}
            onPointerEnter={() => point(entry)}
            onPointerLeave={() => point(undefined)}
            onFocus={() => point(entry)}
            onBlur={() => point(undefined)}
            onClick={() => (point(undefined), choose(entry === chosen ? undefined : entry))}
          >
            <td>
              <button type="button" title={labels.censusHint} aria-pressed={entry === chosen}>
                {entry.apgcode ? (
                  <>
                    {entry.name ?? labels.unnamedObject(entry.apgcode)} <code>{entry.apgcode}</code>
                  </>
                ) : (
                  labels.censusUnsettled
                )}
              </button>
            </td>
            <td>{labels.count(entry.count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
