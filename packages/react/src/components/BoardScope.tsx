import { useContext, useEffect, type ReactElement, type ReactNode } from 'react'
import type { BoardOptions } from '../board/core/options/options'
import { OPTIONS } from '../board/core/options/table'
import { BoardContext } from './context'
import { useCreateBoard } from './hooks'
import type { Labels } from './labels'
import { LifeProvider } from './LifeProvider'

/** Parts the board's options that are given from a component's other props. */
export function splitOptions<Props extends BoardOptions>(
  props: Props,
): [BoardOptions, Omit<Props, keyof BoardOptions>] {
  const entries = Object.entries(props)
  return [
    Object.fromEntries(entries.filter(([name, value]) => name in OPTIONS && value !== undefined)),
    Object.fromEntries(entries.filter(([name]) => !(name in OPTIONS))) as never,
  ]
}

interface BoardScopeProps {
  options: BoardOptions
  /** Options that a component chooses for a board of its own, unless `options` has them. */
  defaults: BoardOptions
  labels?: Labels
  children: ReactNode
}

/** Gives its children the provider's board, or else a board of their own. */
export function BoardScope({ options, defaults, ...props }: BoardScopeProps): ReactElement {
  const provided = useContext(BoardContext)
  const names = Object.keys(options).join(', ')
  if (!provided) return <OwnBoard options={{ ...defaults, ...options }} {...props} />
  return (
    <>
      <LifeProvider board={provided} {...props} />
      {names && <Ignored names={names} />}
    </>
  )
}

function OwnBoard({ options, ...props }: Omit<BoardScopeProps, 'defaults'>): ReactElement {
  return <LifeProvider board={useCreateBoard(options)} {...props} />
}

function Ignored({ names }: { names: string }): null {
  useEffect(() => {
    console.warn(
      `<LifeBoard> ignores ${names} inside a <LifeProvider>. Pass that to useCreateBoard instead.`,
    )
  }, [names])
  return null
}
