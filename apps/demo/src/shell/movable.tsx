import {
  CellSizeSelect,
  ColorModeSelect,
  DebugToggle,
  EdgesSelect,
  FitButton,
  FollowToggle,
  IntervalInput,
  Legend,
  RedoButton,
  SpeedSlider,
  Timeline,
  useBoardState,
} from 'lifeboard'
import { Bug, Crosshair, Dices, House, Redo2, Scan } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Randomise } from '../panel/Soup'
import { useIsCanvas } from '../preferences'
import { PHONE_WIDTH, useWindowWidth } from './layout'
import { OriginButton } from './OriginButton'
import { ViewSelect } from './ViewSelect'

const [ONE_DOCK_ROW, ROOMY_DOCK] = [356, 580]
/** A finger's buttons are wider, and leave the header less room. */
const FULL_HEADER = matchMedia('(pointer: coarse)').matches ? 1340 : 1270
const TOPOLOGIES = ['torus', 'bounded', 'infinite', 'klein', 'cross-surface', 'sphere'] as const

/** A button's icon, with words that only the panel shows. */
const face = (icon: ReactNode, words: string): ReactNode => (
  <>
    {icon}
    <span className="words">{words}</span>
  </>
)

/** Controls that stand in a bar from some width of the window up, and in the panel below it. */
const MOVABLE = {
  speed: { from: 880, control: <SpeedSlider className="speed" /> },
  interval: { from: 880, control: <IntervalInput className="interval" /> },
  colours: { from: 1060, control: <ColorModeSelect className="colours" /> },
  cellSize: { from: FULL_HEADER, control: <CellSizeSelect className="cell-size" /> },
  edges: { from: FULL_HEADER, control: <EdgesSelect className="edges" topologies={TOPOLOGIES} /> },
  view: { from: FULL_HEADER, control: <ViewSelect /> },
  timeline: { from: 880, control: <Timeline className="timeline" data-tip="Timeline" /> },
  redo: {
    from: ONE_DOCK_ROW,
    control: (
      <RedoButton data-tip="Redo" data-keys="Ctrl Y">
        {face(<Redo2 />, 'Redo')}
      </RedoButton>
    ),
  },
  fit: {
    from: ONE_DOCK_ROW,
    control: (
      <FitButton data-tip="Fit to the window" data-keys="F">
        {face(<Scan />, 'Fit')}
      </FitButton>
    ),
  },
  origin: { from: ROOMY_DOCK, control: <OriginButton>{face(<House />, 'Origin')}</OriginButton> },
  follow: {
    from: ROOMY_DOCK,
    control: (
      <FollowToggle data-tip="Follow a moving pattern">
        {face(<Crosshair />, 'Follow')}
      </FollowToggle>
    ),
  },
  randomize: {
    from: PHONE_WIDTH,
    control: <Randomise data-tip="Randomise">{face(<Dices />, 'Randomise')}</Randomise>,
  },
  debug: {
    from: PHONE_WIDTH,
    control: (
      <DebugToggle data-tip="Debug: click a cell to see its fate">
        {face(<Bug />, 'Debug')}
      </DebugToggle>
    ),
  },
  legend: { from: 1270, control: <Legend /> },
}

type Name = keyof typeof MOVABLE

const CANVAS_ONLY: Name[] = ['colours', 'cellSize', 'fit', 'origin', 'follow', 'legend']

function useIsOfUse(name: Name): boolean {
  // A filling board's cell size decides how many cells it has, in any view.
  const resizes = useBoardState((state) => name === 'cellSize' && state.fills)
  return useIsCanvas() || resizes || !CANVAS_ONLY.includes(name)
}

function useHasRoom(name: Name): boolean {
  // A rule's named states may be many more than the status bar holds.
  const isLong = useBoardState(
    (state) => name === 'legend' && state.stateInfo !== null && state.states > 2,
  )
  return useWindowWidth() >= MOVABLE[name].from && !isLong
}

/** A control in its bar, if the window has room for it. */
export function IfRoom({ name }: { name: Name }): ReactNode {
  const [isOfUse, hasRoom] = [useIsOfUse(name), useHasRoom(name)]
  return isOfUse && hasRoom && MOVABLE[name].control
}

function IfNoRoom({ name }: { name: Name }): ReactNode {
  const [isOfUse, hasRoom] = [useIsOfUse(name), useHasRoom(name)]
  return isOfUse && !hasRoom && MOVABLE[name].control
}

/** The controls that the bars have no room for. */
export function Overflow(): ReactElement {
  return (
    <div className="overflow pairs">
      {(Object.keys(MOVABLE) as Name[]).map((name) => (
        <IfNoRoom key={name} name={name} />
      ))}
    </div>
  )
}
