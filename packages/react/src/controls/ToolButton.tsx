import { forwardRef } from 'react'
import type { Tool } from '../board/core/store/state'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** Picks one tool, which ends any placing, and shows as pressed while it is the one in use. */
export const ToolButton = forwardRef<
  HTMLButtonElement,
  ButtonProps & {
    /** The tool that the button picks. */
    tool: Tool
  }
>(function ToolButton({ tool, ...props }, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const picked = useBoardState((state) => state.tool === tool)
  return (
    <CommandButton
      label={labels.tools[tool]}
      command={() => {
        if (board.getState().brush) board.setBrush(null)
        board.setTool(tool)
      }}
      pressed={picked}
      {...props}
      ref={ref}
    />
  )
})
