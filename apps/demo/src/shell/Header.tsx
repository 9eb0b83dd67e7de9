import {
  ClearButton,
  LifeProvider,
  PatternPicker,
  PlayButton,
  StepButton,
  Toolbar,
  useBoard,
  useBoardState,
} from 'lifeboard'
import { Menu, Pause, Play, StepForward, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { setUi, useUi } from '../ui'
import { Button } from './Button'
import { NARROW_WIDTH, useIsPhone, useWindowWidth } from './layout'
import { IfRoom } from './movable'
import { RewindButtons } from './RewindButtons'
import { ShareButton } from './ShareButton'

export function Header(): ReactElement {
  const [phone, width] = [useIsPhone(), useWindowWidth()]
  const busy = useBoardState((state) => state.running || state.progress?.task === 'jump')
  const panelOpen = useUi((ui) => ui.section !== null)
  const hunting = useUi((ui) => ui.hunting)
  return (
    <header>
      <h1>
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
        <span>Lifeboard</span>
      </h1>
      <Toolbar>
        <PlayButton className="primary" data-tip={busy ? 'Stop' : 'Go'} data-keys="G">
          {busy ? <Pause /> : <Play />} {busy ? 'Stop' : 'Go'}
        </PlayButton>
        {width < NARROW_WIDTH && <RewindButtons />}
        <StepButton data-tip="Step one generation" data-keys=".">
          <StepForward />
        </StepButton>
        <ClearButton data-tip="Clear the board">
          <Trash2 />
        </ClearButton>
        <IfRoom name="randomize" />
        <IfRoom name="debug" />
      </Toolbar>
      <Patterns />
      <IfRoom name="speed" />
      <IfRoom name="interval" />
      <IfRoom name="colours" />
      <IfRoom name="cellSize" />
      <IfRoom name="edges" />
      <IfRoom name="view" />
      {phone ? (
        <Button
          className="menu quiet"
          aria-label="Menu"
          aria-expanded={panelOpen}
          data-hunting={hunting && !panelOpen}
          action={() => setUi({ section: panelOpen ? null : 'Settings' })}
        >
          <Menu />
        </Button>
      ) : (
        <ShareButton />
      )}
    </header>
  )
}

/** Closed, the list has room for the name alone. */
function Patterns(): ReactElement {
  const picked = useBoardState(({ brush }) => (brush ? brush.name : 'Single cell'))
  return (
    <LifeProvider
      board={useBoard()}
      labels={{
        patternOption: ({ name, width, height }, category) =>
          name === picked ? name : `${name} · ${category.name} · ${width}×${height}`,
      }}
    >
      <PatternPicker className="pattern" />
    </LifeProvider>
  )
}
