import type { CensusEntry, Identity } from '@engine/analysis'
import type { Rect } from '@engine/topology'
import { forwardRef, useState, type ReactElement } from 'react'
import { classes } from '../components/classes'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { isWolfram } from '../components/inspectionLabel'
import { toLifeError } from '../runner/toLifeError'
import { CommandButton, type ControlProps } from './parts'

interface Finding {
  revision: number
  generation: number
  region?: Rect
  /** Text says why the analysis makes no sense here. */
  result: Identity | CensusEntry[] | string
}

/** "Identify" and "Census", for the selection or else the board, with what they find. */
export const Analysis = forwardRef<HTMLDivElement, ControlProps>(function Analysis(
  { className, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels()
  const revision = useBoardState((state) => state.revision)
  const lattice = useBoardState((state) => state.lattice)
  const [latest, setFinding] = useState<Finding | 'working' | null>(null)
  const finding = latest === 'working' || latest?.revision === revision ? latest : null

  function explain(cause: unknown): string {
    const error = toLifeError(cause)
    if (!error.code.startsWith('unsupported')) throw error
    return labels.analysisRefused(error)
  }

  async function analyse(kind: 'identify' | 'census'): Promise<void> {
    if (finding === 'working') return
    const region = board.getState().selection ?? undefined
    setFinding('working')
    try {
      // Queued together, the two see the same generation even while the board runs.
      const [{ revision, generation }, result] = await Promise.all([
        board.getPattern().then(board.getState),
        isWolfram(board.getState()) ? labels.analysisOfWolfram : board[kind](region).catch(explain),
      ])
      setFinding({ revision, generation, region, result })
    } catch (error) {
      setFinding(null)
      throw error
    }
  }

  return (
    <div {...props} ref={ref} className={classes('life-analysis', className)}>
      <CommandButton label={labels.identify} command={() => analyse('identify')} />
      <CommandButton label={labels.census} command={() => analyse('census')} />
      <div role="status">
        {finding === 'working'
          ? labels.working
          : finding && (
              <>
                <small>{labels.analysed(finding.generation, finding.region !== undefined)}</small>
                {Array.isArray(finding.result) ? (
                  <CensusTable entries={finding.result} />
                ) : (
                  <p>
                    {typeof finding.result === 'string'
                      ? finding.result
                      : labels.identity(finding.result, lattice)}
                  </p>
                )}
              </>
            )}
      </div>
    </div>
  )
})

function CensusTable({ entries }: { entries: CensusEntry[] }): ReactElement {
  const labels = useControlLabels()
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
              {name} {apgcode ? <code>{apgcode}</code> : labels.censusUnsettled}
            </td>
            <td>{labels.count(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
