import type { CensusEntry, Identity } from '@engine/analysis'
import { forwardRef, useState } from 'react'
import { classes } from '../components/classes'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { isWolfram } from '../components/inspectionLabel'
import { toLifeError } from '../runner/toLifeError'
import { CensusTable, IdentityReport } from './AnalysisResults'
import { CommandButton, type ControlProps } from './parts'
import type { Subject } from './useSpotlight'

interface Finding extends Subject {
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
  const selection = useBoardState((state) => state.selection)
  const [latest, setFinding] = useState<Finding | 'working' | null>(null)
  const isCurrent = (found: Finding): boolean =>
    found.revision === revision && found.selection === selection
  const finding = latest === 'working' || (latest && isCurrent(latest)) ? latest : null

  function explain(cause: unknown): string {
    const error = toLifeError(cause)
    if (!error.code.startsWith('unsupported')) throw error
    return labels.analysisRefused(error)
  }

  async function analyse(kind: 'identify' | 'census'): Promise<void> {
    if (finding === 'working') return
    const { selection } = board.getState()
    const region = selection ?? undefined
    setFinding('working')
    try {
      // Queued together, the two see the same generation even while the board runs.
      const [{ cells, revision, generation, grid }, result] = await Promise.all([
        board.getPattern(region).then((cells) => ({ ...board.getState(), cells })),
        isWolfram(board.getState()) ? labels.analysisOfWolfram : board[kind](region).catch(explain),
      ])
      setFinding({ cells, revision, generation, grid, selection, result })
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
                <small>{labels.analysed(finding.generation, finding.selection !== null)}</small>
                {Array.isArray(finding.result) ? (
                  <CensusTable entries={finding.result} subject={finding} />
                ) : typeof finding.result === 'string' ? (
                  <p>{finding.result}</p>
                ) : (
                  <IdentityReport identity={finding.result} subject={finding} />
                )}
              </>
            )}
      </div>
    </div>
  )
})
