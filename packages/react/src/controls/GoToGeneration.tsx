import { forwardRef, useState } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, Field, onEnter, type ControlProps } from './parts'

/** Takes 5000, 5,000, 5e3 and 2^20. Anything else is NaN. */
function parseGeneration(text: string): number {
  const plain = text.trim().replace(/(?<=\d)[, _](?=\d{3}(\D|$))/g, '')
  const power = /^(\d+)\^(\d+)$/.exec(plain)
  if (power) return Number(power[1]) ** Number(power[2])
  return /^\d+(\.\d+e\+?\d+|e\+?\d+)?$/i.test(plain) ? Number(plain) : NaN
}

/** "Go to generation": jumps forward, or back within the run. `<Progress>` shows how far it has come. */
export const GoToGeneration = forwardRef<HTMLDivElement, ControlProps>(
  function GoToGeneration(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const inspecting = useBoardState((state) => state.inspecting)
    const [text, setText] = useState('')
    const generation = parseGeneration(text)
    const valid = Number.isInteger(generation)

    function jump(): void {
      if (valid && !inspecting) board.goTo(generation).catch(board.report)
    }

    return (
      <Field
        {...props}
        ref={ref}
        label={labels.goToGeneration}
        mistake={text && !valid ? labels.goToMistake : undefined}
        input={(attributes) => (
          <>
            <input
              {...attributes}
              type="text"
              autoComplete="off"
              value={text}
              onChange={(event) => setText(event.target.value)}
              onKeyDown={onEnter(jump)}
            />
            <CommandButton
              label={labels.goToSubmit}
              command={jump}
              unavailable={!valid || inspecting}
            />
          </>
        )}
      />
    )
  },
)
