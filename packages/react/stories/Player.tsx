import {
  LifeBoard,
  LifeProvider,
  PlayButton,
  Readout,
  ResetButton,
  SettleStatus,
  StepButton,
  Toolbar,
  useCreateBoard,
  type BoardOptions,
} from 'lifeboard'
import type { ReactElement, ReactNode } from 'react'

export interface PlayerProps extends BoardOptions {
  /** Controls to put after Go, Step and Reset. */
  children?: ReactNode
}

/** The playable board that most stories are made of. */
export function Player({ children, ...options }: PlayerProps): ReactElement {
  const board = useCreateBoard(options)
  return (
    <LifeProvider board={board}>
      <Toolbar>
        <PlayButton />
        <StepButton />
        <ResetButton />
        {children}
      </Toolbar>
      <LifeBoard style={{ height: 360 }} />
      <div className="row" style={{ justifyContent: 'space-between', margin: 0 }}>
        <Readout />
        <SettleStatus />
      </div>
    </LifeProvider>
  )
}
