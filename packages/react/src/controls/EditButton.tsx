import { LifeError } from '@engine/errors'
import type { Transform } from '@engine/pattern'
import { forwardRef, useEffect, useState } from 'react'
import type { Board } from '../board/board'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { mayAdvance, mayChangeSelection, mayPaste, mayTransform } from '../input/locks'
import { CommandButton, type ButtonProps } from './parts'

/** What an `<EditButton>` does. Turns, flips, 'advance' and 'retreat' act on the selection or the brush. */
export type EditAction =
  'copy' | 'cut' | 'paste' | 'delete' | 'randomize' | 'advance' | 'retreat' | Transform

const COPIED_MS = 1500

/** One action on the selection or the clipboard. It is disabled while it has nothing to act on. For a moment after a copy, it has `data-state="copied"`. */
export const EditButton = forwardRef<
  HTMLButtonElement,
  ButtonProps & {
    /** What the button does. */
    action: EditAction
  }
>(function EditButton({ action, ...props }, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const available = useBoardState(() => isAvailable(action, board))
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(setCopied, COPIED_MS, false)
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <CommandButton
      label={labels.editActions[action]}
      command={() => perform(action, board).then(() => setCopied(action === 'copy'))}
      data-state={copied ? 'copied' : undefined}
      unavailable={!available}
      {...props}
      ref={ref}
    />
  )
})

function isAvailable(action: EditAction, board: Board): boolean {
  if (action === 'copy') return board.getState().population > 0
  if (action === 'paste') return mayPaste(board)
  if (action === 'advance' || action === 'retreat') return mayAdvance(board)
  const [, kind] = /^(rotate|flip)/.exec(action) ?? []
  return kind ? mayTransform(board, kind === 'rotate') : mayChangeSelection(board)
}

async function perform(action: EditAction, board: Board): Promise<void> {
  const region = board.getState().selection
  switch (action) {
    case 'copy':
    case 'cut':
      return board[action]()
    case 'paste':
      return board.paste(await readClipboard())
    case 'delete':
      return region ? board.clear(region) : undefined
    case 'randomize':
      return region ? board.randomize({ region }) : undefined
    case 'advance':
      return board.advance(1)
    case 'retreat':
      return board.advance(-1)
    default:
      return board.transform(action)
  }
}

async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    const advice = 'Press Ctrl+V or ⌘V on the board instead.'
    const message = `The browser would not let this page read the clipboard. ${advice}`
    throw new LifeError('clipboard-denied', message)
  }
}
