import { ResetButton, StepBackButton } from 'lifeboard'
import { RotateCcw, StepBack } from 'lucide-react'
import type { ReactElement } from 'react'

export function RewindButtons(): ReactElement {
  return (
    <>
      <ResetButton data-tip="Reset to the start of the run" data-keys="0">
        <RotateCcw />
      </ResetButton>
      <StepBackButton data-tip="Step back" data-keys=",">
        <StepBack />
      </StepBackButton>
    </>
  )
}
