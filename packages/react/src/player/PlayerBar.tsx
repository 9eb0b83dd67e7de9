import type { ReactElement, RefObject } from 'react'
import { isBusy } from '../board/core/store/selectors'
import { insidesOf } from '../board/createBoard'
import { useBoard, useBoardState, useBoardValue } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { EditButton } from '../controls/EditButton'
import { FitButton } from '../controls/FitButton'
import { FullScreenButton, useFullScreen } from '../controls/FullScreenButton'
import type { ButtonProps } from '../controls/parts'
import { PlayButton } from '../controls/PlayButton'
import { RedoButton } from '../controls/RedoButton'
import { ResetButton } from '../controls/ResetButton'
import { SpeedSlider } from '../controls/SpeedSlider'
import { StepBackButton } from '../controls/StepBackButton'
import { StepButton } from '../controls/StepButton'
import { Toolbar } from '../controls/Toolbar'
import { UndoButton } from '../controls/UndoButton'
import { ZoomButton } from '../controls/ZoomButton'
import { isViewOnly } from '../scriptPlayer/viewOnly'
import { Icon, type IconName } from './Icon'

const icon = (name: IconName, title: string): ButtonProps => ({
  title,
  children: <Icon name={name} />,
})

/** A player's controls. Those that the board's options or its script rule out are left out. */
export function PlayerBar({ player }: { player: RefObject<HTMLElement | null> }): ReactElement {
  const labels = useControlLabels()
  const busy = useBoardState(isBusy)
  const readOnly = useBoardState((state) => state.readOnly)
  const lockView = useBoardState((state) => state.lockView)
  const insides = insidesOf(useBoard())
  const viewOnly = useBoardValue(() => isViewOnly(insides))
  const isFullScreen = useFullScreen(player)
  return (
    <Toolbar>
      <div>
        {!viewOnly && (
          <>
            <PlayButton {...(busy ? icon('stop', labels.stop) : icon('play', labels.play))} />
            <ResetButton {...icon('reset', labels.reset)} />
            <StepBackButton {...icon('stepBack', labels.stepBack)} />
            <StepButton {...icon('step', labels.step)} />
            <SpeedSlider title={labels.speed} />
          </>
        )}
      </div>
      <div>
        {!readOnly && (
          <>
            <UndoButton {...icon('undo', labels.undo)} />
            <RedoButton {...icon('redo', labels.redo)} />
          </>
        )}
        {!lockView && (
          <>
            <ZoomButton direction="out" {...icon('zoomOut', labels.zoom.out)} />
            <ZoomButton direction="in" {...icon('zoomIn', labels.zoom.in)} />
            <FitButton {...icon('fit', labels.fit)} />
          </>
        )}
        <EditButton action="copy" title={labels.editActions.copy}>
          <Icon name="copy" />
          <Icon name="copied" />
        </EditButton>
        <FullScreenButton
          element={player}
          {...icon(isFullScreen ? 'exitFullScreen' : 'fullScreen', labels.fullScreen)}
        />
      </div>
    </Toolbar>
  )
}
