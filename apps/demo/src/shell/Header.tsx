import {
  ClearButton,
  PatternPicker,
  PlayButton,
  StepButton,
  Toolbar,
  useBoardState,
} from 'lifeboard'
import { Menu, Pause, Play, StepForward, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { setUi, useUi } from '../ui'
import { Button } from './Button'
import { IfRoom } from './movable'
import { ShareButton } from './ShareButton'
import { PHONE_WIDTH, useWindowWidth } from './useWindowWidth'

export function Header(): ReactElement {
  const phone = useWindowWidth() < PHONE_WIDTH
  const busy = useBoardState((state) => state.running || state.progress?.task === 'jump')
  const panelOpen = useUi((ui) => ui.section !== null)
  return (
    <header>
      <h1>
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
        <span>Lifeboard</span>
      </h1>
      <Toolbar>
        <div className="group">
          <PlayButton className="primary" data-tip={busy ? 'Stop' : 'Go'} data-keys="G">
            {busy ? <Pause /> : <Play />} {busy ? 'Stop' : 'Go'}
          </PlayButton>
          <StepButton data-tip="Step one generation" data-keys=".">
            <StepForward />
          </StepButton>
          <ClearButton data-tip="Clear the board">
            <Trash2 />
          </ClearButton>
          <IfRoom name="randomize" />
          <IfRoom name="debug" />
        </div>
        <PatternPicker className="pattern" />
        <IfRoom name="speed" />
        <IfRoom name="interval" />
        <IfRoom name="colours" />
        <IfRoom name="cellSize" />
        <IfRoom name="edges" />
        <IfRoom name="view" />
        {phone ? (
          <Button
            aria-label="Menu"
            aria-expanded={panelOpen}
            action={() => setUi({ section: panelOpen ? null : 'Settings' })}
          >
            <Menu />
          </Button>
        ) : (
          <ShareButton />
        )}
      </Toolbar>
    </header>
  )
}
