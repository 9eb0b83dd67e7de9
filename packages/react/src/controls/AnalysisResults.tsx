import type { CensusEntry, Identity, Statistics } from '@engine/analysis'
import type { ReactElement, ReactNode } from 'react'
import { ANALYSIS_LABELS } from '../components/analysisLabels'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'

/** What a pattern is, what becomes of it, and the figures of its cycle or the census of its ash. */
export function IdentityReport({
  identity,
  generation,
}: {
  identity: Identity
  generation: number
}): ReactElement {
  const labels = useControlLabels(ANALYSIS_LABELS)
  const lattice = useBoardState((state) => state.lattice)
  const { kind, name, ash = [], statistics } = identity
  const outcome = labels.outcome(identity, generation)
  const repeats = kind === 'still-life' || kind === 'oscillator' || kind === 'spaceship'
  return (
    <>
      {(name || kind !== 'unknown') && <p>{labels.identity(identity, lattice)}</p>}
      {outcome && <p>{outcome}</p>}
      {ash.length > 1 && <CensusTable entries={ash} />}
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

export function CensusTable({ entries }: { entries: readonly CensusEntry[] }): ReactElement {
  const labels = useControlLabels(ANALYSIS_LABELS)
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
        {entries.map(({ apgcode, name, count }) => (
          <tr key={apgcode}>
            <td>
              {apgcode ? (
                <>
                  {name ?? labels.unnamedObject(apgcode)} <code>{apgcode}</code>
                </>
              ) : (
                labels.censusUnsettled
              )}
            </td>
            <td>{labels.count(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
