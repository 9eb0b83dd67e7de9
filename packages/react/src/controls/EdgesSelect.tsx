import type { Topology } from '@engine/topology'
import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

const USUAL: readonly Topology[] = ['torus', 'bounded', 'infinite']

/** "Edges": wrap round, dead border or infinite, or else the `topologies` that you list. */
export const EdgesSelect = forwardRef<
  HTMLDivElement,
  ControlProps & {
    /** The topologies to choose from. */
    topologies?: readonly Topology[]
  }
>(function EdgesSelect({ topologies = USUAL, ...props }, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const { topology, tube, readOnly } = useBoardState(({ topology, tube, readOnly }) => ({
    topology,
    tube,
    readOnly,
  }))
  const choices = [...new Set([...topologies, topology])]
  return (
    <Field
      {...props}
      ref={ref}
      label={labels.edges}
      input={(attributes) => (
        <select
          {...attributes}
          value={tube ? '' : topology}
          disabled={readOnly}
          onChange={(event) =>
            board
              .setGrid({ topology: event.target.value as Topology, recentre: true })
              .catch(board.report)
          }
        >
          {tube && <option value="">{labels.tube(tube)}</option>}
          {optionsOf(choices.map((choice) => [choice, labels.topologies[choice]]))}
        </select>
      )}
    />
  )
})
